"""Chooses lessons and puzzles, puts them on the table, and keeps the player's progress in them."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.course import Course
from links_qt.coaching.report import Finding
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.practice_modes import LessonMode, PuzzleMode, PuzzleState, Question
from links_qt.control.recorder import Recorder
from links_qt.control.worker_client import WorkerClient
from links_qt.games.game import Game
from links_qt.games.registry import GAMES
from links_qt.record.deal_record import Help
from links_qt.record.practice import PracticeStore
from links_qt.worker.jobs import PuzzleJob

_ROUND = 10  # mistakes at a sitting, so that a backlog does not daunt


class ThemeProgress(NamedTuple):
    lesson_taken: bool
    solved: int
    puzzles: int


class PracticeController(QObject):
    changed = Signal()  # when the puzzle has changed, but not the table

    def __init__(
        self,
        controller: GameController,
        recorder: Recorder,
        store: PracticeStore,
        worker: WorkerClient,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._recorder = recorder
        self._store = store
        self._worker = worker

    @property
    def course(self) -> Course:
        """The course that Practice opens from the game on the table."""
        course = self._controller.game.rules.course
        assert course, "Practice is offered only where there is a course"
        return course

    def progress(self, course: Course, theme: str) -> ThemeProgress:
        done, puzzles = self._store.practised(course.game), course.puzzles(theme)
        solved = sum(puzzle.key in done for puzzle in puzzles)
        return ThemeProgress(_lesson_key(theme) in done, solved, len(puzzles))

    def mistakes(self, course: Course) -> tuple[int, int, int]:
        """Counts the player's mistakes that are due, due later, and solved."""
        return self._store.tally(course.game)

    def recent_mistakes(self, course: Course) -> Counter[str]:
        counts = self._store.recent_themes(course.game)
        return +Counter({theme: counts[theme] for theme in course.themes})

    def start(self, course: Course, theme: str) -> None:
        """Starts the theme's lesson or, once that is taken, its puzzles."""
        taken, _, puzzles = self.progress(course, theme)
        (self.start_puzzles if taken and puzzles else self.start_lesson)(course, theme)

    def start_first_lesson(self) -> None:
        self.start_lesson(self.course, self.course.themes[0])

    def start_lesson(self, course: Course, theme: str) -> None:
        note = partial(self._store.note_practised, course.game, _lesson_key(theme))
        mode = LessonMode(course, theme, note)
        self._controller.enter(mode, Game(mode.lesson.deal), Cause.DEAL)

    def start_puzzles(self, course: Course, theme: str, after: int = 0) -> None:
        """Asks the next puzzle that is unsolved, going round to those that were missed."""
        done, listed = self._store.practised(course.game), course.puzzles(theme)
        order = [index % len(listed) for index in range(after, after + len(listed))]
        index = next((index for index in order if listed[index].key not in done), order[0])
        puzzle = listed[index]

        def note(solved: bool) -> None:
            if solved:
                self._store.note_practised(course.game, puzzle.key)

        game = Game(GAMES[course.game].numbered(puzzle.deal), puzzle.moves)
        self._ask(Question(course, game, theme, index + 1, len(listed), is_own=False), note)

    def start_mistakes(self, course: Course, done: int = 0) -> None:
        """Asks the next of the player's own mistakes. Each answer takes one off today's list."""
        mistake = next(self._store.due(course.game), None)
        if mistake is None:
            self._controller.resume_play()
            return
        total = min(_ROUND, done + self.mistakes(course)[0])
        game = mistake.game
        while king := game.rules.harmless_king(game.position):
            game = game.play(king)
        question = Question(course, game, mistake.theme, done + 1, total, is_own=True)
        self._ask(question, lambda solved: self._store.answer(mistake, solved=solved))

    def next_puzzle(self) -> None:
        if isinstance(mode := self._controller.mode, PuzzleMode):
            asked = mode.question
            if asked.is_own:
                self.start_mistakes(asked.course, asked.number)
            else:
                self.start_puzzles(asked.course, asked.theme, asked.number)

    def reveal(self) -> None:
        if isinstance(mode := self._controller.mode, PuzzleMode) and mode.finding:
            mode.move_on(PuzzleState.REVEALED)
            self.changed.emit()

    def restart(self) -> None:
        """Begins the lesson or the puzzle again. A second go at a puzzle counts for nothing."""
        mode = self._controller.mode
        if isinstance(mode, LessonMode):
            self.start_lesson(mode.course, mode.theme)
        elif isinstance(mode, PuzzleMode) and mode.state is not PuzzleState.ASKED:
            self._ask(mode.question, lambda _solved: None)

    def _ask(self, question: Question, on_first_answer: Callable[[bool], None]) -> None:
        def answered(solved: bool) -> None:
            # Right or wrong, the coach now says something about this deal.
            self._recorder.note_help(question.game, Help.PRACTICE)
            on_first_answer(solved)

        mode = PuzzleMode(question, answered, lambda: self._worker.cancel(request))
        hear, fail = partial(self._hear, mode), partial(self._fail, mode)
        request = self._worker.ask(PuzzleJob(question.game), hear, fail)
        self._controller.enter(mode, question.game, Cause.LOAD)

    def _hear(self, mode: PuzzleMode, finding: Finding) -> None:
        mode.finding = finding
        if mode.tried and mode.state is PuzzleState.ASKED:
            self._controller.play(mode.tried)

    def _fail(self, mode: PuzzleMode) -> None:
        mode.failed = True
        self.changed.emit()


def _lesson_key(theme: str) -> str:
    return f"lesson:{theme}"
