"""Looks for a puzzle in one deal of Pyramid: a choice of pairs, of which all but one lock it."""

from random import Random

from links_qt.coaching.course import Goal
from links_qt.core.moves import DRAW, Move
from links_qt.core.solving import Verdict
from links_qt.games.game import Game
from links_qt.games.pyramid.coach.locks import find_lock
from links_qt.games.pyramid.rules import PYRAMID, Position
from links_qt.games.pyramid.solver.relaxed import clearable
from links_qt.games.pyramid.solver.solve import solve
from links_qt.games.registry import GAMES
from tools.mining.found import Found

_MOST_STUCK = 2  # a lock of more cards is too hard to see
_STEPS = 3000


def safe_answer(position: Position) -> Move | None:
    """The one pair that makes no lock, or the draw if all do. None if this is no puzzle.

    A lock holds whatever the order of the stock, so it can be proved from the visible cards.
    """
    pairs = [move for move in position.legal_moves() if move.cards]
    if len(pairs) < 2 or len(pairs[0].cards) == 1 or not position.stock:
        return None
    safe = [pair for pair in pairs if _is_open(position.play(pair))]
    if len(safe) > 1:
        return None
    locks = (find_lock(position.play(pair)) for pair in pairs if pair not in safe)
    if not all(lock and 0 < len(lock.stuck) <= _MOST_STUCK for lock in locks):
        return None
    answer = safe[0] if safe else DRAW
    wins = solve(position.play(answer), limit=_STEPS).verdict is Verdict.WINNABLE
    return answer if wins else None


def search(number: int) -> Found | None:
    """One of the puzzles along a game that takes any safe pair, of a rarer kind if it can."""
    chance, found = Random(number), []
    game = Game(GAMES[PYRAMID.name].numbered(number))
    while isinstance(position := game.position, Position) and _is_open(position):
        if answer := safe_answer(position):
            found.append(Found(number, Goal.SAFE_PAIR, game.moves, answer))
        removals = [move for move in position.useful_removals() if _is_open(position.play(move))]
        move = chance.choice(removals) if removals else position.turn()
        if move is None or not position.cards_left:
            break
        game = game.play(move)
    rare = [each for each in found if not _is_about_a_last_partner(each)]
    return chance.choice(rare or found) if found else None


def _is_about_a_last_partner(found: Found) -> bool:
    position = Game(GAMES[PYRAMID.name].numbered(found.deal), found.moves).position
    assert isinstance(position, Position)
    locks = (find_lock(position.play(move)) for move in position.legal_moves() if move.cards)
    return all(lock.is_simple for lock in locks if lock)


def _is_open(position: Position) -> bool:
    return clearable(position.pyramid, (*position.stock, *position.waste))
