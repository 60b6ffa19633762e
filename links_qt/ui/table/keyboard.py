"""Plays the whole game from the keys."""

import sys
import unicodedata
from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from links_qt.control.context import Context
from links_qt.core.position import next_turn
from links_qt.core.slots import STOCK, WASTE, Slot, SlotKind, tableau
from links_qt.ui.table.pencil_input import PencilInput
from links_qt.ui.table.scene import TableScene

# What an American keyboard has at each run of codes.
_PC_ROWS = {0x02: "1234567890", 0x10: "QWERTYUIOP", 0x1E: "ASDFGHJKL", 0x2C: "ZXCVBNM"}
# Its A is left out, as that code, 0, is also what an event with no code carries.
_MAC_ROWS = {1: "SDFHGZXCV", 11: "BQWERYT123465", 25: "97", 28: "80", 31: "OU", 34: "IP", 37: "LJ"}
_MAC_ROWS |= {40: "K", 45: "NM"}
_XKB_OFFSET = 8
# For a key that comes from no real keyboard: the unshifted row in France, with Belgium's § and !.
_AZERTY = dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))
_FIRST_NOT_LATIN = 0x370
_COMMAND_KEYS = range(Qt.Key.Key_Escape, Qt.Key.Key_Multi_key)  # some layouts put arrows on letters


def plain_key(event: QKeyEvent) -> int:
    """The key as the table reads it: a digit on the digit row, a Latin letter for other scripts."""
    placed, text = _at_position(event), event.text().lower()
    if placed.isdigit():
        return ord(placed)
    if len(text) == 1 and text.isdecimal():
        return ord(str(unicodedata.decimal(text)))
    # A letter's key may give a sign, as W does in Hebrew, or nothing at all.
    is_latin = event.key() < _FIRST_NOT_LATIN and chr(event.key()).isalpha()
    if placed and not is_latin and event.key() not in _COMMAND_KEYS:
        return ord(placed)
    on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
    by_sign = None if on_keypad else _AZERTY.get(text)
    return ord(by_sign) if by_sign else event.key()


def _at_position(event: QKeyEvent) -> str:
    rows, code = _PC_ROWS, event.nativeScanCode() - _XKB_OFFSET * (sys.platform != "win32")
    if sys.platform == "darwin":
        rows, code = _MAC_ROWS, event.nativeVirtualKey()
    return next(
        (row[code - first] for first, row in rows.items() if 0 <= code - first < len(row)), ""
    )


class Reading(Enum):
    """What the player can ask to have read out."""

    PLACE = auto()
    FREE_CARDS = auto()
    OVERVIEW = auto()
    STOCK = auto()


