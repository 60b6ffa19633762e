"""What a coach of any game has to say, as data. The reasons in it are each game's own."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol, Self, runtime_checkable

from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough


@runtime_checkable
class AnyHint(Protocol):
    @property
    def move(self) -> Move: ...

    @property
    def peers(self) -> tuple[Move, ...]:
        """Other moves that it offers as just as good."""

    @property
    def is_decision(self) -> bool:
        """Whether a solution should stop to explain it."""

    @property
    def warns_of(self) -> Move | None:
        """A pair that it advises against, and that may go on tempting for many draws."""

    def told_before(self) -> Self:
        """With that warning cut short."""


class Loss(NamedTuple):
    """`last_winnable` is a cursor, or None when the deal was impossible from the start. `lock`, if
    the present position shows one, has the `cards` at fault. `slip` is about the losing move."""

    last_winnable: int | None
    lock: Any = None
    slip: Any = None


class SolutionStep(NamedTuple):
    cursor: int
    hint: AnyHint


class Ruling(NamedTuple):
    """A review's verdict. `rescue` is the best move that would have won in place of the one that
    lost."""

    loss: Loss | None
    rescue: Move | None = None


class CannotTellError(Exception):
    """The search has used up its budget."""


class Analyst(Protocol):
    """Answers the worker's questions. Any of them may raise `CannotTellError`."""

    def loss(self, game: Playthrough[Any]) -> Loss | None:
        """None if the game can be won."""

    def advise(self, game: Playthrough[Any]) -> AnyHint | Loss: ...

    def hint(self, position: Any) -> AnyHint:
        """For a position that can be won. Following the hints wins it."""

    def review(self, game: Playthrough[Any]) -> Iterator[object]:
        """A `Ruling`, and whatever else the game's report learns from."""
