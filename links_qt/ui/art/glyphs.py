"""The suits, and the few letters and figures that cards need."""

from PySide6.QtCore import QCoreApplication, QPointF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath

from links_qt.core.cards import ACE, JACK, KING, QUEEN
from links_qt.ui.art.paths import fill, placed, stroke

# Each fills a square of 20 around the origin.
_SUITS = {
    "C": (
        "O0 -5.3 4.7",
        "O-5.3 2 4.7",
        "O5.3 2 4.7",
        "M-2 -2 L2 -2 3 2 1 2.5 Q1.2 8 3.8 10 L-3.8 10 Q-1.2 8 -1 2.5 L-3 2 Z",
    ),
    "D": ("M0 -10.5 Q3.6 -4.6 8.4 0 Q3.6 4.6 0 10.5 Q-3.6 4.6 -8.4 0 Q-3.6 -4.6 0 -10.5 Z",),
    "H": (
        "M0 10 C-2.6 5.6 -9.8 1.6 -9.8 -3.9 C-9.8 -7.2 -7.5 -9.3 -4.8 -9.3 "
        "C-2.6 -9.3 -0.8 -8 0 -5.7 C0.8 -8 2.6 -9.3 4.8 -9.3 C7.5 -9.3 9.8 -7.2 9.8 -3.9 "
        "C9.8 1.6 2.6 5.6 0 10 Z",
    ),
    "S": (
        "M0 -10.4 C2.8 -6 9.3 -2.8 9.3 2.1 C9.3 4.9 7.3 6.6 5 6.6 C3.3 6.6 1.8 5.8 0.9 4.4 "
        "Q1.2 8.2 3.7 10 L-3.7 10 Q-1.2 8.2 -0.9 4.4 C-1.8 5.8 -3.3 6.6 -5 6.6 "
        "C-7.3 6.6 -9.3 4.9 -9.3 2.1 C-9.3 -2.8 -2.8 -6 0 -10.4 Z",
    ),
}

# The width and the centre line of each glyph, 20 high.
_GLYPHS = {
    "0": (12, "M6 0 C1.6 0 0 4 0 10 C0 16 1.6 20 6 20 C10.4 20 12 16 12 10 C12 4 10.4 0 6 0 Z"),
    "1": (5.5, "M0 3.8 L5.5 0 5.5 20"),
    "2": (
        13,
        "M0.5 4.8 C0.9 1.8 3.2 0 6.5 0 C10 0 12.4 2.2 12.4 5.4 C12.4 8.2 10.8 10 8 12.6 "
        "L0.4 20 13 20",
    ),
    "3": (
        13,
        "M0.7 3.6 C1.5 1.3 3.6 0 6.4 0 C9.8 0 12 1.9 12 4.8 C12 7.8 9.5 9.6 5.8 9.6 "
        "C10 9.6 12.8 11.4 12.8 14.7 C12.8 17.9 10.1 20 6.4 20 C3.3 20 1 18.6 0.2 16.2",
    ),
    "4": (14.5, "M11 20 L11 0 0 14.4 14.5 14.4"),
    "5": (
        13,
        "M11.8 0 L2.2 0 1.1 9.4 C2.5 8.1 4.3 7.4 6.5 7.4 C10.3 7.4 12.8 10 12.8 13.6 "
        "C12.8 17.4 10.1 20 6.3 20 C3.4 20 1.2 18.7 0.3 16.5",
    ),
    "6": (
        13,
        "M11.4 1.7 C10.3 0.6 8.8 0 7 0 C2.4 0 0 4 0 11 C0 17 2.5 20 6.6 20 "
        "C10.3 20 13 17.5 13 13.8 C13 10.2 10.4 7.9 6.9 7.9 C3.4 7.9 0.6 10.2 0.2 13",
    ),
    "7": (13, "M0 0 L13 0 4.5 20"),
    "8": (13, "O6.5 4.6 5.6 4.6 O6.5 14.7 6.5 5.3"),
    "9": (
        13,
        "M1.6 18.3 C2.7 19.4 4.2 20 6 20 C10.6 20 13 16 13 9 C13 3 10.5 0 6.4 0 "
        "C2.7 0 0 2.5 0 6.2 C0 9.8 2.6 12.1 6.1 12.1 C9.6 12.1 12.4 9.8 12.8 7",
    ),
    # Narrow, to fit the same strip as the other ranks.
    "10": (
        18,
        "M-0.4 2.2 L2.2 0 2.2 20 M13.1 0 C9.4 0 8.1 4 8.1 10 C8.1 16 9.4 20 13.1 20 "
        "C16.8 20 18.1 16 18.1 10 C18.1 4 16.8 0 13.1 0 Z",
    ),
    "A": (16, "M0 20 L8 0 16 20 M2.5 14.2 L13.5 14.2"),
    "J": (11, "M4.5 0 L11 0 11 14 C11 18 8.8 20 5.4 20 C2.6 20 0.6 18.5 0 15.8"),
    "Q": (16.5, "O8 10 8 10 M9.6 14.4 L16.4 21"),
    "K": (14, "M0.5 0 L0.5 20 M13 0 L0.5 13 M5 8.6 L14 20"),
    "W": (20, "M0 0 L4.6 20 10 3 15.4 20 20 0"),
    "V": (16, "M0 0 L8 20 16 0"),
    "D": (15, "M0.5 0 L5.5 0 C11.5 0 15 3.8 15 10 C15 16.2 11.5 20 5.5 20 L0.5 20 Z"),
    "B": (
        14,
        "M0.5 9.4 L7 9.4 C10.2 9.4 12.2 7.6 12.2 4.7 C12.2 1.8 10.2 0 7 0 L0.5 0 0.5 20 7.6 20 "
        "C11.2 20 13.6 18 13.6 14.7 C13.6 11.4 11.2 9.4 7 9.4",
    ),
    "\N{CYRILLIC CAPITAL LETTER TE}": (15, "M0 0 L15 0 M7.5 0 L7.5 20"),
    "\N{CYRILLIC CAPITAL LETTER DE}": (
        17,
        "M0 22 L0 17.6 17 17.6 17 22 M13.8 17.6 L13.8 0 5.2 0 C5.2 9 4.6 14 2.4 17.6",
    ),
    "R": (
        14,
        "M0.5 20 L0.5 0 7 0 C10.8 0 13 2.2 13 5.6 C13 9 10.8 11.3 7 11.3 L0.5 11.3 "
        "M7.4 11.3 L13.6 20",
    ),
}
_GLYPH_HEIGHT, _WEIGHT, _SPACING = 20, 3.7, 6.4
_GLYPHS |= {
    "\N{CYRILLIC CAPITAL LETTER VE}": _GLYPHS["B"],
    "\N{CYRILLIC CAPITAL LETTER KA}": _GLYPHS["K"],
}
_WIDTH_FROM_A_FONT = 18
LETTERED_RANKS = (ACE, JACK, QUEEN, KING)


