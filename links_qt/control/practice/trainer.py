"""Chooses lessons and puzzles, puts them on the table, and keeps the player's progress in them."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from links_qt.analysis.jobs import FindingJob
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.practice.modes import Lesson, Puzzle, Stage, Task
from links_qt.control.worker_client import WorkerClient
from links_qt.games.links.advice import Finding
from links_qt.games.links.practice.puzzles import puzzles
from links_qt.games.links.practice.themes import Theme
from links_qt.games.registry import MAIN_GAME
from links_qt.storage.notebook import Notebook

_ROUND = 10  # mistakes at a sitting, so that a backlog does not daunt


class Standing(NamedTuple):
    lesson_taken: bool
    solved: int
    puzzles: int


class Trainer(QObject):
    changed = Signal()  # with the table as it was

    def __init__(
        self, controller: GameController, notebook: Notebook, worker: WorkerClient
    ) -> None:
        super().__init__()
        self._controller = controller
        self._notebook = notebook
        self._worker = worker

    def standing(self, theme: Theme) -> Standing:
        done = self._notebook.practised()
        solved = sum(puzzle.key in done for puzzle in puzzles(theme))
        return Standing(_lesson_key(theme) in done, solved, len(puzzles(theme)))

    def mistakes(self) -> tuple[int, int, int]:
        """How many are due, due later, and solved."""
        return self._notebook.tally(MAIN_GAME)

    def recent_mistakes(self) -> Counter[Theme]:
        counts = self._notebook.recent_themes(MAIN_GAME)
        return +Counter({theme: counts[theme] for theme in Theme})

    def start(self, theme: Theme) -> None:
        """Its lesson or, once that is taken, its puzzles."""
        (self.start_puzzles if self.standing(theme).lesson_taken else self.start_lesson)(theme)

    def start_lesson(self, theme: Theme = Theme.COUNT) -> None:
        lesson = Lesson(theme, partial(self._notebook.note_practised, _lesson_key(theme)))
        self._controller.enter(lesson, lesson.start, Cause.DEAL)

    def start_puzzles(self, theme: Theme, after: int = 0) -> None:
        """The next that is unsolved, going round to those that were missed."""
        done, listed = self._notebook.practised(), puzzles(theme)
        order = [index % len(listed) for index in range(after, after + len(listed))]
        index = next((index for index in order if listed[index].key not in done), order[0])

        def note(solved: bool) -> None:
            if solved:
                self._notebook.note_practised(listed[index].key)

        self._pose(Task(listed[index].game(), theme, index + 1, len(listed), False), note)

    def start_mistakes(self, done: int = 0) -> None:
        """Each answer takes one off today's list."""
        mistake = next(self._notebook.due(MAIN_GAME), None)
        if mistake is None:
            self._controller.resume_play()
            return
        theme = next((theme for theme in Theme if theme == mistake.theme), Theme.PARTNER)
        task = Task(mistake.game, theme, done + 1, min(_ROUND, done + self.mistakes()[0]), True)
        self._pose(task, lambda solved: self._notebook.answer(mistake, solved=solved))

    def next_puzzle(self) -> None:
        if isinstance(puzzle := self._controller.mode, Puzzle):
            if puzzle.task.is_own:
                self.start_mistakes(puzzle.task.number)
            else:
                self.start_puzzles(puzzle.task.theme, puzzle.task.number)

    def reveal(self) -> None:
        if isinstance(puzzle := self._controller.mode, Puzzle) and puzzle.finding:
            puzzle.move_on(Stage.REVEALED)
            self.changed.emit()

    def restart(self) -> None:
        """A second go at a puzzle counts for nothing."""
        mode = self._controller.mode
        if isinstance(mode, Lesson):
            self.start_lesson(mode.theme)
        elif isinstance(mode, Puzzle) and mode.stage is not Stage.ASKED:
            self._pose(mode.task, lambda _solved: None)

    def _pose(self, task: Task, on_first_answer: Callable[[bool], None]) -> None:
        puzzle = Puzzle(task, on_first_answer, lambda: self._worker.cancel(request))
        hear, fail = partial(self._hear, puzzle), partial(self._fail, puzzle)
        request = self._worker.ask(FindingJob(task.game), hear, fail)
        self._controller.enter(puzzle, task.game, Cause.LOAD)

    def _hear(self, puzzle: Puzzle, finding: Finding) -> None:
        puzzle.finding = finding
        if puzzle.tried and puzzle.stage is Stage.ASKED:
            self._controller.play(puzzle.tried)

    def _fail(self, puzzle: Puzzle) -> None:
        puzzle.failed = True
        self.changed.emit()


def _lesson_key(theme: Theme) -> str:
    return f"lesson:{theme}"
