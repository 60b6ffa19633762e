"""The simulated players, who define the levels. Neither sees the stock's order.

Both remove free kings at once, which is the same as playing without kings. Chance comes only from
`Random.random`, the one method whose sequence Python keeps from version to version.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import cache
from random import Random

from links_qt.core.cards import KING, LOW_RANKS, PAIR_SUM, Card
from links_qt.games.links.rules import Position

_Chance = Callable[[], float]


class Player(Enum):
    CASUAL = "takes a random legal pair, else draws"
    COUNTING = (
        "takes a random waste pair, else a random pile pair that the count allows, else draws"
    )


def games(position: Position, player: Player, seed: int) -> Iterator[bool]:
    """Plays the position again and again, without end, and tells whether each game is won."""
    table = _Table(position)
    waste, stock = _ranks(position.waste), _ranks(position.stock)
    chance = Random(seed).random
    while True:
        yield table.play(player, waste, stock, chance)


class _Table:
    """Each pile is a run of bits: its floor, then its cards. `free` has the top bit of each."""

    def __init__(self, position: Position) -> None:
        self._of_rank = of_rank = [0] * (PAIR_SUM + 1)
        self._free = self._floors = 0
        bit = 1
        for pile in position.piles:
            self._floors |= bit
            for rank in _ranks(pile):
                bit <<= 1
                of_rank[rank] |= bit
            self._free |= bit
            bit <<= 1
        self._pairs = [(low, of_rank[low], of_rank[PAIR_SUM - low]) for low in LOW_RANKS]
        outside = _ranks(position.waste + position.stock)
        self._spare = {
            low: lows.bit_count() - outside.count(PAIR_SUM - low) for low, lows, _ in self._pairs
        }
        self._known_pile_pairs: dict[int, list[tuple[int, int]]] = {}

    def play(self, player: Player, waste: list[int], stock: list[int], chance: _Chance) -> bool:
        if min(self._spare.values()) < 0:
            return False
        counting = player is Player.COUNTING
        free, of_rank, spare = self._free, self._of_rank, self._spare.copy()
        # The 0 under the waste has no partner, which saves a test for an empty waste.
        waste = [0, *waste]
        draws = iter(stock)
        while True:
            partners = free & of_rank[PAIR_SUM - waste[-1]]
            pile_pairs = [] if counting and partners else self._pile_pairs(free)
            if counting and pile_pairs:
                pile_pairs = [pair for pair in pile_pairs if spare[pair[0]]]
            if not (partners or pile_pairs):
                for rank in draws:
                    waste.append(rank)
                    if partners := free & of_rank[PAIR_SUM - rank]:
                        break
                else:
                    return free == self._floors and len(waste) == 1
            pick = int(chance() * (len(pile_pairs) + partners.bit_count()))
            if pick < len(pile_pairs):
                low, taken = pile_pairs[pick]
                if not spare[low]:
                    return False  # It breaks the count: no need to play on.
                spare[low] -= 1
            else:
                taken = _bits(partners)[pick - len(pile_pairs)]
                waste.pop()
            free -= taken >> 1

    def _pile_pairs(self, free: int) -> list[tuple[int, int]]:
        """The low rank and the two bits of each pair among the free pile cards."""
        pairs = self._known_pile_pairs.get(free)
        if pairs is None:
            pairs = self._known_pile_pairs[free] = [
                (low, first | second)
                for low, lows, highs in self._pairs
                if free & lows and free & highs
                for first in _bits(free & lows)
                for second in _bits(free & highs)
            ]
        return pairs


def _ranks(cards: Iterable[Card]) -> list[int]:
    return [card.rank for card in cards if card.rank != KING]


@cache
def _bits(mask: int) -> tuple[int, ...]:
    return tuple(1 << place for place in range(mask.bit_length()) if mask >> place & 1)
