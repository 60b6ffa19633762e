"""The strip that shows the count: six small chips, and the stock's switch."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from links_qt.core.cards import ACE, LOW_RANKS, Card
from links_qt.games.links.count import Tally, tallies
from links_qt.games.links.rules import Position
from links_qt.ui.art.glyphs import rank_index, rank_letters
from links_qt.ui.art.marks import TICK
from links_qt.ui.art.paths import painting, pen, placed, stroke, tint
from links_qt.ui.art.skin import ON_ACCENT, Palette, Skin
from links_qt.ui.games.links.count_text import count_explanation, tally_text
from links_qt.ui.panels.panel import Button, least_target
from links_qt.ui.text.names import sentence
from links_qt.ui.text.signs import card_name, spelled

# In ems.
_HEIGHT, _BADGE, _PADDING, _EYE = 2.0, 2.1, 0.55, 1.2
_SMALLEST_EM = 9


class Chip(Button):
    """A pill-shaped button in the count strip."""

    def __init__(self, strip: "CountStrip") -> None:
        super().__init__(strip)
        self._strip = strip
        self.stressed = False
        self.has_words = True  # beside its eye

    def width_for(self, font: QFont, padding: float) -> int:
        words = QFontMetrics(font).horizontalAdvance(self.text()) + padding
        return round(font.pixelSize() * _EYE + 2 * padding + (words if self.has_words else 0))

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (skin := self._strip.skin) is None:
            return
        colours, box = skin.colours, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with painting(self) as painter:
            stressed = self.stressed or self.isChecked()
            edge = pen(colours.partner, 2) if stressed else pen(tint(colours.text, 0.16), 1)
            painter.setPen(pen(colours.text, 3) if self.hasFocus() else edge)
            painter.setBrush(tint(colours.panel, 0.8))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            painter.setFont(self._strip.lettering)
            self._draw_content(painter, box, colours)

    def _draw_content(self, painter: QPainter, box: QRectF, colours: Palette) -> None:
        eye = painter.font().pixelSize() * _EYE
        words = (
            painter.fontMetrics().horizontalAdvance(self.text()) + eye / 4 if self.has_words else 0
        )
        left = box.center().x() - (eye + words) / 2
        with placed(painter, left + eye / 2, box.center().y(), eye / 20):
            stroke(painter, "M-9 0 Q0 -11 9 0 Q0 11 -9 0 Z O0 0 2.4", colours.muted, 1.6)
        painter.setPen(QColor(colours.muted))
        if self.has_words:
            painter.drawText(
                QRectF(left + eye * 1.25, 0, words, self.height()),
                Qt.AlignmentFlag.AlignVCenter,
                self.text(),
            )


class PairChip(Chip):
    """A chip with a pair and its count, as "×2" in a badge so that the two never read as one
    number. The badge is gold above zero, grey at zero, square below, and a tick when finished."""

    tally = Tally(1, 0, 0, 0, 0)

    def width_for(self, font: QFont, padding: float) -> int:
        label = QFontMetrics(font).horizontalAdvance(self.text())
        return round(label + font.pixelSize() * _BADGE + 2 * padding + 4)

    def _draw_content(self, painter: QPainter, box: QRectF, colours: Palette) -> None:
        font, spare = painter.font(), self.tally.spare
        badge = box.adjusted(box.width() - font.pixelSize() * _BADGE - 3, 3, -3, -3)
        label = QRectF(box.left() + 2, box.top(), badge.left() - box.left(), box.height())
        painter.setPen(QColor(colours.muted if self.tally.finished else colours.text))
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, self.text())
        if self.tally.finished:
            with placed(painter, badge.center().x(), badge.center().y(), badge.height() / 20):
                stroke(painter, TICK, colours.muted, 1.8)
            return
        solid = QColor(colours.accent if spare > 0 else colours.warning)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(solid if spare else tint(colours.text, 0.2))
        corner = badge.height() / (5 if spare < 0 else 2)
        painter.drawRoundedRect(badge, corner, corner)
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        painter.setPen(QColor(ON_ACCENT if spare else colours.text))
        figure = f"×{spare}" if spare >= 0 else f"−{-spare}"
        painter.drawText(badge.adjusted(-4, 0, 4, 0), Qt.AlignmentFlag.AlignCenter, figure)


class CountStrip(QWidget):
    pair_chosen = Signal(object)  # a Tally

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.skin: Skin | None = None
        self.lettering = QFont(self.font())
        self._fitted: object = None
        self.chips = [PairChip(self) for _ in LOW_RANKS]
        self.stock = Chip(self)
        self.stock.setCheckable(True)
        for chip in self.chips:
            chip.clicked.connect(self._choose)

    def show_position(self, position: Position, stressed: int | None) -> None:
        """Shows a position's count. `stressed` is the low rank of the pair that the coach names."""
        self.setAccessibleName(self.tr("The count"))
        self.setAccessibleDescription(count_explanation())
        self.stock.setText(self.tr("Cards to Come"))
        self.stock.setToolTip(self.tr("Cards to Come: the ranks that are still in the stock"))
        for chip, tally in zip(self.chips, tallies(position), strict=True):
            chip.setText(_chip_text(tally))
            chip.setAccessibleName(spelled(tally_text(tally)))
            chip.setToolTip(tally_text(tally))
            if (chip.tally, chip.stressed) != (state := (tally, tally.low == stressed)):
                chip.tally, chip.stressed = state
                chip.update()

    def fit(self, skin: Skin, em: int, width: int) -> None:
        """Fits the strip to a width by shrinking the spacing, then the switch, then the letters."""
        if self._fitted == (wanted := (skin, em, width, self.stock.text())):
            return
        self._fitted, self.skin = wanted, skin
        tight = ((size, _PADDING * 0.6, False) for size in range(em, _SMALLEST_EM - 1, -1))
        for size, padding, has_words in ((em, _PADDING, True), (em, _PADDING * 0.6, True), *tight):
            self.stock.has_words = has_words
            self._lay_out(size, padding * size)
            if self.width() <= width:
                break
        self.update()

    def _lay_out(self, em: int, padding: float) -> None:
        self.lettering.setPixelSize(em)
        x, gap, height = (
            0,
            round(padding * padding / em * 1.3),
            max(round(em * _HEIGHT), least_target()),
        )
        for chip in self.chips if self.stock.isHidden() else (*self.chips, self.stock):
            chip.setGeometry(x, 0, max(height, chip.width_for(self.lettering, padding)), height)
            x += chip.width() + gap
        self.resize(x - gap, height)

    def _choose(self) -> None:
        if isinstance(chip := self.sender(), PairChip):
            self.pair_chosen.emit(chip.tally)


def _chip_text(tally: Tally) -> str:
    """An ace whose corner shows 1 is spelt out, or the chip would look like a sum."""
    low, high = (rank_index(rank, rank_letters()) for rank in (tally.low, tally.high))
    return f"{sentence(card_name(Card(ACE, ''))) if low == '1' else low}+{high}"
