"""The account of a game, put together from a review's answers as they come in."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, Generic, Protocol, TypeVar

from links_qt.core.advice import Ruling
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyPosition


class _Located(Protocol):
    @property
    def cursor(self) -> int: ...


_Position = TypeVar("_Position", bound=AnyPosition)
_Finding = TypeVar("_Finding", bound=_Located)


class BaseReport(ABC, Generic[_Position, _Finding]):
    """Covers the game up to its cursor. A move is known by the cursor from which it was played."""

    def __init__(self, game: Playthrough[_Position], prompted: Collection[int]) -> None:
        self.game = game
        self.prompted = prompted
        self.ruling: Ruling | None = None
        self.findings: dict[int, _Finding] = {}

    def learn(self, answer: Ruling | _Finding) -> None:
        if isinstance(answer, Ruling):
            self.ruling = answer
        else:
            self.findings[answer.cursor] = answer

    @property
    def length(self) -> int:
        return self.game.cursor

    @property
    def complete(self) -> bool:
        return self.ruling is not None and len(self.findings) > self.length

    @property
    def losing_move(self) -> int | None:
        return self.ruling.loss.last_winnable if self.ruling and self.ruling.loss else None

    def move(self, cursor: int) -> Move:
        return self.game.moves[cursor]

    def is_after_loss(self, cursor: int) -> bool:
        if self.ruling is None or self.ruling.loss is None:
            return False
        return self.losing_move is None or cursor > self.losing_move

    def turning_point(self) -> int | None:
        """Where the review opens."""
        return (self.losing_move or 0) if self.ruling and self.ruling.loss else None

    def accuracy(self) -> float | None:
        """None in a game that has no grades."""
        return None

    def key_decisions(self) -> dict[int, bool]:
        """Where a mistake tempted, and whether the player kept clear of it."""
        return {}

    def lessons(self) -> dict[int, str]:
        """The mistakes that are worth practising, each with its theme."""
        return {}

    @abstractmethod
    def key_moments(self) -> list[int]: ...

    @abstractmethod
    def is_mistake(self, cursor: int) -> bool:
        """Whether the player could have seen a better move, and is invited to look for it."""

    @abstractmethod
    def is_sound(self, cursor: int, move: Move) -> bool:
        """Whether that legal move is known to be no error."""


AnyReport = BaseReport[Any, Any]
