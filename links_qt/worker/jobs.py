"""What the worker can be asked."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from links_qt.coaching.coach import Analysis
from links_qt.coaching.example import Example
from links_qt.coaching.rating import NO_EVIDENCE, Evidence, evidence_of
from links_qt.coaching.reasons import Hint, Loss, Reason
from links_qt.coaching.report import Finding, ReviewVerdict
from links_qt.core.moves import Move
from links_qt.games.game import Game

if TYPE_CHECKING:
    from links_qt.coaching.review_analysis import ReviewAnalysis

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


class HintJob(Job[Hint | Loss]):
    def run(self, analysis: Analysis) -> Iterator[Hint | Loss]:
        yield analysis.advise(self.game)


class SolutionJob(Job[SolutionStep | Loss]):
    def run(self, analysis: Analysis) -> Iterator[SolutionStep | Loss]:
        """Yields each hint on the way to the win, or only the loss if there is no win."""
        game = self.game
        if loss := analysis.loss(game):
            yield loss
            return
        while game.position.cards_left:
            hint = analysis.hint(game)
            yield SolutionStep(game.cursor, hint)
            game = game.play(hint.move)


class ReviewJob(Job[ReviewVerdict | Finding]):
    def run(self, analysis: Analysis) -> Iterator[ReviewVerdict | Finding]:
        return _reviewing(analysis).review(self.game)


class BackgroundReviewJob(ReviewJob):
    urgency = Urgency.BACKGROUND


class EvidenceJob(Job[Evidence | None]):
    """Weighs the moves at these cursors for the rating. Each None says that it is still at work."""

    urgency = Urgency.BACKGROUND

    def __init__(self, game: Game, cursors: Sequence[int]) -> None:
        super().__init__(game)
        self.cursors = cursors

    def run(self, analysis: Analysis) -> Iterator[Evidence | None]:
        whole, game = NO_EVIDENCE, self.game
        for evidence in evidence_of(game, self.cursors, _reviewing(analysis), game.rules.course):
            whole = whole.plus(evidence)
            yield None
        yield whole


class PuzzleJob(Job[tuple[Finding, Reason | None]]):
    """Finds the odds that grade a puzzle's answers, and why a move that was `played` is wrong."""

    def __init__(self, game: Game, played: Move | None) -> None:
        super().__init__(game)
        self.played = played

    def run(self, analysis: Analysis) -> Iterator[tuple[Finding, Reason | None]]:
        coach, played = _reviewing(analysis), self.played
        finding = coach.puzzle_finding(self.game)
        is_error = played and finding.grade(played) and not finding.is_sound(played)
        yield finding, coach.reason(self.game, played) if played and is_error else None


class ReasonJob(Job[Reason]):
    def __init__(self, game: Game, error: Move) -> None:
        super().__init__(game)
        self.error = error

    def run(self, analysis: Analysis) -> Iterator[Reason]:
        yield _reviewing(analysis).reason(self.game, self.error)


class ExampleJob(Job[Example | None]):
    """Finds what Show Me plays: for an error or, with none, for a position that is lost."""

    budget = 20

    def __init__(self, game: Game, error: Move | None) -> None:
        super().__init__(game)
        self.error = error

    def run(self, analysis: Analysis) -> Iterator[Example | None]:
        yield _reviewing(analysis).example(self.game, self.error)


def _reviewing(analysis: Analysis) -> "ReviewAnalysis":
    from links_qt.coaching.review_analysis import ReviewAnalysis

    assert isinstance(analysis, ReviewAnalysis), "only a game with a review is asked this"
    return analysis
