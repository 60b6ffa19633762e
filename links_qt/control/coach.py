"""Hints, the lost notice and the solution, for the game in play."""

from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from links_qt.analysis.jobs import HintJob, LossJob, SolutionJob
from links_qt.control.change import Cause, Change
from links_qt.control.clock import Clock, Pause
from links_qt.control.recorder import Recorder
from links_qt.control.settings import LostNotice, Settings, Speed
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.core.level import Level
from links_qt.core.moves import Move, Outcome
from links_qt.games.links.advice import Hint, Loss
from links_qt.games.links.game import Game
from links_qt.storage.attempt import Aid

_SOLUTION_STEP_MS = {Speed.SLOW: 1100, Speed.NORMAL: 700, Speed.FAST: 400, Speed.NONE: 700}


class Activity(Enum):
    THINKING = auto()
    SOLVING = auto()
    FAILED = auto()


Saying = Hint | Loss | Activity | None


class Coach(QObject):
    """`saying` is all that the coach has to say about the position on the table."""

    # Not for `follow` or `stop_solution`, which are part of a change that the controller signals.
    spoke = Signal()
    step_due = Signal(object)  # the solution's next Move

    def __init__(
        self, settings: Settings, worker: WorkerClient, recorder: Recorder, clock: Clock
    ) -> None:
        super().__init__()
        self._settings = settings
        self._worker = worker
        self._recorder = recorder
        self._clock = clock
        self.saying: Saying = None
        self._in_play = False
        self._watching = False
        self._request: Request | None = None
        self._solution: list[Move] = []
        self.stepper = QTimer(self)
        self.stepper.timeout.connect(self._step)

    def follow(self, change: Change, *, in_play: bool) -> None:
        self._in_play = in_play
        if change.cause is Cause.SOLUTION and self._solution:
            return
        loss = self.saying if isinstance(self.saying, Loss) else None
        if loss and change.cause is Cause.UNDO:
            self._recorder.notes.aid(Aid.LOST_NOTICE)
        if loss and self._wants_notice() and _still_lost(loss, change):
            self._worker.cancel(self._request)
            self._recorder.notes.shown_lost(loss)
        else:
            self._start_afresh(change.after)

    def hint(self, game: Game) -> None:
        def give(answer: Hint | Loss) -> None:
            self._recorder.notes.hint(game.cursor)
            self._speak(answer)

        self._worker.cancel(self._request)
        self._request = self._worker.ask(HintJob(game), give, self._fail)
        self._speak(Activity.THINKING)

    def show_solution(self, game: Game) -> None:
        self._worker.cancel(self._request)
        self._request = self._worker.ask(SolutionJob(game), self._start_solution, self._fail)
        self._speak(Activity.THINKING)

    def stop_solution(self) -> None:
        if self.saying is Activity.SOLVING:
            self._set(None)

    def dismiss(self, game: Game) -> None:
        """Puts away anything but a lost notice."""
        if self.saying and not isinstance(self.saying, Loss):
            self._start_afresh(game)
            self.spoke.emit()

    def apply_settings(self, game: Game) -> None:
        if self._wants_notice() != self._watching:
            self._start_afresh(game)
            self.spoke.emit()
        elif not self._settings.now.hints:
            self.dismiss(game)

    def _set(self, saying: Saying) -> None:
        self.saying = saying
        self._clock.set_paused(Pause.SOLUTION, saying is Activity.SOLVING)
        if saying is not Activity.SOLVING:
            self.stepper.stop()

    def _speak(self, saying: Saying) -> None:
        if isinstance(saying, Loss):
            self._recorder.notes.shown_lost(saying)
        if saying != self.saying:
            self._set(saying)
            self.spoke.emit()

    def _fail(self) -> None:
        self._speak(Activity.FAILED)

    def _wants_notice(self) -> bool:
        choice = self._settings.now.lost_notice
        gentle = self._recorder.attempt.level in (Level.EASY, Level.MEDIUM)
        wanted = choice is LostNotice.ALWAYS or (choice is LostNotice.GENTLE_LEVELS and gentle)
        return wanted and self._in_play

    def _start_afresh(self, game: Game) -> None:
        """Drops what was said or asked, and checks the position if a lost notice is wanted."""
        self._worker.cancel(self._request)
        self._set(None)
        self._watching = self._wants_notice()
        known_winnable = game.cursor == 0 and self._recorder.attempt.level is not Level.ANY
        if self._watching and not known_winnable and game.position.outcome is not Outcome.WON:
            self._request = self._worker.ask(LossJob(game), self._speak)

    def _start_solution(self, answer: tuple[Move, ...] | Loss) -> None:
        notes = self._recorder.notes
        notes.aid(Aid.SOLUTION)
        if not isinstance(answer, Loss) or answer.last_winnable is not None:
            notes.lose_first_try()
        if isinstance(answer, Loss):
            self._speak(answer)
        else:
            self._solution = list(answer)
            self.stepper.start(_SOLUTION_STEP_MS[self._settings.now.speed])
            self._speak(Activity.SOLVING)

    def _step(self) -> None:
        self.step_due.emit(self._solution.pop(0))


def _still_lost(loss: Loss, change: Change) -> bool:
    """A game stays lost for as long as the losing move stands."""
    if change.is_new_game:
        return False
    return loss.last_winnable is None or change.after.cursor > loss.last_winnable
