"""The places of the table, by number: 0 to 6 are the piles, then come the waste and the stock."""

from links_qt.core.cards import Card
from links_qt.games.links.deal import PILE_SIZES
from links_qt.games.links.rules import Position

PILES = len(PILE_SIZES)
WASTE, STOCK = PILES, PILES + 1


def cards_at(position: Position, place: int) -> tuple[Card, ...]:
    """From the bottom card to the top one."""
    return (*position.piles, position.waste, position.stock[::-1])[place]


def place_of(position: Position, card: Card) -> int | None:
    return next((place for place in range(STOCK + 1) if card in cards_at(position, place)), None)
