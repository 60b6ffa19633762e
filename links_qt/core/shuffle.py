"""Deal numbers, and the shuffle that gives each its cards for ever."""

import re
import unicodedata

from links_qt.core.cards import DECK, Card
from links_qt.core.problems import NotationError, Problem

LAST_DEAL = 2**31 - 1

_NUMBER = r"[0-9]{1,10}|[0-9]{1,3}(?:[ ,.'’_][0-9]{3}){1,3}"


def shuffled(number: int) -> list[Card]:
    """The deck in the order of this deal number, by the Microsoft FreeCell shuffle."""
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(Problem.BAD_NUMBER, text=number)
    deck, dealt, seed = list(DECK), [], number
    for left in range(len(DECK), 0, -1):
        seed = (seed * 214013 + 2531011) & 0x7FFFFFFF
        pick = (seed >> 16) % left
        dealt.append(deck[pick])
        deck[pick] = deck[left - 1]
    return dealt


def parse_deal_number(text: str) -> int:
    """Reads a deal number, with or without thousands separators."""
    digits = unicodedata.normalize("NFKC", text).strip().removeprefix("#")
    if re.fullmatch(_NUMBER, digits):
        number = int(re.sub("[^0-9]", "", digits))
        if 1 <= number <= LAST_DEAL:
            return number
    raise NotationError(Problem.BAD_NUMBER, text=text.strip())
