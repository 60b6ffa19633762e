"""Plots a game from its first move to its last. Each game that has a review draws its own."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider, QWidget

from links_qt.coaching.report import AnyReport
from links_qt.ui.art.paths import pen, placed, tint
from links_qt.ui.art.skin import Palette

# A word, and what draws its sign about the origin, 13 units wide.
Legend = Sequence[tuple[str, Callable[[QPainter], None]]]

ERROR_SIGN = "M-5 -6 L5 -6 0 2.5 Z"
_MARGIN = 8


R = TypeVar("R", bound=AnyReport)


class Timeline(QSlider, Generic[R]):
    """The plot of a reviewed game. It is a slider, so that keys and screen readers work on it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.report: R | None = None
        self.colours: Palette | None = None
        self.em = 14
        self.has_legend = True
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @abstractmethod
    def title(self) -> str: ...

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
        if (colours := self.colours) is None or self.report is None:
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
            painter.setPen(pen(colours.text, 1.5))
            painter.drawLine(self._point(self.value(), 0), self._point(self.value(), 1))
            self._draw(painter, self.report, colours)
            if self.has_legend:
                self._draw_legend(painter, colours)

    @abstractmethod
    def _draw(self, painter: QPainter, report: R, colours: Palette) -> None: ...

    @abstractmethod
    def _legend(self, colours: Palette) -> Legend: ...

    def _plot(self) -> QRectF:
        legend = self.em * 1.5 if self.has_legend else 0
        return QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - legend)

    def _point(self, cursor: int, share: float | None) -> QPointF:
        plot = self._plot()
        x = plot.left() + plot.width() * cursor / max(1, self.maximum())
        return QPointF(x, plot.bottom() - plot.height() * (share or 0))

    def _draw_legend(self, painter: QPainter, colours: Palette) -> None:
        font, size = self.font(), self.em / 17
        font.setPixelSize(round(self.em * 0.85))
        painter.setFont(font)
        x, y = float(_MARGIN), self.height() - self.em * 0.65
        for text, draw_sign in self._legend(colours):
            with placed(painter, x + 6 * size, y + size, size):
                draw_sign(painter)
            x += self.em * 1.1
            width = painter.fontMetrics().horizontalAdvance(text)
            painter.setPen(QColor(colours.muted))
            label = QRectF(x, y - self.em, width + 2, 2 * self.em)
            painter.drawText(label, Qt.AlignmentFlag.AlignVCenter, text)
            x += width + self.em * 0.8
