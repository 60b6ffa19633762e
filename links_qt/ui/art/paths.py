"""Small drawing tools that the rest of the art is written with."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPainterPath, QPen, QPixmap, QTransform


@cache
def path(data: str) -> QPainterPath:
    """Builds a path from SVG's absolute M, L, C, Q and Z, and `O x y rx [ry]` for an ellipse."""
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    for command, arguments in re.findall("([MLCQZO])([^MLCQZO]*)", data):
        numbers = [float(number) for number in arguments.split()]
        match command:
            case "M":
                shape.moveTo(numbers[0], numbers[1])
            case "L":
                for x, y in zip(numbers[::2], numbers[1::2], strict=True):
                    shape.lineTo(x, y)
            case "C":
                shape.cubicTo(*numbers)
            case "Q":
                shape.quadTo(*numbers)
            case "O":
                shape.addEllipse(QPointF(numbers[0], numbers[1]), numbers[2], numbers[-1])
            case _:
                shape.closeSubpath()
    return shape


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def pen(colour: str | QColor, width: float) -> QPen:
    line = QPen(QColor(colour), width)
    line.setCapStyle(Qt.PenCapStyle.RoundCap)
    line.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return line


def fill(painter: QPainter, data: str, colour: str | QColor) -> None:
    painter.fillPath(path(data), QColor(colour))


def stroke(painter: QPainter, data: str, colour: str | QColor, width: float) -> None:
    painter.strokePath(path(data), pen(colour, width))


@contextmanager
def placed(
    painter: QPainter, x: float, y: float, scale: float = 1, angle: float = 0
) -> Iterator[None]:
    painter.save()
    painter.setTransform(QTransform().translate(x, y).rotate(angle).scale(scale, scale), True)
    try:
        yield
    finally:
        painter.restore()


def blank(width: int, height: int) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(device: QPaintDevice, scale: float = 1) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        yield painter
