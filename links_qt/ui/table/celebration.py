"""The animations of a win, from a small fan of cards to two linked rings of the whole deck.

Each card keeps one size and tilt throughout, so its picture is made once and then only copied.
"""

from enum import Enum
from math import cos, exp, pi, sin

from links_qt.core.cards import DECK, Card
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Leg, Pose, Route

_FINALE = 0.85
_PER_RING = len(DECK) // 2
_SPREAD, _SLIDE, _LINK, _RIPPLE = 0.3, 0.06, (0.33, 0.5), (0.48, _FINALE)
_APART, _LINKED = 1.3, 0.64  # from the middle to a ring's centre, in radii
_FLIGHT = 0.42  # of one card in the fountain, as a share of the whole
_GOLDEN = 0.618  # its multiples scatter evenly


class Celebration(Enum):
    """Each value is a duration, in milliseconds."""

    FAN = 2000
    FOUNTAIN = 3200
    RINGS = 4400


def centre(layout: TableLayout) -> tuple[float, float, float]:
    """The animation's centre (x, y) and the radius of a ring."""
    area = layout.area
    return area.center().x(), area.center().y(), min(area.width() / 5.2, area.height() / 3.1)


def legs(kind: Celebration, layout: TableLayout, start: float) -> dict[Card, Leg]:
    cards = sorted(DECK, key=lambda card: ("HDSC".index(card.suit), card.rank))
    if kind is Celebration.FAN:
        cards = [card for card in DECK if card.suit == "HSDC"[card.rank % 4]]
        cards.sort(key=lambda card: card.rank)
    route = {Celebration.FAN: _fan, Celebration.FOUNTAIN: _fountain, Celebration.RINGS: _rings}[
        kind
    ]
    return {
        card: Leg(start, kind.value, Pose(0, 0, opacity=0), route(layout, index))
        for index, card in enumerate(cards)
    }


def _between(time: float, start: float, end: float) -> float:
    return min(1.0, max(0.0, (time - start) / (end - start)))


def _fan(layout: TableLayout, seat: int) -> Route:
    """One card of each rank opens into a hand, and closes again."""
    middle, y, radius = centre(layout)
    bearing, size = (seat - 6) * 0.17, min(1, radius * 0.62 / layout.card_width)

    def route(_start: Pose, _end: Pose, time: float) -> Pose:
        shown = _between(time, seat * 0.022, seat * 0.022 + 0.14) - _between(time, 0.84, 1)
        reach = radius * (1.05 + 0.6 * sin(shown * pi / 2))
        x, down = middle + reach * sin(bearing), y + radius * 1.15 - reach * cos(bearing)
        tilt, opacity = bearing * 180 / pi, min(1.0, shown * 4)
        return Pose(x, down, IN_THE_AIR + seat, scale=size, angle=tilt, opacity=opacity, rigid=True)

    return route


def _fountain(layout: TableLayout, seat: int) -> Route:
    """The deck leaps from the foot of the table, and falls away to both sides."""
    middle, y, radius = centre(layout)
    turn, size = seat % 13 * 4 + seat // 13, min(1, radius * 0.42 / layout.card_width)
    side, leaves = turn * _GOLDEN % 1 * 2 - 1, (1 - _FLIGHT) * turn / len(DECK)

    def route(_start: Pose, _end: Pose, time: float) -> Pose:
        flown = _between(time, leaves, leaves + _FLIGHT)
        height = radius * (2.3 - 0.8 * side * side) * 4 * flown * (1 - flown)
        x, opacity = middle + side * radius * 2.5 * flown, min(1.0, 12 * flown, 7 * (1 - flown))
        z, down = IN_THE_AIR + leaves, y + radius * 1.2 - height
        return Pose(x, down, z, scale=size, angle=side * 38, opacity=opacity, rigid=True)

    return route


def _rings(layout: TableLayout, index: int) -> Route:
    """The deck spreads into two rings, which link, ripple and fly apart."""
    middle, y, radius = centre(layout)
    ring, seat = divmod(index, _PER_RING)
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
