"""Owns the game in play and the mode, validates every move, and signals what happened."""

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.reasons import Loss
from links_qt.control.change import Cause, Change
from links_qt.control.clock import Clock, Pause
from links_qt.control.hints import HintController
from links_qt.control.modes import Mode, PlayMode
from links_qt.control.recorder import Recorder
from links_qt.control.settings import Settings
from links_qt.core.cards import Card
from links_qt.core.moves import IllegalMoveError, Move, Outcome
from links_qt.core.position import AnyPosition
from links_qt.games.game import Game
from links_qt.games.registry import MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.attempt import Saved


class GameController(QObject):
    """Every change of the table ends in `_change`, which holds the order of things."""

    changed = Signal(object)  # Change
    selection_changed = Signal()
    refused = Signal(object)  # Refusal
    strayed = Signal(object)  # a legal Move that the mode does not allow
    won = Signal()
    stuck = Signal()

    def __init__(
        self, settings: Settings, recorder: Recorder, hints: HintController, clock: Clock
    ) -> None:
        super().__init__()
        self._settings = settings
        self._recorder = recorder
        self._hints = hints
        self._clock = clock
        self._play = PlayMode(settings)
        self._mode: Mode = self._play
        self._game = Game(MAIN_GAME.numbered(1))  # until the dealer has spoken
        self._set_aside: Game | None = None
        self._selected: Card | None = None
        hints.step_due.connect(self._play_solution_step)
        settings.changed.connect(self._apply_settings)

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def game(self) -> Game:
        """What the table shows."""
        return self._game

    @property
    def in_play(self) -> Saved:
        """The same game with its record, unless a review or a lesson has set that aside."""
        return Saved(self._recorder.attempt, self._set_aside or self._game)

    @property
    def on_table(self) -> Saved:
        """The stored game that the table is about: the one in play, unless the mode has its own."""
        return self._mode.saved or self.in_play

    @property
    def rules(self) -> Ruleset:
        """Of the game that a new deal would be for."""
        return self.on_table.game.rules

    @property
    def position(self) -> AnyPosition:
        return self._game.position

    @property
    def selected(self) -> Card | None:
        return self._selected

    @property
    def can_advise(self) -> bool:
        unwon = self.position.outcome is not Outcome.WON
        return self._settings.now.hints and bool(self.rules.coach) and self._mode.recorded and unwon

    def select(self, card: Card | None) -> None:
        if card != self._selected:
            self._selected = card
            self._hints.stop_solution()
            self.selection_changed.emit()

    def play(self, move: Move) -> None:
        try:
            game = self._mode.play(self._game, move)
        except IllegalMoveError as error:
            self.refused.emit(error.refusal)
            return
        allowed = self._mode.allows(self._game, move)
        self._mode.notice(self._game, move, allowed=allowed)
        if allowed:
            self._change(Cause.PLAY, game)
        else:
            self.select(None)
            self.strayed.emit(move)

    def undo(self) -> None:
        self._step(Cause.UNDO, self._mode.undo(self._game))

    def redo(self) -> None:
        self._step(Cause.REDO, self._mode.redo(self._game))

    def look_at(self, game: Game) -> None:
        """Shows another position of a mode that is not recorded."""
        if not self._mode.recorded:
            self._step(Cause.JUMP, game)

    def go_back(self) -> None:
        """Gives up a line that the coach has shown to be lost, for its last winnable position."""
        loss = self._hints.advice
        if isinstance(loss, Loss) and loss.last_winnable is not None:
            self._recorder.notes.give_up()
            self._change(Cause.UNDO, self._game.at(loss.last_winnable))

    def hint(self) -> None:
        if self.can_advise:
            self._hints.hint(self._game)

    def show_solution(self) -> None:
        if self.can_advise:
            self.select(None)
            self._hints.show_solution(self._game)

    def dismiss_advice(self) -> None:
        self._hints.dismiss(self._game)

    def take_up(self, saved: Saved, *, giving_up: bool, at: Game | None = None) -> None:
        """Puts another game in play, as it stands or `at` a position from its review."""
        self._recorder.switch(self.in_play.game, saved, giving_up=giving_up)
        self._set_aside = saved.game
        if at is None:
            self.resume_play()
        else:
            self.play_from(at)

    def enter(self, mode: Mode, game: Game, cause: Cause) -> None:
        self._change(cause, game, mode)

    def resume_play(self) -> None:
        """Brings back the game that was set aside."""
        game = self.in_play.game
        self._change(Cause.LOAD if game.moves else Cause.DEAL, game, self._play)

    def play_from(self, game: Game) -> None:
        """Brings it back at a position from its review."""
        self._change(Cause.JUMP, game, self._play)

    def reset_history(self, rules: Ruleset) -> bool:
        """Says whether it could. The game in play stays, and counts from its next move."""
        done = self._recorder.reset(rules, self.in_play.game)
        if done:
            self.resume_play()
        return done

    def _apply_settings(self) -> None:
        self._hints.apply_settings(self._game)

    def _play_solution_step(self, move: Move) -> None:
        self._change(Cause.SOLUTION, self._game.play(move))

    def _step(self, cause: Cause, game: Game) -> None:
        if game != self._game:
            self._change(cause, game)

    def _change(self, cause: Cause, game: Game, mode: Mode | None = None) -> None:
        """The mode, the record, the clock and the coach are brought up to date by plain calls.
        Only then does the window hear of it."""
        in_play = self.in_play.game
        if mode and mode is not self._mode:
            self._mode.leave()
            self._mode = mode
        recorded = self._mode.recorded
        if recorded:
            game = self._recorder.record(Change(cause, in_play, game))
        change = Change(cause, self._game, game)
        self._game, self._set_aside, self._selected = game, None if recorded else in_play, None
        self._clock.set_paused(Pause.NOT_IN_PLAY, not (recorded and self._recorder.is_timed(game)))
        self._hints.follow(change, in_play=recorded)

        self.changed.emit(change)
        if self._mode.can_end and cause in (Cause.PLAY, Cause.SOLUTION, Cause.REDO):
            if game.position.outcome is Outcome.WON:
                self.won.emit()
            # A stock that brings nothing may still be turned, which is no news.
            elif game.position.outcome is Outcome.STUCK is not change.before.position.outcome:
                self.stuck.emit()
