"""The layout of a pyramid, with a dock for the stock, the waste and the button that draws.

The dock goes into the corner beside the apex or, in a tall window, under the pyramid.
"""

from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QRectF

from links_qt.core.position import AnyPosition
from links_qt.core.slots import STOCK, WASTE, Slot, SlotKind, tableau
from links_qt.games.pyramid.rules import PLACES, ROWS
from links_qt.ui.art.deck import ASPECT
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.layout import Index, TableLayout
from links_qt.ui.table.pose import Pose

FAN = 3  # the cards of the waste that show

# In card widths. Any further apart, and slivers of the cards behind would show in the gaps.
_PITCH = 1.03
_THICKNESS = 0.07  # of the stock, which rises up and to the left
_WIDEST_STEP = 0.92
_SLIVER = 0.1  # less of a picture than this looks like dirt
_GAP, _CLEARANCE = 0.14, 0.2
_CONTROL = QRectF(0, ASPECT + 0.1, 2.5, 0.42)
_TRIED_STEPS = 12


class _Plan(NamedTuple):
    """One way to lay out, in card widths. `overhang` is how far the dock juts past the last row."""

    step: float
    overhang: float
    wide: float
    tall: float
    dock_below: bool = False

    def card_width(self, room: QRectF) -> float:
        return min(room.width() / self.wide, room.height() / self.tall)


def _span(cards: int) -> float:
    return 1 + (cards - 1) * _PITCH


def _dock_width(index: Index) -> float:
    return 2 + _GAP + (FAN - 1) * index.across


def _plans(index: Index) -> Iterator[_Plan]:
    """Yields the plans to try. Rows further apart make it taller, but free more of its corner."""
    closest = index.down + _SLIVER
    steps = (closest + (_WIDEST_STEP - closest) * n / _TRIED_STEPS for n in range(_TRIED_STEPS + 1))
    for step in (index.down, *steps):
        tall = ASPECT + (ROWS - 1) * step
        overhang = max(
            _THICKNESS + right + _CLEARANCE - (_span(ROWS) - _span(row + 1)) / 2
            for right, bottom in (
                (_dock_width(index), ASPECT),
                (_CONTROL.right(), _CONTROL.bottom()),
            )
            for row in range(ROWS)
            if row * step < bottom + _SLIVER
        )
        yield _Plan(step, overhang, _span(ROWS) + overhang, tall)
        yield _Plan(step, 0, _span(ROWS), tall + 2 * _CLEARANCE + _CONTROL.bottom(), True)


class PyramidLayout(TableLayout):
    shown: ClassVar = {**dict.fromkeys(map(tableau, range(len(PLACES))), 1), WASTE: FAN, STOCK: 1}
    outlined = (STOCK, WASTE)
    spent_stock = Mark.SPENT

    def _plan(self, room: QRectF, index: Index) -> None:
        plans = list(_plans(index))
        largest = max(plan.card_width(room) for plan in plans)
        # Of the plans with cards about that large, the one that shows the most of each.
        plan = max((p for p in plans if p.card_width(room) >= largest * 0.97), key=lambda p: p.step)
        width = self._size_cards(plan.card_width(room))
        spare = room.width() / width - plan.wide
        # Spare width first brings the pyramid to the middle, then moves the dock off.
        airy = max(0.0, spare - plan.overhang)
        self._step, self._fan = plan.step * width, index.across * width
        self._top = room.top() + (room.height() - plan.tall * width) * 0.4 + self.card_height / 2
        half = _span(ROWS) * width / 2
        shift = max(0.0, plan.overhang - spare) * width / 2
        self._dock = QRectF(0, self._top - self.card_height / 2, _dock_width(index) * width, 1)
        if plan.dock_below:
            self._dock.moveLeft(room.center().x() - self._dock.width() / 2)
            self._dock.translate(0, (plan.tall - _CONTROL.bottom()) * width)
        else:
            left = room.center().x() + shift - half - (plan.overhang + min(0.6, airy / 3)) * width
            self._dock.moveLeft(left + _THICKNESS * width)
        self._middle = room.center().x() + (-shift if self.mirrored else shift)
        if self.mirrored:
            self._dock.moveRight(2 * room.center().x() - self._dock.left())

    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        width, dock = self.card_width, self._dock
        y = dock.top() + self.card_height / 2
        if slot == STOCK:
            x = dock.right() - width / 2 if self.mirrored else dock.left() + width / 2
            return self._stock_pose(x, y, depth, size)
        if slot == WASTE:
            shown = min(size, FAN)
            place = depth - (size - shown)
            x = dock.left() + width * (1.5 + _GAP)
            if self.mirrored:
                x = dock.right() - width * (1.5 + _GAP) - (shown - 1) * self._fan
            side = Side.BURIED if place < 0 else Side.FANNED if depth < size - 1 else Side.FREE
            return Pose(self.snap(x + max(0, place) * self._fan), self.snap(y), depth + 1, side)
        row, column = PLACES[slot.number]
        x, y = self._middle + (column - row / 2) * _PITCH * width, self._top + row * self._step
        return Pose(self.snap(x), self.snap(y), row + 1)

    def control(self) -> QRectF:
        """The room for the draw button and its caption, under the stock and the waste."""
        width, dock = self.card_width, self._dock
        rect = QRectF(_CONTROL.topLeft() * width + dock.topLeft(), _CONTROL.size() * width)
        if self.mirrored:
            rect.moveRight(dock.right())
        return rect

    def keys(self, position: AnyPosition) -> Mapping[str, Slot]:
        """The slot that each digit picks: one digit a diagonal, which never has two free cards."""
        slots = position.slots()
        keys = {"8": STOCK, "9": WASTE}
        for place, (row, column) in enumerate(PLACES):
            if slots[tableau(place)] or row == column:
                keys[str(column + 1)] = tableau(place)
        return keys

    def ring(self, position: AnyPosition) -> list[Slot]:
        free = set(position.free_cards())
        slots = [
            slot
            for slot, cards in position.slots().items()
            if slot.kind is SlotKind.TABLEAU and not free.isdisjoint(cards)
        ]
        dock = [WASTE, STOCK] if self.mirrored else [STOCK, WASTE]
        return dock + sorted(slots, key=lambda slot: self.pose(slot).x)

    def above_or_below(self, position: AnyPosition, slot: Slot, down: bool, last: Slot) -> Slot:
        if down != (self.pose(STOCK).y > self._top):
            return self.settled(position, last)
        return WASTE if position.slots()[WASTE] else STOCK

    def settled(self, position: AnyPosition, slot: Slot) -> Slot:
        """The cursor's slot: this one or, if its card left or is covered, the nearest free one."""
        ring = self.ring(position)
        if slot in ring:
            return slot
        here = self.pose(slot)
        return min(ring[2:], key=lambda other: abs(self.pose(other).x - here.x), default=STOCK)
