"""Moves played from a starting position, with a cursor among them."""

from collections.abc import Iterable
from copy import copy
from typing import Generic, Self

from links_qt.core.moves import Move
from links_qt.core.position import P_co


class Playthrough(Generic[P_co]):
    """Moves from a start, and a cursor. It is immutable: play, undo and redo return a new one."""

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
        """All the moves, including those that have been undone."""
        return self._moves

    @property
    def cursor(self) -> int:
        """The number of moves that are played and not undone."""
        return self._cursor

    @property
    def position(self) -> P_co:
        return self._positions[self._cursor]

    @property
    def positions(self) -> tuple[P_co, ...]:
        """The starting position, then the position after each move."""
        return self._positions

    @property
    def joined(self) -> frozenset[int]:
        """The indices of the moves that are undone together with the move before."""
        return self._joined

    def play(self, move: Move, *, join: bool = False) -> Self:
        """Returns a copy with this move played at the cursor, and the undone moves dropped."""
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
        """Returns a copy with every undone move played again."""
        return self.at(len(self._moves))

    def shared_moves(self, other: Self) -> int:
        """The number of opening moves that the two have in common, undone ones included."""
        reach = min(len(self._moves), len(other.moves))
        return next((i for i in range(reach) if self._moves[i] != other.moves[i]), reach)

    def undo(self) -> Self:
        """Returns a copy with one step undone, or unchanged if it is at the start."""
        cursor = max(self._cursor - 1, 0)
        while cursor in self._joined:
            cursor -= 1
        return self.at(cursor)

    def redo(self) -> Self:
        """Returns a copy with one step redone, or unchanged if it is at the end."""
        cursor = min(self._cursor + 1, len(self._moves))
        while cursor in self._joined:
            cursor += 1
        return self.at(cursor)
