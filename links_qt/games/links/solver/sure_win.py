"""Whether a position wins whatever the choice of pairs and the order of the stock."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from links_qt.core.cards import KING, PAIR_SUM, Card
from links_qt.games.links.count import tallies
from links_qt.games.links.rules import Position

# Keeps `sure_to_win` within a few milliseconds, as it runs between two frames.
MAX_POSITIONS = 500

_Ranks = tuple[int, ...]


class _Outline(NamedTuple):
    """A position without suits, kings or empty piles, its piles and its stock sorted."""

    piles: tuple[_Ranks, ...]
    stock: _Ranks
    waste: _Ranks


def sure_to_win(position: Position) -> bool:
    """Whether removing free kings, taking any pair, else drawing, wins whatever the choice of
    pairs and the order of the stock.

    True is always proved. False is also the answer if a proof needs over `MAX_POSITIONS`.
    """
    if any(
        pair.spare < 0 or pair.spare != pair.high_in_piles - pair.low_outside
        for pair in tallies(position)
    ):
        return False
    seen: set[_Outline] = set()

    def always_wins(outline: _Outline) -> bool:
        # Any loss ends the whole search, so an outline met before was a win.
        if not any(outline) or outline in seen:
            return True
        seen.add(outline)
        if len(seen) > MAX_POSITIONS:
            return False
        moved = False
        for after in _next_outlines(outline):
            if not always_wins(after):
                return False
            moved = True
        return moved

    piles = [_ranks(pile) for pile in position.piles]
    return always_wins(
        _simplify(piles, tuple(sorted(_ranks(position.stock))), _ranks(position.waste))
    )


def _next_outlines(outline: _Outline) -> Iterator[_Outline]:
    """Yields the outline after each pair or, if there is none, after each possible draw."""
    piles, stock, waste = outline
    rows = (*piles, waste)
    tops = [row[-1] for row in rows if row]
    pairs = [(a, b) for a, b in combinations(range(len(tops)), 2) if tops[a] + tops[b] == PAIR_SUM]
    for pair in pairs:
        *piles_left, waste_left = (row[:-1] if i in pair else row for i, row in enumerate(rows))
        yield _simplify(piles_left, stock, waste_left)
    if not pairs:
        for i, rank in enumerate(stock):
            yield _Outline(piles, stock[:i] + stock[i + 1 :], (*waste, rank))


def _simplify(piles: list[_Ranks], stock: _Ranks, waste: _Ranks) -> _Outline:
    """Drops the cards that can no longer matter.

    If every 4 in the piles lies alone, and the 9s left are as many and all outside the piles, then
    each 9 leaves as soon as it is free, and uncovers nothing in the piles: it acts as a king.
    """
    inside = [rank for pile in piles for rank in pile]
    for rank in {pile[0] for pile in piles if len(pile) == 1}:
        other = PAIR_SUM - rank
        alone = piles.count((rank,))
        if other not in inside and alone == inside.count(rank) == (stock + waste).count(other):
            piles = [pile for pile in piles if pile != (rank,)]
            stock = tuple(kept for kept in stock if kept != other)
            waste = tuple(kept for kept in waste if kept != other)
    return _Outline(tuple(sorted(filter(None, piles))), stock, waste)


def _ranks(cards: tuple[Card, ...]) -> _Ranks:
    return tuple(card.rank for card in cards if card.rank != KING)
