"""The ways in which people write cards. Which one a text uses is settled by the deck."""

import re
from collections.abc import Sequence
from itertools import product

from links_qt.core.cards import RANKS, SUIT_SPELLINGS

Form = Sequence[tuple[str, str]]  # patterns in a word, each with what it stands for

_SUIT = f"[{''.join(SUIT_SPELLINGS)}]"
_SUIT_FIRST: Form = [(f"({_SUIT})(1[0-3](?![0-9])|.)", r"\2\1")]
_NUMBERS: Form = [(f"(?<![0-9]){rank}(?![0-9])", RANKS[rank - 1]) for rank in (11, 12, 13)]
_TENS: Sequence[Form] = (
    [("X|(?<!1)0", "T")],
    [("0", "T")],  # so that 10 is an ace and a ten
)
_LONGEST_DEAL = 4000  # letters, with room for a message around it


def forms_of(text: str) -> list[Form]:
    """The forms that this text may be in, the plain one first.

    No two can both give a whole deck and differ, as they then count different numbers of cards.
    """
    # A D alone proves no suit, as it is also a French queen.
    has_suits = len(re.findall(f"(?!D){_SUIT}[0-9AJQKTXVDR]", text.upper())) >= len(RANKS)
    choices = product([(), _SUIT_FIRST] if has_suits else [()], [(), *_TENS, _NUMBERS])
    return [[*suits, *ranks] for suits, ranks in choices] if len(text) <= _LONGEST_DEAL else [()]


def plainly(word: str, form: Form) -> str:
    """The word as a game file would spell it, supposing that it is in this form."""
    word = word.upper()
    for pattern, meaning in form:
        word = re.sub(pattern, meaning, word)
    return word
