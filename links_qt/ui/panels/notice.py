"""The notice: a line or two under the cards, with a few buttons and perhaps a title."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from links_qt.ui.panels.panel import (
    Button,
    Message,
    Panel,
    as_sentences,
    plain_label,
    text_width,
)

_NARROW = 76  # in ems


class Notice(Panel):
    def __init__(self, parent: QWidget, *, is_banner: bool = False) -> None:
        """A banner has a larger title, and its first choice is the main one."""
        super().__init__(parent, most_choices=4)
        self._is_banner = is_banner
        self._message = Message("")
        self.title = plain_label(self, "news" if is_banner else "lead")
        words = QVBoxLayout()
        words.setSpacing(1)
        words.addStretch()
        words.addWidget(self.title)
        words.addWidget(self.text)
        words.addStretch()
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.addLayout(words, 1)
        self._box.addLayout(self.button_row)
        self.button_row.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_message(self, message: Message) -> None:
        message = message._replace(main=0) if self._is_banner else message
        super().show_message(message)
        self.title.setText(message.title)
        self.title.setVisible(bool(message.title))
        before, self._message = self._message, message
        if (before.tone, before.main) != (message.tone, message.main):
            self.title.setProperty("tone", message.tone.name)
            for index, button in enumerate(self.buttons):
                button.setObjectName("first" if index == message.main else "")
            for restyled in (self.title, *self.buttons):
                restyled.style().unpolish(restyled)
                restyled.style().polish(restyled)

    @property
    def contents(self) -> object:
        """All that its size depends on."""
        message = self._message
        return message.title, message.text, message.steady, [each.text for each in message.choices]

    @property
    def is_steady(self) -> bool:
        return self._message.steady

    @property
    def main_button(self) -> Button:
        return self.buttons[self._message.main or 0]

    def spoken(self) -> str:
        return f"{as_sentences(self.title.text())} {super().spoken()}".strip()

    def fit(self, width: int) -> None:
        """Sizes the notice to its text, within `width`. If that is narrow, the buttons go below."""
        em, buttons = self.em, self.buttons_width()
        side, top = (
            round(em * 0.9),
            round(em * (0.2 if buttons and not self._message.title else 0.35)),
        )
        words = max(self.text.unwrapped_width(), text_width(self.title))
        steady = self._message.steady
        wanted = width if steady else words + buttons + 2 * side + em
        is_tight = width < _NARROW * em if steady else wanted > width
        stacked = is_tight and buttons > width * 0.42
        directions = QBoxLayout.Direction
        self._box.setDirection(directions.TopToBottom if stacked else directions.LeftToRight)
        beside = buttons and not stacked
        self._box.setContentsMargins(side, top, 2 * top if beside else side, top + 2 * stacked)
        self._box.setSpacing(round(em * (0.3 if stacked else 0.8)))
        across = Qt.AlignmentFlag.AlignLeft if beside else Qt.AlignmentFlag.AlignHCenter
        for label in (self.title, self.text):
            label.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
        if stacked and not steady:
            wanted -= min(buttons, words)
        super().fit(min(width, wanted))
