"""Decides Pyramid's last pass exactly, without trying each choice of cards to leave behind.

With no redeal left, a card that is drawn can only leave once all those drawn after it have. So the
cards that leave form *runs* of neighbours, and between two runs only the pyramid's shape matters.
"""

from links_qt.core.cards import PAIR_SUM
from links_qt.games.pyramid.solver.relaxed import ONE
from links_qt.games.pyramid.solver.shape_sets import ShapeSets
from links_qt.games.pyramid.solver.shapes import ALL, EMPTY

# For each number of the stock's cards that are past, the shapes that the pyramid may then have.
_Ends = dict[int, int]


class LastPass:
    def __init__(self, shape_sets: ShapeSets, spare: int, *, all_cards: bool) -> None:
        self._removals, self._relaxation = shape_sets.removals, shape_sets.relaxation
        self._all_cards = all_cards
        self._alive = self._relaxation.clearable(ALL, spare)
        self._takes: dict[tuple[int, int], int] = {}
        self._runs: dict[tuple[bytes, int], _Ends] = {}

    def wins(self, shapes: int, ranks: bytes, drawn: int) -> bool:
        """Whether any of the shapes wins with this talon, which has no kings."""
        stock, ends = ranks[drawn:], {0: shapes}
        waste_left: _Ends = {}  # the points from which the rest of the waste may stay for good
        for rank in reversed(ranks[:drawn]):
            ends = self._after_runs(stock, ends)
            for at, some in ends.items():
                waste_left[at] = waste_left.get(at, 0) | some
            ends = self._after_top(rank, stock, ends)
        if self._all_cards:
            return bool(self._after_runs(stock, ends).get(len(stock), 0) & EMPTY)
        shapes, spare = 0, sum(ONE[rank] for rank in stock)
        for at, rank in enumerate(stock):
            # The shapes that get past a card also get past the next, by leaving it in the waste.
            shapes |= ends.get(at, 0) | waste_left.get(at, 0)
            if shapes & EMPTY:
                return True
            if shapes := self._relaxation.clearable(shapes, spare):
                for length, after in self._run(stock[at:], shapes).items():
                    ends[at + length] = ends.get(at + length, 0) | after
            spare -= ONE[rank]
        return bool((ends.get(len(stock), 0) | waste_left.get(len(stock), 0)) & EMPTY)

    def _after_runs(self, stock: bytes, starts: _Ends) -> _Ends:
        """Adds all that runs lead to, one straight after another."""
        ends = dict(starts)
        for at in range(min(starts, default=len(stock)), len(stock)):
            if shapes := ends.get(at):
                for length, after in self._run(stock[at:], shapes).items():
                    ends[at + length] = ends.get(at + length, 0) | after
        return ends

    def _run(self, stock: bytes, shapes: int) -> _Ends:
        """The runs in which the stock's first card is drawn, and is the last to leave."""
        ends = self._runs.get((stock, shapes))
        if ends is None:
            above = self._after_runs(stock, {1: shapes})
            ends = self._runs[stock, shapes] = self._after_top(stock[0], stock, above)
        return ends

    def _after_top(self, rank: int, stock: bytes, starts: _Ends) -> _Ends:
        """The waste's top leaves, with a card of the pyramid or with the stock's top."""
        ends: _Ends = {}
        for at, shapes in starts.items():
            after = self._takes.get((rank, shapes))
            if after is None:
                after = self._removals.without(PAIR_SUM - rank, shapes) & self._alive
                after = after and self._removals.unaided(after) & self._alive
                self._takes[rank, shapes] = after
            if after:
                ends[at] = ends.get(at, 0) | after
            if at < len(stock) and stock[at] + rank == PAIR_SUM:
                ends[at + 1] = ends.get(at + 1, 0) | shapes
        return ends
