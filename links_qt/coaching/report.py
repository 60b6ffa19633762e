"""The report of a reviewed game, put together from the review's answers as they come in."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Generic, NamedTuple, Protocol, TypeVar, cast

from links_qt.coaching.reasons import Loss
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyPosition, P_co


class ReviewVerdict(NamedTuple):
    """Whether the reviewed game was lost and, if so, the best move that would have saved it."""

    loss: Loss | None
    rescue: Move | None = None


class AnyFinding(Protocol):
    """What a review has found in one position. Each game has its own kind."""

    @property
    def cursor(self) -> int: ...


_Finding_co = TypeVar("_Finding_co", bound=AnyFinding, covariant=True)


class Report(ABC, Generic[_Finding_co, P_co]):
    """A review's results for a game up to its cursor. A move is known by the cursor before it."""

    def __init__(self, game: Playthrough[P_co], prompted: Collection[int]) -> None:
        self.game = game
        self.prompted = prompted
        self.verdict: ReviewVerdict | None = None
        self.findings: dict[int, _Finding_co] = {}

    def learn(self, answer: ReviewVerdict | AnyFinding) -> None:
        if isinstance(answer, ReviewVerdict):
            self.verdict = answer
        else:
            self.findings[answer.cursor] = cast(_Finding_co, answer)

    @property
    def length(self) -> int:
        return self.game.cursor

    @property
    def complete(self) -> bool:
        return self.verdict is not None and len(self.findings) > self.length

    @property
    def losing_move(self) -> int | None:
        return self.verdict.loss.last_winnable if self.verdict and self.verdict.loss else None

    def move(self, cursor: int) -> Move:
        return self.game.moves[cursor]

    def is_after_loss(self, cursor: int) -> bool:
        if self.verdict is None or self.verdict.loss is None:
            return False
        return self.losing_move is None or cursor > self.losing_move

    def turning_point(self) -> int | None:
        """The cursor at which the review opens."""
        return (self.losing_move or 0) if self.verdict and self.verdict.loss else None

    def accuracy(self) -> float | None:
        """How well the game was played, from 0 to 1, or None if its moves have no grades."""
        return None

    def key_decisions(self) -> dict[int, bool]:
        """Maps each cursor where a mistake tempted to whether the player avoided it."""
        return {}

    def mistakes_to_practise(self) -> dict[int, str]:
        """The theme of each mistake that is worth practising, by cursor."""
        return {}

    @abstractmethod
    def key_moments(self) -> list[int]: ...

    @abstractmethod
    def is_mistake(self, cursor: int) -> bool:
        """Whether the player could have seen a better move here, and is invited to look for it."""

    @abstractmethod
    def is_sound(self, cursor: int, move: Move) -> bool:
        """Whether this legal move, played at this cursor, is known not to be an error."""


AnyReport = Report[AnyFinding, AnyPosition]
