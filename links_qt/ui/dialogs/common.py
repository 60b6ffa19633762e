"""Small dialogs, and the way to open any of them without a nested event loop.

PySide builds a class when it is first named, so the large ones are named only when they are used.
"""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QT_TRANSLATE_NOOP, QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from links_qt.ui.dialogs.look import style_dialog

# Qt's French catalogue lacks these texts of its own file dialog, so ours supplies them.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")


def present(dialog: QDialog) -> None:
    style_dialog(dialog)
    if not isinstance(dialog, QtWidgets.QFileDialog):
        # Only some standard buttons would get an icon, and a dated one.
        for button in dialog.findChildren(QPushButton):
            button.setIcon(QIcon() if button.text() else button.icon())
    for box in dialog.findChildren(QtWidgets.QComboBox):
        # The default one passes over the style sheet's colours for the highlighted row.
        box.setItemDelegate(QtWidgets.QStyledItemDelegate(box))
    dialog.finished.connect(dialog.deleteLater)
    if parent := dialog.parentWidget():
        # A complaint about the command line must not come before its window.
        parent.show()
    dialog.open()


def message_box(parent: QWidget | None, heading: str, detail: str) -> "QtWidgets.QMessageBox":
    """Makes a warning box whose texts are never read as markup, whatever a file has put in them."""
    box = QtWidgets.QMessageBox(parent)
    box.setWindowTitle("Links Solitaire")
    box.setIcon(box.Icon.Warning)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.addButton(box.StandardButton.Ok)
    box.setText(f"{heading}\n\n{detail}")
    return box


def show_warning(parent: QWidget | None, heading: str, detail: str) -> None:
    present(message_box(parent, heading, detail))


def documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def choose_file(
    parent: QWidget,
    title: str,
    kinds: list[str],
    folder: Path,
    save_as: str,
    then: Callable[[Path], None],
) -> None:
    """Asks for a file to open or, given a name to save as, for one to write."""
    dialog = QtWidgets.QFileDialog(parent, title, str(folder if folder.is_dir() else Path.home()))
    dialog.setNameFilters(kinds)
    if save_as:
        dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(dialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    present(dialog)
