"""Notices that Qt cannot start, where Qt itself would abort or give advice that misleads."""

import os
import sys


def require_display() -> None:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.getenv, names)):
        from links_qt.failure.message import NoDisplayError

        raise NoDisplayError(f"None of {', '.join(names)} is set.")


def watch_qt(lang: str | None) -> None:
    """Installs a message handler that reports to the player any error that Qt cannot survive."""
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

    def handle(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        of_plugin = context.category == "qt.qpa.plugin"
        # Windows has no second platform to try, and Qt would next show a box of its own.
        hopeless = of_plugin and sys.platform == "win32" and kind is not QtMsgType.QtDebugMsg
        if hopeless or kind is QtMsgType.QtFatalMsg:
            from links_qt.failure.report import report

            report(_cause(message), lang)
            os._exit(1)
        if not of_plugin:
            print(message, file=sys.stderr)

    qInstallMessageHandler(handle)


def _cause(message: str) -> Exception:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    from links_qt.failure.message import NoDisplayError

    if "platform plugin" not in message:
        return RuntimeError(message)
    if sys.platform != "linux":
        return ImportError(message)
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
    except OSError as error:
        return ImportError(str(error))
    return NoDisplayError(message)
