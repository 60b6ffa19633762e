"""The presenter of a stop of the Journey."""

from functools import partial

from links_qt.coaching.reasons import Hint, Loss
from links_qt.control.hints import Advice, LosingMove
from links_qt.control.stop_mode import StopMode
from links_qt.core.moves import Outcome
from links_qt.games.journey import Stop
from links_qt.games.registry import MAIN_GAME
from links_qt.record.days import today
from links_qt.record.streak import streak_on
from links_qt.ui.coach.hint_text import cause_text, hint_text, losing_move_text
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.games.registry import text_of, ui_of
from links_qt.ui.modes.advice import AdviceNotices
from links_qt.ui.modes.presenter import SHARING, Presenter
from links_qt.ui.modes.winning import with_prizes
from links_qt.ui.panels.panel import Choice, Message, Tone
from links_qt.ui.table.celebration import Celebration
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.options import TableOptions
from links_qt.ui.text.journey_text import next_text, stop_name, stops_text
from links_qt.ui.text.names import game_name
from links_qt.ui.text.win_text import DOT, days_in_a_row


class StopPresenter(Presenter[StopMode]):
    refused = SHARING

    def name(self) -> str:
        return stop_name(self._stop)

    def options(self) -> TableOptions:
        return super().options()._replace(has_own_cards=True, shows_stock=True)

    def banner(self, marks: Highlights) -> Message | None:
        position, advice = self._context.controller.position, self.mode.advice
        if position.is_won:
            return with_prizes(self._won(), self._context, self.mode)
        if position.outcome is Outcome.PLAYING:
            return None
        if isinstance(advice, Loss):
            return self._lost(advice, marks)
        choices = [Choice(self.tr("Undo"), self._context.controller.undo), self._again()]
        return Message(self._words.stuck(position), choices, self.tr("No moves left"))

    def notice(self, marks: Highlights) -> Message:
        advice, stop = self.mode.advice, self._stop
        if isinstance(advice, Loss):
            lost = self._lost(advice, marks)
            on = Choice(self.tr("Keep Playing"), self.mode.dismiss)
            return lost._replace(choices=[*lost.choices, on], urgent=True)
        if isinstance(advice, Hint):
            return Message(hint_text(advice, self._words, marks), urgent=True)
        if isinstance(advice, LosingMove):
            return Message(losing_move_text(*advice, self._words, marks), urgent=True)
        if advice:
            return AdviceNotices(self._context).activity(advice)
        words, theme = text_of(stop.chapter.course), stop.chapter.theme
        games = [game_name(stop.chapter.game)] if stop.chapter.game != MAIN_GAME else []
        title = DOT.join([stop_name(stop), *games, words.chapter_title(theme)])
        choices = [self._map()]
        if self.mode.lesson_to_offer:
            lesson = partial(self._context.journey.open, self.mode.lesson_to_offer)
            choices.insert(0, Choice(self.tr("Lesson"), lesson))
        return Message(words.rule(theme), choices, title)

    def celebration(self) -> Celebration:
        if self._ends_chapter:
            return Celebration.RINGS
        return Celebration.FOUNTAIN if self._stop.is_whole_deal else Celebration.FAN

    def advice(self) -> Advice:
        return self.mode.advice

    def can_hint(self) -> bool:
        return not self._context.controller.position.is_won

    def hint(self) -> None:
        self._context.controller.select(None)
        self.mode.hint()

    def restart(self) -> None:
        self._context.journey.restart()

    def escape(self, *, remark_shows: bool) -> None:
        self.mode.dismiss()

    @property
    def _stop(self) -> Stop:
        return self.mode.go.stop

    @property
    def _ends_chapter(self) -> bool:
        progress = self._context.journey.progress
        return self.mode.is_new and progress.has_finished(self._stop.chapter)

    @property
    def _words(self) -> GameUi:
        return ui_of(self._context.controller.game.rules)

    def _again(self) -> Choice:
        return Choice(self.tr("Try Again"), self.restart)

    def _map(self) -> Choice:
        return Choice(self.tr("Map"), self._context.journey.show_map)

    def _lost(self, loss: Loss, marks: Highlights) -> Message:
        controller, cursor = self._context.controller, loss.last_winnable or 0
        then = Highlights(controller.game.positions[cursor])
        text = cause_text(loss, self._words, then)
        if controller.game.cursor == cursor + 1:
            marks.carry_over(then)
        back = self.tr("Back to Move {number}").format(number=cursor + 1)
        # Back to the first move is the same as starting again, which costs no star.
        choices = [Choice(back, partial(controller.go_to, cursor))] if cursor else []
        choices.append(self._again())
        title = self.tr("Lost at move {number}").format(number=cursor + 1)
        return Message(text, choices, title, tone=Tone.ERROR, main=0)

    def _won(self) -> Message:
        journey, go, chapter = self._context.journey, self.mode.go, self._stop.chapter
        progress, place = journey.progress, journey.next_place()
        title = self.tr("Stop {number} won!").format(number=self._stop.number)
        text = self.tr("Chapter {number}: {stops}").format(
            number=chapter.number, stops=stops_text(progress.stops_won(chapter), len(chapter.stops))
        )
        if self._ends_chapter:
            title = self.tr("Chapter {number} complete!").format(number=chapter.number)
        if self._ends_chapter and place:
            ahead = text_of(place.chapter.course).chapter_title(place.chapter.theme)
            text = self.tr("Next: {title}").format(title=ahead)
        if (streak := streak_on(self._context.library.database, today())) > 1:
            text += DOT + days_in_a_row(streak)
        choices = [Choice(next_text(place), journey.go_on)] if place else []
        choices += [self._map()] if all(go.goals) else [self._again(), self._map()]
        why = self.tr("You had a hint. Try Again starts afresh.") if go.had_help else ""
        return Message(text, choices, title, go.goals, why)
