"""The rules of thumb of Pyramid, and the theme of an error."""

from enum import StrEnum

from links_qt.coaching.reasons import Reason
from links_qt.core.cards import Card, add_up
from links_qt.core.moves import Move
from links_qt.games.pyramid.coach.lock import Lock
from links_qt.games.pyramid.rules import Position, lies_on


class Theme(StrEnum):
    """The ideas that the lessons teach after the basics, in teaching order."""

    LAST_PARTNER = "last-partner"
    BEST_PAIR = "best-pair"


# The causes that have puzzles, but no lesson.
SHARING, CROSSED = "sharing", "locks"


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


def theme_of(position: Position, reason: Reason) -> str | None:
    """As `Course` describes it."""
    if isinstance(lock := reason.short_lock, Lock):
        return Theme.LAST_PARTNER if lock.is_simple else CROSSED if lock.crossed else SHARING
    better = reason.better
    if better and preference(position, better) > preference(position, reason.move):
        return Theme.BEST_PAIR
    return None
