"""Every word of the coach about a pyramid is checked against the rules."""

from collections import Counter
from itertools import islice

import pytest

from links_qt import Game
from links_qt.coaching.coach import CannotTellError
from links_qt.coaching.example_search import find_example
from links_qt.core.cards import add_up
from links_qt.core.level import Level
from links_qt.core.playthrough import Playthrough
from links_qt.games.pyramid import rules as variants
from links_qt.games.pyramid.coach.analysis import PyramidAnalysis
from links_qt.games.pyramid.coach.locks import find_lock
from links_qt.games.pyramid.finish import sure_finish
from links_qt.games.pyramid.solver.solve import solve
from links_qt.ui.coach.hint_text import hint_text
from links_qt.ui.coach.reason_text import lock_clause, reason_text
from links_qt.ui.games.pyramid import lock_text
from links_qt.ui.games.registry import ui_of
from links_qt.ui.table.highlights import Highlights
from tests.family import KING_TUT, PYRAMID, careless_game
from tests.games import played, split_last
from tests.pyramid.exhaustive import can_be_cleared, made_up_positions
from tests.sentences import assert_fairly_marked, assert_plain, named

both_games = pytest.mark.parametrize(
    "rules", [PYRAMID, pytest.param(KING_TUT, marks=pytest.mark.slow)], ids=["pyramid", "king-tut"]
)


def can_win(here):
    return not here.cards_left or bool(solve(here).moves)


def report_on(game, analysis):
    report = game.rules.new_report(game, ())
    for answer in analysis.review(game):
        report.learn(answer)
    return report


@both_games
@pytest.mark.slow
def test_hints_win_and_their_warnings_are_true(qapp, rules):
    seen = Counter()
    for number in range(1, 14):
        analysis, game, praised = PyramidAnalysis(), Game(rules.numbered(number)), None
        while (here := game.position).cards_left and can_win(here):
            hint, marks = analysis.hint(game), Highlights(here)
            assert can_win(here.play(hint.move))
            assert_plain(text := hint_text(hint, ui_of(rules), marks))
            assert_fairly_marked(marks)
            assert {*hint.move.cards} <= marks.marks.keys() & named(text)
            if hint.goal:
                assert any(hint.goal in later.legal_moves() for later in here.by_turning())
            if trap := hint.warning:
                assert trap.move != praised
                assert not can_win(here.play(trap.move))
                assert trap.lock == find_lock(here.play(trap.move))
                # Only a card from outside the pyramid can change what the stock turns up.
                assert trap.link or not set(trap.move.cards) <= set(here.pyramid)
                seen["link"] += bool(trap.link)
            seen["goal"] += bool(hint.goal)
            game, praised = game.play(hint.move), trap and trap.link and trap.link.pair
    assert min(seen["goal"], seen["link"]) > 2


@both_games
def test_the_move_that_lost_is_an_error_with_a_cause_unless_most_orders_spare_it(qapp, rules):
    seen = Counter()
    for number in rules.catalogue(Level.HARD)[:4]:
        game, analysis = careless_game(rules, number), PyramidAnalysis(seconds=60)
        cursor, loss = (report := report_on(game, analysis)).losing_move, report.loss
        before, move = game.at(cursor), game.moves[cursor]
        assert (can_win(before.position), can_win(before.position.play(move))) == (True, False)
        thrown_away, spared = analysis.sample(before, move)
        assert (loss.reason is None) == (spared > len(thrown_away))
        seen[report.is_error(cursor)] += 1
        if reason := loss.reason:
            example = find_example(analysis, before, move)
            assert reason.link.card in move.cards
            assert_plain(reason_text(reason, ui_of(rules), Highlights(before.position)), 28)
            supposed = before.position._replace(stock=example.order)
            assert not can_win(supposed.play(move))
            assert can_win(Playthrough(supposed, example.right).position)
    assert seen[True] > 1


def test_an_example_ends_at_the_ranks_of_the_error_and_not_at_a_new_one():
    line = "2C+JD draw 8C+5H draw 4D+9H draw draw KC 6C+7H draw KS AH+QH"
    example = find_example(PyramidAnalysis(seconds=60), *split_last(played(382, line, PYRAMID)))
    assert not example.lock.stuck or {card.rank for card in example.lock.stuck} & {1, 12}


