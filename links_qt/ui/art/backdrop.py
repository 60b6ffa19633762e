"""The table top: a pool of light on fine felt."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient, QTransform

from links_qt.control.settings import Felt, Look
from links_qt.ui.art import scenery
from links_qt.ui.art.emblem import GOLD
from links_qt.ui.art.paths import fill, pen, placed, tint
from links_qt.ui.art.scenery import Prop
from links_qt.ui.art.skin import Skin

_BAND = 128


class _Scene(NamedTuple):
    """What a table shows near its edges, where cards seldom lie."""

    near: Sequence[Prop]  # in its two lower corners
    far: Prop | None = None  # small, all along the horizon
    speck: Prop | None = None  # strewn down its sides
    sun: str = ""  # the colour of a sun or a moon


_SCENES = {
    Felt.SAND: _Scene((scenery.pyramid,) * 3),
    Felt.LAGOON: _Scene(
        (scenery.palm, scenery.boat, scenery.boat), None, scenery.ripple, "#ffe9a8"
    ),
    Felt.FOREST: _Scene((scenery.pine,) * 7, scenery.pine, scenery.glint, "#f4f0b8"),
    Felt.MIDNIGHT: _Scene(
        (scenery.tower, *[scenery.pine] * 3), scenery.peak, scenery.glint, "#e8ecff"
    ),
    Felt.NILE: _Scene(
        (scenery.reeds, scenery.boat, scenery.palm, scenery.reeds), scenery.palm, None, "#ffb866"
    ),
    Felt.TEMPLE: _Scene(
        (scenery.obelisk, scenery.obelisk, scenery.temple),
        scenery.pyramid,
        scenery.glint,
        "#ffd98c",
    ),
}
_SPOTS = (  # across, down and size
    (0.06, 0.8, 1.15),
    (0.145, 0.81, 0.62),
    (0.925, 0.8, 0.95),
    (0.89, 0.84, 0.7),
    (0.015, 0.82, 0.8),
    (0.105, 0.81, 0.85),
    (0.985, 0.82, 1.2),
)


def paint_backdrop(pixmap: QPixmap, skin: Skin) -> Iterator[None]:
    """Paints the felt, yielding after each band, so that a large table can take several frames."""
    width, height, colours = pixmap.width(), pixmap.height(), skin.colours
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
            if skin.felt in _SCENES and skin.look is not Look.CONTRAST:
                painter.setClipRect(QRect(0, top, width, _BAND))
                draw_scene(painter, skin.felt, width, height)
            if centre != edge:
                painter.fillRect(QRect(0, top, width, _BAND), QBrush(_grain()))
        yield


def draw_scene(painter: QPainter, felt: Felt, width: float, height: float, zoom: float = 1) -> None:
    """The faint picture of a table that has one. A small picture of the table zooms in."""
    if felt not in _SCENES:
        return
    near, far, speck, sun = _SCENES[felt]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    unit, dice = zoom * min(width / 200, height / 110), random.Random(5)
    ink = tint("#000000", 0.38 if sun else 0.2)
    light = tint("#ffe9b8", (0.17 if sun else 0.12) + 0.06 * (zoom - 1))
    if sun:
        with placed(painter, width * (0.5 + 0.435 / zoom**0.4), height * 0.47, unit):
            for radius, opacity in ((19, 0.035), (13, 0.05), (7.5, 0.3)):
                fill(painter, f"O0 0 {radius}", tint(sun, opacity))
    for _ in range(round(70 / zoom)):
        x, y = dice.random() * width, dice.random() * 0.78 * height
        # Only near the sides, so that nothing seems to lie among the cards.
        with placed(painter, x, y, unit * dice.uniform(0.25, 0.7)):
            if speck and abs(x / width - 0.5) > 0.36 / zoom**2:
                speck(painter, ink, light)
    for _ in range(round(26 / zoom)):
        across = dice.random()
        with placed(painter, across * width, height * 0.855, unit * dice.uniform(0.25, 0.5)):
            if far:
                far(painter, tint("#000000", 0.13), tint("#000000", 0))
    for prop, (x, y, size) in zip(near, _SPOTS, strict=False):
        with placed(painter, (0.5 + (x - 0.5) / zoom**0.4) * width, y * height, unit * size):
            prop(painter, ink, light)
    if sun and zoom == 1:
        _draw_inlay(painter, QRectF(0, 0, width, height), unit)
    painter.save()
    painter.scale(width / 100, height / 100)
    fill(painter, "M0 82 Q18 79 40 84 Q70 89 100 81 L100 100 0 100 Z", tint("#000000", 0.2))
    fill(painter, "M0 93 Q30 86 58 92 Q80 96 100 90 L100 100 0 100 Z", tint("#000000", 0.15))
    painter.restore()


def _draw_inlay(painter: QPainter, table: QRectF, unit: float) -> None:
    """The two gold lines around a table that is earned."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for inset, width, opacity in ((0.5, 0.3, 0.55), (1.1, 0.12, 0.35)):
        painter.setPen(pen(tint(GOLD, opacity), width * unit))
        margin = inset * unit
        painter.drawRoundedRect(
            table.adjusted(margin, margin, -margin, -margin), 2 * unit, 2 * unit
        )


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
