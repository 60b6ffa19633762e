"""A quiet line or two under the cards, with at most two buttons."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from links_qt.ui.panels.panel import Panel


class Notice(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, most_choices=2)
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.addWidget(self.text, 1)
        self._box.addLayout(self.button_row)
        self.button_row.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def fit(self, width: int) -> None:
        """Is no wider than its text. In a narrow window the button goes under the text."""
        em, buttons = self.em, self.buttons_width()
        side, top = round(em * 0.9), round(em * (0.2 if buttons else 0.35))
        wanted = self.text_width() + buttons + 2 * side + em
        stacked = wanted > width and buttons > width * 0.45
        directions = QBoxLayout.Direction
        self._box.setDirection(directions.TopToBottom if stacked else directions.LeftToRight)
        beside = buttons and not stacked
        self._box.setContentsMargins(side, top, top + 1 if beside else side, top + 2 * stacked)
        self._box.setSpacing(round(em * (0.3 if stacked else 0.8)))
        across = Qt.AlignmentFlag.AlignLeft if beside else Qt.AlignmentFlag.AlignHCenter
        self.text.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
        if stacked:
            wanted -= min(buttons, self.text_width())
        super().fit(min(width, wanted))
