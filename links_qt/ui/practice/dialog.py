"""The practice window: the player's own mistakes, and each theme's lesson and puzzles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.practice import PracticeController
from links_qt.ui.dialogs.widgets import button, label, scrolling, sized_for_font, tile
from links_qt.ui.games.registry import text_of


class PracticeDialog(QDialog):
    """Lists what can be practised. Its one bright button is the best thing to do next."""

    def __init__(self, practice: PracticeController, parent: QWidget) -> None:
        super().__init__(parent)
        self._practice, self._course = practice, practice.course
        self._suggested: QPushButton | None = None
        self.setWindowTitle(self.tr("Practice"))
        self._page = QWidget(self)
        self._list = QVBoxLayout(self._page)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._add_mistakes()
        for theme in self._course.themes:
            self._add_theme(theme)
        self._list.addStretch()

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        foot = QHBoxLayout()
        note = self.tr("Practice never touches your game or your statistics.")
        foot.addWidget(label(self, note, name="muted"), 1)
        foot.addWidget(buttons)
        box = QVBoxLayout(self)
        box.addWidget(scrolling(self._page, self.windowTitle()))
        box.addLayout(foot)
        (self._suggested or buttons).setFocus()
        self.setMinimumSize(sized_for_font(self, 480, 360))
        self.resize(sized_for_font(self, 660, 110 * (len(self._course.themes) + 1)))

    def _add_mistakes(self) -> None:
        due, later, solved = self._practice.mistakes(self._course)
        if due:
            text = self.tr("%n position(s) from your own games to put right.", None, due)
        elif later:
            text = self.tr("%n position(s) from today’s play will be here tomorrow.", None, later)
        else:
            text = self.tr("Your own mistakes come back here on later days, until you solve them.")
        title = self.tr("My mistakes")
        row = self._add_tile(title, text)
        if solved:
            row.addWidget(label(self._page, self.tr("%n solved", None, solved), name="muted"))
        row.addStretch()
        start = self._add_button(
            row,
            self.tr("Put Them Right"),
            title,
            partial(self._practice.start_mistakes, self._course),
            due > 0,
        )
        start.setEnabled(due > 0)

    def _add_theme(self, theme: str) -> None:
        course, words = self._course, text_of(self._course)
        (taken, solved, total), title = self._practice.progress(course, theme), words.title(theme)
        row = self._add_tile(title, words.rule(theme))
        if total:
            self._add_count(row, solved, total)
        else:
            row.addStretch()
        lesson = self.tr("Lesson Again") if taken else self.tr("Lesson")
        self._add_button(
            row, lesson, title, partial(self._practice.start_lesson, course, theme), not taken
        )
        if total:
            puzzles = partial(self._practice.start_puzzles, course, theme)
            self._add_button(row, self.tr("Puzzles"), title, puzzles, solved < min(total, 5))

    def _add_count(self, row: QHBoxLayout, solved: int, total: int) -> None:
        count = QLabel(
            self.tr("{solved} of {total}").format(solved=solved, total=total), self._page
        )
        count.setObjectName("muted")
        bar = QProgressBar(self._page, maximum=total, value=solved, textVisible=False)
        bar.setFixedHeight(9)
        bar.setAccessibleName(self.tr("Puzzles solved"))
        row.addWidget(bar, 1)
        row.addWidget(count)
        row.addSpacing(8)

    def _add_tile(self, title: str, text: str) -> QHBoxLayout:
        """Adds a tile, and returns its last row, for the buttons."""
        self._list.addWidget(frame := tile(self._page))
        lines, row = QVBoxLayout(frame), QHBoxLayout()
        lines.setContentsMargins(12, 8, 10, 8)
        lines.setSpacing(3)
        lines.addWidget(label(frame, title, scale=1.15))
        lines.addWidget(label(frame, text, name="muted"))
        lines.addLayout(row)
        row.setSpacing(6)
        return row

    def _add_button(
        self, row: QHBoxLayout, text: str, about: str, act: Callable[[], None], is_next: bool
    ) -> QPushButton:
        first = is_next and self._suggested is None
        row.addWidget(made := button(self._page, text, first=first))
        made.setAccessibleName(f"{text}, {about}")
        made.clicked.connect(self.accept)
        made.clicked.connect(lambda: act())
        if first:
            self._suggested = made
        return made
