"""The slim bar above the table: the commonest actions, and the state of the game."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QColor, QIcon
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QMenu,
    QSizePolicy,
    QToolBar,
    QToolButton,
)

from links_qt.control.context import Context
from links_qt.record.daily_result import daily_result
from links_qt.record.days import daily_day, seconds_to_midnight, today
from links_qt.ui.art.chrome import bars_sheet
from links_qt.ui.art.icons import line_icon
from links_qt.ui.art.skin import Skin
from links_qt.ui.games.registry import ui_of
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.panels.display import Display
from links_qt.ui.panels.panel import drop_stale_hover, least_target
from links_qt.ui.text.house_text import house_name
from links_qt.ui.text.names import level_name, rules_name
from links_qt.ui.window.commands import Commands
from links_qt.ui.window.main_window import MainWindow

_PLAYING = ("new", "restart", "undo", "hint")
_EXTRAS = ("next_stop", "settings")
_LABELS_BY_NEED = (
    ("home",),
    ("daily", "leave_daily"),
    ("undo",),
    ("new",),
    ("hint",),
    ("next_stop",),
    ("restart",),
)
_DISPLAY_WIDTH, _LEAST_DISPLAY_WIDTH = 10, 7.4  # in ems
_BESIDE, _ICON_ONLY = (
    Qt.ToolButtonStyle.ToolButtonTextBesideIcon,
    Qt.ToolButtonStyle.ToolButtonIconOnly,
)
_TRIMMINGS, _LABEL_GAP = 72, 10  # the separator, margins and the menu's arrow; beside a label


class ToolBar(QToolBar):
    """A bar that grows with the window. As that narrows it drops its labels, then some buttons."""

    def __init__(
        self, context: Context, presenters: Presenters, commands: Commands, parent: MainWindow
    ) -> None:
        super().__init__(parent)
        self._window = parent
        self._context, self._presenters = context, presenters
        self._commands = commands
        self._room = 0  # for the status
        self._skin: Skin | None = None
        self._styled_for: object = None
        self._fitted_for: object = None
        self._daily_shown: object = None
        self._slots: dict[str, QAction] = {}  # each button's place, which shows and hides it
        self._buttons: dict[str, QToolButton] = {}
        self.setMovable(False)
        self.toggleViewAction().setVisible(False)

        self._add_button("home").setObjectName("choice")
        new_deal = self._add_button("new")
        new_deal.setObjectName("split")
        new_deal.setMenu(commands.menus["level"])
        commands.menus["level"].aboutToHide.connect(partial(drop_stale_hover, new_deal))
        new_deal.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        for name in _PLAYING[1:]:
            self._add_button(name)
        self.insertSeparator(self._slots["undo"])
        self.daily = self._add_button("daily", own_face=True)
        self._add_button("leave_daily")

        self.status = QLabel(self)
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.status.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.status.setMinimumWidth(1)
        self.status.setContentsMargins(0, 0, _LABEL_GAP, 0)
        self.addWidget(self.status)
        self.display = Display(self)  # for a game whose table has no place for one
        self._display_slot = self.addWidget(self.display)
        for name in _EXTRAS:
            self._add_button(name)
        # To the second. A coarse timer may be an hour late, and Windows refuses a long precise one.
        self.midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.VeryCoarseTimer)
        self.midnight.timeout.connect(self.refresh)
        parent.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self.refresh()
        return False

    def retranslate(self) -> None:
        self.setWindowTitle(self.tr("Toolbar"))
        self.daily.setText(self.tr("Daily"))
        self._commands.actions["leave_daily"].setIconText(self.tr("Your Game"))
        self._commands.actions["leave_daily"].setToolTip(self.tr("Back to Your Game"))
        self._fitted_for = None
        self.refresh()

    def set_skin(self, skin: Skin) -> None:
        self._skin, self.display.colours = skin, skin.colours
        self.setStyleSheet(bars_sheet(skin))

    def refresh(self) -> None:
        self._grow()
        self._fit()
        # It keeps its room, so that nothing moves.
        self.display.set_blank(self._presenters.current.covers_table)
        self._show_status()
        self._show_daily()

    def _add_button(self, name: str, *, own_face: bool = False) -> QToolButton:
        """Adds a button for an action. With `own_face`, its text and icon are not the action's."""
        button = self._buttons[name] = QToolButton(self, autoRaise=True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if own_face:
            button.clicked.connect(self._commands.actions[name].trigger)
        else:
            button.setDefaultAction(self._commands.actions[name])
        self._slots[name] = self.addWidget(button)
        return button

    def _grow(self) -> None:
        """Sizes the text and the icons of the bar and the menus, as those of the table are."""
        em, least = self._window.em, least_target()
        wanted = em, self._skin, least, self.devicePixelRatioF()
        if self._skin is None or self._styled_for == wanted:
            return
        self._styled_for, font = wanted, QApplication.font()
        font.setPixelSize(em)
        # So that the bar is as high for every game, whether or not the display is in it.
        self.status.setMinimumHeight(max(round(em * 2.5), least))
        self.setIconSize(QSize(1, 1) * max(20, round(em * 1.4)))
        menus = (self._window.menuBar(), *self._window.findChildren(QMenu))
        for widget in (self, self.status, *self._buttons.values(), *menus):
            widget.setFont(font)
        for button in self._buttons.values():
            button.setIconSize(self.iconSize())
            button.setMinimumSize(least, least)
        for name, command in self._commands.now.items():
            if command.icon:
                self._commands.actions[name].setIcon(
                    self._icon(command.icon, self._skin.colours.text)
                )

    def _fit(self) -> None:
        """Shows what applies to the game, as far as there is room. No move changes any of that."""
        actions, rules = self._commands.actions, self._context.controller.game.rules
        names = [name for name in self._buttons if actions[name].isVisible()]
        if "leave_daily" in names:
            # One place holds both. On an earlier day's deal, the way to today's matters more.
            is_todays = daily_day(self._context.controller.game) == today()
            names.remove("daily" if is_todays else "leave_daily")
        wanted = self._window.width(), self._styled_for, names, rules
        if self._fitted_for == wanted:
            return
        self._fitted_for, measure, em = (
            wanted,
            self.fontMetrics().horizontalAdvance,
            self._window.em,
        )
        button = max(self.iconSize().width() + 11, least_target())
        shown = [name for name in names if name not in _EXTRAS]
        room = self._window.width() - len(shown) * button - _TRIMMINGS
        has_display = not ui_of(rules).layout.has_display
        width = round(em * (_DISPLAY_WIDTH if room > 24 * em else _LEAST_DISPLAY_WIDTH))
        self.display.setFixedSize(width, max(round(em * 2.5), least_target()))
        self._display_slot.setVisible(has_display)
        room -= width * has_display
        for name in reversed(_EXTRAS):
            if name in names and room >= button:
                shown.append(name)
                room -= button
        for name, slot in self._slots.items():
            slot.setVisible(name in shown)
        # A game whose table has a display also names its house rules there.
        house = house_name(rules) if has_display else ""
        status = max(map(measure, [self.tr("Daily deal"), house, *map(level_name, rules.levels)]))
        status += 2 * _LABEL_GAP
        # Two buttons that take turns in one place get the same room, so that no other ever moves.
        for rank, turns in enumerate(_LABELS_BY_NEED):
            width = max(measure(self._buttons[name].text()) for name in turns) + _LABEL_GAP
            kept = status if rank > 1 or (rank and house) else 0
            fits = room - width >= kept and not set(turns).isdisjoint(shown)
            room -= width * fits
            for name in turns:
                self._buttons[name].setToolButtonStyle(_BESIDE if fits else _ICON_ONLY)
        self._room = room - 2 * _LABEL_GAP

    def _show_status(self) -> None:
        """Names the mode, or the daily deal and the level, as far as that fits."""
        attempt, measure = self._context.controller.on_table, self.fontMetrics().horizontalAdvance
        level, rules = level_name(attempt.level), attempt.game.rules
        texts = [f"{rules_name(rules)}  ·  {level}", level]
        if house := house_name(rules):
            texts[1:] = f"{house}  ·  {level}", house, level
        if self._presenters.current.covers_table:
            texts = []
        elif name := self._presenters.current.name():
            texts = [name]
        elif daily_day(attempt.game):
            daily = self.tr("Daily deal")
            texts = [f"{daily}  ·  {level}", daily]
        self.status.setText(next((text for text in texts if measure(text) <= self._room), ""))

    def _show_daily(self) -> None:
        result = daily_result(self._context.dealer.daily_record(today()))
        won = bool(result and result.won)
        self.midnight.start(round(1000 * seconds_to_midnight()) + 2000)
        name = (
            self.tr("Daily deal: won today") if won else self.tr("Daily deal: today’s is waiting")
        )
        if result and not won:
            name = self.tr("Daily deal: today’s can still be won")
        if self._skin and self._daily_shown != (name, self._styled_for):
            self._daily_shown, colours = (name, self._styled_for), self._skin.colours
            icon = ("daily_won", colours.text) if won else ("daily", colours.accent)
            self.daily.setIcon(self._icon(*icon))
            self.daily.setAccessibleName(name)
            self.daily.setToolTip(name)

    def _icon(self, name: str, colour: str) -> QIcon:
        pixels = round(self.iconSize().width() * self.devicePixelRatioF())
        return line_icon(name, QColor(colour), pixels)
