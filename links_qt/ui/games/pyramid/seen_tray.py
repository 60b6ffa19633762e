"""The Stock aid of a pyramid: the cards already seen, in order, and the ranks of the rest."""

from collections.abc import Set
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from links_qt.core.cards import Card
from links_qt.games.pyramid.seen import SeenCards
from links_qt.ui.art.paths import painting, pen
from links_qt.ui.art.skin import Skin
from links_qt.ui.art.tiles import draw_rank_tile
from links_qt.ui.text.signs import card_name, comma_list

translate = QCoreApplication.translate
# In widths of a tile.
_PITCH, _BETWEEN_GROUPS, _HEIGHT, _MARK = 1.08, 0.9, 1.35, 0.2
_WIDEST = 24 * _PITCH + 5  # the captions of two short groups need room too
_SMALLEST_TEXT = 10


class _Group(NamedTuple):
    caption: str
    cards: tuple[Card, ...]
    in_order: bool = True


def _groups(seen: SeenCards) -> list[_Group]:
    groups = (
        _Group(translate("Pyramid", "This pass"), seen.this_pass),
        _Group(translate("Pyramid", "Not yet seen"), seen.unseen, in_order=False),
        _Group(translate("Pyramid", "Next pass"), seen.next_pass),
        _Group(translate("Pyramid", "Waste, top first"), seen.waste),
    )
    return [group for group in groups if group.cards]


def seen_text(seen: SeenCards) -> str:
    """The tray in words."""
    on_top = translate("Pyramid", "{rank} on top")

    def name(card: Card) -> str:
        rank = card_name(Card(card.rank, ""))
        return on_top.format(rank=rank) if card in seen.tops else rank

    said = translate("Pyramid", "{group}: {ranks}.")
    groups = (
        said.format(group=g.caption, ranks=comma_list(map(name, g.cards))) for g in _groups(seen)
    )
    return " ".join(groups) or translate("Errors", "The stock and the waste are both empty.")


class SeenTray(QLabel):
    """Rows of tiles under captions. It is a label so that a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seen = SeenCards((), (), (), (), frozenset())
        self._lit: Set[int] = frozenset()
        self._skin: Skin | None = None
        self._lettering = QFont(self.font())
        self._tile = 0.0
        self.hide()

    def show_seen(self, seen: SeenCards, lit: Set[int]) -> None:
        self.seen, self._lit = seen, lit
        self.setAccessibleName(seen_text(seen))
        marked = translate(
            "Pyramid",
            "A draw brings the underlined cards to the top, unless you take a card before them.",
        )
        self.setToolTip(marked if seen.tops else "")
        self.update()

    def fit(self, skin: Skin, em: int, width: int) -> None:
        self._skin, self._tile = skin, min(em * 1.35, width / _WIDEST)
        self._lettering.setPixelSize(max(_SMALLEST_TEXT, round(self._tile * 0.62)))
        height = QFontMetricsF(self._lettering).height() + self._tile * (_HEIGHT + 2 * _MARK)
        self.resize(width, round(height))

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._skin is None:
            return
        # On the first pass, the stock's one known card is already on the table.
        groups = _groups(self.seen._replace(this_pass=()) if self.seen.unseen else self.seen)
        measure = QFontMetricsF(self._lettering)
        gap, pitch = self._tile * _BETWEEN_GROUPS, self._tile * _PITCH
        widths = [max(len(g.cards) * pitch, measure.horizontalAdvance(g.caption)) for g in groups]
        span = sum(widths) + gap * (len(groups) - 1)
        with painting(self) as painter:
            painter.setFont(self._lettering)
            # Long captions may need a little more room than was kept.
            squeeze = min(1, self.width() / max(1, span))
            painter.translate((self.width() - span * squeeze) / 2, 0)
            painter.scale(squeeze, 1)
            for group, width in zip(groups, widths, strict=True):
                self._draw_group(painter, group, QRectF(0, 0, width, measure.height()), self._skin)
                painter.translate(width + gap, 0)

    def _draw_group(self, painter: QPainter, group: _Group, caption: QRectF, skin: Skin) -> None:
        tile = self._tile
        painter.setPen(QColor(skin.colours.text))
        painter.drawText(caption, Qt.AlignmentFlag.AlignHCenter, group.caption)
        left = (caption.width() - (len(group.cards) * _PITCH - _PITCH + 1) * tile) / 2
        for index, card in enumerate(group.cards):
            box = QRectF(left + index * _PITCH * tile, caption.bottom(), tile, tile * _HEIGHT)
            lit = card.rank in self._lit and card in (*self.seen.this_pass, *self.seen.unseen)
            draw_rank_tile(painter, box, card.rank, skin, lit=lit, dark=not group.in_order)
            if card in self.seen.tops:
                painter.setPen(pen(skin.colours.accent, tile * _MARK))
                y, inset = round(box.bottom() + tile * _MARK * 1.1), tile * _MARK / 2
                painter.drawLine(round(box.left() + inset), y, round(box.right() - inset), y)
