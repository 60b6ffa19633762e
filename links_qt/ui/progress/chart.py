"""A share that changes over time, as a rolling mean."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from links_qt.ui.art.paths import painting, pen, tint
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.look.dialog_style import dialog_colours
from links_qt.ui.text.names import percent

_MOST_POINTS = 60
_SHORTEST_WINDOW = 20
# The mean of the first few games swings too wildly to mean anything.
_WARM_UP = 5


def rolling_means(values: Sequence[float]) -> tuple[int, list[float]]:
    """The size of the window, and the mean in it at evenly spaced moments."""
    window = max(_SHORTEST_WINDOW, len(values) // 25)
    first = min(_WARM_UP, len(values) // 3)
    points = min(len(values) - first, _MOST_POINTS)
    ends = (first + round((len(values) - first) * (point + 1) / points) for point in range(points))
    stretches = (values[max(0, end - window) : end] for end in ends)
    return min(window, len(values)), [sum(part) / len(part) for part in stretches]


class _Plot(QWidget):
    means: Sequence[float] = ()
    colour = ""
    name_of: Callable[[float], str] = staticmethod(percent)  # a share, on the scale

    def paintEvent(self, _event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        left = self.fontMetrics().horizontalAdvance(self.name_of(1)) + 8
        plot = QRectF(self.rect()).adjusted(left, line / 2, -5, -line / 2)
        with painting(self) as painter:
            for share in (0, 0.5, 1):
                y = plot.bottom() - share * plot.height()
                painter.setPen(QColor(dialog_colours().muted))
                scale = QRectF(0, y - line / 2, left - 6, line)
                painter.drawText(scale, Qt.AlignmentFlag.AlignRight, self.name_of(share))
                painter.setPen(pen(tint(dialog_colours().text, 0.15), 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            if not self.means:
                return
            means = self.means if self.means[1:] else [*self.means] * 2
            step = plot.width() / (len(means) - 1)
            points = [
                QPointF(plot.left() + index * step, plot.bottom() - mean * plot.height())
                for index, mean in enumerate(means)
            ]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint(self.colour, 0.16))
            painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, plot.bottomRight()]))
            painter.setPen(pen(self.colour, 2))
            painter.drawPolyline(QPolygonF(points))
            painter.setBrush(QColor(self.colour))
            painter.drawEllipse(points[-1], 2.5, 2.5)


class Chart(QFrame):
    """A titled plot, whose labels say in words where its line ends."""

    def __init__(self, title: str, colour: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tile")
        self.plot = _Plot(self)
        self.plot.colour = colour
        self.plot.setMinimumHeight(5 * self.fontMetrics().height())
        self.figure: QLabel = label(self, scale=1.5)
        self.figure.setWordWrap(False)
        self.caption = label(self, name="muted")
        head = QHBoxLayout()
        head.addWidget(label(self, title, scale=1.15), 1)
        head.addWidget(self.figure)
        box = QVBoxLayout(self)
        box.setSpacing(3)
        box.addLayout(head)
        box.addWidget(self.plot, 1)
        box.addWidget(self.caption)

    def show_values(self, values: Sequence[float]) -> int:
        """Plots the values, and returns how many of the latest its figure is the mean of."""
        window, self.plot.means = rolling_means(values)
        self.figure.setText(percent(self.plot.means[-1]) if values else "–")
        self.plot.update()
        return window
