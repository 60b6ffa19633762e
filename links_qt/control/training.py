"""Train: puts a sitting's mistakes and puzzles on the table, and keeps the answers."""

from functools import partial

from PySide6.QtCore import QObject

from links_qt.coaching.course import Course
from links_qt.coaching.report import Finding
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.recorder import Recorder
from links_qt.control.sitting import Answer, Sitting
from links_qt.control.training_modes import PuzzleMode, PuzzleState
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.record.days import today
from links_qt.record.deal_record import Help
from links_qt.record.library import Library
from links_qt.record.training import TrainingStore
from links_qt.worker.review_jobs import PuzzleJob


class TrainingController(QObject):
    def __init__(
        self,
        controller: GameController,
        recorder: Recorder,
        library: Library,
        worker: WorkerClient,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._recorder = recorder
        self._library = library
        self._worker = worker
        self._request: Request | None = None
        self._latest: Sitting | None = None
        controller.changed.connect(self._follow_line)

    @property
    def course(self) -> Course:
        """The course of the game on the table."""
        course = self._controller.rules.course
        assert course, "Train is offered only where there is a course"
        return course

    def store(self, course: Course) -> TrainingStore:
        return TrainingStore(self._library.database, course.game)

    def start(self, course: Course, theme: str | None = None) -> bool:
        """Starts a sitting of what is due, or of one theme. Says whether there was anything."""
        sitting = Sitting.of_today(course, self.store(course), theme) if theme else self.due(course)
        if sitting.size:
            sitting.drop_open_question()
            self._go_on(sitting)
        return bool(sitting.size)

    def due(self, course: Course) -> Sitting:
        """Today's sitting: the one that was left part of the way through, or else a new one."""
        left, mode = self._latest, self._controller.mode
        if (
            left
            and left.course is course
            and left.day == today()
            and 0 < len(left.answers) < left.size
        ):
            is_on_table = isinstance(mode, PuzzleMode) and mode.sitting is left
            if not (left.is_over or left.theme or is_on_table):
                return left
        return Sitting.of_today(course, self.store(course))

    def open_errors(self, course: Course, theme: str) -> None:
        """Puts the positions of the player's recent errors of one theme."""
        if (sitting := Sitting.of_errors(course, self.store(course), theme)).size:
            self._go_on(sitting)

    def go_on(self) -> None:
        """Goes to the sitting's next question, or to its summary."""
        if isinstance(mode := self._controller.mode, PuzzleMode):
            self._go_on(mode.sitting)

    def reveal(self) -> None:
        if isinstance(mode := self._controller.mode, PuzzleMode):
            mode.move_on(PuzzleState.REVEALED)
            self._controller.news.emit()

    def end(self) -> None:
        """Ends a sitting early, with its summary if anything has been answered."""
        mode = self._controller.mode
        if isinstance(mode, PuzzleMode) and mode.sitting.answers and not mode.sitting.is_over:
            mode.sitting.is_over = True
            self._controller.news.emit()
        else:
            self._controller.resume_play()

    def restart(self) -> None:
        """Begins the puzzle again. Only the first answer counts."""
        mode = self._controller.mode
        if isinstance(mode, PuzzleMode) and not mode.sitting.is_over:
            self._worker.cancel(self._request)
            mode.restart()
            self._controller.enter(mode, mode.game, Cause.LOAD)

    def _go_on(self, sitting: Sitting) -> None:
        self._latest = sitting
        if len(sitting.asked) == sitting.size:
            sitting.is_over = True
            sitting.store.note_sitting()
            self._controller.news.emit()
            return

        def keep(answer: Answer) -> None:
            # Right or wrong, the coach now says something about this deal.
            self._recorder.note_help(answer.question.game, Help.PRACTICE)
            sitting.keep(answer)
            if len(sitting.asked) == sitting.size:
                sitting.store.note_sitting()

        question = sitting.next_question()
        mode = PuzzleMode(sitting, question, keep, lambda: self._worker.cancel(self._request))
        self._controller.enter(mode, question.game, Cause.LOAD)

    def _follow_line(self) -> None:
        """Has each new position of a puzzle weighed."""
        mode = self._controller.mode
        if isinstance(mode, PuzzleMode) and mode.finding is None:
            own = mode.question.own
            job = PuzzleJob(mode.game, own.played if own and not own.was_sound else None)
            fail = partial(self._fail, mode)
            self._worker.cancel(self._request)
            self._request = self._worker.ask(job, partial(self._hear, mode), fail, fail)

    def _hear(self, mode: PuzzleMode, finding: Finding) -> None:
        mode.finding, mode.first_finding = finding, mode.first_finding or finding
        if mode.tried and mode.state is PuzzleState.ASKED:
            self._controller.play(mode.tried)
        else:
            self._controller.news.emit()

    def _fail(self, mode: PuzzleMode) -> None:
        mode.failed = True
        self._controller.news.emit()
