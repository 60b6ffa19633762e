"""Works out how well a finished game was played, while the player gets on with something else."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.course import NO_THEME
from links_qt.coaching.reasons import Reason, Slip
from links_qt.coaching.report import Finding, Report, ReviewVerdict
from links_qt.control.settings import Settings
from links_qt.control.worker_client import WorkerClient
from links_qt.games.game import Game
from links_qt.record.days import day_of, today
from links_qt.record.deal_record import Attempt, Origin
from links_qt.record.events import Graded
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.training import Decision, TrainingStore
from links_qt.worker.review_jobs import BackgroundReviewJob


class BackgroundReview(QObject):
    """Stores a game's accuracy and its decisions for training. It shows no move, so is no help."""

    finished = Signal()

    def __init__(self, library: Library, worker: WorkerClient, settings: Settings) -> None:
        super().__init__()
        self._library = library
        self._worker = worker
        self._settings = settings
        self._under_way: set[str] = set()

    def start(self, attempt: Attempt) -> None:
        game, record = attempt.game.at_end(), self._library.record(DealKey.of(attempt.game))
        attempt = record.find(attempt) or attempt
        wanted = game.rules.new_course and self._settings.now.offer_review
        own = attempt.played and attempt.origin is Origin.DEAL
        fresh = not attempt.reviewed and attempt.uid not in self._under_way
        if wanted and own and fresh and game.rules.new_report:
            self._under_way.add(attempt.uid)
            hear = partial(self._hear, attempt, game.rules.new_report(game, attempt.prompted))
            end = partial(self._end, attempt)
            self._worker.ask(BackgroundReviewJob(game), hear, end, end)

    def keep(self, attempt: Attempt, report: Report, seen_on: date) -> None:
        """Stores what a complete report has found. Its mistakes are due the day after `seen_on`."""
        game, key = attempt.game, DealKey.of(attempt.game)
        # A reset may have deleted the game meanwhile.
        stored, course = self._library.record(key).find(attempt), game.rules.course
        if course and stored and stored.played:
            store = TrainingStore(self._library.database, game.name)
            for decision in _decisions(game, report):
                if decision.game.cursor >= attempt.file_moves:
                    store.add(decision, seen_on)
        # Last, as a quit before this has the review done again.
        if report.length == len(game.moves):
            self._library.apply(key, Graded(attempt, report.accuracy()))

    def keep_slip(self, before: Game, slip: Slip) -> None:
        """Stores a mistake that was taken back, which no review will find."""
        if self._settings.now.offer_review and before.rules.new_course:
            store = TrainingStore(self._library.database, before.name)
            store.add(_error(before, slip.reason), today())

    def _hear(self, attempt: Attempt, report: Report, answer: ReviewVerdict | Finding) -> None:
        report.learn(answer)
        if report.complete and attempt.uid in self._under_way:
            self.keep(attempt, report, min(today(), day_of(attempt.updated_at)))
            self._end(attempt)

    def _end(self, attempt: Attempt) -> None:
        self._under_way.discard(attempt.uid)
        self.finished.emit()


def _decisions(game: Game, report: Report) -> Iterator[Decision]:
    """Every error, of which only the worst come back by themselves, and the best choices."""
    to_practise = report.mistakes_to_practise()
    for cursor in report.errors():
        if reason := report.findings[cursor].reason:
            yield _error(game.at(cursor), reason)._replace(is_due=cursor in to_practise)
    for cursor, stake in report.good_choices().items():
        yield Decision(game.at(cursor), NO_THEME, report.move(cursor), report.move(cursor), stake)


def _error(before: Game, reason: Reason) -> Decision:
    course = before.rules.course
    theme = course.theme_of(before.position, reason) if course else None
    return Decision(before, theme or NO_THEME, reason.move, reason.better, reason.cost)
