"""The table, and where the panels go on it."""

from PySide6.QtCore import QEvent, QMargins, QRect, Qt, Signal
from PySide6.QtGui import QFontInfo, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from links_qt.control.controller import GameController
from links_qt.control.picker import Picker
from links_qt.control.settings import Settings
from links_qt.core.cards import DECK
from links_qt.core.ruleset import Ruleset
from links_qt.ui.art.theme import Theme, theme_for
from links_qt.ui.games.registry import presentation_of
from links_qt.ui.panels.banner import Banner
from links_qt.ui.panels.extras import Extras
from links_qt.ui.panels.notice import Notice
from links_qt.ui.review.panel import ReviewPanel
from links_qt.ui.table.view import TableView
from links_qt.ui.words.names import in_french

_WIDE = 1.2
_NARROWEST_BESIDE = 46  # in ems
_TALL_ENOUGH_FOR_TWO_LINES = 560


class Stage(QWidget):
    """Room for a game's strips and a short notice is always kept, so the cards never jump."""

    remarked = Signal(str, object)  # as `Extras` has it

    def __init__(
        self,
        controller: GameController,
        picker: Picker,
        settings: Settings,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._settings = settings
        self._open = False
        self.usual_room = QRect()  # for the cards, when no panel crowds them
        self.welcoming = False
        self.review: ReviewPanel | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)
        self.presentation = shown = presentation_of(controller.game.rules)
        self.view = TableView(controller, picker, shown.layout, shown.narrator, self)
        self.banner = Banner(self)
        self.notice = Notice(self)
        self._extras: dict[Ruleset, Extras] = {}

    @property
    def extras(self) -> Extras:
        """Those of the game on the table."""
        rules = self.presentation.rules
        if rules not in self._extras:
            self._extras[rules] = self.presentation.extras(self._controller, self._settings, self)
            self._extras[rules].remarked.connect(self.remarked)
            self.banner.raise_()
        return self._extras[rules]

    def follow_game(self) -> None:
        """Takes on the game of the controller, if that is another."""
        if self._controller.game.rules is not self.presentation.rules:
            self.extras.hide()
            self.presentation = shown = presentation_of(self._controller.game.rules)
            self.view.change_game(shown.layout, shown.narrator)

    def open(self) -> None:
        self._open = True
        self.arrange()

    def arrange(self) -> None:
        if not self._open:
            return
        preferences = self._settings.now
        theme = theme_for(preferences, french=in_french())
        system = QFontInfo(QApplication.font()).pixelSize()
        # The system's font gives way where the screen is too small for it.
        system = min(system, self.height() // 28, self.width() // 36)
        em = max(13, system, min(self.height() // 48, self.width() // 56))
        table = self.rect()
        if self.review and not self.review.isHidden():
            table = self._place_review(self.review, theme, em)
        reserved = self._stack_panels(table, theme, em)
        lines = 3.5 if self.height() >= _TALL_ENOUGH_FOR_TWO_LINES else 2.3
        reserved += _gap(em) + round(em * lines) * (table == self.rect())
        room = table.marginsRemoved(QMargins(0, 0, 0, reserved))
        if table == self.rect() and not self._controller.mode.teaches:
            self.usual_room = QRect(room)
        if table.width() < self.width() and not theme.large_index:
            spare = max(0, room.height() - round(room.width() * self.presentation.layout.tallest))
            room.adjust(0, spare // 3, 0, spare // 3 - spare)
        self.view.setGeometry(self.rect())
        self._make_way(room, theme)
        self.view.arrange(room, theme, preferences)
        self.view.table.floor = self.height() if self.banner.isHidden() else self.banner.y()
        self.extras.place(self.view.table.layout, theme, em)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self.arrange()
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.arrange()

    def _make_way(self, room: QRect, theme: Theme) -> None:
        """A notice hides no card, and a banner no free one."""
        layout, position = (
            self.view.layout_for(room, theme, self._settings.now),
            self._controller.position,
        )
        clearing = layout.clearing().toRect()
        if self.welcoming and clearing.width() >= self.banner.width():
            self.banner.move(clearing.center() - self.banner.rect().center())
            return
        shown = [panel.geometry() for panel in (self.notice, self.banner) if not panel.isHidden()]
        kept = DECK if self.banner.isHidden() else position.free_cards()
        cards = (
            [layout.rect(pose) for card, pose in layout.poses(position).items() if card in kept]
            if shown
            else []
        )
        if any(card.intersects(panel) for card in cards for panel in shown):
            room.setBottom(shown[0].y())

    def _place_review(self, review: ReviewPanel, theme: Theme, em: int) -> QRect:
        """Beside the table in a wide window, under it in a narrow one. Returns what is left."""
        gap, table = _gap(em), self.rect()
        panel = table.marginsRemoved(QMargins(gap, gap, gap, gap))
        if self.width() >= max(_NARROWEST_BESIDE * em, _WIDE * self.height()):
            panel.setLeft(panel.right() - min(max(18 * em, self.width() // 3), 25 * em))
            table.setRight(panel.left() - 1)
        else:
            panel.setTop(panel.bottom() - min(round(self.height() * 0.48), 37 * em))
            table.setBottom(panel.top() - 1)
        review.dress(theme, em)
        review.fill(panel.size())
        review.move(panel.topLeft())
        return table

    def _stack_panels(self, table: QRect, theme: Theme, em: int) -> int:
        """Upwards from the table's lower edge. Returns the height to keep for the strips."""
        gap, in_lesson = _gap(em), self._controller.mode.teaches
        widest = min(table.width() - 2 * gap, 72 * em)
        reserved = sum(height + gap for height in self.extras.fit(theme, em, widest))
        bottom = table.bottom() + 1 - gap
        for panel in (self.banner, *self.extras.strips, self.notice):
            if panel.isHidden():
                continue
            teaching = in_lesson and panel is self.notice
            if isinstance(panel, Banner | Notice):
                panel.dress(theme, round(em * 1.15) if teaching else em)
                panel.fit(widest)
            bottom -= panel.height() + gap * (teaching or panel is self.banner)
            panel.move(table.left() + (table.width() - panel.width()) // 2, bottom)
            bottom -= gap
        return reserved


def _gap(em: int) -> int:
    return round(em * 0.45)
