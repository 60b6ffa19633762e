"""Cards small enough to stand in a line of text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from links_qt.core.cards import Card
from links_qt.ui.art.glyphs import draw_lettering, draw_suit, rank_index
from links_qt.ui.art.skin import ON_ACCENT, Skin


def draw_card_tile(painter: QPainter, box: QRectF, card: Card, skin: Skin) -> None:
    """Draws a card's rank and suit in a box about one and a half times as wide as it is high."""
    if not card.suit:
        draw_rank_tile(painter, box, card.rank, skin, lit=False)
        return
    _draw_paper(painter, box, skin.colours.paper)
    ink, y, height = skin.ink(card.suit), box.center().y(), box.height()
    index = rank_index(card.rank, skin.letters)
    draw_lettering(painter, index, box.left() + box.width() * 0.3, y, height * 0.5, ink)
    draw_suit(painter, card.suit, box.left() + box.width() * 0.74, y, height * 0.54, ink)


def draw_rank_tile(
    painter: QPainter, box: QRectF, rank: int, skin: Skin, *, lit: bool, dark: bool = False
) -> None:
    colours = skin.colours
    paper, ink = (colours.panel, colours.text) if dark else (colours.paper, colours.black)
    _draw_paper(painter, box, colours.partner if lit else paper)
    index, ink = rank_index(rank, skin.letters), ON_ACCENT if lit else ink
    draw_lettering(painter, index, box.center().x(), box.center().y(), box.width() * 0.58, ink)


def _draw_paper(painter: QPainter, box: QRectF, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, box.height() * 0.16, box.height() * 0.16)
