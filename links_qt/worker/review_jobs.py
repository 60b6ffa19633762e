"""What the worker can be asked about a game that has reviews."""

from collections.abc import Iterator, Sequence

from links_qt.coaching.coach import Analysis
from links_qt.coaching.example import Example
from links_qt.coaching.example_search import find_example
from links_qt.coaching.rating import NO_EVIDENCE, Evidence, evidence_of
from links_qt.coaching.reasons import Reason
from links_qt.coaching.report import Finding, ReviewVerdict
from links_qt.coaching.review_analysis import ReviewAnalysis
from links_qt.coaching.traps import trap_of_theme
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.worker.jobs import Job, Urgency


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
        whole = NO_EVIDENCE
        for evidence in evidence_of(self.game, self.cursors, _reviewing(analysis)):
            whole = whole.plus(evidence)
            yield None
        yield whole


class PuzzleJob(Job[Finding]):
    """Finds the odds that grade a puzzle's answers, by which any `error` of the player's is one."""

    def __init__(self, game: Game, error: Move | None) -> None:
        super().__init__(game)
        self.error = error

    def run(self, analysis: Analysis) -> Iterator[Finding]:
        coach = _reviewing(analysis)
        finding = coach.puzzle_finding(self.game)
        yield coach.finding(self.game) if self.error and finding.is_sound(self.error) else finding


class TrapJob(Job[Reason | None]):
    def __init__(self, game: Game, theme: str) -> None:
        super().__init__(game)
        self.theme = theme

    def run(self, analysis: Analysis) -> Iterator[Reason | None]:
        course = self.game.rules.course
        yield course and trap_of_theme(_reviewing(analysis), course, self.game, self.theme)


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
        yield find_example(_reviewing(analysis), self.game, self.error)


def _reviewing(analysis: Analysis) -> ReviewAnalysis:
    assert isinstance(analysis, ReviewAnalysis), "only a game with a review is asked this"
    return analysis
