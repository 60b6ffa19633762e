"""How a sprite stands at one instant, and the routes from one pose to another."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

from links_qt.ui.art.faces import Side

IN_THE_AIR = 100


class Pose(NamedTuple):
    x: float
    y: float
    z: float = 0
    side: Side = Side.FREE
    turn: float = 1  # from -1, face down, to 1, face up
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    rigid: bool = False  # the scale and the angle will not change, so the pixmap can include them

    @property
    def face_up(self) -> bool:
        """Whether the card is face up and not hidden under another."""
        return self.turn > 0 and self.side is not Side.BURIED


Route = Callable[[Pose, Pose, float], Pose]


def glide(start: Pose, end: Pose, time: float) -> Pose:
    """The plain eased route. A card brightens once it is uncovered, and dims only once covered."""
    eased = 1 - (1 - time) ** 3
    unchanged = end.side is Side.BURIED or (start.side is Side.FREE and time < 0.7)

    def mix(first: float, last: float, share: float = eased) -> float:
        return first + (last - first) * share

    return Pose(
        mix(start.x, end.x),
        mix(start.y, end.y),
        end.z,
        start.side if unchanged else end.side,
        mix(start.turn, end.turn, sin(time * pi / 2)),
        mix(start.scale, end.scale),
        mix(start.angle, end.angle),
        mix(start.opacity, end.opacity, time if end.opacity < start.opacity else eased),
    )


def fly(start: Pose, end: Pose, time: float) -> Pose:
    return glide(start, end, time)._replace(z=IN_THE_AIR + end.z)


def toss(start: Pose, end: Pose, time: float) -> Pose:
    """The route of a dealt card. It turns over early: many fly at once, and flat ones draw fast."""
    return fly(start, end, time)._replace(side=end.side, turn=min(1.0, 9 * time - 1))


def land(start: Pose, end: Pose, time: float) -> Pose:
    """The route to the discards. The card shows until it is there, when the pile takes over."""
    return glide(start, end, time**1.6)._replace(opacity=1)


def shake(width: float) -> Route:
    def route(start: Pose, end: Pose, time: float) -> Pose:
        pose = glide(start, end, time)
        return pose._replace(x=pose.x + width * sin(time * 5 * pi) * (1 - time))

    return route


class Leg(NamedTuple):
    """Part of a sprite's journey; times are milliseconds from now."""

    start: float
    duration: float
    end: Pose
    route: Route = glide
    jump_to: Pose | None = None  # where the sprite appears when the leg starts
