"""What the worker can be asked."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import ClassVar, Generic, NamedTuple, TypeVar

from links_qt.coaching.coach import Analysis
from links_qt.coaching.reasons import Hint, Loss, Slip
from links_qt.core.moves import Move
from links_qt.games.game import Game

Answer_co = TypeVar("Answer_co", covariant=True)


class SolutionStep(NamedTuple):
    cursor: int
    hint: Hint


class Urgency(IntEnum):
    BACKGROUND = 0  # for the record
    SOON = 1  # about the position on the table
    NOW = 2  # the player is waiting


class Job(ABC, Generic[Answer_co]):
    """A question for the worker about a game. It may be put aside for a more urgent one and begun
    again, so its answers must bear repeating."""

    urgency: ClassVar[Urgency] = Urgency.NOW
    # The seconds that each answer may take. Past them, the job has failed.
    budget: ClassVar[float] = 5

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def run(self, analysis: Analysis) -> Iterator[Answer_co]: ...


class LossJob(Job[Loss | None]):
    urgency = Urgency.SOON

    def run(self, analysis: Analysis) -> Iterator[Loss | None]:
        yield analysis.loss(self.game)


class VerdictJob(LossJob):
    urgency = Urgency.BACKGROUND


class TutorJob(Job[Slip | Loss | None]):
    """Judges the moves at these cursors, and looks for a loss."""

    urgency = Urgency.SOON

    def __init__(self, game: Game, cursors: Sequence[int]) -> None:
        super().__init__(game)
        self.cursors = cursors

    def run(self, analysis: Analysis) -> Iterator[Slip | Loss | None]:
        yield analysis.tutor(self.game, self.cursors)


class HintJob(Job[Hint | Loss]):
    def run(self, analysis: Analysis) -> Iterator[Hint | Loss]:
        yield analysis.advise(self.game)


class BestTryJob(Job[Move]):
    def run(self, analysis: Analysis) -> Iterator[Move]:
        yield analysis.best_try(self.game.position)


class SolutionJob(Job[SolutionStep | Loss]):
    def run(self, analysis: Analysis) -> Iterator[SolutionStep | Loss]:
        """Yields each hint on the way to the win, or only the loss if there is no win."""
        game = self.game
        if loss := analysis.loss(game):
            yield loss
            return
        while not game.position.is_won:
            hint = analysis.hint(game)
            yield SolutionStep(game.cursor, hint)
            game = game.play(hint.move)
