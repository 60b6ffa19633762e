import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from links_qt import Deal, Game, Outcome
from links_qt.coaching.grades import grade, odds_of
from links_qt.coaching.reasons import RepeatedWarnings
from links_qt.core.level import GRADED_LEVELS
from links_qt.core.playthrough import Playthrough
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.count import tallies
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import View
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.hint_text import hint_text, loss_text
from links_qt.ui.games.registry import ui_of
from links_qt.ui.table.highlights import Highlights
from links_qt.worker.jobs import SolutionJob
from tests.family import LINKS
from tests.games import WON, WRONG_DRAW, played, position
from tests.sentences import assert_fairly_marked, assert_plain, named
from tools.coach.story import losses


def text_of(hint, marks):
    return hint_text(hint, ui_of(LINKS), marks).replace("\xa0+\xa0", " + ")


@cache
def hinted_game(number):
    game, hints = Game(Deal.numbered(number)), []
    for step in SolutionJob(game).run(LinksAnalysis()):
        hints.append((game.position, step.hint))
        game = game.play(step.hint.move)
    assert game.position.outcome is Outcome.WON
    return hints


@pytest.fixture(params=[pytest.param((35, 10), marks=pytest.mark.slow, id="many")])
def hinted_games(request):
    last_shuffle, per_level = request.param
    # Plain shuffles that can be won, some only against the odds.
    shuffles = [
        n
        for n in range(1, last_shuffle + 1)
        if LinksAnalysis().winnable(Game(Deal.numbered(n)).position)
    ]
    graded = [n for level in GRADED_LEVELS for n in LINKS.catalogue(level)[:per_level]]
    return list(map(hinted_game, [6638, *shuffles, *graded]))


@pytest.fixture
def hints(hinted_games):
    return [hint for game in hinted_games for hint in game]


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
        if len(hint.move.cards) == 1 or now.legal_moves() == (hint.move,):
            assert not any(hint[1:])
            continue
        found = odds(View.of(now))
        errors = [option.move for option in found.moves if grade(found, option.move).is_error]
        assert (hint.punished or hint.move) == found.moves[0].move
        if hint.punished:
            losers = found.moves[: found.moves.index(odds_of(found, hint.move))]
            assert not any(LinksAnalysis().winnable(now.play(option.move)) for option in losers)
        else:
            assert hint.warning.move in errors if errors else hint.free_choice
        seen.update(name for name in ("punished", "warning", "free_choice") if getattr(hint, name))
    assert (len(seen), min(seen.values()) >= 2) == (3, True)


def test_a_hint_is_short_and_only_its_move_looks_clickable(language, hints):
    for now, hint in hints:
        text = text_of(hint, marks := Highlights(now))
        assert_plain(text, 35 if hint.warning or hint.punished else 12)
        assert_fairly_marked(marks)
        assert named(text) >= {*hint.move.cards}
        advised = {card for card, mark in marks.marks.items() if mark is Mark.ADVISED}
        assert advised == {*(hint.move.cards or now.stock[:1])}


def test_a_hint_never_praises_a_pair_that_the_next_one_warns_against(hinted_games):
    praises = 0
    for game in hinted_games:
        for (_, hint), (_, following) in pairwise(game):
            if (reason := hint.warning) and following.warning:
                praised = [*reason.run, *([reason.link.pair] if reason.link else [])]
                praises += len(praised)
                assert following.warning.move not in praised
    assert praises > 10


def test_a_pair_that_goes_on_tempting_is_explained_once(qapp):
    shorten = RepeatedWarnings().shorten
    first, second = (
        text_of(shorten(hint, at), Highlights(now))
        for at, (now, hint) in enumerate(hinted_game(6638)[:2])
    )
    assert first.startswith("Draw. Avoid 7♦ + 6♠: its count is 0, ")
    assert second == "Pair Q♥ with A♥. Avoid 7♦ + 6♠."


def test_only_the_last_step_of_a_hint_sees_the_order(hints):
    rng, compared = random.Random(1), 0
    for now, hint in hints[::5]:
        other = now._replace(stock=tuple(rng.sample(now.stock, len(now.stock))))
        if LinksAnalysis().winnable(other):
            again = LinksAnalysis().hint(Playthrough(other))
            compared += 1
            if hint.punished or again.punished:
                assert len({h.punished or h.move for h in (hint, again)}) == 1
            else:
                assert again == hint
    assert compared > 80


@pytest.mark.parametrize(
    ("now", "text"),
    [
        (
            position("4C | 9C", "4H 9H"),
            "Draw. Avoid 4♣ + 9♣: its count is 0, so the stock and the waste need them.",
        ),
        (position("5C KH", "8H"), "Remove K♥."),
        (position("5C", "8H"), "Draw."),
        (
            position("4C | 9C | 5C | 8C"),
            "Pair 4♣ with 9♣. The choice hardly matters here.",
        ),
    ],
)
def test_a_hint_in_words(qapp, now, text):
    assert text_of(LinksAnalysis().hint(Playthrough(now)), Highlights(now)) == text


def test_a_poll_can_end_the_analysts_search():
    with pytest.raises(ZeroDivisionError):
        LinksAnalysis(lambda: 1 / 0).loss(Game(Deal.numbered(78983)))


def test_a_hint_never_says_that_its_own_card_is_needed_elsewhere(qapp):
    game = played(345, "draw " * 16 + "QS+AC KH")
    text = text_of(LinksAnalysis().visible_hint(game), Highlights(game.position))
    assert text.endswith("10♥. Avoid 10♥ + 3♣. After it, some cards block each other for good.")


def test_the_best_try_in_a_lost_game_is_no_error_by_what_can_be_seen():
    coach, tries = LinksAnalysis(), []
    for game in losses(4):
        lost = game.positions[coach.loss(game).last_winnable + 1 : -1]
        tries += [(here, coach.best_try(here)) for here in lost]
    assert all(move in here.legal_moves() for here, move in tries)
    assert not any(coach.is_error(here, move) for here, move in tries)
    assert any(coach.is_error(here, here.legal_moves()[0]) for here, _ in tries)


def test_the_lost_notice_says_what_a_draw_gave_up(qapp):
    loss = LinksAnalysis().loss(WRONG_DRAW)._replace(lock=None)
    text = loss_text(loss, ui_of(LINKS), Highlights(WRONG_DRAW.position))
    assert "when you drew. That gave up " in text
    assert named(text) == {card for move in loss.reason.run for card in move.cards}
