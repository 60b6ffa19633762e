"""Gives every window the look that the table has."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog

from links_qt.control.settings import Preferences
from links_qt.ui.art.chrome import DialogColours, dialog_colours_for, dialog_sheet, palette_for
from links_qt.ui.art.skin import Skin, skin_for

_dialog_colours = dialog_colours_for(skin_for(Preferences()))


def dialog_colours() -> DialogColours:
    return _dialog_colours


def use_look(skin: Skin) -> None:
    global _dialog_colours
    _dialog_colours = dialog_colours_for(skin)
    # On macOS, Tab would otherwise reach only text fields and lists.
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    QApplication.setPalette(palette_for(_dialog_colours))
    for window in QApplication.topLevelWidgets():
        if isinstance(window, QDialog) and window.styleSheet():
            style_dialog(window)


def style_dialog(dialog: QDialog) -> None:
    if (sheet := dialog_sheet(_dialog_colours)) != dialog.styleSheet():
        dialog.setStyleSheet(sheet)
