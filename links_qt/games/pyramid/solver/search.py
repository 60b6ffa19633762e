"""The talon's side of the search: which of its cards to take, and in what order.

Draws are never searched, as each take stands for those that lead to it. Nor is the pyramid, whose
choices are all carried along in a `ShapeSet`. docs/contributors/solver.md gives the reasons.
"""

from collections.abc import Callable
from functools import cache

from links_qt.core.cards import KING, PAIR_SUM
from links_qt.games.pyramid.rules import KING_TUT
from links_qt.games.pyramid.solver.last_pass import LastPass
from links_qt.games.pyramid.solver.shape_sets import ShapeSet
from links_qt.games.pyramid.solver.shapes import EMPTY
from links_qt.games.pyramid.solver.talon import Take, Talon

_STEPS_PER_POLL = 64
_ENDLESS = 99  # redeals, which are never used up
_TURNED = KING_TUT.turned


class GaveUpError(Exception):
    pass


class Search:
    """The search for a winning plan in one pyramid. Later calls reuse the losses that it finds."""

    def __init__(
        self, poll: Callable[[], None] | None, last_pass: LastPass | None, *, all_cards: bool
    ) -> None:
        self._poll, self._last_pass, self._all_cards = poll, last_pass, all_cards
        self._steps = 0
        self._last_step: int | None = None
        # The shapes that lose, by the talon's ranks and how far it has been turned.
        self._lost_by_threes: dict[tuple[bytes, int], int] = {}
        self._lost_by_threes_within: dict[tuple[bytes, int, int], int] = {}
        self._lost_by_ones: dict[bytes, list[tuple[tuple[int, int], int]]] = {}

    def plan(self, shape_set: ShapeSet, talon: Talon, limit: int | None) -> list[Take] | None:
        """Finds the takes that win, or None if none do. Raises `GaveUpError` past `limit` steps."""
        self._last_step = None if limit is None else self._steps + limit
        if talon.variant.free_stock:
            cards = [card for card in talon.cards if card.rank != KING]
            redeals = _ENDLESS if talon.redeals_left is None else talon.redeals_left
            found = self._by_ones(shape_set, *talon.ranks_without_kings(), redeals)
        else:
            cards = list(talon.cards)
            ranks = bytes(card.rank for card in cards)
            if talon.redeals_left is None:
                found = self._by_threes(shape_set, ranks, talon.drawn)
            else:
                found = self._by_threes_within(shape_set, ranks, talon.drawn, talon.redeals_left)
        if found is None:
            return None
        plan = []
        for taken in reversed(found):
            plan.append(tuple(cards[taken]))
            del cards[taken]
        return plan

    def _by_threes(self, shape_set: ShapeSet, ranks: bytes, drawn: int) -> list[slice] | None:
        """Searches King Tut. Returns the places of the winning takes, the last one first."""
        shapes = shape_set.shapes
        if shapes & EMPTY:
            return []
        # In step with a fresh pass, the same cards come up wherever it stands.
        offset = drawn if drawn % _TURNED and drawn < len(ranks) else 0
        lost = self._lost_by_threes.get((ranks, offset), 0)
        if lost and shapes & lost == shapes:
            return None
        self._count_step()
        for top in _coming_up(len(ranks), drawn):
            after = shape_set[ranks[top]]
            if after is not None:
                found = self._by_threes(after, ranks[:top] + ranks[top + 1 :], top)
                if found is not None:
                    return [*found, slice(top, top + 1)]
        if offset and (found := self._by_threes(shape_set, ranks, 0)) is not None:
            return found
        self._lost_by_threes[ranks, offset] = lost | shapes if lost else shapes
        return None

    def _by_threes_within(
        self, shape_set: ShapeSet, ranks: bytes, drawn: int, redeals: int
    ) -> list[slice] | None:
        """Searches King Tut with a cap on its redeals, which serves to shorten a line."""
        shapes = shape_set.shapes
        if shapes & EMPTY:
            return []
        lost = self._lost_by_threes_within.get((ranks, drawn, redeals), 0)
        if shapes & lost == shapes:
            return None
        self._count_step()
        for top in _in_this_pass(len(ranks), drawn):
            after = shape_set[ranks[top]]
            if after is not None:
                found = self._by_threes_within(after, ranks[:top] + ranks[top + 1 :], top, redeals)
                if found is not None:
                    return [*found, slice(top, top + 1)]
        if redeals and drawn:
            found = self._by_threes_within(shape_set, ranks, 0, redeals - 1)
            if found is not None:
                return found
        self._lost_by_threes_within[ranks, drawn, redeals] = lost | shapes
        return None

    def _by_ones(
        self, shape_set: ShapeSet, ranks: bytes, drawn: int, redeals: int
    ) -> list[slice] | None:
        """Searches Pyramid, with no kings in the talon. Returns the takes' places, last first."""
        shapes = shape_set.shapes
        if shapes & EMPTY and not (self._all_cards and ranks):
            return []
        now = (-redeals, 0 if redeals == _ENDLESS else drawn)
        losses = self._lost_by_ones.setdefault(ranks, [])
        for when, lost in losses:
            if when <= now:
                shapes &= ~lost
        if not shapes:
            return None
        self._count_step()
        if self._last_pass and not self._last_pass.wins(shapes, ranks, drawn):
            losses.append((now, shapes))
            return None
        within_reach = _within_reach(len(ranks), drawn, redeals)
        for at, left in within_reach:
            after = shape_set[ranks[at]]
            if after is not None:
                found = self._by_ones(after, ranks[:at] + ranks[at + 1 :], at, left)
                if found is not None:
                    return [*found, slice(at, at + 1)]
        # Last, so that a line has a pair of stock and waste only where nothing else wins.
        for at, left in within_reach:
            if at + 1 < len(ranks) and ranks[at] + ranks[at + 1] == PAIR_SUM:
                after = shape_set.after_spare_pair(ranks[at])
                if after is not None:
                    found = self._by_ones(after, ranks[:at] + ranks[at + 2 :], at, left)
                    if found is not None:
                        return [*found, slice(at, at + 2)]
        losses.append((now, shape_set.shapes))
        return None

    def _count_step(self) -> None:
        if self._last_step is not None and self._steps >= self._last_step:
            raise GaveUpError
        self._steps += 1
        if self._poll is not None and self._steps % _STEPS_PER_POLL == 0:
            self._poll()


@cache
def _in_this_pass(size: int, drawn: int) -> tuple[int, ...]:
    """The places in the talon that come to the top of the waste in the rest of this pass."""
    return tuple(height - 1 for height in (*range(drawn, size, _TURNED), size) if height)


@cache
def _coming_up(size: int, drawn: int) -> tuple[int, ...]:
    """The places that top the waste in this pass, then in the next if in step, soonest first.

    This order keeps hints from going round for ever: no draw passes over a take that wins.
    """
    in_step = drawn % _TURNED == 0 or drawn == size
    next_pass = range(_TURNED - 1, drawn - 1, _TURNED) if in_step else ()
    return (*_in_this_pass(size, drawn), *next_pass)


@cache
def _within_reach(size: int, drawn: int, redeals: int) -> tuple[tuple[int, int], ...]:
    """Each card that can still come free, soonest first, with the redeals left by then."""
    top = max(drawn - 1, 0)
    next_pass = [
        (at, redeals if redeals == _ENDLESS else redeals - 1) for at in range(top) if redeals
    ]
    return (*((at, redeals) for at in range(top, size)), *next_pass)
