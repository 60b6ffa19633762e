"""Gives every window the look that the table has."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QDialog

from links_qt.control.settings import Preferences
from links_qt.ui.art.chrome import Inks, dialog_sheet, inks_for, palette_for
from links_qt.ui.art.skin import Skin, skin_for

_inks = inks_for(skin_for(Preferences(), french=False))


def inks() -> Inks:
    return _inks


def use_look(skin: Skin) -> None:
    global _inks
    _inks = inks_for(skin)
    # On macOS, Tab would otherwise reach only text fields and lists.
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    # For the title bars and the native file dialogs.
    dark = QColor(_inks.window).lightness() < 128
    QApplication.styleHints().setColorScheme(Qt.ColorScheme.Dark if dark else Qt.ColorScheme.Light)
    QApplication.setPalette(palette_for(_inks))
    for window in QApplication.topLevelWidgets():
        if isinstance(window, QDialog) and window.styleSheet():
            style_dialog(window)


def style_dialog(dialog: QDialog) -> None:
    if (sheet := dialog_sheet(_inks)) != dialog.styleSheet():
        dialog.setStyleSheet(sheet)
