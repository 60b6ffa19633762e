"""Names of cards, moves, levels and times.

A sentence holds a card as a sign, such as `7♠`. `SignLabel` draws it, and `spelled` says it.
"""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from links_qt.core.cards import ACE, JACK, KING, QUEEN, SUITS, Card
from links_qt.core.level import Level
from links_qt.core.moves import REDEAL, Move
from links_qt.games.game import Game
from links_qt.games.registry import LISTINGS, MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.deal_record import Result
from links_qt.ui.art.glyphs import rank_index
from links_qt.ui.text.house_text import house_name

translate = QCoreApplication.translate

CARD_SIGN = re.compile(r"(?<![0-9A-Za-z])(?:10|[1-9AJQKVDR])[♣♦♥♠]")
_SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class RankName(NamedTuple):
    """A rank's name in four forms, each translated whole, as articles follow gender and sound."""

    bare: str
    the: str
    a: str
    plural: str


def rank_name(rank: int) -> RankName:
    return _rank_name(rank, in_french())


@cache
def _rank_name(rank: int, _in_french: bool) -> RankName:
    forms = {
        ACE: translate("Names", "ace|the ace|an ace|aces"),
        8: translate("Names", "8|the 8|an 8|8s"),
        JACK: translate("Names", "jack|the jack|a jack|jacks"),
        QUEEN: translate("Names", "queen|the queen|a queen|queens"),
        KING: translate("Names", "king|the king|a king|kings"),
    }.get(rank, translate("Names", "{n}|the {n}|a {n}|{n}s"))
    return RankName(*forms.format(n=rank).split("|"))


def card_name(card: Card) -> str:
    return {
        "C": translate("Names", "{rank} of clubs"),
        "D": translate("Names", "{rank} of diamonds"),
        "H": translate("Names", "{rank} of hearts"),
        "S": translate("Names", "{rank} of spades"),
    }[card.suit].format(rank=rank_name(card.rank).bare)


def card_sign(card: Card) -> str:
    return rank_index(card.rank, in_french()) + _SUIT_SIGNS.get(card.suit, "")


def spelled(text: str) -> str:
    """The text with its card signs in words, for a screen reader or a label that draws none."""
    return CARD_SIGN.sub(lambda sign: card_name(Card.parse(sign[0])), text)


def the_card(card: Card) -> str:
    name = rank_name(card.rank)
    return name.the.removesuffix(name.bare) + card_sign(card)


def card_list(cards: Iterable[Card]) -> str:
    return listed([the_card(card) for card in cards])


def listed(names: Sequence[str]) -> str:
    last_two = translate("Names", "{} and {}")
    return last_two.format(", ".join(names[:-1]), names[-1]) if names[1:] else "".join(names)


def in_french() -> bool:
    return QLocale().language() is QLocale.Language.French


def pair_name(first: int, second: int, space: str = "\xa0") -> str:
    """Names a pair as the cards' corners do, lower rank first, but spells out a French ace's 1."""
    french, ace = in_french(), sentence(rank_name(ACE).bare)
    indices = (
        ace if french and rank == ACE else rank_index(rank, french)
        for rank in sorted((first, second))
    )
    return f"{space}+{space}".join(indices)


def move_name(move: Move) -> str:
    """Names a move in a form that can be the subject of a sentence, such as "drawing"."""
    if len(move.cards) == 2:
        return "\xa0+\xa0".join(map(card_sign, move.cards))
    if move.cards:
        return the_card(move.cards[0])
    if move == REDEAL:
        return translate("Names", "turning the waste over")
    return translate("Names", "drawing")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def level_name(level: Level) -> str:
    return {
        Level.EASY: translate("Names", "Easy"),
        Level.MEDIUM: translate("Names", "Medium"),
        Level.HARD: translate("Names", "Hard"),
        Level.EXPERT: translate("Names", "Expert"),
        Level.WINNABLE: translate("Names", "Winnable"),
        Level.ANY: translate("Names", "Any deal"),
    }[level]


def day_name(day: date, pattern: str = "d MMMM yyyy") -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def daily_name(day: date) -> str:
    return translate("Names", "Daily deal, {date}").format(date=day_name(day))


def deal_name(number: int | None) -> str:
    if number is not None:
        return translate("Names", "Deal {number}").format(number=number)
    return translate("Names", "Custom deal")


def game_name(name: str) -> str:
    return translate("Games", LISTINGS[name].title)


def rules_name(rules: Ruleset) -> str:
    """The game's name, with any house rules."""
    return "  ·  ".join(filter(None, (game_name(rules.game), house_name(rules))))


def game_and_deal(game: Game) -> list[str]:
    """The names of the game, of any house rules and of the deal. The main game's is left out."""
    rules = game.rules
    name = "" if rules.game == MAIN_GAME else game_name(rules.game)
    return list(filter(None, (name, house_name(rules), deal_name(game.deal.number))))


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def whole_percent(share: float) -> int:
    """A share as whole points out of 100, never rounded to 0 or 100 unless it is exactly that."""
    value = round(share * 100)
    return min(99, max(1, value)) if 0 < share < 1 else value


def percent(share: float) -> str:
    return translate("Names", "{value}%").format(value=whole_percent(share))


def result_name(result: Result, assisted: bool = False) -> str:
    if assisted:
        return translate("Names", "Won with help")
    return {
        Result.WON: translate("Names", "Won"),
        Result.LOST: translate("Names", "Lost"),
        Result.IMPOSSIBLE: translate("Names", "Impossible"),
        Result.UNFINISHED: translate("Names", "Unfinished"),
    }[result]
