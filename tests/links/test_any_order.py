from collections import Counter
from itertools import islice

import pytest

from links_qt.games.links.count import shortage
from links_qt.games.links.solver import sure_win
from links_qt.games.links.solver.any_order import wins_in_some_order
from links_qt.games.links.solver.sure_win import sure_to_win
from tests.games import WON, position
from tests.links.exhaustive import (
    can_be_won,
    eager_play_always_wins,
    every_order,
    made_up_positions,
    mid_games,
    start,
)


@pytest.mark.parametrize(
    ("judge", "by_force"),
    [
        (wins_in_some_order, lambda here: any(map(can_be_won, every_order(here)))),
        (sure_to_win, eager_play_always_wins),
    ],
    ids=["some order", "sure"],
)
def test_agrees_with_trying_every_order(judge, by_force):
    real = (here for here in mid_games(3, cards_left=13) if len(here.stock) <= 4)
    made_up = made_up_positions(4, most_pairs=6, most_stock=4)
    beyond_the_count = Counter()
    for here in (*islice(real, 80), *islice(made_up, 600)):
        expected = by_force(here)
        assert judge(here) == expected, here
        beyond_the_count[expected] += shortage(here) is None
    assert min(beyond_the_count[True], beyond_the_count[False]) >= 50


def test_a_position_that_only_its_order_loses():
    here = position("2C AC 3C", stock="QC JC TC")
    assert not can_be_won(here)
    assert wins_in_some_order(here)
    assert not sure_to_win(here)


def test_a_waste_in_the_wrong_order_loses_under_every_stock():
    assert not wins_in_some_order(position("5C 4C | AC", stock="QC", waste="9C 8C"))


def test_a_pair_that_would_break_the_count_is_not_sure():
    here = position("4C | 9C", stock="4D 9D")
    assert can_be_won(here)
    assert not sure_to_win(here)


@pytest.mark.parametrize("here", [position("4C"), position("9C"), position("", stock="4C 9C")])
def test_a_card_with_no_partner(here):
    assert not wins_in_some_order(here)
    assert not sure_to_win(here)


def test_a_won_game_starts_unsure_and_ends_sure():
    assert all(map(wins_in_some_order, WON.positions))
    assert not sure_to_win(start(11486))
    assert all(map(sure_to_win, WON.positions[-5:]))


def test_lone_cards_are_sure_however_long_the_stock():
    assert sure_to_win(position("AC | 2C | 3C | 4C | 5C | 6C | 6D", "QC JC TC 9C 8C 7C 7D KC KD"))


def test_past_the_bound_nothing_is_sure(monkeypatch):
    here = position("AC 2C | 3C 4C", stock="QC JC TC 9C")
    assert sure_to_win(here)
    monkeypatch.setattr(sure_win, "MAX_POSITIONS", 3)
    assert not sure_to_win(here)
