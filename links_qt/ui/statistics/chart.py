"""The win rate over time."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from links_qt.storage.attempt import FirstTry
from links_qt.ui.art.paths import pen, tint
from links_qt.ui.art.theme import WIN_ON_DARK
from links_qt.ui.words.names import percent

_MOST_POINTS = 120
_SHORTEST_WINDOW = 20


def rolling_rates(results: list[str]) -> tuple[int, list[float]]:
    """The size of the window, and the share of wins in it at evenly spaced moments."""
    window = max(_SHORTEST_WINDOW, len(results) // 25)
    points = min(len(results), _MOST_POINTS)
    ends = (round(len(results) * (point + 1) / points) for point in range(points))
    stretches = (results[max(0, end - window) : end] for end in ends)
    return window, [1 - part.count(FirstTry.LOST.value) / len(part) for part in stretches]


def win_colour(widget: QWidget) -> str:
    return WIN_ON_DARK if widget.palette().window().color().lightness() < 128 else "#13734f"


class RateChart(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rates: list[float] = []
        self._dates = ("", "")
        self.setMinimumHeight(104)

    def show_results(self, results: list[str], span: Sequence[float]) -> None:
        window, self.rates = rolling_rates(results)
        if len(self.rates) < 2 or not span:
            self.rates = []
            self.setAccessibleName(
                self.tr("Your win rate will show here after two finished deals.")
            )
        else:
            title = self.tr(
                "Won at the first try, over the last %n deal(s): {rate}",
                None,
                min(window, len(results)),
            )
            self.setAccessibleName(title.format(rate=percent(self.rates[-1])))
            first, last = (QDateTime.fromSecsSinceEpoch(int(at)).date() for at in span)
            self._dates = (
                QLocale().toString(first, "d MMM yyyy"),
                QLocale().toString(last, "d MMM yyyy"),
            )
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        text, line = self.palette().windowText().color(), self.fontMetrics().height()
        left = self.fontMetrics().horizontalAdvance(percent(1)) + 8
        plot = QRectF(self.rect()).adjusted(left, line * 1.7, -8, -line - 4)
        align = Qt.AlignmentFlag
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if len(self.rates) < 2:
                painter.drawText(self.rect(), align.AlignCenter, self.accessibleName())
                return
            painter.drawText(
                self.rect(), align.AlignHCenter | align.AlignTop, self.accessibleName()
            )
            foot = QRectF(plot.left(), plot.bottom() + 4, plot.width(), line)
            painter.drawText(foot, align.AlignLeft, self._dates[0])
            painter.drawText(foot, align.AlignRight, self._dates[1])
            for share in (0, 0.5, 1):
                y = plot.bottom() - share * plot.height()
                painter.setPen(text)
                painter.drawText(
                    QRectF(0, y - line / 2, left - 6, line), align.AlignRight, percent(share)
                )
                painter.setPen(pen(tint(text.name(), 0.18), 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            step = plot.width() / (len(self.rates) - 1)
            points = [
                QPointF(plot.left() + index * step, plot.bottom() - rate * plot.height())
                for index, rate in enumerate(self.rates)
            ]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint(win_colour(self), 0.16))
            painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, plot.bottomRight()]))
            painter.setPen(pen(win_colour(self), 2))
            painter.drawPolyline(QPolygonF(points))
