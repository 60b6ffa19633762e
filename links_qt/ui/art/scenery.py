"""Trees, towers and the like, for the Journey's map and for the tables that it earns.

Each stands on the origin, is about 20 high, and is drawn in one ink with a lit side.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from links_qt.ui.art.paths import fill, pen, placed, stroke, tint

Prop = Callable[[QPainter, QColor, QColor], None]
SPARKLE = "M0 -10 Q1.4 -1.4 10 0 Q1.4 1.4 0 10 Q-1.4 1.4 -10 0 Q-1.4 -1.4 0 -10 Z"


def tree(painter: QPainter, ink: QColor, light: QColor) -> None:
    fill(painter, "M-0.9 -8 L0.9 -8 1.2 2 -1.2 2 Z O0 -13 5.4 O-4.2 -9 4.2 O4.2 -9 4.2", ink)
    fill(painter, "O-1.6 -14.4 2.8 O-5 -9.8 2.2", light)


def pine(painter: QPainter, ink: QColor, light: QColor) -> None:
    side = "M0 -22 L-4 -14 -2 -14 -5.6 -7.5 -3.2 -7.5 -7 -1 -0.9 -1 -0.9 2"
    fill(painter, f"{side} 0.9 2 0.9 -1 7 -1 3.2 -7.5 5.6 -7.5 2 -14 4 -14 Z", ink)
    fill(painter, f"{side} 0 2 Z", light)


def boat(painter: QPainter, ink: QColor, light: QColor) -> None:
    fill(painter, "M-8 -1.5 L8 -1.5 Q6.5 2 3.5 2 L-4.5 2 Q-7 2 -8 -1.5 Z", ink)
    for colour in (ink, *[light] * 7):  # the light is faint, and sails are nearly white
        fill(painter, "M0.4 -18 Q7 -11 7 -3 L0.4 -3 Z M-0.8 -15 L-0.8 -3 -7 -3 Z", colour)


def reeds(painter: QPainter, ink: QColor, light: QColor) -> None:
    for angle, height in ((-17, 11), (1, 15), (18, 9.5)):
        with placed(painter, 0, 2, 1, angle):
            fan = f"M0 {-height} L-3.6 {-height - 4} Q0 {-height - 7} 3.6 {-height - 4} Z"
            fill(painter, f"M-0.35 0 L-0.35 {-height} 0.35 {-height} 0.35 0 Z {fan}", ink)
            fill(painter, fan, light)


def peak(painter: QPainter, ink: QColor, light: QColor) -> None:
    fill(painter, "M-24 4 L-12 -10 -9 -7.5 1 -22 12 -6 15 -9 26 4 Z", ink)
    fill(painter, "M-24 4 L-12 -10 -9 -7.5 1 -22 -1 -10 3 4 Z", light)
    for _ in range(3):
        fill(painter, "M1 -22 L-4.2 -14.5 -1.4 -15.8 0.6 -13 2.8 -16 6 -14.7 Z", light)


def tower(painter: QPainter, ink: QColor, light: QColor) -> None:
    wall = (
        "M-13 3 L-13 -8 -11 -8 -11 -6.4 -9 -6.4 -9 -8 -7 -8 -7 -6.4 -4 -6.4 -4 -14 -5.4 -14 0 -23"
    )
    fill(
        painter,
        f"{wall} 5.4 -14 4 -14 4 -6.4 7 -6.4 7 -8 9 -8 9 -6.4 11 -6.4 11 -8 13 -8 13 3 Z",
        ink,
    )
    fill(painter, f"{wall} 0 3 Z", light)
    fill(painter, "M-1 -8 L-1 -10.4 Q0 -12.2 1 -10.4 L1 -8 Z", tint("#ffd98c", 0.85))


def pyramid(painter: QPainter, ink: QColor, light: QColor) -> None:
    fill(painter, "M0 -19 L-20 4 20 4 Z", ink)
    fill(painter, "M0 -19 L-20 4 4 4 Z", light)


def palm(painter: QPainter, ink: QColor, light: QColor) -> None:
    fill(painter, "M-1 2 Q-1 -8 2 -15 L3 -15 Q0.8 -8 1.2 2 Z", ink)
    for angle in (-200, -160, -115, -65, -20, 22):
        with placed(painter, 2.5, -15, 1, angle):
            bend = -1 if angle > -90 else 1
            for colour in (ink, light)[: 1 + (angle < -90)]:
                fill(painter, f"M0 0 Q5 {4 * bend} 9 {-bend} Q5 {0.4 * bend} 0 0", colour)


def temple(painter: QPainter, ink: QColor, light: QColor) -> None:
    pylon = "M-17 3 L-15 -14 -16 -16 -3.6 -16 -4.6 -14 -3.6 3 Z"
    other = "M17 3 L15 -14 16 -16 3.6 -16 4.6 -14 3.6 3 Z"
    fill(painter, f"{pylon} {other} M-4.4 -10.5 L4.4 -10.5 4.4 -7 -4.4 -7 Z", ink)
    fill(painter, pylon, light)
    stroke(painter, "M-13.5 -12.5 L-6 -12.5 M6 -12.5 L13.5 -12.5 O0 -13.6 1.3", "#c99b3c", 0.7)


def obelisk(painter: QPainter, ink: QColor, light: QColor) -> None:
    fill(painter, "M-2.4 3 L-1.5 -17 0 -20 1.5 -17 2.4 3 Z", ink)
    fill(painter, "M-2.4 3 L-1.5 -17 0 -20 0 3 Z", light)


def tuft(painter: QPainter, ink: QColor, light: QColor) -> None:
    stroke(painter, "M0 0 L0 -3.4 M-1 0 L-2.6 -2.4 M1 0 L2.6 -2.4", light, 0.6)


def ripple(painter: QPainter, ink: QColor, light: QColor) -> None:
    stroke(painter, "M-6 0 Q-3 2.4 0 0 Q3 2.4 6 0", light, 0.6)


def drift(painter: QPainter, ink: QColor, light: QColor) -> None:
    stroke(painter, "M-8 0 Q-2 -2.4 7 -0.4", light, 0.6)


def glint(painter: QPainter, ink: QColor, light: QColor) -> None:
    with placed(painter, 0, 0, 0.22):
        fill(painter, SPARKLE, tint("#ffe9b0", 0.55))


class Land(NamedTuple):
    """The country that a chapter of the Journey goes through."""

    ground: str
    landmark: Prop  # a few stand on its skyline
    plant: Prop  # many do
    speck: Prop  # strewn over its ground


LANDS: Sequence[Land] = (
    Land("#2a7443", tree, tree, tuft),
    Land("#14687a", boat, reeds, ripple),
    Land("#5c6a26", tower, tree, tuft),
    Land("#17523c", pine, pine, tuft),
    Land("#46536e", peak, pine, drift),
    Land("#2c2f6e", tower, pine, glint),
    Land("#8a5622", pyramid, palm, drift),
    Land("#1a665c", boat, reeds, ripple),
    Land("#84402c", pyramid, palm, drift),
    Land("#23357a", temple, obelisk, glint),
)


def draw_land(
    painter: QPainter,
    number: int,
    box: QRectF,
    unit: float,
    *,
    dim: bool,
    clear: tuple[float, float] = (0, 0),
) -> None:
    """Draws a chapter's country from its skyline, at the top of the box, down past its bottom.

    What stands on the skyline is up to 30 units high, and keeps `clear` of the two sides.
    """
    land, dice = LANDS[number - 1], Random(number)
    ground = QColor(land.ground).darker(230 if dim else 100)
    ink, light = ground.darker(135), tint("#ffffff", 0.08 if dim else 0.17)
    hills = max(2, round(box.width() / (150 * unit)))
    skyline, step = QPainterPath(box.topLeft()), box.width() / hills
    for hill in range(hills):
        x, rise = box.left() + hill * step, unit * dice.uniform(7, 15)
        middle, top = x + step / 2, box.top()
        skyline.cubicTo(middle - step / 8, top - rise, middle, top + rise, x + step, top)
    spread, offshore = (0.4, 13) if any(clear) else (1, 24)
    afloat = []
    # In clumps, each around a landmark.
    for clump in range(clumps := hills + 1):
        centre = (clump + dice.uniform(0.3, 0.7)) / clumps
        spots = [(dice.uniform(-42, 42), dice.uniform(0.5, 0.85), land.plant) for _ in range(4)]
        for offset, size, prop in [(0, dice.uniform(1, 1.25), land.landmark), *spots]:
            x = clear[0] + centre * (box.width() - sum(clear)) + offset * unit * spread
            foot = skyline.pointAtPercent(min(1, max(0, x / box.width())))
            if prop is boat:
                afloat.append((foot.x(), foot.y() + offshore * unit, unit * size * 0.8))
                continue
            with placed(painter, foot.x(), foot.y(), unit * size):
                prop(painter, ink if prop is land.landmark else ink.darker(112), light)
    shade = QLinearGradient(box.topLeft(), box.bottomLeft())
    shade.setColorAt(0, ground)
    shade.setColorAt(0.7, ground.darker(112))
    shade.setColorAt(1, ground.lighter(118))
    shape = QPainterPath(skyline)
    shape.lineTo(box.right(), box.bottom() + 10 * unit)
    shape.lineTo(box.left(), box.bottom() + 10 * unit)
    painter.fillPath(shape, shade)
    painter.strokePath(skyline, pen(ground.lighter(130), unit))
    for place in afloat:
        with placed(painter, *place):
            boat(painter, ink.darker(125), light)
    for _ in range(round(box.width() * box.height() / (2400 * unit**2))):
        x, y = (
            dice.uniform(box.left(), box.right()),
            dice.uniform(box.top() + 9 * unit, box.bottom()),
        )
        with placed(painter, x, y, unit):
            land.speck(painter, ink, light)
