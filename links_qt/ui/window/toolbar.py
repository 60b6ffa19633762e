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

from links_qt.control.clock import Clock
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.settings import Settings
from links_qt.control.training import TrainingController
from links_qt.record.daily_result import daily_result
from links_qt.record.days import daily_day, seconds_to_midnight, today
from links_qt.ui.art.chrome import bars_sheet
from links_qt.ui.art.icons import line_icon, with_dot
from links_qt.ui.art.skin import Skin
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.panel import drop_stale_hover, least_target
from links_qt.ui.text.names import duration, game_name, level_name, teaching_name
from links_qt.ui.window.commands import Commands
from links_qt.ui.window.main_window import MainWindow

_PLAYING = ("new", "restart", "undo", "redo", "hint")
_EXTRAS = ("train", "progress", "sound", "settings")
_AFTER_THE_WELCOME = ("train", "progress")
_EXTRAS_BY_NEED = ("settings", "sound", "progress", "train")
_LABELS_BY_NEED = (
    ("daily", "leave_daily"),
    ("undo",),
    ("new",),
    ("restart",),
    ("hint",),
    ("train",),
    ("redo",),
)
_BESIDE, _ICON_ONLY = (
    Qt.ToolButtonStyle.ToolButtonTextBesideIcon,
    Qt.ToolButtonStyle.ToolButtonIconOnly,
)
_TRIMMINGS, _LABEL_GAP = 52, 10  # the separator, margins and the menu's arrow; beside a label


