"""What the worker can be asked. The window imports this, but not the searches."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import IntEnum
from typing import Any, ClassVar, Generic, TypeVar

from links_qt.core.advice import Analyst, AnyHint, Loss, SolutionStep
from links_qt.games.game import Game

Answer_co = TypeVar("Answer_co", covariant=True)


class Urgency(IntEnum):
    BACKGROUND = 0  # for the record
    SOON = 1  # about the position on the table
    NOW = 2  # the player is waiting


class Job(ABC, Generic[Answer_co]):
    """A question about a game. It may be put aside for a more urgent one and begun again, so its
    answers must bear repeating."""

    urgency: ClassVar[Urgency] = Urgency.NOW
    # The seconds that each answer may take. Past them, the job has failed.
    budget: ClassVar[float] = 5

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def run(self, analyst: Analyst) -> Iterator[Answer_co]: ...


class LossJob(Job[Loss | None]):
    urgency = Urgency.SOON

    def run(self, analyst: Analyst) -> Iterator[Loss | None]:
        yield analyst.loss(self.game)


class VerdictJob(LossJob):
    urgency = Urgency.BACKGROUND


class HintJob(Job[AnyHint | Loss]):
    def run(self, analyst: Analyst) -> Iterator[AnyHint | Loss]:
        yield analyst.advise(self.game)


class SolutionJob(Job[SolutionStep | Loss]):
    def run(self, analyst: Analyst) -> Iterator[SolutionStep | Loss]:
        """Follows the hints to the win."""
        game = self.game
        if loss := analyst.loss(game):
            yield loss
            return
        while game.position.cards_left:
            hint = analyst.hint(game.position)
            yield SolutionStep(game.cursor, hint)
            game = game.play(hint.move)


class ReviewJob(Job[object]):
    def run(self, analyst: Analyst) -> Iterator[object]:
        return analyst.review(self.game)


class AppraisalJob(ReviewJob):
    """The same, for a game that has ended, with nobody waiting."""

    urgency = Urgency.BACKGROUND


class FindingJob(Job[Any]):
    """What a review would find in the one position. Only for a game that has grades."""

    def run(self, analyst: Any) -> Iterator[Any]:
        yield analyst.finding(self.game)
