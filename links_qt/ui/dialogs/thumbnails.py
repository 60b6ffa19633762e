"""A row of small pictures to choose one of: decks, backs or tables."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from links_qt.ui.art.marks import TICK
from links_qt.ui.art.paths import fill, painting, pen, placed, stroke, tint
from links_qt.ui.art.skin import ON_ACCENT, Skin
from links_qt.ui.dialogs.guide import Figure, render
from links_qt.ui.look.dialog_style import dialog_colours

_RIM, _MOST_IN_A_ROW = 4, 5


class Thumbnail(QRadioButton):
    """A radio button, so that the arrow keys and screen readers know it."""

    def __init__(self, parent: QWidget, *, small: bool) -> None:
        super().__init__(parent)
        self._lines = 2.7 if small else 3.7  # its height
        self._subject: tuple[Skin, Sequence[Figure]] | None = None
        self._picture = QPixmap()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_subject(self, skin: Skin, figures: Sequence[Figure]) -> None:
        if self._subject != (skin, figures):
            self._subject, self._picture = (skin, figures), QPixmap()
            self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(line * (self._lines + 0.5)), round(line * self._lines))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, _event: QPaintEvent) -> None:
        size, colours = self.size() - QSize(2 * _RIM, 2 * _RIM), dialog_colours()
        if self._subject and self._picture.deviceIndependentSize().toSize() != size:
            self._picture = render(*self._subject, size, self, padding=0.06)
        with painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            painter.drawPixmap(_RIM, _RIM, self._picture)
            ring = colours.text if self.hasFocus() else colours.accent
            painter.setPen(pen(ring, 3) if self.isChecked() else pen(tint(colours.text, 0.25), 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 10, 10)
            if self.isChecked():
                with placed(painter, self.width() - 11, self.height() - 11):
                    fill(painter, "O0 0 9", colours.accent)
                    stroke(painter, TICK, ON_ACCENT, 2)


class Thumbnails(QWidget):
    chosen = Signal(int)

    def __init__(self, count: int, current: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons = [Thumbnail(self, small=count > _MOST_IN_A_ROW) for _ in range(count)]
        grid, group = QGridLayout(self), QButtonGroup(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, button in enumerate(self.buttons):
            grid.addWidget(button, *divmod(index, _MOST_IN_A_ROW))
            group.addButton(button, index)
        self.buttons[current].setChecked(True)
        self.setFocusProxy(self.buttons[current])
        group.idToggled.connect(lambda: self.chosen.emit(group.checkedId()))

    def set_names(self, label: str, names: Sequence[str]) -> None:
        for button, name in zip(self.buttons, names, strict=True):
            button.setAccessibleName(f"{label} {name}")
            button.setToolTip(name)
