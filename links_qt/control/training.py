"""Train: puts a sitting's lesson, mistakes and puzzles on the table, and keeps the answers."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.course import Course
from links_qt.coaching.partner_question import Answer
from links_qt.coaching.puzzles import difficulty_after, next_puzzle, puzzles_of
from links_qt.coaching.reasons import Reason
from links_qt.coaching.report import Finding
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.recorder import Recorder
from links_qt.control.training_modes import (
    LessonMode,
    PuzzleMode,
    PuzzleState,
    Question,
    Sitting,
)
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.games.game import Game
from links_qt.games.registry import GAMES
from links_qt.record.days import today
from links_qt.record.deal_record import Help
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.training import Mistake, TrainingStore
from links_qt.worker.jobs import PuzzleJob

_QUESTIONS = 8
_MOST_MISTAKES = 4  # of those, so that a backlog leaves room for something new


class TrainingController(QObject):
    changed = Signal()  # when the puzzle or what is due has changed, but not the table
    ran_out = Signal()  # there was nothing to put in a sitting

    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        recorder: Recorder,
        library: Library,
        worker: WorkerClient,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._recorder = recorder
        self._dealer = dealer
        self._library = library
        self._worker = worker
        self._request: Request | None = None
        controller.changed.connect(self._follow_line)

    @property
    def course(self) -> Course:
        """The course of the game on the table."""
        course = self._controller.game.rules.course
        assert course, "Train is offered only where there is a course"
        return course

    def store(self, course: Course) -> TrainingStore:
        return TrainingStore(self._library.database, course.game)

    def is_due(self, course: Course) -> bool:
        """Whether Train gets its mark: once a day, for a mistake or a course that is begun."""
        if self._library.database.waiting:
            return False  # it is asked after every move, and reading would now be slow
        store = self.store(course)
        days = store.sitting_days()
        if today().isoformat() in days:
            return False
        return store.is_any_due() or bool(days and self.next_lesson(course))

    def next_lesson(self, course: Course) -> str | None:
        taken = self.store(course).lessons_taken()
        return next((theme for theme in course.themes if theme not in taken), None)

    def start(self, course: Course, theme: str | None = None) -> None:
        """Starts a sitting of what is due, or of one theme."""
        store = self.store(course)
        puzzles = sum(theme in (None, puzzle.theme) for puzzle in puzzles_of(course.game))
        due = (mistake for mistake in store.due() if theme in (None, mistake.theme))
        mistakes = list(islice(_one_a_deal(due), _MOST_MISTAKES if puzzles else _QUESTIONS))
        sitting = Sitting(course, theme, mistakes, min(_QUESTIONS, len(mistakes) + puzzles))
        lesson = self.next_lesson(course)
        if theme:
            is_wanted = theme not in store.lessons_taken() or not sitting.size
            lesson = theme if theme in course.lessons and is_wanted else None
        if lesson:
            self.start_lesson(course, lesson, sitting)
        elif sitting.size:
            self._go_on(sitting)
        else:
            self.ran_out.emit()

    def start_first_lesson(self) -> None:
        self.start_lesson(self.course, self.course.themes[0])

    def start_lesson(self, course: Course, theme: str, sitting: Sitting | None = None) -> None:
        def note() -> None:
            self.store(course).note_lesson(theme)
            if sitting and not sitting.size:
                self.store(course).note_sitting()

        mode = LessonMode(course, theme, note, sitting)
        has_played = self._library.played_before(DealKey.of(self._controller.in_play.game))
        if sitting and (sitting.theme or has_played):
            mode.first_step = mode.lesson.idea_at
        self._controller.enter(
            mode, Game(mode.lesson.deal, mode.lesson.steps[: mode.first_step]), Cause.DEAL
        )

    def go_on(self) -> None:
        """Goes to the sitting's next question, or to its summary. A skipped lesson stays so."""
        mode = self._controller.mode
        if isinstance(mode, LessonMode):
            self.store(mode.course).note_lesson(mode.theme)
        if isinstance(mode, LessonMode | PuzzleMode) and mode.sitting and mode.sitting.size:
            self._go_on(mode.sitting)
        else:
            self._controller.resume_play()

    def play(self) -> None:
        """Leaves training for the game that waits or, if that one is won, for a new deal."""
        if self._controller.in_play.game.position.cards_left:
            self._controller.resume_play()
        else:
            self._dealer.new_deal()

    def reveal(self) -> None:
        if isinstance(mode := self._controller.mode, PuzzleMode):
            mode.move_on(PuzzleState.REVEALED)
            self.changed.emit()

    def name_partner(self, answer: Answer) -> None:
        if isinstance(mode := self._controller.mode, PuzzleMode):
            mode.name_partner(answer)
            self.changed.emit()

    def restart(self) -> None:
        """Begins the lesson or the puzzle again. Only the first answer counts."""
        mode = self._controller.mode
        if isinstance(mode, LessonMode):
            self.start_lesson(mode.course, mode.theme, mode.sitting)
        elif isinstance(mode, PuzzleMode) and not mode.sitting.is_over:
            self._worker.cancel(self._request)
            mode.restart()
            self._controller.enter(mode, mode.game, Cause.LOAD)

    def _go_on(self, sitting: Sitting) -> None:
        store = self.store(sitting.course)
        if sitting.asked == sitting.size:
            sitting.is_over = True
            store.note_sitting()
            self.changed.emit()
            return
        sitting.asked += 1
        if sitting.mistakes:
            mistake = sitting.mistakes.pop(0)
            question = Question(mistake.game.without_kings(), mistake.theme, mistake=mistake)
            self._ask(sitting, question, lambda right: store.answer(mistake, right=right))
            return
        puzzles, answers = puzzles_of(sitting.course.game), store.answers()
        # An earlier release's puzzles kept no misses, and so say nothing of the difficulty.
        listed = {puzzle.key for puzzle in puzzles}
        difficulty = difficulty_after(right for key, right in answers if key in listed)
        wanted = [puzzle for puzzle in puzzles if sitting.theme in (None, puzzle.theme)]
        sitting.puzzles.append(
            puzzle := next_puzzle(wanted, dict(answers), difficulty, sitting.puzzles)
        )
        game = Game(GAMES[sitting.course.game].numbered(puzzle.deal), puzzle.moves)
        question = Question(game, puzzle.theme, puzzle.goal)
        self._ask(sitting, question, lambda right: store.note_answer(puzzle.key, right=right))

    def _ask(self, sitting: Sitting, question: Question, keep: Callable[[bool], None]) -> None:
        def answered(right: bool) -> None:
            # Right or wrong, the coach now says something about this deal.
            self._recorder.note_help(question.game, Help.PRACTICE)
            sitting.answers.append((question, right))
            if not right:
                sitting.broken_rules.append(mode.broken_rule)
            keep(right)

        mode = PuzzleMode(sitting, question, answered, lambda: self._worker.cancel(self._request))
        self._controller.enter(mode, question.game, Cause.LOAD)

    def _follow_line(self) -> None:
        """Has each new position of a puzzle weighed."""
        mode = self._controller.mode
        if isinstance(mode, PuzzleMode) and mode.finding is None:
            mistake = mode.question.mistake
            job = PuzzleJob(mode.game, mistake.played if mistake else None)
            fail = partial(self._fail, mode)
            self._worker.cancel(self._request)
            self._request = self._worker.ask(job, partial(self._hear, mode), fail, fail)

    def _hear(self, mode: PuzzleMode, answer: tuple[Finding, Reason | None]) -> None:
        mode.finding, mode.reason = answer
        mode.first_finding = mode.first_finding or mode.finding
        if mode.tried and mode.state is PuzzleState.ASKED:
            self._controller.play(mode.tried)
        elif mode.state is PuzzleState.REVEALED:
            self.changed.emit()

    def _fail(self, mode: PuzzleMode) -> None:
        mode.failed = True
        self.changed.emit()


def _one_a_deal(mistakes: Iterable[Mistake]) -> Iterator[Mistake]:
    """One position of a deal would give the next away."""
    deals = set()
    for mistake in mistakes:
        if mistake.game.deal not in deals:
            deals.add(mistake.game.deal)
            yield mistake
