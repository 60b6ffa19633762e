"""The simulated *sampling* player, who stands for strong play in the chances that are shown.

It tries each move that the count allows on guessed orders of the stock, lets the counting player
finish each, and takes the move that won most. A table is an array of rows, the waste first: each
row holds its height, then its ranks from the bottom up.
"""

import numpy as np

from links_qt.core.cards import PAIR_SUM
from links_qt.games.links.odds.outline import Outline
from tools.training.compiled import compiled
from tools.training.graph import Array

_GUESSES = 300
_ROWS, _COLUMNS = 8, 20
# A pair is the number `first row * _ROWS + second row`, so those of the waste are below _ROWS.
_DRAW = 0


def sampling_wins(outline: Outline, games: int, seed: int) -> int:
    """How many games it wins, each with the stock shuffled anew. No count may be below zero."""
    table = np.zeros((_ROWS, _COLUMNS), np.int8)
    for row, ranks in enumerate((outline.waste, *outline.piles)):
        table[row, : len(ranks) + 1] = len(ranks), *ranks
    inside, outside = b"".join(outline.piles), outline.stock + outline.waste
    spare = [inside.count(rank) - outside.count(PAIR_SUM - rank) for rank in range(PAIR_SUM)]
    return _games(table, np.array(spare), np.array(list(outline.stock)), games, seed)


@compiled
def _games(start: Array, start_spare: Array, cards: Array, games: int, seed: int) -> int:
    np.random.seed(seed)
    moves, scratch = np.empty(_ROWS * _ROWS, np.int64), np.empty(_ROWS * _ROWS, np.int64)
    wins = 0
    for _ in range(games):
        table, spare, stock = start.copy(), start_spare.copy(), np.random.permutation(cards)
        left = len(stock)
        while True:
            choices = _pairs(table, spare, moves)
            if left:
                moves[choices] = _DRAW
                choices += 1
            if not choices:
                break
            scores = np.zeros(choices)
            guess = stock[:left].copy()
            for _ in range(_GUESSES if choices > 1 else 0):
                np.random.shuffle(guess)
                for choice in range(choices):
                    scores[choice] += _finish(table, spare, guess, moves[choice], scratch)
            left = _make(moves[scores.argmax()], table, spare, stock, left)
        wins += not table[:, 0].any()
    return wins


@compiled
def _finish(table: Array, spare: Array, stock: Array, move: int, moves: Array) -> bool:
    """Whether the counting player wins after this move."""
    table, spare, left = table.copy(), spare.copy(), len(stock)
    while True:
        left = _make(move, table, spare, stock, left)
        choices = _pairs(table, spare, moves)
        if not (choices or left):
            return not table[:, 0].any()
        while choices and moves[0] < _ROWS <= moves[choices - 1]:
            choices -= 1
        move = moves[np.random.randint(choices)] if choices else _DRAW


@compiled
def _pairs(table: Array, spare: Array, moves: Array) -> int:
    """Writes in `moves` the pairs that the count allows, the waste's first. Returns how many."""
    found = 0
    for first in range(_ROWS):
        rank = table[first, table[first, 0]]
        if rank and (first == 0 or spare[rank]):
            for second in range(first + 1, _ROWS):
                if rank + table[second, table[second, 0]] == PAIR_SUM:
                    moves[found] = first * _ROWS + second
                    found += 1
    return found


@compiled
def _make(move: int, table: Array, spare: Array, stock: Array, left: int) -> int:
    """Returns how many cards are left in the stock."""
    if move == _DRAW:
        table[0, 0] += 1
        table[0, table[0, 0]] = stock[left - 1]
        return left - 1
    for row in divmod(move, _ROWS):
        if move >= _ROWS:
            spare[table[row, table[row, 0]]] -= 1
        table[row, 0] -= 1
    return left
