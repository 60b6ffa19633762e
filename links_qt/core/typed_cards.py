"""Cards as people type them: with or without spaces and suits, and not always a whole deck."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from links_qt.core.cards import DECK, RANK_SPELLINGS, SUIT_SPELLINGS, Card
from links_qt.core.fields import Field, Word
from links_qt.core.problems import NotationError, Problem
from links_qt.core.typed_forms import Form, plainly

_RANK, _SUIT = "|".join(sorted(RANK_SPELLINGS, key=len, reverse=True)), "".join(SUIT_SPELLINGS)


class TypedCard(NamedTuple):
    card: Card  # whose suit is "" if none was typed
    line: int


def words_of(line: Word) -> list[Word]:
    text = re.sub("[-‐-―]", " ", line.text)
    if not re.match("[♣-♧♠-♢]", text):  # unless each suit comes first, it joins the rank before it
        text = re.sub(" (?=[♣-♧♠-♢])", "", text)
    return Field("", [Word(text, line.line)]).words()


def in_form(line: Word, form: Form) -> Word:
    """The line with its cards spelt plainly. Any other word stays as it was typed."""
    words = ((Word(plainly(word.text, form), line.line), word) for word in words_of(line))
    return Word(" ".join((new if is_cards(new) else old).text for new, old in words), line.line)


def is_mostly_cards(line: Word) -> bool:
    return 2 * sum(map(is_cards, words := words_of(line))) > len(words)


def ranks_in(lines: Sequence[Word]) -> list[int]:
    """The ranks of the cards, with a 0 for each word that is not cards."""
    words = [word for line in lines for word in words_of(line)]
    cards = read_cards(list(filter(is_cards, words)))
    return [typed.card.rank for run in cards for typed in run] + [0] * (len(words) - len(cards))


def is_cards(word: Word) -> bool:
    """Whether the word is one card, or several with no spaces."""
    return bool(re.fullmatch(f"(?:(?:{_RANK})[{_SUIT}]?+)++", word.text.upper()))


def read_cards(lines: Sequence[Word]) -> list[list[TypedCard]]:
    """The cards of each line."""
    # Where no other suit appears, a D is a French queen and no diamond.
    suited = (set(_SUIT) - {"D"}) & set("".join(line.text for line in lines).upper())
    pattern = f"({_RANK})([{_SUIT}]?)" if suited else f"({_RANK})()"
    for word in (word for line in lines for word in words_of(line)):
        if not is_cards(word):
            raise NotationError(Problem.BAD_CARD, word.line, text=word.text)
    return [
        [
            TypedCard(Card(RANK_SPELLINGS[rank], SUIT_SPELLINGS.get(suit, "")), line.line)
            for word in words_of(line)
            for rank, suit in re.findall(pattern, word.text.upper())
        ]
        for line in lines
    ]


def missing_cards(typed: Sequence[TypedCard]) -> list[Card]:
    """The cards of the deck that were not typed. It raises for one that was typed too often."""
    present = {card for card, _ in typed}
    missing = [card for card in DECK if card not in present]
    if suitless := Counter(card.rank for card, _ in typed if not card.suit):
        ranks = Counter(card.rank for card in missing) - suitless
        missing = [Card(rank, "") for rank in ranks.elements()]
    seen: list[Card] = []
    for card, line in typed:
        if card.suit and card in seen:
            problem = Problem.CARD_REPLACED if missing else Problem.CARD_TWICE
            raise NotationError(problem, line, card=card, missing=next(iter(missing), ""))
        if sum(other.rank == card.rank for other in seen) == 4:
            raise NotationError(Problem.FIFTH_CARD, line, card=Card(card.rank, ""), lacking=missing)
        seen.append(card)
    return missing


def with_suits(typed: Sequence[TypedCard]) -> list[Card]:
    """A whole deck's cards, with a spare suit for each that has none, as suits never matter."""
    given = {card for card, _ in typed}
    spare = {rank: [c for c in DECK if c.rank == rank and c not in given] for rank, _ in DECK}
    return [card if card.suit else spare[card.rank].pop(0) for card, _ in typed]
