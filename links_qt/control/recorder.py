"""Keeps the library true to the game in play. It is shown that game, and never holds it."""

import time
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from links_qt.control.background_review import BackgroundReview
from links_qt.control.change import Cause, Change
from links_qt.control.clock import Clock, Pause
from links_qt.control.notes import Notes
from links_qt.control.referee import Referee
from links_qt.control.stores import Stores
from links_qt.core.level import Level
from links_qt.core.moves import Move, Outcome
from links_qt.core.position import AnyPosition
from links_qt.games.game import Game
from links_qt.games.ruleset import Ruleset
from links_qt.record.attempt import Aid, Attempt, Origin, Saved, Whereabouts, Win
from links_qt.record.days import today
from links_qt.record.sqlite.database import Trouble

_UPKEEP_MILLISECONDS = 10_000


class Recorder(QObject):
    trouble_changed = Signal()  # between changes of the table; during one, the window looks anyway

    def __init__(
        self, stores: Stores, referee: Referee, background_review: BackgroundReview, clock: Clock
    ) -> None:
        super().__init__()
        self._stores = stores
        self._library = stores.library
        self._referee = referee
        self._background_review = background_review
        self._claims = stores.claims
        self._clock = clock
        self._resets = self._library.resets()
        self._has_game = False
        self._hinted: set[tuple[AnyPosition, Move]] = set()
        self.attempt = Attempt(Level.ANY)
        self.upkeep = QTimer(self, singleShot=True, interval=_UPKEEP_MILLISECONDS)
        self.upkeep.timeout.connect(self._keep_up)

    @property
    def notes(self) -> Notes:
        return Notes(self._library, self.attempt)

    @property
    def trouble(self) -> Trouble | None:
        return next(iter(self._library.database.troubles), None)

    def dismiss_trouble(self) -> None:
        del self._library.database.troubles[:1]
        self.trouble_changed.emit()

    def note_hint(self, position: AnyPosition, moves: Iterable[Move]) -> None:
        advised = {(position, move) for move in moves}
        # Asking twice in one position is one hint.
        if not self.attempt.win and not (advised and advised <= self._hinted):
            self.attempt.hints += 1
            self._library.amend(self.attempt)
        self._hinted |= advised
        self.notes.aid(Aid.HINT)

    def is_timed(self, game: Game) -> bool:
        """From the game's first move to its end."""
        begun = self.attempt.played or (self.attempt.origin is Origin.DEAL and bool(game.moves))
        return begun and game.position.outcome is Outcome.PLAYING

    def switch(self, leaving: Game, to: Saved, *, giving_up: bool) -> None:
        """Each game has a table of its own, where a deal waits while another game is played."""
        if self._has_game:
            self._notice_reset(leaving)
            self.attempt.milliseconds = self._clock.milliseconds
            self._library.amend(self.attempt)
        if self._has_game and leaving.rules is to.game.rules:
            self._shelve(Saved(self.attempt, leaving), giving_up=giving_up)
        elif (
            waiting := self._stores.waiting(to.game.rules)
        ) and waiting.attempt.uid != to.attempt.uid:
            self._shelve(waiting, giving_up=giving_up)
        self._library.database.checkpoint()
        self._has_game, self.attempt, self._hinted = True, to.attempt, set()
        self.attempt.whereabouts = Whereabouts.TABLE
        self._clock.set_time(self.attempt.milliseconds)
        self._save(to)

    def record(self, change: Change) -> Game:
        """Stores a change of the game in play, and returns the game as it is now kept."""
        cause, before, after = change
        self._notice_reset(before)
        if not self.upkeep.isActive():
            self.upkeep.start()
        if after == before:
            return after
        self.attempt.undos += cause is Cause.UNDO and not self.attempt.win
        if cause is Cause.UNDO and self.attempt.shown_lost:
            self.notes.aid(Aid.LOST_NOTICE)
        shared = before.shared_moves(after)
        if shared < len(before.moves) and self._is_kept(before):
            if shared == len(after.moves):
                after = before.at(after.cursor)
            else:
                self._branch(before)
        grew = after.moves != before.moves
        if grew:
            self._note_new_moves(after, shared if cause is Cause.JUMP else before.cursor, cause)
        if cause is Cause.PLAY:
            # A move is proof that the player is here, whatever the window system has said.
            self._clock.set_paused(Pause.AWAY, False)
            self.attempt.played = self.attempt.origin is not Origin.WON_FILE

        saved, outcome = Saved(self.attempt, after), after.position.outcome
        if outcome is Outcome.WON and cause is Cause.PLAY and self.attempt.played:
            self._save_win(saved)
        else:
            self._save(saved)
        if outcome is Outcome.STUCK and grew:
            self._referee.judge(saved)
        if outcome is not Outcome.PLAYING and cause is Cause.PLAY:
            self._background_review.appraise(saved)
        return after

    def set_present(self, present: bool) -> None:
        """Whether the player can act on the window."""
        self._clock.set_paused(Pause.AWAY, not present)
        self._keep_up()

    def reset(self, rules: Ruleset, in_play: Game) -> bool:
        """A deal that waits on that game's table stays there, with no results."""
        waiting = None if rules is in_play.rules else self._stores.waiting(rules)
        done = self._library.reset(rules)
        if done and waiting:
            self._library.save(Saved(_without_results(waiting), waiting.game))
            # Or the next launch would take that deal for the last one played.
            self._save(Saved(self.attempt, in_play))
        self._claims.keep_only(self.attempt.uid)
        return done

    def close(self) -> None:
        self._clock.set_paused(Pause.NOT_IN_PLAY, True)
        self._keep_up()
        self.upkeep.stop()
        self._claims.keep_only(None)

    def _save(self, saved: Saved) -> None:
        saved.attempt.milliseconds = self._clock.milliseconds
        self._library.save(saved)
        self._claims.keep_only(saved.attempt.uid)

    def _save_win(self, saved: Saved) -> None:
        if saved.attempt.win is None:
            seconds = max(1, self._clock.milliseconds // 1000)
            assisted, flawless = self._referee.had_help(saved), self._referee.never_went_back(saved)
            saved.attempt.win = Win(
                time.time(), saved.game.cursor, seconds, assisted, today(), flawless
            )
        self._save(saved)
        self._referee.settle_win(saved, assisted=saved.attempt.win.assisted)

    def _note_new_moves(self, game: Game, first: int, cause: Cause) -> None:
        attempt = self.attempt
        attempt.prompted = frozenset(index for index in attempt.prompted if index < first)
        if cause is not Cause.PLAY:
            attempt.prompted |= set(range(first, len(game.moves)))
        elif (game.positions[first], game.moves[first]) in self._hinted:
            attempt.prompted |= {first}
        attempt.file_moves = min(attempt.file_moves, first)
        attempt.accuracy = None

    def _is_kept(self, line: Game) -> bool:
        # Another window may have reviewed it.
        self.attempt.shown_lost |= self._library.was_shown_lost(self.attempt)
        return Saved(self.attempt, line).finished

    def _branch(self, line: Game) -> None:
        """Keeps a finished line whole, and goes on in a new attempt."""
        self.attempt.milliseconds = self._clock.milliseconds
        self._shelve(Saved(self.attempt, line.at_end()), giving_up=False)
        self.attempt = self.attempt.branch()

    def _shelve(self, saved: Saved, *, giving_up: bool) -> None:
        attempt, game = saved
        attempt.whereabouts = Whereabouts.HISTORY
        if attempt.origin is Origin.FILE_MOVES and not attempt.win:
            # With no move of the player's left standing, it is only somebody else's game.
            attempt.played &= game.cursor > attempt.file_moves
        self._library.save(saved)
        if attempt.shown_lost:
            self._background_review.appraise(saved)
        if giving_up or saved.ends_stuck:
            self._referee.judge(saved)

    def _notice_reset(self, in_play: Game) -> None:
        """After a reset in any window, the game in play goes on with no results of its own."""
        resets = self._library.resets()
        if resets > self._resets and self._library.find(self.attempt.uid) is None:
            self.attempt = _without_results(Saved(self.attempt, in_play))
            self._save(Saved(self.attempt, in_play))
        self._resets = resets

    def _keep_up(self) -> None:
        """Saves the clock, and offers the disk again what it has refused."""
        trouble, database = self.trouble, self._library.database
        if self._clock.milliseconds > self.attempt.milliseconds:
            self.attempt.milliseconds = self._clock.milliseconds
            self._library.amend(self.attempt)
        database.catch_up()
        database.checkpoint()
        if self._clock.running or database.behind:
            self.upkeep.start()
        if self.trouble != trouble:
            self.trouble_changed.emit()


def _without_results(saved: Saved) -> Attempt:
    attempt = saved.attempt.branch()
    if saved.attempt.win or saved.game.positions[-1].outcome is Outcome.WON:
        attempt.origin = Origin.WON_FILE
    return attempt
