"""The presenter of a lesson."""

from links_qt.coaching.reasons import Hint
from links_qt.control.training_modes import LessonMode
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.hint_text import order_text
from links_qt.ui.games.registry import text_of
from links_qt.ui.modes.presenter import SHARING, Presenter
from links_qt.ui.panels.panel import Choice, Message, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.options import TableOptions
from links_qt.ui.text.journey_text import next_text


class LessonPresenter(Presenter[LessonMode]):
    refused = SHARING

    def name(self) -> str:
        return self.tr("Lesson")

    def restart(self) -> None:
        self._context.journey.restart()

    def options(self) -> TableOptions:
        options = super().options()._replace(teaches=True, has_own_cards=True)
        return options._replace(shows_stock=not self.mode.is_first, hides_aids=self._is_basics)

    def banner(self, marks: Highlights) -> Message | None:
        mode, journey = self.mode, self._context.journey
        if not self._context.controller.position.is_won:
            return None
        choices = [Choice(self.tr("Play a Deal"), self._context.dealer.play)]
        if journey.place and (place := journey.next_place()):
            on = Choice(next_text(place), journey.go_on)
            choices = [on, Choice(self.tr("Map"), journey.show_map), *choices]
        return Message(text_of(mode.course).rule(mode.theme), choices, self.tr("Lesson learned"))

    def notice(self, marks: Highlights) -> Message:
        return self._step(self.mode, marks)._replace(urgent=True, steady=True)

    def with_remark(self, notice: Message | None, remark: str) -> Message:
        """What was said of an earlier wrong move gives way, or it would seem to be about this."""
        if notice and (step := self._context.controller.game.cursor) in self.mode.strays:
            notice = notice._replace(text=self._reminder(step))
        return super().with_remark(notice, remark)

    @property
    def _is_basics(self) -> bool:
        """Whether the lesson is still teaching how to play, and has not come to its theme."""
        return self._context.controller.game.cursor < self.mode.lesson.idea_at

    def _order(self, step: int) -> str:
        return order_text(Hint(self.mode.lesson.steps[step]))

    def _words(self, step: int) -> str:
        return text_of(self.mode.course).step(self.mode.theme, step) or self._order(step)

    def _reminder(self, step: int) -> str:
        """After a wrong move the marks answer any question, and any praise has been read."""
        if {step, step - 1}.isdisjoint(self.mode.lesson.asked):
            return self._words(step)
        return self._order(step)

    def _step(self, mode: LessonMode, marks: Highlights) -> Message:
        game, lesson, words = self._context.controller.game, mode.lesson, text_of(mode.course)
        step, stray = game.cursor, mode.strays.get(game.cursor)
        if stray or step not in (*lesson.asked, *lesson.unguided):
            marks.move(lesson.steps[step], Mark.ADVISED)
        marks.cards(lesson.named.get(step, ()), Mark.NAMED)
        marks.stressed_pair = lesson.counted_pairs.get(step)
        choices = [Choice(self.tr("Close"), self._context.controller.resume_play)]
        if self._context.journey.place:
            choices.insert(0, Choice(self.tr("Skip"), self._context.journey.go_on))
        if stray:
            text = self._reminder(step)
            why = words.stray(mode.theme, step, game.position, stray)
            return Message(f"{why}\n{text}", choices, self.tr("Not that one"), tone=Tone.ERROR)
        skipped = mode.first_step if step >= mode.first_step else 0
        title = self.tr("{theme} · step {number} of {total}").format(
            theme=self.tr("How to play") if self._is_basics else words.title(mode.theme),
            number=step + 1 - skipped,
            total=len(lesson.steps) - skipped,
        )
        return Message(self._words(step), choices, title)
