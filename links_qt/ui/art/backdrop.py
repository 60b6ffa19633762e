"""The table top: a pool of light on fine felt."""

import random
from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient, QTransform

from links_qt.ui.art.skin import Palette

_BAND = 128


def paint_backdrop(pixmap: QPixmap, colours: Palette) -> Iterator[None]:
    """Paints the felt, yielding after each band, so that a large table can take several frames."""
    width, height = pixmap.width(), pixmap.height()
    light = QRadialGradient(0, 0, 1)
    centre, edge = QColor(colours.table_centre), QColor(colours.table_edge)
    for stop in range(7):
        light.setColorAt(stop / 6, _blend(centre, edge, (stop / 6) ** 1.7))
    brush = QBrush(light)
    brush.setTransform(
        QTransform().translate(width / 2, height * 0.38).scale(width * 0.78, height * 0.9)
    )
    for top in range(0, height, _BAND):
        with QPainter(pixmap) as painter:
            painter.fillRect(QRectF(0, top, width, _BAND), brush)
            if centre != edge:
                painter.fillRect(QRect(0, top, width, _BAND), QBrush(_grain()))
        yield


def _blend(first: QColor, second: QColor, share: float) -> QColor:
    def mix(start: int, end: int) -> int:
        return round(start + (end - start) * share)

    return QColor(
        mix(first.red(), second.red()),
        mix(first.green(), second.green()),
        mix(first.blue(), second.blue()),
    )


@cache
def _grain() -> QImage:
    """A tile of faint dark specks, which also hide the bands of the gradient."""
    specks = random.Random(13).randbytes(_BAND * _BAND).translate(bytes(range(16)) * 16)
    image = QImage(specks, _BAND, _BAND, QImage.Format.Format_Alpha8)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
