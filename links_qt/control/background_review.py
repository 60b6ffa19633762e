"""Works out how well a finished game was played, while the player gets on with something else."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.report import AnyFinding, AnyReport, ReviewVerdict
from links_qt.control.settings import Settings
from links_qt.control.worker_client import WorkerClient
from links_qt.record.attempt import Attempt, Origin, Saved
from links_qt.record.library import Library
from links_qt.record.practice import Mistake, PracticeStore
from links_qt.worker.jobs import BackgroundReviewJob


class BackgroundReview(QObject):
    """It shows no move, so it is no aid."""

    appraised = Signal()

    def __init__(self, library: Library, worker: WorkerClient, settings: Settings) -> None:
        super().__init__()
        self._library = library
        self._worker = worker
        self._settings = settings
        self._under_way: set[str] = set()
        self._latest: tuple[str, list[bool]] = ("", [])

    def is_under_way(self, attempt: Attempt) -> bool:
        return attempt.uid in self._under_way

    def key_decisions(self, attempt: Attempt) -> list[bool]:
        """Whether each was found. They are known only of the attempt last appraised."""
        uid, decisions = self._latest
        return decisions if uid == attempt.uid else []

    def appraise(self, saved: Saved) -> None:
        attempt, game = saved.attempt, saved.game.at_end()
        wanted = game.rules.course and self._settings.now.offer_review
        own = attempt.played and attempt.origin is Origin.DEAL and not attempt.impossible
        if (
            wanted
            and game.rules.new_report
            and own
            and attempt.accuracy is None
            and not self.is_under_way(attempt)
        ):
            self._under_way.add(attempt.uid)
            report = game.rules.new_report(game, attempt.prompted)
            hear, end = (
                partial(self._hear, Saved(attempt, game), report),
                partial(self._end, attempt),
            )
            self._worker.ask(BackgroundReviewJob(game), hear, end, end)

    def keep(self, saved: Saved, report: AnyReport) -> None:
        """Stores what a complete report has found: its accuracy, and the player's mistakes."""
        attempt, game = saved
        if report.length == len(game.moves):
            self._library.note_accuracy(attempt, report.accuracy())
            self._latest = attempt.uid, list(report.key_decisions().values())
        # A reset may have deleted the game meanwhile.
        if attempt.played and self._library.find(attempt.uid):
            for cursor, theme in report.mistakes_to_practise().items():
                if cursor >= attempt.file_moves:
                    PracticeStore(self._library.database).add(Mistake(game.at(cursor), theme))

    def _hear(self, saved: Saved, report: AnyReport, answer: ReviewVerdict | AnyFinding) -> None:
        report.learn(answer)
        if report.complete and self.is_under_way(saved.attempt):
            self.keep(saved, report)
            self._end(saved.attempt)

    def _end(self, attempt: Attempt) -> None:
        self._under_way.discard(attempt.uid)
        self.appraised.emit()
