"""A position cut down to what decides its odds."""

from collections.abc import Iterable, Iterator
from itertools import combinations, count
from typing import NamedTuple

from links_qt.core.cards import KING, PAIR_SUM, Card
from links_qt.games.links.rules import Position, View


class Outline(NamedTuple):
    """A position as ranks only, one a byte, with the piles and stock sorted and no empty pile.

    Kings are left out: one leaves as soon as it is free, so it never changes a chance.
    """

    stock: bytes
    waste: bytes
    piles: tuple[bytes, ...]

    @staticmethod
    def of(view: View) -> "Outline":
        stock = bytes(sorted(_ranks(view.unseen)))
        return Outline(stock, _ranks(view.waste), tidy(map(_ranks, view.piles)))

    @property
    def cells(self) -> bytes:
        """The outline as traits.py reads it: stock, waste and piles, each followed by a 0."""
        return b"\0".join((self.stock, self.waste, *self.piles, b""))

    def sample_position(self) -> Position:
        """A position with this outline, for the solver. Its suits are made up."""
        suits = map(str, count())
        stock, waste, *piles = (
            tuple(map(Card, row, suits)) for row in (self.stock, self.waste, *self.piles)
        )
        return Position(tuple(piles), stock, waste)

    def after_pairs(self) -> Iterator["Outline"]:
        rows = (self.waste, *self.piles)
        for first, second in combinations(range(0 if self.waste else 1, len(rows)), 2):
            if rows[first][-1] + rows[second][-1] == PAIR_SUM:
                left = list(rows)
                left[first], left[second] = left[first][:-1], left[second][:-1]
                yield Outline(self.stock, left[0], tidy(left[1:]))

    def after_draws(self) -> Iterator[tuple[int, "Outline"]]:
        """Yields, for each rank in the stock, its number of cards and the outline once drawn."""
        for rank in dict.fromkeys(self.stock):
            card = bytes((rank,))
            after = Outline(self.stock.replace(card, b"", 1), self.waste + card, self.piles)
            yield self.stock.count(rank), after


def tidy(piles: Iterable[bytes]) -> tuple[bytes, ...]:
    return tuple(sorted(filter(None, piles)))


def _ranks(cards: Iterable[Card]) -> bytes:
    return bytes(card.rank for card in cards if card.rank != KING)
