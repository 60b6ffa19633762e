"""Finds where a game was lost, and whether the player could have known."""

from collections.abc import Callable, Sequence
from math import sqrt

from links_qt.core.moves import Move
from links_qt.games.links.advice import Blame, Judgement, Loss
from links_qt.games.links.count import breaks_count
from links_qt.games.links.foresight import wins_in_some_order
from links_qt.games.links.players import trial_wins
from links_qt.games.links.rules import Position

TRIALS = 1000
_A_QUARTER_MORE = 1.25
_STANDARD_ERRORS = 2.58  # 99%, since the best of several moves is the one compared


def find_loss(positions: Sequence[Position], winnable: Callable[[Position], bool]) -> Loss | None:
    """None if the last position can be won. Walks back, as late positions are quick to solve."""
    for cursor in reversed(range(len(positions))):
        if winnable(positions[cursor]):
            return None if cursor == len(positions) - 1 else Loss(cursor)
    return Loss(None)


def judge(position: Position, played: Move, winnable: Callable[[Position], bool]) -> Judgement:
    """`played` turned this winnable position into a lost one."""
    wins = {move: trial_wins(position, move, TRIALS) for move in position.legal_moves()}
    ranked = sorted((move for move in wins if move != played), key=lambda move: -sum(wins[move]))
    better = next(move for move in ranked if winnable(position.play(move)))
    if breaks_count(position, played):
        return Judgement(Blame.BROKE_COUNT, better)
    if not wins_in_some_order(position.play(played)):
        return Judgement(Blame.DEAD_END, better)
    for safer in (better, *ranked):
        if clearly_wins_more(wins[safer], wins[played]):
            rates = sum(wins[played]) / TRIALS, sum(wins[safer]) / TRIALS
            return Judgement(Blame.RISKY, better, safer, *rates)
    return Judgement(Blame.UNLUCKY, better)


def clearly_wins_more(first: Sequence[bool], second: Sequence[bool]) -> bool:
    """McNemar's test: both moves met the same stock orders, so only disagreements are noise."""
    disagreements = sum(a != b for a, b in zip(first, second, strict=True))
    beyond_chance = sum(first) - sum(second) > _STANDARD_ERRORS * sqrt(disagreements)
    return beyond_chance and sum(first) >= _A_QUARTER_MORE * sum(second)
