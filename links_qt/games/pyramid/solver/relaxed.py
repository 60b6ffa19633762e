"""The easier game in which every card of the stock and the waste is at hand at all times."""

from collections.abc import Iterable, Sequence

from links_qt.core.cards import KING, LOW_RANKS, PAIR_SUM, Card
from links_qt.games.pyramid.solver.removals import Removals
from links_qt.games.pyramid.solver.shapes import ALL, DROP, FREE, HOLDING, WHOLE

# A tally packs a small number for each rank into one integer.
_BITS = 4
_MOST = (1 << _BITS) - 1
ONE = tuple(1 << _BITS * rank for rank in range(KING + 1))
_LAST_TO_LEAVE_FIRST = tuple(zip(FREE, DROP, strict=True))


def clearable(
    pyramid: Sequence[Card | None], spare: Iterable[Card], *, overlap: bool = False
) -> bool:
    """Whether the pyramid could be cleared with all the `spare` cards at hand. Any place may be
    None: a card is still covered by all those in the triangle below it."""
    return bool(Relaxation(Removals(pyramid, overlap=overlap)).clearable(WHOLE, rank_counts(spare)))


def rank_counts(cards: Iterable[Card]) -> int:
    return sum(ONE[card.rank] for card in cards)


class Relaxation:
    """Solves the easier game. A spare card is never a worse partner than one in the pyramid, so it
    only asks whether the pyramid can make within itself the pairs that it lacks spare cards for."""

    def __init__(self, removals: Removals) -> None:
        self._removals = removals
        self._at_most = [_at_most(places) for places in removals.places]
        self._known_debts: dict[int, list[tuple[int, int]]] = {}
        self._known_payers = {0: ALL}
        self._both_ranks = [(low, _MOST * (ONE[low] + ONE[PAIR_SUM - low])) for low in LOW_RANKS]

    def clearable(self, shapes: int, spare: int) -> int:
        """The subset of `shapes` that can be cleared with this tally of spare cards."""
        parts = [(0, shapes)]
        for low, both_ranks in self._both_ranks:
            key = spare & both_ranks | low
            debts = self._known_debts.get(key)
            if debts is None:
                debts = self._known_debts[key] = self._debts(low, spare)
            if debts:
                parts = [
                    (owed + more, part)
                    for owed, some in parts
                    for more, owing in debts
                    if (part := some & owing)
                ]
        found = 0
        for owed, part in parts:
            found |= part & self._payers(owed)
        return found

    def _debts(self, low: int, spare: int) -> list[tuple[int, int]]:
        """Groups all shapes by how many pairs of this rank they owe. Empty if none owes any."""
        high = PAIR_SUM - low
        lows = self._at_most[low][spare >> _BITS * high & _MOST :]
        highs = self._at_most[high][spare >> _BITS * low & _MOST :]
        debts: list[tuple[int, int]] = []
        done = 0
        while done != ALL:
            owed = len(debts)
            within = (lows[owed] if owed < len(lows) else ALL) & (
                highs[owed] if owed < len(highs) else ALL
            )
            debts.append((owed * ONE[low], within ^ done))
            done = within
        return debts if len(debts) > 1 else []

    def _payers(self, owed: int) -> int:
        """The shapes that can make this tally of pairs within themselves."""
        shapes = self._known_payers.get(owed)
        if shapes is None:
            shapes = 0
            for low in LOW_RANKS:
                if owed & _MOST * ONE[low] and (after := self._payers(owed - ONE[low])):
                    for free, drop in self._removals.pairs[low]:
                        shapes |= after << drop & free
            if shapes:
                for free, drop in _LAST_TO_LEAVE_FIRST:
                    shapes |= shapes << drop & free
            self._known_payers[owed] = shapes
        return shapes


def _at_most(places: Sequence[int]) -> list[int]:
    """For each n below the number of places, the shapes that hold at most n of these places."""
    at_most: list[int] = []
    for place in places:
        lacking = ALL ^ HOLDING[place]
        at_most = [
            same & lacking | fewer
            for same, fewer in zip([*at_most, ALL], [0, *at_most], strict=True)
        ]
    return at_most