def test_drawing_past_every_pair_is_the_players_doing():
    game, analysis = Game(PYRAMID.numbered(5)), PyramidAnalysis(seconds=60)
    while turn := game.position.turn():
        game = game.play(turn)
    assert report_on(game, analysis).loss.reason.run


@pytest.mark.parametrize(
    ("deal", "line"), [(4, "draw 5H+8H 4C+9S draw"), (1, "AH+QH draw draw TD+3C draw")]
)
def test_drawing_past_a_pair_is_no_bad_luck_though_most_orders_would_forgive_it(deal, line):
    game, analysis = played(deal, line, KING_TUT), PyramidAnalysis(seconds=60)
    thrown_away, spared = analysis.sample(*split_last(game))
    assert spared > len(thrown_away)
    assert report_on(game, analysis).errors() == [game.cursor - 1]
    assert analysis.loss(game).reason


def test_a_lock_is_shown_exactly_when_no_order_could_win_and_its_cards_alone_make_it(language):
    sentences = set()
    real = (game.position for game in map(careless_game, [PYRAMID] * 60, range(1, 61)))
    for here in (*islice(made_up_positions(variants.PYRAMID, 3, 8), 500), *real):
        lock, spare = find_lock(here), here.stock + here.waste
        if here.cards_left < 12:
            assert (lock is None) == can_be_cleared(here.pyramid, spare)
        if lock is None:
            continue
        core = [card if card in lock.cards else None for card in here.pyramid]
        at_hand = {*spare, *filter(None, here.pyramid)} - {*lock.cards}
        ranks = {card.rank for card in lock.cards}
        assert not can_be_cleared(core, [card for card in at_hand if 13 - card.rank in ranks])
        if lock.crossed:
            assert named(lock_clause(lock, ui_of(PYRAMID), Highlights(here))) == {*lock.stuck}
        elif lock.stuck:
            partners = {c for c in (*at_hand, *lock.cards) if add_up(c, lock.stuck[0])}
            assert partners == {*lock.barred, *lock.others}
            assert bool(lock.others) == (len(lock.stuck) > 1)
            text = lock_clause(lock, ui_of(PYRAMID), marks := Highlights(here))
            assert named(text) >= {*lock.stuck, *lock.others}
            assert (
                {*lock.cards} <= marks.marks.keys() <= {*lock.cards, *lock.others, *here.stock[:1]}
            )
            sentences.add(lock_text._pattern(lock))
    assert len(sentences) == 6


def test_a_card_that_a_later_pass_brings_back_is_never_called_buried(qapp):
    line = (
        "KH 8S+5C draw draw draw draw 9D+4S draw 9C+4H draw draw TS+3D 9S+4C 6C+7C draw 5H+8C KC "
        "AC+QD AD+QC draw draw 3H+TH"
    )
    game = played(283, line, PYRAMID)
    reason = PyramidAnalysis(seconds=60).loss(game).reason
    text = reason_text(reason, ui_of(PYRAMID), Highlights(game.undo().position))
    assert text.startswith("10♥ was needed for 3♣. 3♣ lies on 10♦")


def test_the_finish_waits_while_a_choice_can_still_lose_or_a_draw_is_needed():
    def always_wins(here):
        moves = here.useful_removals()
        return not here.cards_left or (moves and all(always_wins(here.play(m)) for m in moves))

    seen = Counter()
    for variant in (variants.PYRAMID, variants.KING_TUT):
        for here in islice(made_up_positions(variant, 1, 6), 300):
            if here.cards_left <= 6:
                assert bool(sure_finish(here)) == bool(always_wins(here))
                seen[bool(sure_finish(here)), bool(solve(here).moves)] += 1
    assert seen.keys() == {(True, True), (False, True), (False, False)}


def test_out_of_time_it_cannot_tell():
    with pytest.raises(CannotTellError):
        PyramidAnalysis(seconds=0).advise(Game(PYRAMID.numbered(1)))
