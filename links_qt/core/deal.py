"""Starting layouts, and the shuffle that gives each number its cards for ever."""

import re
import unicodedata
from typing import NamedTuple

from links_qt.core.cards import DECK, Card
from links_qt.core.problems import NotationError, Problem

PILE_SIZES = (4, 5, 5, 5, 5, 5, 4)
STOCK_SIZE = len(DECK) - sum(PILE_SIZES)
LAST_DEAL = 2**31 - 1

# Dealing goes row by row; the fifth row skips the outer piles.
DEALING_ORDER = tuple(
    pile for row in range(max(PILE_SIZES)) for pile, size in enumerate(PILE_SIZES) if row < size
)
_NUMBER = r"[0-9]{1,10}|[0-9]{1,3}(?:[ ,.'’_][0-9]{3}){1,3}"


class Deal(NamedTuple):
    """Piles from the bottom card up, the stock from the first draw on, and the deal's number."""

    piles: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    number: int | None = None

    @staticmethod
    def numbered(number: int) -> "Deal":
        """Deals with the Microsoft FreeCell shuffle."""
        if not 1 <= number <= LAST_DEAL:
            raise NotationError(Problem.BAD_NUMBER, text=number)
        deck, dealt, seed = list(DECK), [], number
        for left in range(len(DECK), 0, -1):
            seed = (seed * 214013 + 2531011) & 0x7FFFFFFF
            pick = (seed >> 16) % left
            dealt.append(deck[pick])
            deck[pick] = deck[left - 1]
        piles: list[list[Card]] = [[] for _ in PILE_SIZES]
        for pile, card in zip(DEALING_ORDER, dealt, strict=False):
            piles[pile].append(card)
        return Deal(tuple(map(tuple, piles)), tuple(dealt[-STOCK_SIZE:]), number)


def parse_deal_number(text: str) -> int:
    """Reads a deal number, with or without thousands separators."""
    digits = unicodedata.normalize("NFKC", text).strip().removeprefix("#")
    if re.fullmatch(_NUMBER, digits):
        number = int(re.sub("[^0-9]", "", digits))
        if 1 <= number <= LAST_DEAL:
            return number
    raise NotationError(Problem.BAD_NUMBER, text=text.strip())
