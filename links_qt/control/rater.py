"""Has the worker weigh the player's decisions for their rating, and stores what it finds."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.rating import Evidence
from links_qt.control.settings import Settings
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.games.ruleset import Ruleset
from links_qt.record.deal_record import Attempt
from links_qt.record.library import Library
from links_qt.record.ratings import MOST_GAMES, RatingStore, Stretch
from links_qt.worker.review_jobs import EvidenceJob


class Rater(QObject):
    """It works when a line of moves ends or is left, and later on whatever that missed."""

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
        if self.rates(rules := attempt.game.rules) and attempt.game.moves:
            self._add(rules, filter(None, [RatingStore(self._library, rules).new_in(attempt)]))

    def resume(self, rules: Ruleset) -> None:
        """Weighs what a quit or a restore has left unweighed."""
        for stretch in RatingStore(self._library, rules).unweighed() if self.rates(rules) else ():
            self._start(stretch)

    def catch_up(self, rules: Ruleset) -> None:
        """Also rates the latest lines that never were."""
        if self.rates(rules):
            self._add(rules, list(RatingStore(self._library, rules).unrated()))
            self.resume(rules)

    def forget(self, rules: Ruleset) -> None:
        """Drops the work under way for a game whose history has been deleted."""
        for stretch in [each for each in self._under_way if each.game.rules is rules]:
            self._worker.cancel(self._under_way.pop(stretch))

    def _add(self, rules: Ruleset, stretches: Iterable[Stretch]) -> None:
        for stretch in stretches:
            RatingStore(self._library, rules).add(stretch, None)
            self._start(stretch)

    def _start(self, stretch: Stretch) -> None:
        if stretch in self._under_way:
            return
        job, drop = EvidenceJob(stretch.game, stretch.cursors), partial(self._drop, stretch)
        self._under_way[stretch] = self._worker.ask(job, partial(self._hear, stretch), drop, drop)

    def _hear(self, stretch: Stretch, evidence: Evidence | None) -> None:
        if evidence and stretch in self._under_way:
            RatingStore(self._library, stretch.game.rules).add(stretch, evidence)
            self._drop(stretch)

    def _drop(self, stretch: Stretch) -> None:
        self._under_way.pop(stretch, None)
        self.rated.emit()
