"""Positions of Pyramid and King Tut, and which moves are legal in them."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from links_qt.core.cards import Card, add_up
from links_qt.core.moves import DRAW, REDEAL, Fault, IllegalMoveError, Move, Outcome, Refusal
from links_qt.core.position import Rows, refuse_removal, removals
from links_qt.core.slots import STOCK, WASTE, Slot, single_slots

ROWS = 7
# The row and the column of each place, from the apex down.
PLACES = tuple((row, column) for row in range(ROWS) for column in range(row + 1))
# The two places that lie on each, or none in the last row.
COVERS = tuple(
    (place + row + 1, place + row + 2) if row < ROWS - 1 else ()
    for place, (row, _) in enumerate(PLACES)
)


# What each option changes in the standard rules.
OPTIONS: Mapping[str, Mapping[str, Any]] = {
    "draw-three": {"turned": 3},
    "hidden-stock": {"free_stock": False},
    "one-pass": {"passes": 1},
    "two-passes": {"passes": 2},
    "endless": {"passes": None},
    "all-cards": {"all_cards": True},
    "overlap": {"overlap": True},
}


class Variant(NamedTuple):
    """A game's options, as the rules read them."""

    name: str
    turned: int = 1  # cards at each draw
    passes: int | None = 3  # None for no limit
    free_stock: bool = True  # its top card is face up and free
    all_cards: bool = False  # the stock and the waste must be cleared too
    overlap: bool = False  # a free card may pair with one that it alone covers

    @staticmethod
    def of(name: str, options: Iterable[str]) -> "Variant":
        return Variant(name, **ChainMap(*(dict(OPTIONS[option]) for option in options)))


PYRAMID = Variant("pyramid")
KING_TUT = Variant.of("king-tut", ("draw-three", "hidden-stock", "endless"))


class Position(NamedTuple):
    """The table at one moment. The pyramid goes row by row, with None where a card has left. The
    stock starts with the next draw, and the waste ends with its free card."""

    variant: Variant
    pyramid: tuple[Card | None, ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...]
    redeals_left: int | None  # None for no limit

    def slots(self) -> dict[Slot, tuple[Card, ...]]:
        return {STOCK: self.stock[::-1], WASTE: self.waste, **single_slots(self.pyramid)}

    def uncovered(self) -> tuple[Card, ...]:
        """The pyramid's free cards."""
        pyramid = self.pyramid
        return tuple(
            card
            for card, covers in zip(pyramid, COVERS, strict=True)
            if card and not (covers and (pyramid[covers[0]] or pyramid[covers[1]]))
        )

    def free_cards(self) -> tuple[Card, ...]:
        """The free cards: those of the stock and the waste first, then those of the pyramid."""
        return (*self.stock[: self.variant.free_stock], *self.waste[-1:], *self.uncovered())

    def face_down(self) -> tuple[Card, ...]:
        return self.stock[self.variant.free_stock :]

    def legal_moves(self) -> tuple[Move, ...]:
        if self.is_won:
            return ()
        turn = self.turn()
        return (*self._removals(), *([turn] if turn else []))

    def useful_removals(self) -> list[Move]:
        """The legal kings and pairs that take a card which must leave."""
        if self.variant.all_cards:
            return list(self._removals())
        return [move for move in self._removals() if any(c in self.pyramid for c in move.cards)]

    def turn(self) -> Move | None:
        """The move that turns the stock: the draw or the redeal, or None if neither is left."""
        if self.stock:
            return DRAW
        return REDEAL if self.waste and self.redeals_left != 0 else None

    def play(self, move: Move) -> "Position":
        if move not in self.legal_moves():
            raise IllegalMoveError(self._explain(move))
        if not move.cards:
            return self._turned()
        return self._replace(
            pyramid=tuple(None if card in move.cards else card for card in self.pyramid),
            stock=tuple(card for card in self.stock if card not in move.cards),
            waste=tuple(card for card in self.waste if card not in move.cards),
        )

    def by_turning(self) -> Iterator["Position"]:
        """Yields this position and those that draws and redeals alone lead to, until nothing new
        comes: the rest of this pass, and one more."""
        position, redealt = self, False
        yield position
        while (turn := position.turn()) and not (redealt and turn == REDEAL):
            redealt |= turn == REDEAL
            position = position._turned()
            yield position

    @property
    def cards_left(self) -> int:
        outside = len(self.stock) + len(self.waste) if self.variant.all_cards else 0
        return len(self.pyramid) - self.pyramid.count(None) + outside

    @property
    def is_won(self) -> bool:
        return not self.cards_left

    @property
    def outcome(self) -> Outcome:
        if self.is_won:
            return Outcome.WON
        alive = any(position._removals() for position in self.by_turning())
        return Outcome.PLAYING if alive else Outcome.STUCK

    def _removals(self) -> tuple[Move, ...]:
        free = self.free_cards()
        if not self.variant.overlap:
            return removals(free)
        overlaps = []
        for card, covers in zip(self.pyramid, COVERS, strict=True):
            on_it = [other for place in covers if (other := self.pyramid[place])]
            if card and len(on_it) == 1 and on_it[0] in free and add_up(card, on_it[0]):
                overlaps.append(Move(on_it[0], card))
        return (*removals(free), *overlaps)

    def _turned(self) -> "Position":
        if self.stock:
            count = self.variant.turned
            return self._replace(stock=self.stock[count:], waste=self.waste + self.stock[:count])
        redeals = self.redeals_left
        return self._replace(stock=self.waste, waste=(), redeals_left=redeals and redeals - 1)

    def _explain(self, move: Move) -> Refusal:
        if self.is_won:
            return Refusal(Fault.ALREADY_WON)
        if move.cards:
            return refuse_removal(self, move)
        if turn := self.turn():
            return Refusal(Fault.EARLY_REDEAL if turn == DRAW else Fault.REDEAL_FIRST)
        return Refusal(Fault.NO_PASS_LEFT if self.waste else Fault.EMPTY_WASTE)


def lies_on(pyramid: Sequence[Card | None], card: Card, other: Card) -> bool:
    """Whether `card` lies on `other` in the pyramid, directly or not."""
    if card not in pyramid or other not in pyramid:
        return False
    (row, column), (top_row, top_column) = (PLACES[pyramid.index(c)] for c in (card, other))
    return card != other and 0 <= column - top_column <= row - top_row


def bars(variant: Variant, pyramid: Sequence[Card | None], card: Card, other: Card) -> bool:
    """Whether `card` lies on `other` in such a way that the two can never pair."""
    if not lies_on(pyramid, card, other):
        return False
    return not (variant.overlap and pyramid.index(card) in COVERS[pyramid.index(other)])


def start(variant: Variant, cards: Sequence[Card | None]) -> Position:
    """The starting position for the 52 cards, given in the order in which they are dealt."""
    redeals = variant.passes and variant.passes - 1
    return Position(
        variant, tuple(cards[: len(PLACES)]), tuple(filter(None, cards[len(PLACES) :])), (), redeals
    )


class Deal(NamedTuple):
    """A deal: the pyramid's rows from the apex, and the stock from the first draw on."""

    variant: Variant
    pyramid: tuple[tuple[Card | None, ...], ...]  # only a lesson has gaps
    stock: tuple[Card, ...]
    number: int | None = None

    @property
    def name(self) -> str:
        return self.variant.name

    def rows(self) -> Rows:
        return (*(tuple(filter(None, row)) for row in self.pyramid), self.stock)

    def start(self) -> Position:
        return start(self.variant, [card for row in (*self.pyramid, self.stock) for card in row])
