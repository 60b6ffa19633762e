"""Finds the few cards that make a position lose under every order of the stock."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, pairwise

from links_qt.core.cards import DECK, LOW_RANKS, PAIR_SUM, Card
from links_qt.core.moves import DRAW, Move
from links_qt.games.links.coach.lock_shapes import Lock, LockFinder, LockKind, complexity
from links_qt.games.links.rules import Position, View, without
from links_qt.games.links.solver.any_order import wins_in_some_order


def find_lock(view: View) -> Lock | None:
    """The simplest lock among those with the fewest pairs of ranks; None if some order wins."""
    position = view.sample_position()
    if shortages := list(_shortages(position)):
        return min(shortages, key=complexity)
    if wins_in_some_order(position):
        return None
    cores = [_cut_down(position, ranks) for ranks in _fewest_pairs([position])]
    locks = [lock for core in cores if (lock := LockFinder(core).simplest())]
    return min(locks or map(_tangle, cores), key=complexity)


def cards_at_fault(view: View, move: Move) -> tuple[Card, ...]:
    """The cards of the lock after a legal move; none unless it loses under every order.

    A draw has to lose whichever card it turns, and may owe that to another lock for each.
    """
    position = view.sample_position()
    if move != DRAW:
        lock = find_lock(View.of(position.play(move)))
        return lock.cards if lock else ()
    drawn = [
        View(view.piles, view.unseen - {card}, (*view.waste, card)).sample_position()
        for card in position.stock
    ]
    if any(map(wins_in_some_order, drawn)):
        return ()
    ranks = _fewest_pairs(drawn)[0]
    if lock := find_lock(View.of(_cut_down(position, ranks))):
        return lock.cards
    locks = (find_lock(View.of(_cut_down(after, ranks))) for after in drawn)
    return tuple(dict.fromkeys(card for lock in locks if lock for card in lock.cards))


def _shortages(position: Position) -> Iterable[Lock]:
    inside = [card for pile in position.piles for card in pile]
    for rank in range(1, PAIR_SUM):
        stuck = tuple(card for card in position.waste + position.stock if card.rank == rank)
        partners = tuple(card for card in inside if card.rank == PAIR_SUM - rank)
        if len(partners) < len(stuck):
            hidden = set(stuck).isdisjoint(position.waste)
            yield Lock(LockKind.SHORTAGE, stuck + partners, (), stuck, partners, face_down=hidden)


def _fewest_pairs(lost: Sequence[Position]) -> list[set[int]]:
    """Finds each smallest set of paired ranks whose cards alone lose all these positions."""
    for size in range(1, len(LOW_RANKS)):
        tried = (
            {*lows, *(PAIR_SUM - low for low in lows)} for lows in combinations(LOW_RANKS, size)
        )
        if found := [
            ranks
            for ranks in tried
            if not any(wins_in_some_order(_cut_down(position, ranks)) for position in lost)
        ]:
            return found
    return [set(range(1, PAIR_SUM))]


def _cut_down(position: Position, ranks: Collection[int]) -> Position:
    return without(position, {card for card in DECK if card.rank not in ranks})


def _tangle(core: Position) -> Lock:
    """Builds a tangle from the cards that cannot be set aside without letting some order win."""
    for card in [card for row in (*core.piles, core.waste) for card in row]:
        looser = _set_aside(core, card)
        if not wins_in_some_order(looser):
            core = looser
    rows = [row[::-1] for row in (*core.piles, core.waste) if len(row) > 1]
    waits = tuple(wait for row in rows for wait in pairwise(row))
    return Lock(LockKind.TANGLE, tuple(card for row in rows for card in row), waits)


def _set_aside(position: Position, card: Card) -> Position:
    """Takes a card out of its row: a pile card to a pile of its own, a waste card to the stock."""
    rest = without(position, [card])
    if card in position.waste:
        return rest._replace(stock=(*rest.stock, card))
    return rest._replace(piles=(*rest.piles, (card,)))
