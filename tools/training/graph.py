"""Turns a batch of positions into the links along which the network adds up its vectors."""

from typing import Any, NamedTuple

import numpy as np

from links_qt.core.cards import PAIR_SUM
from links_qt.games.links.odds.dimensions import WIDTH
from links_qt.games.links.odds.traits import TRAITS_PER_CARD
from tools.training.compiled import compiled, describe

Array = Any


class Graph(NamedTuple):
    """Each array of links has rows of (to, from). Cards and ranks are numbered across the batch."""

    cards: int
    ranks: int
    traits: Array
    """To a card, from each of its traits."""
    gather: Array
    """To the first half of its rank's input and the second half of its partners', from a card."""
    tell: Array
    """To a card, from its own rank, the ranks above it and those below: three messages a rank."""
    summary: Array
    """To a position, from its ranks."""
    lost: Array


@compiled
def link(positions: Array) -> Graph:
    most = positions.size
    traits = np.empty((most * TRAITS_PER_CARD, 2), np.int32)
    gather = np.empty((most * 2, 2), np.int32)
    tell = np.empty((most * 12, 2), np.int32)
    summary = np.empty((most, 2), np.int32)
    lost = np.zeros(len(positions), np.bool_)
    number = np.empty(PAIR_SUM, np.int32)
    card = ranks = told = 0
    for position, cells in enumerate(positions):
        described = describe(cells)
        if not described:
            lost[position] = cells.any()
            continue
        number[:] = -1
        for rank in cells:
            if rank and number[rank] < 0:
                number[rank] = ranks
                summary[ranks] = position, ranks
                ranks += 1
        for index, trait in enumerate(described):
            traits[card * TRAITS_PER_CARD + index] = card + index // TRAITS_PER_CARD, trait
        start = 0
        for end in range(len(cells)):
            if cells[end]:
                continue
            for cell in range(start, end):
                gather[2 * card] = 2 * number[cells[cell]], card
                gather[2 * card + 1] = 2 * number[PAIR_SUM - cells[cell]] + 1, card
                # The first row is the stock, whose cards lie on nothing.
                for other in range(start if start else cell, end if start else cell + 1):
                    message = 0 if other == cell else 1 if other > cell else 2
                    tell[told] = card, 3 * number[cells[other]] + message
                    told += 1
                card += 1
            start = end + 1
    traits = traits[: card * TRAITS_PER_CARD]
    return Graph(card, ranks, traits, gather[: 2 * card], tell[:told], summary[:ranks], lost)


def send(vectors: Array, links: Array, size: int) -> Array:
    """Adds up vectors along links. Sending along `links[:, ::-1]` gives the gradient."""
    sums = np.zeros((size, WIDTH), np.float32)
    _add_rows(sums, vectors.reshape(-1, WIDTH), links)
    return sums


@compiled
def _add_rows(sums: Array, vectors: Array, links: Array) -> None:
    for index in range(len(links)):
        target, source = sums[np.uint32(links[index, 0])], vectors[np.uint32(links[index, 1])]
        for lane in range(len(target)):
            target[lane] += source[lane]
