"""The pieces that the larger windows are made of. The style sheet knows them by name."""

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QPushButton, QScrollArea, QWidget

from links_qt.ui.panels.panel import plain_label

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


def label(parent: QWidget, text: str = "", *, name: str = "", scale: float = 1) -> QLabel:
    """Makes a plain-text label, which is also bold if it is scaled up."""
    made = plain_label(parent, name)
    made.setText(text)
    if scale != 1:
        font = made.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setWeight(QFont.Weight.DemiBold if scale > 1 else QFont.Weight.Normal)
        made.setFont(font)
    return made


def tile(parent: QWidget) -> QFrame:
    frame = QFrame(parent)
    frame.setObjectName("tile")
    return frame


def button(parent: QWidget, text: str, *, first: bool = False) -> QPushButton:
    made = QPushButton(text, parent)
    made.setObjectName("first" if first else "")
    return made


def scrolling(content: QWidget, name: str) -> QScrollArea:
    """Wraps the content in a scroll area, for a large font on a small screen."""
    area = QScrollArea(content.parentWidget())
    area.setViewport(QWidget())  # Qt's own would have PySide load every widget class
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setWidget(content)
    area.setAccessibleName(name)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area