class ToolBar(QToolBar):
    """A bar that grows with the window. As that narrows it drops its labels, then some buttons."""

    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        training: TrainingController,
        clock: Clock,
        settings: Settings,
        commands: Commands,
        parent: MainWindow,
    ) -> None:
        super().__init__(parent)
        self._window = parent
        self._controller = controller
        self._dealer = dealer
        self._training = training
        self._clock = clock
        self._settings = settings
        self._commands = commands
        self._room = 0  # for the status
        self._withheld: tuple[str, ...] = ()
        self._skin: Skin | None = None
        self._styled_for: object = None
        self._fitted_for: object = None
        self._daily_shown: object = None
        self._train_shown: object = None
        self._slots: dict[str, QAction] = {}  # each button's place, which shows and hides it
        self._buttons: dict[str, QToolButton] = {}
        self.setMovable(False)
        self.toggleViewAction().setVisible(False)

        self.game = self._add_button("choose_game", own_face=True)
        self.game.setObjectName("choice")
        # Its icon is the arrow of a drop-down list, and so comes after the name.
        self.game.setToolButtonStyle(_BESIDE)
        self.game.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        new_deal = self._add_button("new")
        new_deal.setObjectName("split")
        new_deal.setMenu(commands.level_menu)
        commands.level_menu.aboutToHide.connect(partial(drop_stale_hover, new_deal))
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
        self.status.setContentsMargins(0, 0, 6, 0)
        self.addWidget(self.status)
        # Of a fixed size, so that a tick repaints it without laying the bar out again.
        self.time = QLabel(self)
        self.time.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._time_slot = self.addWidget(self.time)
        for name in _EXTRAS:
            self._add_button(name)
        # To the second. A coarse timer may be an hour late, and Windows refuses a long precise one.
        self.midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.VeryCoarseTimer)
        self.midnight.timeout.connect(self.refresh)
        clock.ticked.connect(self._show_time)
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
        self.game.setToolTip(self._commands.actions["choose_game"].toolTip())
        self.game.setAccessibleDescription(self.tr("Choose a game"))
        self._fitted_for = None
        self.refresh()

    def set_skin(self, skin: Skin) -> None:
        self._skin = skin
        self.setStyleSheet(bars_sheet(skin))

    def follow_welcome(self, shown: bool) -> None:
        """A newcomer has no progress to see, and the welcome itself offers the first lesson."""
        if (withheld := _AFTER_THE_WELCOME if shown else ()) != self._withheld:
            self._withheld, self._fitted_for = withheld, None
            self.refresh()

    def refresh(self) -> None:
        game = self._controller.game
        self.game.setText(game_name(game.rules))
        self._grow()
        self._fit()
        self._show_status()
        self._show_time()
        self._show_daily()
        self._show_train()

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
        em, sound, least = self._window.em, self._settings.now.sound, least_target()
        wanted = em, self._skin, sound, least, self.devicePixelRatioF()
        if self._skin is None or self._styled_for == wanted:
            return
        self._styled_for, font = wanted, QApplication.font()
        font.setPixelSize(em)
        self.setIconSize(QSize(1, 1) * max(20, round(em * 1.4)))
        menus = (self._window.menuBar(), *self._window.findChildren(QMenu))
        for widget in (self, self.status, self.time, *self._buttons.values(), *menus):
            widget.setFont(font)
        for button in self._buttons.values():
            button.setIconSize(self.iconSize())
            button.setMinimumSize(least, least)
        self.game.setIconSize(QSize(em, em))
        self.game.setIcon(self._icon("choice", self._skin.colours.text))
        for name in (*_PLAYING, "leave_daily", *_EXTRAS):
            icon = "silence" if name == "sound" and not sound else name
            self._commands.actions[name].setIcon(self._icon(icon, self._skin.colours.text))

    def _fit(self) -> None:
        """Shows what applies to the game on the table, as far as there is room for it."""
        actions, controller = self._commands.actions, self._controller
        own_clock = ui_of(controller.game.rules).widgets.shows_clock
        timed = self._settings.now.show_clock and controller.mode.recorded and not own_clock
        names = [name for name in self._buttons if actions[name].isVisible()]
        if "leave_daily" in names:
            # One place holds both. On an earlier day's deal, the way to today's matters more.
            names.remove("daily" if daily_day(controller.game) == today() else "leave_daily")
        wanted = self._window.width(), self._styled_for, timed, names, self.game.text()
        if self._fitted_for == wanted:
            return
        self._fitted_for, measure = wanted, self.fontMetrics().horizontalAdvance
        self.time.setFixedSize(measure("0:00:00"), self.iconSize().height())
        self._time_slot.setVisible(timed)
        button, figures = max(self.iconSize().width() + 11, least_target()), measure("0" * 10)
        shown = [name for name in names if name not in _EXTRAS]
        room = self._window.width() - (len(shown) - 1) * button - self.time.width() * timed
        room -= self.game.sizeHint().width() + _TRIMMINGS
        for name in filter(names.__contains__, _EXTRAS_BY_NEED):
            if room - button >= figures * (name == "train"):
                shown.append(name)
                room -= button
        for name, slot in self._slots.items():
            slot.setVisible(name in shown and name not in self._withheld)
        # Two buttons that take turns in one place get the same room, so that no other ever moves.
        for rank, turns in enumerate(_LABELS_BY_NEED):
            width = max(measure(self._buttons[name].text()) for name in turns) + _LABEL_GAP
            status = figures * (1 if rank < 2 else 2)
            fits = room - width >= status and not set(turns).isdisjoint(shown)
            room -= width * fits
            for name in turns:
                self._buttons[name].setToolButtonStyle(_BESIDE if fits else _ICON_ONLY)
        self._room = room

    def _show_time(self) -> None:
        self.time.setText(duration(self._clock.milliseconds // 1000))

    def _show_status(self) -> None:
        """Shows as much of the status as fits, from its end. A number gives way, but not a name."""
        game, attempt = self._controller.game, self._controller.on_table
        names = [self.tr("Daily deal")] if daily_day(attempt.game) else []
        parts = [level_name(attempt.level), self.tr("%n move(s)", None, game.cursor)]
        if self._controller.mode.teaches:
            names, parts = [teaching_name(self._controller.mode)], []
        parts.append(self.tr("%n card(s) left", None, game.position.cards_left))
        texts = ("  ·  ".join(names + parts[first:]) for first in range(len(parts) + 1))
        measure = self.fontMetrics().horizontalAdvance
        self.status.setText(next((text for text in texts if measure(text) <= self._room), ""))

    def _show_daily(self) -> None:
        result = daily_result(self._dealer.daily_record(today()))
        won = bool(result and result.won)
        self.midnight.start(round(1000 * seconds_to_midnight()) + 2000)
        name = (
            self.tr("Daily deal: won today") if won else self.tr("Daily deal: today’s is waiting")
        )
        if result and not won:
            name = self.tr("Daily deal: a win today still counts for your streak")
        if self._skin and self._daily_shown != (name, self._styled_for):
            self._daily_shown, colours = (name, self._styled_for), self._skin.colours
            icon = ("daily_won", colours.text) if won else ("daily", colours.accent)
            self.daily.setIcon(self._icon(*icon))
            self.daily.setAccessibleName(name)
            self.daily.setToolTip(name)

    def _show_train(self) -> None:
        course, action = self._controller.game.rules.course, self._commands.actions["train"]
        due = bool(course and action.isVisible() and self._training.is_due(course))
        note = self.tr("Something is due") if due else ""
        if self._skin and self._train_shown != (note, self._styled_for):
            self._train_shown, colours = (note, self._styled_for), self._skin.colours
            icon = self._icon("train", colours.text)
            action.setIcon(with_dot(icon, QColor(colours.accent)) if due else icon)
            self._buttons["train"].setAccessibleDescription(note)
        if note:
            self._buttons["train"].setToolTip(f"{action.toolTip()}\n{note}")

    def _icon(self, name: str, colour: str) -> QIcon:
        pixels = round(self.iconSize().width() * self.devicePixelRatioF())
        return line_icon(name, QColor(colour), pixels)
