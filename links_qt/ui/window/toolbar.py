"""The slim bar above the table: the commonest actions, and the state of the game."""

from PySide6.QtCore import QSize, Qt, QTime, QTimer
from PySide6.QtGui import QColor, QFontInfo, QIcon, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolBar, QToolButton, QWidget

from links_qt.control.clock import Clock
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.settings import Settings
from links_qt.games.registry import GAMES
from links_qt.record.days import daily_day, today
from links_qt.ui.art.chrome import bars_sheet
from links_qt.ui.art.icons import line_icon
from links_qt.ui.art.skin import Skin
from links_qt.ui.text.names import deal_name, duration, game_name, level_name, teaching_name
from links_qt.ui.window.commands import Commands

_PLAYING = ("new", "restart", "undo", "redo", "hint")
_EXTRAS = ("practice", "progress", "settings")
_SMALLEST_ICON = 20
_TRIMMINGS, _LABEL_GAP = 64, 14  # separators, margins and the menu's arrow; beside a label
_DAY_MILLISECONDS = 86_400_000


class ToolBar(QToolBar):
    """A bar that, as the window narrows, drops the deal's name, its labels, then some buttons."""

    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        clock: Clock,
        settings: Settings,
        commands: Commands,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._dealer = dealer
        self._clock = clock
        self._settings = settings
        self._commands = commands
        self._room = 0  # for the status
        self.setMovable(False)
        self._skin: Skin | None = None
        self._daily_shown: object = None
        self.setIconSize(
            QSize(1, 1) * max(_SMALLEST_ICON, QFontInfo(self.font()).pixelSize() * 5 // 4)
        )
        self.toggleViewAction().setVisible(False)

        self.game = self._own_button("choose_game")
        self.addSeparator()
        new_deal = self._button("new")
        new_deal.setObjectName("split")
        new_deal.setMenu(commands.level_menu)
        new_deal.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.toolButtonStyleChanged.connect(new_deal.setToolButtonStyle)
        self.addWidget(new_deal)
        self.addActions([commands.actions[name] for name in _PLAYING[1:]])
        self.insertSeparator(commands.actions["undo"])
        self.addSeparator()
        self.daily = self._own_button("daily")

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
        self._extras = [self.addWidget(self._button(name)) for name in _EXTRAS]
        # To the second. A coarse timer may be an hour late, and Windows refuses a long precise one.
        self.midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.VeryCoarseTimer)
        self.midnight.timeout.connect(self.refresh)
        clock.ticked.connect(self._show_time)

    def retranslate(self) -> None:
        self.setWindowTitle(self.tr("Toolbar"))
        self.daily.setText(self.tr("Daily"))
        self.game.setToolTip(self._commands.actions["choose_game"].toolTip())
        self.game.setAccessibleDescription(self.tr("Choose a game"))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def set_skin(self, skin: Skin) -> None:
        self._skin = skin
        self.setStyleSheet(bars_sheet(skin))
        for name in _PLAYING + _EXTRAS:
            self._commands.actions[name].setIcon(self._icon(name, skin.colours.text))
        self.game.setIcon(self._icon("games", skin.colours.text))
        self._show_daily()

    def _own_button(self, action: str) -> QToolButton:
        """Adds a button whose text and icon are not those of its action."""
        button = QToolButton(self, autoRaise=True)
        button.setIconSize(self.iconSize())
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(self._commands.actions[action].trigger)
        self.addWidget(button)
        return button

    def _button(self, action: str) -> QToolButton:
        button = QToolButton(self, autoRaise=True)
        button.setDefaultAction(self._commands.actions[action])
        button.setIconSize(self.iconSize())
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _show_time(self) -> None:
        self.time.setText(duration(self._clock.milliseconds // 1000))

    def refresh(self) -> None:
        mode = self._controller.mode
        self._show_status()
        self.game.setText(game_name(self._controller.game.rules))
        self._time_slot.setVisible(self._settings.now.show_clock and mode.recorded)
        self._show_time()
        self._show_daily()

    def _show_status(self) -> None:
        """Shows as much of the status as fits, from its end. A number gives way, but not a name."""
        game, attempt = self._controller.game, self._controller.on_table
        names = [self.tr("Daily deal")] if daily_day(attempt.game) else []
        parts = [level_name(attempt.level), self.tr("%n move(s)", None, game.cursor)]
        if self._controller.mode.teaches:
            names, parts = [teaching_name(self._controller.mode)], []
        elif not names:
            parts.insert(0, deal_name(game.deal.number))
        parts.append(self.tr("%n card(s) left", None, game.position.cards_left))
        texts = ("  ·  ".join(names + parts[first:]) for first in range(len(parts) + 1))
        measure = self.fontMetrics().horizontalAdvance
        self.status.setText(next((text for text in texts if measure(text) <= self._room), ""))

    def _show_daily(self) -> None:
        won = self._dealer.daily_record(today()).daily_win is not None
        self.midnight.start(_DAY_MILLISECONDS + 2000 - QTime.currentTime().msecsSinceStartOfDay())
        name = (
            self.tr("Daily deal: won today") if won else self.tr("Daily deal: today’s is waiting")
        )
        if self._skin and self._daily_shown != (name, self._skin):
            self._daily_shown, colours = (name, self._skin), self._skin.colours
            icon = ("daily_won", colours.text) if won else ("daily", colours.accent)
            self.daily.setIcon(self._icon(*icon))
            self.daily.setAccessibleName(name)
            self.daily.setToolTip(name)

    def _fit(self) -> None:
        measure, actions = self.fontMetrics().horizontalAdvance, self._commands.actions
        self.time.setFixedSize(measure("00:00:00"), self.time.sizeHint().height())
        button, figures = self.iconSize().width() + 11, measure("0" * 14)
        room = self.width() - (2 + len(_PLAYING)) * button - self.time.width() - _TRIMMINGS

        def affords(width: int, keeping: int) -> bool:
            nonlocal room
            fits = room - width >= keeping
            room -= width * fits
            return fits

        with_extras = affords(len(_EXTRAS) * button, figures)
        for action in self._extras:
            action.setVisible(with_extras)
        names = max(measure(game_name(rules)) for rules in GAMES.values())
        self.game.setToolButtonStyle(_style(labelled=affords(names + _LABEL_GAP, figures)))
        daily = measure(self.daily.text()) + _LABEL_GAP
        self.daily.setToolButtonStyle(_style(labelled=affords(daily, figures * 3 // 2)))
        labels = sum(measure(actions[name].iconText()) + _LABEL_GAP for name in _PLAYING)
        self.setToolButtonStyle(_style(labelled=affords(labels, figures * 3 // 2)))
        self._room = room
        self.refresh()

    def _icon(self, name: str, colour: str) -> QIcon:
        pixels = round(self.iconSize().width() * self.devicePixelRatioF())
        return line_icon(name, QColor(colour), pixels)


def _style(*, labelled: bool) -> Qt.ToolButtonStyle:
    styles = Qt.ToolButtonStyle
    return styles.ToolButtonTextBesideIcon if labelled else styles.ToolButtonIconOnly
