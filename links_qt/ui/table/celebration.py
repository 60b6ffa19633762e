"""The animation of a win: the deck spreads into two rings, which link, ripple and fly apart.

Each card keeps one size and tilt throughout, so its picture is made once and then only copied.
"""

from math import cos, exp, pi, sin

from links_qt.core.cards import DECK, Card
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Leg, Pose, Route

DURATION = 4400
_FINALE = 0.85
_PER_RING = len(DECK) // 2
_SPREAD, _SLIDE, _LINK, _RIPPLE = 0.3, 0.06, (0.33, 0.5), (0.48, _FINALE)
_APART, _LINKED = 1.3, 0.64  # from the middle to a ring's centre, in radii


def centre(layout: TableLayout, floor: float) -> tuple[float, float, float]:
    """The animation's centre (x, y) and the radius of a ring, above the banner at `floor`."""
    area = layout.area
    height = min(area.height() * 0.9, floor - area.top())
    return area.center().x(), area.top() + height / 2, min(area.width() / 5.2, height / 2.9)


def legs(layout: TableLayout, floor: float, start: float) -> dict[Card, Leg]:
    red_then_black = sorted(DECK, key=lambda card: ("HDSC".index(card.suit), card.rank))
    return {
        card: Leg(
            start, DURATION, Pose(0, 0, opacity=0), _route(layout, floor, *divmod(i, _PER_RING))
        )
        for i, card in enumerate(red_then_black)
    }


def _between(time: float, start: float, end: float) -> float:
    return min(1.0, max(0.0, (time - start) / (end - start)))


def _route(layout: TableLayout, floor: float, ring: int, seat: int) -> Route:
    middle, y, radius = centre(layout, floor)
    side = -1 if ring == 0 else 1
    size = 2 * pi * radius / _PER_RING * 1.3 / layout.card_width
    # The seam of each ring is where the other ring will hide it.
    share = (seat + ring / 2) / _PER_RING
    bearing = 2 * pi * share + (0.7 if ring == 0 else pi + 0.7)
    entrance = _SPREAD * share

    def route(_start: Pose, _end: Pose, time: float) -> Pose:
        arrived = _between(time, entrance, entrance + _SLIDE)
        linked = (1 - cos(pi * _between(time, *_LINK))) / 2
        crest = 2.6 * _between(time, *_RIPPLE) - 0.3
        ripple = sum(exp(-(((share + lap - crest) * 9) ** 2)) for lap in (0, 1))
        burst = _between(time, _FINALE, 1)
        angle = bearing - 0.5 * (1 - arrived) ** 2
        reach = radius * (1 + 0.15 * ripple + 4.5 * burst * burst)
        return Pose(
            middle + side * radius * (_APART + (_LINKED - _APART) * linked) + reach * sin(angle),
            y - reach * cos(angle),
            # Each ring passes over the other on one side and under it on the other.
            IN_THE_AIR * (1 + (side * cos(bearing) > 0)) + seat,
            scale=size,
            angle=bearing * 180 / pi,
            opacity=min(arrived * 3, 1.0, 8 * (1 - burst)),
            rigid=True,
        )

    return route
