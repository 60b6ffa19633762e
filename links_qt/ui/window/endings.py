"""Chooses the banner that ends a game: stuck, solved or won."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from links_qt.coaching.reasons import Loss
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.game_news import GameNews, game_news
from links_qt.control.hints import HintController
from links_qt.control.modes import ResultMode
from links_qt.control.rater import Rater
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Settings
from links_qt.core.moves import Outcome
from links_qt.record.daily_result import daily_result
from links_qt.record.days import today
from links_qt.record.deal_record import Attempt, DealRecord, Origin, Win
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.ui.coach.hint_text import loss_text
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.celebration import Celebration
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text import win_text
from links_qt.ui.text.daily_text import result_text, shared_result
from links_qt.ui.text.names import duration, level_name


class Endings(QObject):
    copied = Signal(str)

    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        dealer: Dealer,
        reviews: ReviewController,
        rater: Rater,
        library: Library,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._hints = hints
        self._dealer = dealer
        self._reviews = reviews
        self._rater = rater
        self._library = library
        self._settings = settings
        self._news: dict[tuple[str, bool], GameNews] = {}  # of the latest ending

    def banner(self, marks: Highlights) -> Message | None:
        """The banner for the game on the table, if it has ended. Named cards go into `marks`."""
        mode, shown = self._controller.mode, self._controller.on_table
        won = isinstance(mode, ResultMode) or not self._controller.position.cards_left
        if not mode.can_end or not (won or self._controller.position.outcome is Outcome.STUCK):
            return None
        record = self._library.record(DealKey.of(shown.game))
        attempt, rules = record.find(shown) or shown, shown.game.rules
        new_deal = Choice(self.tr("New Deal"), self._dealer.new_deal)
        restart = Choice(self.tr("Restart"), self._dealer.restart)
        review = [Choice(self.tr("Review"), self._reviews.start)]
        review *= self._settings.now.offer_review and rules.new_report is not None
        if not won:
            text, back = self._stuck(record, marks)
            choices = [new_deal, *review, back, *(self._other_level(attempt) or [restart])]
            if not rules.new_report:
                choices = [new_deal]  # with no decisions, another go would end the same way
            if share := self._share(record):
                choices = [*(choice for choice in choices if choice is not back), share]
            if self._dealer.set_aside():
                choices[0] = Choice(self.tr("Back to Your Game"), self._dealer.leave_daily)
            return Message(text, choices, self.tr("No moves left"))
        if attempt.win:
            return self._won(record, attempt, attempt.win, [new_deal, *review])
        text = self.tr("That is one way to win it. Restart the deal to try it yourself.")
        if attempt.origin is Origin.WON_FILE:
            text = self.tr("This game was already won, so it adds nothing to your statistics.")
        return Message(text, [restart, new_deal, *review], self.tr("Solved"))

    def celebration(self) -> Celebration:
        """How grandly to celebrate the win on the table."""
        record = self._library.record(DealKey.of(self._controller.game))
        attempt = record.find(self._controller.in_play)
        if not (self._controller.mode.recorded and attempt and attempt.win):
            return Celebration.FAN
        best_time = self._news_of(attempt).achievements.best_time
        if all(attempt.win.goals) or best_time or record.daily_win:
            return Celebration.RINGS
        return Celebration.FOUNTAIN if attempt.win.stars > 1 else Celebration.FAN

    def _stuck(self, record: DealRecord, marks: Highlights) -> tuple[str, Choice]:
        """The text, which takes in any lost notice, and the way back."""
        words, loss = ui_of(self._controller.game.rules), self._hints.advice
        back = Choice(self.tr("Undo"), self._controller.undo_move)
        if not isinstance(loss, Loss):
            fair = self.tr("This deal could not be won, so it does not count against you.")
            return fair if record.impossible else words.stuck(self._controller.position), back
        if loss.last_winnable is None:
            return f"{loss_text(loss, words, marks)}\n" + self.tr(
                "It does not count against you."
            ), back
        return loss_text(loss, words, marks), Choice(self.tr("Go Back"), self._controller.go_back)

    def _won(
        self, record: DealRecord, attempt: Attempt, win: Win, choices: list[Choice]
    ) -> Message:
        """Three lines: the title, the stars, and the time with the one thing most worth saying."""
        timed, title, notable = self._settings.now.show_clock, self.tr("You won!"), ""
        if self._controller.mode.recorded:
            notable = win_text.achievement_text(self._news_of(attempt).achievements, timed=timed)
            choices[:0] = self._other_level(attempt)
            if self._dealer.set_aside():
                choices[0] = Choice(self.tr("Back to Your Game"), self._dealer.leave_daily)
        else:
            replay = Choice(self.tr("Replay"), self._dealer.restart)
            choices = [replay, Choice(self.tr("Close"), self._controller.resume_play)]
        why = win_text.help_text(attempt, record.help) if win.assisted else ""
        # With no hint in this attempt, the unlit star would be a riddle.
        remark = why if not attempt.hints else ""
        notable = "" if remark else notable
        day, daily, result = record.day, attempt.game.rules.daily, daily_result(record)
        score = attempt.score
        if day and daily and result and result.won:
            title = self.tr("Daily deal won!")
            if day != today():
                title = self.tr("Deal of {date} won!").format(date=win_text.day_name(day, "d MMMM"))
            streak = self._library.streak_on(daily, day) if win.day == day else 0
            notable = win_text.days_in_a_row(streak) if streak else notable
            if result.winning_try > 1 and result.won.uid == attempt.uid:
                remark = remark or result_text(result)
            choices[:0] = filter(None, [self._share(record)])
        points = "" if score is None else win_text.points_text(score)
        text = win_text.DOT.join(
            filter(None, (duration(win.seconds) * timed, points, remark, notable))
        )
        return Message(text, choices, title, win.goals, why)

    def _share(self, record: DealRecord) -> Choice | None:
        """The button that copies a daily deal's result, once it has one."""
        day, daily, result = record.day, self._controller.rules.daily, daily_result(record)
        if not (day and daily and result):
            return None
        text = shared_result(result, day, self._library.streak_on(daily, day))
        return Choice(self.tr("Copy Result"), partial(self._copy, text))

    def _other_level(self, attempt: Attempt) -> list[Choice]:
        if not self._controller.mode.recorded or not (level := self._news_of(attempt).other_level):
            return []
        text = self.tr("Try {level}").format(level=level_name(level))
        return [Choice(text, partial(self._dealer.change_level, level))]

    def _news_of(self, attempt: Attempt) -> GameNews:
        if (ending := (attempt.uid, bool(attempt.win))) not in self._news:
            self._news = {ending: game_news(self._library, self._rater, self._settings, attempt)}
        return self._news[ending]

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self.copied.emit(self.tr("Copied. It gives away no card."))
