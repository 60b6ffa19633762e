import random
import re
from collections import Counter
from functools import cache

import pytest

from links_qt import Deal, Game, Outcome
from links_qt.coaching.grades import odds_of
from links_qt.coaching.reasons import RepeatedWarnings
from links_qt.control.settings import Language
from links_qt.core.level import GRADED_LEVELS
from links_qt.core.moves import DRAW
from links_qt.games.levels import catalogue
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.count import tallies
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import View
from links_qt.games.registry import MAIN_GAME
from links_qt.ui.games.links.hint_text import hint_text
from links_qt.ui.text.language import use_language
from links_qt.ui.text.names import card_name, percent
from links_qt.worker.jobs import SolutionJob
from tests.games import WON, position


@cache
def hinted_game(number):
    game, hints = Game(Deal.numbered(number)), []
    for step in SolutionJob(game).run(LinksAnalysis()):
        hints.append((game.position, step.hint))
        game = game.play(step.hint.move)
    assert game.position.outcome is Outcome.WON
    return hints


@pytest.fixture(
    params=[(15, 1), pytest.param((35, 10), marks=pytest.mark.slow)], ids=["few", "many"]
)
def hinted_games(request):
    last_shuffle, per_level = request.param
    # Plain shuffles that can be won, some only against the odds.
    shuffles = [
        n
        for n in range(1, last_shuffle + 1)
        if LinksAnalysis().winnable(Game(Deal.numbered(n)).position)
    ]
    graded = [n for level in GRADED_LEVELS for n in catalogue(MAIN_GAME, level)[:per_level]]
    return list(map(hinted_game, shuffles + graded))


@pytest.fixture
def hints(hinted_games):
    return [hint for game in hinted_games for hint in game]


@pytest.fixture(autouse=True)
def english(qapp):
    use_language(Language.ENGLISH)


def test_the_count_is_the_number_of_pile_pairs_in_a_win():
    made = Counter(
        min(move.cards).rank
        for move, before in zip(WON.moves, WON.positions, strict=False)
        if len(move.cards) == 2 and not set(move.cards) & set(before.waste)
    )
    assert [pair.spare for pair in tallies(WON.positions[0])] == [made[low] for low in range(1, 7)]


def test_following_hints_wins_and_what_they_say_of_the_odds_is_true(hints):
    seen = Counter()
    for now, hint in hints:
        text = hint_text(hint, View.of(now))
        assert all(card_name(card) in text for card in hint.move.cards)
        assert "{" not in text
        if hint.chance is None:
            assert len(hint.move.cards) == 1 or now.legal_moves() == (hint.move,)
            continue
        found = odds(View.of(now))
        best = found.moves[0]
        if hint.punished:
            losers = found.moves[: found.moves.index(odds_of(found, hint.move))]
            assert hint.punished == best
            assert not any(LinksAnalysis().winnable(now.play(option.move)) for option in losers)
            assert "punish" in text
        else:
            assert hint.move == best.move
        if hint.rival:
            worse = hint.rival.odds
            assert worse.chance == 0 or best.chance - worse.chance > max(0.05, worse.margin)
            assert worse.chance == 0 or f"{percent(best.chance)} to {percent(worse.chance)}" in text
            seen["explained"] += bool(hint.gain or hint.rival.risk)
        assert all(best.chance - odds_of(found, peer).chance <= 0.02 for peer in hint.peers)
        seen.update(name for name in ("punished", "rival", "peers") if getattr(hint, name))
    assert min(seen.values()) >= 2
    assert len(seen) == 4
    assert seen["explained"] >= 0.98 * seen["rival"]


def test_what_a_forced_draw_may_bring_is_counted_right(hints):
    seen = 0
    for now, hint in hints:
        if now.legal_moves() == (DRAW,):
            free = {13 - pile[-1].rank for pile in now.piles if pile} | {13}
            leaving = sum(card.rank in free for card in now.stock)
            text = hint_text(hint, View.of(now))
            if share := re.search(r"(\d+) of the (\d+) cards in", text):
                assert share.groups() == (str(leaving), str(len(now.stock)))
                seen += 1
            assert "whichever" not in text or leaving == len(now.stock)
            assert "none of" not in text or leaving == 0
    assert seen > 10


def test_no_sentence_comes_seven_times_in_a_game(hinted_games):
    for game in hinted_games:
        shorten = RepeatedWarnings().shorten
        texts = (hint_text(shorten(hint, at), View.of(now)) for at, (now, hint) in enumerate(game))
        sentences = Counter(part for text in texts for part in re.split(r"(?<=\.) ", text))
        assert sentences.most_common(1)[0][1] < 7, sentences.most_common(1)


def test_only_the_last_step_of_a_hint_sees_the_order(hints):
    rng, compared = random.Random(1), 0
    for now, hint in hints[::4]:
        other = now._replace(stock=tuple(rng.sample(now.stock, len(now.stock))))
        if LinksAnalysis().winnable(other):
            again = LinksAnalysis().hint(other)
            compared += 1
            if hint.punished or again.punished:
                assert len({(h.punished or h).move for h in (hint, again)}) == 1
            else:
                assert again == hint
    assert compared > 100


@pytest.mark.parametrize(
    ("now", "text"),
    [
        (
            position("4C | 9C", "4H 9H"),
            "Draw, and do not pair the 4 of clubs and the 9 of clubs: after that, "
            "the piles have no partner left for the 4 of hearts in the stock.",
        ),
        (
            position("5C KH", "8H"),
            "Remove the king of hearts. That frees the 5 of clubs for the 8 in the stock.",
        ),
        (
            position("4C | 4D", "9H", "9C"),
            "Pair the 9 of clubs with the 4 of clubs or with the 4 of diamonds: ",
        ),
    ],
)
def test_a_hint_in_words(now, text):
    assert hint_text(LinksAnalysis().hint(now), View.of(now)).startswith(text)


def test_a_poll_can_end_the_analysts_search():
    with pytest.raises(ZeroDivisionError):
        LinksAnalysis(lambda: 1 / 0).loss(Game(Deal.numbered(78983)))
