"""The places where cards lie."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from links_qt.core.cards import Card


class SlotKind(Enum):
    STOCK = auto()
    WASTE = auto()
    TABLEAU = auto()  # a pile, a place in the pyramid, a space


class Slot(NamedTuple):
    kind: SlotKind
    number: int = 0  # from 0, among those of its kind


STOCK, WASTE = Slot(SlotKind.STOCK), Slot(SlotKind.WASTE)


def tableau(number: int) -> Slot:
    return Slot(SlotKind.TABLEAU, number)


def single_slots(cards: Iterable[Card | None]) -> dict[Slot, tuple[Card, ...]]:
    """Maps each card to a tableau slot of its own, which is empty for None."""
    return {tableau(number): (card,) if card else () for number, card in enumerate(cards)}
