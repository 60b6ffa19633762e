"""The About box, and the feedback report that a player can send."""

import os
import platform
import sys
from importlib import metadata

from PySide6.QtCore import QCoreApplication, QLocale, QSysInfo, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from links_qt import __version__
from links_qt.games.game import Game
from links_qt.games.notation import write_game
from links_qt.record.folders import data_folder
from links_qt.ui.art.emblem import app_icon
from links_qt.ui.dialogs.common import message_box, present, show_warning

translate = QCoreApplication.translate

_LIBRARY_PATH = "LD_LIBRARY_PATH"
_ISSUE_LABELS = ("issues", "issue", "issuetracker", "bugs", "bugtracker", "tracker")


def show_about(window: QWidget) -> None:
    text = translate(
        "About",
        "Pair free cards that add up to 13. Free, offline, and with no account.\n\n"
        "Released under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL version 3.",
    )
    origin = translate(
        "About", "The translations are model-translated. No native speaker has reviewed them."
    )
    text = f"{text}\n\n{origin}"
    box = message_box(window, f"Links Solitaire {__version__}", text.format(qt=qVersion()))
    box.setWindowTitle(translate("About", "About Links Solitaire"))
    ratio = window.devicePixelRatioF()
    icon = app_icon(round(80 * ratio))
    icon.setDevicePixelRatio(ratio)
    box.setIconPixmap(icon)
    folder = box.addButton(translate("About", "Open Data Folder"), box.ButtonRole.ActionRole)
    folder.setToolTip(str(data_folder()))
    folder.clicked.connect(lambda: _open_data_folder(window))
    box.setDefaultButton(box.StandardButton.Ok)
    box.setEscapeButton(box.StandardButton.Ok)
    present(box)


def _open(address: QUrl) -> bool:
    """A frozen game puts its own Qt on the library path, which would break a file manager."""
    own = os.environ.get(_LIBRARY_PATH) if getattr(sys, "frozen", False) else None
    if own is not None:
        os.environ[_LIBRARY_PATH] = os.environ.get(f"{_LIBRARY_PATH}_ORIG", "")
    is_open = QDesktopServices.openUrl(address)
    if own is not None:
        os.environ[_LIBRARY_PATH] = own
    return is_open


def _open_data_folder(window: QWidget) -> None:
    if not _open(QUrl.fromLocalFile(data_folder())):
        heading = translate("About", "No file manager answered. Your games are kept in:")
        show_warning(window, heading, str(data_folder()))


def send_feedback(game: Game, window: QWidget) -> None:
    """Copies a report and says where to send it. The report can be pasted back as a game."""
    QApplication.clipboard().setText(
        f"# Links Solitaire {__version__}, {QLocale().name()}\n"
        f"# {QSysInfo.prettyProductName()}, {QSysInfo.currentCpuArchitecture()}, "
        f"{QApplication.platformName()}, pixel ratio {window.devicePixelRatioF():g}\n"
        f"# Qt {qVersion()}, Python {platform.python_version()}\n{write_game(game)}"
    )
    page = issue_page()
    if page and _open(QUrl(page)):
        advice = translate("About", "Paste it into the page that is opening in your browser.")
    else:
        advice = translate("About", "Paste it into a message to whoever gave you the game.")
    heading = translate("About", "A report with the version, your system and this game is copied.")
    box = message_box(window, heading, advice)
    box.setIcon(QMessageBox.Icon.Information)
    present(box)


def issue_page() -> str | None:
    try:
        entries = metadata.metadata("links-solitaire").get_all("Project-URL") or []
    except metadata.PackageNotFoundError:
        return None
    for entry in entries:
        label, _, address = str(entry).partition(",")
        if "".join(filter(str.isalpha, label)).lower() in _ISSUE_LABELS:
            return address.strip()
    return None
