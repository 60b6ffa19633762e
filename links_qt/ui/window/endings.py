"""Chooses the banner that ends a game."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from links_qt.coaching.reasons import Loss
from links_qt.control.background_review import BackgroundReview
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.herald import Herald
from links_qt.control.hints import HintController
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Settings
from links_qt.core.moves import Outcome
from links_qt.games.daily import WEEK
from links_qt.record.attempt import Origin, Saved, Win
from links_qt.record.days import DAY, today
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text import win_text
from links_qt.ui.text.names import level_name


class Victory(QObject):
    copied = Signal(str)

    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        herald: Herald,
        background_review: BackgroundReview,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._dealer = dealer
        self._herald = herald
        self._background_review = background_review
        self._settings = settings

    def banner(self, saved: Saved, win: Win, choices: list[Choice]) -> Message:
        """`choices` are those of any win."""
        attempt, timed = saved.attempt, self._settings.now.show_clock
        lines = [win_text.figures(attempt, win, timed=timed), win_text.missed_star(attempt, win)]
        title, achievements = self.tr("You won!"), []
        if self._controller.mode.recorded:
            news = self._herald.news(saved)
            achievements = win_text.achievement_texts(news.achievements, timed=timed)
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
            achievements[:0] = [win_text.days_in_a_row(streak)] if streak else []
            lines.append(self._about_the_day(day, win))
            copy = partial(self._copy, saved, win, day)
            choices = [Choice(self.tr("Copy Result"), copy), *choices]
        text = "\n".join(filter(None, lines))
        return Message(
            text, choices, title, win.stars, win_text.DOT.join(achievements), self.appraisal(saved)
        )

    def appraisal(self, saved: Saved) -> str:
        """Its line is kept for it meanwhile, so that the buttons do not move."""
        attempt, background_review = saved.attempt, self._background_review
        if background_review.is_under_way(attempt):
            return "…"
        if attempt.accuracy is None or not self._settings.now.offer_review:
            return ""
        return win_text.appraisal(attempt.accuracy, background_review.key_decisions(attempt))

    def _streak(self, day: date, win: Win) -> int:
        return self._herald.daily_streak() if day == today() == win.day else 0

    def _about_the_day(self, day: date, win: Win) -> str:
        if day == today():
            level = level_name(WEEK[(day + DAY).weekday()])
            return self.tr("Tomorrow’s level: {level}.").format(level=level)
        text = self.tr("The deal of {date}.")
        if win.day != day:
            text = self.tr("The deal of {date}, won on another day: it adds nothing to a streak.")
        return text.format(date=win_text.day_name(day))

    def _copy(self, saved: Saved, win: Win, day: date) -> None:
        text = win_text.shared_result(saved.attempt, win, day, self._streak(day, win))
        QApplication.clipboard().setText(text)
        self.copied.emit(self.tr("Copied. It gives away no card."))


class Banners(QObject):
    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        dealer: Dealer,
        reviews: ReviewController,
        victory: Victory,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._hints = hints
        self._dealer = dealer
        self._reviews = reviews
        self._victory = victory
        self._settings = settings

    def ending(self, marks: Highlights) -> Message | None:
        """Also marks the cards that the banner names."""
        controller = self._controller
        if (
            not controller.mode.can_end
            or (outcome := controller.position.outcome) is Outcome.PLAYING
        ):
            return None
        saved = controller.on_table
        new_deal = Choice(self.tr("New Deal"), self._dealer.new_deal)
        restart = Choice(self.tr("Restart"), self._dealer.restart)
        review = [Choice(self.tr("Review"), self._reviews.start)]
        review *= self._settings.now.offer_review and saved.game.rules.new_report is not None
        if outcome is Outcome.STUCK:
            text, way_back = self._stuck(saved, marks)
            choices = (
                [*review, *way_back, restart, new_deal]
                if review
                else [new_deal, *way_back, restart]
            )
            if not saved.game.rules.new_report:
                choices = [new_deal]  # with no decisions, another go would end the same way
            title, detail = self.tr("No moves left"), self._victory.appraisal(saved)
            return Message(text, choices, title, detail=detail)
        if win := saved.attempt.win:
            return self._victory.banner(saved, win, [new_deal, *review])
        text = self.tr("That is one way to win it. Restart the deal to try it yourself.")
        if saved.attempt.origin is Origin.WON_FILE:
            text = self.tr("This game was already won, so it adds nothing to your statistics.")
        return Message(text, [restart, new_deal, *review], self.tr("Solved"))

    def _stuck(self, saved: Saved, marks: Highlights) -> tuple[str, list[Choice]]:
        """Takes in the coach's lost notice, if there is one."""
        words, loss = ui_of(saved.game.rules), self._hints.advice
        lines = [words.stuck(saved.game.position)]
        way_back = Choice(self.tr("Undo"), self._controller.undo)
        if isinstance(loss, Loss):
            lines = [words.loss(loss, marks)]
            if loss.last_winnable is not None:
                way_back = Choice(self.tr("Go Back"), self._controller.go_back)
        if saved.attempt.impossible:
            fair = self.tr("This deal could not be won, so it does not count against you.")
            lines = (
                [*lines, self.tr("It does not count against you.")]
                if isinstance(loss, Loss)
                else [fair]
            )
        return "\n".join(lines), [way_back]
