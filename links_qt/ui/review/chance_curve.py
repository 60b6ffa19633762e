"""The chance of winning through a game. Errors fall straight down, and luck slopes in dashes."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSlider, QWidget

from links_qt.games.links.report import Report
from links_qt.ui.art.marks import BLAME
from links_qt.ui.art.paths import fill, pen, placed, stroke, tint
from links_qt.ui.art.theme import WIN_ON_DARK, Palette

_MARGIN = 8
_ERROR = "M-5 -6 L5 -6 0 2.5 Z"
_STAR = "M0 -6.5 L1.8 -2 6.5 -2 2.8 1.1 4 6 0 3.2 -4 6 -2.8 1.1 -6.5 -2 -1.8 -2 Z"


class ChanceCurve(QSlider):
    """A slider underneath, for its keys and for screen readers."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.report: Report | None = None
        self.colours: Palette | None = None
        self.em = 14
        self.has_legend = True
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        self.setValue(round((event.position().x() - plot.left()) / plot.width() * self.maximum()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            event.ignore()  # they jump between key moments, wherever the focus is
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (colours := self.colours) is None or (report := self.report) is None:
            return
        plot = self._plot()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                pen(tint(colours.text, 0.7), 1.5) if self.hasFocus() else Qt.PenStyle.NoPen
            )
            painter.setBrush(tint(colours.text, 0.06))
            painter.drawRoundedRect(plot.adjusted(*[1 - _MARGIN] * 2, *[_MARGIN - 1] * 2), 6, 6)
            painter.setPen(pen(tint(colours.text, 0.14), 1))
            painter.drawLine(self._point(0, 0.5), self._point(self.maximum(), 0.5))
            known = [c for c in range(report.length) if {c, c + 1} <= report.findings.keys()]
            lost = [cursor for cursor in known if report.is_after_loss(cursor + 1)]
            self._draw_area(painter, report, lost, tint(colours.muted, 0.1))
            self._draw_area(
                painter, report, known[: len(known) - len(lost)], tint(WIN_ON_DARK, 0.2)
            )
            painter.setPen(pen(colours.text, 1.5))
            painter.drawLine(self._point(self.value(), 0), self._point(self.value(), 1))
            for cursor in known:
                self._draw_step(painter, report, cursor, colours)
            for cursor in known:
                self._draw_sign(painter, report, cursor, colours)
            if self.has_legend:
                self._draw_legend(painter, colours)

    def _plot(self) -> QRectF:
        legend = self.em * 1.5 if self.has_legend else 0
        return QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - legend)

    def _point(self, cursor: int, chance: float | None) -> QPointF:
        plot = self._plot()
        x = plot.left() + plot.width() * cursor / max(1, self.maximum())
        return QPointF(x, plot.bottom() - plot.height() * (chance or 0))

    def _step(self, report: Report, cursor: int) -> tuple[QPointF, QPointF, QPointF]:
        """Before the move, after any error in it, and after what came of it."""
        before = self._point(cursor, report.chance(cursor))
        chosen = self._point(cursor, report.chance_after_choice(cursor))
        after = self._point(cursor + 1, report.chance(cursor + 1))
        return before, chosen if report.is_error(cursor) else before, after

    def _draw_area(
        self, painter: QPainter, report: Report, cursors: list[int], colour: QColor
    ) -> None:
        area = QPainterPath()
        for cursor in cursors:
            _, start, end = self._step(report, cursor)
            area.addPolygon(
                QPolygonF([self._point(cursor, 0), start, end, self._point(cursor + 1, 0)])
            )
        painter.fillPath(area, colour)

    def _draw_step(self, painter: QPainter, report: Report, cursor: int, colours: Palette) -> None:
        before, chosen, after = self._step(report, cursor)
        by_luck = not report.move(cursor).cards and abs(after.y() - chosen.y()) > 2
        level = tint(colours.muted, 0.5) if report.is_after_loss(cursor + 1) else WIN_ON_DARK
        painter.setPen(_luck_pen(colours) if by_luck else pen(level, 2))
        painter.drawLine(chosen, after)
        if report.is_error(cursor):
            painter.setPen(pen(_error_colour(report, cursor, colours), 3))
            painter.drawLine(before, chosen)

    def _draw_sign(self, painter: QPainter, report: Report, cursor: int, colours: Palette) -> None:
        before, chosen, _ = self._step(report, cursor)
        size = self.em / 15
        if report.is_error(cursor):
            with placed(painter, chosen.x(), chosen.y(), size):
                fill(painter, _ERROR, _error_colour(report, cursor, colours))
        elif report.is_praised(cursor) and report.counts(cursor):
            with placed(painter, before.x(), before.y(), size):
                fill(painter, _STAR, colours.accent)
        if cursor == report.losing_move and not report.is_error(cursor):
            with placed(painter, before.x(), before.y(), size):
                stroke(painter, "O0 0 4", colours.partner, 2)

    def _draw_legend(self, painter: QPainter, colours: Palette) -> None:
        font, size = self.font(), self.em / 17
        font.setPixelSize(round(self.em * 0.85))
        painter.setFont(font)
        x, y = float(_MARGIN), self.height() - self.em * 0.65
        for sign, text in (
            (_ERROR, self.tr("error")),
            (None, self.tr("luck")),
            (_STAR, self.tr("well found")),
        ):
            if sign:
                with placed(painter, x + 6 * size, y + size, size):
                    fill(painter, sign, BLAME if sign == _ERROR else colours.accent)
            else:
                painter.setPen(_luck_pen(colours))
                painter.drawLine(QPointF(x, y + 4 * size), QPointF(x + 13 * size, y - 4 * size))
            x += self.em * 1.1
            width = painter.fontMetrics().horizontalAdvance(text)
            painter.setPen(QColor(colours.muted))
            label = QRectF(x, y - self.em, width + 2, 2 * self.em)
            painter.drawText(label, Qt.AlignmentFlag.AlignVCenter, text)
            x += width + self.em * 0.8


def _error_colour(report: Report, cursor: int, colours: Palette) -> QColor:
    return QColor(BLAME) if report.counts(cursor) else tint(colours.muted, 0.55)


def _luck_pen(colours: Palette) -> QPen:
    line = pen(colours.partner, 2)
    line.setDashPattern([0.6, 1.8])
    return line
