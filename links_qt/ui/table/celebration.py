"""A win: the whole deck comes back as two linked rings, which spin and fly apart."""

from math import cos, degrees, pi, sin

from links_qt.core.cards import DECK, Card
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Leg, Pose, Route

DURATION = 4200
FINALE = 0.84
_PER_RING = len(DECK) // 2


def centre(layout: TableLayout) -> tuple[float, float, float]:
    """The middle of the show, and the radius of a ring, clear of the banner."""
    area = layout.area
    height = area.height() * 0.86
    return area.center().x(), area.top() + height / 2, min(area.width() / 4, height / 2.55)


def legs(layout: TableLayout, start: float) -> dict[Card, Leg]:
    red_then_black = sorted(DECK, key=lambda card: ("HDSC".index(card.suit), card.rank))
    return {
        card: Leg(start, DURATION, Pose(0, 0, opacity=0), _orbit(layout, *divmod(i, _PER_RING)))
        for i, card in enumerate(red_then_black)
    }


def _orbit(layout: TableLayout, ring: int, seat: int) -> Route:
    middle, y, radius = centre(layout)
    side = -1 if ring == 0 else 1
    size = 2 * pi * radius / _PER_RING * 1.22 / layout.card_width
    entrance = 0.2 * seat / _PER_RING

    def route(_start: Pose, _end: Pose, time: float) -> Pose:
        opened = 1 - (1 - min(1.0, max(0.0, (time - entrance) / 0.16))) ** 3
        burst = max(0.0, (time - FINALE) / (1 - FINALE))
        angle = 2 * pi * (seat / _PER_RING - side * (0.55 * time + 0.35 * time * time))
        reach = radius * (opened + 2.4 * burst * burst)
        # Each ring passes over the other on one side and under it on the other.
        over = side * cos(angle) > 0
        return Pose(
            middle + side * radius * 0.64 * opened + reach * sin(angle),
            y - reach * cos(angle),
            IN_THE_AIR * (1 + over) + seat,
            scale=size * (0.35 + 0.65 * opened),
            angle=degrees(angle),
            opacity=min(1.0, opened * 3, 2.5 * (1 - burst)),
        )

    return route
