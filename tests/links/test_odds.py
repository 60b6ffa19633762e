import random
import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import combinations, islice
from math import factorial

import pytest

from links_qt import Card, Deal, Game, Move
from links_qt.core.cards import KING, PAIR_SUM
from links_qt.core.moves import DRAW
from links_qt.games.links.coach.autoplay import best_move, play_on
from links_qt.games.links.coach.locks import cards_at_fault, find_lock
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.odds.outline import Outline
from links_qt.games.links.odds.settling import settle
from links_qt.games.links.odds.vectors import multiply, pack, rectify, split, unpack
from links_qt.games.links.rules import View
from links_qt.games.links.solver.any_order import wins_in_some_order
from tests.games import WON, moves, position
from tests.links.exhaustive import made_up_positions, start
from tools.coach.error import reference
from tools.coach.positions import counting_game


def outcomes(view, move):
    """The equally likely views after a move."""
    if move == DRAW:
        return [View(view.piles, view.unseen - {card}, (*view.waste, card)) for card in view.unseen]
    return [View.of(view.sample_position().play(move))]


def true_chance(view):
    def ranks(cards):
        return tuple(card.rank for card in cards)

    piles = tuple(sorted(map(ranks, view.piles)))
    stock = tuple(sorted(ranks(view.unseen)))
    return Fraction(orders_won((ranks(view.waste), *piles), stock), factorial(len(stock)))


@cache
def orders_won(rows, stock):
    """Knows only the rules, and prunes nothing. The first row is the waste."""
    if not (stock or any(rows)):
        return 1
    free = [index for index, row in enumerate(rows) if row]
    results = [
        orders_won(tuple(row[:-1] if i in move else row for i, row in enumerate(rows)), stock)
        for move in (*combinations(free, 1), *combinations(free, 2))
        if sum(rows[i][-1] for i in move) == PAIR_SUM
    ]
    draws = (
        orders_won(((*rows[0], rank), *rows[1:]), stock[:i] + stock[i + 1 :])
        for i, rank in enumerate(stock)
    )
    return max([sum(draws), *results])


@pytest.fixture(autouse=True, scope="module")
def forget_the_true_chances():
    yield
    orders_won.cache_clear()


def real_positions(first, last, step):
    games = (counting_game(number) for number in range(first, last))
    return [here for game in games for here in game[::step]]


@pytest.mark.slow
def test_the_odds_are_exact_with_up_to_five_cards_in_the_stock():
    made_up = islice(made_up_positions(1, most_pairs=6, most_stock=4), 400)
    late = [p for p in real_positions(1, 700, 3) if 2 <= len(p.stock) <= 5 and p.cards_left <= 18]
    uncertain = 0
    for view in map(View.of, (*made_up, *late)):
        judged = odds(view)
        assert judged.exact
        assert judged.chance == float(true_chance(view))
        for move, chance, margin in judged.moves:
            chances = list(map(true_chance, outcomes(view, move)))
            assert (chance, margin) == (float(sum(chances) / len(chances)), 0)
            uncertain += 0 < chance < 1
    assert uncertain > 100


def test_settling_never_changes_the_chance():
    changed = 0
    for here in islice(made_up_positions(3, most_pairs=7, most_stock=4), 400):
        outline = Outline.of(View.of(here))
        settled = settle(outline)
        expected = true_chance(View.of(settled.sample_position())) if settled else 0
        assert true_chance(View.of(here)) == expected
        changed += settled not in (None, outline)
    assert changed > 100


def test_the_odds_agree_with_the_exact_reference():
    errors = []
    for view, chance in reference():
        if len(Outline.of(view).stock) <= 5:
            assert odds(view).exact
            assert odds(view).chance == pytest.approx(chance, abs=1e-4)
        else:
            errors.append(abs(odds(view).chance - chance))
    assert sum(errors) / len(errors) < 0.06


@pytest.mark.slow
def test_every_move_is_ranked_and_only_a_proof_gives_zero():
    for view in map(View.of, real_positions(1, 30, 4)):
        judged = odds(view)
        legal = view.sample_position().legal_moves()
        chances = {move: chance for move, chance, _ in judged.moves}
        assert [move for move, _, _ in judged.moves] == sorted(legal, key=lambda m: -chances[m])
        assert (judged.chance > 0) == wins_in_some_order(view.sample_position())
        assert best_move(view) == (judged.moves[0].move if judged.chance and legal else None)
        for move, chance, margin in judged.moves:
            hopeful = any(
                wins_in_some_order(after.sample_position()) for after in outcomes(view, move)
            )
            assert (chance > 0) == hopeful
            assert chance <= judged.chance == judged.moves[0].chance <= 1
            assert 0 <= margin < 0.25


