"""Owns the game on the table, validates every move, and signals what happened."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from links_qt.control.settings import Settings
from links_qt.core.cards import KING, Card
from links_qt.core.moves import DRAW, IllegalMoveError, Move, Outcome
from links_qt.games.links.deal import Deal
from links_qt.games.links.game import Game
from links_qt.games.links.rules import Position, partners


class Cause(Enum):
    DEAL = auto()
    LOAD = auto()
    PLAY = auto()  # a player's move, with any automatic ones after it
    SOLUTION = auto()
    UNDO = auto()
    REDO = auto()
    BROWSE = auto()  # a review only looks; nothing is stored


class Change(NamedTuple):
    cause: Cause
    before: Game
    after: Game

    @property
    def is_new_game(self) -> bool:
        return self.cause in (Cause.DEAL, Cause.LOAD)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those that were played or replayed."""
        return () if self.is_new_game else self.after.moves[self.before.cursor : self.after.cursor]


class GameController(QObject):
    changed = Signal(object)  # Change
    selection_changed = Signal()
    refused = Signal(object)  # Refusal
    won = Signal()
    stuck = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._game = Game(Deal(((),) * 7, ()))
        self._selected: Card | None = None
        # While a lesson runs it may veto a legal move, and nothing is automatic.
        self.tutor: Callable[[Move], bool] | None = None

    @property
    def game(self) -> Game:
        return self._game

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def selected(self) -> Card | None:
        return self._selected

    def load(self, game: Game, cause: Cause = Cause.LOAD) -> None:
        self._show(game, cause)

    def select(self, card: Card | None) -> None:
        if card != self._selected:
            self._selected = card
            self.selection_changed.emit()

    def pick(self, card: Card) -> None:
        """The first half of a click: removes a king, completes a pair, or selects."""
        if card.rank == KING or card not in self.position.free_cards():
            self.play(Move(card))
        elif self._selected and self._selected in partners(self.position, card):
            self.play(Move(self._selected, card))
        else:
            self.select(card)

    def settle(self, card: Card, was_selected: bool) -> None:
        """The second half, once it is clear that no drag follows."""
        if card != self._selected:
            return
        others = partners(self.position, card)
        if was_selected:
            self.select(None)
        elif self._settings.now.one_click and len(others) == 1:
            self.play(Move(card, *others))

    def click(self, card: Card) -> None:
        was_selected = card == self._selected
        self.pick(card)
        self.settle(card, was_selected)

    def draw(self) -> None:
        self.play(DRAW)

    def play(self, move: Move, cause: Cause = Cause.PLAY) -> None:
        try:
            game = self._game.play(move)
        except IllegalMoveError as error:
            self.refused.emit(error.refusal)
            return
        if self.tutor is None:
            self._show(self._with_automatic_moves(game) if cause is Cause.PLAY else game, cause)
        elif self.tutor(move):
            self._show(game, cause)

    def undo(self) -> None:
        self.go_to(self._game.undo().cursor, Cause.UNDO)

    def redo(self) -> None:
        self.go_to(self._game.redo().cursor, Cause.REDO)

    def go_to(self, cursor: int, cause: Cause) -> None:
        if cursor != self._game.cursor:
            self._show(self._game.at(cursor), cause)

    def _with_automatic_moves(self, game: Game) -> Game:
        from links_qt.games.links.foresight import sure_to_win  # here, to keep the launch short

        preferences = self._settings.now
        # Kings come first among the legal moves, and the draw last.
        while preferences.auto_kings and any(c.rank == KING for c in game.position.free_cards()):
            game = game.play(game.position.legal_moves()[0], join=True)
        if preferences.auto_finish and sure_to_win(game.position):
            while legal := game.position.legal_moves():
                game = game.play(legal[0], join=True)
        return game

    def _show(self, game: Game, cause: Cause) -> None:
        change = Change(cause, self._game, game)
        self._game, self._selected = game, None
        self.changed.emit(change)
        if cause in (Cause.PLAY, Cause.SOLUTION, Cause.REDO):
            if game.position.outcome is Outcome.WON:
                self.won.emit()
            elif game.position.outcome is Outcome.STUCK:
                self.stuck.emit()
