"""Draws the ticks and chevrons of the style sheets: `uv run python -m tools.signs`."""

from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from links_qt.assets import resource
from links_qt.ui.art.marks import TICK
from links_qt.ui.art.paths import placed, stroke
from links_qt.ui.art.skin import ON_ACCENT

_SIZE = 48
_SIGNS = {
    "tick-light": (TICK, "#ffffff"),
    "tick-dark": (TICK, ON_ACCENT),
    "chevron-light": ("M-5.5 -2.5 L0 3 5.5 -2.5", "#ffffff"),
}


def draw(folder: Path) -> None:
    for name, (line, colour) in _SIGNS.items():
        image = QImage(_SIZE, _SIZE, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter, placed(painter, _SIZE / 2, _SIZE / 2, _SIZE / 16):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            stroke(painter, line, colour, 2.2)
        image.save(str(folder / f"{name}.png"))


if __name__ == "__main__":
    draw(resource("signs"))
