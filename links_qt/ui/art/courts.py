"""The jack, queen and king: geometric portraits under an arch, on a card of 100 by 140."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from links_qt.control.settings import Look
from links_qt.core.cards import JACK, KING, QUEEN, Card
from links_qt.ui.art.glyphs import draw_suit
from links_qt.ui.art.paths import fill, placed, stroke, tint
from links_qt.ui.art.skin import Skin

_ARCH = (
    "M13 127 L13 75 C13 54.5 29.5 38 50 38 C70.5 38 87 54.5 87 75 L87 127 "
    "Q87 132 82 132 L18 132 Q13 132 13 127 Z"
)
_GOLD, _DEEP_GOLD, _IVORY, _LINE, _LIPS = "#eab945", "#c28d22", "#fffaf0", "#2a2230", "#b8293a"


class _Sitter(NamedTuple):
    skin: str
    hair: str
    beard: str


class _Robe(NamedTuple):
    cloth: str
    shade: str
    sky: str


_SITTERS = {
    "C": _Sitter("#c98f63", "#33262b", "#33262b"),
    "D": _Sitter("#f3c9a2", "#b5561f", "#b5561f"),
    "H": _Sitter("#f6d2b5", "#6b3d26", "#cdbfae"),
    "S": _Sitter("#e6b48c", "#23222f", "#aab0bd"),
}
_RED = _Robe("#c32a3c", "#8d1a2e", "#f8ddcd")
_NAVY = _Robe("#2d3f68", "#1b2543", "#d6e2ee")
_FOUR_COLOURS = {
    "C": _Robe("#1d7a48", "#115231", "#d7ebd3"),
    "D": _Robe("#2563c9", "#17418c", "#d5e8fb"),
}


def draw_court(painter: QPainter, card: Card, skin: Skin) -> None:
    robe = _RED if card.suit in "DH" else _NAVY
    if skin.four_colours:
        robe = _FOUR_COLOURS.get(card.suit, robe)
    sky = QColor(robe.sky).darker(175 if skin.look is Look.DARK else 100)
    fill(painter, _ARCH, sky)
    fill(painter, "O50 77 30", tint("#ffffff", 0.18 if skin.look is Look.DARK else 0.55))
    portrait = {JACK: _jack, QUEEN: _queen, KING: _king}[card.rank]
    with placed(painter, 50, 0):
        portrait(painter, _SITTERS[card.suit], robe)
        fill(painter, "O0 122.5 7.8", _GOLD)
        draw_suit(painter, card.suit, 0, 122.5, 10.5, robe.shade)
    # The frame also hides the robe's edge, which spares a clip and its jagged border.
    stroke(painter, _ARCH, _DEEP_GOLD, 1.6)


def _both_sides(painter: QPainter, data: str, colour: str | QColor, width: float = 0) -> None:
    for _ in range(2):
        if width:
            stroke(painter, data, colour, width)
        else:
            fill(painter, data, colour)
        painter.scale(-1, 1)


def _shoulders(painter: QPainter, robe: _Robe) -> None:
    fill(painter, "M-32 132 C-32 112 -20 103 0 102 C20 103 32 112 32 132 Z", robe.cloth)
    _both_sides(painter, "M32 132 C32 121 28.5 113 22 108.5 L19 132 Z", robe.shade)


def _face(painter: QPainter, sitter: _Sitter) -> None:
    shadow = QColor(sitter.skin).darker(116)
    fill(painter, "M-5.5 92 L5.5 92 6.5 104 0 110 -6.5 104 Z", shadow)
    outline = "M-13.5 67 L13.5 67 13.5 82 C13.5 91 7 98 0 98 C-7 98 -13.5 91 -13.5 82 Z"
    fill(painter, outline, sitter.skin)
    _both_sides(painter, "O8.6 86.4 2.7", tint("#e2574c", 0.28))
    _both_sides(painter, "O5.8 80.4 1.35 1.6", _LINE)
    _both_sides(painter, "M3.4 76.7 Q6 75.3 8.8 76.7", QColor(sitter.hair), 1.1)
    stroke(painter, "M0.3 81 L-1.4 86.6 1 86.6", shadow.darker(115), 1)


def _king(painter: QPainter, sitter: _Sitter, robe: _Robe) -> None:
    _shoulders(painter, robe)
    _both_sides(painter, "M5 102 L20 106.5 Q21 121 15.5 132 L9.5 132 Q12 116 5 102 Z", _IVORY)
    _both_sides(painter, "O16 111.5 0.9 1.5 O14.8 119.5 0.9 1.5 O13.6 127 0.9 1.5", _LINE)
    _both_sides(painter, "M0 66 L15 66 Q19.5 76 18.5 88 L0 96 Z O17 91 5", sitter.beard)
    _face(painter, sitter)
    beard = "M-14 83 Q-11 90 0 89 Q11 90 14 83 C15 98 8 106 0 112 C-8 106 -15 98 -14 83 Z"
    fill(painter, beard, sitter.beard)
    fill(painter, "O0 93.6 3 1.4", _LIPS)
    moustache = QColor(sitter.beard).darker(122)
    _both_sides(painter, "M0 88.4 Q5 87 10.5 92 Q4 94 0 91.2 Z", moustache)
    fill(painter, "M-13 66 C-13 51 13 51 13 66 Z", robe.cloth)
    fill(painter, "M-16 69 L-20 52 -9 61 0 47.5 9 61 20 52 16 69 Z", _GOLD)
    fill(painter, "O-20 51.5 2.1 O0 46.5 2.5 O20 51.5 2.1", _DEEP_GOLD)
    fill(painter, "M-16.6 66.5 L16.6 66.5 15.6 72 -15.6 72 Z", _DEEP_GOLD)
    fill(painter, "O-9 69.2 1.3 O0 69.2 1.3 O9 69.2 1.3", _IVORY)
    fill(painter, "M0 56.5 L2.6 60.5 0 64.5 -2.6 60.5 Z", robe.shade)


def _queen(painter: QPainter, sitter: _Sitter, robe: _Robe) -> None:
    hair = "M0 61 C-14 61 -19 70 -19 82 C-19 92 -25 97 -22 105 L22 105 C25 97 19 92 19 82 "
    fill(painter, hair + "C19 70 14 61 0 61 Z", sitter.hair)
    _both_sides(painter, "O17.3 103 5.8", sitter.hair)
    _shoulders(painter, robe)
    fill(painter, "M-17 105 L0 101 17 105 Q13 116 0 116.5 Q-13 116 -17 105 Z", _GOLD)
    fill(
        painter, "M-13.5 103.8 L0 100 13.5 103.8 Q10 113 0 113 Q-10 113 -13.5 103.8 Z", sitter.skin
    )
    _face(painter, sitter)
    fill(painter, "O0 109.2 1.4", _IVORY)
    _both_sides(painter, "O3.3 108.2 1.3 O6.1 106 1.3 O7.8 103.2 1.3", _IVORY)
    _both_sides(painter, "M-0.3 65 L15 65 15 82 C12 74 5 73 -0.3 67.5 Z", sitter.hair)
    _both_sides(painter, "M7 80 L8.9 79", _LINE, 0.8)
    _both_sides(painter, "O14 89.5 1.7 2.3", _GOLD)
    fill(painter, "M-3.6 91 Q-1.5 89.2 0 90.2 Q1.5 89.2 3.6 91 Q0 95 -3.6 91 Z", _LIPS)
    tiara = "M-13.5 67 L-17 56 Q-11.5 61 -8.5 52.5 Q-3.5 59 0 48.5 Q3.5 59 8.5 52.5 Q11.5 61 17 56 "
    fill(painter, tiara + "L13.5 67 Q0 62.5 -13.5 67 Z", _GOLD)
    stroke(painter, "M-13.3 66.6 Q0 62.2 13.3 66.6", _DEEP_GOLD, 1.8)
    fill(painter, "O-17 55 1.6 O-8.5 51.5 1.6 O0 47.5 2 O8.5 51.5 1.6 O17 55 1.6", robe.cloth)
    fill(painter, "O0 59 1.7 2.2", robe.shade)


def _jack(painter: QPainter, sitter: _Sitter, robe: _Robe) -> None:
    _shoulders(painter, robe)
    _both_sides(painter, "M13 111 L12 131", _GOLD, 1.6)
    _both_sides(painter, "M-1 66 L15 66 Q19 78 18.5 89 Q18 94 12 93.5 L-1 90 Z", sitter.hair)
    _face(painter, sitter)
    _both_sides(painter, "M6.3 100.5 L15.5 105.5 8.5 114.5 0 109 Z", _IVORY)
    fill(painter, "M-14 67 L14 67 14 76 Q6 74.5 2 70.5 Q-5 75 -14 75 Z", sitter.hair)
    stroke(painter, "M-3.4 90.8 Q0 93.4 3.6 90.4", QColor(_LIPS).darker(120), 1.2)
    fill(painter, "M8 64 C8 54 14 49 24 50.5 C23 58 18 64 8 64 Z", _GOLD)
    stroke(painter, "M9 64 Q14 56 21.5 52.5", _DEEP_GOLD, 0.9)
    fill(painter, "M-15.5 70 C-27 66 -22 55 -7 53 C5 51.5 15 57 15.5 67 Z", robe.cloth)
    fill(painter, "M-16 67.5 Q0 62.5 16 64.5 L16 69.5 Q0 67.5 -15.5 72.5 Z", robe.shade)
    fill(painter, "O10 66.3 2.6", _GOLD)
