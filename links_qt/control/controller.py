"""Owns the game in play and the mode, validates every move, and signals what happened."""

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.reasons import Loss
from links_qt.control.change import Cause, Change
from links_qt.control.clock import Clock, Pause
from links_qt.control.hints import HintController
from links_qt.control.modes import Mode, PlayMode, ScreenMode
from links_qt.control.recorder import Recorder
from links_qt.control.settings import Settings
from links_qt.core.cards import Card
from links_qt.core.moves import IllegalMoveError, Move, Outcome
from links_qt.core.position import AnyPosition
from links_qt.games.game import Game
from links_qt.games.registry import GAMES
from links_qt.games.ruleset import Ruleset
from links_qt.record.deal_record import Attempt
from links_qt.record.events import GaveUp


class GameController(QObject):
    """The one owner of the table. Every change of it goes through `_change`."""

    changed = Signal(object)  # Change
    selection_changed = Signal()
    news = Signal()  # the mode has something new to show, and the table is as it was
    refused = Signal(object)  # Refusal
    mismatched = Signal(object)  # a Refusal that has only moved the selection
    strayed = Signal(object)  # a legal Move that the mode does not allow
    approved = Signal(object)  # a right Move that the mode leaves on the table, as a puzzle does
    won = Signal()
    stuck = Signal()
    cleared = Signal()  # a win that is no event, such as that of a puzzle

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
        self._game = recorder.attempt.game
        self._selected: Card | None = None
        self._last_game: Attempt | None = None
        hints.step_due.connect(self._play_solution_step)
        settings.changed.connect(self._apply_settings)

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def game(self) -> Game:
        """The game that the table shows."""
        return self._game

    @property
    def in_play(self) -> Attempt:
        """The attempt being played, which a review or a lesson may have set aside for now."""
        return self._recorder.attempt

    @property
    def on_table(self) -> Attempt:
        """The attempt that the table is about: the one in play, unless the mode has its own."""
        return self._mode.attempt or self.in_play

    @property
    def rules(self) -> Ruleset:
        """The game on the table under its standard rules, as daily deals and lessons have them."""
        return GAMES[self._game.name]

    @property
    def position(self) -> AnyPosition:
        return self._game.position

    @property
    def selected(self) -> Card | None:
        return self._selected

    @property
    def last_game(self) -> Attempt | None:
        """The game that Undo brings back, from a change of deal until the next move."""
        return self._last_game if self._mode.recorded else None

    @property
    def can_undo(self) -> bool:
        return bool(self.last_game) or self._mode.undo(self._game) != self._game

    @property
    def can_redo(self) -> bool:
        return self._mode.redo(self._game) != self._game

    @property
    def can_review(self) -> bool:
        return (
            self._mode.recorded
            and bool(self.rules.new_report)
            and self.in_play.to_review.cursor > 0
        )

    @property
    def can_advise(self) -> bool:
        unwon = self.position.outcome is not Outcome.WON
        return self._settings.now.hints and bool(self.rules.coach) and self._mode.recorded and unwon

    @property
    def can_solve(self) -> bool:
        """Whether a solution can be asked for. A game that is shown to be lost has none."""
        return self.can_advise and not isinstance(self._hints.advice, Loss)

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
            stays = game == self._game
            self._change(Cause.PLAY, game)
            if stays:
                self.approved.emit(move)
        else:
            self.select(None)
            self.strayed.emit(move)

    def undo(self) -> None:
        if last_game := self.last_game:
            self.take_up(last_game, undoable=False)
        else:
            self.undo_move()

    def undo_move(self) -> None:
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
            self._recorder.note(GaveUp(self.in_play))
            self._change(Cause.UNDO, self._game.at(loss.last_winnable))

    def hint(self) -> None:
        if self.can_advise:
            self.select(None)
            self._hints.hint(self._game)

    def show_solution(self) -> None:
        if self.can_advise:
            self.select(None)
            self._hints.show_solution(self._game)

    def dismiss_advice(self) -> None:
        self._hints.dismiss(self._game)

    def begin(self, attempt: Attempt, *, giving_up: bool, undoable: bool = True) -> None:
        """Puts a new attempt in play."""
        left = self._recorder.take_up(attempt, is_new=True, giving_up=giving_up)
        self._last_game = self._way_back(left) if undoable else None
        self.resume_play()

    def take_up(self, attempt: Attempt, at: Game | None = None, *, undoable: bool = True) -> None:
        """Puts a stored attempt in play, as it stands or `at` a position from its review."""
        left = self._recorder.take_up(attempt, is_new=False, giving_up=False)
        self._last_game = self._way_back(left) if undoable and not at else None
        self.resume_play(at)

    def enter(self, mode: Mode, game: Game, cause: Cause) -> None:
        self._change(cause, game, mode)

    def resume_play(self, at: Game | None = None) -> None:
        """Brings back the game in play, as it stands or `at` a position from its review."""
        game = self.in_play.game
        cause = Cause.JUMP if at else Cause.LOAD if game.moves else Cause.DEAL
        self._change(cause, at or game, self._play)

    def reset_history(self, rules: Ruleset) -> None:
        """As `Recorder.reset`. The game in play stays."""
        self._recorder.reset(rules)
        self._last_game = None
        if isinstance(self._mode, ScreenMode):
            self.news.emit()
        else:
            self.resume_play()

    def follow_library(self) -> None:
        """Goes on from where a restore, or another window, has brought the game in play."""
        if self._mode.recorded and (further := self._recorder.gone_further()):
            self.take_up(further, undoable=False)

    def go_to(self, cursor: int) -> None:
        """Undoes or redoes moves of the game in play, up to this cursor."""
        self._step(Cause.UNDO if cursor < self._game.cursor else Cause.REDO, self._game.at(cursor))

    def _way_back(self, left: Attempt | None) -> Attempt | None:
        """The game for Undo to bring back. An untouched deal yields to any game with moves."""
        begun = (last for last in (left, self._last_game) if last and last.game.moves)
        last = next(begun, left)
        # Where Undo has moves to take back, only a game that would be missed comes first.
        if last and self.in_play.game.moves and (not last.game.moves or last.game.position.is_won):
            return None
        return last if last and last.uid != self.in_play.uid else None

    def _apply_settings(self) -> None:
        self._hints.apply_settings(self._game)

    def _play_solution_step(self, move: Move) -> None:
        self._change(Cause.SOLUTION, self._game.play(move))

    def _step(self, cause: Cause, game: Game) -> None:
        if game != self._game:
            self._change(cause, game)

    def _change(self, cause: Cause, game: Game, mode: Mode | None = None) -> None:
        """Updates the mode, the record, the clock and the hints, and only then tells the window."""
        if mode and mode is not self._mode:
            for left in (self._mode, self._mode.parent):
                if left and left not in (mode, mode.parent):
                    left.leave()
            self._mode = mode
        recorded = self._mode.recorded
        if recorded:
            if game != self.in_play.game:
                self._last_game = None
            game = self._recorder.move(game, cause)
        change = Change(cause, self._game, game)
        self._game, self._selected = game, None
        self._clock.set_paused(Pause.NOT_IN_PLAY, not (recorded and self._recorder.is_timed))
        self._hints.follow(change, in_play=recorded)
        self._mode.follow(change)

        self.changed.emit(change)
        if not self._mode.can_end and cause is Cause.PLAY and game.position.is_won:
            self.cleared.emit()
        if self._mode.can_end and cause in (Cause.PLAY, Cause.SOLUTION, Cause.REDO):
            if game.position.outcome is Outcome.WON:
                self.won.emit()
            # A stock that brings nothing may still be turned, which is no news.
            elif game.position.outcome is Outcome.STUCK is not change.before.position.outcome:
                self.stuck.emit()
