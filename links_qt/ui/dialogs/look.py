"""Gives every window the look that the table has, and sizes windows by their font."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontInfo
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from links_qt.control.settings import Preferences
from links_qt.ui.art.chrome import Inks, dialog_sheet, inks_for, palette_for
from links_qt.ui.art.theme import Theme, theme_for

_USUAL_FONT_PIXELS = 13
_FRAME = QMargins(8, 36, 8, 8)
# Wayland tells of no panel or dock, and its windows draw a frame and a shadow of their own.
_UNSEEN_PANELS = QMargins(24, 60, 24, 40)

_inks = inks_for(theme_for(Preferences(), french=False))


def inks() -> Inks:
    return _inks


def use_look(theme: Theme) -> None:
    """The platforms' own styles pass over a palette, so all of them get Fusion."""
    global _inks
    _inks = inks_for(theme)
    if QApplication.style().objectName() != "fusion":
        QApplication.setStyle("Fusion")
    # On macOS, Tab would otherwise reach only text fields and lists.
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    # For the title bars and the native file dialogs.
    dark = QColor(_inks.window).lightness() < 128
    QApplication.styleHints().setColorScheme(Qt.ColorScheme.Dark if dark else Qt.ColorScheme.Light)
    QApplication.setPalette(palette_for(_inks))
    for window in QApplication.topLevelWidgets():
        if isinstance(window, QDialog) and window.styleSheet():
            dress(window)


def dress(dialog: QDialog) -> None:
    if (sheet := dialog_sheet(_inks)) != dialog.styleSheet():
        dialog.setStyleSheet(sheet)


def room_on_screen(window: QWidget) -> QRect:
    room = window.screen().availableGeometry().marginsRemoved(_FRAME)
    on_wayland = QApplication.platformName().startswith("wayland")
    return room.marginsRemoved(_UNSEEN_PANELS) if on_wayland else room


def sized_for_font(window: QWidget, width: int, height: int) -> QSize:
    """That size at the usual font, grown with a larger one as far as the screen allows."""
    scale = max(1, QFontInfo(window.font()).pixelSize() / _USUAL_FONT_PIXELS)
    return (QSize(width, height) * scale).boundedTo(room_on_screen(window).size())
