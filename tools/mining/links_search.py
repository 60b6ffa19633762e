"""Looks for a puzzle in one deal of Links, along a few careless games."""

from collections.abc import Callable, Iterator
from random import Random

from links_qt.core.moves import DRAW, Move
from links_qt.core.position import takes_waste
from links_qt.games.links.count import breaks_count, shortage
from links_qt.games.links.odds.network import Estimate, estimate
from links_qt.games.links.odds.outline import Outline
from links_qt.games.links.odds.settling import settle
from links_qt.games.links.rules import Deal, Position, View
from tools.mining.found import Found
from tools.mining.links_proof import LEAST_CHANCE, clear_answer, has_real_choice, longest_goal
from tools.simulated import student
from tools.simulated.habits import habits_that_play
from tools.simulated.student import FIRST_COURSE

_WALKS = 8
_NEEDLESS_DRAWS = 0.6  # which leave several pairs to choose from
_HOPELESS = 0.15
_LEAD_AT_A_GLANCE = 0.24
# Drawing is the commonest answer by far, so it is looked for in only this share of the deals.
_DRAWS_WANTED = 0.25


def defies_habits(position: Position, answer: Move) -> bool:
    return not habits_that_play(position, answer)


def is_only_waste_pair(position: Position, move: Move) -> bool:
    return [m for m in position.legal_moves() if takes_waste(position, m)] == [move]


def search(
    number: int,
    stocks: range,
    surprises_wanted: float = 0,
    wanted: Callable[[Position, Move], bool] = lambda *_: True,
) -> Found | None:
    """The first puzzle that turns up with a stock of one of these sizes, and a `wanted` answer.

    In the given share of the deals, it must be one that the first five lessons get wrong.
    """
    start, chance, met = Deal.numbered(number).start(), Random(number), set()
    if shortage(start) or _glance(start).best < 2 * _HOPELESS:
        return None
    may_draw, must_surprise = chance.random() < _DRAWS_WANTED, chance.random() < surprises_wanted
    for _ in range(_WALKS):
        for position, moves in _walk(start, stocks.start, chance):
            if len(position.stock) not in stocks or not has_real_choice(position):
                continue
            if position in met:
                continue
            met.add(position)
            if _glance(position).best < _HOPELESS:
                break
            favourite = _favourite(position, may_draw=may_draw)
            if favourite is None or not wanted(position, favourite):
                continue
            if must_surprise and favourite == student.choose(position, FIRST_COURSE):
                continue
            if answer := clear_answer(position):
                return Found(number, longest_goal(position), moves, answer)
            break
    return None


def _walk(
    position: Position, least_stock: int, chance: Random
) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    """The positions of a game that keeps the count, takes kings and the waste, and else guesses."""
    moves: tuple[Move, ...] = ()
    while len(position.stock) >= least_stock:
        yield position, moves
        removals = [m for m in position.legal_moves() if m.cards and not breaks_count(position, m)]
        urgent = [m for m in removals if len(m.cards) == 1] or [
            m for m in removals if set(m.cards) & set(position.waste)
        ]
        waits = not removals or (not urgent and chance.random() < _NEEDLESS_DRAWS)
        if waits and position.stock:
            move = DRAW
        elif removals:
            move = chance.choice(urgent or removals)
        else:
            return
        position, moves = position.play(move), (*moves, move)


def _glance(position: Position) -> Estimate:
    """What the network alone says. It spares most of the slow weighing."""
    outline = settle(Outline.of(View.of(position)))
    if outline is None:
        return Estimate(0, 0)
    return estimate(outline) if outline.stock else Estimate(1, 1)


def _favourite(position: Position, *, may_draw: bool) -> Move | None:
    """The move that is far ahead at a glance, if a pair that the count allows is a trap."""
    best, drawing = _glance(position)
    if best < LEAST_CHANCE or not (may_draw or best - drawing >= _LEAD_AT_A_GLANCE):
        return None
    pairs = [m for m in position.legal_moves() if m.cards and not breaks_count(position, m)]
    if len(pairs) < (1 if may_draw else 2):
        return None
    chances = {DRAW: drawing} | {pair: _glance(position.play(pair)).best for pair in pairs}
    first, second, *_ = sorted(chances, key=chances.__getitem__, reverse=True)
    has_trap = pairs != [first]
    return first if has_trap and chances[first] - chances[second] >= _LEAD_AT_A_GLANCE else None
