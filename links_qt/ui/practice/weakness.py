"""The kind of mistake that the player makes most, with the way to its practice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from links_qt.coaching.course import Course
from links_qt.control.practice import PracticeController
from links_qt.ui.dialogs.widgets import button, label
from links_qt.ui.games.registry import text_of


class Weakness(QFrame):
    chosen = Signal()

    def __init__(self, practice: PracticeController, parent: QWidget) -> None:
        super().__init__(parent)
        self._practice = practice
        self._start: Callable[[], None] = lambda: None
        self.setObjectName("tile")
        self.heading, self.text = label(self, scale=1.15), label(self, name="muted")
        practise = button(self, self.tr("Practise This"), first=True)
        practise.clicked.connect(self._practise)
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addWidget(self.heading)
        words.addWidget(self.text)
        row = QHBoxLayout(self)
        row.addLayout(words, 1)
        row.addWidget(practise)

    def refresh(self, course: Course | None) -> None:
        themes = course and self._practice.recent_mistakes(course)
        self.setVisible(bool(themes))
        if course and themes:
            ((theme, count),), words = themes.most_common(1), text_of(course)
            self._start = partial(self._practice.start, course, theme)
            self.heading.setText(self.tr("To work on: {theme}").format(theme=words.title(theme)))
            share = self.tr("{count} of your last %n mistake(s).", None, themes.total())
            self.text.setText(f"{share.format(count=count)} {words.rule(theme)}")

    def _practise(self) -> None:
        self.chosen.emit()
        self._start()
