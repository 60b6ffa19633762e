"""The banner of a win: how well it was played, what is notable in it, and what may come next."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from links_qt.analysis.levels import daily_deal
from links_qt.control.appraiser import Appraiser
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.herald import Herald
from links_qt.control.settings import Settings
from links_qt.storage.attempt import Saved, Win
from links_qt.storage.days import DAY, today
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.words import winning
from links_qt.ui.words.names import level_name


class Victory(QObject):
    copied = Signal(str)

    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        herald: Herald,
        appraiser: Appraiser,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._dealer = dealer
        self._herald = herald
        self._appraiser = appraiser
        self._settings = settings

    def banner(self, saved: Saved, win: Win, choices: list[Choice]) -> Message:
        """`choices` are those of any win."""
        attempt, timed = saved.attempt, self._settings.now.show_clock
        lines = [winning.figures(attempt, win, timed=timed), winning.missed_star(attempt, win)]
        title, honours = self.tr("You won!"), []
        if self._controller.mode.recorded:
            news = self._herald.news(saved)
            honours = winning.honours_list(news.honours, timed=timed)
            if level := news.next_level:
                name = level_name(level)
                lines.append(
                    self.tr("You win these with ease. Ready for {level}?").format(level=name)
                )
                move_up = partial(self._dealer.change_level, level)
                choices = [Choice(self.tr("Try {level}").format(level=name), move_up), *choices]
        else:
            replay = Choice(self.tr("Replay"), self._dealer.restart)
            choices = [replay, Choice(self.tr("Close"), self._controller.resume_play)]
        if day := attempt.daily:
            title, streak = self.tr("Daily deal won!"), self._streak(day, win)
            honours[:0] = [winning.days_in_a_row(streak)] if streak else []
            lines.append(self._about_the_day(day, win))
            copy = partial(self._copy, saved, win, day)
            choices = [Choice(self.tr("Copy Result"), copy), *choices]
        text = "\n".join(filter(None, lines))
        return Message(
            text, choices, title, win.stars, winning.DOT.join(honours), self.appraisal(saved)
        )

    def appraisal(self, saved: Saved) -> str:
        """Its line is kept for it meanwhile, so that the buttons do not move."""
        attempt, appraiser = saved.attempt, self._appraiser
        if appraiser.is_under_way(attempt):
            return "…"
        if attempt.accuracy is None or not self._settings.now.offer_review:
            return ""
        return winning.appraisal(attempt.accuracy, appraiser.key_decisions(attempt))

    def _streak(self, day: date, win: Win) -> int:
        return self._herald.daily_streak() if day == today() == win.day else 0

    def _about_the_day(self, day: date, win: Win) -> str:
        if day == today():
            level = level_name(daily_deal(day + DAY)[1])
            return self.tr("Tomorrow’s level: {level}.").format(level=level)
        text = self.tr("The deal of {date}.")
        if win.day != day:
            text = self.tr("The deal of {date}, won on another day: it adds nothing to a streak.")
        return text.format(date=winning.day_name(day))

    def _copy(self, saved: Saved, win: Win, day: date) -> None:
        text = winning.shared_result(saved.attempt, win, day, self._streak(day, win))
        QApplication.clipboard().setText(text)
        self.copied.emit(self.tr("Copied. It gives away no card."))
