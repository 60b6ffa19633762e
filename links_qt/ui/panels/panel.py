"""The look and the buttons that the floating panels share."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCursor, QInputDevice, QKeyEvent, QMouseEvent, QMoveEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QWidget

from links_qt.control.settings import Look
from links_qt.record.prizes import Prize
from links_qt.ui.art.marks import BLAME
from links_qt.ui.art.skin import ON_ACCENT, WIN_ON_DARK, Skin
from links_qt.ui.panels.sign_label import SignLabel
from links_qt.ui.text.signs import well_spaced


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    PRAISE = auto()
    ERROR = auto()


class Choice(NamedTuple):
    text: str
    act: Callable[[], object]
    enabled: bool = True


class Message(NamedTuple):
    text: str
    choices: Sequence[Choice] = ()
    title: str = ""
    goals: Sequence[bool] = ()  # for a banner: which stars a win has earned
    why: str = ""  # one was missed
    points: int | None = None  # that the win has scored
    prizes: Sequence[Prize] = ()  # that the win's panel announces
    # These are for a notice.
    urgent: bool = False  # it comes before trouble with the library, and a remark only joins it
    tone: Tone = Tone.PLAIN  # of its title
    main: int | None = None  # the index of the gold choice, which Enter takes
    steady: bool = False  # it keeps one size, so that a button can be clicked again and again


class Button(QPushButton):
    """A panel's button. A click leaves the focus on the table, but Tab and Enter work on it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.takes_double_click = True

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # To Qt, any tap soon after another is a double-click, however far away it is.
        if self.takes_double_click or event.deviceType() is QInputDevice.DeviceType.TouchScreen:
            super().mouseDoubleClickEvent(event)

    def moveEvent(self, _event: QMoveEvent) -> None:
        drop_stale_hover(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Panel(QFrame):
    """A box of text and buttons over the table. `em`, its text's height, grows with the window."""

    chosen = Signal()  # just before the choice is carried out

    def __init__(self, parent: QWidget | None, most_choices: int) -> None:
        super().__init__(parent)
        self.setObjectName("panel")
        self.em = 14
        self._style = ""
        self._choices: Sequence[Choice] = ()
        self._last_chosen = ""
        self.text = SignLabel(self)
        self.buttons = [Button(self) for _ in range(most_choices)]
        self.button_row = QHBoxLayout()
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._choose, index))
            self.button_row.addWidget(button)
        self.hide()

    def show_message(self, message: Message) -> None:
        self.text.set_words(message.text)
        self.offer(message.choices)

    def spoken(self) -> str:
        return self.text.words

    def offer(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        for index, button in enumerate(self.buttons):
            button.setText(choices[index].text if index < len(choices) else "")
            button.setVisible(index < len(choices))
            button.setEnabled(index >= len(choices) or choices[index].enabled)
            # A double-click on Next must not go on to press whatever takes its place.
            button.takes_double_click = button.text() == self._last_chosen

    def set_skin(self, skin: Skin, em: int) -> None:
        self.em, colours = em, skin.colours
        self.text.set_skin(skin, em)
        edge = colours.text if skin.look is Look.CONTRAST else "rgba(255, 255, 255, 38)"
        style = f"""
            #panel {{ background: {colours.panel}; border: 1px solid {edge};
                border-radius: {round(em * 0.85)}px; }}
            QLabel {{ color: {colours.text}; font-size: {em}px; }}
            #title {{ color: {colours.accent}; font-size: {round(em * 1.6)}px; font-weight: 600; }}
            #news {{ color: {colours.accent}; font-size: {round(em * 1.25)}px; font-weight: 600; }}
            #score {{ font-size: {round(em * 1.5)}px; font-weight: 600; }}
            #prizes {{ background: rgba(255, 255, 255, 18); border-radius: {round(em * 0.6)}px; }}
            #summary {{ font-weight: 600; }}
            #heading {{ font-size: {round(em * 1.2)}px; font-weight: 600; }}
            #tally {{ color: {colours.accent}; font-weight: 600; }}
            #note {{ color: {colours.muted}; font-size: {max(12, round(em * 0.85))}px; }}
            #goal {{ color: {colours.muted}; }}
            #goal:enabled {{ color: {colours.accent}; }}
            #lead {{ color: {colours.accent}; font-weight: 600; }}
            #lead[tone="GOOD"] {{ color: {WIN_ON_DARK}; }}
            #lead[tone="ERROR"] {{ color: {BLAME}; }}
            QScrollArea {{ background: transparent; border-left: 2px solid transparent; }}
            QListView {{ background: rgba(255, 255, 255, 12); outline: none;
                border-radius: {round(em * 0.4)}px; }}
            QScrollArea:focus {{ border-color: {colours.text}; }}
            QScrollBar {{ background: transparent; width: 10px; margin-left: 4px; }}
            QScrollBar::handle {{ background: rgba(255, 255, 255, 110); border-radius: 3px;
                min-height: 20px; }}
            QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
            QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
            #stepper {{ padding: 0 {round(em * 0.15)}px; min-width: {least_target() - 8}px; }}
            QPushButton {{ color: {colours.text}; background: rgba(255, 255, 255, 30);
                font-size: {em}px; border: 2px solid transparent; outline: none;
                border-radius: {round(em * 0.55)}px; padding: 0 {round(em * 0.7)}px;
                min-height: {max(round(em * 1.65), least_target() - 4)}px; }}
            QPushButton:hover {{ background: rgba(255, 255, 255, 52); }}
            QPushButton:checked {{ background: rgba(255, 255, 255, 72); }}
            QPushButton:disabled {{ color: rgba(255, 255, 255, 90); }}
            #first {{ color: {ON_ACCENT}; background: {colours.accent}; font-weight: 600; }}
            #first:hover {{ background: #ffe49a; }}
            #first:disabled {{ color: rgba(255, 255, 255, 90); background: transparent; }}
            QPushButton:focus {{ border-color: {colours.text}; text-decoration: underline; }}"""
        if style != self._style:
            self._style = style
            self.setStyleSheet(style)
            self.button_row.setSpacing(round(em * 0.5))

    def fit(self, width: int) -> None:
        """Resizes the panel to this width, and to the height that its text then needs."""
        if layout := self.layout():
            # Only this makes the inner layouts forget the heights of the last text.
            layout.invalidate()
            layout.activate()
            self.setFixedSize(width, layout.totalHeightForWidth(width))

    def buttons_width(self) -> int:
        shown = self.buttons[: len(self._choices)]
        return sum(button.sizeHint().width() + self.button_row.spacing() for button in shown)

    def _choose(self, index: int, _checked: bool = False) -> None:
        self._last_chosen, act, _ = self._choices[index]
        self.chosen.emit()
        act()


def drop_stale_hover(button: QWidget) -> None:
    """Qt leaves a button lit when it is not the mouse that has moved away from it."""
    if button.underMouse() and not button.rect().contains(button.mapFromGlobal(QCursor.pos())):
        button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        button.update()


def least_target() -> int:
    """The least height of anything that can be pressed, which is more where a finger may do it."""
    touch = QInputDevice.DeviceType.TouchScreen
    return 40 if any(device.type() is touch for device in QInputDevice.devices()) else 26


def plain_label(parent: QWidget, name: str = "") -> QLabel:
    """Makes a word-wrapped label that never reads its text as markup."""
    label = QLabel(parent)
    label.setObjectName(name)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


def text_width(label: QLabel) -> int:
    label.ensurePolished()
    return max(map(label.fontMetrics().horizontalAdvance, label.text().split("\n"))) + 4


def as_sentences(*texts: str) -> str:
    """Joins the texts, ending each with a stop, as a screen reader pauses only at one."""
    ended = (text if text[-1] in ".!?。！？" else f"{text}." for text in texts if text)
    return well_spaced(" ".join(ended))
