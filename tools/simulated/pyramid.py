"""The simulated casual player, who defines the levels and never looks ahead.

It removes free kings, else takes a random pair that has a pyramid card, else draws, else redeals.
Chance comes only from `Random.random`, the one method whose sequence Python keeps from version to
version.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from links_qt.core.cards import KING, PAIR_SUM
from links_qt.games.pyramid.rules import COVERS, Position

_COVERED_BY = tuple(sum(1 << cover for cover in covers) for covers in COVERS)


def games(position: Position, seed: int) -> Iterator[bool]:
    """Plays the position again and again, without end, and tells whether each game is won."""
    table = _Table(position)
    chance = Random(seed).random
    while True:
        yield table.play(chance)


class _View(NamedTuple):
    """A pyramid whose free kings have gone. Cards are bits, one for each place."""

    left: int
    pairs: list[int]
    partners: dict[int, list[int]]  # the free cards that each rank would pair with


class _Table:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._ranks = {place: card.rank for place, card in enumerate(position.pyramid) if card}
        self._whole = sum(1 << place for place in self._ranks)
        self._waste = [card.rank for card in position.waste]
        self._stock = [card.rank for card in reversed(position.stock)]
        self._known_views: dict[int, _View] = {}

    def play(self, chance: Callable[[], float]) -> bool:
        variant, redeals = self._position.variant, self._position.redeals_left
        waste, stock = self._waste.copy(), self._stock.copy()
        open_piles = (stock, waste) if variant.free_stock else (waste,)
        left, pairs, partners = self._view(self._whole)
        size_at_redeal = None
        while left:
            options: list[tuple[int, list[int] | None]] = [(pair, None) for pair in pairs]
            for pile in open_piles:
                while pile and pile[-1] == KING:
                    pile.pop()
                if pile and pile[-1] in partners:
                    options += [(card, pile) for card in partners[pile[-1]]]
            if options:
                cards, source = options[int(chance() * len(options))]
                if source:
                    source.pop()
                left, pairs, partners = self._view(left ^ cards)
            elif stock:
                waste += stock[: -variant.turned - 1 : -1]
                del stock[-variant.turned :]
            elif redeals == 0 or size_at_redeal == (left, len(waste)):
                return False
            else:
                size_at_redeal = (left, len(waste))
                redeals = redeals and redeals - 1
                stock += reversed(waste)
                waste.clear()
        return True

    def _view(self, left: int) -> _View:
        view = self._known_views.get(left)
        if view is None:
            view = self._known_views[left] = self._look(left)
        return view

    def _look(self, left: int) -> _View:
        free = [
            (1 << place, rank)
            for place, rank in self._ranks.items()
            if left >> place & 1 and not left & _COVERED_BY[place]
        ]
        if kings := sum(card for card, rank in free if rank == KING):
            return self._view(left ^ kings)
        partners: dict[int, list[int]] = {}
        for card, rank in free:
            partners.setdefault(PAIR_SUM - rank, []).append(card)
        pairs = [a | b for (a, one), (b, other) in combinations(free, 2) if one + other == PAIR_SUM]
        return _View(left, pairs, partners)
