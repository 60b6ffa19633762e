"""The layout of Links: seven piles, under the stock and a waste that is spread out whole."""

from collections.abc import Mapping
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF

from links_qt.core.position import AnyPosition
from links_qt.core.slots import STOCK, WASTE, Slot, tableau
from links_qt.games.links.rules import PILE_SIZES, STOCK_SIZE
from links_qt.ui.art.deck import ASPECT, DISCARD_SCALE
from links_qt.ui.art.faces import Side
from links_qt.ui.table.layout import Index, TableLayout
from links_qt.ui.table.pose import Pose

# In card widths.
_PITCH = 1.11
_BESIDE = 1.16  # half a card at each end, and room for the stock's thickness and its marks
_ROW_GAP, _WIDEST_ROW_GAP = 0.17, 0.55
_LOOSE_STEP, _LOOSEST_STEP = 0.64, 0.45  # in the waste, and beyond a pile's index
_WIDER_THAN_A_STRIP = 0.52  # in the waste
_FOR_DISCARDS = DISCARD_SCALE + 0.12  # at the far end of the waste
_LONGEST_LOOSE_WASTE = 17  # the indices of a longer one overlap a little
_BETWEEN_FANS = 1.42  # of an open stock and the waste: a whole card, and a gap
_PILES = len(PILE_SIZES)
_COVERED = max(PILE_SIZES) - 1


class LinksLayout(TableLayout):
    shown: ClassVar = {
        **{tableau(pile): size for pile, size in enumerate(PILE_SIZES)},
        WASTE: STOCK_SIZE,
        STOCK: 1,
    }
    outlined = tuple(shown)
    tallest = 0.64
    _widest_pitch: ClassVar[float] = 1.24
    draws_twice = False  # a draw cannot be taken back for free, and often loses the game

    def _plan(self, room: QRectF, index: Index) -> None:
        pitch = max(_PITCH, self._least_pitch(index))
        tall = 2 * ASPECT + _ROW_GAP + _COVERED * index.down
        width = self._size_cards(
            min(room.width() / (_BESIDE + (_PILES - 1) * pitch), room.height() / tall)
        )

        # Spare height goes to the fans, and then to the gaps.
        spare = room.height() / width - tall
        loosest = index.down + (_LOOSEST_STEP if spare > _COVERED * _LOOSEST_STEP else 0.14)
        fan = max(index.down, min(loosest, index.down + spare * 0.75 / _COVERED))
        spare -= (fan - index.down) * _COVERED
        gap = _ROW_GAP + max(0.0, min(_WIDEST_ROW_GAP - _ROW_GAP, spare / 2))
        spare -= gap - _ROW_GAP

        widest = (room.width() - _BESIDE * width) / (_PILES - 1)
        self._pitch = min(max(pitch, self._widest_pitch) * width, widest)
        self._fan = fan * width
        self._left = room.center().x() - self._pitch * (_PILES - 1) / 2
        self._top = room.top() + self.card_height / 2 + spare * width * 0.4
        self._piles_top = self._top + (ASPECT + gap) * width
        edge = (1 - DISCARD_SCALE) / 2 * width
        x = self._column(0) - edge if self.mirrored else self._column(_PILES - 1) + edge
        self._discards = QPointF(x, self._top + edge * ASPECT)

    def _least_pitch(self, index: Index) -> float:
        """From one pile to the next, for the row above them to have room."""
        return ((_LONGEST_LOOSE_WASTE - 1) * index.across + _FOR_DISCARDS) / (_PILES - 2)

    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        if slot == STOCK:
            x = self._column(_PILES - 1 if self.mirrored else 0)
            return self._stock_pose(x, self._top, depth, size)
        if slot == WASTE:
            span = self._pitch * (_PILES - 2) - _FOR_DISCARDS * self.card_width
            step = min(_LOOSE_STEP * self.card_width, span / max(1, size - 1))
            start = (
                self._column(_PILES - 2) - (size - 1) * step if self.mirrored else self._column(1)
            )
            x, y = start + depth * step, self._top
            under = Side.DIMMED if step > _WIDER_THAN_A_STRIP * self.card_width else Side.FANNED
        else:
            x, y = self._column(slot.number), self._piles_top + depth * self._fan
            under = self._side_under(self._fan)
        return Pose(
            self.snap(x), self.snap(y), depth + 1, Side.FREE if depth == size - 1 else under
        )

    def keys(self, position: AnyPosition) -> Mapping[str, Slot]:
        return {str(pile + 1): tableau(pile) for pile in range(_PILES)}

    def key_spot(self, slot: Slot, position: AnyPosition) -> QPointF:
        """Where a pile's key is shown: at its head, which stays put as the pile shrinks."""
        head = self.rect(self.top(position, slot) if slot == WASTE else self.pose(slot))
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

    def _column(self, column: int) -> float:
        return self._left + column * self._pitch


class OpenStockLayout(LinksLayout):
    """The stock is spread out like any fan, with its next card on top and whole.

    The waste grows into the room that each draw leaves.
    """

    _widest_pitch = 1.5

    def _least_pitch(self, index: Index) -> float:
        return ((STOCK_SIZE - 2) * index.across + _BETWEEN_FANS + _FOR_DISCARDS) / (_PILES - 1)

    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        if slot not in (STOCK, WASTE):
            return super().pose(slot, depth, size)
        span = self._pitch * (_PILES - 1) - _FOR_DISCARDS * self.card_width
        step = (span - _BETWEEN_FANS * self.card_width) / (STOCK_SIZE - 2)
        left = self._column(_PILES - 1) - span if self.mirrored else self._column(0)
        under_top, is_left = size - 1 - depth, (slot == STOCK) != self.mirrored
        x = left + (depth * step if is_left else span - under_top * step)
        side = Side.FANNED if under_top else Side.DIMMED if slot == STOCK else Side.FREE
        return Pose(self.snap(x), self.snap(self._top), depth + 1, side)
