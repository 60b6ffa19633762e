"""The daily deals, by month."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QTextCharFormat
from PySide6.QtWidgets import (
    QCalendarWidget,
    QHBoxLayout,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from links_qt.analysis.levels import daily_deal
from links_qt.storage.attempt import Result
from links_qt.storage.statistics import Entry, Statistics
from links_qt.ui.art.icons import line_icon
from links_qt.ui.art.marks import TICK
from links_qt.ui.art.paths import placed, stroke
from links_qt.ui.panels.panel import plain_label
from links_qt.ui.statistics.chart import win_colour
from links_qt.ui.words.names import level_name, result_name
from links_qt.ui.words.speech import announce

_SIGNS = {
    Result.WON: TICK,
    Result.LOST: "M-3.5 -3.5 L3.5 3.5 M3.5 -3.5 L-3.5 3.5",
    Result.UNFINISHED: "O0 0 3.5",
}


def _day(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class _Month(QCalendarWidget):
    statistics: Statistics | None = None

    def entry(self, day: QDate) -> Entry | None:
        if self.statistics is None or day > self.maximumDate():
            return None
        return self.statistics.entry(daily_deal(_day(day))[0])

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        super().paintCell(painter, rect, day)
        if (entry := self.entry(day)) and entry.result in _SIGNS:
            colour = self.palette().text().color().name()
            if day == self.selectedDate():
                colour = self.palette().highlightedText().color().name()
            elif entry.result is Result.WON:
                colour = win_colour(self)
            with placed(painter, rect.center().x() + 22, rect.center().y()):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                stroke(painter, _SIGNS[entry.result], colour, 2.2)


class CalendarPage(QWidget):
    day_chosen = Signal(object)  # a date

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.month = month = _Month(self)
        month.setAccessibleName(self.tr("Daily Deals"))
        month.setDateRange(QDate(2000, 1, 1), QDate.currentDate())
        month.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        # The deals grow harder from Monday to Sunday.
        month.setFirstDayOfWeek(Qt.DayOfWeek.Monday)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            month.setWeekdayTextFormat(weekend, QTextCharFormat())
        for way in ("prev", "next"):
            # Qt's own arrows are black on any background.
            if button := month.findChild(QToolButton, f"qt_calendar_{way}month"):
                button.setIcon(line_icon(way, self.palette().highlightedText().color(), 48))
        self.summary = plain_label(self)
        self.play = QPushButton(self.tr("&Play This Day"), self, autoDefault=False)
        month.selectionChanged.connect(self._describe)
        month.activated.connect(self._choose)
        self.play.clicked.connect(self._choose)
        foot = QHBoxLayout()
        foot.addWidget(self.summary, 1)
        foot.addWidget(self.play)
        box = QVBoxLayout(self)
        box.addWidget(month, 1)
        box.addLayout(foot)

    def show_statistics(self, statistics: Statistics) -> None:
        self.month.statistics = statistics
        self.month.updateCells()
        self._describe()

    def _describe(self) -> None:
        day = self.month.selectedDate()
        entry = self.month.entry(day)
        self.summary.setText(
            " · ".join(
                (
                    QLocale().toString(day, QLocale.FormatType.LongFormat),
                    level_name(daily_deal(_day(day))[1]),
                    result_name(entry.result, entry.assisted) if entry else self.tr("Not played"),
                )
            )
        )
        announce(self.month, self.summary.text() if self.isVisible() else "")

    def _choose(self) -> None:
        self.day_chosen.emit(_day(self.month.selectedDate()))
