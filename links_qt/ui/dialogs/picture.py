"""A few cards on a patch of table, for the rules and for the preview of the settings."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from links_qt.core.cards import Card
from links_qt.ui.art.deck import ASPECT, Deck
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.art.theme import Theme

_PADDING = 0.18


class Figure(NamedTuple):
    """Its corner is at (x, y), in card widths."""

    card: str
    x: float
    y: float = 0
    side: Side = Side.FREE
    mark: Mark | None = None


class Picture(QWidget):
    def __init__(self, theme: Theme, figures: Sequence[Figure], parent: QWidget) -> None:
        super().__init__(parent)
        self.theme = theme
        self.figures = figures

    def paintEvent(self, _event: QPaintEvent) -> None:
        ratio, colours = self.devicePixelRatioF(), self.theme.colours
        wide = max(figure.x for figure in self.figures) + 1
        tall = max(figure.y for figure in self.figures) + ASPECT
        whole = QRectF(0, 0, self.width() * ratio, self.height() * ratio)
        fitting = min(whole.width() / (wide + 2 * _PADDING), whole.height() / (tall + 2 * _PADDING))
        deck = Deck(self.theme, 2 * int(fitting / 2))
        first = whole.center() - QPointF(wide - 1, tall - ASPECT) * (deck.pixels / 2)
        felt = QLinearGradient(0, 0, 0, whole.height() * 1.8)
        felt.setColorAt(0, QColor(colours.table_centre))
        felt.setColorAt(1, QColor(colours.table_edge))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(1 / ratio, 1 / ratio)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt)
            painter.drawRoundedRect(whole, 8 * ratio, 8 * ratio)
            for figure in self.figures:
                face = deck.face(Card.parse(figure.card), figure.side)
                centre = first + QPointF(figure.x, figure.y) * deck.pixels
                corner = (centre - QPointF(face.width(), face.height()) / 2).toPoint()
                painter.drawPixmap(corner, face)
                if figure.mark:
                    painter.drawPixmap(corner, deck.mark(figure.mark))
