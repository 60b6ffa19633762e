"""What makes a position of Links a puzzle. The search and the verifier share it."""

from collections.abc import Callable
from functools import cache
from random import Random

from links_qt.coaching.course import Goal
from links_qt.coaching.grades import Odds, grade
from links_qt.core.cards import KING
from links_qt.core.moves import Move
from links_qt.core.solving import Verdict
from links_qt.games.links.count import breaks_count
from links_qt.games.links.odds.lookahead import EXACT_STOCK
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import Position, View
from links_qt.games.links.solver.solve import solve

LEAD = 0.25
LEAST_CHANCE = 0.4
ORDERS = 100
# An estimate and a sample both err, so each must lead by a little more.
_ESTIMATED_LEAD, _SAMPLED_LEAD = 0.28, 0.3
_STEPS_PER_ORDER = 2000
_FEWEST_CARDS = 8
# On a fuller table, the exact search could keep the player waiting.
_MOST_CARDS_SEARCHED = 32
_MOST_CARDS_TO_FINISH = 20


def has_real_choice(position: Position) -> bool:
    """Three moves or more and no free king, on a table that is quick to weigh."""
    moves = position.legal_moves()
    is_searched = sum(card.rank != KING for card in position.stock) <= EXACT_STOCK
    return (
        len(moves) >= 3
        and len(moves[0].cards) == 2
        and _FEWEST_CARDS <= position.cards_left <= (_MOST_CARDS_SEARCHED if is_searched else 52)
    )


def clear_answer(position: Position) -> Move | None:
    """The move that leads all others by far, if one of those is a pair that the count allows."""
    found = odds(View.of(position))
    best, second, *_ = found.moves
    traps = [m.move for m in found.moves[1:] if m.move.cards and not breaks_count(position, m.move)]
    is_clear = (
        traps
        and best.chance >= LEAST_CHANCE
        and best.chance - second.chance >= (LEAD if found.exact else _ESTIMATED_LEAD)
        and (found.exact or _sampling_agrees(position, found))
    )
    return best.move if is_clear else None


def longest_goal(position: Position) -> Goal:
    """The most that can fairly be asked in a position with a clear answer."""
    found = odds(View.of(position))
    if not found.exact:
        return Goal.BEST_MOVE
    is_short = position.cards_left <= _MOST_CARDS_TO_FINISH and len(position.stock) >= 2
    if found.chance == 1 and is_short and _is_fair(position, lambda p: not p.cards_left):
        return Goal.FINISH
    if position.waste[1:] and _is_fair(position, lambda p: not p.waste, may_draw=False):
        return Goal.CLEAR_WASTE
    return Goal.BEST_MOVE


def _is_fair(start: Position, is_done: Callable[[Position], bool], may_draw: bool = True) -> bool:
    """Whether every line of best moves reaches the goal, and every other move is an error."""

    @cache
    def is_fair(position: Position) -> bool:
        if is_done(position):
            return True
        if king := next((m for m in position.legal_moves() if len(m.cards) == 1), None):
            return is_fair(position.play(king))
        found = odds(View.of(position))
        return found.exact and all(
            (may_draw or move.cards) and is_fair(position.play(move))
            if chance == found.chance
            else grade(found, move).is_error
            for move, chance, _ in found.moves
        )

    return is_fair(start)


def _may_win(position: Position) -> bool | None:
    verdict = solve(position, limit=_STEPS_PER_ORDER).verdict
    return None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE


def _sampling_agrees(position: Position, found: Odds) -> bool:
    """Whether the best move also leads when random orders of the stock are solved exactly.

    An order that is too hard to solve counts against it.
    """
    best, *others = (option.move for option in found.moves if option.chance)
    chance, stock = Random(0), sorted(position.stock)
    won, rivals = 0, dict.fromkeys(others, 0)
    for solved in range(1, ORDERS + 1):
        chance.shuffle(stock)
        dealt = position._replace(stock=tuple(stock))
        won += _may_win(dealt.play(best)) is True
        for move in others:
            rivals[move] += _may_win(dealt.play(move)) is not False
        lead = won - max(rivals.values(), default=0)
        if solved >= ORDERS // 4 and lead < _SAMPLED_LEAD * solved / 2:
            return False
    return lead >= _SAMPLED_LEAD * ORDERS
