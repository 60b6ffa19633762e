"""What shared code relies on in every game, under every set of house rules."""

import pickle
import re
from itertools import chain, combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from links_qt import Game, IllegalMoveError, Move, NotationError, Outcome, read_game, write_game
from links_qt.coaching.reasons import Hint, Loss
from links_qt.coaching.review_analysis import ReviewAnalysis
from links_qt.core.cards import DECK
from links_qt.core.level import Level
from links_qt.core.moves import DRAW, REDEAL, spell
from links_qt.core.position import pickable_cards
from links_qt.core.shuffle import shuffled
from links_qt.core.solving import Verdict
from links_qt.games.levels import level_of, pick_deal
from links_qt.ui.games.registry import ui_of
from links_qt.worker.jobs import SolutionJob
from links_qt.worker.review_jobs import ReviewJob
from tests.family import careless_game, every_set, stuck_game, won_game

pytestmark = every_set
SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))


def analysis(rules):
    if rules.coach is None:
        pytest.skip("it has no coach")
    return rules.coach.new_analysis(lambda: None)


def cards_in(position):
    return sorted(chain.from_iterable(position.slots().values()))


def test_a_number_gives_the_one_shuffle(rules):
    deal = rules.numbered(617)
    assert (deal.name, deal.number) == (rules.name, 617)
    assert list(map(len, deal.rows())) == [row.size for row in rules.rows]
    assert cards_in(deal.start()) == sorted(DECK)
    assert list(deal.rows()[-1]) == shuffled(617)[-rules.rows[-1].size :]


def test_exactly_the_legal_moves_can_be_played_and_they_lose_no_other_card(rules):
    for position in careless_game(rules, 5).positions[::4]:
        near = {*pickable_cards(position), *DECK[::9]}
        tried = {DRAW, REDEAL, *map(Move, near), *(Move(*two) for two in combinations(near, 2))}
        assert tried >= set(position.legal_moves())
        for move in tried:
            if move in position.legal_moves():
                after = position.play(move)
                assert sorted([*cards_in(after), *move.cards]) == cards_in(position)
                assert after.slots().keys() == position.slots().keys()
                assert sum(card.rank for card in move.cards) in (0, 13)
            else:
                with pytest.raises(IllegalMoveError, match=r"\w.*\.$"):
                    position.play(move)


def test_stuck_means_that_no_card_can_ever_leave(rules):
    for number in range(1, 12):
        for position in careless_game(rules, number).positions[-12:]:
            later, alive = position, False
            for _ in range(90):
                legal = later.legal_moves()
                if not legal or (alive := bool(legal[0].cards)):
                    break
                later = later.play(legal[0])
            if position.outcome is Outcome.STUCK:
                assert not alive
            elif rules.game != "links":  # where any draw counts as a move
                assert alive or position.outcome is Outcome.WON


def test_a_won_game_has_no_move_and_nothing_left(rules):
    *_, before, won = won_game(rules).positions
    assert (won.outcome, won.cards_left, won.legal_moves()) == (Outcome.WON, 0, ())
    assert before.outcome is Outcome.PLAYING
    assert rules.solve(won) == (Verdict.WINNABLE, ())
    assert rules.solve(stuck_game(rules).position) == (Verdict.UNWINNABLE, ())
    assert rules.harmless_king(won) is None


def test_games_are_values_that_cross_to_the_worker(rules):
    game = won_game(rules).undo()
    assert len({game, pickle.loads(pickle.dumps(game))}) == 1


def test_every_way_of_typing_a_file_reads_back(rules):
    game = won_game(rules)
    text = write_game(game)
    for typed in (
        text,
        text.upper(),
        text.lower().replace("+", " + ").replace(":", " : "),
        re.sub(r"\b([A2-9TJQK])([CDHS])\b", lambda c: c[1].replace("T", "10") + SIGNS[c[2]], text),
        re.sub("(?<!:) ", ";", text).replace("\n", ",,\r\n"),
        "\ufeffMy best game\n" + text.replace("\n", " # KH\n\n"),
        re.sub(r"((?:stock|table|moves): \S+) ", "\\1\n", text),
        text.replace(rules.game, rules.title),
        f"moves: {spell(game.moves)}\ndeal: #{game.deal.number}\n{rules.heading}",
    ):
        assert read_game(typed) == game, typed
    unnumbered = re.sub("deal: .*\n", "", text)
    assert write_game(read_game(unnumbered)) == unnumbered


