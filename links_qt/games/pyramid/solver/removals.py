"""What the cards of one pyramid allow, as operations on sets of shapes."""

from collections.abc import Iterator, Sequence

from links_qt.core.cards import KING, LOW_RANKS, PAIR_SUM, Card, add_up, low_rank
from links_qt.games.pyramid.rules import COVERS
from links_qt.games.pyramid.solver.shapes import ALL, DROP, FREE


class Removals:
    """The removals in one pyramid, each as the shapes that allow it and the drop in their numbers.

    An empty place counts as a king: it costs nothing, and cards still cover across it.
    """

    def __init__(self, pyramid: Sequence[Card | None], *, overlap: bool) -> None:
        self.places: list[list[int]] = [[] for _ in range(KING + 1)]
        for place, card in enumerate(pyramid):
            self.places[card.rank if card else KING].append(place)
        self.singles = [[(FREE[p], DROP[p]) for p in reversed(places)] for places in self.places]
        self.pairs = {
            low: [
                (both, drop + other_drop)
                for free, drop in self.singles[low]
                for other_free, other_drop in self.singles[PAIR_SUM - low]
                if (both := free & other_free)
            ]
            for low in LOW_RANKS
        }
        for under, top in overlapping(pyramid) if overlap else ():
            shapes = FREE[top] & FREE[under] << DROP[top]
            card = pyramid[top]
            assert card
            self.pairs[low_rank(card.rank)].append((shapes, DROP[top] + DROP[under]))
        self._all_pairs = [pair for pairs in self.pairs.values() for pair in pairs]
        self._no_free_king = ALL
        for free, _ in self.singles[KING]:
            self._no_free_king &= ~free

    def without(self, rank: int, shapes: int) -> int:
        """The shapes left when a free card of this rank goes."""
        after = 0
        for free, drop in self.singles[rank]:
            after |= (shapes & free) >> drop
        return after

    def without_kings(self, shapes: int) -> int:
        settled = shapes & self._no_free_king
        if settled == shapes:
            return shapes
        for free, drop in self.singles[KING]:
            shapes |= (shapes & free) >> drop
        return shapes & self._no_free_king

    def unaided(self, shapes: int) -> int:
        """The shapes with no free king that these can reach with no card from outside."""
        reached = new = self.without_kings(shapes)
        while new:
            after = 0
            for free, drop in self._all_pairs:
                if allowing := new & free:
                    after |= allowing >> drop
            new = after and self.without_kings(after) & ~reached
            reached |= new
        return reached


def overlapping(pyramid: Sequence[Card | None]) -> Iterator[tuple[int, int]]:
    """The places of each card and of a partner that lies right on it."""
    for under, card in enumerate(pyramid):
        for top in COVERS[under]:
            if card and (other := pyramid[top]) and add_up(card, other):
                yield under, top
