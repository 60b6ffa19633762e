"""The presenter of the game in play."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from links_qt.control.change import Cause, Change
from links_qt.control.context import Context
from links_qt.control.modes import PlayMode
from links_qt.control.settings import LostNotice
from links_qt.core.moves import Outcome
from links_qt.record.days import daily_day
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.games.registry import ui_of
from links_qt.ui.modes.presenter import Presenter
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.celebration import Celebration
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.options import TableOptions
from links_qt.ui.text.names import daily_name, level_name

if TYPE_CHECKING:
    from links_qt.ui.modes.endings import Endings


class PlayPresenter(Presenter[PlayMode]):
    def __init__(self, context: Context, presenters: Presenters) -> None:
        super().__init__(context, presenters)
        self._offers_tutor = False
        context.controller.changed.connect(self._follow)

    def options(self) -> TableOptions:
        return super().options()._replace(in_play=True, shows_score=True)

    def banner(self, marks: Highlights) -> Message | None:
        is_over = self._context.controller.position.outcome is not Outcome.PLAYING
        return self._endings.banner(marks) if is_over else None

    def notice(self, marks: Highlights) -> Message | None:
        if not self._context.hints.advice:
            return self._tutor_offer() or self._way_back() or self._standing_notice()

        from links_qt.ui.modes.advice import AdviceNotices

        return AdviceNotices(self._context).notice(marks)._replace(urgent=True)

    def celebration(self) -> Celebration:
        return self._endings.celebration()

    def escape(self, *, remark_shows: bool) -> None:
        self._offers_tutor = False
        self._context.controller.dismiss_advice()

    @cached_property
    def _endings(self) -> "Endings":
        from links_qt.ui.modes.endings import Endings

        return Endings(self._context, self._presenters.remarked.emit)

    @property
    def _words(self) -> GameUi:
        return ui_of(self._context.controller.game.rules)

    def _tutor_offer(self) -> Message | None:
        if not self._offers_tutor:
            return None
        text = self.tr("Shall the coach speak up at each mistake?")
        answers = ((self.tr("Yes, Speak Up"), True), (self.tr("No Thanks"), False))
        return Message(text, [Choice(name, partial(self._hear, yes)) for name, yes in answers])

    def _hear(self, wants_tutor: bool) -> None:
        self._offers_tutor = False
        if wants_tutor:
            self._context.settings.update(lost_notice=LostNotice.AT_EACH_MISTAKE)
            self._presenters.remarked.emit(self.tr("It will. You can change this in Settings."))
        self._context.controller.news.emit()

    def _is_time_for_tutor(self, change: Change) -> bool:
        """It is offered once: at the deal after a second loss in a row."""
        context, rules = self._context, change.after.rules
        return (
            change.cause is Cause.DEAL
            and context.controller.mode.recorded
            and rules.new_report is not None
            and context.settings.now.lost_notice is LostNotice.WHEN_LOST
            and context.library.has_lost_twice(rules.name)
            and context.settings.first_time("tutor-offer")
        )

    def _way_back(self) -> Message | None:
        """Tells of the game that has just left the table, if the player may miss it."""
        game, last = self._context.controller.game, self._context.controller.last_game
        if (last or not game.moves) and self._context.dealer.set_aside():
            back = Choice(self.tr("Back to Your Game"), self._context.dealer.leave_daily)
            return Message(self.tr("This is a daily deal. Your other game waits for you."), [back])
        if last and last.game.moves and not last.game.position.is_won:
            return Message(self.tr("Changed your mind? Undo brings back your last game."))
        return None

    def _standing_notice(self) -> Message | None:
        game, preferences = self._context.controller.game, self._context.settings.now
        if standing := self._words.standing_notice(game, preferences):
            return Message(standing)
        if not game.moves and (day := daily_day(game)):
            return Message(
                f"{daily_name(day)} · {level_name(self._context.controller.in_play.level)}"
            )
        if not preferences.aids_explained and (text := self._words.aids_text(preferences)):
            return Message(text, [Choice(self.tr("Got It"), self._stop_explaining_aids)])
        return None

    def _follow(self, change: Change) -> None:
        before, after = change.before, change.after
        if change.is_new_game:
            self._offers_tutor = self._is_time_for_tutor(change)
        # A whole game, or the lesson, is time enough to learn of the aids.
        is_over = before.position.outcome is not Outcome.PLAYING
        if change.is_new_game and is_over and before.rules is after.rules:
            self._stop_explaining_aids()

    def _stop_explaining_aids(self) -> None:
        preferences = self._context.settings.now
        if not preferences.aids_explained and self._words.aids_text(preferences):
            self._context.settings.update(aids_explained=True)
