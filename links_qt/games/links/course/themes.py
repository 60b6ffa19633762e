"""The themes of the lessons and the puzzles, and which of them an error belongs to."""

from enum import StrEnum

from links_qt.coaching.reasons import Reason
from links_qt.core.cards import Card, add_up
from links_qt.core.moves import Move
from links_qt.core.position import first_king, takes_waste
from links_qt.games.links.rules import Position


def cards_under(position: Position, move: Move) -> list[Card]:
    """The pile cards that the move's cards lie on."""
    piles = (pile for pile in position.piles if pile and pile[-1] in move.cards)
    return [card for pile in piles for card in pile[:-1]]


def stranded_card(position: Position, move: Move) -> Card | None:
    """A card of the pair's ranks that the move would leave with no partner outside its own pile."""
    if len(move.cards) != 2:
        return None
    ranks = [card.rank for card in move.cards]
    outside, *piles = (
        [card for card in row if card.rank in ranks and card not in move.cards]
        for row in (position.stock + position.waste, *position.piles)
    )
    for pile in filter(None, piles):
        elsewhere = outside + [card for other in piles if other is not pile for card in other]
        for card in reversed(pile):
            if not any(add_up(card, other) for other in elsewhere):
                return card
    return None


def digs(position: Position, move: Move) -> bool:
    """Whether the move takes a card off a partner of the card that is then on top of the waste."""
    waiting = [card for card in position.waste[-2:] if card not in move.cards]
    return bool(waiting) and any(add_up(card, waiting[-1]) for card in cards_under(position, move))


def stock_could_use(position: Position, move: Move) -> bool:
    """Whether the move pairs two pile cards, and the stock holds a partner for either."""
    return not takes_waste(position, move) and any(
        add_up(card, other) for card in move.cards for other in position.stock
    )


def can_wait(position: Position, move: Move) -> bool:
    return stock_could_use(position, move) and not digs(position, move)


class Theme(StrEnum):
    """The ideas that the lessons teach, in teaching order."""

    COUNT = "count"
    PARTNER = "partner"
    LAST_PARTNER = "last-partner"
    DIGGING = "digging"
    KEEPING = "keeping"
    LOCKS = "locks"


TOGETHER = "together"  # the theme of the last lesson, which uses all of those


class Cause(StrEnum):
    """The themes that have puzzles but no lesson, each named by what to look for."""

    WASTE_FIRST = "waste-first"
    UNCOVERING = "uncovering"
    FOR_THE_STOCK = "for-the-stock"
    NEEDIEST = "neediest"


def theme_of(position: Position, reason: Reason) -> str | None:
    """As `Course` describes it."""
    while king := first_king(position.free_cards()):
        position = position.play(king)
    error, better, link = reason.move, reason.better, reason.link
    if reason.breaks_count:
        return Theme.COUNT
    if lock := reason.short_lock:
        return Theme.LAST_PARTNER if lock.is_simple else Theme.LOCKS
    if better is None:
        return None
    if link and link.in_stock:
        obeys = not can_wait(position, error) or can_wait(position, better)
        return Cause.FOR_THE_STOCK if obeys else Theme.KEEPING
    if link and link.partners[0] not in better.cards:
        return Cause.NEEDIEST
    if takes_waste(position, better) and not takes_waste(position, error):
        return Cause.WASTE_FIRST
    taller_by = len(cards_under(position, better)) - len(cards_under(position, error))
    if error.cards and taller_by > 0:
        return Theme.PARTNER
    if taller_by >= 0 and digs(position, better) and not (error.cards and digs(position, error)):
        return Theme.DIGGING
    return Cause.UNCOVERING if reason.gain else Cause.NEEDIEST if link else None
