"""Hints, the lost notice and the solution."""

from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from links_qt.control.controller import Cause, Change, GameController
from links_qt.control.session import Session
from links_qt.control.settings import LostNotice, Settings, Speed
from links_qt.control.solver_client import SolverClient
from links_qt.core.level import Level
from links_qt.core.moves import Move, Outcome
from links_qt.games.links.advice import Hint, Loss
from links_qt.storage.attempt import Aid

_TOPIC = "coach"
_SOLUTION_STEP_MS = {Speed.SLOW: 1100, Speed.NORMAL: 700, Speed.FAST: 400, Speed.NONE: 700}

Activity = Literal["thinking", "solution", "failed"]


class Coach(QObject):
    """`saying` is all that the coach has to say about the position on the table."""

    changed = Signal()

    def __init__(
        self, controller: GameController, session: Session, settings: Settings, solver: SolverClient
    ) -> None:
        super().__init__()
        self._controller = controller
        self._session = session
        self._settings = settings
        self._solver = solver
        self.saying: Hint | Loss | Activity | None = None
        self._line: list[Move] = []
        self._watching = False
        self.stepper = QTimer(self)
        self.stepper.timeout.connect(self._play_next)
        controller.changed.connect(self._follow)
        controller.selection_changed.connect(self.stop)
        settings.changed.connect(self._apply_settings)
        solver.failed.connect(self._give_up)

    @property
    def can_advise(self) -> bool:
        unwon = self._controller.position.outcome is not Outcome.WON
        return self._settings.now.hints and self._session.on_table and unwon

    def hint(self) -> None:
        if self.can_advise:
            self._say("thinking")
            self._solver.ask(_TOPIC, "hint", self._controller.game, self._give_hint)

    def show_solution(self) -> None:
        if self.can_advise:
            self._controller.select(None)
            self._say("thinking")
            self._solver.ask(_TOPIC, "solution", self._controller.game, self._start_solution)

    def stop(self) -> None:
        if self.saying == "solution":
            self._say(None)

    def dismiss(self) -> None:
        if self.saying and not isinstance(self.saying, Loss):
            self._start_afresh()

    def go_back(self) -> None:
        """To the last winnable position."""
        if isinstance(self.saying, Loss) and self.saying.last_winnable is not None:
            self._controller.go_to(self.saying.last_winnable, Cause.UNDO)

    def _say(self, saying: Hint | Loss | Activity | None) -> None:
        if saying != "solution":
            self.stepper.stop()
        if saying != self.saying:
            self.saying = saying
            self.changed.emit()

    def _wants_notice(self) -> bool:
        choice = self._settings.now.lost_notice
        gentle = self._session.attempt.level in (Level.EASY, Level.MEDIUM)
        wanted = choice is LostNotice.ALWAYS or (choice is LostNotice.GENTLE_LEVELS and gentle)
        return wanted and self._session.on_table

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.SOLUTION and self._line:
            return
        self._solver.cancel(_TOPIC)
        loss = self.saying if isinstance(self.saying, Loss) else None
        if loss and change.cause is Cause.UNDO:
            self._session.note_aid(Aid.LOST_NOTICE)
        if change.cause is Cause.BROWSE:
            self._say(None)
        elif not (loss and self._wants_notice() and _still_lost(loss, change)):
            self._start_afresh()

    def _start_afresh(self) -> None:
        """Drops what was said or asked, and checks the position if a lost notice is wanted."""
        self._solver.cancel(_TOPIC)
        self._say(None)
        self._watching = self._wants_notice()
        game = self._controller.game
        known_winnable = game.cursor == 0 and self._session.attempt.level is not Level.ANY
        if self._watching and not known_winnable and game.position.outcome is not Outcome.WON:
            self._solver.ask(_TOPIC, "assess", game, self._tell)

    def _apply_settings(self) -> None:
        advising = self.saying is not None and not isinstance(self.saying, Loss)
        if self._wants_notice() != self._watching or (advising and not self.can_advise):
            self._start_afresh()

    def _tell(self, answer: Hint | Loss | None) -> None:
        if isinstance(answer, Loss) and answer.last_winnable is None:
            self._session.note_impossible()
        self._say(answer)

    def _give_hint(self, answer: Hint | Loss) -> None:
        self._session.note_aid(Aid.HINT)
        self._tell(answer)

    def _start_solution(self, answer: list[Move] | Loss) -> None:
        self._session.note_aid(Aid.SOLUTION)
        if isinstance(answer, Loss):
            self._tell(answer)
            return
        self._line = answer
        self._say("solution")
        self.stepper.start(_SOLUTION_STEP_MS[self._settings.now.speed])

    def _play_next(self) -> None:
        self._controller.play(self._line.pop(0), Cause.SOLUTION)

    def _give_up(self, topic: object) -> None:
        if topic == _TOPIC and self.saying == "thinking":
            self._say("failed")


def _still_lost(loss: Loss, change: Change) -> bool:
    """A game stays lost for as long as the losing move stands."""
    if change.is_new_game:
        return False
    return loss.last_winnable is None or change.after.cursor > loss.last_winnable
