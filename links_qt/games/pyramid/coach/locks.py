"""Finds the few cards that keep a pyramid from being cleared, whatever the stock's order."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from links_qt.core.cards import KING, PAIR_SUM, Card, add_up, low_rank
from links_qt.games.pyramid.coach.lock import Lock
from links_qt.games.pyramid.rules import Position, bars, lies_on
from links_qt.games.pyramid.solver.relaxed import clearable

_Pyramid = Sequence[Card | None]


def is_clearable(position: Position) -> bool:
    """Whether the pyramid could be cleared with every other card at hand."""
    spare = (*position.stock, *position.waste)
    return clearable(position.pyramid, spare, overlap=position.variant.overlap)


def find_lock(position: Position) -> Lock | None:
    """The simplest lock, or None if the pyramid is clearable."""
    if is_clearable(position):
        return None
    spare = (*position.stock, *position.waste)
    locks = (*_shortages(position, spare), *_crossings(position, spare))
    simplest = min(locks, key=lambda lock: (len(lock.stuck), len(lock.cards)), default=None)
    return simplest or _tangle(position.pyramid, spare, overlap=position.variant.overlap)


def _waits(pyramid: _Pyramid, cards: Sequence[Card]) -> list[tuple[Card, Card]]:
    return [
        (card, other) for card, other in permutations(cards, 2) if lies_on(pyramid, card, other)
    ]


def _can_never_pair(position: Position, first: Card, second: Card) -> bool:
    return any(
        bars(position.variant, position.pyramid, *two) for two in permutations((first, second))
    )


def _shortages(position: Position, spare: Sequence[Card]) -> Iterator[Lock]:
    pyramid = position.pyramid
    for rank in range(1, KING):
        own = [card for card in pyramid if card and card.rank == rank]
        needed = [card for card in (*pyramid, *spare) if card and card.rank == PAIR_SUM - rank]
        groups = (group for size in range(len(own)) for group in combinations(own, size + 1))
        for stuck in groups:
            barred = tuple(c for c in needed if all(_can_never_pair(position, c, s) for s in stuck))
            others = tuple(card for card in needed if card not in barred)
            if len(others) < len(stuck):
                waits = tuple(w for s in stuck for c in barred for w in _waits(pyramid, (s, c)))
                underneath = all(card in stuck for card, _ in waits)
                yield Lock(stuck + barred, waits, stuck, barred, others, underneath)


def _crossings(position: Position, spare: Sequence[Card]) -> Iterator[Lock]:
    pyramid = position.pyramid
    inside = [card for card in pyramid if card]
    partners = {
        card: [c for c in inside if add_up(card, c) and not _can_never_pair(position, card, c)]
        for card in inside
        if not any(add_up(card, other) for other in spare)
    }
    for first, second in combinations(filter(partners.get, partners), 2):
        waits = [(first, c) for c in partners[second]] + [(second, c) for c in partners[first]]
        if all(lies_on(pyramid, *wait) for wait in waits):
            wanted = (card for card in inside if add_up(card, first) or add_up(card, second))
            cards = dict.fromkeys((first, second, *wanted))
            yield Lock(tuple(cards), tuple(waits), (first, second), crossed=True)


def _tangle(pyramid: _Pyramid, spare: Sequence[Card], *, overlap: bool) -> Lock:
    """Builds a lock by taking cards out, whole pairs of ranks first, while the rest stay locked."""
    cards = [card for card in pyramid if card]
    by_ranks = [[card for card in cards if low_rank(card.rank) == low] for low in range(7)]
    for group in (*by_ranks, *([card] for card in cards)):
        moved = [card for card in group if card in pyramid]
        looser = [None if card in moved else card for card in pyramid]
        if moved and not clearable(looser, (*spare, *moved), overlap=overlap):
            pyramid, spare = looser, (*spare, *moved)
    cards = [card for card in pyramid if card]
    waits = _waits(pyramid, cards)
    nearest = [(a, b) for a, b in waits if not any({(a, c), (c, b)} <= set(waits) for c in cards)]
    return Lock(tuple(cards), tuple(nearest))
