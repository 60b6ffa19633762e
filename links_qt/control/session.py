"""Which attempt is on the table, and the true record of it in the library."""

import time
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from links_qt.analysis.levels import daily_deal, level_of, pick_deal
from links_qt.control.clock import Clock
from links_qt.control.controller import Cause, Change, GameController
from links_qt.control.settings import Settings
from links_qt.control.solver_client import SolverClient
from links_qt.core.level import Level
from links_qt.core.moves import Outcome
from links_qt.games.links.advice import Loss
from links_qt.games.links.count import shortage
from links_qt.games.links.deal import Deal
from links_qt.games.links.game import Game
from links_qt.storage.attempt import Aid, Attempt, Origin, Place, Win, new_uid
from links_qt.storage.database import Trouble
from links_qt.storage.library import Library

_SECONDS_PER_CLOCK_SAVE = 10


class Session(QObject):
    """A lock file marks the attempt as this window's, so a second window takes another."""

    troubled = Signal()

    def __init__(
        self, controller: GameController, settings: Settings, solver: SolverClient, path: Path
    ) -> None:
        super().__init__()
        self._controller = controller
        self._settings = settings
        self._solver = solver
        self._folder = path.parent
        self._lock: QLockFile | None = None
        self.troubles: list[Trouble] = []
        self.library = Library(path, self._note_trouble)
        self.clock = Clock(self)
        self.attempt = Attempt(controller.game, Level.ANY)
        self.clock.ticked.connect(self._save_clock)
        controller.changed.connect(self._record)

    @property
    def on_table(self) -> bool:
        """False while a lesson has the table."""
        return self._lock is not None and self._controller.game.deal == self.attempt.game.deal

    def take_up_last(self) -> bool:
        """Puts back the game of the last window that closed, if there is one."""
        for attempt in self.library.placed(Place.UNJUDGED):
            self._judge(attempt)
        return any(self._take(a, Cause.LOAD) for a in self.library.placed(Place.TABLE))

    def new_deal(self) -> None:
        level = self._settings.now.level
        dealt = set() if level is Level.ANY else self.library.dealt(level)
        self.open(Game(Deal.numbered(pick_deal(level, dealt))))

    def open(self, game: Game) -> None:
        origin = Origin.FILE_MOVES if game.cursor else Origin.DEAL
        if game.position.outcome is Outcome.WON:
            origin = Origin.WON_FILE
        self._begin(Attempt(game, level_of(game.deal.number), origin=origin))

    def open_daily(self, day: date) -> None:
        """Goes on with that day's game if it is under way."""
        number, level = daily_deal(day)
        for last in self.library.attempts_at(number)[-1:]:
            if last.daily == day and last.game.position.outcome is Outcome.PLAYING:
                self.resume(last)
                return
        self._begin(Attempt(Game(Deal.numbered(number)), level, day))

    def restart(self) -> None:
        self.replay(self.attempt)

    def replay(self, attempt: Attempt) -> None:
        self._begin(Attempt(Game(attempt.game.deal), attempt.level, attempt.daily))

    def resume(self, attempt: Attempt) -> None:
        if attempt.uid == self.attempt.uid:
            self._controller.load(self.attempt.game)
        elif not self._take(self.library.find(attempt.uid) or attempt, Cause.LOAD):
            # Another window has it, so this one goes on with a copy.
            self._begin(replace(attempt, uid=new_uid()))

    def note_aid(self, aid: Aid) -> None:
        if self.on_table and aid not in self.attempt.aids:
            self.attempt.aids |= {aid}
            self._save()

    def note_impossible(self) -> None:
        if self.on_table and not self.attempt.impossible:
            self.attempt.impossible = True
            self._save()

    def set_present(self, present: bool) -> None:
        was_running = self.clock.running
        self.clock.set_present(present)
        if was_running and not present:
            self._save()

    def reset_history(self) -> None:
        """The game on the table stays, and counts from its next move."""
        self.library.reset()
        old = self.attempt
        if old.game.position.outcome is Outcome.WON or old.win:
            old.origin = Origin.WON_FILE
        old.played, old.win, old.lost_at = False, None, None
        self._save()

    def dismiss_trouble(self) -> None:
        del self.troubles[:1]
        self.troubled.emit()

    def close(self) -> None:
        if self._lock:
            self.clock.stop()
            self._save()
            self._lock.unlock()
            self._lock = None
        self.library.database.close()

    def _begin(self, attempt: Attempt) -> None:
        attempt.impossible = shortage(attempt.game.positions[0]) is not None
        self._take(attempt, Cause.LOAD if attempt.game.moves else Cause.DEAL)

    def _take(self, attempt: Attempt, cause: Cause) -> bool:
        lock = QLockFile(str(self._folder / f"{attempt.uid}.lock"))
        lock.setStaleLockTime(0)
        # A folder that takes no lock takes no move either, so there is nothing to guard.
        if not lock.tryLock(0) and lock.error() is QLockFile.LockError.LockFailedError:
            return False
        self.library.database.tidy()
        if self._lock:
            self._leave()
            self._lock.unlock()
        self._lock, self.attempt = lock, attempt
        attempt.place = Place.TABLE
        self.clock.reset(attempt.milliseconds)
        self._save(touch=True)
        self._controller.load(attempt.game, cause)
        return True

    def _leave(self) -> None:
        attempt = self.attempt
        settled = attempt.win or attempt.impossible or not attempt.played
        attempt.place = Place.HISTORY if settled else Place.UNJUDGED
        self._save(touch=not settled)
        if not settled:
            self._judge(attempt)

    def _judge(self, attempt: Attempt) -> None:
        self._solver.ask(attempt.uid, "assess", attempt.game, partial(self._sentence, attempt))

    def _sentence(self, attempt: Attempt, loss: Loss | None) -> None:
        impossible = loss is not None and loss.last_winnable is None
        self.library.judge(attempt, lost=loss is not None, impossible=impossible)

    def _record(self, change: Change) -> None:
        if change.cause is Cause.BROWSE or not self.on_table:
            self.clock.stop()
            return
        if change.is_new_game:
            return
        attempt, outcome = self.attempt, change.after.position.outcome
        attempt.game = change.after
        if outcome is not Outcome.PLAYING:
            self.clock.stop()
        elif change.cause is not Cause.SOLUTION:
            self.clock.start()
        if change.cause is Cause.PLAY and attempt.origin is not Origin.WON_FILE:
            attempt.played = True
            if outcome is Outcome.WON and attempt.win is None:
                assisted = bool(attempt.aids) or self.library.was_aided(attempt.game.deal)
                seconds = max(1, self.clock.milliseconds // 1000)
                attempt.win = Win(time.time(), change.after.cursor, seconds, assisted)
        self._save(touch=True)

    def _save_clock(self) -> None:
        if self.clock.milliseconds // 1000 % _SECONDS_PER_CLOCK_SAVE == 0:
            self.library.database.tidy()
            self._save()

    def _save(self, *, touch: bool = False) -> None:
        self.attempt.milliseconds = self.clock.milliseconds
        if touch:
            self.attempt.updated_at = time.time()
        self.library.save(self.attempt)

    def _note_trouble(self, trouble: Trouble) -> None:
        self.troubles.append(trouble)
        self.troubled.emit()
