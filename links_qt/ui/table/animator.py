"""Moves every sprite from one clock, which runs only while something moves."""

from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QAbstractAnimation, QObject

from links_qt.ui.table.pose import Leg, Pose
from links_qt.ui.table.sprites import Sprite


class _Journey:
    def __init__(self, origin: Pose) -> None:
        self.origin = origin
        self.legs: deque[Leg] = deque()


class Animator(QAbstractAnimation):
    """Moves sprites along their journeys. Nothing waits for one: a new journey replaces the old."""

    def __init__(self, parent: QObject, on_frame: Callable[[], None]) -> None:
        super().__init__(parent)
        self._on_frame = on_frame
        self.slowness = 1.0
        self._journeys: dict[Sprite, _Journey] = {}

    @property
    def moving(self) -> bool:
        return self.state() is QAbstractAnimation.State.Running

    def destination(self, sprite: Sprite) -> Pose:
        journey = self._journeys.get(sprite)
        return journey.legs[-1].end if journey else sprite.pose

    def is_resting(self, sprite: Sprite) -> bool:
        return sprite.isVisible() and sprite not in self._journeys

    def put(self, sprite: Sprite, pose: Pose) -> None:
        self._journeys.pop(sprite, None)
        sprite.set_pose(pose)

    def send(self, sprite: Sprite, legs: Iterable[Leg], *, afterwards: bool = False) -> None:
        """Sends a sprite along these legs, at once or, with `afterwards`, after its others."""
        if not self.slowness:
            self.put(sprite, list(legs)[-1].end)
            return
        now = self.currentTime() if self.moving else 0
        if not afterwards or sprite not in self._journeys:
            self._journeys[sprite] = _Journey(sprite.pose)
        self._journeys[sprite].legs.extend(
            leg._replace(
                start=now + leg.start * self.slowness, duration=leg.duration * self.slowness
            )
            for leg in legs
        )
        if not self.moving:
            self.start()

    def time_left(self) -> float:
        """The time until every journey ends, in milliseconds at normal speed, as legs use."""
        lasts = [journey.legs[-1] for journey in self._journeys.values()]
        ends = [leg.start + leg.duration - self.currentTime() for leg in lasts]
        return max(ends) / self.slowness if ends and self.slowness else 0

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        for sprite, journey in list(self._journeys.items()):
            legs, pose = journey.legs, None
            while legs and now >= legs[0].start + legs[0].duration:
                pose = journey.origin = legs.popleft().end
            if not legs:
                del self._journeys[sprite]
            elif now >= (leg := legs[0]).start:
                origin = leg.jump_to or journey.origin
                pose = leg.route(origin, leg.end, (now - leg.start) / leg.duration)
            if pose:
                sprite.set_pose(pose)
        if now:  # at 0 it is `send` that calls, in the middle of a change
            self._on_frame()
        if not self._journeys:
            self.stop()
