"""Asks for a deal's number."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QVBoxLayout, QWidget

from links_qt.core.problems import NotationError
from links_qt.core.shuffle import parse_deal_number
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.dialogs.widgets import sized_for_font
from links_qt.ui.panels.panel import plain_label
from links_qt.ui.text.error_text import problem_text


class ChooseDealDialog(QDialog):
    chosen = Signal(int)

    def __init__(self, current: int | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Choose a Deal"))
        self.number = QLineEdit(str(current or ""), self)
        self.number.selectAll()
        label = QLabel(self.tr("Deal &number:"), self)
        label.setBuddy(self.number)
        self.note = plain_label(self)
        self.note.setText(self.tr("From 1 to 2,147,483,647. A number always gives the same cards."))
        self.note.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        play = buttons.addButton(self.tr("Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        play.setObjectName("first")
        play.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        box = QVBoxLayout(self)
        for widget in (label, self.number, self.note, buttons):
            box.addWidget(widget)
        self.setMinimumWidth(sized_for_font(self, 360, 0).width())

    def accept(self) -> None:
        try:
            number = parse_deal_number(self.number.text())
        except NotationError as error:
            self.note.setText(problem_text(error))
            self.note.setStyleSheet("font-weight: bold")
            announce(self.number, self.note.text())
            self.number.selectAll()
            self.number.setFocus()
            self.adjustSize()
            return
        super().accept()
        self.chosen.emit(number)
