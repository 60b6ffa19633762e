"""The daily deals: the streak, and a month of stars in which any past day can be played."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import cache

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat
from PySide6.QtWidgets import (
    QApplication,
    QCalendarWidget,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from links_qt.games.daily import DailyDeals
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.record.daily_result import daily_result
from links_qt.record.days import best_streak, current_streak, streak_up_to, today
from links_qt.record.deal_record import DealRecord, Result
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.art.icons import line_icon
from links_qt.ui.art.paths import pen, tint
from links_qt.ui.art.stars import MOST_STARS, draw_stars
from links_qt.ui.dialogs.look import dialog_colours
from links_qt.ui.dialogs.widgets import button, label
from links_qt.ui.progress.figures import FigureRow
from links_qt.ui.text.daily_text import result_text, shared_result
from links_qt.ui.text.names import level_name, result_name, sentence
from links_qt.ui.text.win_text import DOT, day_name


def to_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def _stars(record: DealRecord) -> int | None:
    """The stars of a day's deal: None if it was not played, and 0 if it was not won."""
    if (won := record.daily_win) and won.win:
        return won.win.stars
    return 0 if any(attempt.played and not attempt.win for attempt in record.attempts) else None


class Month(QCalendarWidget):
    """A month of tiles. A day that was won has stars, and is gold if that was at the first try."""

    def __init__(self, record: Callable[[date], DealRecord], parent: QWidget) -> None:
        super().__init__(parent)
        self._record = record
        now = today()
        self.setMaximumDate(QDate(now.year, now.month, now.day))
        self.setSelectedDate(self.maximumDate())
        self.setNavigationBarVisible(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        # The deals grow harder from Monday to Sunday.
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)
        heading = QTextCharFormat()
        heading.setForeground(QColor(dialog_colours().muted))
        heading.setBackground(QColor(dialog_colours().window))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)
        self.setStyleSheet("QTableView { border: none; outline: none; }")

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), self.fontMetrics().height() * 16)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours, box = dialog_colours(), QRectF(rect).adjusted(2.5, 2.5, -2.5, -2.5)
        painter.fillRect(rect, QColor(colours.window))
        if day.month() != self.monthShown():
            return
        playable, selected = day <= self.maximumDate(), day == self.selectedDate()
        record = self._record(to_date(day)) if playable else DealRecord()
        stars, result = _stars(record), daily_result(record)
        gold = result and result.winning_try == 1
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if playable else 0.35)
        painter.setPen(pen(colours.accent, 3) if selected else pen(tint(colours.line, 0.5), 1))
        painter.setBrush(tint(colours.star, 0.2) if gold else QColor(colours.tile))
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


class CalendarPage(QWidget):
    day_chosen = Signal(object, object)  # a date, and a Ruleset

    def __init__(self, library: Library, parent: QWidget) -> None:
        super().__init__(parent)
        self._library = library
        self._daily = DailyDeals(MAIN_GAME.name)
        self._days_won: set[date] = set()
        self._record = cache(self._read_record)
        self.figures = FigureRow(3, self)
        self.title = label(self, scale=1.25)
        self.medal = label(self, name="gold", scale=1.05)
        self.medal.setWordWrap(False)
        self._earlier = self._stepper("prev", self.tr("Previous month"), -1)
        self._later = self._stepper("next", self.tr("Next month"), 1)
        self.month = Month(self._record, self)
        self.month.setAccessibleName(self.tr("Daily Deals"))
        self.summary = label(self)
        self.play = button(self, "", first=True)
        self.copy = button(self, "")
        self.copy.clicked.connect(self._copy)
        self.month.selectionChanged.connect(self._describe)
        self.month.activated.connect(self._choose)
        self.play.clicked.connect(self._choose)

        head, foot = QHBoxLayout(), QHBoxLayout()
        head.addWidget(self.title, 1)
        for widget in (self.medal, self._earlier, self._later):
            head.addWidget(widget)
        foot.addWidget(self.summary, 1)
        foot.addWidget(self.copy)
        foot.addWidget(self.play)
        box = QVBoxLayout(self)
        box.setContentsMargins(0, 10, 0, 0)
        box.addWidget(self.figures)
        box.addLayout(head)
        box.addWidget(self.month, 1)
        box.addLayout(foot)

    def show_deals(self, daily: DailyDeals) -> None:
        self._daily = daily
        self._days_won, first = self._library.days_won(self._daily), self._daily.earliest(today())
        self._record.cache_clear()
        self.month.setMinimumDate(QDate(first.year, first.month, first.day))
        self.month.updateCells()
        self._describe()

    def _read_record(self, day: date) -> DealRecord:
        return self._library.record(DealKey(self._daily.game, self._daily.number(day)))

    def _stepper(self, icon: str, name: str, months: int) -> QPushButton:
        stepper = button(self, "")
        stepper.setIcon(line_icon(icon, QColor(dialog_colours().text), 48))
        stepper.setAccessibleName(name)
        stepper.setToolTip(name)
        stepper.clicked.connect(lambda: self._turn_page(months))
        return stepper

    def _turn_page(self, months: int) -> None:
        day = self.month.selectedDate().addMonths(months)
        self.month.setSelectedDate(min(day, self.month.maximumDate()))

    def _describe(self) -> None:
        day = to_date(self.month.selectedDate())
        self._describe_month(day)
        record = self._record(day)
        result, stars = daily_result(record), _stars(record)
        said = [sentence(day_name(day, "dddd d MMMM")), level_name(self._daily.level(day))]
        if result:
            said.append(result_text(result))
        else:
            said.append(self.tr("Not played") if stars is None else result_name(Result.UNFINISHED))
        won = stars or 0
        self.summary.setText(DOT.join(said + [self.tr("%n star(s)", None, won)] * bool(won)))
        self.copy.setText(self.tr("&Copy Result"))
        self.copy.setVisible(result is not None)
        self.play.setText(self.tr("&See the Result") if won else self.tr("&Play This Day"))
        announce(self.month, self.summary.text() if self.isVisible() else "")

    def _describe_month(self, day: date) -> None:
        days = [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]
        stars = [_stars(self._record(each)) or 0 if each <= today() else 0 for each in days]
        self.title.setText(sentence(day_name(day, "MMMM yyyy")))
        self.medal.setText(self.tr("★ Every day won") if all(stars) else "")
        self._later.setEnabled(days[-1] < today())
        self._earlier.setEnabled(days[0] > self._daily.earliest(today()))
        streak = current_streak(self._days_won)
        self.figures.show_figures(
            {
                self.tr("day(s) in a row", None, streak): str(streak or ""),
                self.tr("best streak"): str(best_streak(self._days_won) or ""),
                self.tr("stars this month"): f"{sum(stars)} / {MOST_STARS * len(days)}"
                * any(stars),
            }
        )

    def _choose(self) -> None:
        self.day_chosen.emit(to_date(self.month.selectedDate()), GAMES[self._daily.game])

    def _copy(self) -> None:
        day = to_date(self.month.selectedDate())
        if result := daily_result(self._record(day)):
            text = shared_result(result, day, streak_up_to(self._days_won, day))
            QApplication.clipboard().setText(text)
            self.copy.setText(self.tr("Copied"))
            announce(self.copy, self.copy.text())
