"""What is drawn around and upon a card of 100 by 140. Each state has a shape of its own."""

from enum import Enum, auto

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from links_qt.ui.art.glyphs import draw_lettering
from links_qt.ui.art.paths import fill, pen, placed, stroke, tint
from links_qt.ui.art.skin import ON_ACCENT, Palette

CARD = QRectF(0, 0, 100, 140)
CORNER = 8
TICK = "M-5 0.5 L-1.6 4 5 -4"
# Advice has a hue that no table, and no other mark, comes near.
ADVICE, BLAME, NAMED = "#f29aff", "#ff7a6b", "#4f9bff"
_LOUD_ADVICE = "#ff3df0"  # in high contrast, between white cards on black


class Mark(Enum):
    SELECTED = auto()
    PARTNER = auto()
    ADVISED = auto()
    BLAMED = auto()
    LOCKED = auto()
    NAMED = auto()
    CURSOR = auto()
    EMPTY = auto()
    REDEAL = auto()  # an empty stock that can be turned
    SPENT = auto()  # an empty stock that cannot be turned


_OUTLINES = (Mark.EMPTY, Mark.REDEAL, Mark.SPENT)
_TURN_ARROW = (
    "M19 -11 C15 -18 8 -22 0 -22 C-12 -22 -22 -12 -22 0 C-22 12 -12 22 0 22 C9 22 17 16 20 9"
)
_BADGES = {
    Mark.PARTNER: "M-4.5 0 L4.5 0 M0 -4.5 L0 4.5",
    Mark.ADVISED: "M-4.5 0.3 L-1.3 3.6 4.6 -3.4",
    Mark.BLAMED: "M-3.6 -3.6 L3.6 3.6 M3.6 -3.6 L-3.6 3.6",
}


def outline(painter: QPainter, grown: float) -> None:
    radius = CORNER + grown
    painter.drawRoundedRect(CARD.adjusted(-grown, -grown, grown, grown), radius, radius)


def draw_mark(painter: QPainter, mark: Mark, colours: Palette, *, covered: bool) -> None:
    if mark in _OUTLINES:
        _draw_outline(painter, mark, colours)
    elif mark is Mark.CURSOR:
        _draw_brackets(painter, colours)
    elif mark in (Mark.LOCKED, Mark.NAMED):
        _draw_wash(painter, mark)
    else:
        hues = {Mark.PARTNER: colours.partner, Mark.BLAMED: BLAME, Mark.ADVISED: ADVICE}
        colour = hues.get(mark, colours.accent)
        ring = pen(colour, {Mark.PARTNER: 3, Mark.ADVISED: 6}.get(mark, 4.5))
        if mark is Mark.ADVISED and _is_black(colours):
            ring = pen(colour := _LOUD_ADVICE, 8)
        if mark is Mark.BLAMED:
            ring.setWidthF(2)
            ring.setDashPattern([2.5, 3])
        else:
            # A glow invites a click.
            for grown in range(3, 8):
                painter.setPen(pen(tint(colour, 0.42 - grown * 0.055), 1.05))
                outline(painter, grown)
        painter.setPen(ring)
        outline(painter, 1.2)
        if badge := _BADGES.get(mark):
            x, y, size = (60, 1, 0.95) if covered else (50, 136, 1.25)
            with placed(painter, x, y, size):
                fill(painter, "O0 0 9", colour)
                stroke(painter, badge, ON_ACCENT, 2.3)


def _is_black(colours: Palette) -> bool:
    return colours.table_centre == "#000000"


def _draw_outline(painter: QPainter, mark: Mark, colours: Palette) -> None:
    # On a black table nothing else shows the place.
    painter.setPen(pen(tint(colours.text, 0.7 if _is_black(colours) else 0.2), 1.1))
    painter.setBrush(tint("#000000", 0.12))
    outline(painter, -1.5)
    with placed(painter, 50, 70):
        if mark is Mark.REDEAL:
            stroke(painter, f"{_TURN_ARROW} M22 -24 L20 -10 6 -12", colours.accent, 5)
        elif mark is Mark.SPENT:
            stroke(painter, "O0 0 21 M-14.5 14.5 L14.5 -14.5", tint(colours.text, 0.35), 4)


def _draw_wash(painter: QPainter, mark: Mark) -> None:
    """Tints the whole face, so that the mark shows on the narrow strip of a covered card."""
    colour = BLAME if mark is Mark.LOCKED else NAMED
    painter.setBrush(tint(colour, 0.24 if mark is Mark.LOCKED else 0.16))
    painter.setPen(pen(colour, 2.6 if mark is Mark.LOCKED else 1.4))
    outline(painter, -0.7)


def _draw_brackets(painter: QPainter, colours: Palette) -> None:
    with placed(painter, 50, 70):
        for across, down in ((1, 1), (-1, 1), (1, -1), (-1, 1)):
            painter.scale(across, down)
            for colour, width in ((colours.panel, 4.6), (colours.text, 3)):
                stroke(painter, "M-55.5 -46 L-55.5 -61 Q-55.5 -71.5 -45 -72.5", colour, width)


def draw_key(painter: QPainter, digit: str) -> None:
    """Draws a key cap of 32 by 32, which must not be taken for a count or a card's value."""
    painter.setPen(pen("#20242a", 1.3))
    for colour, cap in (("#8b939e", QRectF(1, 1, 30, 30)), ("#e9edf2", QRectF(1, 1, 30, 25))):
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(cap, 6, 6)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    draw_lettering(painter, digit, 15.7, 13.6, 13, "#20242a")


def draw_badge(painter: QPainter, text: str, colours: Palette) -> None:
    """Draws a disc of 32 by 32 that holds a digit or two."""
    painter.setPen(pen(colours.accent, 1.3))
    painter.setBrush(QColor(colours.panel))
    painter.drawEllipse(QRectF(1, 1, 30, 30))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    draw_lettering(painter, text, 15.7, 16, 12.5, colours.text)
