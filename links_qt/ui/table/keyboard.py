"""Plays the whole game from the keys."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from links_qt.control.controller import GameController
from links_qt.control.picker import Picker
from links_qt.core.moves import DRAW
from links_qt.games.links.places import PILES, STOCK, WASTE, cards_at


class Reading(Enum):
    """What the player can ask to have read out."""

    PLACE = auto()
    FREE_CARDS = auto()
    COUNT = auto()
    STOCK = auto()


_DIGITS = {str(pile + 1): pile for pile in range(PILES)}
# The unshifted row of French keyboards; Belgian ones have § for 6.
_AZERTY = {sign: pile for pile, sign in enumerate("&é\"'(-è")} | {"§": 5}
_LETTERS: dict[int, int] = {Qt.Key.Key_W: WASTE, Qt.Key.Key_D: STOCK, Qt.Key.Key_Space: STOCK}
_READINGS: dict[int, Reading] = {
    Qt.Key.Key_P: Reading.PLACE,
    Qt.Key.Key_F: Reading.FREE_CARDS,
    Qt.Key.Key_C: Reading.COUNT,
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
    empty_picked = Signal(int)
    escaped = Signal()
    paged = Signal(int)  # -1 or 1
    confirmed = Signal()  # Enter, with no card left to pick

    def __init__(self, controller: GameController, picker: Picker, parent: QObject) -> None:
        super().__init__(parent)
        self._picker = picker
        self._controller = controller
        self.place = 0
        self.mirrored = False
        self.cursor_shown = False
        self._last_pile = 0

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key was one of the table's."""
        key = event.key()
        if event.modifiers() & _CHORD:
            return False
        if key in _STEPS:
            self._step(_STEPS[key])
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            upper = WASTE if self._controller.position.waste else STOCK
            self._go(upper if key == Qt.Key.Key_Up else self._last_pile)
        elif key in _READINGS:
            self.reading_asked.emit(_READINGS[key])
        elif key in _PAGES:
            self.paged.emit(_PAGES[key])
        elif key == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif (place := self._place_for(event)) is None:
            return False
        elif event.isAutoRepeat():
            # A held key must not run through the stock.
            return True
        elif key in _ENTER and not self._controller.position.cards_left:
            self.confirmed.emit()
        else:
            self.act(place)
        return True

    def act(self, place: int) -> None:
        self._show_cursor(place)
        cards = cards_at(self._controller.position, place)
        if not self._controller.position.cards_left:
            return
        if place == STOCK:
            self._controller.play(DRAW)
        elif cards:
            self._picker.click(cards[-1])
        else:
            self.empty_picked.emit(place)

    def _place_for(self, event: QKeyEvent) -> int | None:
        if event.key() in _ENTER:
            return self.place
        on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
        piles = _DIGITS if on_keypad else _DIGITS | _AZERTY
        return piles.get(event.text().lower(), _LETTERS.get(event.key()))

    def _step(self, direction: int) -> None:
        ring = [*((WASTE, STOCK) if self.mirrored else (STOCK, WASTE)), *range(PILES)][::direction]
        here = ring.index(self.place)
        onward = ring[here + 1 :] + ring[: here + 1]
        position = self._controller.position
        self._go(next((place for place in onward if cards_at(position, place)), self.place))

    def _go(self, place: int) -> None:
        # The first arrow only shows where the cursor is.
        self._show_cursor(place if self.cursor_shown else self.place)

    def _show_cursor(self, place: int) -> None:
        self.place, self.cursor_shown = place, True
        self._last_pile = place if place < PILES else self._last_pile
        self.moved.emit()
