"""The kind of mistake that the player makes most, with the way to its practice."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from links_qt.control.practice.trainer import Trainer
from links_qt.games.links.practice.themes import Theme
from links_qt.ui.dialogs.widgets import button, label
from links_qt.ui.games.links import teaching


class Weakness(QFrame):
    chosen = Signal()

    def __init__(self, trainer: Trainer, parent: QWidget) -> None:
        super().__init__(parent)
        self._trainer = trainer
        self._theme = Theme.COUNT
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

    def refresh(self, *, wanted: bool) -> None:
        themes = self._trainer.recent_mistakes()
        self.setVisible(wanted and bool(themes))
        if themes:
            ((self._theme, count),) = themes.most_common(1)
            heading = self.tr("To work on: {theme}")
            self.heading.setText(heading.format(theme=teaching.title(self._theme)))
            share = self.tr("{count} of your last %n mistake(s).", None, themes.total())
            self.text.setText(f"{share.format(count=count)} {teaching.rule_text(self._theme)}")

    def _practise(self) -> None:
        self.chosen.emit()
        self._trainer.start(self._theme)
