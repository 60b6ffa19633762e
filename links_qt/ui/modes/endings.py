"""Chooses the banner that ends a game: stuck, solved or won."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from links_qt.coaching.reasons import Loss
from links_qt.control.context import Context
from links_qt.control.game_news import GameNews, game_news
from links_qt.record.daily_result import daily_result
from links_qt.record.days import today
from links_qt.record.deal_record import Attempt, DealRecord, Origin
from links_qt.record.rows import DealKey
from links_qt.record.streak import streak_on
from links_qt.ui.coach.hint_text import loss_text
from links_qt.ui.games.registry import ui_of
from links_qt.ui.modes.winning import with_prizes
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.celebration import Celebration
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text import win_text
from links_qt.ui.text.daily_text import result_text, shared_result
from links_qt.ui.text.names import day_name, duration, level_name


class Endings(QObject):
    def __init__(self, context: Context, remark: Callable[[str], None]) -> None:
        super().__init__()
        self._context = context
        self._remark = remark
        self._news: dict[tuple[str, bool], GameNews] = {}  # of the latest ending

    def banner(self, marks: Highlights) -> Message:
        """The banner for the game in play, which has ended. Named cards go into `marks`."""
        context, (record, attempt) = self._context, self._stored()
        rules, dealer = attempt.game.rules, context.dealer
        new_deal = Choice(self.tr("New Deal"), dealer.new_deal)
        restart = Choice(self.tr("Restart"), dealer.restart)
        can_review = context.settings.now.offer_review and rules.new_report
        review = [Choice(self.tr("Review"), context.reviews.start)] if can_review else []
        if not context.controller.position.is_won:
            text, back = self._stuck(record, marks)
            choices = [new_deal, *review, back, *(self._other_level(attempt) or [restart])]
            if not rules.new_report:
                choices = [new_deal]  # with no decisions, another go would end the same way
            if share := self._share(record):
                choices = [*(choice for choice in choices if choice is not back), share]
            can_draw = context.controller.position.legal_moves()
            title = self.tr("No more pairs can come") if can_draw else self.tr("No moves left")
            return Message(text, self._with_way_back(choices), title)
        if attempt.win:
            timed, news = context.settings.now.show_clock, self._news_of(attempt)
            choices = self._with_way_back([*self._other_level(attempt), new_deal, *review])
            won = self.won(choices, win_text.achievement_text(news.achievements, timed=timed))
            return with_prizes(won, context, attempt.uid)
        text = self.tr("That is one way to win it.")
        if attempt.origin is Origin.WON_FILE:
            text = self.tr("This game was already won, so it adds nothing to your statistics.")
        return Message(text, [restart, new_deal, *review], self.tr("Solved"))

    def celebration(self) -> Celebration:
        """How grandly to celebrate the win on the table."""
        record, attempt = self._stored()
        if not attempt.win:
            return Celebration.FAN
        best_time = self._news_of(attempt).achievements.best_time
        if all(attempt.win.goals) or best_time or record.daily_win:
            return Celebration.RINGS
        return Celebration.FOUNTAIN if attempt.win.stars > 1 else Celebration.FAN

    def _stored(self) -> tuple[DealRecord, Attempt]:
        shown = self._context.controller.on_table
        record = self._context.library.record(DealKey.of(shown.game))
        return record, record.find(shown) or shown

    def _with_way_back(self, choices: list[Choice]) -> list[Choice]:
        back = Choice(self.tr("Back to Your Game"), self._context.dealer.leave_daily)
        return [back, *choices[1:]] if self._context.dealer.set_aside() else choices

    def _stuck(self, record: DealRecord, marks: Highlights) -> tuple[str, Choice]:
        """The text, which takes in any lost notice, and the way back."""
        words, loss = ui_of(self._context.controller.game.rules), self._context.hints.advice
        back = Choice(self.tr("Undo"), self._context.controller.undo_move)
        if not isinstance(loss, Loss):
            if not record.impossible:
                return words.stuck(self._context.controller.position), back
            loss = Loss(None)
        text = loss_text(loss, words, marks)
        if loss.last_winnable is None:
            return f"{text}\n" + self.tr("It does not count against you."), back
        return text, Choice(self.tr("Go Back"), self._context.controller.go_back)

    def won(self, choices: list[Choice], notable: str = "") -> Message:
        """Three lines: the title, the stars, and the time with the one thing most worth saying."""
        record, attempt = self._stored()
        timed, title = self._context.settings.now.show_clock, self.tr("You won!")
        if (win := attempt.win) is None:  # another window has reset it
            return Message("", choices, title)
        why = win_text.help_text(attempt, record.help) if win.assisted else ""
        # With no hint in this attempt, the unlit star would be a riddle.
        remark = why if not attempt.hints else ""
        notable = "" if remark else notable
        day, result = record.day, daily_result(record)
        if day and result and result.won:
            title = self.tr("Daily deal won!")
            if day != today():
                title = self.tr("Deal of {date} won!").format(date=day_name(day))
            streak = streak_on(self._context.library.database, win.day or day)
            notable = win_text.days_in_a_row(streak) if streak else notable
            if result.winning_try > 1 and result.won.uid == attempt.uid:
                remark = remark or result_text(result)
            choices[:0] = filter(None, [self._share(record)])
        text = win_text.DOT.join(filter(None, (duration(win.seconds) * timed, remark, notable)))
        return Message(text, choices, title, win.goals, why, attempt.score)

    def _share(self, record: DealRecord) -> Choice | None:
        """The button that copies a daily deal's result, once it has one."""
        day, result = record.day, daily_result(record)
        if not (day and result):
            return None
        text = shared_result(result, day, streak_on(self._context.library.database, day))
        return Choice(self.tr("Copy Result"), partial(self._copy, text))

    def _other_level(self, attempt: Attempt) -> list[Choice]:
        if not (level := self._news_of(attempt).other_level):
            return []
        text = self.tr("Try {level}").format(level=level_name(level))
        return [Choice(text, partial(self._context.dealer.change_level, level))]

    def _news_of(self, attempt: Attempt) -> GameNews:
        if (ending := (attempt.uid, bool(attempt.win))) not in self._news:
            self._news = {
                ending: game_news(
                    self._context.library, self._context.rater, self._context.settings, attempt
                )
            }
        return self._news[ending]

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._remark(self.tr("Copied. It gives away no card."))
