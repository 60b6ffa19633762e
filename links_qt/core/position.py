"""What a position of any game offers, and the rules that the whole family shares."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import TYPE_CHECKING, Protocol, Self

from links_qt.core.cards import KING, PAIR_SUM, Card
from links_qt.core.moves import DRAW, REDEAL, Fault, Move, Outcome, Refusal
from links_qt.core.slots import STOCK, WASTE, Slot


class AnyPosition(Protocol):
    """The cards of any game at one moment. A position is immutable and hashable."""

    def __hash__(self) -> int: ...

    def slots(self) -> Mapping[Slot, tuple[Card, ...]]:
        """Every slot that the game has, empty or not, with its cards from the bottom one up."""

    def free_cards(self) -> tuple[Card, ...]: ...

    def face_down(self) -> tuple[Card, ...]:
        """The cards of the stock that do not show."""

    def legal_moves(self) -> tuple[Move, ...]:
        """The legal moves: kings first, then pairs, then the draw or the redeal."""

    def play(self, move: Move) -> Self:
        """Returns the position after the move, or raises `IllegalMoveError`."""

    @property
    def cards_left(self) -> int:
        """The number of cards that must still leave, to show. Only `is_won` tells of a win."""

    @property
    def is_won(self) -> bool:
        """Whether `outcome` is a win, which is quick to tell, as being stuck may not be."""

    @property
    def outcome(self) -> Outcome: ...


# The position of some game. Left out, as in a bare `Game`, it is `AnyPosition`.
if TYPE_CHECKING:
    from typing_extensions import TypeVar  # for the default, which Python has only from 3.13

    P = TypeVar("P", bound=AnyPosition, default=AnyPosition)
    P_co = TypeVar("P_co", bound=AnyPosition, covariant=True, default=AnyPosition)
else:
    from typing import TypeVar

    P, P_co = TypeVar("P"), TypeVar("P_co", covariant=True)

Rows = Sequence[tuple[Card, ...]]


class AnyDeal(Protocol[P_co]):
    """A deal of any game: the cards as they lie before the first move."""

    @property
    def name(self) -> str:
        """The key of the deal's rules, such as `king-tut` or `pyramid+one-pass`."""

    @property
    def number(self) -> int | None: ...

    def rows(self) -> Rows:
        """The cards, row by row as a game file lists them."""

    def start(self) -> P_co: ...


def removals(free: Sequence[Card]) -> tuple[Move, ...]:
    """The moves that these free cards allow: the kings first, then the pairs."""
    kings = [Move(card) for card in free if card.rank == KING]
    pairs = [Move(a, b) for a, b in combinations(free, 2) if a.rank + b.rank == PAIR_SUM]
    return (*kings, *pairs)


def first_king(free: Sequence[Card]) -> Move | None:
    """The removal of the first king among these free cards, if there is one."""
    return next((Move(card) for card in free if card.rank == KING), None)


def partners(position: AnyPosition, card: Card) -> tuple[Card, ...]:
    """The cards that can be paired with this one now."""
    pairs = (move.cards for move in position.legal_moves() if card in move.cards)
    return tuple(other for cards in pairs for other in cards if other != card)


def pickable_cards(position: AnyPosition) -> set[Card]:
    """The free cards, and any covered one that the rules let pair with the card on it."""
    return {*position.free_cards(), *(card for m in position.legal_moves() for card in m.cards)}


def face_up_cards(position: AnyPosition) -> list[Card]:
    hidden = position.face_down()
    return [card for cards in position.slots().values() for card in cards if card not in hidden]


def stock_of(position: AnyPosition) -> tuple[Card, ...]:
    """The stock's cards from the bottom one up, and none in a game without a stock."""
    return position.slots().get(STOCK, ())


def next_turn(position: AnyPosition) -> Move:
    """The move that asks for more cards: the redeal if it is legal, else the draw, legal or not."""
    return REDEAL if REDEAL in position.legal_moves() else DRAW


def slot_of(position: AnyPosition, card: Card) -> Slot | None:
    return next((slot for slot, cards in position.slots().items() if card in cards), None)


def refuse_removal(position: AnyPosition, move: Move) -> Refusal:
    """Explains why the removal of this king or pair is not legal."""
    for card in move.cards:
        if card not in position.free_cards():
            faults = {None: Fault.GONE, STOCK: Fault.IN_STOCK}
            return Refusal(faults.get(slot_of(position, card), Fault.COVERED), (card,))
    if any(card.rank == KING for card in move.cards):
        return Refusal(Fault.KING_IN_PAIR, move.cards)
    if len(set(move.cards)) == 1:
        return Refusal(Fault.NEEDS_PARTNER, move.cards[:1])
    return Refusal(Fault.WRONG_SUM, move.cards)


def greedy_line(position: AnyPosition) -> list[Move]:
    """The line that results from always playing the first legal move, until there is none."""
    moves = []
    while legal := position.legal_moves():
        moves.append(legal[0])
        position = position.play(legal[0])
    return moves


def may_stay(position: AnyPosition, card: Card) -> bool:
    """Whether the card is in a stock or a waste that need not be cleared to win."""
    slots = position.slots()
    is_all_counted = position.cards_left == sum(map(len, slots.values()))
    return not is_all_counted and card in (*stock_of(position), *slots.get(WASTE, ()))


def takes_waste(position: AnyPosition, move: Move) -> bool:
    return any(card in position.slots()[WASTE] for card in move.cards)
