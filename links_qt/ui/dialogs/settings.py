"""The Settings dialog. Each setting takes effect at once."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.settings import FROM_THE_SYSTEM, Look, Settings
from links_qt.languages import SYSTEM, codes
from links_qt.ui.art.faces import Side
from links_qt.ui.art.skin import skin_for
from links_qt.ui.dialogs.guide import Figure
from links_qt.ui.dialogs.thumbnails import Thumbnails
from links_qt.ui.text.language import can_show, own_name
from links_qt.ui.text.prize_text import design_name

_PAGES = (
    ("deck", "back", "felt", "look", "text_size", "four_colours", "left_handed"),
    ("speed", "show_clock", "sound", "one_click", "auto_kings"),
    (
        "lost_notice",
        "show_count",
        "cards_to_come",
        "cards_seen",
        "hints",
        "auto_finish",
        "offer_review",
    ),
)

# The choices that are made from thumbnails, and the cards that those show.
_PICTURED: Mapping[str, Sequence[Figure]] = {
    "deck": (Figure("QH", 0), Figure("8S", 1.1), Figure("AD", 2.2)),
    "back": (Figure("AS", 0, side=Side.BACK),),
    "felt": (),
}


class SettingsDialog(QDialog):
    def __init__(
        self, settings: Settings, hidden: Collection[str], locked: Collection[str], parent: QWidget
    ) -> None:
        """`hidden` names the settings that do not apply to the game on the table, and `locked` the
        backs and tables that are yet to be earned."""
        super().__init__(parent)
        self._settings, self._locked = settings, locked
        self._choices: dict[str, list[Any]] = {}
        self._labels: dict[str, QLabel | QCheckBox] = {}
        self.controls: dict[str, QComboBox | QCheckBox | Thumbnails] = {}
        self.tabs = QTabWidget(self)
        for names in _PAGES:
            page = QWidget(self)
            column, form = QVBoxLayout(page), QFormLayout()
            column.addLayout(form)
            column.addStretch(1)
            form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
            for name in names:
                self._add_row(form, name)
                form.setRowVisible(self.controls[name], name not in hidden)
            self.tabs.addTab(page, "")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        # In sight on every page, for a player who cannot read the tabs.
        foot, box = QHBoxLayout(), QVBoxLayout(self)
        foot.addLayout(language := QFormLayout())
        self._add_row(language, "language")
        foot.addWidget(buttons, 1)
        box.addWidget(self.tabs)
        box.addLayout(foot)
        box.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        settings.changed.connect(self._show_thumbnails)
        self._retranslate()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            self._retranslate()

    def _add_row(self, form: QFormLayout, name: str) -> None:
        value = self._settings.now._asdict()[name]
        if isinstance(value, bool):
            box = self.controls[name] = self._labels[name] = QCheckBox(self)
            box.setChecked(value)
            box.toggled.connect(partial(self._set, name))
            form.addRow(box)
            return
        if name == "language":
            offered = [SYSTEM, *filter(can_show, codes())]
            value = value if value in offered else SYSTEM
        else:
            offered = [each for each in type(value) if each is value or each not in self._locked]
        choices = self._choices[name] = [*[None] * (name in FROM_THE_SYSTEM), *offered]
        current = choices.index(None if name in self._settings.following else value)
        if name in _PICTURED:
            row = self.controls[name] = Thumbnails(len(choices), current, self)
            row.chosen.connect(lambda index: self._set(name, choices[index]))
        else:
            combo = self.controls[name] = QComboBox(self)
            combo.addItems([""] * len(choices))
            combo.setCurrentIndex(current)
            combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            combo.currentIndexChanged.connect(lambda index: self._set(name, choices[index]))
        label = self._labels[name] = QLabel(self)
        label.setBuddy(self.controls[name])
        label.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        form.addRow(label, self.controls[name])

    def _set(self, name: str, value: object) -> None:
        if value is None:
            self._settings.follow_system(name)
        else:
            self._settings.update(**{name: value})

    def _show_thumbnails(self) -> None:
        """Each shows its own choice, with the rest as they are now."""
        now = self._settings.now
        for name, figures in _PICTURED.items():
            row = self.controls[name]
            assert isinstance(row, Thumbnails)
            for button, choice in zip(row.buttons, self._choices[name], strict=True):
                chosen: dict[str, Any] = {name: choice}
                chosen |= {"look": Look.CLASSIC} if name == "felt" else {}  # dark ones look alike
                button.set_subject(skin_for(now._replace(**chosen)), figures)
        # High contrast has only a black table.
        self.controls["felt"].setEnabled(now.look is not Look.CONTRAST)

    def _retranslate(self) -> None:
        self.setWindowTitle(self.tr("Settings"))
        for index, title in enumerate((self.tr("Table"), self.tr("Playing"), self.tr("Coach"))):
            self.tabs.setTabText(index, title)
        for name, (label, *choices) in self._texts().items():
            self._labels[name].setText(label)
            if isinstance(combo := self.controls[name], QComboBox):
                for index, choice in enumerate(choices):
                    combo.setItemText(index, choice)
            elif isinstance(combo, Thumbnails):
                combo.set_names(label, choices)
        self._show_thumbnails()

    def _texts(self) -> Mapping[str, tuple[str, ...]]:
        """The texts of each setting: its label, then its choices in the order of their enum."""
        return {
            "look": (
                self.tr("Look:"),
                self.tr("Same as the system"),
                self.tr("Classic"),
                self.tr("Dark"),
                self.tr("High contrast"),
            ),
            "text_size": (
                self.tr("Text size:"),
                self.tr("Normal", "text"),
                self.tr("Large"),
                self.tr("Largest"),
            ),
            "felt": (self.tr("Table:"), *map(design_name, self._choices["felt"])),
            "back": (self.tr("Card back:"), *map(design_name, self._choices["back"])),
            "four_colours": (self.tr("Four-colour deck"),),
            "deck": (self.tr("Deck:"), self.tr("Classic"), self.tr("Bold")),
            "left_handed": (self.tr("Left-handed layout"),),
            "language": (
                self.tr("Language:"),
                self.tr("Same as the system"),
                *map(own_name, self._choices["language"][1:]),
            ),
            "speed": (
                self.tr("Animation:"),
                self.tr("Same as the system"),
                *(self.tr("Slow"), self.tr("Normal"), self.tr("Fast"), self.tr("None")),
            ),
            "show_clock": (self.tr("Show the clock"),),
            "sound": (self.tr("Play sounds"),),
            "one_click": (self.tr("Pair in one click when a card has only one partner"),),
            "auto_kings": (self.tr("Remove free kings automatically"),),
            "lost_notice": (
                self.tr("The coach speaks up:"),
                *(self.tr("Never"), self.tr("When the game is lost"), self.tr("At each mistake")),
            ),
            "show_count": (self.tr("Show the count"),),
            "cards_to_come": (self.tr("Show the Cards to Come"),),
            "cards_seen": (self.tr("Show the Cards Seen"),),
            "hints": (self.tr("Allow hints and solutions"),),
            "auto_finish": (self.tr("Finish automatically once the win is certain"),),
            "offer_review": (self.tr("Offer a review when a game ends"),),
        }
