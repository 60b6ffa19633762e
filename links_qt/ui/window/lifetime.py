"""What may happen to a running game from outside: a logout, and an upgrade of its files."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QSocketNotifier
from PySide6.QtWidgets import QWidget

from links_qt.ui.dialogs.common import message_box, present

translate = QCoreApplication.translate

_IS_FROZEN = getattr(sys, "frozen", False)
# A frozen game reads each module out of its own program, and only once it needs that module.
_PROGRAM = Path(sys.executable if _IS_FROZEN else __file__)


def _identity() -> tuple[int, float] | None:
    with suppress(OSError):
        status = _PROGRAM.stat()
        return status.st_ino, status.st_mtime
    return None


_AT_LAUNCH = _identity()


def was_upgraded() -> bool:
    return _identity() != _AT_LAUNCH


def ask_to_restart(window: QWidget) -> None:
    def restart() -> None:
        window.close()
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        QtCore.QProcess.startDetached(sys.executable, [] if _IS_FROZEN else ["-m", "links_qt"])

    box = message_box(
        window,
        translate("Launch", "Links Solitaire has been updated."),
        translate("Launch", "Restart it to use the new version. Your game is kept."),
    )
    box.setIcon(box.Icon.Information)
    box.setStandardButtons(box.StandardButton.NoButton)
    now = box.addButton(translate("Launch", "Restart Now"), box.ButtonRole.AcceptRole)
    box.addButton(translate("Launch", "Later"), box.ButtonRole.RejectRole)
    now.clicked.connect(restart)
    box.setDefaultButton(now)
    present(box)


def close_on_logout(window: QWidget) -> None:
    """Takes SIGTERM as a request to close. Windows sends such a request itself."""
    if sys.platform == "win32":
        return
    # Python runs a handler only between its own steps, so the signal must wake Qt through a pipe.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    signal.signal(signal.SIGTERM, lambda *_: None)

    def close() -> None:
        if signal.SIGTERM in os.read(reader, 64):
            window.close()
            QCoreApplication.exit()

    QSocketNotifier(reader, QSocketNotifier.Type.Read, window).activated.connect(close)
