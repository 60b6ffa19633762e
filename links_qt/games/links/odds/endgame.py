"""The exact chance under best play, by a search of every draw.

docs/contributors/odds.md explains it.
"""

from collections.abc import Callable, Iterator
from math import factorial

from links_qt.core.cards import PAIR_SUM
from links_qt.games.links.odds.outline import Outline, tidy
from links_qt.games.links.odds.settling import settle
from links_qt.games.links.solver.pairing import find_pairing

_Piles = tuple[bytes, ...]
# A chance is a whole number of stock orders, so it is exact as a multiple of 1 / CERTAIN.
CERTAIN = factorial(20)
_MOST_REMEMBERED = 30_000
# On fewer cells than this, the solver takes longer than the search that it may spare.
_WORTH_SOLVING = 24


class Endgame:
    """The exact search for a chance. What it remembers changes its speed, never its answers."""

    def __init__(self) -> None:
        self._known: dict[bytes, int] = {}

    def wins(self, outline: Outline, poll: Callable[[], None]) -> int:
        """The exact chance of winning from this outline, out of `CERTAIN`."""
        cells = outline.cells
        wins = self._known.get(cells)
        if wins is None:
            poll()
            settled = settle(outline)
            if settled is None:
                wins = 0
            elif not settled.piles:
                wins = CERTAIN
            elif settled is outline:
                wins = self._search(outline, poll)
            else:
                wins = self._known.get(settled.cells)
                if wins is None:
                    wins = self._known[settled.cells] = self._search(settled, poll)
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            self._known[cells] = wins
        return wins

    def _search(self, outline: Outline, poll: Callable[[], None]) -> int:
        stock, waste, piles = outline
        if len(outline.cells) >= _WORTH_SOLVING:
            # A stock of one rank has only one order, which is a matter for the solver.
            known = len(set(stock)) <= 1
            if find_pairing(outline.sample_position(), any_order=not known, on_step=poll) is None:
                return 0
            if known:
                return CERTAIN
        best = 0
        # Pairs inside the piles can wait until the waste's card needs them, or until the end.
        if waste or not stock:
            inside, outside = b"".join(piles), stock + waste
            spare = [inside.count(r) - outside.count(PAIR_SUM - r) for r in range(PAIR_SUM)]
            for left, _ in _remove_top((waste, *piles), 0 if waste else 1, 0, spare):
                best = max(best, self.wins(Outline(stock, left[0], tidy(left[1:])), poll))
                if best == CERTAIN:
                    return best
        return self._wins_drawing(outline, best, poll)

    def _wins_drawing(self, outline: Outline, rival: int, poll: Callable[[], None]) -> int:
        """The chance after a draw, or `rival` if that is higher, in which case it stops early."""
        if not outline.stock:
            return rival
        wins = CERTAIN
        for cards, after in outline.after_draws():
            wins -= cards * (CERTAIN - self.wins(after, poll)) // len(outline.stock)
            if wins <= rival:
                return rival
        return wins


def _remove_top(
    rows: _Piles, row: int, pinned: int, spare: list[int]
) -> Iterator[tuple[_Piles, list[int]]]:
    """Yields each way to pair a row's top card with a pile card, after only the pile pairs that
    uncover it. Row 0 is the waste, and the `pinned` rows, a set of bits, stay whole."""
    rank = rows[row][-1]
    wanted = PAIR_SUM - rank
    if row:
        if not spare[rank]:
            return
        spare = spare.copy()
        spare[rank] -= 1
        spare[wanted] -= 1
    pinned |= 1 << row
    for other in range(1, len(rows)):
        if wanted in rows[other] and not pinned >> other & 1:
            for height, found in enumerate(rows[other]):
                if found == wanted:
                    for dug, spare_left in _uncover(rows, other, height, pinned, spare):
                        left = list(dug)
                        left[row], left[other] = left[row][:-1], left[other][:-1]
                        yield tuple(left), spare_left


def _uncover(
    rows: _Piles, row: int, height: int, pinned: int, spare: list[int]
) -> Iterator[tuple[_Piles, list[int]]]:
    if len(rows[row]) == height + 1:
        yield rows, spare
    else:
        for left, spare_left in _remove_top(rows, row, pinned, spare):
            yield from _uncover(left, row, height, pinned, spare_left)
