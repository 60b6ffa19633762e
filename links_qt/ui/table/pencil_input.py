"""Turns right-drags, finger drags from a covered card, and the L key into pencil links."""

from PySide6.QtCore import QPointF

from links_qt.control.context import Context
from links_qt.core.cards import KING, Card
from links_qt.core.position import face_up_cards
from links_qt.core.slots import Slot
from links_qt.ui.table.scene import TableScene


class PencilInput:
    def __init__(self, context: Context, scene: TableScene) -> None:
        self._controller, self._pencil = context.controller, context.pencil
        self._scene = scene
        self._held: Card | None = None  # where a drag began
        self._erases = False  # whether a click with no drag does
        self._pointed: tuple[Slot, Card] | None = None  # by the keys, with the cursor's slot then
        self._pencil.used.connect(self.let_go)
        self.let_go()

    def press(self, point: QPointF, *, finger: bool) -> None:
        card = self._card_at(point)
        is_for_play = finger and card in self._controller.position.free_cards()
        self._held, self._erases = None if is_for_play else card, not finger

    def move(self, point: QPointF) -> None:
        if self._held:
            loose = None if self._card_at(point) == self._held else (self._held, point)
            self._scene.set_pencil(self._pencil.links, loose)

    def release(self, point: QPointF) -> None:
        card, other = self._held, self._card_at(point)
        self.let_go()
        if card and other and other != card:
            self._pencil.link(card, other)
        elif card and other and self._erases and self._pencil.partner(card):
            self._pencil.link(card, None)
        elif card and not other and self._scene.layout.on_stock(self._controller.position, point):
            self._pencil.refused.emit()

    def let_go(self) -> None:
        self._held = None
        self._scene.set_pencil(self._pencil.links)

    def follow_change(self) -> None:
        self._pointed = None
        self.let_go()

    def link(self, cursor: Slot) -> None:
        """Links the card that the pencil was moved to, or else the one under the cursor."""
        shown = face_up_cards(self._controller.position)
        under_cursor = [card for card in self._controller.position.slots()[cursor] if card in shown]
        if card := self._pointed_from(cursor) or next(reversed(under_cursor), None):
            self._pencil.link_to_next(card)

    def point_further(self, cursor: Slot) -> None:
        """Moves the pencil to the next covered card, going out from the cursor by columns."""
        position, layout = self._controller.position, self._scene.layout
        poses, here = layout.poses(position), layout.top(position, cursor)
        covered = {c for c in poses if c.rank != KING} & set(face_up_cards(position))
        cards = sorted(
            covered.difference(position.free_cards()),
            key=lambda c: (abs(poses[c].x - here.x), poses[c].x, abs(poses[c].y - here.y), c),
        )
        if cards:
            last = self._pointed_from(cursor)
            self._pointed = cursor, cards[(cards.index(last) + 1) % len(cards) if last else 0]
            self._pencil.pointed.emit(self._pointed[1])

    def _pointed_from(self, cursor: Slot) -> Card | None:
        return self._pointed[1] if self._pointed and self._pointed[0] == cursor else None

    def _card_at(self, point: QPointF) -> Card | None:
        return self._scene.layout.card_at(self._controller.position, point)
