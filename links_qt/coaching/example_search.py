"""Finds what Show Me plays: the order of the stock that shows an error soonest."""

from collections.abc import Collection

from links_qt.coaching.example import Example
from links_qt.coaching.reasons import AnyLock
from links_qt.coaching.review_analysis import (
    Line,
    ReviewAnalysis,
    StockOrder,
    shuffles,
)
from links_qt.core.cards import DECK
from links_qt.core.moves import Move, Outcome
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import P, removals, stock_of

_ORDERS_PLAYED_WITH_CARE = 3


def find_example(
    coach: ReviewAnalysis[P], game: Playthrough[P], move: Move | None
) -> Example | None:
    """Plays out an error, an unlucky move or, with no move, a lost position."""
    unseen, position = coach.unseen(game), game.position
    if move is None:
        order = next(shuffles(position, unseen, ""))
        start = Playthrough(coach.with_stock(position, order))
        return Example(order, unseen, *_lose(coach, start, (), with_care=True))
    ready = coach.ready_for(game, move)
    if rescue := coach.rescue_from_bad_luck(ready, move):
        # Only the real stock shows why a sound move lost.
        wins, unseen = {stock_of(position)[::-1]: rescue}, 0
        reason = coach.reason_from(ready, move, wins, rescue[0])
        better: Line = rescue[:1]
    else:
        wins = coach.sample(ready, move).thrown_away
        reason, finding = coach.reason(game, move), coach.finding(game)
        better = (*finding.kings, finding.better(reason))
    wrong = (*ready.moves[game.cursor : ready.cursor], move)
    # An order that the better move loses too would show nothing.
    rescues = {order: coach.win_after(position, order, better) for order in wins}
    orders = [order for order in wins if rescues[order]] or list(wins)
    if link := reason.link:  # and one whose win does without the link would belie the reason
        pairs = {Move(link.card, partner) for partner in link.partners}
        orders = [order for order in orders if pairs & {*(rescues[order] or ())}] or orders
    if not orders:
        return None

    def lose(order: StockOrder, *, with_care: bool) -> tuple[Line, AnyLock | None]:
        start = Playthrough(coach.with_stock(position, order), wrong)
        return _lose(coach, start, {*wins[order], *_pairs_like(move)}, with_care=with_care)

    orders.sort(key=lambda order: _effort(*lose(order, with_care=False), move))
    tried = {order: lose(order, with_care=True) for order in orders[:_ORDERS_PLAYED_WITH_CARE]}
    order = min(tried, key=lambda order: _effort(*tried[order], move))
    right = rescues[order] or (*wrong[:-1], *wins[order])
    return Example(order, unseen, *tried[order], reason, right, is_bad_luck=bool(rescue))


def _lose(
    coach: ReviewAnalysis[P], game: Playthrough[P], plan: Collection[Move], *, with_care: bool
) -> tuple[Line, AnyLock | None]:
    """Plays on until a lock that can be told, or the last move."""
    while True:
        coach.poll()
        lock = coach.lock(game.position) if with_care else None
        over = (lock and lock.stuck) or game.position.outcome is not Outcome.PLAYING
        if over or not (move := coach.next_move(game.position, plan, with_care=with_care)):
            return game.moves, lock or coach.lock(game.position)
        game = game.play(move)


def _pairs_like(move: Move) -> tuple[Move, ...]:
    """Every removal of the move's ranks."""
    return removals([card for card in DECK if any(card.rank == c.rank for c in move.cards)])


def _effort(moves: Line, lock: AnyLock | None, error: Move) -> tuple[int, int]:
    """How hard a loss is to follow, in draws. A lock should be plain, and of the error's ranks."""
    ranks = {card.rank for card in error.cards}
    related = lock and not ranks.isdisjoint(card.rank for card in lock.cards)
    unclear = 0 if lock and lock.is_simple else 1 if lock and lock.stuck else 4
    draws = sum(not move.cards for move in moves)
    return draws + unclear + (0 if related else 3), len(moves)
