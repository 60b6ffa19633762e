"""The table, and where the panels go on it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMargins, QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from links_qt.control.card_picker import CardPicker
from links_qt.control.pencil import Pencil
from links_qt.core.cards import DECK
from links_qt.games.ruleset import Ruleset
from links_qt.ui.art.skin import Skin, skin_for
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.banner import Banner
from links_qt.ui.panels.game_widgets import GameWidgets, TableFacts
from links_qt.ui.panels.notice import Notice
from links_qt.ui.table.view import TableView
from links_qt.ui.text.names import in_french
from links_qt.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from links_qt.ui.review.panel import ReviewPanel

_WIDE = 1.2
_NARROWEST_BESIDE = 46  # in ems
_TALL_ENOUGH_FOR_TWO_LINES = 560


class TableArea(QWidget):
    """Lays out the table and its panels, always keeping room so that the cards never jump."""

    remarked = Signal(str, object)  # passed on from `GameWidgets`

    def __init__(
        self, source: TableFacts, picker: CardPicker, pencil: Pencil, window: MainWindow
    ) -> None:
        super().__init__(window)
        self._window = window
        self._source = source
        self._controller = controller = source.controller
        self._settings = source.settings
        self._open = False
        self.welcoming = False
        self.review: ReviewPanel | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)
        self.rules = controller.game.rules
        shown = ui_of(self.rules)
        self.view = TableView(controller, picker, pencil, shown.layout, shown.narrator, self)
        self.banner = Banner(self)
        self.notice = Notice(self)
        self._widgets: dict[Ruleset, GameWidgets] = {}

    @property
    def game_widgets(self) -> GameWidgets:
        """The widgets that the game on the table adds to it."""
        rules = self.rules
        if rules not in self._widgets:
            self._widgets[rules] = ui_of(rules).widgets(self._source, self)
            self._widgets[rules].remarked.connect(self.remarked)
            self.banner.raise_()
        return self._widgets[rules]

    def follow_game(self) -> None:
        """Takes on the game of the controller, if that is another."""
        if self._controller.game.rules is not self.rules:
            self.game_widgets.hide()
            self.rules = self._controller.game.rules
            shown = ui_of(self.rules)
            self.view.change_game(shown.layout, shown.narrator)

    def open(self) -> None:
        self._open = True
        self.arrange()

    def arrange(self) -> None:
        if not self._open:
            return
        preferences = self._settings.now
        skin = skin_for(preferences, french=in_french())
        em = self._window.em
        table = self.rect()
        if self.review and not self.review.isHidden():
            table = self._place_review(self.review, skin, em)
        reserved = self._stack_panels(table, skin, em)
        lines = 3.5 if self.height() >= _TALL_ENOUGH_FOR_TWO_LINES else 2.3
        reserved += _gap(em) + round(em * lines) * (table == self.rect())
        room = table.marginsRemoved(QMargins(0, 0, 0, reserved))
        if table.width() < self.width() and not skin.large_index:
            spare = max(0, room.height() - round(room.width() * ui_of(self.rules).layout.tallest))
            room.adjust(0, spare // 3, 0, spare // 3 - spare)
        self.view.setGeometry(self.rect())
        self._make_way(room, skin)
        self.view.table.floor = self.height() if self.banner.isHidden() else self.banner.y()
        self.view.arrange(room, skin, preferences)
        self.game_widgets.place(self.view.table.layout, skin, em)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self.arrange()
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.arrange()

    def _make_way(self, room: QRect, skin: Skin) -> None:
        """Shrinks the cards' room so that a panel hides no card, or an ending no free one."""
        layout, position = (
            self.view.layout_for(room, skin, self._settings.now),
            self._controller.position,
        )
        banner_room = layout.banner_room().toRect()
        if self.welcoming and banner_room.width() >= self.banner.width():
            self.banner.move(banner_room.center() - self.banner.rect().center())
            return
        shown = [panel.geometry() for panel in (self.notice, self.banner) if not panel.isHidden()]
        kept = DECK if self.banner.isHidden() or self.welcoming else position.free_cards()
        cards = (
            [layout.rect(pose) for card, pose in layout.poses(position).items() if card in kept]
            if shown
            else []
        )
        if any(card.intersects(panel) for card in cards for panel in shown):
            room.setBottom(shown[0].y())

    def _place_review(self, review: "ReviewPanel", skin: Skin, em: int) -> QRect:
        """Puts the review beside the table or, if narrow, under it. Returns the table's room."""
        gap, table = _gap(em), self.rect()
        panel = table.marginsRemoved(QMargins(gap, gap, gap, gap))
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

    def _stack_panels(self, table: QRect, skin: Skin, em: int) -> int:
        """Stacks the panels up from the table's lower edge. Returns the height kept for strips."""
        gap, in_lesson = _gap(em), self._controller.mode.teaches
        widest = min(table.width() - 2 * gap, 72 * em)
        reserved = sum(height + gap for height in self.game_widgets.fit(skin, em, widest))
        bottom = table.bottom() + 1 - gap
        for panel in (self.banner, *self.game_widgets.strips, self.notice):
            if panel.isHidden():
                continue
            teaching = in_lesson and panel is self.notice
            if isinstance(panel, Banner | Notice):
                panel.set_skin(skin, round(em * 1.15) if teaching else em)
                panel.fit(widest)
            bottom -= panel.height() + gap * (teaching or panel is self.banner)
            panel.move(table.left() + (table.width() - panel.width()) // 2, bottom)
            bottom -= gap
        return reserved


def _gap(em: int) -> int:
    return round(em * 0.45)
