"""A game's moves in a row: tall where it could be won, low where it was lost."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider, QWidget

from links_qt.control.review import Review
from links_qt.ui.art.paths import pen, placed, stroke, tint
from links_qt.ui.art.theme import WIN_ON_DARK, Palette


class Timeline(QSlider):
    """A slider underneath, for its keys and for screen readers. The first bar is the deal; each
    of the others is the position after a move."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.review: Review | None = None
        self.colours: Palette | None = None
        self.setPageStep(5)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(int((event.position().x() - 4) // self._pitch()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (colours := self.colours) is None or self.review is None:
            return
        pitch, height, turn = self._pitch(), self.height() - 8, self.review.losing_move
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cursor in range(self.maximum() + 1):
                column = QRectF(4 + cursor * pitch, 4, pitch, height)
                winnable = self.review.winnable_at(cursor)
                colour = {True: WIN_ON_DARK, False: colours.warning, None: colours.muted}[winnable]
                bar = column.adjusted(1, height * (0.12 if winnable else 0.66), -1, -2)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tint(colour, 0.35 if winnable is None else 1))
                painter.drawRoundedRect(bar, 2, 2)
                if turn is not None and cursor == turn + 1:
                    with placed(
                        painter, column.center().x(), 4 + height * 0.33, min(pitch, 18) / 10
                    ):
                        stroke(painter, "M-3 -3 L3 3 M3 -3 L-3 3", colours.warning, 1.6)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(QColor(colours.text), 3 if self.hasFocus() else 1.5))
            painter.drawRoundedRect(
                QRectF(3 + self.value() * pitch, 3, pitch + 2, height + 2), 4, 4
            )

    def _pitch(self) -> float:
        return (self.width() - 8) / (self.maximum() + 1)
