"""Sizes windows by their font, within their screen."""

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication, QWidget

_USUAL_FONT_PIXELS = 13
_FRAME = QMargins(8, 36, 8, 8)
# Wayland tells of no panel or dock, and its windows draw a frame and a shadow of their own.
_UNSEEN_PANELS = QMargins(24, 60, 24, 40)


def room_on_screen(window: QWidget) -> QRect:
    room = window.screen().availableGeometry().marginsRemoved(_FRAME)
    on_wayland = QApplication.platformName().startswith("wayland")
    return room.marginsRemoved(_UNSEEN_PANELS) if on_wayland else room


def sized_for_font(window: QWidget, width: int, height: int) -> QSize:
    """Scales a size meant for the usual font up to a larger font, as far as the screen allows."""
    scale = max(1, QFontInfo(window.font()).pixelSize() / _USUAL_FONT_PIXELS)
    return (QSize(width, height) * scale).boundedTo(room_on_screen(window).size())
