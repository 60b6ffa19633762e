"""The end of a game, or a welcome, with what can come next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from links_qt.ui.panels.panel import Panel, plain_label


class Banner(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, most_choices=4)
        self.title = plain_label(self, "title")
        self.buttons[0].setObjectName("first")
        self._box = QVBoxLayout(self)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._box.addWidget(label)
        self._box.addSpacing(4)
        self._box.addLayout(self.button_row)
        self.button_row.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def fit(self, width: int) -> None:
        em = self.em
        self._box.setContentsMargins(em // 2, round(em * 0.55), em // 2, round(em * 0.8))
        self._box.setSpacing(round(em * 0.2))
        content = max(self.buttons_width(), min(self.text_width(), 42 * em), 22 * em)
        super().fit(min(width, content + 4 * em))
