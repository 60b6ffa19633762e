"""The 52 cards."""

from typing import NamedTuple

from links_qt.core.problems import NotationError, Problem

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
PAIR_SUM = 13
LOW_RANKS = range(1, 7)  # the lower rank of each pair


class Card(NamedTuple):
    """A playing card: a rank from 1 (ace) to 13 (king), also its value, and a suit of `CDHS`."""

    rank: int
    suit: str

    @staticmethod
    def parse(text: str) -> "Card":
        """Reads a card from text such as `TH`, `10h`, `10♥` or the French `R♥`."""
        try:
            return _SPELLINGS[text.strip().upper()]
        except KeyError:
            raise NotationError(Problem.BAD_CARD, text=text) from None

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


def add_up(first: Card, second: Card) -> bool:
    """Whether the two cards' ranks add up to 13, wherever the cards lie."""
    return first.rank + second.rank == PAIR_SUM


def low_rank(rank: int) -> int:
    """The lower of this rank and its partner's, which names the pair: 4 for a 4 or a 9."""
    return min(rank, PAIR_SUM - rank)


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)

_SUIT_SIGNS = {"C": "C♣♧", "D": "D♦♢", "H": "H♥♡", "S": "S♠♤"}
# The numerals, and the letters of French cards.
_OTHER_INDICES = {ACE: "1", 10: "10", JACK: "V", QUEEN: "D", KING: "R"}
RANK_SPELLINGS = {index: rank for rank, index in (*_OTHER_INDICES.items(), *enumerate(RANKS, ACE))}
SUIT_SPELLINGS = {sign: suit for suit, signs in _SUIT_SIGNS.items() for sign in signs}
_SPELLINGS = {
    index + sign: Card(rank, suit)
    for index, rank in RANK_SPELLINGS.items()
    for sign, suit in SUIT_SPELLINGS.items()
}
