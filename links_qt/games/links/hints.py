"""Finds a move that keeps the game winnable, with a reason that is true."""

from collections.abc import Callable

from links_qt.core.moves import Move
from links_qt.games.links.advice import Hint, Reason
from links_qt.games.links.count import breaks_count, is_pile_pair, tally
from links_qt.games.links.foresight import wins_in_some_order
from links_qt.games.links.rules import Position


def find_hint(position: Position, winnable: Callable[[Position], bool]) -> Hint | None:
    """Tries moves in the order that a counting player would, so that the stock's order is the
    reason only when nothing visible will do. None when no move wins."""
    allowed = [move for move in position.legal_moves() if not breaks_count(position, move)]
    losing: list[Move] = []
    peeking: Hint | None = None
    for move in sorted(allowed, key=lambda move: _preference(position, move)):
        if not winnable(position.play(move)):
            losing.append(move)
            continue
        # A draw passes over every pair; a pair, only over another use of its ranks.
        rivals = [other for other in losing if not move.cards or _ranks(other) == _ranks(move)]
        if not rivals:
            return _visible_hint(position, move)
        hidden = next((m for m in rivals if wins_in_some_order(position.play(m))), None)
        if hidden is None:
            return Hint(move, Reason.DEAD_END, rival=rivals[0])
        peeking = peeking or Hint(move, Reason.STOCK_ORDER, rival=hidden)
    return peeking


def _ranks(move: Move) -> set[int]:
    return {card.rank for card in move.cards}


def _is_last_pair(position: Position, move: Move) -> bool:
    pair = tally(position, move.cards[0].rank)
    return pair.low_in_piles + pair.low_outside == 1


def _preference(position: Position, move: Move) -> tuple[int, int]:
    """Kings, last pairs, waste pairs, pile pairs, the draw; among equals, the tallest piles."""
    if len(move.cards) < 2:
        return (0 if move.cards else 4, 0)
    kind = 1 if _is_last_pair(position, move) else 3 if is_pile_pair(position, move) else 2
    return kind, -sum(len(pile) for pile in position.piles if pile and pile[-1] in move.cards)


def _visible_hint(position: Position, move: Move) -> Hint:
    legal = position.legal_moves()
    if len(move.cards) == 1:
        return Hint(move, Reason.KING)
    if len(legal) == 1:
        return Hint(move, Reason.ONLY_MOVE if move.cards else Reason.NO_PAIR)
    for rival in legal:
        if breaks_count(position, rival) and (not move.cards or _ranks(rival) == _ranks(move)):
            return Hint(move, Reason.NEEDED_OUTSIDE, tally(position, rival.cards[0].rank), rival)
    if _is_last_pair(position, move):
        return Hint(move, Reason.LAST_PAIR)
    reason = Reason.SPARE_PAIR if is_pile_pair(position, move) else Reason.WASTE_PAIR
    under = [pile[-2] for pile in position.piles if len(pile) > 1 and pile[-1] in move.cards]
    return Hint(move, reason, tally(position, move.cards[0].rank), uncovers=next(iter(under), None))
