"""The banner that shows the end of a game, or a welcome, with buttons for what can come next."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from links_qt.ui.art.skin import Skin
from links_qt.ui.art.stars import MOST_STARS, draw_star
from links_qt.ui.panels.panel import Message, Panel, as_sentences, plain_label

_STAR = 2.0  # in ems


class StarRow(QLabel):
    """A win's stars, each before its goal. It is a label so that a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.goals: Sequence[bool] = ()
        self.colour = ""
        self._captions = [plain_label(self, "goal") for _ in range(MOST_STARS)]
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        for caption in self._captions:
            caption.setWordWrap(False)
            self._row.addWidget(caption)

    @property
    def stars(self) -> int:
        return sum(self.goals)

    def show_goals(self, goals: Sequence[bool], why: str) -> None:
        self.goals, texts = goals, (self.tr("Won"), self.tr("No help"), self.tr("No undo"))
        for caption, text, earned in zip(self._captions, texts, goals, strict=False):
            caption.setText(text)
            caption.setEnabled(earned)
        lit = ", ".join(text for text, earned in zip(texts, goals, strict=False) if earned)
        name = self.tr("%n star(s) out of 3: {goals}.", None, self.stars).format(goals=lit)
        self.setAccessibleName(name if goals else "")
        self.setAccessibleDescription(why)
        self.setToolTip(why)
        self.setVisible(bool(goals))
        self.update()

    def fit(self, em: int) -> None:
        for caption in self._captions:
            caption.setContentsMargins(round(em * _STAR * 1.15), 0, 0, 0)
            caption.setFixedHeight(round(em * _STAR * 1.1))
        self._row.setSpacing(em)
        self.setFixedSize(self._row.sizeHint())

    def paintEvent(self, _event: QPaintEvent) -> None:
        size = self.height() / 1.1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for caption, earned in zip(self._captions, self.goals, strict=False):
                centre = QPointF(caption.x() + size / 2, self.height() / 2)
                draw_star(painter, centre, size, self.colour, earned=earned)


class Banner(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, most_choices=4)
        self.title = plain_label(self, "title")
        self.stars = StarRow(self)
        self.buttons[0].setObjectName("first")
        self._box = QVBoxLayout(self)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._box.addWidget(label)
        self._box.insertWidget(1, self.stars, alignment=Qt.AlignmentFlag.AlignHCenter)
        self._box.addSpacing(4)
        self._second_row = QHBoxLayout()
        for row in (self.button_row, self._second_row):
            self._box.addLayout(row)
            row.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_message(self, message: Message) -> None:
        super().show_message(message)
        self.title.setText(message.title)
        self.text.setVisible(bool(message.text))
        self.stars.show_goals(message.goals, message.why)

    def spoken(self) -> str:
        stars, lines = self.stars.accessibleName(), self.text.words.split("\n")
        return as_sentences(self.title.text(), stars, *lines)

    def set_skin(self, skin: Skin, em: int) -> None:
        super().set_skin(skin, em)
        self.stars.colour = skin.colours.accent

    def fit(self, width: int) -> None:
        em = self.em
        self._box.setContentsMargins(em // 2, round(em * 0.55), em // 2, round(em * 0.8))
        self._box.setSpacing(round(em * 0.32))
        self.stars.fit(em)
        self._second_row.setSpacing(self.button_row.spacing())
        row = self._second_row if self.buttons_width() + em // 2 > width else self.button_row
        for button in self.buttons[2:]:
            if row.indexOf(button) < 0:
                row.addWidget(button)
        content = max(self.buttons_width(), min(self.text.unwrapped_width(), 42 * em), 24 * em)
        super().fit(min(width, content + 4 * em))
