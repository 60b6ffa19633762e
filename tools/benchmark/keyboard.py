"""Presses a key through the X libraries, as starting xdotool would add to the time measured."""

from ctypes import CDLL, byref, c_int, c_uint8, c_ulong, c_void_p

NO_WINDOW = (0, 1)  # X's None and PointerRoot


class Keyboard:
    def __init__(self, display: str) -> None:
        self._x, self._xtest = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = c_void_p
        self._x.XKeysymToKeycode.restype = c_uint8
        self._display = c_void_p(self._x.XOpenDisplay(display.encode()))
        if not self._display:
            raise ConnectionError(f"cannot open the display {display}")

    def focus(self) -> int:
        """Returns the window that would get a key now."""
        window, revert = c_ulong(), c_int()
        self._x.XGetInputFocus(self._display, byref(window), byref(revert))
        return window.value

    def press(self, letter: str) -> None:
        # A Latin letter's keysym is its code point.
        code = self._x.XKeysymToKeycode(self._display, c_ulong(ord(letter)))
        for down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._display, code, down, c_ulong(0))
        self._x.XFlush(self._display)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)
