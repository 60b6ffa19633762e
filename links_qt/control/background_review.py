"""Works out how well a finished game was played, while the player gets on with something else."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.course import NO_THEME
from links_qt.coaching.report import Finding, Report, ReviewVerdict
from links_qt.control.settings import Settings
from links_qt.control.worker_client import WorkerClient
from links_qt.record.deal_record import Attempt, Origin
from links_qt.record.events import Graded
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.training import Mistake, TrainingStore
from links_qt.worker.jobs import BackgroundReviewJob


class BackgroundReview(QObject):
    """Stores a game's accuracy and its mistakes for training. It shows no move, so is no help."""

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
        wanted = game.rules.course and self._settings.now.offer_review
        own = attempt.played and attempt.origin is Origin.DEAL
        fresh = attempt.accuracy is None and attempt.uid not in self._under_way
        if wanted and own and fresh and game.rules.new_report:
            self._under_way.add(attempt.uid)
            hear = partial(self._hear, attempt, game.rules.new_report(game, attempt.prompted))
            end = partial(self._end, attempt)
            self._worker.ask(BackgroundReviewJob(game), hear, end, end)

    def keep(self, attempt: Attempt, report: Report) -> None:
        """Stores what a complete report has found."""
        game, key = attempt.game, DealKey.of(attempt.game)
        if report.length == len(game.moves):
            self._library.apply(key, Graded(attempt, report.accuracy()))
        # A reset may have deleted the game meanwhile.
        stored, course = self._library.record(key).find(attempt), game.rules.course
        for cursor in report.mistakes_to_practise():
            if course and stored and stored.played and cursor >= attempt.file_moves:
                before = game.at(cursor)
                theme = course.theme_of(before, report.findings[cursor], report.move(cursor))
                mistake = Mistake(before, theme or NO_THEME, report.move(cursor))
                TrainingStore(self._library.database, game.name).add(mistake)

    def _hear(self, attempt: Attempt, report: Report, answer: ReviewVerdict | Finding) -> None:
        report.learn(answer)
        if report.complete and attempt.uid in self._under_way:
            self.keep(attempt, report)
            self._end(attempt)

    def _end(self, attempt: Attempt) -> None:
        self._under_way.discard(attempt.uid)
        self.finished.emit()
