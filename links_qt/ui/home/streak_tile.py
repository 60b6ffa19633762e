"""The streak on Home, with the last seven days."""

from collections.abc import Set
from datetime import date

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from links_qt.record.days import DAY, today
from links_qt.record.streak import best_streak, current_run
from links_qt.ui.art.icons import FLAME
from links_qt.ui.art.paths import fill, painting, pen, placed, tint
from links_qt.ui.art.skin import Skin
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.panels.panel import as_sentences
from links_qt.ui.text.names import day_name
from links_qt.ui.text.win_text import days_in_a_row

_DAYS_SHOWN = 7


class Week(QLabel):
    """A flame for each day that counts. A day that was forgiven is bridged, and no day is red."""

    def __init__(self, days: Set[date], skin: Skin, em: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._days, self._colours, self._em = days, skin.colours, em
        self._shown = [today() - back * DAY for back in reversed(range(_DAYS_SHOWN))]
        self._since = min(current_run(days), default=date.max)
        self.setFixedSize(round(em * 1.75) * _DAYS_SHOWN, round(em * 2.9))
        count = len(days & set(self._shown))
        self.setAccessibleName(self.tr("%n of the last seven days counted", None, count))

    def _day_names(self, form: QLocale.FormatType) -> list[str]:
        return [QLocale().standaloneDayName(day.isoweekday(), form) for day in self._shown]

    def paintEvent(self, _event: QPaintEvent) -> None:
        step, em, colours = self.width() / _DAYS_SHOWN, self._em, self._colours
        font = QFont(self.font())
        font.setPixelSize(max(11, round(em * 0.8)))
        names = self._day_names(QLocale.FormatType.ShortFormat)
        font.setBold(True)
        measure = QFontMetrics(font).horizontalAdvance
        if any(len(name) > 2 or measure(name) > step - 3 for name in names):
            names = self._day_names(QLocale.FormatType.NarrowFormat)
        with painting(self) as painter:
            for index, day in enumerate(self._shown):
                centre, is_today = QPointF(step * (index + 0.5), em * 0.85), day == self._shown[-1]
                if day in self._days:
                    with placed(painter, centre.x() - em * 0.9, centre.y() - em * 0.9, em * 0.075):
                        fill(painter, FLAME, colours.accent)
                elif day > self._since and not is_today:
                    painter.setPen(pen(colours.accent, 2))
                    painter.drawLine(centre - QPointF(em * 0.4, 0), centre + QPointF(em * 0.4, 0))
                else:
                    painter.setPen(
                        pen(colours.accent if is_today else tint(colours.text, 0.4), 1.5)
                    )
                    painter.drawEllipse(centre, em * 0.45, em * 0.45)
                font.setBold(is_today)
                painter.setFont(font)
                painter.setPen(QColor(colours.muted))
                box = QRectF(step * index, em * 1.7, step, em * 1.2)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, names[index])


class StreakTile(QFrame):
    def __init__(self, days: Set[date], skin: Skin, em: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tile")
        streak, best = len(current_run(days)), best_streak(days)
        rule = self.tr("Finish a daily deal, a new stop or Train to light today’s flame.")
        said = [
            self.tr("Today counts for your streak.") if today() in days else rule,
            self._allowance(days),
        ]
        if best > max(1, streak):
            said.append(self.tr("Your best: %n day(s).", None, best))
        no_streak = self.tr("A fresh start") if best else self.tr("Your streak")
        self.title = label(self, days_in_a_row(streak) if streak else no_streak, name="heading")
        top, box = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.title, 1)
        top.addWidget(Week(days, skin, em, self))
        box.setContentsMargins(em, em // 2, em, em * 2 // 3)
        box.setSpacing(em // 5)
        box.addLayout(top)
        box.addWidget(label(self, as_sentences(*said), name="muted"))

    def _allowance(self, days: Set[date]) -> str:
        """Whether a missed day would be forgiven, or why the streak is shorter than it was."""
        if not (run := current_run(days)):
            return ""
        since, lately = run[-1], (today() - back * DAY for back in range(1, _DAYS_SHOWN))
        missed = next((day for day in lately if day > since and day not in days), None)
        if missed is None:
            return self.tr("One missed day in seven is forgiven.")
        if since - 2 * DAY in days:
            text = self.tr("Two days were missed in one week, so it counts from {date}.")
            return text.format(date=day_name(since))
        wait = _DAYS_SHOWN - (today() - missed).days
        return self.tr("A missed day was forgiven. Another can be in %n day(s).", None, wait)
