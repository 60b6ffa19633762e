"""Pyramid's 16 sets of rules: what they allow, and the solver and the locks under each."""

import csv
from collections import Counter
from itertools import islice, permutations

import pytest

from links_qt import Game, IllegalMoveError, Move, Outcome
from links_qt.core.level import Level
from links_qt.core.moves import DRAW, REDEAL
from links_qt.games.journey import chapters
from links_qt.games.pyramid.coach.locks import find_lock
from links_qt.games.pyramid.rules import COVERS
from links_qt.games.pyramid.solver.solve import solve
from links_qt.games.registry import GAMES, keys_of
from tests.family import PYRAMID, careless_game
from tests.games import DATA, moves
from tests.pyramid.exhaustive import dealt, fewest_redeals, late_games, made_up_positions, position
from tests.pyramid.test_solver import checked_line
from tools.pyramid import house_rules as builder

SETS = keys_of("pyramid")
every_set = pytest.mark.parametrize("key", SETS)


def variant(*rules):
    return GAMES["+".join(("pyramid", *rules))].variant


@pytest.mark.parametrize(("rule", "redeals"), [("one-pass", 0), ("two-passes", 1), ("endless", 9)])
def test_the_number_of_passes(rule, redeals):
    here, played = dealt(variant(rule), 2), Counter()
    while (turn := here.turn()) and played[DRAW] < 240:
        here, played[turn] = here.play(turn), played[turn] + 1
    assert played == Counter({DRAW: 24 * (redeals + 1), REDEAL: redeals})


def test_with_all_cards_play_goes_on_once_the_pyramid_is_gone():
    here = position(variant("all-cards"), "4C", stock="9C 2C JC KC").play(Move.parse("4C+9C"))
    assert (here.outcome, here.cards_left) == (Outcome.PLAYING, 3)
    for move in moves("draw 2C+JC KC"):
        here = here.play(move)
    assert here.outcome is Outcome.WON
    crossed = position(variant("endless", "all-cards"), "", stock="2C 3C JC TC")
    assert crossed.outcome is Outcome.STUCK


@pytest.mark.parametrize(
    ("pyramid", "is_legal"),
    [
        ("9C 4C --", True),
        ("9C -- 4C", True),
        ("9C 4C 2C", False),  # another card covers it too
        ("9C 4C -- 2C", False),  # the 4 is not free
        ("9C 2C -- 4C", False),  # two rows apart
    ],
)
def test_a_card_pairs_only_with_one_that_it_alone_covers(pyramid, is_legal):
    move = Move.parse("4C+9C")
    assert (move in position(variant("overlap"), pyramid).legal_moves()) == is_legal
    with pytest.raises(IllegalMoveError, match="covered"):
        position(variant(), pyramid).play(move)


@pytest.mark.parametrize(
    "deals", [slice(10), pytest.param(slice(10, None), marks=pytest.mark.slow)]
)
def test_agrees_with_a_separate_solver(deals):
    with (DATA / "house-rules.csv").open(encoding="ascii", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 200
    for row in rows[deals]:
        number = int(row.pop("deal"))
        found = {name: checked_line(dealt(variant(*name.split()), number)) for name in row}
        assert {name: str(int(line is not None)) for name, line in found.items()} == row, number


@every_set
@pytest.mark.slow
def test_agrees_with_a_search_that_prunes_nothing(key):
    rules, found = GAMES[key], Counter()
    made_up = islice(made_up_positions(rules.variant, 1, 8), 200)
    for here in (*made_up, *islice(late_games(rules.variant, 1, 16), 8)):
        is_won = checked_line(here) is not None
        assert is_won == (fewest_redeals(here) is not None), here
        assert not (is_won and find_lock(here)), here
        found[is_won] += 1
    assert min(found[True], found[False]) >= 10


@pytest.mark.slow
def test_more_passes_overlap_and_the_plain_goal_only_add_wins():
    def ease(key):
        rules = GAMES[key].variant
        return rules.passes or 99, rules.overlap, not rules.all_cards

    differences = 0
    for number in range(201, 221):
        wins = {key: bool(solve(dealt(GAMES[key].variant, number)).moves) for key in SETS}
        for hard, easy in permutations(SETS, 2):
            if all(a <= b for a, b in zip(ease(hard), ease(easy), strict=True)):
                assert wins[hard] <= wins[easy], (number, hard, easy)
                differences += wins[hard] < wins[easy]
    assert differences > 100


@every_set
def test_following_first_moves_wins_without_going_round(key):
    for here in islice(made_up_positions(GAMES[key].variant, 2, 8), 25):
        seen = set()
        while line := solve(here).moves:
            assert here not in seen
            seen.add(here)
            here = here.play(line[0])
        assert not seen or here.outcome is Outcome.WON


def test_a_lock_never_bars_a_partner_that_an_overlap_could_reach():
    rules, told = GAMES["pyramid+overlap"], 0
    for number in range(1, 25):
        here = careless_game(rules, number).position
        lock = find_lock(here)
        for over, under in lock.waits if lock and lock.barred else ():
            assert here.pyramid.index(over) not in COVERS[here.pyramid.index(under)]
            told += 1
    assert told > 5


@pytest.mark.parametrize("key", SETS[1:])
@pytest.mark.parametrize("step", [250, pytest.param(10, marks=pytest.mark.slow)])
def test_each_set_lists_500_deals_that_can_be_won_and_spoil_nothing(key, step):
    rules = GAMES[key]
    numbers = rules.catalogue(Level.WINNABLE)
    assert list(numbers) == sorted(set(numbers))
    assert len(numbers) >= 500
    stops = [stop.deal for chapter in chapters() for stop in chapter.stops]
    assert set(numbers).isdisjoint((*PYRAMID.daily.numbers(), *stops))
    for deal in map(rules.numbered, numbers[::-step]):
        assert Game(deal, solve(deal.start()).moves).position.is_won


@pytest.mark.slow
def test_the_script_rebuilds_the_start_of_each_list(tmp_path):
    builder.main(["--folder", str(tmp_path), "--size", "2", "--surveyed", "10"])
    for key in SETS[1:]:
        written = (tmp_path / f"{key.partition('+')[2]}.txt").read_text().split()
        assert tuple(map(int, written)) == GAMES[key].catalogue(Level.WINNABLE)[:2]
    shares = dict(map(str.split, (tmp_path / "shares.txt").read_text().splitlines()))
    wins = sum(bool(solve(dealt(variant("one-pass"), n)).moves) for n in range(1, 11))
    assert (list(shares), float(shares["pyramid+one-pass"])) == (SETS, wins / 10)
