"""Finds the wrong move that a puzzle's explanation is about."""

from collections.abc import Iterator

from links_qt.coaching.course import Course
from links_qt.coaching.reasons import Reason
from links_qt.coaching.review_analysis import ReviewAnalysis
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import P


def traps(coach: ReviewAnalysis[P], game: Playthrough[P]) -> Iterator[Reason]:
    """The reason against each wrong move: pairs before the draw, and the least bad first."""
    finding = coach.puzzle_finding(game)
    errors = [option.move for option in finding.odds.moves if not finding.is_sound(option.move)]
    for error in sorted(errors, key=lambda move: not move.cards):
        yield coach.reason(game, error)


def trap_of_theme(
    coach: ReviewAnalysis[P], course: Course[P], game: Playthrough[P], theme: str
) -> Reason | None:
    """The first trap that teaches this theme, or else the first that teaches anything."""
    others = []
    for reason in traps(coach, game):
        if reason.teaches and course.theme_of(game.position, reason) == theme:
            return reason
        others.append(reason)
    return max(others, key=lambda reason: reason.teaches, default=None)
