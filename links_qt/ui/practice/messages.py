"""Chooses what is said and marked in a lesson or a puzzle."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject

from links_qt.coaching.course import EXCEPTION
from links_qt.coaching.report import Finding
from links_qt.control.controller import GameController
from links_qt.control.practice import PracticeController
from links_qt.control.practice_modes import LessonMode, PuzzleMode, PuzzleState, Question
from links_qt.control.reason_finder import ReasonFinder
from links_qt.control.show_me import ShowMeController
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.grade_text import answer_text, exception_text
from links_qt.ui.coach.reason_text import reason_text
from links_qt.ui.games.registry import text_of, ui_of
from links_qt.ui.panels.panel import Choice, Message, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import move_name, sentence


class PracticeMessages(QObject):
    def __init__(
        self,
        controller: GameController,
        practice: PracticeController,
        reasons: ReasonFinder,
        show_me: ShowMeController,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._practice = practice
        self._reasons = reasons
        self._show_me = show_me

    def ending(self) -> Message | None:
        """The banner of a lesson that is played to its end."""
        mode, practice = self._controller.mode, self._practice
        if not isinstance(mode, LessonMode) or self._controller.position.cards_left:
            return None
        course, theme = mode.course, mode.theme
        puzzles = partial(practice.start_puzzles, course, theme)
        choices = [Choice(self.tr("Try Its Puzzles"), puzzles)] if course.puzzles(theme) else []
        if following := dict(pairwise(course.themes)).get(theme):
            next_lesson = partial(practice.start_lesson, course, following)
            choices.append(Choice(self.tr("Next Lesson"), next_lesson))
        # A newcomer came to play.
        play = Choice(self.tr("Play"), self._controller.resume_play)
        choices.insert(0 if mode.is_first else len(choices), play)
        return Message(text_of(course).rule(theme), choices, self.tr("Lesson learned"))

    def notice(self, marks: Highlights) -> Message:
        """The notice under the cards. The cards that it names go into `marks`."""
        mode = self._controller.mode
        if isinstance(mode, LessonMode):
            return self._step(mode, marks)
        assert isinstance(mode, PuzzleMode)
        question, finding = mode.question, mode.finding
        close = self._close()
        if mode.failed:
            return Message(self.tr("The coach could not work this out. Please try again."), [close])
        if finding is None or mode.state is PuzzleState.ASKED:
            text = self.tr("One move is clearly best: find it.")
            if question.is_own:
                text = self.tr("You went wrong here. Find a better move.")
            return Message(text, [close], self._title(question))
        if mode.state is PuzzleState.FOUND:
            return self._praise(mode, finding)
        if mode.state is PuzzleState.REVEALED:
            marks.move(finding.best, Mark.ADVISED)
            text = self.tr("The best move is {move}: play it.").format(move=move_name(finding.best))
            return Message(text, [close], self._title(question))
        assert mode.tried
        marks.move(mode.tried, Mark.BLAMED)
        text = answer_text(question.game, finding, mode.tried)
        choices = [Choice(self.tr("Show the Answer"), self._practice.reveal), close]
        if reason := self._reasons.reason(question.game, mode.tried):
            text += " " + reason_text(reason, ui_of(question.game.rules), marks)
        if question.course.theme_of(question.game, finding, mode.tried) == EXCEPTION:
            text += "\n" + exception_text()
        if reason is None or reason.can_show:
            show = partial(self._show_me.start, question.game, mode.tried)
            choices.insert(0, Choice(self.tr("Show Me"), show))
        return self._correction(text, *choices)

    def _close(self) -> Choice:
        return Choice(self.tr("Close"), self._controller.resume_play)

    def _correction(self, text: str, *choices: Choice) -> Message:
        return Message(text, choices, self.tr("Not that one"), tone=Tone.ERROR)

    def _step(self, mode: LessonMode, marks: Highlights) -> Message:
        game, lesson, words = self._controller.game, mode.lesson, text_of(mode.course)
        step, stray = game.cursor, mode.strays.get(game.cursor)
        if stray or step not in (*lesson.asked, *lesson.unguided):
            marks.move(lesson.steps[step], Mark.ADVISED)
        marks.cards(lesson.named.get(step, ()), Mark.NAMED)
        marks.stressed_pair = lesson.counted_pairs.get(step)
        text = words.step(mode.theme, step)
        skip = Choice(self.tr("Skip"), self._controller.resume_play)
        if stray:
            # The marks have answered the question.
            text = self.tr("Play the marked move.") if step in lesson.asked else text
            why = words.stray(mode.theme, step, game.position, stray)
            return self._correction(f"{why}\n{text}", skip)
        title = self.tr("{theme} · step {number} of {total}").format(
            theme=words.title(mode.theme), number=step + 1, total=len(lesson.steps)
        )
        return Message(text, [skip], title)

    def _title(self, question: Question) -> str:
        place = {"number": question.number, "total": question.total}
        if question.is_own:
            return self.tr("My mistakes · {number} of {total}").format(**place)
        theme = text_of(question.course).title(question.theme)
        return self.tr("{theme} · puzzle {number} of {total}").format(theme=theme, **place)

    def _praise(self, mode: PuzzleMode, finding: Finding) -> Message:
        assert mode.tried
        question, game = mode.question, mode.question.game
        title = self.tr("Solved!") if mode.solved else self.tr("That is the move")
        said = [answer_text(question.game, finding, mode.tried)]
        errors = [option.move for option in finding.odds.moves if not finding.is_sound(option.move)]
        trap = max(errors, key=lambda move: len(move.cards), default=None)
        if trap and (reason := self._reasons.reason(game, trap)):
            text = self.tr("{move} was the trap.").format(move=move_name(trap))
            said += [
                sentence(text),
                reason_text(reason, ui_of(game.rules), Highlights(game.position)),
            ]
        if EXCEPTION in (question.course.theme_of(game, finding, move) for move in errors):
            said.append(self.tr("This is an exception to the lessons."))
        if question.is_own and not mode.solved:
            said.append(self.tr("It will come back tomorrow."))
        choices = [Choice(self.tr("Next"), self._practice.next_puzzle), self._close()]
        if question.is_own and question.number >= question.total:
            said.append(self.tr("That was the last of this round."))
            del choices[0]
        return Message(" ".join(filter(None, said)), choices, title, tone=Tone.GOOD, main=0)
