"""The layout of Links: seven piles, under the stock and a waste that is spread out whole."""

from collections.abc import Mapping
from math import ceil
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from links_qt.core.position import AnyPosition
from links_qt.core.slots import STOCK, WASTE, Slot, tableau
from links_qt.games.links.rules import PILE_SIZES, STOCK_SIZE
from links_qt.ui.art.deck import ASPECT, DISCARD_SCALE
from links_qt.ui.art.faces import Side
from links_qt.ui.table.layout import Index, TableLayout
from links_qt.ui.table.pose import Pose

# In card widths.
_PITCH, _WIDEST_PITCH = 1.11, 1.24
_ROW_GAP, _WIDEST_ROW_GAP = 0.17, 0.55
_LOOSE_STEP, _LOOSEST_STEP = 0.58, 0.66  # in the waste, and in a pile
_FOR_DISCARDS = DISCARD_SCALE + 0.12  # at the far end of the waste
_PILES = len(PILE_SIZES)
_COVERED = max(PILE_SIZES) - 1


class _Plan(NamedTuple):
    """The measures of the largest cards that fit, with the waste in `rows` rows."""

    rows: int
    pitch: float
    tall: float
    card_width: float

    @staticmethod
    def for_rows(rows: int, index: Index, room: QRectF) -> "_Plan":
        waste = (ceil(STOCK_SIZE / rows) - 1) * index.across + _FOR_DISCARDS
        pitch = max(_PITCH, waste / (_PILES - 2))
        tall = 2 * ASPECT + _ROW_GAP + _COVERED * index.down + (rows - 1) * index.down_fanned
        width = min(room.width() / (1 + (_PILES - 1) * pitch), room.height() / tall)
        return _Plan(rows, pitch, tall, width)


class LinksLayout(TableLayout):
    shown: ClassVar = {
        **{tableau(pile): size for pile, size in enumerate(PILE_SIZES)},
        WASTE: STOCK_SIZE,
        STOCK: 1,
    }
    outlined = tuple(shown)
    tallest = 0.64

    def _plan(self, room: QRectF, index: Index) -> None:
        single, double = (_Plan.for_rows(rows, index, room) for rows in (1, 2))
        rows, pitch, tall, widest = (
            double if double.card_width > single.card_width * 1.05 else single
        )
        width = self._size_cards(widest)

        # Spare height goes to a second row of waste, then to the fans, then to gaps.
        spare = room.height() / width - tall
        row_step = (rows - 1) * index.down_fanned
        if spare >= (extra := ASPECT + 0.1 - row_step) + 0.3:
            rows, row_step, spare = 2, ASPECT + 0.1, spare - extra
        fan = index.down + max(0.0, min(_LOOSEST_STEP - index.down, spare * 0.75 / _COVERED))
        spare -= (fan - index.down) * _COVERED
        gap = _ROW_GAP + max(0.0, min(_WIDEST_ROW_GAP - _ROW_GAP, spare / 2))
        spare -= gap - _ROW_GAP

        self._pitch = min(max(pitch, _WIDEST_PITCH) * width, (room.width() - width) / (_PILES - 1))
        self._per_row = ceil(STOCK_SIZE / rows)
        self._fan, self._row_step = fan * width, row_step * width
        self._left = room.center().x() - self._pitch * (_PILES - 1) / 2
        self._top = room.top() + self.card_height / 2 + spare * width * 0.35
        self._piles_top = self._top + self._row_step + (ASPECT + gap) * width
        edge = (1 - DISCARD_SCALE) / 2 * width
        x = self._column(0) - edge if self.mirrored else self._column(_PILES - 1) + edge
        self._discards = QPointF(x, self._top + edge * ASPECT)

    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        if slot == STOCK:
            x = self._column(_PILES - 1 if self.mirrored else 0)
            return self._stock_pose(x, self._top, depth, size)
        side = Side.FREE if depth == size - 1 else Side.COVERED
        if slot == WASTE:
            row, column = divmod(depth, self._per_row)
            last = min(self._per_row, size - row * self._per_row) - 1
            span = self._pitch * (_PILES - 2) - _FOR_DISCARDS * self.card_width
            step = min(_LOOSE_STEP * self.card_width, span / max(1, min(size, self._per_row) - 1))
            start = self._column(_PILES - 2) - last * step if self.mirrored else self._column(1)
            x, y = start + column * step, self._top + row * self._row_step
            if column < last:
                side = Side.FANNED
        else:
            x, y = self._column(slot.number), self._piles_top + depth * self._fan
        return Pose(self.snap(x), self.snap(y), depth + 1, side)

    def keys(self, position: AnyPosition) -> Mapping[str, Slot]:
        return {str(pile + 1): tableau(pile) for pile in range(_PILES)}

    def key_spot(self, slot: Slot, position: AnyPosition) -> QPointF:
        """Where a pile's digit is shown: at its head, which stays put as the pile shrinks."""
        head = self.rect(self.pose(slot))
        return QPointF(head.center().x() + self.card_width * 0.1, head.top())

    def ring(self, position: AnyPosition) -> list[Slot]:
        return [
            *((WASTE, STOCK) if self.mirrored else (STOCK, WASTE)),
            *map(tableau, range(_PILES)),
        ]

    def above_or_below(self, position: AnyPosition, slot: Slot, down: bool, last: Slot) -> Slot:
        if down:
            return last
        return WASTE if position.slots()[WASTE] else STOCK

    def banner_room(self) -> QRectF:
        """The empty felt where the waste's first row will spread, past its outline."""
        first, last = (
            self.rect(self.pose(WASTE, depth, STOCK_SIZE)) for depth in (4, self._per_row - 1)
        )
        return first.united(last)

    def _column(self, column: int) -> float:
        return self._left + column * self._pitch
