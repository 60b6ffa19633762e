"""The panel of a win, which brings its stars one by one and then adds up the score."""

from collections.abc import Sequence
from math import pi, sin

from PySide6.QtCore import QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from links_qt.record.deal_record import MOST_STARS
from links_qt.ui.art.paths import painting
from links_qt.ui.art.skin import Skin
from links_qt.ui.art.stars import draw_star
from links_qt.ui.panels.panel import Message, Panel, as_sentences, plain_label, text_width
from links_qt.ui.panels.prize_row import PrizeRow
from links_qt.ui.text.signs import comma_list
from links_qt.ui.text.win_text import points_text

_STAR = 3.3  # in ems
# In milliseconds: the wait for the first star, each star's turn, and the adding up.
_PAUSE, _EACH_STAR, _ADDING = 150, 330, 900
_STARS_END = _PAUSE + MOST_STARS * _EACH_STAR


class StarRow(QLabel):
    """A win's stars, each over its goal. It is a label so that a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.goals: Sequence[bool] = ()
        self.arrived: float = MOST_STARS  # how many have had their turn
        self.colour = ""
        self._size = 0.0
        self._captions = [plain_label(self, "goal") for _ in range(MOST_STARS)]
        self._row = QHBoxLayout(self)
        for caption in self._captions:
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            self._row.addWidget(caption)

    @property
    def stars(self) -> int:
        return sum(self.goals)

    def show_goals(self, goals: Sequence[bool], why: str) -> None:
        self.goals, texts = goals, (self.tr("Won"), self.tr("No help"), self.tr("No undo"))
        for caption, text, earned in zip(self._captions, texts, goals, strict=True):
            caption.setText(text)
            caption.setStyleSheet("" if earned else "text-decoration: line-through")
        lit = comma_list(text for text, earned in zip(texts, goals, strict=True) if earned)
        name = self.tr("%n star(s) out of 3: {goals}.", None, self.stars).format(goals=lit)
        self.setAccessibleName(name)
        self.setAccessibleDescription(why)
        self.setToolTip(why)

    def bring(self, arrived: float) -> None:
        self.arrived = arrived
        for index, (caption, earned) in enumerate(zip(self._captions, self.goals, strict=False)):
            caption.setEnabled(earned and arrived > index)
        self.update()

    def fit(self, em: int, room: int) -> None:
        self._size = em * _STAR
        width = max(round(self._size * 1.4), *map(text_width, self._captions))
        width = min(width, (room - em) // MOST_STARS)
        for caption in self._captions:
            caption.setMinimumHeight(0)  # or it would never ask for less
        height = max(caption.heightForWidth(width) for caption in self._captions)
        for caption in self._captions:
            caption.setFixedSize(width, height)
        self._row.setContentsMargins(0, round(self._size * 1.3), 0, 0)
        self._row.setSpacing(em // 2)
        self.setFixedSize(self._row.sizeHint())

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            for index, earned in enumerate(self.goals):
                centre = QPointF(self._captions[index].geometry().center().x(), self._size * 0.68)
                draw_star(painter, centre, self._size, self.colour, earned=False)
                if earned and (share := min(1, self.arrived - index)) > 0:
                    # It swells past its size, and settles.
                    size = self._size * (share + 0.55 * sin(pi * share))
                    draw_star(painter, centre, size, self.colour, earned=True)


class WinPanel(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, most_choices=5)
        self._points: int | None = None
        self.title, self.score = plain_label(self, "title"), plain_label(self, "score")
        self.stars = StarRow(self)
        self.buttons[0].setObjectName("first")
        self._box = QVBoxLayout(self)
        for label in (self.title, self.score, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._box.addWidget(label)
        self._box.insertWidget(1, self.stars, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.prizes = PrizeRow(self)
        self._box.addWidget(self.prizes)
        self._box.addSpacing(6)
        self._second_row = QHBoxLayout()
        for row in (self.button_row, self._second_row):
            self._box.addLayout(row)
            row.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.entrance = QVariantAnimation(self)
        self.entrance.setStartValue(0)
        self.entrance.valueChanged.connect(self._advance)

    def show_message(self, message: Message) -> None:
        super().show_message(message)
        self._points = message.points
        self.title.setText(message.title)
        self.text.setVisible(bool(message.text))
        self.score.setVisible(message.points is not None)
        self.score.setAccessibleName(points_text(message.points or 0))
        self.stars.show_goals(message.goals, message.why)
        self.prizes.show_prizes(message.prizes)
        self._advance()

    def enter(self, slowness: float) -> None:
        """Begins with no star and no points. The buttons work all along."""
        self.entrance.setEndValue(length := _STARS_END + _ADDING * (self._points is not None))
        self.entrance.setDuration(round(length * slowness))
        self.entrance.start()
        self._advance()

    def spoken(self) -> str:
        score = "" if self._points is None else self.score.accessibleName()
        stars, lines = self.stars.accessibleName(), self.text.words.split("\n")
        return as_sentences(self.title.text(), stars, score, *lines, self.prizes.spoken())

    def set_skin(self, skin: Skin, em: int) -> None:
        super().set_skin(skin, em)
        self.stars.colour = skin.colours.accent

    def fit(self, width: int) -> None:
        em = self.em
        self._box.setContentsMargins(em, em, em, round(em * 1.2))
        self._box.setSpacing(round(em * 0.5))
        self.stars.fit(em, width - 2 * em - 2 * self.frameWidth())
        self.prizes.fit(em)
        self._second_row.setSpacing(self.button_row.spacing())
        row = self._second_row if self.buttons_width() + 2 * em > width else self.button_row
        for button in self.buttons[2:]:
            if row.indexOf(button) < 0:
                row.addWidget(button)
        content = max(self.buttons_width(), min(self.text.unwrapped_width(), 34 * em), 22 * em)
        content = max(content, self.stars.width(), min(38, 20 + 2 * len(self.prizes.prizes)) * em)
        super().fit(min(width, content + 4 * em))

    def _advance(self) -> None:
        is_entering = self.entrance.state() is QVariantAnimation.State.Running
        time = self.entrance.currentValue() if is_entering else _STARS_END + _ADDING
        self.stars.bring((time - _PAUSE) / _EACH_STAR)
        share = max(0, time - _STARS_END) / _ADDING
        self.score.setText(points_text(round((self._points or 0) * sin(share * pi / 2))))