@settings(max_examples=100)
@given(
    start=st.integers(0, 500), length=st.integers(0, 9), piece=st.text(":+\n 1KHredal", max_size=6)
)
@pytest.mark.slow
def test_a_spoiled_file_raises_only_its_own_error(rules, start, length, piece):
    text = write_game(won_game(rules))
    try:
        said = " ".join(
            write_game(read_game(text[:start] + piece + text[start + length :])).split()
        )
    except NotationError as error:
        said = str(error)
    assert said.isprintable()


def test_every_level_deals_games_that_can_be_won(rules):
    for level in set(rules.levels) - {Level.ANY}:
        for number in [pick_deal(rules, level, ()) for _ in range(5)]:
            assert rules.solve(rules.numbered(number).start()).verdict is Verdict.WINNABLE, number
            assert level_of(rules, number) is (level if rules.catalogue(level) else Level.ANY)


def test_the_hints_win(rules):
    game = Game(won_game(rules).deal)
    for cursor, hint in SolutionJob(game).run(analysis(rules)):
        assert isinstance(hint, Hint)
        assert cursor == game.cursor < 300
        game = game.play(hint.move)
    assert game.position.outcome is Outcome.WON


@pytest.mark.slow
def test_a_loss_names_the_last_position_that_could_be_won(rules):
    for number in rules.catalogue(Level.WINNABLE)[:4] or range(1, 9):
        game = careless_game(rules, number)
        winnable = [rules.solve(p).verdict is Verdict.WINNABLE for p in game.positions]
        loss = analysis(rules).loss(game)
        if winnable[-1]:
            assert loss is None
        else:
            assert loss.last_winnable == (sum(winnable) - 1 if winnable[0] else None)
            assert isinstance(analysis(rules).advise(game), Loss)
        assert not any(
            won and rules.known_lost(p) for won, p in zip(winnable, game.positions, strict=True)
        )


@pytest.mark.slow
def test_an_automatic_king_costs_no_game_on_any_line(rules):
    checked = 0
    for number in rules.catalogue(Level.WINNABLE)[:5] or range(1, 13):
        deal = rules.numbered(number)
        won = Game(deal, rules.solve(deal.start()).moves)
        for position in (*won.positions, *careless_game(rules, number).positions) * bool(won.moves):
            if (king := rules.harmless_king(position)) and rules.solve(position).moves:
                checked += 1
                assert rules.solve(position.play(king)).verdict is Verdict.WINNABLE, number
    assert checked > 12


def test_automatic_moves_never_cost_the_game(rules):
    finishes = 0
    for position in won_game(rules).positions[:-1]:
        if king := rules.harmless_king(position):
            assert rules.solve(position.play(king)).verdict is Verdict.WINNABLE
        if line := rules.sure_finish(position):
            finishes += 1
            for move in line:
                position = position.play(move)
            assert position.outcome is Outcome.WON
    assert 0 < finishes < won_game(rules).cursor - 1


def test_a_review_is_complete_and_opens_at_a_key_moment(rules):
    if not rules.new_report:
        assert {rules.solve(p).verdict for p in stuck_game(rules).positions} == {Verdict.UNWINNABLE}
        return
    games = (careless_game(rules, number) for number in range(1, 50))
    game = next(g for g in games if (loss := analysis(rules).loss(g)) and loss.last_winnable)
    report = rules.new_report(game, ())
    for answer in ReviewJob(game).run(analysis(rules)):
        report.learn(answer)
    assert report.complete
    assert report.losing_move == analysis(rules).loss(game).last_winnable
    assert report.opening() in report.key_moments()


def test_what_a_game_offers_has_its_words(rules, qapp):
    assert (ui_of(rules).course_text() is None) == (rules.course is None)
    assert isinstance(analysis(rules), ReviewAnalysis) == (rules.new_report is not None)


def test_a_score_rises_with_each_removal_and_undo_takes_it_back(rules):
    assert (rules.score is None) == (rules.game in ("links", "thirteens"))
    game = won_game(rules)
    if rules.score:
        points = [rules.score.of(game.at(cursor)) for cursor in range(game.cursor + 1)]
        bonuses = [
            b - a - 5 * bool(m.cards)
            for m, (a, b) in zip(game.moves, pairwise(points), strict=True)
        ]
        earned, rows = [bonus for bonus in bonuses if bonus], [25, 50, 75, 100, 150, 250, 500]
        at_once = [*rows[:-2], 750]  # an overlap can clear the last two rows together
        assert earned == rows or (earned == at_once and "overlap" in rules.house_rules)
        assert points[0] == 0 < points[-1] <= rules.score.most
