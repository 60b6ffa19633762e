"""The Help dialog: the illustrated rules, the six pairs and the keys."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.settings import Deck, Preferences
from links_qt.core.cards import ACE, PAIR_SUM, Card
from links_qt.games.ruleset import Ruleset
from links_qt.ui.art.skin import skin_for
from links_qt.ui.dialogs.guide import Figure, Guide, Picture
from links_qt.ui.dialogs.widgets import label, scrolling, sized_for_font, tile
from links_qt.ui.text.names import game_name
from links_qt.ui.text.signs import pair_sign, spelled


class HelpDialog(QDialog):
    def __init__(
        self, rules: Ruleset, guide: Guide, preferences: Preferences, page: int, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._skin = skin_for(preferences._replace(deck=Deck.CLASSIC))
        self._guide = guide
        self.setWindowTitle(self.tr("How to Play {game}").format(game=game_name(rules.game)))
        self.tabs = QTabWidget(self)
        for title, content in (
            (self.tr("Rules"), self._rules()),
            *([(self.tr("How to Win"), self._strategy())] if guide.strategy else []),
            (self.tr("The Six Pairs"), self._pairs()),
            (self.tr("Keys"), self._keys()),
        ):
            self.tabs.addTab(scrolling(content, title), title)
        self.tabs.setCurrentIndex(page % self.tabs.count())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        box = QVBoxLayout(self)
        box.addWidget(self.tabs)
        box.addWidget(buttons)
        self.setMinimumSize(sized_for_font(self, 480, 380))
        self.resize(sized_for_font(self, 640, 690))

    def _picture(self, figures: Sequence[Figure], name: str) -> Picture:
        picture = Picture(self._skin, figures, self)
        picture.setAccessibleName(name)
        return picture

    def _paragraph(self, html: str) -> QLabel:
        paragraph = label(self, html)
        paragraph.setTextFormat(Qt.TextFormat.RichText)
        return paragraph

    def _rules(self) -> QWidget:
        page = QWidget(self)
        grid = QGridLayout(page)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(12)
        for row, (figures, title, text) in enumerate(self._guide.rules):
            picture = self._picture(figures, title)
            picture.setFixedSize(180, 124)
            grid.addWidget(picture, row, 0)
            grid.addWidget(self._paragraph(f"<h3>{title}</h3><p>{text}</p>"), row, 1)
        return page

    def _strategy(self) -> QWidget:
        page = QWidget(self)
        box = QVBoxLayout(page)
        for title, rule, worth in self._guide.strategy:
            box.addWidget(frame := tile(page))
            lines = QVBoxLayout(frame)
            lines.setSpacing(3)
            lines.addWidget(label(frame, title, scale=1.15))
            lines.addWidget(label(frame, rule))
            lines.addWidget(label(frame, worth, name="muted"))
        box.addStretch()
        return page

    def _pairs(self) -> QWidget:
        page = QWidget(self)
        grid = QGridLayout(page)
        values = self.tr("An ace is worth 1, a jack 11, a queen 12 and a king 13.")
        grid.addWidget(self._paragraph(values), 0, 0, 1, 2)
        for low in range(ACE, PAIR_SUM // 2 + 1):
            high = PAIR_SUM - low
            cards = Card(low, "SHC"[low % 3]), Card(high, "DCH"[low % 3])
            figures = [Figure(str(card), 1.12 * side) for side, card in enumerate(cards)]
            picture = self._picture(figures, spelled(pair_sign(low, high)))
            picture.setMinimumHeight(76)
            row, column = divmod(low + 1, 2)
            grid.addWidget(picture, row, column)
            grid.setRowStretch(row, 1)
        return page

    def _keys(self) -> QWidget:
        def chord(*keys: QKeySequence.StandardKey | str) -> str:
            native = QKeySequence.SequenceFormat.NativeText
            return ", ".join(QKeySequence(key).toString(native) for key in keys)

        standard = QKeySequence.StandardKey
        page = QWidget(self)
        form = QFormLayout(page)
        form.setHorizontalSpacing(24)
        # On macOS the fields would otherwise keep their hinted width, and lose their ends.
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setVerticalSpacing(9)
        for keys, meaning in (
            *self._guide.keys,
            ("F", self.tr("Read out the free cards")),
            (self.tr("Arrows, Enter"), self.tr("Move the cursor, and pick the card under it")),
            (self.tr("Escape"), self.tr("Drop the selection, or put away a hint or a review")),
            (
                self.tr("L, or right-drag"),
                self.tr("Pencil a link to a partner. Press again for the next, or for none"),
            ),
            (chord("Shift+L"), self.tr("Move the pencil to a covered card")),
            ("H", self.tr("Hint")),
            (chord(standard.Undo, standard.Redo), self.tr("Undo, redo")),
            (chord("Ctrl+N", "Ctrl+R"), self.tr("New deal, restart")),
            (chord("Ctrl+D", "Ctrl+G"), self.tr("Daily deal, deal by number")),
            (chord("Ctrl+0", "Ctrl+J"), self.tr("Home, next stop")),
            (chord("Ctrl+Shift+J"), self.tr("The Journey’s map")),
            (chord("Ctrl+P", "Ctrl+T"), self.tr("Train, progress")),
            (chord("Ctrl+E"), self.tr("Review this game")),
            (self.tr("Left, Right"), self.tr("Step through a review, or through Show Me")),
            (self.tr("Page Up, Page Down"), self.tr("In a review, go to a key moment")),
        ):
            form.addRow(QLabel(f"<b>{keys}</b>", self), self._paragraph(meaning))
        return page