@pytest.mark.slow
def test_the_chance_holds_steady_until_a_card_is_drawn():
    gaps = []
    for number in (11486, 22055, 10527):
        before = start(number)
        for move, after in play_on(before):
            gap = abs(odds(View.of(before)).chance - odds(View.of(after)).chance)
            if move.cards:
                gaps.append(gap)
            if (move.cards or before.stock)[0].rank == KING:
                assert gap == 0
            before = after
    assert sum(gaps) / len(gaps) < 0.002


def test_reshuffling_the_stock_changes_no_chance_and_no_lock():
    def judgement(here):
        view = View.of(here)
        return odds(view), find_lock(view), [cards_at_fault(view, m) for m in here.legal_moves()]

    shuffle = random.Random(1).sample
    for here in real_positions(1, 20, 4):
        reshuffled = here._replace(stock=tuple(shuffle(here.stock, len(here.stock))))
        assert judgement(reshuffled) == judgement(here)


def test_a_new_process_gives_the_same_odds_in_the_opposite_order(monkeypatch):
    """Nothing may depend on what is remembered, on the hash seed, or on the stock's order."""
    code = """
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import View
from tools.coach.positions import counting_game
for here in reversed(counting_game(11486)):
    print(odds(View.of(here._replace(stock=here.stock[::-1]))))
"""
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    lines = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert lines[::-1] == [str(odds(View.of(here))) for here in counting_game(11486)]


def test_a_cancelled_call_leaves_nothing_wrong_behind():
    class CancelledError(Exception):
        pass

    def cancel_at(limit):
        calls = iter(range(limit))

        def poll():
            if next(calls, None) is None:
                raise CancelledError

        return poll

    view, chance = next(row for row in reference() if 0 < row[1] < 1 and len(row[0].unseen) == 5)
    swapped = View(
        tuple(tuple(map(mirror, pile)) for pile in view.piles),
        frozenset(map(mirror, view.unseen)),
        tuple(map(mirror, view.waste)),
    )
    for limit in (0, 2):
        with pytest.raises(CancelledError):
            odds(swapped, cancel_at(limit))
    assert odds(swapped).exact
    assert odds(swapped).chance == pytest.approx(chance, abs=1e-4)


def mirror(card):
    """Swapping the two ranks of every pair gives a new position with the same odds."""
    return card if card.rank == KING else Card(KING - card.rank, card.suit)


def test_the_coach_sees_which_partner_matters():
    game = Game(Deal.numbered(10527), moves("KS TC+3D 7C+6C 5D+8H KC draw draw"))
    judged = odds(View.of(game.position))
    worse = next(row for row in judged.moves if row.move == Move.parse("TS+3C"))
    assert judged.moves[0].move == Move.parse("TS+3H")
    assert judged.chance - worse.chance > 0.2 + worse.margin


def test_a_finished_game_has_no_moves():
    assert odds(View.of(WON.position)) == (1, True, ())
    assert odds(View.of(position("3S TH"))) == (0, True, ())


def test_packed_vectors_multiply_like_plain_ones():
    number = random.Random(1).randint
    matrix = [[number(-4000, 4000) for _ in range(64)] for _ in range(32)]
    vector = [max(number(-900, 900), 0) for _ in range(32)]
    plain = [
        sum(x * row[lane] for x, row in zip(vector, matrix, strict=True)) for lane in range(64)
    ]
    halves = split(multiply(vector, list(map(pack, matrix))))
    lanes = [lane for half in halves for lane in unpack(rectify(half))]
    assert lanes == [(max(total, 0) + 1024) // 2048 for total in plain]


def test_the_odds_need_no_numpy():
    def loaded_by(module):
        code = f"import sys, links_qt.games.links.{module}; print(*sys.modules)"
        return subprocess.check_output([sys.executable, "-c", code], text=True)

    assert "numpy" not in loaded_by("coach.autoplay")
