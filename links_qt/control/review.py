"""The mode in which a game is looked through, and what has been found in it so far."""

from collections.abc import Callable

from links_qt.control.modes import Mode
from links_qt.core.moves import Move
from links_qt.games.links.advice import Judgement, Loss
from links_qt.games.links.game import Game
from links_qt.storage.attempt import Saved


class Review(Mode):
    """Covers the game up to its cursor. Any other move is a trial, which only the table sees."""

    can_end = False
    saved: Saved

    def __init__(self, saved: Saved, on_leaving: Callable[[], None]) -> None:
        self.saved = saved
        self._on_leaving = on_leaving
        self.assessed = False
        self.failed = False
        self.loss: Loss | None = None
        self.judgement: Judgement | None = None

    @property
    def line(self) -> Game:
        return self.saved.game

    @property
    def length(self) -> int:
        return self.line.cursor

    @property
    def losing_move(self) -> int | None:
        """Its index, which is also the cursor of the last winnable position."""
        return self.loss.last_winnable if self.loss else None

    def winnable_at(self, cursor: int) -> bool | None:
        if not self.assessed:
            return None
        return self.loss is None or (self.losing_move is not None and cursor <= self.losing_move)

    def at(self, cursor: int) -> Game:
        return self.line.at(max(0, min(cursor, self.length)))

    def anchor(self, game: Game) -> int:
        """The last position that this game shares with the line."""
        reach = min(game.cursor, self.length)
        return next((i for i in range(reach) if game.moves[i] != self.line.moves[i]), reach)

    def is_trial(self, game: Game) -> bool:
        return self.anchor(game) < game.cursor

    def play(self, game: Game, move: Move) -> Game:
        return self._rejoin(game.play(move))

    def undo(self, game: Game) -> Game:
        return self._rejoin(game.at(max(0, game.cursor - 1)))

    def redo(self, game: Game) -> Game:
        return game.redo() if self.is_trial(game) else self.at(game.cursor + 1)

    def leave(self) -> None:
        self._on_leaving()

    def _rejoin(self, game: Game) -> Game:
        return game if self.is_trial(game) else self.at(game.cursor)
