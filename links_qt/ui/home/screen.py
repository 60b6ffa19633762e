"""What Home and the map share: the felt behind them, their style, and when they are rebuilt."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QPushButton,
    QScrollArea,
    QScroller,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.context import Context
from links_qt.ui.art.backdrop import paint_backdrop
from links_qt.ui.art.chrome import dialog_colours_for, dialog_sheet
from links_qt.ui.art.skin import Skin
from links_qt.ui.dialogs.widgets import button, label, scrolling
from links_qt.ui.panels.panel import least_target

_FELT = QSize(1280, 800)  # at most; it is soft enough to stretch


class Screen(QWidget):
    """It is built afresh whenever what it shows, or its look, has changed."""

    skin: Skin
    em: int

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        self._built_for: object = None
        self._felt, self._felt_for = QPixmap(), object()
        self._page = QWidget(self)
        self._box = QVBoxLayout(self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._box.addWidget(self._page)
        self.hide()

    @property
    def ems_wide(self) -> float:
        return self.window().width() / self.em

    def refresh(self, skin: Skin, em: int) -> None:
        self.skin, self.em = skin, em
        wanted = skin, em, self.tr("Home"), self.devicePixelRatioF(), self._contents()
        if self._built_for == wanted and self.isVisible():
            return
        self._built_for, old = wanted, self._page
        focus = QApplication.focusWidget()
        key = focus.property("key") if focus and old.isAncestorOf(focus) else None
        self.setFocusProxy(self._page)
        self._page = QWidget(self)
        self._page.setStyleSheet(self._sheet())
        first = self._build(self._page)
        self._box.replaceWidget(old, self._page)
        self._page.show()
        kept = (w for w in self._page.findChildren(QWidget) if key and w.property("key") == key)
        self.setFocusProxy(next(kept, first))
        if self.isVisible():
            self.setFocus()
        old.hide()
        old.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = QApplication.focusWidget()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and isinstance(focus, QAbstractButton)):
            event.ignore()
        elif not event.isAutoRepeat():
            focus.click()

    def paintEvent(self, _event: QPaintEvent) -> None:
        size = self.size().scaled(_FELT.boundedTo(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        if self._felt_for != (wanted := (self.skin, size)):
            self._felt, self._felt_for = QPixmap(size), wanted
            list(paint_backdrop(self._felt, self.skin))
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._felt)

    def _contents(self) -> object:
        """All that the screen shows, so that it can tell when that has changed."""
        raise NotImplementedError

    def _build(self, page: QWidget) -> QWidget:
        """Fills the page, and returns the widget that is to have the focus."""
        raise NotImplementedError

    def _sheet(self) -> str:
        em, ink = self.em, dialog_colours_for(self.skin)
        return f"""{dialog_sheet(ink)}
            QWidget {{ font-size: {em}px; }}
            QPushButton, QComboBox {{ min-height: {max(round(em * 1.4), least_target() - 12)}px; }}
            #tile {{ background: {self.skin.colours.panel}; }}
            #onScenery {{ background: {self.skin.colours.panel}; }}
            QLabel#onScenery {{ border-radius: {em // 2}px; padding: 1px {em // 2}px; }}
            #title {{ font-size: {round(em * 1.55)}px; font-weight: 600; }}
            #heading {{ font-size: {round(em * 1.2)}px; font-weight: 600; }}
            #first {{ font-weight: 600; }}"""


def action(
    parent: QWidget, key: str, text: str, act: Callable[[], object], *, first: bool = False
) -> QPushButton:
    """Makes a button, which keeps the focus by its `key` when the screen is built afresh."""
    made = button(parent, text, first=first)
    made.setProperty("key", key)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: act())
    return made


def line(parent: QWidget, text: str, name: str = "") -> QLabel:
    """Makes a label that keeps to one line."""
    made = label(parent, text, name=name)
    made.setWordWrap(False)
    return made


def flicking(content: QWidget, name: str) -> QScrollArea:
    """Wraps the content in a scroll area that a finger can drag."""
    area = scrolling(content, name)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    return area
