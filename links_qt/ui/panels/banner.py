"""The banner that shows the end of a game, or a welcome, with buttons for what can come next."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from links_qt.ui.art.skin import Skin
from links_qt.ui.art.stars import MOST_STARS, draw_star
from links_qt.ui.panels.panel import Message, Panel, as_sentences, plain_label, text_width
from links_qt.ui.text.names import spelled


class StarRow(QLabel):
    """The row of a win's stars. It is a label so that a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.stars, self.colour = 0, ""
        self._captions = [plain_label(self, "goal") for _ in range(MOST_STARS)]
        self._grid = QGridLayout(self)
        for column, caption in enumerate(self._captions):
            caption.setWordWrap(False)
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._grid.addWidget(caption, 0, column)

    def show_stars(self, stars: int) -> None:
        self.stars = stars
        texts = (self.tr("A win"), self.tr("No help"), self.tr("No going back"))
        for index, caption in enumerate(self._captions):
            caption.setText(texts[index])
            caption.setEnabled(index < stars)
        rule = self.tr(
            "One star for a win, two with no help from the coach, three with no undo or restart "
            "either."
        )
        self.setAccessibleName(self.tr("%n star(s) out of 3.", None, stars) if stars else "")
        self.setAccessibleDescription(rule)
        self.setToolTip(rule)
        self.setVisible(stars > 0)
        self.update()

    def fit(self, em: int) -> None:
        widest = max(caption.sizeHint().width() for caption in self._captions)
        for column in range(MOST_STARS):
            self._grid.setColumnMinimumWidth(column, widest + em)
        self._grid.setContentsMargins(0, round(em * 2.7), 0, em // 4)
        self._grid.setSpacing(0)
        self.setFixedSize(self._grid.sizeHint())

    def paintEvent(self, _event: QPaintEvent) -> None:
        column = QRectF(0, 0, self.width() / MOST_STARS, self._grid.contentsMargins().top())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(MOST_STARS):
                centre = column.translated(index * column.width(), 0).center()
                size = column.height() * 0.88
                draw_star(painter, centre, size, self.colour, earned=index < self.stars)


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
            label.setText(spelled(text))
            label.setVisible(bool(text))

    def spoken(self) -> str:
        return as_sentences(
            self.title.text(),
            self.stars.accessibleName(),
            self.achievements.text(),
            *self.text.words.split("\n"),
        )

    def set_skin(self, skin: Skin, em: int) -> None:
        super().set_skin(skin, em)
        self.stars.colour = skin.colours.accent

    def fit(self, width: int) -> None:
        em = self.em
        self._box.setContentsMargins(em // 2, round(em * 0.55), em // 2, round(em * 0.8))
        self._box.setSpacing(round(em * 0.32))
        self.stars.fit(em)
        text = max(self.text.unwrapped_width(), *map(text_width, (self.achievements, self.detail)))
        content = max(self.buttons_width(), min(text, 42 * em), 24 * em)
        super().fit(min(width, content + 4 * em))
