"""The layout of Thirteens: two rows of five, with the stock beside or above them."""

from collections.abc import Mapping
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF

from links_qt.core.position import AnyPosition
from links_qt.core.slots import STOCK, Slot, tableau
from links_qt.games.thirteens.rules import SPACES
from links_qt.ui.art.deck import ASPECT
from links_qt.ui.table.layout import Index, TableLayout
from links_qt.ui.table.pose import Pose

_COLUMNS = SPACES // 2
# In card widths. The margin leaves room for the marks, and for the stock's thickness.
_PITCH, _ROW_PITCH, _STOCK_GAP, _MARGIN, _CLOCK = 1.16, ASPECT + 0.22, 0.3, 0.2, 0.72
_WIDE, _TALL = 1 + (_COLUMNS - 1) * _PITCH, ASPECT + _ROW_PITCH


class ThirteensLayout(TableLayout):
    shown: ClassVar = dict.fromkeys((*map(tableau, range(SPACES)), STOCK), 1)
    outlined = tuple(shown)
    has_display = picks_twice = True

    def _plan(self, room: QRectF, index: Index) -> None:
        def fitting(wide: float, tall: float) -> float:
            return min(room.width() / (wide + _MARGIN), room.height() / (tall + _MARGIN))

        def at(across: float, down: float) -> QPointF:
            return self._middle + QPointF(-across if self.mirrored else across, down) * width

        aside, above = _PITCH + _STOCK_GAP, _ROW_PITCH + _STOCK_GAP
        sizes = fitting(_WIDE + 2 * aside, _TALL + _CLOCK), fitting(_WIDE, _TALL + above)
        width, end = self._size_cards(max(sizes)), (_WIDE - 1) / 2
        if sizes[0] >= sizes[1]:
            self._middle = room.center() + QPointF(0, _CLOCK / 2 * width)
            self._stock, self._discards = at(-end - aside, 0), at(end + aside, 0)
            clock = at(0, -(_TALL + _CLOCK) / 2 - _MARGIN / 2)
        else:
            self._middle, head = (
                room.center() + QPointF(0, above / 2 * width),
                -_ROW_PITCH / 2 - above,
            )
            self._stock, self._discards, clock = at(-end, head), at(end, head), at(0, head)
        self.display = QRectF(0, 0, 2.3 * width, (_CLOCK - 0.12) * width)
        self.display.moveCenter(clock)

    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        if slot == STOCK:
            return self._stock_pose(self._stock.x(), self._stock.y(), depth, size)
        row, column = divmod(slot.number, _COLUMNS)
        offset = QPointF((column - (_COLUMNS - 1) / 2) * _PITCH, (row - 0.5) * _ROW_PITCH)
        centre = self._middle + offset * self.card_width
        return Pose(self.snap(centre.x()), self.snap(centre.y()), 1)

    def keys(self, position: AnyPosition) -> Mapping[str, Slot]:
        return {digit: tableau(space) for space, digit in enumerate("1234567890")}

    def ring(self, position: AnyPosition) -> list[Slot]:
        return list(map(tableau, range(SPACES)))

    def above_or_below(self, position: AnyPosition, slot: Slot, down: bool, last: Slot) -> Slot:
        return tableau(last.number % _COLUMNS + _COLUMNS * down)
