"""What the coach of any game says in play, as data. Each game adds reasons of its own."""

from typing import NamedTuple, Protocol, Self, TypeVar, runtime_checkable

from links_qt.core.cards import Card
from links_qt.core.moves import Move


@runtime_checkable
class AnyHint(Protocol):
    """An advised move. Each game's hint also has its reasons, which its `ui` puts into words."""

    @property
    def move(self) -> Move: ...

    @property
    def peers(self) -> tuple[Move, ...]:
        """The other moves that the hint offers as just as good."""

    @property
    def is_decision(self) -> bool:
        """Whether a solution should stop to explain this move."""

    @property
    def warns_of(self) -> Move | None:
        """A pair that the hint advises against, and that may go on tempting for many draws."""

    def shortened(self) -> Self:
        """Returns this hint with its warning cut short, for a player who has heard it before."""


H = TypeVar("H", bound=AnyHint)


class AnyLock(Protocol):
    """Cards that block each other, so that the game is lost whatever the stock's order."""

    @property
    def cards(self) -> tuple[Card, ...]: ...


class Loss(NamedTuple):
    """Says that a game cannot be won any more, and why."""

    last_winnable: int | None  # a cursor, or None if the deal was impossible from the start
    lock: AnyLock | None = None  # if the present position shows one
    slip: object = None  # what was wrong with the losing move, in the game's own terms


class RepeatedWarnings:
    """Keeps the coach from giving the same warning in full again and again."""

    def __init__(self) -> None:
        self._first_given: dict[Move, int] = {}

    def shorten(self, hint: H, cursor: int) -> H:
        """Cuts the hint's warning short if it was given at an earlier cursor."""
        if hint.warns_of and self._first_given.setdefault(hint.warns_of, cursor) < cursor:
            return hint.shortened()
        return hint
