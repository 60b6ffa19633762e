"""Hints, the lost notice and the solution, for the game in play."""

from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from links_qt.analysis.jobs import HintJob, LossJob, SolutionJob
from links_qt.control.change import Cause, Change
from links_qt.control.clock import Clock, Pause
from links_qt.control.recorder import Recorder
from links_qt.control.settings import LostNotice, Settings
from links_qt.control.solution import Solution
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.core.advice import AnyHint, Loss, SolutionStep
from links_qt.core.cards import low_rank
from links_qt.core.level import Level
from links_qt.core.moves import Move, Outcome
from links_qt.core.warnings import Warnings
from links_qt.games.game import Game
from links_qt.storage.attempt import Aid


class Activity(Enum):
    THINKING = auto()
    FAILED = auto()
    UNSURE = auto()


class Culprit(NamedTuple):
    """The move that lost the game from the position on the table."""

    move: Move
    slip: Any  # as in `Loss`


Saying = AnyHint | Loss | Culprit | Solution | Activity | None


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
        self._warnings = Warnings()
        self._request: Request | None = None
        self.stepper = QTimer(self, singleShot=True)
        self.stepper.timeout.connect(self.step)

    def follow(self, change: Change, *, in_play: bool) -> None:
        self._in_play = in_play
        if change.is_new_game:
            self._warnings = Warnings()
        game, saying = change.after, self.saying
        if (
            isinstance(saying, Solution)
            and change.cause is Cause.SOLUTION
            and game.position.cards_left
        ):
            saying.move_to(game)
            self._wait_for_next_step(saying)
        elif isinstance(saying, Loss) and in_play and not change.is_new_game:
            self._follow_loss(saying, change)
        else:
            self._start_afresh(game)

    def hint(self, game: Game) -> None:
        def give(answer: AnyHint | Loss) -> None:
            advised: tuple[Move, ...] = ()
            if not isinstance(answer, Loss):
                answer = self._warnings.temper(answer, game.cursor)
                advised = (answer.move, *answer.peers[:1])
            self._recorder.note_hint(game.position, advised)
            self._speak(answer)

        self._worker.cancel(self._request)
        self._request = self._worker.ask(HintJob(game), give, self._fail, self._doubt)
        self._speak(Activity.THINKING)

    def show_solution(self, game: Game) -> None:
        self._worker.cancel(self._request)
        hear = partial(self._hear_solution, Solution(), game)
        self._request = self._worker.ask(SolutionJob(game), hear, self._fail, self._doubt)
        self._speak(Activity.THINKING)

    def step(self) -> None:
        """Has the solution's next move played now."""
        if isinstance(self.saying, Solution) and (hint := self.saying.next):
            self.step_due.emit(hint.move)

    def stop_solution(self) -> None:
        if isinstance(self.saying, Solution):
            self._worker.cancel(self._request)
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
        self._clock.set_paused(Pause.SOLUTION, isinstance(saying, Solution))
        if not isinstance(saying, Solution):
            self.stepper.stop()

    def _speak(self, saying: Saying) -> None:
        if isinstance(saying, Loss):
            self._recorder.notes.shown_lost(saying)
        if saying != self.saying:
            self._set(saying)
            self.spoke.emit()

    def _fail(self) -> None:
        self._speak(Activity.FAILED)

    def _doubt(self) -> None:
        self._speak(Activity.UNSURE)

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

    def _follow_loss(self, loss: Loss, change: Change) -> None:
        """A game stays lost for as long as the losing move stands."""
        game, last = change.after, loss.last_winnable
        self._start_afresh(game)
        if last == game.cursor:
            move = change.before.moves[game.cursor]
            self._worker.cancel(self._request)
            self._set(Culprit(move, loss.slip))
        elif self._watching and (last is None or game.cursor > last):
            # The notice stays up while the worker looks at the new position.
            self._set(loss._replace(lock=loss.lock if _still_holds(loss.lock, change) else None))

    def _hear_solution(self, solution: Solution, game: Game, answer: SolutionStep | Loss) -> None:
        if self.saying is not solution:
            notes = self._recorder.notes
            notes.aid(Aid.SOLUTION)
            if not isinstance(answer, Loss) or answer.last_winnable is not None:
                notes.lose_first_try()
            solution.move_to(game)
        if isinstance(answer, Loss):
            self._speak(answer)
        elif solution.learn(answer):
            self._set(solution)
            self._wait_for_next_step(solution)
            self.spoke.emit()

    def _wait_for_next_step(self, solution: Solution) -> None:
        self.stepper.stop()
        if solution.next:
            self.stepper.start(solution.pause(self._settings.now.speed))


def _still_holds(lock: Any, change: Change) -> bool:
    """Nothing has happened to the cards of its ranks."""
    if lock is None or not change.moves:
        return False
    pairs = {low_rank(card.rank) for card in lock.cards}
    return all(low_rank(card.rank) not in pairs for move in change.moves for card in move.cards)
