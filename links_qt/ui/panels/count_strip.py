"""The count: six small chips under the cards."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from links_qt.games.links.count import LOW_RANKS, Tally, tallies
from links_qt.games.links.rules import Position
from links_qt.ui.art.marks import TICK
from links_qt.ui.art.paths import pen, placed, stroke, tint
from links_qt.ui.art.theme import ON_ACCENT, Theme
from links_qt.ui.panels.panel import Button
from links_qt.ui.words.coaching import count_explanation, tally_text
from links_qt.ui.words.names import pair_name


class Chip(Button):
    """A pair and its count in a disc: filled above zero, hollow at zero, a square below, and a
    tick once the pair is finished. With no tally, it is the strip's title."""

    def __init__(self, strip: "CountStrip") -> None:
        super().__init__(strip)
        self._strip = strip
        self.tally: Tally | None = None
        self.stressed = False

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, tally = self._strip.theme, self.tally
        if theme is None:
            return
        colours, box = theme.colours, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        radius = box.height() / 2
        disc = QRectF(box.right() - box.height(), box.top(), box.height(), box.height())
        disc.adjust(3, 3, -3, -3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            focused = self.hasFocus()
            edge = pen(colours.accent, 2) if self.stressed else pen(tint(colours.text, 0.16), 1)
            painter.setPen(pen(colours.text, 2) if focused else edge)
            painter.setBrush(tint(colours.panel, 0.8))
            if tally or focused:
                painter.drawRoundedRect(box, radius, radius)
            font = self.font()
            font.setPixelSize(self._strip.em)
            painter.setFont(font)
            painter.setPen(QColor(colours.text if tally and not tally.finished else colours.muted))
            label = QRectF(box.left() + radius / 2, box.top(), 0, box.height())
            label.setRight(disc.left())
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, self.text())
            font.setWeight(QFont.Weight.Bold)
            painter.setFont(font)
            self._draw_disc(painter, disc, theme)

    def _draw_disc(self, painter: QPainter, disc: QRectF, theme: Theme) -> None:
        colours, tally = theme.colours, self.tally
        if tally and tally.finished:
            with placed(painter, disc.center().x(), disc.center().y(), disc.width() / 20):
                stroke(painter, TICK, colours.muted, 1.8)
            return
        spare = tally.spare if tally else 0
        solid = colours.accent if spare > 0 else colours.warning
        painter.setPen(Qt.PenStyle.NoPen if spare else pen(tint(colours.muted, 0.7), 1))
        painter.setBrush(QColor(solid) if spare else Qt.BrushStyle.NoBrush)
        corner = disc.width() / (5 if spare < 0 else 2)
        painter.drawRoundedRect(disc, corner, corner)
        painter.setPen(QColor(ON_ACCENT if spare else colours.text))
        figure = str(spare).replace("-", "−") if tally else "?"
        painter.drawText(disc.adjusted(-4, 0, 4, 0), Qt.AlignmentFlag.AlignCenter, figure)


class CountStrip(QWidget):
    explained = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.theme: Theme | None = None
        self.em = 13
        self.title = Chip(self)
        self.chips = [Chip(self) for _ in LOW_RANKS]
        for chip in (self.title, *self.chips):
            chip.clicked.connect(self._explain)

    def show_position(self, position: Position, stressed: int | None) -> None:
        """`stressed` is the low rank of the pair that the coach is talking about."""
        self.setAccessibleName(self.tr("The count"))
        self.title.setText(self.tr("Count"))
        self.title.setAccessibleName(self.tr("What is the count?"))
        self.title.setToolTip(f"<p>{count_explanation()}</p>")
        for chip, tally in zip(self.chips, tallies(position), strict=True):
            chip.setText(pair_name(tally.low, tally.high, ""))
            chip.setAccessibleName(tally_text(tally))
            chip.setToolTip(tally_text(tally))
            if (chip.tally, chip.stressed) != (state := (tally, tally.low == stressed)):
                chip.tally, chip.stressed = state
                chip.update()

    def fit(self, theme: Theme, em: int, width: int) -> None:
        em = min(em, round(width / 38))
        if (theme, em) != (self.theme, self.em):
            self.theme, self.em = theme, em
            self.update()
        height, gap = round(em * 2.0), round(em * (0.45 if width > 44 * em else 0.15))
        x = 0
        for chip in (self.title, *self.chips):
            chip_width = round(em * (5.0 if chip.tally else 6.5))
            chip.setGeometry(x, 0, chip_width, height)
            x += chip_width + gap
        self.resize(x - gap, height)

    def _explain(self) -> None:
        chip = self.sender()
        tally = chip.tally if isinstance(chip, Chip) else None
        self.explained.emit(tally_text(tally) if tally else count_explanation())
