"""Draws the card backs, on a card of 100 by 140."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from links_qt.control.settings import Back
from links_qt.ui.art.emblem import GOLD, draw_rings
from links_qt.ui.art.paths import fill, pen, placed, stroke, tint

_LAPIS, _TURQUOISE, _CARNELIAN = "#16307c", "#3fc4bd", "#d4502e"
_Pattern = Callable[[QPainter], None]


def draw_back(painter: QPainter, back: Back) -> None:
    ground, pattern = _design(back)
    with placed(painter, 50, 70):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(QRectF(-45.5, -65.5, 91, 131), 5, 5)
        painter.save()
        painter.setClipRect(QRectF(-41, -61, 82, 122), Qt.ClipOperation.IntersectClip)
        pattern(painter)
        painter.restore()
        painter.setPen(pen(GOLD, 1.1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(-41, -61, 82, 122), 1.5, 1.5)
        if back in (Back.RINGS, Back.LATTICE, Back.SUNBURST):
            fill(painter, "O0 0 24", ground)
            stroke(painter, "O0 0 24", GOLD, 1.1)
            draw_rings(painter, GOLD, "#fff6df")


def _design(back: Back) -> tuple[str, _Pattern]:
    """Its ground, and what draws the rest around the origin."""
    free = {
        Back.RINGS: ("#1f3566", _rings),
        Back.LATTICE: ("#962238", _lattice),
        Back.SUNBURST: ("#14505c", _sunburst),
        Back.SCARAB: (_LAPIS, _scarab),
    }
    if back in free:
        return free[back]

    from links_qt.ui.art.earned_backs import DESIGNS

    return DESIGNS[back]


def _scarab(painter: QPainter) -> None:
    """A winged scarab under the sun, between two friezes of lotus flowers."""
    for _ in range(2):
        painter.rotate(180)
        stroke(painter, "M-41 -45 L41 -45", GOLD, 0.9)
        for column in range(-3, 4):
            fill(painter, f"O{column * 11.7} -41.6 1.3", _CARNELIAN if column % 2 else GOLD)
        for column in range(-2, 3):
            with placed(painter, column * 16.4, -47):
                fill(painter, "M0 0 Q-7 -3 -7.5 -10 Q-2 -8 0 0 Q2 -8 7.5 -10 Q7 -3 0 0", _TURQUOISE)
                fill(painter, "M0 0 Q-4 -6 0 -12.5 Q4 -6 0 0", GOLD)
    for _ in range(2):
        painter.scale(-1, 1)
        for feather in range(8):
            with placed(painter, 6, 3, 1 - feather * 0.035, feather * 14 - 52):
                for length, colour in ((37, GOLD), (31, _TURQUOISE), (21, GOLD), (16, _CARNELIAN)):
                    tip = f"M0 0 Q{length * 0.8} {-length * 0.2} {length} 0"
                    fill(painter, f"{tip} Q{length * 0.8} {length * 0.2} 0 0", colour)
        stroke(painter, "M4 -9 L10 -15 7 -22 M5 17 L10 25 6 32", GOLD, 1.6)
    for shape, colour in (("O0 -26 6.5", _CARNELIAN), ("O0 -11 4.6 3.6", _LAPIS)):
        fill(painter, shape, colour)
        stroke(painter, shape, GOLD, 1.2)
    body = "M-8.5 -1 Q-8.5 -9 0 -9 Q8.5 -9 8.5 -1 L9.5 6 Q9.5 21 0 21 Q-9.5 21 -9.5 6 Z"
    fill(painter, body, "#0f6f78")
    stroke(painter, f"{body} M-8.5 0 Q0 3 8.5 0 M0 1.5 L0 21", GOLD, 1.2)


def _rings(painter: QPainter) -> None:
    line = tint("#a9c0f2", 0.42)
    for column in range(-2, 3):
        for row in range(-3, 4):
            with placed(painter, column * 20.5, row * 20.33):
                stroke(painter, "O0 0 14.4", line, 0.7)
                fill(painter, "O0 0 1.2", tint(GOLD, 0.8))


def _lattice(painter: QPainter) -> None:
    for column in range(-4, 5):
        for row in range(-4 + column % 2, 5, 2):
            with placed(painter, column * 10.25, row * 15.25):
                diamond = "M0 -12.5 L8.4 0 0 12.5 -8.4 0 Z"
                fill(painter, diamond, tint("#ffd9c9", 0.2 if column % 2 else 0.07))
                fill(painter, "M0 -2.6 L1.8 0 0 2.6 -1.8 0 Z", tint(GOLD, 0.85))


def _sunburst(painter: QPainter) -> None:
    for _ in range(26):
        fill(painter, "M0 0 L-5 -80 5 -80 Z", tint("#bff0e8", 0.2))
        painter.rotate(360 / 26)
    stroke(painter, "O0 0 29 O0 0 52", tint(GOLD, 0.6), 0.6)
