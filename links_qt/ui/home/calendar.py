"""The daily deals: a month of stars in which any past day can be played."""

from calendar import monthrange
from collections.abc import Callable, Set
from datetime import date
from functools import cache

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat
from PySide6.QtWidgets import (
    QApplication,
    QCalendarWidget,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.context import Context
from links_qt.games.daily import DailyDeals
from links_qt.games.registry import GAMES
from links_qt.record.daily_result import daily_result
from links_qt.record.days import today
from links_qt.record.deal_record import MOST_STARS, DealRecord, Result
from links_qt.record.rows import DealKey
from links_qt.record.streak import run_up_to
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.art.icons import line_icon
from links_qt.ui.art.paths import pen, tint
from links_qt.ui.art.stars import draw_stars
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.home.screen import action, line
from links_qt.ui.look.dialog_style import dialog_colours
from links_qt.ui.text.daily_text import late_text, result_text, shared_result
from links_qt.ui.text.journey_text import stars_text
from links_qt.ui.text.names import (
    day_name,
    game_name,
    level_name,
    month_name,
    result_name,
)
from links_qt.ui.text.win_text import DOT


def to_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def _stars(record: DealRecord) -> int | None:
    """The stars of a day's deal: None if it was not played, and 0 if it was not won."""
    if (won := record.daily_win) and won.win:
        return won.win.stars
    return 0 if any(attempt.played and not attempt.win for attempt in record.attempts) else None


class Month(QCalendarWidget):
    """A month of tiles. A day that was won has stars: on gold at the first try, a clock if late."""

    def __init__(self, record: Callable[[date], DealRecord], ground: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._record, self._ground = record, QColor(ground)
        now = today()
        self.setMaximumDate(QDate(now.year, now.month, now.day))
        self.setSelectedDate(self.maximumDate())
        self.setNavigationBarVisible(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setLocale(QLocale())
        self.setFirstDayOfWeek(QLocale().firstDayOfWeek())
        heading = QTextCharFormat()
        heading.setForeground(QColor(dialog_colours().muted))
        heading.setBackground(self._ground)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)
        self.setStyleSheet("QTableView { border: none; outline: none; }")

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), self.fontMetrics().height() * 13)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours, box = dialog_colours(), QRectF(rect).adjusted(1.5, 1.5, -1.5, -1.5)
        painter.fillRect(rect, self._ground)
        if day.month() != self.monthShown():
            return
        playable, selected = day <= self.maximumDate(), day == self.selectedDate()
        record = self._record(to_date(day)) if playable else DealRecord()
        stars, result = _stars(record), daily_result(record)
        gold = result and result.winning_try == 1
        has_focus = self.isAncestorOf(QApplication.focusWidget() or self.window())
        ring = pen(colours.text, 3) if has_focus else pen(colours.accent, 2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if playable else 0.35)
        painter.setPen(ring if selected else pen(tint(colours.line, 0.35), 1))
        painter.setBrush(tint(colours.accent, 0.2) if gold else QColor(colours.tile))
        painter.drawRoundedRect(box, 6, 6)
        font = QFont(self.font())
        font.setBold(day == self.maximumDate())
        painter.setFont(font)
        painter.setPen(QColor(colours.text))
        upper = box.adjusted(0, 0, 0, 0 if stars is None else -box.height() * 0.42)
        painter.drawText(upper, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        if stars is not None:
            spot = QPointF(box.center().x(), box.top() + box.height() * 0.72)
            size = min(box.width() / 4, box.height() * 0.36)
            draw_stars(painter, spot, size, colours.accent if stars else colours.muted, stars)
        if result and result.is_late:
            side = round(min(box.width() / 3.5, box.height() * 0.42))
            clock = line_icon("late", QColor(colours.text), round(side * self.devicePixelRatioF()))
            clock.paint(painter, round(box.right()) - side - 3, round(box.top()) + 3, side, side)
        painter.restore()


class CalendarTile(QFrame):
    def __init__(self, context: Context, days: Set[date], ground: str, parent: QWidget) -> None:
        """`days` are those that count for the streak."""
        super().__init__(parent)
        self.setObjectName("tile")
        self._library, self._dealer, self._days = context.library, context.dealer, days
        self._record = cache(self._read_record)
        self.title, self.medal = line(self, "", "heading"), label(self, name="gold")
        self.game = QComboBox(self)
        self.game.setAccessibleName(self.tr("The game of the calendar"))
        for name, rules in GAMES.items():
            if rules.daily:
                self.game.addItem(game_name(name), name)
        self.game.setCurrentIndex(max(0, self.game.findData(context.controller.rules.name)))
        self._earlier = self._stepper("prev", self.tr("Previous month"), -1)
        self._later = self._stepper("next", self.tr("Next month"), 1)
        self.month = Month(self._record, ground, self)
        self.month.setAccessibleName(self.tr("Daily deals"))
        self.summary = label(self, name="muted")
        self.copy = action(self, "copy", "", self._copy)
        self.play = action(self, "day", "", self._choose)
        self.game.currentIndexChanged.connect(self._show_deals)
        self.month.selectionChanged.connect(self._describe)
        self.month.activated.connect(self._choose)

        head, words, foot = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addWidget(self.medal)
        head.addLayout(words, 1)
        for widget in (self.game, self._earlier, self._later):
            head.addWidget(widget)
        foot.addWidget(self.summary, 1)
        foot.addWidget(self.copy)
        foot.addWidget(self.play)
        box = QVBoxLayout(self)
        box.setSpacing(5)
        box.addLayout(head)
        box.addWidget(self.month, 1)
        box.addLayout(foot)
        self._show_deals()

    @property
    def _daily(self) -> DailyDeals:
        daily = GAMES[self.game.currentData()].daily
        assert daily
        return daily

    def _show_deals(self) -> None:
        first = self._daily.earliest(today())
        self._record.cache_clear()
        self.month.setMinimumDate(QDate(first.year, first.month, first.day))
        self.month.updateCells()
        self._describe()

    def _read_record(self, day: date) -> DealRecord:
        return self._library.record(DealKey(self._daily.game, self._daily.number(day)))

    def _stepper(self, icon: str, name: str, months: int) -> QPushButton:
        stepper = action(self, icon, "", lambda: self._turn_page(months))
        stepper.setStyleSheet("padding: 4px 6px")
        stepper.setIcon(line_icon(icon, QColor(dialog_colours().text), 48))
        stepper.setAccessibleName(name)
        stepper.setToolTip(name)
        return stepper

    def _turn_page(self, months: int) -> None:
        day = self.month.selectedDate().addMonths(months)
        self.month.setSelectedDate(min(day, self.month.maximumDate()))

    def _describe(self) -> None:
        day = to_date(self.month.selectedDate())
        self._describe_month(day)
        record = self._record(day)
        result, stars = daily_result(record), _stars(record)
        said = [day_name(day), level_name(self._daily.level(day))]
        if result:
            said += [result_text(result), late_text()] if result.is_late else [result_text(result)]
        else:
            said.append(self.tr("Not played") if stars is None else result_name(Result.UNFINISHED))
        won = stars or 0
        self.summary.setText(
            f"\xa0{DOT.lstrip()}".join(said + [self.tr("%n star(s)", None, won)] * bool(won))
        )
        self.copy.setText(self.tr("Copy Result"))
        self.copy.setVisible(result is not None)
        self.play.setText(self.tr("See") if won else self.tr("Play"))
        self.play.setAccessibleDescription(self.summary.text())
        announce(self.month, self.summary.text() if self.isVisible() else "")

    def _describe_month(self, day: date) -> None:
        days = [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]
        stars = [_stars(self._record(each)) or 0 if each <= today() else 0 for each in days]
        self.title.setText(month_name(day))
        most = MOST_STARS * len(days)
        tally = self.tr("Daily deals") + f" ★ {sum(stars)}/{most}"
        self.medal.setText(self.tr("★ Every day won") if all(stars) else tally)
        self.medal.setAccessibleName(stars_text(sum(stars), most))
        self._later.setEnabled(days[-1] < today())
        self._earlier.setEnabled(days[0] > self._daily.earliest(today()))

    def _choose(self) -> None:
        self._dealer.open_daily(to_date(self.month.selectedDate()), GAMES[self._daily.game])

    def _copy(self) -> None:
        day = to_date(self.month.selectedDate())
        if result := daily_result(self._record(day)):
            text = shared_result(result, day, len(run_up_to(self._days, day)) * (day in self._days))
            QApplication.clipboard().setText(text)
            self.copy.setText(self.tr("Copied"))
            announce(self.copy, self.copy.text())
