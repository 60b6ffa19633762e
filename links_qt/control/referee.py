"""Settles wins and losses, with the solver's verdict where one is needed."""

from functools import partial

from links_qt.coaching.reasons import Loss
from links_qt.control.notes import Notes
from links_qt.control.worker_client import WorkerClient
from links_qt.core.level import Level
from links_qt.record.attempt import Attempt, FirstTry, Origin, Saved, Whereabouts, deal_key
from links_qt.record.library import Library
from links_qt.worker.jobs import VerdictJob


class Referee:
    def __init__(self, library: Library, worker: WorkerClient) -> None:
        self._library = library
        self._worker = worker

    def had_help(self, saved: Saved) -> bool:
        """On any attempt at the deal."""
        if saved.attempt.aids or saved.attempt.origin is not Origin.DEAL:
            return True
        return any(attempt.aids for attempt, _ in self._attempts_beside(saved))

    def never_went_back(self, saved: Saved) -> bool:
        """By an undo, or by starting the deal again."""
        others = (
            other for other, _ in self._attempts_beside(saved) if other.uid != saved.attempt.uid
        )
        return not saved.attempt.undos and not any(other.played for other in others)

    def settle_win(self, saved: Saved, *, assisted: bool) -> None:
        # The win proves the deal winnable, which is all that a stuck attempt was waiting to hear.
        for other in self._attempts_beside(saved):
            if other.attempt.played and other.ends_stuck:
                self._library.settle(other.attempt, FirstTry.LOST, late=True)
        self._library.settle(saved.attempt, FirstTry.ASSISTED if assisted else FirstTry.WON)

    def judge(self, saved: Saved) -> None:
        """Of a line that has ended stuck, or that the player has given up."""
        attempt, game = saved
        if attempt.win or attempt.impossible or not attempt.played:
            return
        if saved.ends_stuck and attempt.level is not Level.ANY:
            # Every deal of a level can be won.
            self._book_loss(attempt)
            return
        self._library.set_unjudged(attempt, True)
        line = game.at_end() if saved.ends_stuck else game
        hear = partial(self._hear, attempt)
        # What the solver cannot tell is not held against the player.
        self._worker.ask(VerdictJob(line), hear, unsure=partial(hear, None))

    def judge_leftovers(self) -> None:
        """Those whose verdict had not come when their window closed."""
        for saved in self._library.unjudged():
            self._library.set_unjudged(saved.attempt, False)
            if saved.ends_stuck or saved.attempt.whereabouts is Whereabouts.HISTORY:
                self.judge(saved)

    def _hear(self, attempt: Attempt, loss: Loss | None) -> None:
        if loss and loss.last_winnable is None:
            Notes(self._library, attempt).impossible()
        elif loss:
            self._book_loss(attempt)
        self._library.set_unjudged(attempt, False)

    def _book_loss(self, attempt: Attempt) -> None:
        notes = Notes(self._library, attempt)
        notes.lose_first_try(late=True)
        if attempt.whereabouts is Whereabouts.HISTORY:
            notes.give_up()

    def _attempts_beside(self, saved: Saved) -> list[Saved]:
        return self._library.attempts_at(saved.game.rules, deal_key(saved.game))
