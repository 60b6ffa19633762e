"""What the window is told when the table changes."""

from enum import Enum, auto
from typing import NamedTuple

from links_qt.core.moves import Move
from links_qt.games.game import Game


class Cause(Enum):
    DEAL = auto()
    LOAD = auto()  # another game, as it stood
    PLAY = auto()  # a player's move, with any automatic ones after it
    SOLUTION = auto()
    UNDO = auto()
    REDO = auto()
    JUMP = auto()  # to another position of the same deal


class Change(NamedTuple):
    cause: Cause
    before: Game
    after: Game

    @property
    def is_new_game(self) -> bool:
        return self.cause in (Cause.DEAL, Cause.LOAD)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from the position before to the one after, if any do."""
        start = self.before.cursor
        if self.is_new_game or self.after.moves[:start] != self.before.moves[:start]:
            return ()
        return self.after.moves[start : self.after.cursor]