def rank_letters() -> str:
    """The language's signs for the ace, the jack, the queen and the king."""
    return QCoreApplication.translate("Cards", "A J Q K").replace(" ", "")


def rank_index(rank: int, letters: str) -> str:
    """The letter or number that a card's corner shows for this rank."""
    return letters[LETTERED_RANKS.index(rank)] if rank in LETTERED_RANKS else str(rank)


def draw_suit(
    painter: QPainter, suit: str, x: float, y: float, size: float, colour: str, angle: float = 0
) -> None:
    with placed(painter, x, y, size / 20, angle):
        for part in _SUITS[suit]:
            fill(painter, part, colour)


def lettering_width(text: str, height: float) -> float:
    units = sum(_width(glyph) + _SPACING for glyph in _glyphs(text)) - _SPACING
    return units * height / _GLYPH_HEIGHT


def draw_lettering(
    painter: QPainter, text: str, x: float, y: float, height: float, colour: str
) -> None:
    """Draws the text in the cards' own glyphs, centred on (x, y)."""
    left, top = x - lettering_width(text, height) / 2, y - height / 2
    with placed(painter, left, top, height / _GLYPH_HEIGHT):
        for glyph in _glyphs(text):
            if glyph in _GLYPHS:
                stroke(painter, _GLYPHS[glyph][1], colour, _WEIGHT)
            else:
                _draw_from_a_font(painter, glyph, colour)
            painter.translate(_width(glyph) + _SPACING, 0)


def _glyphs(text: str) -> list[str]:
    return [text] if text == "10" else list(text)


def _width(glyph: str) -> float:
    return _GLYPHS[glyph][0] if glyph in _GLYPHS else _WIDTH_FROM_A_FONT


def _draw_from_a_font(painter: QPainter, letter: str, colour: str) -> None:
    """For a language whose letter has no glyph here."""
    font, outline = QFont(), QPainterPath()
    font.setBold(True)
    font.setPixelSize(_GLYPH_HEIGHT * 3 // 2)
    outline.addText(0, 0, font, letter)
    middle = QPointF(_WIDTH_FROM_A_FONT, _GLYPH_HEIGHT) / 2
    painter.fillPath(outline.translated(middle - outline.boundingRect().center()), QColor(colour))
