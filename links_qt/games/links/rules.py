"""The positions and deals of Links, and which moves are legal in them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from links_qt.core.cards import DECK, Card
from links_qt.core.moves import DRAW, Fault, IllegalMoveError, Move, Outcome, Refusal
from links_qt.core.position import refuse_removal, removals
from links_qt.core.shuffle import shuffled
from links_qt.core.slots import STOCK, WASTE, Slot, tableau


class Position(NamedTuple):
    """The table at one moment. Piles and waste end with their free card; the stock starts
    with the next draw."""

    piles: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...] = ()

    def slots(self) -> dict[Slot, tuple[Card, ...]]:
        piles = {tableau(number): pile for number, pile in enumerate(self.piles)}
        return {STOCK: self.stock[::-1], WASTE: self.waste, **piles}

    def free_cards(self) -> tuple[Card, ...]:
        """The free cards: that of the waste first, then those of the piles."""
        return tuple(cards[-1] for cards in (self.waste, *self.piles) if cards)

    def face_down(self) -> tuple[Card, ...]:
        return self.stock

    def legal_moves(self) -> tuple[Move, ...]:
        return (*removals(self.free_cards()), *([DRAW] if self.stock else []))

    def play(self, move: Move) -> "Position":
        if move not in self.legal_moves():
            raise IllegalMoveError(_explain(self, move))
        if not move.cards:
            return type(self)(self.piles, self.stock[1:], (*self.waste, self.stock[0]))
        waste, *piles = (
            cards[:-1] if cards and cards[-1] in move.cards else cards
            for cards in (self.waste, *self.piles)
        )
        return type(self)(tuple(piles), self.stock, waste)

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.piles)) + len(self.stock) + len(self.waste)

    @property
    def is_won(self) -> bool:
        return not self.cards_left

    @property
    def outcome(self) -> Outcome:
        if self.is_won:
            return Outcome.WON
        return Outcome.PLAYING if self.legal_moves() else Outcome.STUCK


class View(NamedTuple):
    """All that the player can know of a position: the stock's cards, but not their order."""

    piles: tuple[tuple[Card, ...], ...]
    unseen: frozenset[Card]
    waste: tuple[Card, ...] = ()

    @staticmethod
    def of(position: Position) -> "View":
        return View(position.piles, frozenset(position.stock), position.waste)

    def sample_position(self) -> Position:
        """A position that matches this view: the one whose stock is sorted."""
        return Position(self.piles, tuple(sorted(self.unseen)), self.waste)


def without(position: Position, cards: Collection[Card]) -> Position:
    """The position with these cards lifted out, wherever they lie."""
    stock, waste, *piles = (
        tuple(card for card in row if card not in cards)
        for row in (position.stock, position.waste, *position.piles)
    )
    return Position(tuple(piles), stock, waste)


def _explain(position: Position, move: Move) -> Refusal:
    if move.cards:
        return refuse_removal(position, move)
    return Refusal(Fault.EMPTY_STOCK if move == DRAW else Fault.NO_REDEALS)


GAME_NAME, OPEN_STOCK = "links", "open-stock"
PILE_SIZES = (4, 5, 5, 5, 5, 5, 4)
STOCK_SIZE = len(DECK) - sum(PILE_SIZES)

# Dealing goes row by row; the fifth row skips the outer piles.
DEALING_ORDER = tuple(
    pile for row in range(max(PILE_SIZES)) for pile, size in enumerate(PILE_SIZES) if row < size
)


class Deal(NamedTuple):
    """A deal of Links: piles from the bottom card up, and the stock from the first draw on."""

    piles: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    number: int | None = None

    @staticmethod
    def numbered(number: int) -> "Deal":
        return Deal.dealt(shuffled(number), number)

    @staticmethod
    def dealt(deck: Sequence[Card], number: int | None = None) -> "Deal":
        piles: list[list[Card]] = [[] for _ in PILE_SIZES]
        for pile, card in zip(DEALING_ORDER, deck, strict=False):
            piles[pile].append(card)
        return Deal(tuple(map(tuple, piles)), tuple(deck[-STOCK_SIZE:]), number)

    @property
    def name(self) -> str:
        return GAME_NAME

    def rows(self) -> tuple[tuple[Card, ...], ...]:
        return (*self.piles, self.stock)

    def start(self) -> Position:
        return Position(self.piles, self.stock)


class OpenPosition(Position):
    """A position under the house rule `open-stock`, which has the same moves and hides nothing."""

    __slots__ = ()

    def face_down(self) -> tuple[Card, ...]:
        return ()


class OpenDeal(Deal):
    __slots__ = ()

    @property
    def name(self) -> str:
        return f"{GAME_NAME}+{OPEN_STOCK}"

    def start(self) -> Position:
        return OpenPosition(self.piles, self.stock)