_SOONEST_REPEAT_MS = 100
_TURN = (Qt.Key.Key_D, Qt.Key.Key_Space)
_READINGS: dict[int, Reading] = {
    Qt.Key.Key_P: Reading.PLACE,
    Qt.Key.Key_F: Reading.FREE_CARDS,
    Qt.Key.Key_C: Reading.OVERVIEW,
    Qt.Key.Key_S: Reading.STOCK,
}
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_CHORD = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class KeyboardInput(QObject):
    moved = Signal()
    reading_asked = Signal(Reading)
    empty_picked = Signal(object)  # a Slot
    escaped = Signal()
    paged = Signal(int)  # -1 or 1
    confirmed = Signal()  # Enter, with no card left to pick

    def __init__(
        self, context: Context, pencil: PencilInput, scene: TableScene, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._controller, self._picker = context.controller, context.picker
        self._pencil = pencil
        self._scene = scene
        self.cursor_shown = False
        self._held = (0, 0)  # a key, and when it went down
        self._released_at = 0
        self.go_home()

    @property
    def slot(self) -> Slot:
        """The slot under the keyboard's cursor."""
        return self._scene.layout.settled(self._controller.position, self._slot)

    def go_home(self) -> None:
        """Puts the cursor on the first tableau slot, as another game's slots are not the same."""
        ring = self._scene.layout.ring(self._controller.position)
        in_tableau = (slot for slot in ring if slot.kind is SlotKind.TABLEAU)
        self._slot = self._last_in_tableau = next(in_tableau, tableau(0))

    def press(self, event: QKeyEvent) -> bool:
        """Handles a key press, and returns whether the key was one of the table's."""
        key, is_repeat = plain_key(event), self._is_repeat(event)
        if event.modifiers() & _CHORD:
            return False
        if key in (*_STEPS, Qt.Key.Key_Space) and self._scene.options.arrows_page:
            self.paged.emit(_STEPS.get(key, 1))
        elif key in _STEPS:
            self._step(_STEPS[key])
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            position, down = self._controller.position, key == Qt.Key.Key_Down
            layout = self._scene.layout
            self._go(layout.above_or_below(position, self.slot, down, self._last_in_tableau))
        elif key in _READINGS:
            self.reading_asked.emit(_READINGS[key])
        elif key == Qt.Key.Key_L:
            self._show_cursor(self.slot)
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            (self._pencil.point_further if shifted else self._pencil.link)(self.slot)
        elif key in _PAGES:
            self.paged.emit(_PAGES[key])
        elif key == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif (slot := self._slot_for(key)) is None:
            return False
        elif is_repeat:
            # A held key must not run through the stock.
            return True
        elif key in _ENTER and self._scene.options.is_done:
            self.confirmed.emit()
        else:
            self.act(slot, turning=key in _TURN)
        return True

    def release(self, event: QKeyEvent) -> None:
        if event.key() == self._held[0]:
            self._released_at = event.timestamp()

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """X11 repeats a held key as a release and a press at once. When busy, Qt misses that."""
        (key, pressed_at), now = self._held, event.timestamp()
        was_held = key == event.key() and self._released_at - pressed_at >= _SOONEST_REPEAT_MS
        if event.isAutoRepeat() or (was_held and 0 <= now - self._released_at <= 1):
            return True
        self._held = event.key(), now
        return False

    def act(self, slot: Slot, *, turning: bool = False) -> None:
        # Many draw by key and pick by mouse, and have no use for the cursor and the digits.
        if self.cursor_shown or not turning:
            self._show_cursor(slot)
        position = self._controller.position
        cards = position.slots()[slot]
        if position.is_won:
            return
        if slot == STOCK and (turning or set(cards).isdisjoint(position.free_cards())):
            self._controller.play(next_turn(position))
        elif cards:
            self._picker.click(cards[-1])
        else:
            self.empty_picked.emit(slot)

    def _slot_for(self, key: int) -> Slot | None:
        position = self._controller.position
        if key in _ENTER:
            return self.slot
        if key in _TURN:
            return STOCK if STOCK in position.slots() else None
        if key == Qt.Key.Key_W:
            return WASTE if WASTE in position.slots() else None
        layout, selected = self._scene.layout, self._controller.selected
        slot = next((s for digit, s in layout.keys(position).items() if ord(digit) == key), None)
        is_again = slot and selected in position.slots()[slot]
        return layout.second_press(position, slot) if slot and is_again else slot

    def _step(self, direction: int) -> None:
        position = self._controller.position
        ring = self._scene.layout.ring(position)[::direction]
        here = ring.index(self.slot) if self.slot in ring else -1
        onward = ring[here + 1 :] + ring[: here + 1]
        # An empty stock that can be turned is worth a stop.
        turnable = {STOCK} if next_turn(position) in position.legal_moves() else set()
        stops = (slot for slot in onward if position.slots()[slot] or slot in turnable)
        self._go(next(stops, self.slot))

    def _go(self, slot: Slot) -> None:
        # The first arrow only shows where the cursor is.
        self._show_cursor(slot if self.cursor_shown else self.slot)

    def _show_cursor(self, slot: Slot) -> None:
        self._slot, self.cursor_shown = slot, True
        if slot.kind is SlotKind.TABLEAU:
            self._last_in_tableau = slot
        self.moved.emit()
