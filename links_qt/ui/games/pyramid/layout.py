"""The layout of a pyramid, with the stock and the waste beside its apex or, if narrow, under it."""

from collections.abc import Mapping
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF

from links_qt.core.position import AnyPosition, partners, pickable_cards
from links_qt.core.slots import STOCK, WASTE, Slot, SlotKind, tableau
from links_qt.games.pyramid.rules import COVERS, PLACES, ROWS, Position
from links_qt.ui.art.deck import ASPECT
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.layout import Index, TableLayout
from links_qt.ui.table.pose import Pose

FAN = 3  # the cards of the waste that show

# In card widths.
_PITCH, _GAP, _CLEARANCE = 1.025, 0.16, 0.22
_WIDE = 1 + (ROWS - 1) * _PITCH
_LEAST_LOOSENESS, _WIDEST_STEP = 0.06, 0.8
_TO_DISCARDS = 2.75  # from the middle
_STRIP_LOOSENESS, _CORNER_GAP, _CORNER_MARGIN, _DISPLAY = 0.14, 0.045, 0.1, 0.62


class PyramidLayout(TableLayout):
    shown: ClassVar = {**dict.fromkeys(map(tableau, range(len(PLACES))), 1), WASTE: FAN, STOCK: 1}
    outlined = (STOCK, WASTE)
    spent_stock = Mark.SPENT
    has_display = True
    stock_rise = 0.007  # its corner has little room

    control: QRectF  # the room for the button that draws, and its caption
    switch: QRectF  # and for Cards Seen

    def _plan(self, room: QRectF, index: Index) -> None:
        step, waste = index.down + _LEAST_LOOSENESS, 1 + (FAN - 1) * index.across
        tall = ASPECT + (ROWS - 1) * step
        # A card beside the apex reaches down past this many rows.
        half = (1 + int(ASPECT / step) * _PITCH) / 2 + 2 * _CORNER_GAP + waste + 1
        beside = min(room.width() / 2 / (half + _CORNER_MARGIN), room.height() / tall)
        under = min(room.width() / _WIDE, room.height() / (tall + ASPECT + _CLEARANCE))
        self._in_corners = beside > under
        width = self._size_cards(max(beside, under))
        rest = ASPECT if self._in_corners else 2 * ASPECT + _CLEARANCE
        loose = (room.height() / width - rest) / (ROWS - 1)
        # Only a step that shows a good part of each face is worth more than a strip.
        step = max(step, min(loose, _WIDEST_STEP if loose > 0.7 else index.down + _STRIP_LOOSENESS))
        spare = room.height() - (rest + (ROWS - 1) * step) * width
        self._step, self._fan = step * width, index.across * width
        self._middle, self._top = room.center().x(), room.top() + (spare + self.card_height) / 2
        edge = min(room.width() / 2 / width - _CORNER_MARGIN * self._in_corners, half + 0.5)
        top = self._top - self.card_height / 2
        if self._in_corners:
            self._dock, self._stock = self._top, 0.5 - edge
            self._waste = self._stock + 1 + max(_CORNER_GAP, min(_GAP, edge - half))
            self.control = self._box(-edge - 0.04, 1.42 - edge, top + (ASPECT + 0.14) * width, 0.75)
            self.display = self._box(edge - 2.7, edge, top, _DISPLAY)
            self.switch = self._box(edge - 2.3, edge - 0.7, self.display.bottom(), _DISPLAY)
            self._discards = QPointF(self._across(edge - 0.29), top + 1.45 * width)
        else:
            self._dock = self._top + (ROWS - 1) * self._step + (ASPECT + _CLEARANCE) * width
            self._stock, self._waste = -(1 + _GAP) / 2, (1 + _GAP) / 2
            self.control = self._box(
                -_WIDE / 2, -1 - 2 * _GAP, self._dock - self.card_height / 2, ASPECT
            )
            self.display = self._box(1.15, min(edge, 4.2), top, _DISPLAY)
            self.switch = self._box(-min(edge, 4.2), -1.15, top, _DISPLAY)
            self._discards = QPointF(self._across(_TO_DISCARDS), self._dock + width * 0.15)

    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        if slot == STOCK:
            return self._stock_pose(self._across(self._stock), self._dock, depth, size)
        if slot == WASTE:
            shown = min(size, FAN)
            place = depth - (size - shown)
            x = self._across(self._waste) - self.mirrored * (shown - 1) * self._fan
            side = Side.BURIED if place < 0 else Side.FANNED if depth < size - 1 else Side.FREE
            x += max(0, place) * self._fan
            return Pose(self.snap(x), self.snap(self._dock), depth + 1, side)
        row, column = PLACES[slot.number]
        x = self._middle + (column - row / 2) * _PITCH * self.card_width
        return Pose(self.snap(x), self.snap(self._top + row * self._step), row + 1)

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

    def second_press(self, position: AnyPosition, slot: Slot) -> Slot:
        """A partner that the card covers, first that on its own diagonal, which has no digit."""
        assert isinstance(position, Position)
        card = position.slots()[slot][-1]
        under = (at for at, covers in enumerate(COVERS) if slot in map(tableau, covers))
        paired = [at for at in under if position.pyramid[at] in partners(position, card)]
        return tableau(paired[-1]) if paired else slot

    def ring(self, position: AnyPosition) -> list[Slot]:
        pickable = pickable_cards(position)
        slots = [
            slot
            for slot, cards in position.slots().items()
            if slot.kind is SlotKind.TABLEAU and not pickable.isdisjoint(cards)
        ]
        dock = [WASTE, STOCK] if self.mirrored else [STOCK, WASTE]
        return dock + sorted(slots, key=lambda slot: self.pose(slot).x)

    def above_or_below(self, position: AnyPosition, slot: Slot, down: bool, last: Slot) -> Slot:
        if down == self._in_corners:
            return self.settled(position, last)
        return WASTE if position.slots()[WASTE] else STOCK

    def settled(self, position: AnyPosition, slot: Slot) -> Slot:
        """The cursor's slot: this one or, if its card left or is covered, the nearest free one."""
        ring = self.ring(position)
        if slot in ring:
            return slot
        here = self.pose(slot)
        return min(ring[2:], key=lambda other: abs(self.pose(other).x - here.x), default=STOCK)

    def _covered_side(self, position: AnyPosition, slot: Slot) -> Side:
        assert isinstance(position, Position)
        is_half_bare = not all(position.pyramid[place] for place in COVERS[slot.number])
        return Side.DIMMED if is_half_bare else self._side_under(self._step)

    def _box(self, start: float, end: float, top: float, tall: float) -> QRectF:
        left, right = sorted((self._across(start), self._across(end)))
        return QRectF(left, top, right - left, tall * self.card_width)

    def _across(self, widths: float) -> float:
        """The x that lies so far from the middle, towards the waste's side."""
        return self._middle + (-widths if self.mirrored else widths) * self.card_width
