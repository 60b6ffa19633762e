"""The places where cards lie."""

from enum import Enum, auto
from typing import NamedTuple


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
