import random
import re
from itertools import islice

import pytest

from links_qt import Deal, Game, Move
from links_qt.coaching import grades
from links_qt.coaching.graded_report import Account, Ungraded
from links_qt.coaching.grades import Grade, MoveOdds, Odds
from links_qt.coaching.report import ReviewVerdict
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.levels import catalogue
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.coach.report import LinksReport
from links_qt.games.registry import MAIN_GAME
from links_qt.ui.games.links.review_text import account_text
from tests.games import DEAD_END, WON, learners_game, random_game

PAIR, OTHER = Move.parse("4C+9C"), Move.parse("4C+9D")


def report_on(game, prompted=()):
    report = LinksReport(game, prompted)
    for answer in LinksAnalysis().review(game):
        assert not report.complete
        if isinstance(answer, ReviewVerdict):
            report.verdict = answer
        else:
            report.findings[answer.cursor] = answer
    assert report.complete
    return report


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


def test_the_review_begins_with_the_move_that_lost():
    for number in catalogue(MAIN_GAME, Level.HARD)[:6]:
        game = random_game(number)
        finding, *early = islice(LinksAnalysis().review(game), 3)
        ((loss, rescue),) = [answer for answer in early if isinstance(answer, ReviewVerdict)]
        before, after = game.positions[finding.cursor : finding.cursor + 2]
        verdicts = [LinksAnalysis().winnable(now) for now in (before, after, before.play(rescue))]
        assert (loss.last_winnable, verdicts) == (finding.cursor, [True, False, True])
    assert report_on(WON).verdict == ReviewVerdict(None)
    assert report_on(random_game(1)).verdict.loss.last_winnable is None


def test_forced_hinted_and_too_late_moves_do_not_count():
    report = report_on(DEAD_END)
    assert (report.grade(0), report.grade(10)) == (Ungraded.KING, Grade.BLUNDER)
    assert report_on(DEAD_END, prompted={10}).accuracy() > report.accuracy() + 0.1
    assert report_on(DEAD_END, prompted=range(11)).accuracy() is None
    forced = late = 0
    for game in map(learners_game, catalogue(MAIN_GAME, Level.EXPERT)[:8]):
        report = report_on(game)
        for cursor in range(game.cursor):
            if len(game.positions[cursor].legal_moves()) == 1:
                forced += 1
                assert isinstance(report.grade(cursor), Ungraded)
            if not LinksAnalysis().winnable(game.positions[cursor]):
                late += isinstance(report.grade(cursor), Grade)
                assert not report.counts_for_accuracy(cursor)
    assert min(forced, late) > 5


def test_the_account_adds_up():
    report = report_on(DEAD_END)
    errors = filter(report.is_error, range(11))
    opening, given_up, ending = report.account()
    assert given_up == pytest.approx(
        sum(report.chance(c) - report.chance_after_choice(c) for c in errors)
    )
    draws = sum(report.chance(c + 1) - report.chance_after_choice(c) for c in (6, 9))
    assert (ending, given_up - opening) == (0, pytest.approx(draws, abs=0.1))


def test_the_figures_of_the_account_add_up_as_rounded():
    text = account_text(Account(opening=0.676, given_up=0.864, ending=0))
    assert re.findall(r"\d+", text) == ["68", "86", "18"]


def test_reshuffling_the_unseen_cards_changes_no_chance_grade_reason_or_lock():
    rng = random.Random(3)
    for number in catalogue(MAIN_GAME, Level.HARD)[:10]:
        game = learners_game(number).at(22)
        unseen, deal = game.position.stock, game.deal
        stock = (*deal.stock[: -len(unseen)], *rng.sample(unseen, len(unseen)))
        first, second = report_on(game), report_on(Game(Deal(deal.piles, stock), game.moves[:22]))
        assert stock != deal.stock
        assert first.findings == second.findings
        assert [first.grade(c) for c in range(22)] == [second.grade(c) for c in range(22)]
