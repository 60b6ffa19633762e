"""Plots a game from its first move to its last."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSlider, QWidget

from links_qt.coaching.graded_report import GradedReport
from links_qt.coaching.report import Report
from links_qt.ui.art.marks import BLAME
from links_qt.ui.art.paths import fill, painting, pen, placed, stroke, tint
from links_qt.ui.art.skin import WIN_ON_DARK, Palette
from links_qt.ui.text.names import percent

_ERROR_SIGN = "M-5 -6 L5 -6 0 2.5 Z"
_STAR = "M0 -6.5 L1.8 -2 6.5 -2 2.8 1.1 4 6 0 3.2 -4 6 -2.8 1.1 -6.5 -2 -1.8 -2 Z"
_MARGIN, _SMALLEST_TEXT = 8, 10
_TRACK = 0.1  # how far up it runs, which leaves room for the label


class Timeline(QSlider):
    """A curve of the chance or, in a game with no odds, a track that is green while it can be won.

    It is a slider, so that keys and screen readers work on it.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.report: Report | None = None
        self.colours: Palette | None = None
        self.em = 14
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def is_curve(self) -> bool:
        return isinstance(self.report, GradedReport)

    def title(self) -> str:
        return self.tr("Your chance through the game") if self.is_curve else self.tr("The moves")

    def loss_label(self) -> str:
        cursor = self.report.losing_move if self.report else None
        return "" if cursor is None else self.tr("Lost at move {number}").format(number=cursor + 1)

    def grey_note(self) -> str:
        text = self.tr("After the loss, the grey curve is only what your chance seemed to be.")
        return text if self.is_curve and self.loss_label() else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot = self.plot()
        self.setValue(round((event.position().x() - plot.left()) / plot.width() * self.maximum()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            event.ignore()  # they jump between key moments, wherever the focus is
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (colours := self.colours) is None or self.report is None:
            return
        with painting(self) as painter:
            painter.setPen(
                pen(tint(colours.text, 0.7), 1.5) if self.hasFocus() else Qt.PenStyle.NoPen
            )
            painter.setBrush(tint(colours.text, 0.06))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            painter.setPen(pen(colours.text, 1.5))
            painter.drawLine(self._point(self.value(), 0), self._point(self.value(), 1))
            if isinstance(self.report, GradedReport):
                self._draw_scale(painter, colours)
                self._draw_curve(painter, self.report, colours)
                self._draw_loss(painter, self.report, colours)
            else:
                self._draw_track(painter, self.report, colours)
            self._draw_current(painter, self.report, colours)

    def plot(self) -> QRectF:
        scale = self.em * 2.5 * self.is_curve
        return QRectF(self.rect()).adjusted(_MARGIN + scale, _MARGIN, -_MARGIN, -_MARGIN)

    def _point(self, cursor: int, share: float) -> QPointF:
        plot = self.plot()
        x = plot.left() + plot.width() * cursor / max(1, self.maximum())
        return QPointF(x, plot.bottom() - plot.height() * share)

    def _draw_scale(self, painter: QPainter, colours: Palette) -> None:
        font, em = self.font(), self.em
        font.setPixelSize(round(em * 0.78))
        painter.setFont(font)
        for share in (0, 0.5, 1):
            start = self._point(0, share)
            painter.setPen(pen(tint(colours.text, 0.14), 1))
            painter.drawLine(start, self._point(self.maximum(), share))
            if share != 0.5 or self.height() > 4 * em:
                painter.setPen(QColor(colours.muted))
                label = QRectF(0, start.y() - em + (share - 0.5) * em / 3, start.x() - 4, 2 * em)
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(label, right, percent(share))

    def _draw_curve(self, painter: QPainter, report: GradedReport, colours: Palette) -> None:
        """An error falls straight down, and what a draw brings slopes."""
        steps = [
            (self._point(cursor, before), self._point(cursor, after if error else before))
            for cursor, (before, after) in enumerate(report.curve())
            for error in [report.is_error(cursor)]
        ]
        line = [point for step in steps for point in step]
        alive = 2 * sum(not report.is_lost_at(cursor) for cursor in range(len(steps)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(WIN_ON_DARK, 0.2))
        painter.drawPolygon(
            QPolygonF([self._point(0, 0), *line[:alive], self._point(max(0, alive // 2 - 1), 0)])
        )
        painter.setPen(pen(tint(colours.muted, 0.45), 1.2))
        painter.drawPolyline(QPolygonF(line[max(0, alive - 1) :]))
        painter.setPen(pen(WIN_ON_DARK, 2))
        painter.drawPolyline(QPolygonF(line[:alive]))
        for cursor, (before, after) in enumerate(steps):
            if report.is_error(cursor):
                painter.setPen(pen(BLAME, 3))
                painter.drawLine(before, after)
                self._draw_sign(painter, after, _ERROR_SIGN, BLAME)
            elif report.avoided_trap(cursor) and not report.is_lost_at(cursor):
                self._draw_sign(painter, before, _STAR, colours.accent)

    def _draw_loss(self, painter: QPainter, report: Report, colours: Palette) -> None:
        """The real chance drops to nothing at the point of no return, which is named."""
        if (cursor := report.losing_move) is None:
            return
        top, bottom = self._point(cursor, 1), self._point(cursor, 0)
        painter.setPen(line := pen(BLAME, 1.5))
        painter.drawLine(bottom, self._point(self.maximum(), 0))
        line.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(line)
        painter.drawLine(top, bottom)
        self._draw_label(painter, cursor, colours)

    def _draw_label(self, painter: QPainter, cursor: int, colours: Palette) -> None:
        font, text = self.font(), self.loss_label()
        font.setPixelSize(max(_SMALLEST_TEXT, round(self.em * 0.78)))
        painter.setFont(font)
        corner, measure = self._point(cursor, 1) + QPointF(9, -4), painter.fontMetrics()
        if corner.x() + measure.horizontalAdvance(text) + 11 > self.width():
            text = str(cursor + 1)  # the whole would cover the curve
        box = QRectF(measure.boundingRect(text)).adjusted(-4, -1, 5, 1)
        box.moveTopLeft(corner)
        if box.right() > self.width() - 2:
            box.moveBottomRight(self._point(cursor, 0) + QPointF(-9, -2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.panel))
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(QColor(BLAME))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _draw_current(self, painter: QPainter, report: Report, colours: Palette) -> None:
        curve = report.curve() if isinstance(report, GradedReport) else None
        if curve is None or self.value() < len(curve):
            point = self._point(self.value(), curve[self.value()][0] if curve else _TRACK)
            painter.setPen(pen(colours.panel, 1.5))
            painter.setBrush(QColor(colours.text))
            painter.drawEllipse(point, self.em * 0.27, self.em * 0.27)

    def _draw_track(self, painter: QPainter, report: Report, colours: Palette) -> None:
        lost = report.verdict is None or report.verdict.loss is not None
        turn = self._point((report.losing_move or 0) if lost else report.length, _TRACK)
        painter.setPen(pen(tint(colours.muted, 0.4), 4))
        painter.drawLine(turn, self._point(report.length, _TRACK))
        painter.setPen(pen(WIN_ON_DARK, 4))
        painter.drawLine(self._point(0, _TRACK), turn)
        if report.losing_move is not None and report.is_error(report.losing_move):
            self._draw_sign(painter, turn, _ERROR_SIGN, BLAME)
        elif report.losing_move is not None:
            with placed(painter, turn.x(), turn.y(), self.em / 15):
                stroke(painter, "O0 0 4", colours.partner, 2)
        if report.losing_move is not None:
            self._draw_label(painter, report.losing_move, colours)

    def _draw_sign(self, painter: QPainter, point: QPointF, shape: str, colour: str) -> None:
        with placed(painter, point.x(), point.y(), self.em / 14):
            fill(painter, shape, colour)
