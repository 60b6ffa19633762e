"""A player's rating, from the odds of the moves that they had and the ones that they chose.

It supposes that a player picks each move in proportion to `exp(-skill * sqrt(gap))`, where the gap
is the chance that the move gives up, and fits `skill`.
docs/contributors/training.md has its figures.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import zip_longest
from math import exp, sqrt
from operator import mul
from typing import NamedTuple

from links_qt.coaching.review_analysis import ReviewAnalysis
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import P

_SKILLS = range(-8, 25)
# What is expected of a newcomer. Without it, a player who never errs would have no finite skill.
_USUAL_SKILL, _USUAL_SPREAD = 3.0, 3.0
_HALF_LIFE = 30  # in games
_MIDDLE_SKILL, _SKILL_PER_STEP = 3.6, 2.4
_SPREADS = 1.645  # on either side, for nine cases in ten
_LEAST_GAP = 0.01  # with none wider, the choice does not matter
SETTLED_AFTER = 10  # games


class Evidence(NamedTuple):
    """What some decisions say of a player. That of two sets of decisions adds up."""

    pulls: Sequence[float]  # at each of `_SKILLS`; empty if there was no decision

    def plus(self, other: "Evidence") -> "Evidence":
        return Evidence([a + b for a, b in zip_longest(self.pulls, other.pulls, fillvalue=0.0)])

    @property
    def is_whole(self) -> bool:
        """Whether stored evidence can be used. Nothing that a game yields comes near the bound."""
        return len(self.pulls) == len(_SKILLS) and all(abs(pull) < 100 for pull in self.pulls)


NO_EVIDENCE = Evidence(())


class Rating(NamedTuple):
    """A figure from 0 to 100, between the bounds of its uncertainty."""

    rating: int
    low: int
    high: int
    games: int

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED_AFTER


def evidence_of(
    game: Playthrough[P], cursors: Iterable[int], analysis: ReviewAnalysis[P]
) -> Iterator[Evidence]:
    """Yields the evidence of each move at these cursors, which for most moves is none."""
    for cursor in cursors:
        before, move = game.at(cursor), game.moves[cursor]
        if len(move.cards) == 1 or not before.position.legal_moves()[1:]:
            continue
        finding = analysis.finding(before)
        gaps = {each.move: finding.odds.chance - each.chance for each in finding.odds.moves}
        if move not in gaps or max(gaps.values()) < _LEAST_GAP:
            yield NO_EVIDENCE
            continue
        yield Evidence([_pull(gaps[move], gaps.values(), skill) for skill in _SKILLS])


def total(evidence: Iterable[Evidence]) -> Evidence:
    return reduce(Evidence.plus, evidence, NO_EVIDENCE)


def ratings(games: Iterable[Evidence]) -> list[Rating]:
    """The rating after each game that had a decision, given from the oldest to the latest."""
    pulls, fading, found = [0.0] * len(_SKILLS), 0.5 ** (1 / _HALF_LIFE), []
    for played, game in enumerate((game for game in games if game.pulls), 1):
        pulls = [fading * old + new for old, new in zip(pulls, game.pulls, strict=True)]
        skill, spread = _fit(pulls)
        low, high = skill - _SPREADS * spread, skill + _SPREADS * spread
        found.append(Rating(_on_the_scale(skill), _on_the_scale(low), _on_the_scale(high), played))
    return found


def _pull(gap: float, gaps: Iterable[float], skill: float) -> float:
    """The slope of the log-likelihood: above 0 if the choice was better than this skill's."""
    costs = list(map(sqrt, gaps))
    weights = [exp(-skill * cost) for cost in costs]
    return sum(map(mul, weights, costs)) / sum(weights) - sqrt(gap)


def _fit(pulls: Sequence[float]) -> tuple[float, float]:
    """The likeliest skill, where the slope crosses 0, and its standard error."""
    slopes = [
        pull - (skill - _USUAL_SKILL) / _USUAL_SPREAD**2
        for pull, skill in zip(pulls, _SKILLS, strict=True)
    ]
    above = next((at for at in range(1, len(slopes)) if slopes[at] < 0), len(slopes) - 1)
    fall = max(slopes[above - 1] - slopes[above], _USUAL_SPREAD**-2)
    return _SKILLS[above] + slopes[above] / fall, 1 / sqrt(fall)


def _on_the_scale(skill: float) -> int:
    steps = max(-20, min(20, (skill - _MIDDLE_SKILL) / _SKILL_PER_STEP))
    return round(100 / (1 + exp(-steps)))
