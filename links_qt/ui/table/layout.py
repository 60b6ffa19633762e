"""Where each card of a position belongs, for a table of a given size."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from links_qt.core.cards import Card
from links_qt.games.links.deal import PILE_SIZES, STOCK_SIZE
from links_qt.games.links.places import PILES, STOCK, WASTE, cards_at
from links_qt.games.links.rules import Position
from links_qt.ui.art.deck import ASPECT
from links_qt.ui.art.faces import Side
from links_qt.ui.table.pose import Pose


class Index(NamedTuple):
    """How much of a card must show for its index to be read, in card widths."""

    down: float  # in a pile
    across: float  # in the waste
    down_fanned: float  # in the waste, above another row


NORMAL_INDEX = Index(0.355, 0.305, 0.56)
LARGE_INDEX = Index(0.475, 0.44, 0.8)

# In card widths.
_PITCH, _WIDEST_PITCH = 1.11, 1.24
_ROW_GAP, _WIDEST_ROW_GAP = 0.17, 0.42
_LOOSE_STEP = 0.58
_SLIVER = 0.1  # less of a picture than this looks like dirt
_LAYER = 4  # cards to each step of the stock's thickness
_COVERED = max(PILE_SIZES) - 1


class _Plan(NamedTuple):
    """The largest cards that fit, with the waste in this many rows."""

    rows: int
    pitch: float
    tall: float
    card_width: float

    @staticmethod
    def for_rows(rows: int, index: Index, room: QRectF) -> "_Plan":
        pitch = max(_PITCH, (ceil(STOCK_SIZE / rows) - 1) * index.across / (PILES - 2))
        tall = 2 * ASPECT + _ROW_GAP + _COVERED * index.down + (rows - 1) * index.down_fanned
        width = min(room.width() / (1 + (PILES - 1) * pitch), room.height() / tall)
        return _Plan(rows, pitch, tall, width)


class TableLayout:
    """Works in logical pixels, and puts every card on whole device pixels."""

    def __init__(
        self, area: QRectF, ratio: float, index: Index = NORMAL_INDEX, *, mirrored: bool = False
    ) -> None:
        self.area = area
        self.ratio = ratio
        self._mirrored = mirrored
        margin = max(9.0, 0.026 * min(area.width(), area.height()))
        room = area.adjusted(margin, margin, -margin, -margin / 2)

        single, double = (_Plan.for_rows(rows, index, room) for rows in (1, 2))
        rows, pitch, tall, widest = (
            double if double.card_width > single.card_width * 1.05 else single
        )
        self.pixels = max(8, 2 * int(widest * ratio / 2))
        self.card_width = width = self.pixels / ratio
        self.card_height = 2 * round(self.pixels * ASPECT / 2) / ratio

        # Spare height goes to a second row of waste, then to the fans, then to air.
        spare = room.height() / width - tall
        row_step = (rows - 1) * index.down_fanned
        if spare >= (extra := ASPECT + 0.1 - row_step) + 0.3:
            rows, row_step, spare = 2, ASPECT + 0.1, spare - extra
        fan = index.down + max(0.0, min(_LOOSE_STEP - index.down, spare * 0.75 / _COVERED))
        if fan < index.down + _SLIVER:
            fan = index.down
        spare -= (fan - index.down) * _COVERED
        gap = _ROW_GAP + max(0.0, min(_WIDEST_ROW_GAP - _ROW_GAP, spare / 2))
        spare -= gap - _ROW_GAP

        self._pitch = min(max(pitch, _WIDEST_PITCH) * width, (room.width() - width) / (PILES - 1))
        self._per_row = ceil(STOCK_SIZE / rows)
        self._fan, self._row_step = fan * width, row_step * width
        self._left = room.center().x() - self._pitch * (PILES - 1) / 2
        self._top = room.top() + self.card_height / 2 + spare * width * 0.35
        self._piles_top = self._top + self._row_step + (ASPECT + gap) * width

    def poses(self, position: Position) -> dict[Card, Pose]:
        return {
            card: self.pose(place, depth, len(cards))
            for place in range(STOCK + 1)
            for cards in [cards_at(position, place)]
            for depth, card in enumerate(cards)
        }

    def pose(self, place: int, depth: int = 0, size: int = 1) -> Pose:
        """Of the card at this depth from the bottom, in a place that holds `size` cards."""
        side = Side.FREE if depth == size - 1 else Side.COVERED
        turn = 1
        if place == STOCK:
            rise = depth // _LAYER * self.card_width * 0.012
            x = self._column(PILES - 1 if self._mirrored else 0) - rise
            y, turn = self._top - rise, -1
            side = Side.FREE if depth == size - 1 or (depth + 1) % _LAYER == 0 else Side.BURIED
        elif place == WASTE:
            row, column = divmod(depth, self._per_row)
            last = min(self._per_row, size - row * self._per_row) - 1
            span = self._pitch * (PILES - 2)
            step = min(_LOOSE_STEP * self.card_width, span / max(1, min(size, self._per_row) - 1))
            start = self._column(PILES - 2) - last * step if self._mirrored else self._column(1)
            x, y = start + column * step, self._top + row * self._row_step
            if column < last:
                side = Side.FANNED
        else:
            x, y = self._column(place), self._piles_top + depth * self._fan
        return Pose(self.snap(x), self.snap(y), depth + 1, side, turn)

    def top(self, position: Position, place: int) -> Pose:
        """Of a place's top card, or of its empty outline."""
        size = max(1, len(cards_at(position, place)))
        return self.pose(place, size - 1, size)

    def rect(self, pose: Pose) -> QRectF:
        width, height = self.card_width, self.card_height
        return QRectF(pose.x - width / 2, pose.y - height / 2, width, height)

    def waste_row(self) -> QRectF:
        """Where the waste's first row will spread, past its outline."""
        first, last = (
            self.rect(self.pose(WASTE, depth, STOCK_SIZE)) for depth in (4, self._per_row - 1)
        )
        return first.united(last)

    def on_stock(self, position: Position, point: QPointF) -> bool:
        whole = self.rect(self.pose(STOCK)).united(self.rect(self.top(position, STOCK)))
        return whole.contains(point)

    def card_at(self, position: Position, point: QPointF) -> Card | None:
        """The face-up card that the position shows there, wherever its sprite may still be."""
        hits = [
            (pose.z, card)
            for card, pose in self.poses(position).items()
            if pose.turn > 0 and self.rect(pose).contains(point)
        ]
        return max(hits)[1] if hits else None

    def _column(self, column: int) -> float:
        return self._left + column * self._pitch

    def snap(self, length: float) -> float:
        return round(length * self.ratio) / self.ratio
