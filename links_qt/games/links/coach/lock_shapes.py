"""The kinds of lock, and how to recognise those that a short sentence can tell."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from links_qt.core.cards import Card, add_up
from links_qt.games.links.count import tally
from links_qt.games.links.rules import Position


class LockKind(Enum):
    """What a lock guarantees of its `stuck` cards and their `partners`, simplest kind first.

    A *row* is a pile or the waste. A card *lies on* every card under it in its row. The cards that
    one *could pair with* are those of the right rank in other rows or in the stock, except that a
    waste card needs a pile card, and that at a count of zero a pile card needs a stock or waste
    card.
    """

    SHORTAGE = auto()
    """`stuck` is every card of one rank in the stock and the waste. `partners` is every pile card
    of the rank that they need: fewer than they are, and maybe none.

    "Two 9s in the stock and the waste need a 4, and the piles hold only one."
    """

    ON_ITS_PARTNERS = auto()
    """`stuck` is one pile card. It lies on `partners`, every remaining card of the rank it needs.

    "The 3 of spades lies on both remaining 10s."
    """

    AMONG_ITS_PARTNERS = auto()
    """`stuck` is one pile card. `partners` is every remaining card of the rank that it needs. All
    are in its pile, some under it and some over it.

    "The 3 of spades is in the same pile as both remaining 10s."
    """

    ALL_BURIED = auto()
    """`partners` is every remaining card of one rank, two or more. Each lies under one of `stuck`,
    two or more cards of the rank that it needs.

    "Every remaining 10 lies under a 3."
    """

    TOO_FEW_LEFT = auto()
    """`stuck` is two or more cards of one rank in one pile. Each lies on all of `partners`, which
    have the rank that they need. `others` is every other remaining card of that rank: at least
    one, but fewer than `stuck`.

    "The 3 of spades and the 3 of hearts lie on a 10, and only one other 10 is left for them."
    """

    CROSSED = auto()
    """`stuck` is two cards in different rows. Each lies on every card that the other could pair
    with, and `partners` is those cards, at least one for each.

    "The 2 of clubs and the 6 of hearts each lie on every card that the other could pair with."
    """

    NEEDED_FIRST = auto()
    """`stuck` is one card, then two or more of one rank in another row. Each of these lies on every
    card that the first could pair with, so they must all leave before it. But the first lies on
    some cards that they could pair with, and `others`, the rest of those, are fewer than they are.
    `partners` is the cards so covered, on both sides.

    "The 3 of spades must wait for two aces to leave, but it lies on a queen that they need."
    """

    RING = auto()
    """`stuck` is three or four cards. `partners` is every card that any of them could pair with,
    at least one for each, and each lies under one of `stuck`. So none of them can leave first.

    "Every card that these three could pair with lies under one of them."
    """

    TANGLE = auto()
    """No short sentence is true, and only `cards` and `waits` are filled. The position would still
    be lost if no card but these lay on or under another.

    "These cards block each other."
    """


class Lock(NamedTuple):
    """A few cards that block each other, so that the position loses under every stock order.

    `cards` are those at fault: `stuck`, then `partners`, but for a tangle. Their pairs of ranks
    lose by themselves, and no longer do once any one pair is left out. Only a shortage's `cards`
    may be in the stock. In each of `waits`, the first card lies on the second, directly or not.

    `reserved` is for CROSSED, NEEDED_FIRST and RING. It has the pile cards that a `stuck` pile card
    seems able to pair with, but cannot, as the stock and the waste need them all. These and
    `others`, which may be in the stock, are not added to `cards`.
    """

    kind: LockKind
    cards: tuple[Card, ...]
    waits: tuple[tuple[Card, Card], ...] = ()
    stuck: tuple[Card, ...] = ()
    partners: tuple[Card, ...] = ()
    others: tuple[Card, ...] = ()
    reserved: tuple[Card, ...] = ()
    face_down: bool = False  # all of `stuck` are in the stock

    @property
    def is_simple(self) -> bool:
        return self.kind.value <= LockKind.AMONG_ITS_PARTNERS.value

    @property
    def is_short(self) -> bool:
        return self.kind.value <= LockKind.CROSSED.value


_Cards = tuple[Card, ...]
_BY_THE_COUNT = (LockKind.CROSSED, LockKind.NEEDED_FIRST, LockKind.RING)


class LockFinder:
    """Finds the simplest lock in a position, which must have no kings and no count below zero."""

    def __init__(self, position: Position) -> None:
        rows = (*position.piles, position.waste)
        self._row = {card: row for row in rows for card in row}
        self._under = {card: row[:height] for row in rows for height, card in enumerate(row)}
        self._cards = (*self._row, *position.stock)
        outside = {*position.waste, *position.stock}
        spare = {rank: tally(position, rank).spare for rank in {card.rank for card in self._row}}
        self._could_pair: dict[Card, _Cards] = {}
        self._reserved: dict[Card, _Cards] = {}
        for card, row in self._row.items():
            apart = [other for other in self._wanted_by(card) if other not in row]
            in_piles = tuple(other for other in apart if other not in outside)
            if card not in outside and not spare[card.rank]:
                self._reserved[card] = in_piles
                apart = [other for other in apart if other in outside]
            self._could_pair[card] = in_piles if card in outside else tuple(apart)

    def simplest(self) -> Lock | None:
        for shape in (
            self._with_its_partners,
            self._all_buried,
            self._too_few_left,
            lambda: self._rings(2),
            self._needed_first,
            lambda: self._rings(3),
            lambda: self._rings(4),
        ):
            if locks := list(shape()):
                return min(locks, key=complexity)
        return None

    def _with_its_partners(self) -> Iterator[Lock]:
        for card, row in self._row.items():
            wanted = self._wanted_by(card)
            if _within(wanted, self._under[card]):
                yield self._lock(LockKind.ON_ITS_PARTNERS, (card,), wanted)
            elif _within(wanted, row) and not set(wanted).isdisjoint(self._under[card]):
                over = [(other, card) for other in wanted if card in self._under[other]]
                lock = self._lock(LockKind.AMONG_ITS_PARTNERS, (card,), wanted)
                yield lock._replace(waits=(*over, *lock.waits))

    def _all_buried(self) -> Iterator[Lock]:
        for rank in sorted({card.rank for card in self._row}):
            alike = [card for card in self._row if card.rank == rank]
            wanted = self._wanted_by(alike[0])
            if _within(wanted, self._covered_by(alike)):
                # In each row, the highest one covers all that the others do.
                highest = {self._row[card]: card for card in alike}.values()
                stuck = tuple(card for card in highest if set(wanted) & set(self._under[card]))
                yield self._lock(LockKind.ALL_BURIED, stuck, wanted)

    def _too_few_left(self) -> Iterator[Lock]:
        for group in self._groups():
            wanted = self._wanted_by(group[0])
            covered = tuple(card for card in wanted if card in self._under[group[0]])
            others = tuple(card for card in wanted if card not in covered)
            if len(others) < len(group):
                yield self._lock(LockKind.TOO_FEW_LEFT, group, covered)._replace(others=others)

    def _needed_first(self) -> Iterator[Lock]:
        for group in self._groups():
            theirs = self._could_pair[group[0]]
            for card, its in self._could_pair.items():
                if its and _within(its, self._under[group[0]]):
                    covered = tuple(other for other in theirs if other in self._under[card])
                    others = tuple(other for other in theirs if other not in covered)
                    if covered and len(others) < len(group):
                        lock = self._lock(LockKind.NEEDED_FIRST, (card, *group), its + covered)
                        yield lock._replace(others=others)

    def _rings(self, size: int) -> Iterator[Lock]:
        suspects = [card for card in self._row if self._under[card] and self._could_pair[card]]
        while len(blocked := self._blocked(suspects)) < len(suspects):
            suspects = blocked
        for stuck in combinations(suspects, size):
            if len(self._blocked(stuck)) == size:
                partners = tuple(other for card in stuck for other in self._could_pair[card])
                yield self._lock(LockKind.CROSSED if size == 2 else LockKind.RING, stuck, partners)

    def _blocked(self, cards: _Cards | list[Card]) -> list[Card]:
        """The cards among these whose every possible partner lies under one of these."""
        covered = self._covered_by(cards)
        return [card for card in cards if covered.issuperset(self._could_pair[card])]

    def _groups(self) -> Iterator[_Cards]:
        """Yields each group of two or more cards of one rank in one row, the lowest card first."""
        for card, row in self._row.items():
            over = [other for other in row[row.index(card) + 1 :] if other.rank == card.rank]
            for size in range(1, len(over) + 1):
                yield (card, *over[:size])

    def _wanted_by(self, card: Card) -> _Cards:
        return tuple(other for other in self._cards if add_up(card, other))

    def _covered_by(self, cards: Iterable[Card]) -> set[Card]:
        return {other for card in cards for other in self._under[card]}

    def _lock(self, kind: LockKind, stuck: _Cards, partners: _Cards) -> Lock:
        """Builds a lock where each stuck card points to the partners or stuck card under it."""
        partners = _once(partners)
        waits = []
        for card in stuck:
            for other in reversed(self._under[card]):
                if other in partners or other in stuck:
                    waits.append((card, other))
                if other in stuck:
                    break
        cards = _once(stuck + partners)
        kept = (other for card in stuck for other in self._reserved.get(card, ()))
        reserved = _once(kept) if kind in _BY_THE_COUNT else ()
        return Lock(kind, cards, tuple(waits), stuck, partners, reserved=reserved)


def complexity(lock: Lock) -> tuple[int, int, int]:
    """A sort key that orders locks by how hard they are to understand."""
    return lock.kind.value, len(lock.reserved), len(lock.cards)


def _within(cards: _Cards, container: Iterable[Card]) -> bool:
    return set(container).issuperset(cards)


def _once(cards: Iterable[Card]) -> _Cards:
    return tuple(dict.fromkeys(cards))
