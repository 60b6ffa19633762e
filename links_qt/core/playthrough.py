"""Moves played from a starting position, with a cursor among them."""

from collections.abc import Iterable
from copy import copy
from typing import Generic, Self

from links_qt.core.moves import Move
from links_qt.core.position import P_co


class Playthrough(Generic[P_co]):
    """Immutable: playing, undoing and redoing each return another."""

    def __init__(self, start: P_co, moves: Iterable[Move] = ()) -> None:
        self._moves = tuple(moves)
        positions = [start]
        for move in self._moves:
            positions.append(positions[-1].play(move))
        self._positions = tuple(positions)
        self._cursor = len(self._moves)
        self._joined: frozenset[int] = frozenset()

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move, the undone ones too."""
        return self._moves

    @property
    def cursor(self) -> int:
        """How many of the moves stand played."""
        return self._cursor

    @property
    def position(self) -> P_co:
        return self._positions[self._cursor]

    @property
    def positions(self) -> tuple[P_co, ...]:
        """The start, then the position after each move."""
        return self._positions

    @property
    def joined(self) -> frozenset[int]:
        """The indices of the moves that are undone together with the move before."""
        return self._joined

    def play(self, move: Move, *, join: bool = False) -> Self:
        """Plays at the cursor, which forgets the undone moves."""
        here = self._cursor
        game = copy(self)
        game._positions = (*self._positions[: here + 1], self.position.play(move))
        game._moves = (*self._moves[:here], move)
        game._joined = frozenset(index for index in self._joined if index < here)
        if join and here:
            game._joined |= {here}
        game._cursor = here + 1
        return game

    def at(self, cursor: int) -> Self:
        if not 0 <= cursor <= len(self._moves):
            raise IndexError(f"the cursor must be from 0 to {len(self._moves)}, not {cursor}")
        game = copy(self)
        game._cursor = cursor
        return game

    def at_end(self) -> Self:
        """With every undone move played again."""
        return self.at(len(self._moves))

    def shared_moves(self, other: Self) -> int:
        """How many moves the two begin with alike, the undone ones too."""
        reach = min(len(self._moves), len(other.moves))
        return next((i for i in range(reach) if self._moves[i] != other.moves[i]), reach)

    def undo(self) -> Self:
        """One step back, or the same position at the start."""
        cursor = max(self._cursor - 1, 0)
        while cursor in self._joined:
            cursor -= 1
        return self.at(cursor)

    def redo(self) -> Self:
        """One step forward, or the same position at the end."""
        cursor = min(self._cursor + 1, len(self._moves))
        while cursor in self._joined:
            cursor += 1
        return self.at(cursor)
