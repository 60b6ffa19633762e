"""The pyramid's side of the search: all that it could look like, given the ranks it was handed."""

from links_qt.core.cards import KING, PAIR_SUM
from links_qt.games.pyramid.solver.relaxed import ONE, Relaxation
from links_qt.games.pyramid.solver.removals import Removals


class ShapeSets:
    """A cache that makes each `ShapeSet` once, however many orders of play lead to it."""

    def __init__(self, removals: Removals) -> None:
        self.removals = removals
        self.relaxation = Relaxation(removals)
        self._known: dict[tuple[int, int], ShapeSet] = {}

    def reached(self, shapes: int, spare: int) -> "ShapeSet | None":
        """The set reached from these shapes and spare cards; None if the relaxed game is lost."""
        shapes = shapes and self.relaxation.clearable(self.removals.unaided(shapes), spare)
        if not shapes:
            return None
        shape_set = self._known.get((shapes, spare))
        if shape_set is None:
            shape_set = self._known[shapes, spare] = ShapeSet(self, shapes, spare)
        return shape_set

    def close(self) -> None:
        """Empties the cache. Its sets point back here, and collecting them would stall a search."""
        self._known.clear()


class ShapeSet(dict[int, "ShapeSet | None"]):
    """The shapes that the pyramid may have. It maps a rank to the set left once a spare card of
    that rank goes: a king alone, another with a pyramid card. As a dict, it needs no call twice."""

    __slots__ = ("_shape_sets", "shapes", "spare")

    def __init__(self, shape_sets: ShapeSets, shapes: int, spare: int) -> None:
        self._shape_sets = shape_sets
        self.shapes = shapes
        self.spare = spare

    def __missing__(self, rank: int) -> "ShapeSet | None":
        shapes = self.shapes
        if rank != KING:
            shapes = self._shape_sets.removals.without(PAIR_SUM - rank, shapes)
        shape_set = self[rank] = self._shape_sets.reached(shapes, self.spare - ONE[rank])
        return shape_set

    def after_spare_pair(self, rank: int) -> "ShapeSet | None":
        """The set that follows when a spare card of this rank leaves with another spare card."""
        return self._shape_sets.reached(self.shapes, self.spare - ONE[rank] - ONE[PAIR_SUM - rank])
