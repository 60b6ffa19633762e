"""The slim bar above the table: the commonest actions, and the state of the game."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolBar, QToolButton, QWidget

from links_qt.control.clock import Clock
from links_qt.control.controller import GameController
from links_qt.control.lesson import Lesson
from links_qt.control.settings import Settings
from links_qt.games.registry import GAMES
from links_qt.ui.art.icons import line_icon
from links_qt.ui.commands import Commands
from links_qt.ui.words.names import deal_name, duration, game_name, level_name

_PLAYING = ("new", "restart", "undo", "redo", "hint")
_EXTRAS = ("statistics", "settings")
_ICON = 20
_BUTTON = _ICON + 16


class ToolBar(QToolBar):
    """As the window narrows it drops the deal's name, its labels, then what the menus hold."""

    def __init__(
        self,
        controller: GameController,
        clock: Clock,
        settings: Settings,
        commands: Commands,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._clock = clock
        self._settings = settings
        self._commands = commands
        self._names_deal = False
        self.setMovable(False)
        self.setIconSize(QSize(_ICON, _ICON))
        self.toggleViewAction().setVisible(False)

        # Its text is the game's name, not its action's.
        self.game = QToolButton(self, autoRaise=True)
        self.game.setIconSize(self.iconSize())
        self.game.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.game.clicked.connect(commands.actions["choose_game"].trigger)
        self.addWidget(self.game)
        self.addSeparator()
        new_deal = self._button("new")
        new_deal.setMenu(commands.level_menu)
        new_deal.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.toolButtonStyleChanged.connect(new_deal.setToolButtonStyle)
        self.addWidget(new_deal)
        self.addActions([commands.actions[name] for name in _PLAYING[1:]])
        self.insertSeparator(commands.actions["undo"])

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
        self._draw_icons()
        clock.ticked.connect(self._show_time)

    def retranslate(self) -> None:
        self.setWindowTitle(self.tr("Toolbar"))
        self.game.setToolTip(self._commands.actions["choose_game"].toolTip())
        self.game.setAccessibleDescription(self.tr("Choose a game"))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self._draw_icons()

    def _button(self, action: str) -> QToolButton:
        button = QToolButton(self, autoRaise=True)
        button.setDefaultAction(self._commands.actions[action])
        button.setIconSize(self.iconSize())
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _show_time(self) -> None:
        self.time.setText(duration(self._clock.milliseconds // 1000))

    def refresh(self) -> None:
        game, mode = self._controller.game, self._controller.mode
        figures = [
            self.tr("%n move(s)", None, game.cursor),
            self.tr("%n card(s) left", None, game.position.cards_left),
        ]
        if self._names_deal and not isinstance(mode, Lesson):
            figures[:0] = (
                deal_name(game.deal.number),
                level_name(self._controller.on_table.attempt.level),
            )
        self.status.setText("  ·  ".join(figures))
        self.game.setText(game_name(self._controller.rules))
        self._time_slot.setVisible(self._settings.now.show_clock and mode.recorded)
        self._show_time()

    def _fit(self) -> None:
        measure = self.fontMetrics().horizontalAdvance
        self.time.setFixedSize(measure("00:00:00"), self.fontMetrics().height())
        room = self.width() - (1 + len(_PLAYING + _EXTRAS)) * _BUTTON - measure("0" * 36)
        for action in self._extras:
            action.setVisible(room > 0)
        room -= max(measure(game_name(rules)) for rules in GAMES.values()) + 10
        self.game.setToolButtonStyle(_style(labelled=room > 0))
        room -= sum(measure(self._commands.actions[name].iconText()) + 10 for name in _PLAYING)
        self.setToolButtonStyle(_style(labelled=room > 0))
        self._names_deal = room > measure("0" * 30)
        self.refresh()

    def _draw_icons(self) -> None:
        colour = self.palette().windowText().color()
        pixels = round(_ICON * self.devicePixelRatioF())
        for name in _PLAYING + _EXTRAS:
            self._commands.actions[name].setIcon(line_icon(name, colour, pixels))
        self.game.setIcon(line_icon("games", colour, pixels))


def _style(*, labelled: bool) -> Qt.ToolButtonStyle:
    styles = Qt.ToolButtonStyle
    return styles.ToolButtonTextBesideIcon if labelled else styles.ToolButtonIconOnly
