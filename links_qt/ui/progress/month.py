"""Qt's calendar, with each day drawn as a tile that holds its stars."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from links_qt.record.days import today
from links_qt.ui.art.paths import pen, tint
from links_qt.ui.art.stars import draw_stars
from links_qt.ui.dialogs.look import inks


def to_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class Month(QCalendarWidget):
    """A month of tiles. `stars` gives None for a day not played, and 0 for one not won."""

    def __init__(self, stars: Callable[[date], int | None], parent: QWidget) -> None:
        super().__init__(parent)
        self._stars = stars
        now = today()
        self.setMaximumDate(QDate(now.year, now.month, now.day))
        self.setSelectedDate(self.maximumDate())
        self.setNavigationBarVisible(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        # The deals grow harder from Monday to Sunday.
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)
        heading = QTextCharFormat()
        heading.setForeground(QColor(inks().muted))
        heading.setBackground(QColor(inks().window))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)
        self.setStyleSheet("QTableView { border: none; outline: none; }")

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), self.fontMetrics().height() * 16)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours, box = inks(), QRectF(rect).adjusted(2.5, 2.5, -2.5, -2.5)
        painter.fillRect(rect, QColor(colours.window))
        if day.month() != self.monthShown():
            return
        playable, selected = day <= self.maximumDate(), day == self.selectedDate()
        stars = self._stars(to_date(day)) if playable else None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if playable else 0.35)
        painter.setPen(pen(colours.accent, 3) if selected else pen(tint(colours.line, 0.5), 1))
        painter.setBrush(tint(colours.star, 0.13) if stars else QColor(colours.tile))
        painter.drawRoundedRect(box, 8, 8)
        font = QFont(self.font())
        font.setBold(day == self.maximumDate())
        painter.setFont(font)
        painter.setPen(QColor(colours.text))
        upper = box.adjusted(0, 0, 0, 0 if stars is None else -box.height() * 0.42)
        painter.drawText(upper, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        if stars is not None:
            spot = QPointF(box.center().x(), box.top() + box.height() * 0.72)
            size = min(box.width() / 4, box.height() * 0.36)
            draw_stars(painter, spot, size, colours.star if stars else colours.muted, stars)
        painter.restore()
