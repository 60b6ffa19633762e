"""Finds the few cards that make a position lose under every order of the stock."""

from links_qt.core.cards import PAIR_SUM, Card
from links_qt.games.links.chances import Lock, LockKind
from links_qt.games.links.count import LOW_RANKS, shortage
from links_qt.games.links.foresight import wins_in_some_order
from links_qt.games.links.rules import Position, View


def find_lock(view: View) -> Lock | None:
    position = view.imagined()
    if wins_in_some_order(position):
        return None
    if short := shortage(position):
        stuck = tuple(c for c in position.waste + position.stock if c.rank == short.high)
        partners = tuple(c for pile in position.piles for c in pile if c.rank == short.low)
        return Lock(LockKind.SHORTAGE, stuck + partners, (), stuck, partners)
    ranks = set(range(1, PAIR_SUM))
    for low in LOW_RANKS:
        if not wins_in_some_order(_only(position, ranks - {low, PAIR_SUM - low})):
            ranks -= {low, PAIR_SUM - low}
    core = _only(position, ranks)
    rows = (*core.piles, core.waste)
    cards = tuple(card for row in (*rows, core.stock) for card in row)
    for row in rows:
        for height, card in enumerate(row):
            partners = tuple(other for other in cards if other.rank + card.rank == PAIR_SUM)
            if set(partners) <= set(row[:height]):
                waits = tuple((card, other) for other in partners)
                return Lock(LockKind.ON_ITS_PARTNERS, (card, *partners), waits, (card,), partners)
    return Lock(LockKind.TANGLE, cards)


def _only(position: Position, ranks: set[int]) -> Position:
    def kept(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(card for card in cards if card.rank in ranks)

    return Position(tuple(map(kept, position.piles)), kept(position.stock), kept(position.waste))
