"""Chooses what is said and marked in a lesson, and the banners of training."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject

from links_qt.coaching.puzzles import themes_to_train
from links_qt.control.controller import GameController
from links_qt.control.reason_finder import ReasonFinder
from links_qt.control.show_me import ShowMeController
from links_qt.control.training import TrainingController
from links_qt.control.training_modes import LessonMode, PuzzleMode, Sitting
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.registry import text_of
from links_qt.ui.panels.panel import Choice, Message, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.training.puzzle_notices import PuzzleNotices


class TrainingMessages(QObject):
    def __init__(
        self,
        controller: GameController,
        training: TrainingController,
        reasons: ReasonFinder,
        show_me: ShowMeController,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._training = training
        self._puzzles = PuzzleNotices(controller, training, reasons, show_me)

    def ending(self) -> Message | None:
        """The banner of a lesson that is played to its end, or of a sitting that is over."""
        mode = self._controller.mode
        if isinstance(mode, PuzzleMode) and mode.sitting.is_over:
            return self._summary(mode.sitting)
        if not isinstance(mode, LessonMode) or self._controller.position.cards_left:
            return None
        choices = [self._play()]
        if mode.sitting and mode.sitting.size:
            choices.insert(0, Choice(self.tr("Continue"), self._training.go_on))
        elif self._training.next_lesson(mode.course):
            choices.append(
                Choice(self.tr("Next Lesson"), partial(self._training.start, mode.course))
            )
        return Message(text_of(mode.course).rule(mode.theme), choices, self.tr("Lesson learned"))

    def notice(self, marks: Highlights) -> Message:
        """The notice under the cards. The cards that it names go into `marks`."""
        mode = self._controller.mode
        if isinstance(mode, LessonMode):
            return self._step(mode, marks)._replace(steady=True)
        assert isinstance(mode, PuzzleMode)
        return self._puzzles.notice(mode, marks)._replace(steady=True)

    def nothing_due(self) -> str:
        return self.tr("Nothing to train today. Your own mistakes come back here on later days.")

    def _play(self) -> Choice:
        return Choice(self.tr("Play"), self._training.play)

    def _step(self, mode: LessonMode, marks: Highlights) -> Message:
        game, lesson, words = self._controller.game, mode.lesson, text_of(mode.course)
        step, stray = game.cursor, mode.strays.get(game.cursor)
        if stray or step not in (*lesson.asked, *lesson.unguided):
            marks.move(lesson.steps[step], Mark.ADVISED)
        marks.cards(lesson.named.get(step, ()), Mark.NAMED)
        marks.stressed_pair = lesson.counted_pairs.get(step)
        text = words.step(mode.theme, step)
        choices = [Choice(self.tr("Skip"), self._controller.resume_play)]
        if mode.sitting:
            close = Choice(self.tr("Close"), self._controller.resume_play)
            choices = [Choice(self.tr("Skip"), self._training.go_on), close]
        if stray:
            # The marks have answered a question, and the praise for one has been read.
            if step in lesson.asked or step - 1 in lesson.asked:
                text = self.tr("Play the marked move.")
            why = words.stray(mode.theme, step, game.position, stray)
            return Message(f"{why}\n{text}", choices, self.tr("Not that one"), tone=Tone.ERROR)
        skipped = mode.first_step if step >= mode.first_step else 0
        title = self.tr("{theme} · step {number} of {total}").format(
            theme=words.title(mode.theme),
            number=step + 1 - skipped,
            total=len(lesson.steps) - skipped,
        )
        return Message(text, choices, title)

    def _summary(self, sitting: Sitting) -> Message:
        course, store = sitting.course, self._training.store(sitting.course)
        own = [right for question, right in sitting.answers if question.mistake]
        new = [right for question, right in sitting.answers if not question.mistake]
        solved = sum(dict(store.answers()).values())
        scores = (
            (own, self.tr("Your own mistakes: {right} of {total} put right.")),
            (new, self.tr("Puzzles: {right} of {total} solved.")),
        )
        lines = [" ".join(text.format(right=sum(r), total=len(r)) for r, text in scores if r)]
        if new and solved > sum(new):
            lines[0] += " " + self.tr("You have solved %Ln in all.", None, solved)
        known = themes_to_train(course)
        missed = Counter(theme for theme in sitting.broken_rules if theme and theme in known)
        for theme, _ in missed.most_common(1):
            lines.append(self.tr("To remember: {rule}").format(rule=text_of(course).rule(theme)))
        choices = [self._play()]
        if sitting.puzzles or store.is_any_due():
            again = partial(self._training.start, course, sitting.theme)
            choices.append(Choice(self.tr("Train More"), again))
        return Message("\n".join(lines), choices, self.tr("Training done"))
