"""Reads a key by its place on the keyboard, for layouts that put another character there."""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# What an American keyboard has at each run of codes.
_PC_ROWS = {0x02: "1234567890", 0x10: "QWERTYUIOP", 0x1E: "ASDFGHJKL", 0x2C: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465", 25: "97", 28: "80", 31: "OU", 34: "IP", 37: "LJ"}
_MAC_ROWS |= {40: "K", 45: "NM"}
_XKB_OFFSET = 8
# For a key that comes from no real keyboard: the unshifted row in France, with Belgium's § and !.
_AZERTY = dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))
_NOT_LATIN = range(0x370, Qt.Key.Key_Escape)


def plain_key(event: QKeyEvent) -> int:
    """The key as the table reads it: a digit on the digit row, a Latin letter for other scripts."""
    placed, text = _at_position(event), event.text().lower()
    if placed.isdigit():
        return ord(placed)
    if len(text) == 1 and text.isdecimal():
        return ord(str(unicodedata.decimal(text)))
    if placed and event.key() in _NOT_LATIN:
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
