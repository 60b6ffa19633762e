"""What the worker can be asked. The window imports this, but not the searches."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import IntEnum
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from links_qt.games.links.advice import Finding, Hint, Loss, Ruling, SolutionStep
from links_qt.games.links.game import Game

if TYPE_CHECKING:
    from links_qt.games.links.analyst import Analyst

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
    def run(self, analyst: "Analyst") -> Iterator[Answer_co]: ...


class LossJob(Job[Loss | None]):
    urgency = Urgency.SOON

    def run(self, analyst: "Analyst") -> Iterator[Loss | None]:
        yield analyst.loss(self.game)


class VerdictJob(LossJob):
    urgency = Urgency.BACKGROUND


class HintJob(Job[Hint | Loss]):
    def run(self, analyst: "Analyst") -> Iterator[Hint | Loss]:
        yield analyst.loss(self.game) or analyst.hint(self.game.position)


class SolutionJob(Job[SolutionStep | Loss]):
    def run(self, analyst: "Analyst") -> Iterator[SolutionStep | Loss]:
        if loss := analyst.loss(self.game):
            yield loss
        else:
            yield from analyst.solution(self.game)


class ReviewJob(Job[Ruling | Finding]):
    def run(self, analyst: "Analyst") -> Iterator[Ruling | Finding]:
        return analyst.review(self.game)
