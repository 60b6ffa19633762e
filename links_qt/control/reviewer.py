"""A review: steps through the game on the table while its verdicts come in."""

from PySide6.QtCore import QObject, Signal

from links_qt.control.controller import Cause, Change, GameController
from links_qt.control.session import Session
from links_qt.control.solver_client import SolverClient
from links_qt.games.links.advice import Judgement, Loss
from links_qt.storage.attempt import Aid

_TOPIC = "review"


class Reviewer(QObject):
    changed = Signal()

    def __init__(self, controller: GameController, session: Session, solver: SolverClient) -> None:
        super().__init__()
        self._controller = controller
        self._session = session
        self._solver = solver
        self.active = False
        self.length = 0
        self.assessed = False
        self.failed = False
        self.loss: Loss | None = None
        self.judgement: Judgement | None = None
        controller.changed.connect(self._follow)
        solver.failed.connect(self._give_up)

    @property
    def turn(self) -> int | None:
        """The index of the move that lost the game."""
        return self.loss.last_winnable if self.loss else None

    def winnable_at(self, cursor: int) -> bool | None:
        if not self.assessed:
            return None
        return self.loss is None or (self.turn is not None and cursor <= self.turn)

    def start(self) -> None:
        if self.active or not self._session.on_table:
            return
        game = self._controller.game
        self.active, self.length = True, game.cursor
        self.assessed, self.failed, self.loss, self.judgement = False, False, None, None
        self._session.note_aid(Aid.REVIEW)
        self._controller.load(game, Cause.BROWSE)
        self._solver.ask(_TOPIC, "review", game, self._learn)
        self.changed.emit()

    def go_to(self, cursor: int) -> None:
        self._controller.go_to(max(0, min(cursor, self.length)), Cause.BROWSE)

    def play_on(self) -> None:
        """From the position shown; the later moves stay to be redone."""
        self._controller.load(self._controller.game, Cause.UNDO)

    def close(self) -> None:
        """Back to where the game stood."""
        if self.active:
            self._controller.load(self._session.attempt.game)

    def _follow(self, change: Change) -> None:
        if self.active:
            if change.cause is not Cause.BROWSE:
                self.active = False
                self._solver.cancel(_TOPIC)
            self.changed.emit()

    def _learn(self, answer: Loss | Judgement | None) -> None:
        if isinstance(answer, Judgement):
            self.judgement = answer
        else:
            self.assessed, self.loss = True, answer
            if answer and self.turn is None:
                self._session.note_impossible()
            elif self.turn is not None and self._controller.game.cursor == self.length:
                self.go_to(self.turn)
        self.changed.emit()

    def _give_up(self, topic: object) -> None:
        if topic == _TOPIC:
            self.failed = True
            self.changed.emit()
