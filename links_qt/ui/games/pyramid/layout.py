"""The layout of a pyramid, centred over its stock, its waste and the button that draws."""

from collections.abc import Mapping
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF

from links_qt.core.position import AnyPosition
from links_qt.core.slots import STOCK, WASTE, Slot, SlotKind, tableau
from links_qt.games.pyramid.rules import PLACES, ROWS
from links_qt.ui.art.deck import ASPECT
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.layout import Index, TableLayout
from links_qt.ui.table.pose import Pose

FAN = 3  # the cards of the waste that show

# In card widths.
_PITCH, _GAP, _CLEARANCE = 1.03, 0.16, 0.22
_WIDE = 1 + (ROWS - 1) * _PITCH
_LEAST_LOOSENESS, _WIDEST_STEP = 0.06, 0.8
_TO_DISCARDS = 2.75  # from the middle


class PyramidLayout(TableLayout):
    shown: ClassVar = {**dict.fromkeys(map(tableau, range(len(PLACES))), 1), WASTE: FAN, STOCK: 1}
    outlined = (STOCK, WASTE)
    spent_stock = Mark.SPENT

    def _plan(self, room: QRectF, index: Index) -> None:
        step, rest = index.down + _LEAST_LOOSENESS, 2 * ASPECT + _CLEARANCE
        tall = rest + (ROWS - 1) * step
        width = self._size_cards(min(room.width() / _WIDE, room.height() / tall))
        step = max(step, min(_WIDEST_STEP, (room.height() / width - rest) / (ROWS - 1)))
        spare = room.height() - (rest + (ROWS - 1) * step) * width
        self._step, self._fan = step * width, index.across * width
        self._middle, self._top = room.center().x(), room.top() + (spare + self.card_height) / 2
        self._dock = self._top + (ROWS - 1) * self._step + (ASPECT + _CLEARANCE) * width
        self._discards = QPointF(self._across(_TO_DISCARDS), self._dock + width * 0.15)

    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        if slot == STOCK:
            return self._stock_pose(self._across(-(1 + _GAP) / 2), self._dock, depth, size)
        if slot == WASTE:
            shown = min(size, FAN)
            place = depth - (size - shown)
            x = self._across((1 + _GAP) / 2) - self.mirrored * (shown - 1) * self._fan
            side = Side.BURIED if place < 0 else Side.FANNED if depth < size - 1 else Side.FREE
            x += max(0, place) * self._fan
            return Pose(self.snap(x), self.snap(self._dock), depth + 1, side)
        row, column = PLACES[slot.number]
        x = self._middle + (column - row / 2) * _PITCH * self.card_width
        return Pose(self.snap(x), self.snap(self._top + row * self._step), row + 1)

    def control(self) -> QRectF:
        """The room for the draw button and its caption, beside the stock."""
        top, ends = self._dock - self.card_height / 2, (-_WIDE / 2, -1 - 2 * _GAP)
        left, right = sorted(map(self._across, ends))
        return QRectF(left, top, right - left, self.card_height)

    def corner(self, *, right: bool) -> QRectF:
        """The empty felt to one side of the pyramid's top."""
        box = QRectF(
            0, self._top - self.card_height / 2, 2 * self.card_width, 0.85 * self.card_width
        )
        box.moveCenter(
            QPointF(
                self._middle + (1 if right else -1) * (_WIDE / 2 - 1) * self.card_width,
                box.center().y(),
            )
        )
        return box

    def cleared(self, before: AnyPosition, after: AnyPosition) -> list[Pose]:
        """The places of any row that has just lost its last card."""
        was, now = (
            {row for place, (row, _) in enumerate(PLACES) if slots[tableau(place)]}
            for slots in (before.slots(), after.slots())
        )
        return [self.pose(tableau(at)) for at, (row, _) in enumerate(PLACES) if row in was - now]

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
        if not down:
            return self.settled(position, last)
        return WASTE if position.slots()[WASTE] else STOCK

    def settled(self, position: AnyPosition, slot: Slot) -> Slot:
        """The cursor's slot: this one or, if its card left or is covered, the nearest free one."""
        ring = self.ring(position)
        if slot in ring:
            return slot
        here = self.pose(slot)
        return min(ring[2:], key=lambda other: abs(self.pose(other).x - here.x), default=STOCK)

    def _across(self, widths: float) -> float:
        """The x that lies so far from the middle, towards the waste's side."""
        return self._middle + (-widths if self.mirrored else widths) * self.card_width
