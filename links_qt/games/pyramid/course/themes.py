"""The rules of thumb of Pyramid, and which of them an error breaks."""

from collections.abc import Collection
from enum import StrEnum

from links_qt.core.cards import Card, add_up
from links_qt.core.moves import Move
from links_qt.games.pyramid.rules import Position, lies_on


class Theme(StrEnum):
    """The ideas that the lessons teach after the basics, in teaching order."""

    LAST_PARTNER = "last-partner"
    BEST_PAIR = "best-pair"


def stranded_card(position: Position, move: Move) -> Card | None:
    """A pyramid card that this pair would leave with no partner but those on it or under it."""
    pyramid, ranks = position.pyramid, [card.rank for card in move.cards]
    everywhere = (*pyramid, *position.stock, *position.waste)
    left = [card for card in everywhere if card and card.rank in ranks and card not in move.cards]

    def can_pair(card: Card, other: Card) -> bool:
        return add_up(card, other) and not (
            lies_on(pyramid, card, other) or lies_on(pyramid, other, card)
        )

    stranded = (
        c for c in left[::-1] if c in pyramid and not any(can_pair(c, other) for other in left)
    )
    return next(stranded, None) if move.cards[1:] else None


def preference(position: Position, move: Move) -> tuple[int, int]:
    """How good a pair is: by its cards from the pyramid, then by the cards that those lie on."""
    pyramid = position.pyramid
    under = sum(lies_on(pyramid, card, other) for card in move.cards for other in pyramid if other)
    return sum(card in pyramid for card in move.cards), under


def broken_rule(position: Position, error: Move, sound: Collection[Move]) -> str | None:
    """The lesson that would have led from an error to a sound move, as `Course` describes it."""
    if stranded_card(position, error):
        return Theme.LAST_PARTNER
    pairs = (m for m in position.legal_moves() if m.cards[1:] and not stranded_card(position, m))
    best = max(pairs, key=lambda pair: preference(position, pair), default=None)
    if best and best in sound and preference(position, best) > preference(position, error):
        return Theme.BEST_PAIR
    return None
