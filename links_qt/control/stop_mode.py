"""The table as a stop of the Journey: a game with undo and hints, which is in no statistics."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from links_qt.coaching.reasons import Hint, Loss
from links_qt.control.change import Cause, Change
from links_qt.control.hints import Activity, LosingMove
from links_qt.control.modes import Mode, with_automatic_moves
from links_qt.control.settings import LostNotice, Settings
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.core.moves import Move, Outcome
from links_qt.games.game import Game
from links_qt.games.journey import Stop
from links_qt.record.journey import JourneyProgress
from links_qt.worker.jobs import HintJob, LossJob

_SHARE_TO_FINISH = 1 / 3  # of its cards. Any sooner, and a small stop would be over in one move.


class Go(NamedTuple):
    """One go at a stop. Starting again begins a new one, with all three stars to win."""

    stop: Stop
    game: Game
    had_help: bool = False  # from a hint. Going back after a loss is only an undo.
    had_undo: bool = False

    @property
    def goals(self) -> tuple[bool, bool, bool]:
        return True, not self.had_help, not self.had_undo


class StopMode(Mode):
    def __init__(
        self,
        go: Go,
        progress: JourneyProgress,
        settings: Settings,
        worker: WorkerClient,
        keep: Callable[[Go], None],
        tell: Callable[[], None],
    ) -> None:
        """`keep` gets the go whenever it changes, and `tell` is called when the coach speaks."""
        self.go = go
        self.is_new = not progress.is_done(go.stop)
        missed = (lesson for lesson in go.stop.chapter.lessons if not progress.is_done(lesson))
        self.lesson_to_offer = next(missed, None)
        self.advice: Hint | Loss | LosingMove | Activity | None = None
        self._settings, self._worker, self._keep, self._tell = settings, worker, keep, tell
        self._request: Request | None = None
        self._loss: Loss | None = None  # that stands, as far as the player has been told

    def play(self, game: Game, move: Move) -> Game:
        after, preferences = game.play(move), self._settings.now
        is_near = after.position.cards_left <= game.positions[0].cards_left * _SHARE_TO_FINISH
        finish = preferences.auto_finish and is_near
        return with_automatic_moves(after, preferences._replace(auto_finish=finish))

    def follow(self, change: Change) -> None:
        game, said, loss, go = change.after, self.advice, self._loss, self.go
        go = go._replace(game=game, had_undo=go.had_undo or change.cause is Cause.UNDO)
        self._worker.cancel(self._request)
        self.advice = None
        if loss and loss.move and game.cursor <= (loss.last_winnable or 0):
            self._loss = None
            if game.cursor == loss.last_winnable:
                self.advice = LosingMove(loss.move, loss.reason)
        elif isinstance(said, Hint) and said.then and change.moves == (said.move,):
            # One hint lasts through all the draws that it asks for.
            self.advice = Hint(said.then[0], then=said.then[1:])
        elif loss and (said == loss or game.position.outcome is Outcome.STUCK):
            self.advice = loss
        elif not loss and self._wants_to_know(game):
            self._request = self._worker.ask(LossJob(game), self._speak)
        self._change(go)

    def hint(self) -> None:
        self._worker.cancel(self._request)
        fail, doubt = (partial(self._speak, why) for why in (Activity.FAILED, Activity.UNSURE))
        self._request = self._worker.ask(HintJob(self.go.game), self._speak, fail, doubt)
        self._speak(Activity.THINKING)

    def dismiss(self) -> None:
        if self.advice:
            self._worker.cancel(self._request)
            self.advice = None
            self._tell()

    def leave(self) -> None:
        self._worker.cancel(self._request)

    def _wants_to_know(self, game: Game) -> bool:
        if game.cursor == 0 or game.position.is_won:
            return False
        is_watched = self._settings.now.lost_notice is not LostNotice.NEVER
        return is_watched or game.position.outcome is Outcome.STUCK

    def _speak(self, advice: Hint | Loss | Activity | None) -> None:
        if advice is None:
            return
        if isinstance(advice, Loss):
            self._loss = advice
        elif isinstance(advice, Hint):
            self._change(self.go._replace(had_help=True))
        self.advice = advice
        self._tell()

    def _change(self, go: Go) -> None:
        self.go = go
        self._keep(go)
