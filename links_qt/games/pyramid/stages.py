"""The pyramid's side of the search: all that it could look like, given the ranks it was handed."""

from links_qt.core.cards import KING, PAIR_SUM
from links_qt.games.pyramid.layout import Layout
from links_qt.games.pyramid.relaxed import ONE, Relaxation


class Stages:
    """Makes each stage once, however many orders of play lead to it."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._relaxation = Relaxation(layout)
        self._known: dict[tuple[int, int], Stage] = {}

    def reached(self, shapes: int, spare: int) -> "Stage | None":
        """From these shapes and this tally of spare cards. None if the relaxed game is lost."""
        shapes = shapes and self._relaxation.clearable(self.layout.unaided(shapes), spare)
        if not shapes:
            return None
        stage = self._known.get((shapes, spare))
        if stage is None:
            stage = self._known[shapes, spare] = Stage(self, shapes, spare)
        return stage

    def close(self) -> None:
        """Stages point back here. Left to the garbage collector, they stall a later search."""
        self._known.clear()


class Stage(dict[int, "Stage | None"]):
    """Maps a rank to the stage that follows when a spare card of that rank leaves: a king alone,
    another with a card of the pyramid. As a dictionary, it answers the second time with no call."""

    __slots__ = ("_stages", "shapes", "spare")

    def __init__(self, stages: Stages, shapes: int, spare: int) -> None:
        self._stages = stages
        self.shapes = shapes
        self.spare = spare

    def __missing__(self, rank: int) -> "Stage | None":
        shapes = self.shapes
        if rank != KING:
            shapes = self._stages.layout.without(PAIR_SUM - rank, shapes)
        stage = self[rank] = self._stages.reached(shapes, self.spare - ONE[rank])
        return stage

    def after_spare_pair(self, rank: int) -> "Stage | None":
        """When a spare card of this rank leaves with another spare card."""
        return self._stages.reached(self.shapes, self.spare - ONE[rank] - ONE[PAIR_SUM - rank])
