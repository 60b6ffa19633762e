"""Small dialogs, and the way to open any of them without a nested event loop.

PySide builds a class when it is first named, so the large ones are named only when they are used.
"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QEvent, QObject, QStandardPaths, Qt
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from links_qt.core.problems import excerpt
from links_qt.ui.art.icons import line_icon
from links_qt.ui.look.dialog_style import dialog_colours, style_dialog

translate = QCoreApplication.translate

# Some of Qt's catalogues lack these texts of its own file dialog, so ours supplies them.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")


class _NoWheel(QObject):
    """Keeps the wheel from changing a closed list, and lets it scroll whatever holds that list."""

    def eventFilter(self, _box: QObject, event: QEvent) -> bool:
        if is_wheel := event.type() is QEvent.Type.Wheel:
            event.ignore()
        return is_wheel


def present(dialog: QDialog) -> None:
    style_dialog(dialog)
    if not isinstance(dialog, QtWidgets.QFileDialog):
        # Only some standard buttons would get an icon, and a dated one.
        for button in dialog.findChildren(QPushButton):
            button.setIcon(QIcon() if button.text() else button.icon())
    for box in dialog.findChildren(QtWidgets.QComboBox):
        # The default one passes over the style sheet's colours for the highlighted row.
        box.setItemDelegate(QtWidgets.QStyledItemDelegate(box))
        box.installEventFilter(_NoWheel(box))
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


def question(
    parent: QWidget, heading: str, detail: str, verb: str, act: Callable[[], object]
) -> "QtWidgets.QMessageBox":
    """Makes a box that asks before something is lost. Enter and Escape both cancel."""
    box = message_box(parent, heading, detail)
    box.setStandardButtons(box.StandardButton.Cancel)
    box.addButton(verb, box.ButtonRole.DestructiveRole).clicked.connect(lambda: act())
    box.setDefaultButton(box.StandardButton.Cancel)
    return box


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
        dialog.selectFile(save_as)
        dialog.fileSelected.connect(partial(_add_suffix, parent, Path(save_as).suffix, then))
    else:
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: then(Path(name)))
    present(dialog)
    # Qt's own arrows are black, and would be lost on the table's colours.
    for name, icon in (("back", "prev"), ("forward", "next"), ("toParent", "up")):
        if button := dialog.findChild(QtWidgets.QToolButton, f"{name}Button"):
            button.setIcon(line_icon(icon, QColor(dialog_colours().text), 32))


def _add_suffix(parent: QWidget, suffix: str, then: Callable[[Path], None], name: str) -> None:
    """Qt's own default suffix spares any name with a dot, and comes too late for GTK to ask."""
    path = Path(name if name.lower().endswith(suffix) else name + suffix)
    if path == Path(name) or not os.path.lexists(path):
        then(path)
        return
    heading = translate("Files", "Replace “{name}”?").format(name=excerpt(path.name, 60))
    detail = translate("Files", "There is already a file of that name in this folder.")
    present(question(parent, heading, detail, translate("Files", "Replace"), partial(then, path)))
