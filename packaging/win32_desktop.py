"""Finds windows and presses keys on Windows, or under Wine, through the system's own queues."""

import ctypes
import sys
import time
from collections.abc import Iterable, Iterator
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

_WM_CLOSE, _KEY_UP, _QUERY_LIMITED_INFORMATION = 0x10, 2, 0x1000
_user32, _kernel32 = ctypes.windll.user32, ctypes.windll.kernel32
_kernel32.OpenProcess.restype = wintypes.HANDLE
_user32.FindWindowExW.restype = _user32.GetForegroundWindow.restype = wintypes.HWND


def find_window(programs: Path, title_start: str) -> wintypes.HWND | None:
    """Only among the windows of the programs in that folder."""
    for window in _visible_children(None):
        if _text(window).startswith(title_start) and _is_from(programs, window):
            return window
    return None


def focus(programs: Path, title_start: str) -> bool:
    if window := find_window(programs, title_start):
        _user32.SetForegroundWindow(window)
    return window is not None and _user32.GetForegroundWindow() == window.value


def press(keys: Iterable[str]) -> None:
    """Each is a letter or a digit, whose virtual key is the code of its capital."""
    for key in keys:
        virtual_key = ord(key.upper())
        scan_code = _user32.MapVirtualKeyW(virtual_key, 0)
        for flags in (0, _KEY_UP):
            _user32.keybd_event(virtual_key, scan_code, flags, None)
            time.sleep(0.02)


def close(window: wintypes.HWND) -> None:
    _user32.PostMessageW(window, _WM_CLOSE, None, None)


def read_box(window: wintypes.HWND) -> str:
    return "\n".join(map(_text, _visible_children(window)))


def _visible_children(parent: wintypes.HWND | None) -> Iterator[wintypes.HWND]:
    child = None
    while child := wintypes.HWND(_user32.FindWindowExW(parent, child, None, None)):
        if _user32.IsWindowVisible(child):
            yield child


def _text(window: wintypes.HWND) -> str:
    text = ctypes.create_unicode_buffer(2000)
    _user32.InternalGetWindowText(window, text, len(text))
    return text.value


def _is_from(programs: Path, window: wintypes.HWND) -> bool:
    owner = wintypes.DWORD()
    _user32.GetWindowThreadProcessId(window, ctypes.byref(owner))
    process = wintypes.HANDLE(_kernel32.OpenProcess(_QUERY_LIMITED_INFORMATION, False, owner))
    program = ctypes.create_unicode_buffer(2000)
    length = wintypes.DWORD(len(program))
    known = _kernel32.QueryFullProcessImageNameW(process, 0, program, ctypes.byref(length))
    _kernel32.CloseHandle(process)
    return bool(known) and Path(program.value).parent.samefile(programs)
