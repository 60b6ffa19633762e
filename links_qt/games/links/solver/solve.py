"""The exact solver: whether a position can be won, and with which moves."""

from collections.abc import Callable

from links_qt.core.cards import KING, Card
from links_qt.core.moves import DRAW, Move
from links_qt.core.solving import Solution, Verdict
from links_qt.games.links.rules import Position
from links_qt.games.links.solver.pairing import find_pairing

_STEPS_PER_POLL = 64


class _GaveUpError(Exception):
    pass


def solve(
    position: Position, *, limit: int | None = None, poll: Callable[[], None] | None = None
) -> Solution:
    """Solves a position, or says unknown past `limit` steps. `poll` may raise to end the search."""
    steps = 0

    def count_step() -> None:
        nonlocal steps
        if limit is not None and steps >= limit:
            raise _GaveUpError
        if poll is not None and steps % _STEPS_PER_POLL == 0:
            poll()
        steps += 1

    watched = limit is not None or poll is not None
    try:
        partner = find_pairing(position, on_step=count_step if watched else None)
    except _GaveUpError:
        return Solution(Verdict.UNKNOWN)
    if partner is None:
        return Solution(Verdict.UNWINNABLE)
    return Solution(Verdict.WINNABLE, _play_out(position, partner))


def _play_out(position: Position, partner: dict[Card, Card]) -> tuple[Move, ...]:
    """Turns a pairing into moves: each king and pair as soon as it is free, or else a draw."""
    waste = list(position.waste)
    stock = list(reversed(position.stock))
    uncovered = [pile for pile in (*map(list, position.piles), waste) if pile]
    waiting: dict[Card, list[Card]] = {}
    moves = []
    while uncovered or stock:
        if not uncovered:
            if waste:
                del waiting[waste[-1]]
            waste.append(stock.pop())
            uncovered.append(waste)
            moves.append(DRAW)
        pile = uncovered.pop()
        card = pile[-1]
        if card.rank == KING:
            moves.append(Move(pile.pop()))
        elif other := waiting.pop(partner[card], None):
            moves.append(Move(pile.pop(), other.pop()))
            if other:
                uncovered.append(other)
        else:
            waiting[card] = pile
            continue
        if pile:
            uncovered.append(pile)
    return tuple(moves)
