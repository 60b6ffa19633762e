"""Where each card of a position belongs, and which key picks it. Each game has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from links_qt.core.cards import Card
from links_qt.core.position import AnyPosition
from links_qt.core.slots import STOCK, Slot, SlotKind
from links_qt.ui.art.deck import ASPECT, DISCARD_RISE, DISCARD_SCALE
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.pose import Pose


class Index(NamedTuple):
    """How much of a card must show for its index to be read, in card widths."""

    down: float  # under a card that lies lower
    across: float  # in the waste


NORMAL_INDEX, BOLD_INDEX = Index(0.355, 0.305), Index(0.475, 0.37)
_STRIP_SLACK = 0.15  # a covered card that shows this much more than its index shows its face
_LAYER = 6  # cards to each step of the stock's thickness


class TableLayout(ABC):
    """Places one game's cards in an area, in logical pixels that fall on whole device pixels."""

    # The most cards that each slot shows at once, in the order in which a screen reader meets them.
    shown: ClassVar[Mapping[Slot, int]]
    # The slots that have an outline when they are empty.
    outlined: ClassVar[Collection[Slot]]
    # Beside a review the table is at most this tall for its width, rather than spread out.
    tallest: ClassVar[float] = 1
    # What an empty stock shows if it cannot be turned.
    spent_stock: ClassVar[Mark] = Mark.EMPTY

    # Whether it has a place for the score, the time and the cards left: `display`.
    has_display: ClassVar[bool] = False
    stock_rise: ClassVar[float] = 0.018  # in card widths, for each layer of the stock
    # Whether each click of a double-click draws, and whether the second picks a card that is new.
    draws_twice: ClassVar[bool] = True
    picks_twice: ClassVar[bool] = False

    display = QRectF()
    _discards: QPointF  # the centre of the lowest card that has left

    _posed: tuple[AnyPosition, dict[Card, Pose]] | None = None

    def __init__(
        self, area: QRectF, ratio: float, index: Index = NORMAL_INDEX, *, mirrored: bool = False
    ) -> None:
        self.area = area
        self.ratio = ratio
        self.mirrored = mirrored
        self._index = index
        margin = max(9.0, 0.026 * min(area.width(), area.height()))
        side = max(9.0, margin * 0.6)
        self._plan(area.adjusted(side, margin, -side, -margin / 2), index)

    @abstractmethod
    def _plan(self, room: QRectF, index: Index) -> None:
        """Works out the measures for this room. It must call `_size_cards`, and set `_discards`."""

    @abstractmethod
    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        """The pose of the card at this depth from the bottom, in a slot that holds `size` cards."""

    @abstractmethod
    def keys(self, position: AnyPosition) -> Mapping[str, Slot]:
        """The slot that each digit picks."""

    @abstractmethod
    def ring(self, position: AnyPosition) -> list[Slot]:
        """The slots that the left and right arrows go round, in order. They skip the empty ones."""

    @abstractmethod
    def above_or_below(self, position: AnyPosition, slot: Slot, down: bool, last: Slot) -> Slot:
        """The slot that Up or Down leads to. `last` is the cursor's latest slot in the tableau."""

    def second_press(self, position: AnyPosition, slot: Slot) -> Slot:
        """The slot that a digit picks once the card of its own slot is selected."""
        return slot

    def settled(self, position: AnyPosition, slot: Slot) -> Slot:
        """The slot that the cursor moves to if it can no longer stay on this one."""
        return slot

    def cleared(self, before: AnyPosition, after: AnyPosition) -> list[Pose]:
        """The places that deserve a small cheer, as these moves have emptied them."""
        held, slots = before.slots(), after.slots()
        piles = (slot for slot in self.outlined if slot.kind is SlotKind.TABLEAU)
        return [self.pose(slot) for slot in piles if held[slot] and not slots[slot]]

    def discard(self, count: int = 0) -> Pose:
        """The pose of a card that lands on this many others that have left."""
        x, y = self._discards.x(), self._discards.y() - count * DISCARD_RISE * self.card_width
        return Pose(self.snap(x), self.snap(y), count, scale=DISCARD_SCALE)

    def poses(self, position: AnyPosition) -> dict[Card, Pose]:
        """The pose of every card on the table. After a win there are none, even if cards remain."""
        # One change of the table asks many times for the same position.
        if self._posed is None or self._posed[0] is not position:
            self._posed = position, self._poses(position)
        return self._posed[1].copy()

    def _poses(self, position: AnyPosition) -> dict[Card, Pose]:
        poses, free = {}, position.free_cards()
        for slot, cards in position.slots().items() if not position.is_won else ():
            for depth, card in enumerate(cards):
                pose = self.pose(slot, depth, len(cards))
                if card in free:
                    pose = pose._replace(side=Side.FREE, turn=1)
                elif pose.turn > 0 and pose.side is Side.FREE:
                    pose = pose._replace(side=self._covered_side(position, slot))
                poses[card] = pose
        return poses

    def _covered_side(self, position: AnyPosition, slot: Slot) -> Side:
        return Side.COVERED

    def _side_under(self, step: float) -> Side:
        """How a card shows under one that lies so many pixels lower."""
        is_strip = step <= (self._index.down + _STRIP_SLACK) * self.card_width
        return Side.COVERED if is_strip else Side.DIMMED

    def top(self, position: AnyPosition, slot: Slot) -> Pose:
        """The pose of a slot's top card, or of its outline if it is empty."""
        size = max(1, len(position.slots()[slot]))
        return self.pose(slot, size - 1, size)

    def rect(self, pose: Pose) -> QRectF:
        width, height = self.card_width, self.card_height
        return QRectF(pose.x - width / 2, pose.y - height / 2, width, height)

    def key_spot(self, slot: Slot, position: AnyPosition) -> QPointF:
        """Where the slot's digit is shown: on the lower edge of its card, clear of the index."""
        card = self.rect(self.top(position, slot))
        return QPointF(card.left() + self.card_width * 0.16, card.bottom() - self.card_width * 0.04)

    def source(self, position: AnyPosition) -> Pose:
        """Where a deal's cards fly from: the top of the stock, or else the discards' place."""
        return (
            self.top(position, STOCK) if STOCK in self.shown else self.discard()._replace(turn=-1)
        )

    def on_stock(self, position: AnyPosition, point: QPointF) -> bool:
        if STOCK not in self.shown:
            return False
        bottom = self.pose(STOCK, 0, max(1, len(position.slots()[STOCK])))
        return self.rect(bottom).united(self.rect(self.top(position, STOCK))).contains(point)

    def card_at(self, position: AnyPosition, point: QPointF) -> Card | None:
        """The face-up card that the position shows there, wherever its sprite may still be."""
        hits = [
            (pose.z, card)
            for card, pose in self.poses(position).items()
            if pose.face_up and self.rect(pose).contains(point)
        ]
        return max(hits)[1] if hits else None

    def snap(self, length: float) -> float:
        return round(length * self.ratio) / self.ratio

    def _size_cards(self, widest: float) -> float:
        self.pixels = max(8, 2 * int(widest * self.ratio / 2))
        self.card_width = self.pixels / self.ratio
        self.card_height = 2 * round(self.pixels * ASPECT / 2) / self.ratio
        return self.card_width

    def _stock_pose(self, x: float, y: float, depth: int, size: int) -> Pose:
        """The pose of a stock card. Only the top two and one in each layer are drawn."""
        rise = depth // _LAYER * self.card_width * self.stock_rise
        side = Side.FREE if depth >= size - 2 or (depth + 1) % _LAYER == 0 else Side.BURIED
        return Pose(self.snap(x - rise), self.snap(y - rise), depth + 1, side, turn=-1)
