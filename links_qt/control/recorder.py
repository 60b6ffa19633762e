"""Tells the library what happens to the game in play, and fetches the verdicts that it needs."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from links_qt.coaching.reasons import Loss
from links_qt.control.change import Cause
from links_qt.control.claims import Claims
from links_qt.control.clock import Clock, Pause
from links_qt.control.worker_client import WorkerClient
from links_qt.core.level import Level
from links_qt.core.moves import Move, Outcome
from links_qt.core.position import AnyPosition
from links_qt.core.problems import NotationError, Problem
from links_qt.games.game import Game
from links_qt.games.ruleset import Ruleset
from links_qt.record import events
from links_qt.record.deal_record import Attempt, DealRecord, Help, Origin, new_uid
from links_qt.record.events import How
from links_qt.record.folders import data_folder
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.sqlite.database import Trouble
from links_qt.worker.jobs import VerdictJob

_UPKEEP_MILLISECONDS = 10_000
_SYNC_MILLISECONDS = 2000  # after a game's end, by when its review is often stored too
_HOW = {
    Cause.PLAY: How.PLAYED,
    Cause.SOLUTION: How.SOLUTION,
    Cause.JUMP: How.FROM_REVIEW,
    Cause.UNDO: How.UNDONE,
    Cause.REDO: How.REDONE,
}


class Recorder(QObject):
    """Holds the attempt in play. It decides nothing: the rule book does."""

    trouble_changed = Signal()  # between changes of the table; during one, the window looks anyway
    review_due = Signal(object)  # an Attempt that has ended, or was left as lost
    rating_due = Signal(object)  # an Attempt that has ended, was left, or is about to lose moves
    was_reset = Signal(object)  # a Ruleset

    def __init__(
        self, library: Library, worker: WorkerClient, clock: Clock, first: Ruleset
    ) -> None:
        super().__init__()
        self._library = library
        self._worker = worker
        self._clock = clock
        self._claims = Claims(data_folder())
        self._hinted: set[tuple[AnyPosition, Move]] = set()
        self._being_judged: set[str] = set()
        # With no uid, it only stands in until the dealer has put a game in play.
        self._attempt = Attempt("", Game(first.numbered(1)), Level.ANY)
        self.upkeep = QTimer(self, singleShot=True, interval=_UPKEEP_MILLISECONDS)
        self.upkeep.timeout.connect(self._keep_up)
        self.sync = QTimer(self, singleShot=True, interval=_SYNC_MILLISECONDS)
        self.sync.timeout.connect(lambda: library.database.checkpoint(now=True))
        self.ask_verdicts(library.unjudged())

    @property
    def attempt(self) -> Attempt:
        return self._attempt._replace(milliseconds=self._clock.milliseconds)

    @property
    def is_timed(self) -> bool:
        """Whether the game in play is between its first move and its end."""
        attempt = self._attempt
        begun = attempt.played or (attempt.origin is Origin.DEAL and bool(attempt.game.moves))
        return begun and attempt.game.position.outcome is Outcome.PLAYING

    @property
    def trouble(self) -> Trouble | None:
        return next(iter(self._library.database.troubles), None)

    def dismiss_trouble(self) -> None:
        del self._library.database.troubles[:1]
        self.trouble_changed.emit()

    def gone_further(self) -> Attempt | None:
        """The line in play as it now stands, if a restore or another window has played on in it."""
        own, record = self._attempt, self._library.record(DealKey.of(self._attempt.game))
        newer = (
            each for each in record.attempts if each.uid == own.uid or each.order > own.visited
        )
        further = (each for each in newer if each.includes(own) and each.game != own.game)
        return max(further, key=lambda each: each.order, default=None)

    def on_table(self, rules: Ruleset) -> Attempt | None:
        """The attempt that is on this game's table, or was last left there."""
        if self._attempt.game.name == rules.game:
            return self._attempt
        return next(iter(self._library.on_table(rules.game)), None)

    def waiting(self, rules: Ruleset) -> Attempt | None:
        """Claims the attempt last left on this game's table, unless another window has it."""
        left = self._library.on_table(rules.game)
        return next((attempt for attempt in left if self._claims.claim(attempt.uid)), None)

    def take_up(self, attempt: Attempt, *, is_new: bool, giving_up: bool) -> Attempt | None:
        """Puts an attempt in place of whichever was on its game's table. Returns the last one."""
        self._save_clock()
        last = self._attempt if self._attempt.uid else None
        same_table = self._attempt.uid and self._attempt.game.name == attempt.game.name
        leaving = self._attempt if same_table else self.waiting(attempt.game.rules)
        if leaving and leaving.uid != attempt.uid:
            if giving_up:
                self.note(events.GaveUp(leaving))
            self.note(events.SetAside(leaving))
            self._review_if_lost(leaving)
            self.rating_due.emit(leaving)
            self.sync_soon()
        copy_uid = None if is_new or self._claims.claim(attempt.uid) else new_uid()
        self._hinted = set()
        self._follow(events.Opened(attempt) if is_new else events.Resumed(attempt, copy_uid))
        self._clock.set_time(self._attempt.milliseconds)
        last = last or leaving
        return last if last and last.uid != attempt.uid else None

    def move(self, game: Game, cause: Cause) -> Game:
        """Stores a change of the game in play, and returns the game as it is now kept."""
        before = self.attempt
        if not self.upkeep.isActive():
            self.upkeep.start()
        if game == before.game:
            return game
        how, cursor = _HOW[cause], before.game.cursor
        if cause is Cause.PLAY:
            # A move is proof that the player is here, whatever the window system has said.
            self._clock.set_paused(Pause.AWAY, False)
            if (game.positions[cursor], game.moves[cursor]) in self._hinted:
                how = How.PLAYED_AS_HINTED
        if before.game.shared_moves(game) < len(before.game.moves):
            self.rating_due.emit(before)  # now or never, as some of its moves are about to go
        self._follow(events.Moved(before, game, how, new_uid()))
        if self._attempt.uid != before.uid:
            self._review_if_lost(before)
        if cause is Cause.PLAY and game.position.outcome is not Outcome.PLAYING:
            self.review_due.emit(self._attempt)
            self.rating_due.emit(self._attempt)
            self.sync_soon()
        return self._attempt.game

    def note(self, event: events.AttemptEvent) -> None:
        self._apply(event.attempt.game, event)

    def note_help(self, game: Game, help: Help) -> None:
        self._apply(game, events.Helped(help))

    def note_hint(self, move: Move) -> None:
        # Asking twice in one position is one hint.
        if (self._attempt.game.position, move) not in self._hinted:
            self.note(events.Hinted(self.attempt))
        self.note_advised(move)

    def note_advised(self, move: Move) -> None:
        """Notes a move that the coach has given, without counting a hint."""
        self._hinted.add((self._attempt.game.position, move))

    def set_present(self, present: bool) -> None:
        """Runs or holds the clock, as the player can or cannot act on the window."""
        self._clock.set_paused(Pause.AWAY, not present)
        self._keep_up()

    def reset(self, rules: Ruleset) -> None:
        """Backs everything up, and then deletes a game's history. Raises `NotationError`."""
        from links_qt.record.backup.writing import back_up_before_reset
        from links_qt.record.earning import keep_what_is_earned

        keep_what_is_earned(self._library)
        back_up_before_reset(self._library.database)
        if not self._library.reset(rules.name):
            raise NotationError(Problem.LIBRARY_REFUSES)
        self.was_reset.emit(rules)
        self.note(events.Timed(self.attempt))
        self.sync_soon()

    def close(self) -> None:
        self._clock.set_paused(Pause.NOT_IN_PLAY, True)
        self._keep_up()
        for timer in (self.upkeep, self.sync):
            timer.stop()
        self._claims.keep_only(None)

    def _follow(self, event: events.Opened | events.Resumed | events.Moved) -> None:
        """Goes on in whichever attempt the rule book puts on the table for this event."""
        self._attempt = self._apply(event.attempt.game, event).latest
        self._claims.keep_only(self._attempt.uid)

    def _apply(self, game: Game, event: events.Event) -> DealRecord:
        record = self._library.apply(DealKey.of(game), event)
        if (stored := record.find(self._attempt)) and stored.game == self._attempt.game:
            self._attempt = stored
        self.ask_verdicts(record.attempts)
        return record

    def ask_verdicts(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            if attempt.unjudged and attempt.uid not in self._being_judged:
                self._being_judged.add(attempt.uid)
                line = attempt.game.at_end() if attempt.ending is Outcome.STUCK else attempt.game
                hear = partial(self._hear_verdict, attempt)
                # What the solver cannot tell is not held against the player.
                self._worker.ask(VerdictJob(line), hear, unsure=partial(hear, None))

    def _hear_verdict(self, attempt: Attempt, loss: Loss | None) -> None:
        self.note(events.Judged(attempt, loss))
        self._being_judged.discard(attempt.uid)
        self.sync_soon()

    def sync_soon(self) -> None:
        """Has the library's file, without its log, hold all that is finished."""
        if not self.sync.isActive():
            self.sync.start()

    def _review_if_lost(self, attempt: Attempt) -> None:
        if attempt.shown_lost:
            self.review_due.emit(attempt)

    def _save_clock(self) -> None:
        if self._clock.milliseconds > self._attempt.milliseconds:
            self.note(events.Timed(self.attempt))

    def _keep_up(self) -> None:
        """Saves the clock, and offers the disk again what it has refused."""
        trouble, database = self.trouble, self._library.database
        self._save_clock()
        database.catch_up()
        database.checkpoint()
        if self._clock.running or database.behind:
            self.upkeep.start()
        if self.trouble != trouble:
            self.trouble_changed.emit()
