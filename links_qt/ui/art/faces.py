"""What is printed on the face of a card of 100 by 140."""

from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from links_qt.core.cards import ACE, JACK, Card
from links_qt.ui.art.courts import draw_court
from links_qt.ui.art.glyphs import draw_lettering, draw_suit, lettering_width, rank_index
from links_qt.ui.art.paths import fill, placed, stroke, tint
from links_qt.ui.art.skin import Skin

# (column, row): columns run from -1 to 1 and rows from 0 to 1.
_CORNERS: list[tuple[float, float]] = [(-1, 0), (1, 0), (-1, 1), (1, 1)]
_SIX = [*_CORNERS, (-1, 1 / 2), (1, 1 / 2)]
_EIGHT = [*_CORNERS, (-1, 1 / 3), (1, 1 / 3), (-1, 2 / 3), (1, 2 / 3)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, 0.08), (0, 0.92)],
    3: [(0, 0), (0, 1 / 2), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 1 / 2)],
    6: _SIX,
    7: [*_SIX, (0, 1 / 4)],
    8: [*_SIX, (0, 1 / 4), (0, 3 / 4)],
    9: [*_EIGHT, (0, 1 / 2)],
    10: [*_EIGHT, (0, 1 / 6), (0, 5 / 6)],
}


class Side(Enum):
    """How a card shows: face down, hidden, free, or covered in one of three ways."""

    BACK = auto()
    BURIED = auto()  # exactly under another card, so there is nothing to draw
    FREE = auto()
    COVERED = auto()  # only its index is printed, so that no sliver of a picture peeps out
    # Only its left edge shows: suit and value go under the rank, with no sliver of a picture.
    FANNED = auto()
    DIMMED = auto()  # covered, but more than a strip shows, and so its whole face is printed


def rank_area(card: Card, side: Side, skin: Skin) -> QRectF:
    """Where the rank is printed, with any value beside it."""
    index = rank_index(card.rank, skin.letters)
    height, x, y = _index_place(side, skin)
    half = lettering_width(index, height) / 2 + height * 0.15
    has_value = not index.isdigit() and side is not Side.FANNED and not _is_huge(side, skin)
    return QRectF(x - half, y - height * 0.65, 2 * half + height * has_value, height * 1.3)


def draw_face(painter: QPainter, card: Card, side: Side, skin: Skin) -> None:
    ink, index = skin.ink(card.suit), rank_index(card.rank, skin.letters)
    height, x, y = _index_place(side, skin)
    draw_lettering(painter, index, x, y, height, ink)
    value, size = "" if index.isdigit() else str(card.rank), min(height * 0.43, 14)
    if _is_huge(side, skin):
        draw_suit(painter, card.suit, 50, 106, 50, ink)
        draw_lettering(painter, value, 86, 125, size * 0.85, ink)
    elif side is Side.FANNED:
        draw_suit(painter, card.suit, x, y + height * 1.18, height * 0.82, ink)
        draw_lettering(painter, value, x, y + height * 2.1, size, ink)
    else:
        left = x + lettering_width(index, height) / 2 + height * 0.36
        middle = left + lettering_width(value, size) / 2
        draw_lettering(painter, value, middle, y + (height - size) / 2 + 1, size, ink)
        draw_suit(painter, card.suit, 80 if skin.bold else 81.5, y, 29 if skin.bold else 23, ink)
        if side is not Side.COVERED:
            _draw_picture(painter, card, skin)
    if side is Side.DIMMED:
        top = y + height * 0.72
        painter.fillRect(QRectF(6, top, 88, 135 - top), tint(skin.colours.covered_paper, 0.5))


def _is_huge(side: Side, skin: Skin) -> bool:
    return skin.bold and side is Side.FREE


def _index_place(side: Side, skin: Skin) -> tuple[float, float, float]:
    """The rank's height, and its centre."""
    if not skin.bold:
        return 21.5, 16.5, 18.5
    return {Side.FREE: (56, 50, 42), Side.FANNED: (26, 19, 21)}.get(side, (32, 22.5, 24))


def _draw_picture(painter: QPainter, card: Card, skin: Skin) -> None:
    ink = skin.ink(card.suit)
    if skin.bold:
        draw_suit(painter, card.suit, 50, 92, 64, ink)
    elif card.rank >= JACK:
        draw_court(painter, card, skin)
    elif card.rank == ACE:
        _draw_ace(painter, card.suit, ink)
    else:
        _draw_pips(painter, card, ink)


def _draw_pips(painter: QPainter, card: Card, ink: str) -> None:
    size, top, bottom = (20.5, 49, 122) if card.rank > 8 else (24, 52, 119)
    for column, row in _PIPS[card.rank]:
        x, y = 50 + column * 22.5, top + row * (bottom - top)
        draw_suit(painter, card.suit, x, y, size, ink, 180 if row > 0.5 else 0)


def _draw_ace(painter: QPainter, suit: str, ink: str) -> None:
    with placed(painter, 50, 85):
        stroke(painter, "O0 0 35", "#c9982e", 1.2)
        draw_suit(painter, suit, 0, 1 if suit == "H" else -1, 44, ink)
        for _ in range(24):
            fill(painter, "O0 39 0.9", tint("#c9982e", 0.9))
            painter.rotate(15)
