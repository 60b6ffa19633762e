"""Has the worker explain the one error that is on show."""

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.reasons import Reason
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.worker.jobs import ReasonJob

_REMEMBERED = 200


class ReasonFinder(QObject):
    found = Signal()

    def __init__(self, worker: WorkerClient) -> None:
        super().__init__()
        self._worker = worker
        self._known: dict[tuple[Game, Move], Reason] = {}
        self._asked: tuple[Game, Move] | None = None
        self._request: Request | None = None

    def reason(self, game: Game, error: Move) -> Reason | None:
        """Why the move is an error in this position, or None until `found` has been emitted."""
        key = game, error

        def learn(reason: Reason) -> None:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            self._known[key] = reason
            self.found.emit()

        if key not in self._known and key != self._asked:
            self._worker.cancel(self._request)
            self._asked, self._request = key, self._worker.ask(ReasonJob(game, error), learn)
        return self._known.get(key)
