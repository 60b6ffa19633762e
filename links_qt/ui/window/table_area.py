"""The table, and where the panels go on it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMargins, QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from links_qt.control.context import Context
from links_qt.games.ruleset import Ruleset
from links_qt.ui.art.skin import Skin, skin_for
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.display import Display
from links_qt.ui.panels.dock import Dock, Filling, dock_height, dock_width, gap
from links_qt.ui.panels.game_widgets import GameWidgets
from links_qt.ui.panels.notice import Notice
from links_qt.ui.panels.panel import Message, Panel
from links_qt.ui.table.options import TableOptions
from links_qt.ui.table.view import TableView
from links_qt.ui.window.main_window import MainWindow
from links_qt.ui.window.win_stage import WinStage

if TYPE_CHECKING:
    from links_qt.ui.panels.win_panel import WinPanel
    from links_qt.ui.review.panel import ReviewPanel

_WIDE = 1.2
_NARROWEST_BESIDE = 46  # in ems
_WIN_SIZES = (1.15, 1, 0.85)  # of its text: the first that fits


class TableArea(QWidget):
    """Lays out the table and its panels. Only its own size and a review's panel move the cards."""

    remarked = Signal(str, object)  # passed on from `GameWidgets`
    chosen = Signal()  # passed on from the panels

    def __init__(self, context: Context, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._context = context
        self._open = False
        self.review: ReviewPanel | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)
        self.rules = context.controller.game.rules
        shown = ui_of(self.rules)
        self.view = TableView(context, shown.layout, shown.narrator, self)
        self.display = Display(self)
        self._docked_banner, self.notice = Notice(self, is_banner=True), Notice(self)
        self._win_panel: WinPanel | None = None
        self.banner: Panel | None = None  # whichever of those two has something to say
        self._dock = Dock()
        self._widgets: dict[Ruleset, GameWidgets] = {}
        self.stage = WinStage(self.view.table)
        self.stage.changed.connect(self.arrange)
        self.stage.ended.connect(self._bring_win_panel)
        self.view.pressed.connect(self.stage.click)
        for panel in (self._docked_banner, self.notice):
            panel.chosen.connect(self.chosen)

    @property
    def game_widgets(self) -> GameWidgets:
        """The widgets that the game on the table adds to it."""
        rules = self.rules
        if rules not in self._widgets:
            self._widgets[rules] = ui_of(rules).widgets(self._context, self)
            self._widgets[rules].remarked.connect(self.remarked)
        return self._widgets[rules]

    def follow_game(self, options: TableOptions) -> None:
        """Takes on the game of the controller, if that is another, and the mode's options."""
        if self._context.controller.game.rules is not self.rules:
            self.game_widgets.hide()
            self.rules = self._context.controller.game.rules
            shown = ui_of(self.rules)
            self.view.change_game(shown.layout, shown.narrator)
        self.view.table.options = self.game_widgets.options = options

    @property
    def shows_a_win(self) -> bool:
        return self._win_panel is not None and self._win_panel.isVisible()

    def show_banner(self, message: Message | None) -> None:
        """A win goes in the middle of the table, which is then empty. The rest go in the dock."""
        before = self.banner
        self.banner = message and (self._winning() if message.goals else self._docked_banner)
        if before and before is not self.banner:
            before.hide()
        if message and self.banner:
            self.banner.show_message(message)
            self.banner.setVisible(not (message.goals and self.stage.is_on))

    def open(self) -> None:
        self._open = True
        self.arrange()

    def arrange(self) -> None:
        if not self._open:
            return
        preferences, widgets, scene = self._context.settings.now, self.game_widgets, self.view.table
        skin, em = skin_for(preferences), self._window.em
        table = self._place_review(self.review, skin, em) if self.review else self.rect()
        width = dock_width(table, em)
        height = dock_height(table, em, scene.options, widgets.fit(skin, em, width), widgets.strips)
        dock = QRect(table.center().x() - width // 2, table.bottom() + 1 - height, width, height)
        notices = [each for each in (self._docked_banner, self.notice) if not each.isHidden()]
        self._dock.fill(Filling(dock, widgets.wanted, notices, skin, em, scene.options))

        room = table.marginsRemoved(QMargins(0, 0, 0, height))
        if table.width() < self.width():
            spare = max(0, room.height() - round(room.width() * ui_of(self.rules).layout.tallest))
            room.adjust(0, spare // 3, 0, spare // 3 - spare)
        self.view.setGeometry(self.rect())
        scene.set_floor(self._place_win(room, width, skin, em))
        self.view.arrange(room, skin, preferences)
        widgets.place(scene.layout, skin, em)
        self.display.colours = skin.colours
        self.display.setGeometry(scene.layout.display.toRect())
        is_playing = (
            not self._context.controller.position.is_won or self.stage.last_cards.isActive()
        )
        self.display.setVisible(scene.layout.has_display and is_playing)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self.arrange()
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.arrange()

    def _winning(self) -> "WinPanel":
        if self._win_panel is None:
            from links_qt.ui.panels.win_panel import WinPanel

            self._win_panel = WinPanel(self)
            self._win_panel.chosen.connect(self.chosen)
        return self._win_panel

    def _place_win(self, room: QRect, width: int, skin: Skin, em: int) -> int:
        """Centres a win's panel. Returns how far down the trophy may reach."""
        if not (panel := self._win_panel) or self.banner is not panel:
            return room.bottom()
        for size in _WIN_SIZES:
            panel.set_skin(skin, round(em * size))
            panel.fit(width)
            if panel.height() <= self.height():
                break
        panel.move(self.rect().center() - panel.rect().center())
        panel.setVisible(not self.stage.is_on)
        return panel.y()

    def _bring_win_panel(self) -> None:
        self.arrange()
        if self._win_panel and self.banner is self._win_panel:
            self._win_panel.enter(self.view.table.animator.slowness)

    def _place_review(self, review: "ReviewPanel", skin: Skin, em: int) -> QRect:
        """Puts the review beside the table or, if narrow, under it. Returns the table's room."""
        table = self.rect()
        panel = table.marginsRemoved(QMargins(*[gap(em)] * 4))
        if self.width() >= max(_NARROWEST_BESIDE * em, _WIDE * self.height()):
            panel.setLeft(panel.right() - min(max(18 * em, self.width() // 3), 25 * em))
            table.setRight(panel.left() - 1)
        else:
            panel.setTop(panel.bottom() - min(round(self.height() * 0.48), 37 * em))
            table.setBottom(panel.top() - 1)
        review.set_skin(skin, em)
        review.fill(panel.size())
        review.move(panel.topLeft())
        return table
