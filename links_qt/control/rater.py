"""Has the worker weigh the player's decisions for their rating, and stores what it finds."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.rating import Evidence
from links_qt.control.settings import Settings
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.games.ruleset import Ruleset
from links_qt.record.deal_record import Attempt
from links_qt.record.library import Library
from links_qt.record.ratings import MOST_GAMES, RatingStore, Stretch, new_stretch
from links_qt.record.rows import DealKey
from links_qt.worker.jobs import EvidenceJob


class Rater(QObject):
    """It works only when a line of moves ends or is left, and when Progress opens."""

    rated = Signal()

    def __init__(self, library: Library, worker: WorkerClient, settings: Settings) -> None:
        super().__init__()
        self._library = library
        self._worker = worker
        self._settings = settings
        self._under_way: dict[Stretch, Request] = {}

    def rates(self, rules: Ruleset) -> bool:
        return rules.rating is not None and self._settings.now.offer_review

    def is_rating(self, rules: Ruleset) -> bool:
        return any(stretch.game.rules is rules for stretch in self._under_way)

    def games(self, rules: Ruleset, most: int = MOST_GAMES) -> list[Evidence]:
        return RatingStore(self._library, rules).games(most) if self.rates(rules) else []

    def rate(self, attempt: Attempt) -> None:
        """Rates whatever is new in this line of moves."""
        rules, key = attempt.game.rules, DealKey.of(attempt.game)
        if self.rates(rules) and attempt.game.moves:
            reached = max(RatingStore(self._library, rules).reached(key), self._reaching(key))
            if stretch := new_stretch(self._library.record(key), attempt, reached):
                self._start(stretch)

    def catch_up(self, rules: Ruleset) -> None:
        for stretch in RatingStore(self._library, rules).unrated() if self.rates(rules) else ():
            if not self._reaching(DealKey.of(stretch.game)):
                self._start(stretch)

    def forget(self, rules: Ruleset) -> None:
        """Drops the work under way for a game whose history has been deleted."""
        for stretch in [each for each in self._under_way if each.game.rules is rules]:
            self._worker.cancel(self._under_way.pop(stretch))

    def _reaching(self, key: DealKey) -> int:
        return max((s.reach for s in self._under_way if DealKey.of(s.game) == key), default=0)

    def _start(self, stretch: Stretch) -> None:
        job, drop = EvidenceJob(stretch.game, stretch.cursors), partial(self._drop, stretch)
        self._under_way[stretch] = self._worker.ask(job, partial(self._hear, stretch), drop, drop)

    def _hear(self, stretch: Stretch, evidence: Evidence | None) -> None:
        if evidence and stretch in self._under_way:
            RatingStore(self._library, stretch.game.rules).add(stretch, evidence)
            self._drop(stretch)

    def _drop(self, stretch: Stretch) -> None:
        self._under_way.pop(stretch, None)
        self.rated.emit()
