import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from links_qt import Deal, Game, Move
from links_qt.coaching import grades
from links_qt.coaching.grades import Grade, MoveOdds, Odds
from links_qt.coaching.printout import review_printout
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.count import breaks_count
from tests.family import LINKS
from tests.games import (
    DEAD_END,
    LATE_BLUNDER,
    SMALL_SLIP,
    WON,
    learners_game,
)

PAIR, OTHER = Move.parse("4C+9C"), Move.parse("4C+9D")


def report_on(game, prompted=()):
    report = LINKS.new_report(game, prompted)
    for answer in LinksAnalysis().review(game):
        assert not report.complete
        report.learn(answer)
    assert report.complete
    return report


@cache
def reports():
    return [report_on(learners_game(number)) for number in LINKS.catalogue(Level.HARD)[:12]]


def choice(best, other, margin=0, rival=OTHER):
    return Odds(best, not margin, (MoveOdds(PAIR, best, 0), MoveOdds(rival, other, margin)))


@pytest.mark.parametrize(
    ("odds", "grade"),
    [
        (choice(0.8, 0.785), Grade.BEST),
        (choice(0.8, 0.76), Grade.GOOD),
        (choice(0.8, 0.74), Grade.INACCURACY),
        (choice(0.8, 0.69), Grade.MISTAKE),
        (choice(0.8, 0.59), Grade.BLUNDER),
        (choice(0.8, 0.73, margin=0.08), Grade.GOOD),
        (choice(0.01, 0, margin=0.02), Grade.INACCURACY),
    ],
)
def test_a_move_is_graded_by_what_it_gives_up_beyond_noise(odds, grade):
    assert grades.grade(odds, OTHER) is grade


def test_an_only_good_move_needs_a_rival_that_tempts():
    assert grades.is_only_good_move(choice(0.8, 0.5), PAIR)
    assert not grades.is_only_good_move(choice(0.8, 0.72), PAIR)
    assert not grades.is_only_good_move(choice(0.8, 0.5, rival=DRAW), PAIR)


def test_accuracy_falls_with_what_is_given_up():
    assert grades.accuracy([]) is None
    assert [round(grades.accuracy([loss]), 2) for loss in (0, 0.05, 0.1, 0.2)] == [
        1,
        0.8,
        0.64,
        0.41,
    ]
    assert grades.accuracy([0] * 9 + [0.9]) < 0.75


@pytest.mark.slow
def test_forced_and_hinted_moves_do_not_count():
    report = report_on(DEAD_END)
    assert (report.grade(0), report.grade(10)) == (None, Grade.BLUNDER)
    assert report_on(DEAD_END, prompted={10}).accuracy() > report.accuracy() + 0.1
    assert report_on(DEAD_END, prompted=range(11)).accuracy() is None
    forced = [
        report.grade(cursor)
        for report in reports()
        for cursor in range(report.length)
        if len(report.game.positions[cursor].legal_moves()) == 1
    ]
    assert set(forced) == {None}


def test_a_blunder_counts_though_the_hidden_order_had_already_doomed_the_game():
    report = report_on(LATE_BLUNDER)
    assert report.losing_move < 20
    assert (report.grade(20), report.costliest_error()) == (Grade.BLUNDER, 20)
    assert report.accuracy() < 0.9
    assert report.mistakes_to_practise() == [20]


@pytest.mark.slow
def test_the_curve_never_rises_without_a_draw():
    for report in reports():
        for move, ((before, after), (following, _)) in zip(
            report.game.moves, pairwise(report.curve()), strict=True
        ):
            assert after <= before
            assert following <= after or move == DRAW


def test_praise_needs_a_trap_that_the_count_allows_and_comes_once():
    praised = 0
    for report in (*reports(), report_on(WON), report_on(SMALL_SLIP)):
        traps = {c: trap for c in range(report.length) if (trap := report.avoided_trap(c))}
        assert len(set(traps.values())) == len(traps)
        for cursor, trap in traps.items():
            assert report.findings[cursor].grade(trap) >= Grade.MISTAKE
            assert not breaks_count(report.game.positions[cursor], trap)
        praised += len(traps)
    assert praised > 1


def test_a_good_choice_is_one_where_the_other_kind_of_move_was_a_mistake():
    kinds = Counter()
    for report in reports():
        for cursor, stake in report.good_choices().items():
            finding, paired = report.findings[cursor], bool(report.move(cursor).cards)
            others = [m.move for m in finding.odds.moves if bool(m.move.cards) != paired]
            assert (report.grade(cursor), stake > 0.1) == (Grade.BEST, True)
            assert all(finding.grade(other) >= Grade.MISTAKE for other in others)
            kinds[paired] += 1
    assert kinds[True] > 5


@pytest.mark.slow
def test_reshuffling_the_cards_never_drawn_changes_no_grade():
    def review(game):
        report = LINKS.new_report(game, ())
        printed = review_printout(report, LinksAnalysis())
        told = report.tally(), report.good_choices(), report.mistakes_to_practise()
        return printed.fields["accuracy"], told, report.findings, report.curve()

    rng = random.Random(3)
    for game in (LATE_BLUNDER, *(report.game.at(22) for report in reports()[:5])):
        unseen, deal = game.position.stock, game.deal
        stock = (*deal.stock[: -len(unseen)], *rng.sample(unseen, len(unseen)))
        assert stock != deal.stock
        assert review(Game(Deal(deal.piles, stock), game.moves[: game.cursor])) == review(game)
