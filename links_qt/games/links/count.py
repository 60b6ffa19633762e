"""The count: how many of each pair must still be made inside the piles.

Every card of the stock and the waste needs a pile card, and what remains in the piles must pair
up there. It depends on which cards the stock holds, which a player can work out, not on its order.
"""

from typing import NamedTuple

from links_qt.core.cards import LOW_RANKS, PAIR_SUM, low_rank
from links_qt.core.moves import Move
from links_qt.games.links.rules import Position


class Tally(NamedTuple):
    """How many cards of a pair of ranks, such as 4 and 9, are inside and outside the piles."""

    low: int
    low_in_piles: int
    high_in_piles: int
    low_outside: int
    high_outside: int

    @property
    def high(self) -> int:
        return PAIR_SUM - self.low

    @property
    def spare(self) -> int:
        return self.low_in_piles - self.high_outside

    @property
    def finished(self) -> bool:
        return not (self.low_in_piles or self.low_outside)


def tally(position: Position, rank: int) -> Tally:
    """The tally of the pair that this rank belongs to."""
    low = low_rank(rank)
    inside = [card.rank for pile in position.piles for card in pile]
    outside = [card.rank for card in (*position.stock, *position.waste)]
    high = PAIR_SUM - low
    return Tally(
        low, inside.count(low), inside.count(high), outside.count(low), outside.count(high)
    )


def tallies(position: Position) -> list[Tally]:
    return [tally(position, low) for low in LOW_RANKS]


def shortage(position: Position) -> Tally | None:
    """The first pair whose count is below zero, which loses the game."""
    return next((pair for pair in tallies(position) if pair.spare < 0), None)


def is_pile_pair(position: Position, move: Move) -> bool:
    return len(move.cards) == 2 and not any(card in position.waste for card in move.cards)


def breaks_count(position: Position, move: Move) -> bool:
    return is_pile_pair(position, move) and tally(position, move.cards[0].rank).spare <= 0
