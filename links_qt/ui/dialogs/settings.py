"""The Settings dialog. Each setting takes effect at once, in the preview and on the table."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.settings import FROM_THE_SYSTEM, Look, Settings
from links_qt.ui.art.faces import Side
from links_qt.ui.art.skin import Skin, skin_for
from links_qt.ui.dialogs.guide import Figure, Picture
from links_qt.ui.text.names import in_french

_PAGES = (
    ("look", "text_size", "felt", "back", "four_colours", "large_index", "left_handed"),
    ("language", "speed", "show_clock", "sound", "one_click", "auto_kings"),
    ("lost_notice", "show_count", "show_stock", "hints", "auto_finish", "offer_review"),
)


class SettingsDialog(QDialog):
    def __init__(self, settings: Settings, hidden: Collection[str], parent: QWidget) -> None:
        """`hidden` names the settings that do not apply to the game on the table."""
        super().__init__(parent)
        self._settings = settings
        self._labels: dict[str, QLabel | QCheckBox] = {}
        self.controls: dict[str, QComboBox | QCheckBox] = {}
        self.preview = Picture(self._skin(), (), self)
        self.preview.setFixedHeight(112)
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
        box = QVBoxLayout(self)
        for widget in (self.preview, self.tabs, buttons):
            box.addWidget(widget)
        box.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        self.preview.setMinimumWidth(410)
        settings.changed.connect(self._show_preview)
        self._retranslate()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            self._retranslate()

    def _add_row(self, form: QFormLayout, name: str) -> None:
        value = self._settings.now._asdict()[name]
        if isinstance(value, StrEnum):
            combo = self.controls[name] = QComboBox(self)
            choices: list[StrEnum | None] = [*[None] * (name in FROM_THE_SYSTEM), *type(value)]
            combo.addItems([""] * len(choices))
            combo.setCurrentIndex(
                choices.index(None if name in self._settings.following else value)
            )
            combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            combo.currentIndexChanged.connect(lambda index: self._set(name, choices[index]))
            label = self._labels[name] = QLabel(self)
            label.setBuddy(combo)
            label.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
            form.addRow(label, combo)
        else:
            box = self.controls[name] = self._labels[name] = QCheckBox(self)
            box.setChecked(value)
            box.toggled.connect(partial(self._set, name))
            form.addRow(box)

    def _set(self, name: str, value: object) -> None:
        if value is None:
            self._settings.follow_system(name)
        else:
            self._settings.update(**{name: value})

    def _skin(self) -> Skin:
        return skin_for(self._settings.now, french=in_french())

    def _show_preview(self) -> None:
        preferences = self._settings.now
        stock, rest = (5.25, 0) if preferences.left_handed else (0, 1.35)
        self.preview.skin = self._skin()
        self.preview.figures = [
            Figure("AS", stock, side=Side.BACK),
            Figure("4C", rest, side=Side.FANNED),
            Figure("9D", rest + 0.55),
            Figure("QH", rest + 1.75),
            Figure("AS", rest + 2.9),
        ]
        self.preview.update()
        self.controls["felt"].setEnabled(preferences.look is not Look.CONTRAST)

    def _retranslate(self) -> None:
        self.setWindowTitle(self.tr("Settings"))
        self.preview.setAccessibleName(self.tr("Preview"))
        for index, title in enumerate((self.tr("Table"), self.tr("Playing"), self.tr("Coach"))):
            self.tabs.setTabText(index, title)
        for name, (label, *choices) in self._texts().items():
            self._labels[name].setText(label)
            if isinstance(combo := self.controls[name], QComboBox):
                for index, choice in enumerate(choices):
                    combo.setItemText(index, choice)
        self._show_preview()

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
            "felt": (self.tr("Table:"), self.tr("Green"), self.tr("Blue"), self.tr("Wine")),
            "back": (
                self.tr("Card back:"),
                self.tr("Rings"),
                self.tr("Lattice"),
                self.tr("Sunburst"),
            ),
            "four_colours": (self.tr("Four-colour deck"),),
            "large_index": (self.tr("Extra-large indices"),),
            "left_handed": (self.tr("Left-handed layout"),),
            "language": (
                self.tr("Language:"),
                self.tr("Same as the system"),
                "English",
                "Français",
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
                self.tr("Say when the game is lost:"),
                *(self.tr("At Easy and Medium"), self.tr("Always"), self.tr("Never")),
            ),
            "show_count": (self.tr("Show the count"),),
            "show_stock": (self.tr("Show what the stock holds"),),
            "hints": (self.tr("Allow hints and solutions"),),
            "auto_finish": (self.tr("Finish automatically once the win is certain"),),
            "offer_review": (self.tr("Offer a review when a game ends"),),
        }
