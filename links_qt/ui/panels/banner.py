"""The banner that shows the end of a game, or a welcome, with buttons for what can come next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from links_qt.ui.art.skin import Skin
from links_qt.ui.panels.panel import Message, Panel, as_sentences, plain_label
from links_qt.ui.panels.star_row import StarRow


class Banner(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, most_choices=4)
        self.title = plain_label(self, "title")
        self.stars = StarRow(self)
        self.achievements = plain_label(self, "achievements")
        self.detail = plain_label(self, "detail")
        self.buttons[0].setObjectName("first")
        self._box = QVBoxLayout(self)
        for label in (self.title, self.achievements, self.text, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._box.addWidget(label)
        self._box.insertWidget(1, self.stars, alignment=Qt.AlignmentFlag.AlignHCenter)
        self._box.addSpacing(4)
        self._box.addLayout(self.button_row)
        self.button_row.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_message(self, message: Message) -> None:
        super().show_message(message)
        self.title.setText(message.title)
        self.stars.show_stars(message.stars)
        for label, text in (
            (self.achievements, message.achievements),
            (self.detail, message.detail),
        ):
            label.setText(text)
            label.setVisible(bool(text))

    def spoken(self) -> str:
        return as_sentences(
            self.title.text(),
            self.stars.accessibleName(),
            self.achievements.text(),
            *self.text.text().split("\n"),
        )

    def set_skin(self, skin: Skin, em: int) -> None:
        super().set_skin(skin, em)
        self.stars.colour = skin.colours.accent

    def fit(self, width: int) -> None:
        em = self.em
        self._box.setContentsMargins(em // 2, round(em * 0.55), em // 2, round(em * 0.8))
        self._box.setSpacing(round(em * 0.32))
        self.stars.fit(em)
        text = max(map(self.text_width, (self.text, self.achievements, self.detail)))
        content = max(self.buttons_width(), min(text, 42 * em), 24 * em)
        super().fit(min(width, content + 4 * em))
