import csv
import random
from collections import Counter
from itertools import islice

import pytest

from links_qt.core.cards import DECK, KING
from links_qt.core.moves import REDEAL, Move, Outcome
from links_qt.core.solving import Solution, Verdict
from links_qt.games.pyramid.rules import KING_TUT, PLACES, PYRAMID
from links_qt.games.pyramid.ruleset import Rules
from links_qt.games.pyramid.solver import line as lines
from links_qt.games.pyramid.solver.relaxed import clearable
from links_qt.games.pyramid.solver.solve import solve
from tests.games import DATA
from tests.pyramid.exhaustive import (
    can_be_cleared,
    dealt,
    fewest_redeals,
    late_games,
    made_up_positions,
    position,
)

both_games = pytest.mark.parametrize("variant", [PYRAMID, KING_TUT], ids=lambda each: each.name)
# Lost, but only a long search shows it.
HARD = dealt(KING_TUT, 41)


def checked_line(here):
    """The solver's line, once it has been played through the rules; None for a lost position."""
    verdict, line = solve(here)
    if verdict is not Verdict.WINNABLE:
        assert (verdict, line) == (Verdict.UNWINNABLE, ())
        return None
    passed = set()
    for move in line:
        kings = [card for card in here.uncovered() if card.rank == KING]
        assert not kings or move in map(Move, kings)
        # What leaves after a turn of the stock was not to be had before it.
        assert move not in passed
        passed = set() if move.cards else passed | {m for m in here.legal_moves() if m.cards}
        here = here.play(move)
    assert here.outcome is Outcome.WON
    return line


@both_games
def test_agrees_with_a_separate_solver(variant):
    with (DATA / "pyramid.csv").open(encoding="ascii", newline="") as file:
        expected = {int(row["deal"]): row[variant.name] == "1" for row in csv.DictReader(file)}
    assert len(expected) == 40
    assert {n: checked_line(dealt(variant, n)) is not None for n in expected} == expected


@both_games
@pytest.mark.parametrize(
    ("source", "cards", "size"), [(late_games, 18, 40), (made_up_positions, 8, 250)]
)
@pytest.mark.slow
def test_agrees_with_a_search_that_prunes_nothing(variant, source, cards, size):
    despite_partners = Counter()
    for here in islice(source(variant, 1, cards), size):
        line = checked_line(here)
        assert (None if line is None else line.count(REDEAL)) == fewest_redeals(here), here
        despite_partners[line is None] += clearable(here.pyramid, here.stock + here.waste)
    assert min(despite_partners[True], despite_partners[False]) >= size // 20


@pytest.mark.parametrize(
    ("here", "line"),
    [
        (position(PYRAMID, "", stock="4C 9C"), ""),
        (position(KING_TUT, "KC 4C 9C", waste="4D 9D KD"), "4C+9C KC"),
        (position(PYRAMID, "4C", stock="2C KH 9C"), "draw KH 9C+4C"),
        (position(PYRAMID, "4C", waste="9C KH"), "KH 9C+4C"),
        (position(PYRAMID, "4C", stock="JC", waste="9C 2C"), "2C+JC 9C+4C"),
        (position(PYRAMID, "4C", stock="JC", waste="9C 2C", redeals=2), "2C+JC 9C+4C"),
        (position(PYRAMID, "4C", waste="9C 2C", redeals=1), "redeal 9C+4C"),
        (position(PYRAMID, "4C", waste="9C 2C"), None),
        (position(PYRAMID, "4C 9C"), None),
        (position(KING_TUT, "4C", stock="9C 2C 3C"), None),
        (position(KING_TUT, "4C", stock="JC", waste="9C 2C"), None),
        (position(KING_TUT, "4C", stock="2C 9C KC"), "draw KC 9C+4C"),
        # Taking the king would put the nine out of step for good.
        (position(KING_TUT, "4C", stock="2C 9C 3C", waste="KC"), "draw redeal draw 9C+4C"),
    ],
)
def test_small_positions(here, line):
    assert checked_line(here) == (None if line is None else tuple(map(Move.parse, line.split())))


@both_games
@pytest.mark.parametrize("steps", [3, lines._STEPS_TO_REPLAN])
def test_following_first_moves_wins_without_going_round(variant, steps, monkeypatch):
    """With few steps, the search for fewer redeals ends in some positions and not in others."""
    monkeypatch.setattr(lines, "_STEPS_TO_REPLAN", steps)
    for here in [dealt(variant, 2), *islice(made_up_positions(variant, 2, 8), 100)]:
        seen = set()
        while line := solve(here).moves:
            assert here not in seen
            seen.add(here)
            here = here.play(line[0])
        assert not seen or here.outcome is Outcome.WON


def test_the_verdict_is_unknown_only_past_the_limit():
    assert solve(HARD, limit=100) == Solution(Verdict.UNKNOWN)
    assert solve(dealt(KING_TUT, 1), limit=1000) == solve(dealt(KING_TUT, 1))


@pytest.mark.parametrize(
    ("here", "calls"),
    [(position(PYRAMID, ""), 1), (position(PYRAMID, "4C"), 1), (HARD, 10)],
    ids=["won", "stuck", "hard"],
)
def test_the_poll_comes_first_then_often_and_may_end_the_search(here, calls):
    polls = iter(range(calls - 1))
    with pytest.raises(StopIteration):
        solve(here, limit=1000, poll=lambda: next(polls))


def test_clearable_agrees_with_trying_everything():
    rng, verdicts = random.Random(3), Counter()
    for _ in range(500):
        lows = rng.sample(range(1, 7), rng.randint(1, 3))
        cards = [card for card in DECK if min(card.rank, KING - card.rank) in (0, *lows)]
        rng.shuffle(cards)
        pyramid = [None] * len(PLACES)
        for place in rng.sample(range(len(PLACES)), rng.randint(0, min(12, len(cards)))):
            pyramid[place] = cards.pop()
        spare = cards[: rng.randint(0, len(cards))]
        expected = can_be_cleared(pyramid, spare)
        assert clearable(pyramid, spare) == expected, (pyramid, spare)
        verdicts[expected] += 1
    assert min(verdicts[True], verdicts[False]) >= 100


@pytest.mark.parametrize(
    ("pyramid", "spare", "expected"),
    [
        ("4C -- -- 9C", "", False),
        ("4C -- -- 9C", "4D 9D 2C", True),
        ("-- 4C -- -- -- 9C", "", True),
    ],
)
def test_a_card_covers_across_an_empty_place(pyramid, spare, expected):
    here = position(PYRAMID, pyramid, stock=spare)
    assert clearable(here.pyramid, here.stock) is expected


@pytest.mark.parametrize(
    "options", [{"hidden-stock"}, {"draw-three"}, {"hidden-stock", "draw-three", "all-cards"}]
)
def test_rules_that_the_solver_does_not_implement_are_refused(options):
    rules = Rules("other", "Other", frozenset(options))
    with pytest.raises(NotImplementedError):
        rules.solve(rules.numbered(1).start())
