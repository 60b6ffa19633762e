"""The small cheers of a game: for an emptied pile, a cleared row, and a quick run of pairs."""

from itertools import cycle
from math import cos, pi, sin
from time import monotonic

from PySide6.QtWidgets import QGraphicsScene

from links_qt.control.change import Cause, Change
from links_qt.ui.art.deck import DeckPixmaps
from links_qt.ui.table import routes
from links_qt.ui.table.animator import Animator
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Leg, Pose, glide
from links_qt.ui.table.sprites import HIDDEN, Sprite

_POOL = 28
_LIFE, _ALONG_A_ROW = 620, 55
# A run is this many removals or more, each within so many seconds of the last, with no draw.
_SHORTEST_RUN, _LONGEST_PAUSE = 3, 3.0


class Sparkles:
    def __init__(self, scene: QGraphicsScene, animator: Animator) -> None:
        self._animator = animator
        self.sprites = [Sprite() for _ in range(_POOL)]
        self._next = cycle(self.sprites)
        self._run, self._last_removal = 0, 0.0
        for sprite in self.sprites:
            scene.addItem(sprite)

    @property
    def in_a_run(self) -> bool:
        return self._run >= _SHORTEST_RUN

    def set_deck(self, deck: DeckPixmaps, unit: float) -> None:
        for sprite in self.sprites:
            sprite.unit = unit
            sprite.set_picture(deck.sparkle())

    def clear(self) -> None:
        for sprite in self.sprites:
            self._animator.put(sprite, HIDDEN)

    def follow(self, change: Change, layout: TableLayout) -> None:
        moves = change.moves if change.cause is Cause.PLAY else ()
        now, removes = monotonic(), bool(moves and moves[0].cards)
        self._run = removes * (1 + self._run * (now - self._last_removal < _LONGEST_PAUSE))
        self._last_removal, width = now, layout.card_width
        if not removes or change.after.position.is_won:
            return
        places = layout.cleared(change.before.position, change.after.position)
        for order, place in enumerate(places):
            start = routes.SETTLE + order * _ALONG_A_ROW
            self.burst(place, width * 0.62, 7 if len(places) < 3 else 3, start)
        if self.in_a_run:
            self.burst(
                layout.discard(), width * 0.7, min(self._run + 2, 9), routes.landings(moves)[0][0]
            )

    def burst(self, centre: Pose, reach: float, count: int, start: float) -> None:
        """Sends so many sparkles out from a point, evenly but not in step."""
        origin = Pose(centre.x, centre.y, 3 * IN_THE_AIR, scale=0.3)
        for index in range(count):
            angle, far = 2 * pi * index / count + centre.x, reach * (1 - 0.3 * (index % 2))
            end = origin._replace(x=centre.x + far * sin(angle), y=centre.y - far * cos(angle))
            leg = Leg(start + index * 12, _LIFE, end._replace(opacity=0), _twinkle, jump_to=origin)
            self._animator.send(next(self._next), [leg])


def _twinkle(start: Pose, end: Pose, time: float) -> Pose:
    return glide(start, end, time)._replace(scale=sin(pi * time) ** 0.7 + 0.01, opacity=1)
