"""Cards and ranks in a sentence, where each is a sign that no grammar can bend.

`SignLabel` draws the signs, and `spelled` puts whole names in their place for a screen reader.
"""

import re
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QCoreApplication, QLocale

from links_qt.core.cards import ACE, DECK, JACK, KING, QUEEN, SUITS, Card
from links_qt.core.problems import QT_TRANSLATE_NOOP
from links_qt.ui.art.glyphs import rank_index, rank_letters

translate = QCoreApplication.translate

ANY_SUIT = "\N{WORD JOINER}"  # unseen, it tells the sign of a rank from a word or a number
_SUIT_SIGNS = {**dict(zip(SUITS, "♣♦♥♠", strict=True)), "": ANY_SUIT}
_NAMES = (
    QT_TRANSLATE_NOOP("Cards", "ace of clubs"),
    QT_TRANSLATE_NOOP("Cards", "ace of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "ace of hearts"),
    QT_TRANSLATE_NOOP("Cards", "ace of spades"),
    QT_TRANSLATE_NOOP("Cards", "2 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "2 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "2 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "2 of spades"),
    QT_TRANSLATE_NOOP("Cards", "3 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "3 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "3 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "3 of spades"),
    QT_TRANSLATE_NOOP("Cards", "4 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "4 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "4 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "4 of spades"),
    QT_TRANSLATE_NOOP("Cards", "5 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "5 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "5 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "5 of spades"),
    QT_TRANSLATE_NOOP("Cards", "6 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "6 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "6 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "6 of spades"),
    QT_TRANSLATE_NOOP("Cards", "7 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "7 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "7 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "7 of spades"),
    QT_TRANSLATE_NOOP("Cards", "8 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "8 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "8 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "8 of spades"),
    QT_TRANSLATE_NOOP("Cards", "9 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "9 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "9 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "9 of spades"),
    QT_TRANSLATE_NOOP("Cards", "10 of clubs"),
    QT_TRANSLATE_NOOP("Cards", "10 of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "10 of hearts"),
    QT_TRANSLATE_NOOP("Cards", "10 of spades"),
    QT_TRANSLATE_NOOP("Cards", "jack of clubs"),
    QT_TRANSLATE_NOOP("Cards", "jack of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "jack of hearts"),
    QT_TRANSLATE_NOOP("Cards", "jack of spades"),
    QT_TRANSLATE_NOOP("Cards", "queen of clubs"),
    QT_TRANSLATE_NOOP("Cards", "queen of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "queen of hearts"),
    QT_TRANSLATE_NOOP("Cards", "queen of spades"),
    QT_TRANSLATE_NOOP("Cards", "king of clubs"),
    QT_TRANSLATE_NOOP("Cards", "king of diamonds"),
    QT_TRANSLATE_NOOP("Cards", "king of hearts"),
    QT_TRANSLATE_NOOP("Cards", "king of spades"),
)


def card_name(card: Card) -> str:
    """Its whole name. A card with no suit is a rank."""
    if card.suit:
        return translate("Cards", _NAMES[DECK.index(card)])
    return {
        ACE: translate("Cards", "ace"),
        JACK: translate("Cards", "jack"),
        QUEEN: translate("Cards", "queen"),
        KING: translate("Cards", "king"),
    }.get(card.rank, str(card.rank))


def card_sign(card: Card) -> str:
    return rank_index(card.rank, rank_letters()) + _SUIT_SIGNS.get(card.suit, "")


def rank_sign(rank: int) -> str:
    return card_sign(Card(rank, ""))


def comma_list(parts: Iterable[str]) -> str:
    """A list with no “and”."""
    return translate("Cards", ", ").join(parts)


def card_list(cards: Iterable[Card]) -> str:
    return QLocale().createSeparatedList([card_sign(card) for card in cards])


def pair_sign(first: int, second: int) -> str:
    return "\xa0+\xa0".join(map(rank_sign, sorted((first, second))))


def well_spaced(text: str) -> str:
    """Keeps a sum on one line, and drops the space after a full-width stop, which has its own."""
    return re.sub("(?<=[。！？]) ", "", text).replace(" + ", "\xa0+\xa0")


def sign_pattern() -> str:
    """What a sign looks like in the present language."""
    return f"(?<![0-9A-Za-z])(?:10|[2-9{re.escape(rank_letters())}])[♣♦♥♠{ANY_SUIT}]"


def card_of(sign: str) -> Card:
    return _cards_by_sign(rank_letters())[sign]


def spelled(text: str) -> str:
    """The text with its signs in words, for a screen reader or a label that draws none."""
    return re.sub(sign_pattern(), lambda sign: card_name(card_of(sign[0])), text)


@cache
def _cards_by_sign(letters: str) -> dict[str, Card]:
    return {
        rank_index(rank, letters) + sign: Card(rank, suit)
        for rank in range(ACE, KING + 1)
        for suit, sign in _SUIT_SIGNS.items()
    }
