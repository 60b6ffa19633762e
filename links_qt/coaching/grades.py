"""Grades a move by the chance that it gives up."""

from enum import IntEnum
from math import exp
from typing import NamedTuple

from links_qt.core.moves import Move


class MoveOdds(NamedTuple):
    """The chance of winning after a move: 0 or 1 only when that is proved.

    The gap between this chance and the best move's may be off by `margin`.
    """

    move: Move
    chance: float
    margin: float


class Odds(NamedTuple):
    """A position's chance over every order of the stock, and each legal move's, best first."""

    chance: float
    exact: bool
    moves: tuple[MoveOdds, ...]


class Grade(IntEnum):
    BEST = 0
    GOOD = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4

    @property
    def is_error(self) -> bool:
        return self > Grade.GOOD


# The most chance that a move of each grade may give up.
_LIMITS = {Grade.BEST: 0.02, Grade.GOOD: 0.05, Grade.INACCURACY: 0.10, Grade.MISTAKE: 0.20}
# Giving up 5, 10 and 20 points scores 80%, 64% and 41%.
_DECAY = 4.5


def odds_of(odds: Odds, move: Move) -> MoveOdds:
    return next(option for option in odds.moves if option.move == move)


def given_up(odds: Odds, move: Move) -> float:
    """The chance that the move gives up, or 0 if that could be noise, which a dead end never is."""
    option = odds_of(odds, move)
    gap = odds.moves[0].chance - option.chance
    return gap if gap > option.margin or option.chance == 0 else 0


def grade(odds: Odds, move: Move) -> Grade:
    chance, best = odds_of(odds, move).chance, odds.moves[0].chance
    by_gap = next((g for g, limit in _LIMITS.items() if best - chance <= limit), Grade.BLUNDER)
    if chance == 0 < best:
        # However slim the chance was, this move gave up all of it.
        return max(by_gap, Grade.INACCURACY)
    return by_gap if given_up(odds, move) else min(by_gap, Grade.GOOD)


def is_decision(odds: Odds) -> bool:
    """Whether the choice of move matters."""
    return any(grade(odds, option.move).is_error for option in odds.moves)


def is_only_good_move(odds: Odds, move: Move) -> bool:
    """Whether every other move is a mistake or worse, and one of them is a tempting pair."""
    others = [option.move for option in odds.moves if option.move != move]
    return any(other.cards for other in others) and all(
        grade(odds, other) >= Grade.MISTAKE for other in others
    )


def accuracy(losses: list[float]) -> float | None:
    """A game's accuracy from 0 to 1, given the chance that each decision gave up. Half of it is the
    harmonic mean, so that one blunder is not drowned by many easy decisions."""
    if not losses:
        return None
    scores = [max(0.1, exp(-_DECAY * loss)) for loss in losses]
    return (sum(scores) / len(scores) + len(scores) / sum(1 / score for score in scores)) / 2
