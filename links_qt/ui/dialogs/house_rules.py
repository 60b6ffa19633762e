"""The small panel in which a game's house rules are chosen."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from links_qt.games.house_rules import with_house_rules
from links_qt.games.registry import LISTINGS
from links_qt.games.ruleset import Ruleset
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.dialogs.widgets import label, scrolling, sized_for_font, tile
from links_qt.ui.text.house_text import rule_texts
from links_qt.ui.text.names import game_name, whole_percent


class HouseRulesDialog(QDialog):
    chosen = Signal(object)  # a Ruleset

    def __init__(self, rules: Ruleset, parent: QWidget) -> None:
        super().__init__(parent)
        self._game = rules
        self.setWindowTitle(self.tr("House Rules of {game}").format(game=game_name(rules.game)))
        self.choices: dict[str, QAbstractButton] = {}
        self._passes: QLabel | None = None
        page = QWidget(self)
        groups = QVBoxLayout(page)
        groups.setContentsMargins(0, 0, 0, 0)
        for group in LISTINGS[rules.game].house_rules:
            groups.addWidget(
                self._one_of(group, page) if group[1:] else self._switch(group[0], page)
            )
        self.share = label(self, scale=1.1)
        note = self.tr(
            "Each set of rules has its own statistics. Daily deals, the Journey and Train"
            " keep the standard rules."
        )
        groups.addWidget(label(page, note, name="muted"))
        dealt = label(self, self.tr("New Deal picks one of those, unless you choose Any deal."))
        groups.addStretch()

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        deal = buttons.addButton(self.tr("New Deal"), QDialogButtonBox.ButtonRole.AcceptRole)
        deal.setObjectName("first")
        deal.setDefault(True)
        self.standard = buttons.addButton(
            self.tr("Standard Rules"), QDialogButtonBox.ButtonRole.ResetRole
        )
        self.standard.clicked.connect(lambda: self._show(()))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: self.chosen.emit(self.rules))
        box = QVBoxLayout(self)
        for widget in (scrolling(page, self.windowTitle()), self.share, dealt, buttons):
            box.addWidget(widget)
        self._show(rules.house_rules)
        for choice in self.choices.values():
            choice.clicked.connect(self._follow_choice)
        next(
            (c for c in self.choices.values() if c.isChecked()), next(iter(self.choices.values()))
        ).setFocus()
        width = sized_for_font(self, 440, 0).width()
        height = page.heightForWidth(width - 40) + sum(
            each.heightForWidth(width - 40) for each in (self.share, dealt)
        )
        height += buttons.sizeHint().height() + 52
        self.resize(width, min(height, sized_for_font(self, 0, 2000).height()))

    @property
    def rules(self) -> Ruleset:
        ticked = [rule for rule, choice in self.choices.items() if rule and choice.isChecked()]
        return with_house_rules(self._game, ticked)

    def _one_of(self, group: Sequence[str], page: QWidget) -> QWidget:
        """Only the chosen one is explained, which keeps the panel small."""
        grid = QGridLayout(frame := tile(page))
        rules = [rule for rule in rule_texts() if rule in ("", *group)]
        for index, rule in enumerate(rules):
            grid.addWidget(self._choice(rule, QRadioButton(frame)), *divmod(index, 2))
        self._passes = label(frame, name="muted")
        grid.addWidget(self._passes, grid.rowCount(), 0, 1, 2)
        return frame

    def _switch(self, rule: str, page: QWidget) -> QWidget:
        lines = QVBoxLayout(frame := tile(page))
        lines.addWidget(self._choice(rule, QCheckBox(frame)))
        lines.addWidget(label(frame, rule_texts()[rule].meaning, name="muted"))
        return frame

    def _choice(self, rule: str, button: QAbstractButton) -> QAbstractButton:
        name, meaning = rule_texts()[rule]
        button.setText(name)
        button.setAccessibleDescription(meaning)
        self.choices[rule] = button
        return button

    def _show(self, house_rules: Sequence[str]) -> None:
        # The standard choice first, which any other of its group then replaces.
        for rule in sorted(self.choices):
            self.choices[rule].setChecked(not rule or rule in house_rules)
        self._follow_choice()

    def _follow_choice(self) -> None:
        for choice in self.choices.values():
            if self._passes and isinstance(choice, QRadioButton) and choice.isChecked():
                self._passes.setText(choice.accessibleDescription())
        wins = whole_percent(self.rules.winnable_share())
        self.share.setText(self.tr("%n shuffle(s) in 100 can be won.", None, wins))
        if self.isVisible():
            announce(self, self.share.text())
