"""Turns a winning plan, the cards to take from the talon, into moves that a person might play."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from links_qt.core.cards import KING, Card, add_up
from links_qt.core.moves import REDEAL, Move
from links_qt.games.pyramid.rules import Position
from links_qt.games.pyramid.solver.relaxed import rank_counts
from links_qt.games.pyramid.solver.removals import overlapping
from links_qt.games.pyramid.solver.search import GaveUpError, Search
from links_qt.games.pyramid.solver.shape_sets import ShapeSet, ShapeSets
from links_qt.games.pyramid.solver.shapes import DROP, EMPTY, FREE, WHOLE
from links_qt.games.pyramid.solver.talon import Take, Talon

# The steps of search spent on each try at a better plan.
_STEPS_TO_REPLAN = 100


class LineBuilder:
    """Builds the moves of a winning plan. It removes the pyramid's kings at once, then its pairs if
    they keep the win, and only then turns to the talon."""

    def __init__(
        self, position: Position, shape_sets: ShapeSets, search: Search, plan: list[Take]
    ) -> None:
        self._pyramid, self._variant = position.pyramid, position.variant
        self._shape_sets = shape_sets
        self._search = search
        self._shape = WHOLE
        self._talon = Talon.of(position)
        self._plan = plan
        self._fewest_redeals = False
        self._passed_over: set[tuple[int, int]] = set()

    def moves(self) -> Iterator[Move]:
        self._save_redeals()
        while self._shape != EMPTY:
            free = {}
            for place in reversed(range(len(self._pyramid))):
                if self._shape & FREE[place]:
                    card = self._pyramid[place]
                    if card and card.rank != KING:
                        free[place] = card
                        continue
                    self._shape >>= DROP[place]
                    if card:
                        yield Move(card)
            if pair := self._pair(free):
                yield pair
            elif free:
                yield from self._take(free)
                self._save_redeals()
        if self._variant.all_cards:
            while self._plan:
                yield from self._take({})
            kings, drawn = self._talon.cards, self._talon.drawn
            yield from map(Move, (*reversed(kings[:drawn]), *kings[drawn:]))

    def _pair(self, free: dict[int, Card]) -> Move | None:
        pairs = [(a, b) for a, b in combinations(free, 2) if add_up(free[a], free[b])]
        for under, top in overlapping(self._pyramid) if self._variant.overlap else ():
            if top in free and self._shape >> DROP[top] & FREE[under]:
                pairs.append((under, top))
        for works in (self._keeps_to_plan, self._replans):
            for a, b in pairs:
                if works(a, b):
                    self._shape >>= DROP[a] + DROP[b]
                    return Move(*filter(None, (self._pyramid[b], self._pyramid[a])))
        return None

    def _keeps_to_plan(self, a: int, b: int) -> bool:
        return self._clears(self._shape_set_without(a, b))

    def _replans(self, a: int, b: int) -> bool:
        """Tries to adopt a plan that starts with this pair, if one is quick and no longer."""
        if (a, b) in self._passed_over:
            return False
        self._passed_over.add((a, b))
        moves = self._talon.moves_for(self._plan)
        with suppress(GaveUpError):
            plan = self._plan_within(moves.count(REDEAL), self._shape_set_without(a, b))
            if plan is not None and len(self._talon.moves_for(plan)) <= len(moves):
                self._plan = plan
                return True
        return False

    def _save_redeals(self) -> None:
        """Takes up a plan with the fewest redeals, if that can be proved quickly.

        One that is merely better will not do: hints could swing between two such plans for ever.
        """
        if self._fewest_redeals:
            return
        shape_set = self._shape_set_without()
        with suppress(GaveUpError):
            for redeals in range(self._talon.moves_for(self._plan).count(REDEAL)):
                if (plan := self._plan_within(redeals, shape_set)) is not None:
                    self._plan = plan
                    break
            self._fewest_redeals = True

    def _plan_within(self, redeals: int, shape_set: ShapeSet | None) -> list[Take] | None:
        talon = self._talon._replace(redeals_left=redeals)
        return None if shape_set is None else self._search.plan(shape_set, talon, _STEPS_TO_REPLAN)

    def _take(self, free: dict[int, Card]) -> list[Move]:
        take = self._plan.pop(0)
        moves, self._talon = self._talon.fetch(take)
        if len(take) == 2 or take[0].rank == KING:
            return [*moves, Move(*take)]
        place = next(
            place
            for place, card in free.items()
            if add_up(card, take[0]) and self._clears(self._shape_set_without(place))
        )
        self._shape >>= DROP[place]
        return [*moves, Move(*take, free[place])]

    def _shape_set_without(self, *places: int) -> ShapeSet | None:
        shape = self._shape >> sum(DROP[place] for place in places)
        return self._shape_sets.reached(shape, rank_counts(self._talon.cards))

    def _clears(self, shape_set: ShapeSet | None) -> bool:
        """Whether the plan still wins from these shapes."""
        for take in self._plan:
            if shape_set is None or (shape_set.shapes & EMPTY and not self._variant.all_cards):
                break
            rank = take[0].rank
            shape_set = shape_set[rank] if len(take) == 1 else shape_set.after_spare_pair(rank)
        return shape_set is not None and bool(shape_set.shapes & EMPTY)
