"""Says what to install when Qt cannot start, where Qt itself would abort."""

import os
import re
import sys

_DEBIAN = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_FEDORA = "mesa-libEGL mesa-libGL libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"
_INSTALL = f"On Debian or Ubuntu: sudo apt install {_DEBIAN}\nOn Fedora: sudo dnf install {_FEDORA}"
_NO_DISPLAY = (
    "Links Solitaire cannot open a display. Start it from a desktop session (X11 or Wayland).\n"
    "On a machine with no screen, install xvfb and use xvfb-run, or use links-cli."
)


def missing_display() -> str | None:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return _NO_DISPLAY if sys.platform == "linux" and not any(map(os.getenv, names)) else None


def explain_import_error(error: Exception) -> str:
    if library := re.search(r"lib[\w.+-]+\.so[.0-9]*(?=: cannot open)", str(error)):
        return f"Links Solitaire needs the system library {library[0]}.\n{_INSTALL}"
    return f"Links Solitaire cannot load Qt: {error}\nPlease install the game again."


def explain_platform_failures() -> None:
    """Qt's own advice about a missing display or library misleads, so ours replaces it."""
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

    def handle(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            advice = _diagnose() if "platform plugin" in message else message
            print(advice, file=sys.stderr, flush=True)
            os._exit(1)
        if context.category != "qt.qpa.plugin":
            print(message, file=sys.stderr)

    qInstallMessageHandler(handle)


def _diagnose() -> str:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    if sys.platform == "linux":
        plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
        try:
            ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
        except OSError as error:
            return explain_import_error(error)
    return _NO_DISPLAY
