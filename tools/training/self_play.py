"""Has the network play random shuffles, and works out what it should have said along the way.

A position is a row of cells, as in odds/traits.py, padded with zeros. Its stock is in the order
of the draws to come, last first, which no trait depends on.
"""

import numpy as np

from links_qt.core.cards import DECK, KING, PAIR_SUM
from links_qt.games.links.rules import PILE_SIZES, STOCK_SIZE
from tools.training.compiled import compiled, describe
from tools.training.graph import Array
from tools.training.model import Model

_RANKS = np.array([card.rank for card in DECK], np.uint8)
_ROW_ENDS = np.cumsum((STOCK_SIZE, 0, *PILE_SIZES))
CELLS = int((_RANKS != KING).sum()) + len(_ROW_ENDS)
_MOST_MOVES = 17
# How much a target trusts the rest of the game rather than the next estimate: TD's lambda.
_TRUST = 0.6
# Each game has one of these shares of random moves, as the coach also judges careless play.
_CARELESSNESS = (0.01, 0.03, 0.06, 0.1, 0.35)
_HOPELESS = 0.01


def deal(random: Array, games: int) -> Array:
    """Shuffles that are not plainly lost."""
    positions: list[Array] = []
    while len(positions) < games:
        decks = np.insert(random.permuted(np.tile(_RANKS, (games, 1)), axis=1), _ROW_ENDS, 0, 1)
        positions += [cells for cells in decks[decks != KING].reshape(-1, CELLS) if describe(cells)]
    return np.array(positions[:games])


def play(model: Model, random: Array, games: int) -> tuple[Array, Array, float]:
    """The positions met, their two targets (NaN for none), and the careful games' share of wins."""
    positions = deal(random, games)
    careless = random.choice(_CARELESSNESS, games)
    playing = np.arange(games)
    estimates = model.chances(positions)
    returns = np.zeros(games, np.float32)
    steps = []
    while len(playing):
        children, legal = _children(positions)
        after = np.zeros((*legal.shape, 2), np.float32)
        after[legal] = model.chances(children[legal])
        # The draw is move 0. It is chosen by its estimate, never by the card that it turns.
        values = np.where(legal, after[:, :, 0], -1)
        values[:, 0] = np.where(legal[:, 0], estimates[:, 1], -1)
        best = values.argmax(axis=1)
        at_random = (random.random(legal.shape) * (values > 0)).argmax(axis=1)
        strays = (random.random(len(playing)) < careless[playing]) & (values.max(axis=1) > 0)
        chosen = np.where(strays, at_random, best)
        drawn = np.where(legal[:, 0], after[:, 0, 0], np.nan)
        taken = np.arange(len(playing)), chosen
        best_value = values.max(axis=1).clip(0)
        steps.append((playing, positions, chosen, best, best_value, drawn, after[taken][:, 0]))

        positions, estimates = children[taken], after[taken]
        returns[playing] = estimates[:, 0]
        resigns = (estimates[:, 0] < _HOPELESS) & (random.random(len(playing)) < 0.3)
        going = positions.any(axis=1) & (estimates[:, 0] > 0) & ~resigns
        playing, positions, estimates = playing[going], positions[going], estimates[going]

    wins = float((returns[careless <= _CARELESSNESS[0]] == 1).mean())
    targets = []
    for playing, _, chosen, best, best_value, drawn, reached in reversed(steps):
        outcome = reached + _TRUST * (returns[playing] - reached)
        returns[playing] = np.where(chosen == best, outcome, best_value)
        if_drawn = np.where((chosen == 0) & ~np.isnan(drawn), outcome, drawn)
        targets.append(np.stack((returns[playing], if_drawn), axis=1))
    met = np.concatenate([step[1] for step in reversed(steps)])
    return met, np.concatenate(targets).astype(np.float32), wins


@compiled
def _children(positions: Array) -> tuple[Array, Array]:
    """The position after the draw, then after each pair, and which of these moves exist."""
    children = np.zeros((len(positions), _MOST_MOVES, CELLS), np.uint8)
    legal = np.zeros((len(positions), _MOST_MOVES), np.bool_)
    for game, cells in enumerate(positions):
        ends = np.flatnonzero(cells == 0)
        if ends[0]:
            child = children[game, 0]
            child[:] = cells
            child[ends[0] - 1 : ends[1] - 1] = cells[ends[0] : ends[1]]
            child[ends[1] - 1] = cells[ends[0] - 1]
            legal[game, 0] = True
        free = [end - 1 for end in ends[1:] if cells[end - 1]]
        move = 1
        for first in free:
            for second in free:
                if first < second and cells[first] + cells[second] == PAIR_SUM:
                    child = children[game, move]
                    child[:first] = cells[:first]
                    child[first : second - 1] = cells[first + 1 : second]
                    child[second - 1 : -2] = cells[second + 1 :]
                    legal[game, move] = True
                    move += 1
    return children, legal
