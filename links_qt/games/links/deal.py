"""Starting layouts."""

from typing import NamedTuple

from links_qt.core.cards import DECK, Card
from links_qt.core.shuffle import shuffled
from links_qt.games.links.rules import Position

GAME_NAME = "links"
PILE_SIZES = (4, 5, 5, 5, 5, 5, 4)
STOCK_SIZE = len(DECK) - sum(PILE_SIZES)

# Dealing goes row by row; the fifth row skips the outer piles.
DEALING_ORDER = tuple(
    pile for row in range(max(PILE_SIZES)) for pile, size in enumerate(PILE_SIZES) if row < size
)


class Deal(NamedTuple):
    """Piles from the bottom card up, the stock from the first draw on, and the deal's number."""

    piles: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    number: int | None = None

    @staticmethod
    def numbered(number: int) -> "Deal":
        dealt = shuffled(number)
        piles: list[list[Card]] = [[] for _ in PILE_SIZES]
        for pile, card in zip(DEALING_ORDER, dealt, strict=False):
            piles[pile].append(card)
        return Deal(tuple(map(tuple, piles)), tuple(dealt[-STOCK_SIZE:]), number)

    @property
    def name(self) -> str:
        return GAME_NAME

    def rows(self) -> tuple[tuple[Card, ...], ...]:
        return (*self.piles, self.stock)

    def start(self) -> Position:
        return Position(self.piles, self.stock)
