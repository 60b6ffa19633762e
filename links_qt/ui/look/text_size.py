"""How large text is: by the system's font, the size of the main window and the player's choice."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication, QDialog

from links_qt.control.settings import TextSize
from links_qt.ui.look.dialog_style import style_dialog

_SCALES = {TextSize.NORMAL: 1, TextSize.LARGE: 1.25, TextSize.LARGEST: 1.5}
_LEAST_EM = 13

_text_size, _growth, _font_scale = TextSize.NORMAL, 1.0, 1.0


def use_text_size(size: TextSize) -> None:
    global _text_size
    _text_size = size
    _scale_font()


def grow_dialogs(window: QSize) -> None:
    """Lets the text of dialogs keep up with that of a main window of this size."""
    global _growth
    _growth = max(1, _grown_em(window) / _system_em())
    _scale_font()


def table_em(grown_for: QSize, window: QSize) -> int:
    """The height of the main window's text, which grows with it, and gives way in a small one."""
    wanted = round(max(_grown_em(grown_for), _system_em()) * _SCALES[_text_size])
    return max(_LEAST_EM, min(wanted, window.height() // 32, window.width() // 36))


def _grown_em(window: QSize) -> float:
    return max(_LEAST_EM, min(window.height() / 51, window.width() / 56))


def _system_em() -> float:
    return QFontInfo(QApplication.font()).pixelSize() / _font_scale


def _scale_font() -> None:
    """Scales the application's font, which every dialog goes by."""
    global _font_scale
    if (scale := round(_SCALES[_text_size] * _growth, 2)) != _font_scale:
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() * scale / _font_scale)
        _font_scale = scale
        QApplication.setFont(font)
        for window in QApplication.topLevelWidgets():
            if isinstance(window, QDialog) and window.styleSheet():
                window.setStyleSheet("")  # or its widgets would keep the font that they have
                style_dialog(window)
