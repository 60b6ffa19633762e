"""Tells a screen reader what changes on the table, and answers the keys that read it out."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible

from links_qt.coaching.reasons import Hint
from links_qt.control.change import Cause, Change
from links_qt.control.controller import GameController
from links_qt.control.hints import HintController
from links_qt.control.pencil import Pencil
from links_qt.control.review_mode import ReviewMode
from links_qt.control.show_me import ShowMeMode
from links_qt.core.slots import Slot
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.games.registry import ui_of
from links_qt.ui.table.keyboard import Reading
from links_qt.ui.table.view import TableView
from links_qt.ui.text.names import move_name


class Announcements(QObject):
    read_out = Signal(str)  # to be shown as well as said

    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        pencil: Pencil,
        view: TableView,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._hints = hints
        self._pencil = pencil
        self._view = view
        view.keyboard.reading_asked.connect(self._read)
        view.keyboard.empty_picked.connect(self._read_slot)

    def follow(self, change: Change) -> None:
        # A review and Show Me have their own words for each step.
        mode = self._controller.mode
        stepping = isinstance(mode, ReviewMode) and change.cause is Cause.JUMP
        if QAccessible.isActive() and not (stepping or isinstance(mode, ShowMeMode)):
            announce(self._view, self._narrator.change(change))

    def follow_selection(self) -> None:
        if selected := self._controller.selected:
            announce(self._view, self._narrator.selection(self._controller.position, selected))

    def follow_hint(self) -> None:
        if isinstance(hint := self._hints.advice, Hint):
            announce(self._view, self._narrator.advised_move(self._controller.position, hint.move))

    @property
    def _narrator(self) -> Narrator:
        return ui_of(self._controller.game.rules).narrator

    def _read(self, what: Reading) -> None:
        game = self._controller.game
        if what is Reading.PLACE:
            self._read_slot(self._view.keyboard.slot)
        elif what is Reading.STOCK:
            self.read_out.emit(self._narrator.stock(game))
        elif what is Reading.OVERVIEW:
            links = ", ".join(map(move_name, self._pencil.links))
            notes = links and " " + self.tr("Your links: {links}.").format(links=links)
            self.read_out.emit(self._narrator.overview(game.position) + notes)
        else:
            self.read_out.emit(self._narrator.free_cards(game.position))

    def _read_slot(self, slot: Slot) -> None:
        self.read_out.emit(self._narrator.whole_slot(self._controller.position, slot))
