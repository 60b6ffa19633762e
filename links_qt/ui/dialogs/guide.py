"""A game's rules as Help shows them, and the pictures of a few cards that go with them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from links_qt.core.cards import Card
from links_qt.ui.art.backdrop import draw_scene
from links_qt.ui.art.deck import ASPECT, DeckPixmaps
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.art.paths import blank, painting
from links_qt.ui.art.skin import Skin

_PADDING = 0.18


class Figure(NamedTuple):
    """One card of a picture, with its corner at (x, y), in card widths."""

    card: str
    x: float
    y: float = 0
    side: Side = Side.FREE
    mark: Mark | None = None


class Picture(QWidget):
    def __init__(self, skin: Skin, figures: Sequence[Figure], parent: QWidget) -> None:
        super().__init__(parent)
        self.skin = skin
        self.figures = figures

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, render(self.skin, self.figures, self.size(), self))


def render(
    skin: Skin, figures: Sequence[Figure], size: QSize, widget: QWidget, padding: float = _PADDING
) -> QPixmap:
    ratio, colours = widget.devicePixelRatioF(), skin.colours
    wide = max((figure.x for figure in figures), default=0) + 1
    tall = max((figure.y for figure in figures), default=0) + ASPECT
    pixmap = blank(round(size.width() * ratio), round(size.height() * ratio))
    whole = QRectF(pixmap.rect())
    fitting = min(whole.width() / (wide + 2 * padding), whole.height() / (tall + 2 * padding))
    deck = DeckPixmaps(skin, 2 * int(fitting / 2))
    first = whole.center() - QPointF(wide - 1, tall - ASPECT) * (deck.pixels / 2)
    felt = QLinearGradient(0, 0, 0, whole.height() * 1.8)
    felt.setColorAt(0, QColor(colours.table_centre))
    felt.setColorAt(1, QColor(colours.table_edge))
    with painting(pixmap) as painter:
        outline = QPainterPath()
        outline.addRoundedRect(whole, 8 * ratio, 8 * ratio)
        painter.fillPath(outline, felt)
        if not figures:
            painter.setClipPath(outline)
            draw_scene(painter, skin.felt, whole.width(), whole.height(), zoom=4)
        for figure in figures:
            face = deck.face(Card.parse(figure.card), figure.side)
            centre = first + QPointF(figure.x, figure.y) * deck.pixels
            corner = (centre - QPointF(face.width(), face.height()) / 2).toPoint()
            painter.drawPixmap(corner, face)
            if figure.mark:
                painter.drawPixmap(corner, deck.mark(figure.mark, figure.side))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


translate = QCoreApplication.translate


class Rule(NamedTuple):
    figures: Sequence[Figure]
    title: str
    text: str


class Guide(NamedTuple):
    rules: Sequence[Rule]
    keys: Sequence[tuple[str, str]]  # the game's own keys, each with its meaning
    strategy: Sequence[tuple[str, str, str]] = ()  # a title, a rule, and what it is worth


def worth_text(wins: float) -> str:
    text = translate(
        "Guide",
        "With this rule and those above, a simulated player wins {rate}% of plain shuffles.",
    )
    return text.format(rate=QLocale().toString(100 * wins, "f", 1))


def kings_rule() -> Rule:
    return Rule(
        [Figure("KH", 0), Figure("KS", 1.2)],
        translate("Guide", "Kings need no partner"),
        translate("Guide", "A king is worth 13. When it is free, one click removes it."),
    )
