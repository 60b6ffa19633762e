"""Hints, the lost notice, the tutor and the solution, for the game in play."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from links_qt.coaching.reasons import AnyLock, Hint, Loss, Reason, RepeatedWarnings, Slip
from links_qt.control.change import Cause, Change
from links_qt.control.clock import Clock, Pause
from links_qt.control.recorder import Recorder
from links_qt.control.settings import LostNotice, Settings, Speed
from links_qt.control.worker_client import Request, WorkerClient
from links_qt.core.cards import low_rank
from links_qt.core.level import Level
from links_qt.core.moves import Move, Outcome
from links_qt.games.game import Game
from links_qt.record.deal_record import Help
from links_qt.record.events import GaveUp, ShownLost, ShownSolution
from links_qt.worker.jobs import BestTryJob, HintJob, LossJob, SolutionJob, SolutionStep, TutorJob

_STEP_MS = {Speed.SLOW: 1100, Speed.NORMAL: 700, Speed.FAST: 400, Speed.NONE: 700}
_READING_MS = 8000


class SolutionPlayback:
    """A solution being played out. Its steps come in from the worker while the first are played."""

    def __init__(self) -> None:
        self._hints: dict[int, Hint] = {}
        self._warnings = RepeatedWarnings()
        self._cursor = 0

    @property
    def next(self) -> Hint | None:
        return self._hints.get(self._cursor)

    @property
    def is_decision(self) -> bool:
        return self.next is not None and self.next.is_decision

    def pause(self, speed: Speed) -> int:
        """The milliseconds before the next move."""
        return _READING_MS if self.is_decision else _STEP_MS[speed]

    def learn(self, step: SolutionStep) -> bool:
        """Takes in a step, and says whether it is the one that was being waited for."""
        self._hints[step.cursor] = self._warnings.shorten(step.hint, step.cursor)
        return step.cursor == self._cursor

    def move_to(self, game: Game) -> None:
        self._cursor = game.cursor


class Activity(Enum):
    THINKING = auto()
    FAILED = auto()
    UNSURE = auto()


class LosingMove(NamedTuple):
    """The move that lost the game from the position on the table."""

    move: Move
    reason: Reason | None  # None if the move was only unlucky


Advice = Hint | Loss | LosingMove | Slip | SolutionPlayback | Activity | None


class HintController(QObject):
    """Asks the coach about the game in play. `advice` is all that it has to say just now."""

    # Not for `follow` or `stop_solution`, which are part of a change that the controller signals.
    spoke = Signal()
    step_due = Signal(object)  # the solution's next Move
    took_back = Signal(object, object)  # the Game before a mistake, and its Slip

    def __init__(
        self, settings: Settings, worker: WorkerClient, recorder: Recorder, clock: Clock
    ) -> None:
        super().__init__()
        self._settings = settings
        self._worker = worker
        self._recorder = recorder
        self._clock = clock
        self.advice: Advice = None
        self._in_play = False
        self._watching = LostNotice.NEVER
        self._unjudged = 0  # the cursor from which the tutor has yet to judge the moves
        self._told: tuple[Game, Slip] | None = None  # the tutor's latest, and its position
        self._warnings = RepeatedWarnings()
        self._request: Request | None = None
        self._played_on: Game | None = None  # lost for good at its cursor, as the player knows
        self.stepper = QTimer(self, singleShot=True)
        self.stepper.timeout.connect(self.step)

    def follow(self, change: Change, *, in_play: bool) -> None:
        self._in_play = in_play
        if change.is_new_game:
            self._warnings = RepeatedWarnings()
        if change.cause is Cause.DEAL:
            self._played_on = self._told = None
        game, advice = change.after, self.advice
        if change.cause is not Cause.PLAY:
            self._unjudged = game.cursor
        if in_play and self._takes_back(change):
            self._follow_taking_back(game)
        elif (
            isinstance(advice, SolutionPlayback)
            and change.cause is Cause.SOLUTION
            and not game.position.is_won
        ):
            advice.move_to(game)
            self._wait_for_next_step(advice)
        elif (
            isinstance(advice, Hint) and advice.then and change.moves == (advice.move,) and in_play
        ):
            # One hint lasts through all the draws that it asks for.
            self._recorder.note_advised(advice.then[0])
            self._unjudged = game.cursor
            self._set(Hint(advice.then[0], then=advice.then[1:]))
        elif isinstance(advice, Loss) and in_play and not change.is_new_game:
            self._follow_loss(advice, change)
        else:
            self._start_afresh(game)

    def hint(self, game: Game) -> None:
        def give(answer: Hint | Loss) -> None:
            # In a lost game it shows no more than the lost notice does, and so is no help.
            if not isinstance(answer, Loss):
                answer = self._warnings.shorten(answer, game.cursor)
                self._recorder.note_hint(answer.move)
            self._speak(answer)

        def go_on(move: Move) -> None:
            self._recorder.note_advised(move)
            self._speak(Hint(move, lost_at=self._played_on.cursor if self._played_on else 0))

        self._worker.cancel(self._request)
        self._accept_loss(game)
        self._unjudged = game.cursor
        if self._is_playing_on(game):
            self._request = self._worker.ask(BestTryJob(game), go_on, self._fail, self._doubt)
        else:
            self._request = self._worker.ask(HintJob(game), give, self._fail, self._doubt)
        self._speak(Activity.THINKING)

    def show_solution(self, game: Game) -> None:
        self._worker.cancel(self._request)
        hear = partial(self._hear_solution, SolutionPlayback(), game)
        self._request = self._worker.ask(SolutionJob(game), hear, self._fail, self._doubt)
        self._speak(Activity.THINKING)

    def step(self) -> None:
        """Has the solution's next move played now."""
        if isinstance(self.advice, SolutionPlayback) and (hint := self.advice.next):
            self.step_due.emit(hint.move)

    def stop_solution(self) -> None:
        if isinstance(self.advice, SolutionPlayback):
            self._worker.cancel(self._request)
            self._set(None)

    def dismiss(self, game: Game) -> None:
        """Puts the advice away. A lost notice stays away for as long as that loss stands."""
        self._accept_loss(game)
        if self.advice:
            self._start_afresh(game)
            self.spoke.emit()

    def repeat(self, advice: Advice) -> None:
        """Says again what was said of this position before the table showed something else."""
        self._worker.cancel(self._request)
        self._set(advice)
        self.spoke.emit()

    def apply_settings(self, game: Game) -> None:
        if self._wants_notice() != self._watching:
            self._start_afresh(game)
            self.spoke.emit()
        elif not (self._settings.now.hints or isinstance(self.advice, Loss)):
            self.dismiss(game)

    def play_on(self, game: Game, loss: Loss) -> None:
        """Notes that the player knows of this loss, and plays on."""
        self._played_on = game.at(0 if loss.last_winnable is None else loss.last_winnable + 1)

    def _accept_loss(self, game: Game) -> None:
        if isinstance(self.advice, Loss):
            self.play_on(game, self.advice)

    def _takes_back(self, change: Change) -> bool:
        """Whether the change undoes a move that the tutor has spoken of."""
        if self._told is None or change.cause is not Cause.UNDO:
            return False
        (told, slip), before = self._told, change.before
        was_played = before.deal == told.deal and before.shared_moves(told) > slip.cursor
        return was_played and change.after.cursor <= slip.cursor < before.cursor

    def _follow_taking_back(self, game: Game) -> None:
        assert self._told
        told, slip = self._told
        self._recorder.note_help(game, Help.TUTOR)
        self.took_back.emit(told, slip)
        self._start_afresh(game)
        if game.cursor == slip.cursor:
            self._worker.cancel(self._request)
            self._set(slip)
            if slip.reason.better:  # which no review should now praise as the player's own
                self._recorder.note_advised(slip.reason.better)

    def _is_playing_on(self, game: Game) -> bool:
        """Whether the player has put away the notice of this loss, and has a move left."""
        lost = self._played_on
        if lost is None or lost.deal != game.deal or game.position.outcome is not Outcome.PLAYING:
            return False
        return min(game.cursor, game.shared_moves(lost)) >= lost.cursor

    def _set(self, advice: Advice) -> None:
        self.advice = advice
        self._clock.set_paused(Pause.SOLUTION, isinstance(advice, SolutionPlayback))
        if not isinstance(advice, SolutionPlayback):
            self.stepper.stop()

    def _speak(self, advice: Advice) -> None:
        if isinstance(advice, Loss):
            self._recorder.note(ShownLost(self._recorder.attempt, advice))
        if advice != self.advice:
            self._set(advice)
            self.spoke.emit()

    def _fail(self) -> None:
        self._speak(Activity.FAILED)

    def _doubt(self) -> None:
        self._speak(Activity.UNSURE)

    def _wants_notice(self) -> LostNotice:
        """A game with no review has no decisions, and so nothing to speak up about."""
        is_coached = self._in_play and self._recorder.attempt.game.rules.new_report
        return self._settings.now.lost_notice if is_coached else LostNotice.NEVER

    def _start_afresh(self, game: Game) -> None:
        """Drops what was said or asked, and checks the position if the coach is to speak up."""
        self._worker.cancel(self._request)
        self._set(None)
        if self._watching is not LostNotice.AT_EACH_MISTAKE:
            self._unjudged = game.cursor
        self._watching = self._wants_notice()
        known = game.cursor == 0 and self._recorder.attempt.level is not Level.ANY
        known |= self._is_playing_on(game)
        if self._watching is LostNotice.NEVER or known or game.position.is_won:
            return
        others = game.joined | self._recorder.attempt.prompted
        own = [cursor for cursor in range(self._unjudged, game.cursor) if cursor not in others]
        if own and game.position.outcome is Outcome.PLAYING:
            self._request = self._worker.ask(TutorJob(game, own), partial(self._hear_tutor, game))
        else:
            self._request = self._worker.ask(LossJob(game), self._speak)

    def _hear_tutor(self, game: Game, answer: Slip | Loss | None) -> None:
        self._unjudged = game.cursor
        if isinstance(answer, Slip):
            self._told = game.at(answer.cursor), answer
        self._speak(answer)

    def _follow_loss(self, loss: Loss, change: Change) -> None:
        """Keeps the lost notice up for as long as the losing move stands."""
        game, last = change.after, loss.last_winnable
        self._start_afresh(game)
        if last == game.cursor:
            move = change.before.moves[game.cursor]
            self._worker.cancel(self._request)
            self._set(LosingMove(move, loss.reason))
        elif self._watching is not LostNotice.NEVER and (last is None or game.cursor > last):
            # The notice stays up while the worker looks at the new position.
            self._set(loss._replace(lock=loss.lock if _still_holds(loss.lock, change) else None))

    def _hear_solution(
        self, solution: SolutionPlayback, game: Game, answer: SolutionStep | Loss
    ) -> None:
        is_first = self.advice is not solution
        if is_first:
            solution.move_to(game)
        if isinstance(answer, Loss):
            self._speak(answer)
        if is_first:
            asked = GaveUp if isinstance(answer, Loss) else ShownSolution
            self._recorder.note(asked(self._recorder.attempt))
        if not isinstance(answer, Loss) and solution.learn(answer):
            self._set(solution)
            self._wait_for_next_step(solution)
            self.spoke.emit()

    def _wait_for_next_step(self, solution: SolutionPlayback) -> None:
        self.stepper.stop()
        if solution.next:
            self.stepper.start(solution.pause(self._settings.now.speed))


def _still_holds(lock: AnyLock | None, change: Change) -> bool:
    """Whether the lock still holds after the change: no card of its ranks has left."""
    if lock is None or not change.moves:
        return False
    pairs = {low_rank(card.rank) for card in lock.cards}
    return all(low_rank(card.rank) not in pairs for move in change.moves for card in move.cards)
