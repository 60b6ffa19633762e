"""What may happen to a running game from outside: a logout, and an upgrade of its files."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QSocketNotifier, QTimer
from PySide6.QtWidgets import QWidget

from links_qt.control.settings import Settings
from links_qt.record.sqlite.database import Database, Trouble, TroubleKind
from links_qt.ui.art.skin import skin_for
from links_qt.ui.dialogs.common import message_box, present
from links_qt.ui.look.dialog_style import use_look
from links_qt.ui.text.error_text import trouble_text

translate = QCoreApplication.translate

_RETRY_MILLISECONDS = 400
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


def wait_for_older_windows(database: Database, settings: Settings) -> bool:
    """Holds the launch while the library cannot be migrated. Says whether to go on."""

    def older() -> Trouble | None:
        return next((t for t in database.troubles if t.kind is TroubleKind.OLDER_WINDOW), None)

    def try_again() -> None:
        database.catch_up()
        if not older():
            box.accept()

    if not (trouble := older()):
        return True
    use_look(skin_for(settings.now))
    detail = translate("Launch", "This one opens as soon as you have.")
    box = message_box(None, trouble_text(trouble), detail)
    box.setStandardButtons(box.StandardButton.Cancel)
    box.setIcon(box.Icon.Information)
    timer = QTimer(box, interval=_RETRY_MILLISECONDS)
    timer.timeout.connect(try_again)
    timer.start()
    present(box)
    box.exec()
    return not older()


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
