import csv
from collections import Counter
from functools import reduce
from itertools import count, islice

import pytest

from links_qt import Outcome, Position
from links_qt.core.solving import Solution, Verdict
from links_qt.games.links.count import shortage
from links_qt.games.links.solver.solve import solve
from tests.games import DATA, WON, moves, position
from tests.links.exhaustive import can_be_won, made_up_positions, mid_games, start

UNKNOWN = Solution(Verdict.UNKNOWN, ())


def is_winnable(here):
    """The solver's verdict, once its line has been played through the rules."""
    verdict, line = solve(here)
    if verdict is Verdict.WINNABLE:
        assert reduce(Position.play, line, here).outcome is Outcome.WON
    else:
        assert (verdict, line) == (Verdict.UNWINNABLE, ())
    return verdict is Verdict.WINNABLE


def test_agrees_with_a_separate_solver():
    with (DATA / "verdicts.csv").open(encoding="ascii", newline="") as file:
        expected = {int(row["deal"]): row["winnable"] == "1" for row in csv.DictReader(file)}
    assert len(expected) == 1000
    assert {number: is_winnable(start(number)) for number in expected} == expected


@pytest.mark.parametrize(
    ("positions", "size"),
    [(mid_games(1, cards_left=22), 200), (made_up_positions(2, most_pairs=8, most_stock=7), 1000)],
    ids=["real", "made up"],
)
def test_agrees_with_a_search_that_prunes_nothing(positions, size):
    beyond_the_count = Counter()
    for here in islice(positions, size):
        expected = can_be_won(here)
        assert is_winnable(here) == expected, here
        beyond_the_count[expected] += shortage(here) is None
    assert min(beyond_the_count[True], beyond_the_count[False]) >= 20


def test_every_position_of_a_won_game_is_winnable():
    assert all(map(is_winnable, WON.positions))


@pytest.mark.parametrize(
    ("here", "line"),
    [
        (position(""), ""),
        (position("KC KD", stock="KH"), "KD KC draw KH"),
        (position("4C", waste="9C KH"), "KH 4C+9C"),
        (position("5C 4C", stock="8C 9C"), "draw draw 4C+9C 5C+8C"),
    ],
)
def test_the_line_holds_kings_and_draws(here, line):
    assert solve(here) == Solution(Verdict.WINNABLE, moves(line))


@pytest.mark.parametrize(
    "here",
    [
        pytest.param(position("4C"), id="no partner"),
        pytest.param(position("9C"), id="no low partner"),
        pytest.param(position("4C 9C"), id="partner underneath"),
        pytest.param(position("", stock="4C", waste="9C"), id="both outside the piles"),
        pytest.param(position("4C 5C | 8C 9C"), id="piles cross"),
        pytest.param(position("5C 4C", waste="9C 8C"), id="waste crosses a pile"),
        pytest.param(position("2C AC 3C", stock="QC JC TC"), id="buried by a draw"),
    ],
)
def test_lost_positions(here):
    assert not is_winnable(here)


@pytest.mark.parametrize("number", [11486, 35455])
def test_a_limit_gives_unknown_or_the_true_answer(number):
    here = start(number)
    enough = next(limit for limit in count(0, 5) if solve(here, limit=limit) != UNKNOWN)
    assert enough > 0
    assert solve(here, limit=enough) == solve(here)


def test_a_poll_can_end_the_search_before_and_during_it():
    here = start(78983)
    for polls in (0, 1):
        with pytest.raises(StopIteration):
            solve(here, poll=iter(range(polls)).__next__)
    assert solve(here, poll=lambda: None) == solve(here)


def test_the_search_stays_small():
    assert UNKNOWN not in [solve(start(number), limit=10_000) for number in range(2001, 3001)]
