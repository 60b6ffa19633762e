"""Draws the three card backs, on a card of 100 by 140."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from links_qt.control.settings import Back
from links_qt.ui.art.emblem import GOLD, draw_rings
from links_qt.ui.art.paths import fill, pen, placed, stroke, tint

_GROUNDS = {Back.RINGS: "#1f3566", Back.LATTICE: "#962238", Back.SUNBURST: "#14505c"}


def draw_back(painter: QPainter, back: Back) -> None:
    ground = _GROUNDS[back]
    with placed(painter, 50, 70):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(QRectF(-45.5, -65.5, 91, 131), 5, 5)
        painter.save()
        painter.setClipRect(QRectF(-41, -61, 82, 122))
        {Back.RINGS: _rings, Back.LATTICE: _lattice, Back.SUNBURST: _sunburst}[back](painter)
        painter.restore()
        painter.setPen(pen(GOLD, 1.1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(-41, -61, 82, 122), 1.5, 1.5)
        fill(painter, "O0 0 24", ground)
        stroke(painter, "O0 0 24", GOLD, 1.1)
        draw_rings(painter, GOLD, "#fff6df")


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
