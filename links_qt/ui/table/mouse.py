"""Turns presses, drags and releases into requests to the controller."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QApplication

from links_qt.control.context import Context
from links_qt.core.cards import Card
from links_qt.core.moves import DRAW, Move
from links_qt.core.position import next_turn, partners, pickable_cards, slot_of, stock_of
from links_qt.core.slots import STOCK, WASTE, Slot
from links_qt.ui.table.scene import TableScene

# A drop that only grazes a card was not aimed at it.
_GRAZE = 0.12
_ONTO_THE_WASTE = 0.3
# In pixels: by how much a finger may miss a free card, and may slide in a tap.
_FINGER_MISS, _FINGER_SLIP = 12, 28


class _Grip(NamedTuple):
    card: Card
    pressed_at: QPointF
    was_selected: bool
    is_click: bool
    slip: float  # how far it may move and still be a click


class MouseInput:
    """Handles the mouse. It aims at where cards belong, so moving sprites never get in the way."""

    def __init__(self, context: Context, scene: TableScene) -> None:
        self._controller, self._picker = context.controller, context.picker
        self._scene = scene
        self._grip: _Grip | None = None
        self._pressed: Card | Slot | None = None  # by the last press
        self._pressed_at = QPointF()
        self.dragging = False

    def can_act_at(self, point: QPointF) -> bool:
        position, layout = self._controller.position, self._scene.layout
        if layout.card_at(position, point) in pickable_cards(position):
            return True
        return layout.on_stock(position, point) and next_turn(position) in position.legal_moves()

    def press(self, point: QPointF, *, repeated: bool = False, finger: bool = False) -> None:
        """Handles a press. The second of a double-click is `repeated`, and seldom does anything."""
        self.let_go()
        controller, layout = self._controller, self._scene.layout
        if controller.position.is_won:
            return
        card, before = layout.card_at(controller.position, point), self._pressed
        draws = self._draws_at(point) or self._draws_again_at(point, card)
        self._pressed, self._pressed_at = STOCK if draws else card, point
        if self._pressed == STOCK:
            is_ignored = self._scene.options.teaches or not (finger or layout.draws_twice)
            if not (repeated and before == STOCK and is_ignored):
                controller.play(next_turn(controller.position))
            return
        # To Qt, any tap soon after another is a double-click, however far away it is.
        repeated &= not finger and not (layout.picks_twice and card != before)
        if finger and card not in pickable_cards(controller.position):
            card = self._free_card_near(point) or card
        if card is None:
            controller.select(None)
        else:
            was_selected = card == controller.selected
            if not repeated:
                self._picker.press(card)
            if card == controller.selected:
                slip = max(layout.card_width * 0.25, _FINGER_SLIP * finger)
                self._grip = _Grip(card, point, was_selected, not repeated, slip)

    def move(self, point: QPointF) -> None:
        if grip := self._grip:
            distance = (point - grip.pressed_at).manhattanLength()
            self.dragging |= distance >= QApplication.startDragDistance()
            if self.dragging:
                self._scene.hold(grip.card, self._held_rect(grip, point).center())

    def release(self, point: QPointF) -> None:
        grip, self._grip = self._grip, None
        dragged, self.dragging = self.dragging, False
        if grip and dragged:
            self._drop(grip, point)
        elif grip and grip.is_click:
            self._picker.release(grip.card, grip.was_selected)

    def let_go(self) -> None:
        dragged, self._grip, self.dragging = self.dragging, None, False
        if dragged:
            self._scene.send_home()

    def _draws_at(self, point: QPointF) -> bool:
        """Whether the point is on a stock with no free card, which a near miss must not draw."""
        position, layout = self._controller.position, self._scene.layout
        stock = stock_of(position)
        is_on_it = layout.on_stock(position, point) and layout.card_at(position, point) in (
            None,
            *stock,
        )
        return is_on_it and set(stock).isdisjoint(position.free_cards())

    def _draws_again_at(self, point: QPointF, card: Card | None) -> bool:
        """An open stock shrinks away from a pointer that stays where it last drew."""
        position = self._controller.position
        has_stayed = (point - self._pressed_at).manhattanLength() < _FINGER_SLIP
        is_open = not position.face_down() and DRAW in position.legal_moves()
        is_for_play = card in pickable_cards(position)
        return self._pressed == STOCK and has_stayed and is_open and not is_for_play

    def _free_card_near(self, point: QPointF) -> Card | None:
        position, layout = self._controller.position, self._scene.layout
        tip = QRectF(point, point).adjusted(
            -_FINGER_MISS, -_FINGER_MISS, _FINGER_MISS, _FINGER_MISS
        )
        poses = layout.poses(position)
        shares = {card: _share(tip, layout.rect(poses[card])) for card in position.free_cards()}
        return max(filter(shares.get, shares), key=shares.__getitem__, default=None)

    def _held_rect(self, grip: _Grip, point: QPointF) -> QRectF:
        layout = self._scene.layout
        home = layout.rect(layout.poses(self._controller.position)[grip.card])
        return home.translated(point - grip.pressed_at)

    def _drop(self, grip: _Grip, point: QPointF) -> None:
        controller, layout = self._controller, self._scene.layout
        # A click with a slip of the hand is still a click.
        if (point - grip.pressed_at).manhattanLength() < grip.slip:
            self._scene.send_home()
            self._picker.release(grip.card, was_selected=False)
            return

        position, held = controller.position, self._held_rect(grip, point)
        own_slot = slot_of(position, grip.card)
        home = self._held_rect(grip, grip.pressed_at)
        # Only what the drag has added counts, as a card may lie on its partner from the start.
        overlaps = {
            card: max(0, _share(held, layout.rect(pose)) - _share(home, layout.rect(pose)))
            for card, pose in layout.poses(position).items()
            if pose.face_up and slot_of(position, card) != own_slot
        }
        legal = [card for card in partners(position, grip.card) if overlaps[card]]
        if own_slot == STOCK:
            waste = layout.rect(layout.pose(WASTE)).united(layout.rect(layout.top(position, WASTE)))
            pairs_there = any(slot_of(position, card) == WASTE for card in legal)
            if not pairs_there and _share(held, waste) > max(
                [_ONTO_THE_WASTE, *map(overlaps.__getitem__, legal)]
            ):
                controller.play(next_turn(position))
                return
        aimed = [card for card in overlaps if overlaps[card] > _GRAZE]
        free = [card for card in aimed if card in position.free_cards()]
        if not legal:
            controller.select(None)
        if targets := legal or free or aimed:
            controller.play(Move(grip.card, max(targets, key=overlaps.__getitem__)))
        self._scene.send_home()


def _share(rect: QRectF, other: QRectF) -> float:
    """How much of a rectangle the other overlaps."""
    shared = rect.intersected(other)
    return shared.width() * shared.height() / (rect.width() * rect.height())
