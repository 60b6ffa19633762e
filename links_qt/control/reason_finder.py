"""Has the worker explain the one error that is on show."""

from collections.abc import Callable

from links_qt.coaching.reasons import Reason
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.worker.jobs import Job
from links_qt.worker.review_jobs import ReasonJob, TrapJob

_REMEMBERED = 200
_Key = tuple[Game, Move | str]


class ReasonFinder:
    def __init__(self, worker: WorkerClient, on_finding: Callable[[], None]) -> None:
        self._on_finding = on_finding
        self._worker = worker
        self._known: dict[_Key, Reason | None] = {}
        self._asked: _Key | None = None
        self._request: Request | None = None

    def reason(self, game: Game, error: Move) -> Reason | None:
        """Why the move is an error in this position, or None until `on_finding` is called."""
        return self._find((game, error), ReasonJob(game, error))

    def trap(self, game: Game, theme: str) -> Reason | None:
        """As `reason`, for the wrong move that best shows a puzzle's theme."""
        return self._find((game, theme), TrapJob(game, theme))

    def known(self, game: Game, error: Move) -> Reason | None:
        return self._known.get((game, error))

    def _find(self, key: _Key, job: Job[Reason | None]) -> Reason | None:
        def learn(reason: Reason | None) -> None:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            self._known[key] = reason
            self._on_finding()

        if key not in self._known and key != self._asked:
            self._worker.cancel(self._request)
            self._asked, self._request = key, self._worker.ask(job, learn)
        return self._known.get(key)
