"""Tells a screen reader what changes on the table, and answers the keys that read it out."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible

from links_qt.coaching.reasons import Hint
from links_qt.control.change import Change
from links_qt.control.context import Context
from links_qt.core.slots import Slot
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.games.registry import ui_of
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.table.keyboard import Reading
from links_qt.ui.text.names import move_name
from links_qt.ui.text.signs import comma_list


class Announcements(QObject):
    def __init__(self, context: Context, presenters: Presenters) -> None:
        super().__init__(presenters)
        self._context, self._presenters = context, presenters
        self._view = view = presenters.view
        view.keyboard.reading_asked.connect(self._read)
        view.keyboard.empty_picked.connect(self._read_slot)

    def follow(self, change: Change) -> None:
        presenter = self._presenters.current
        if QAccessible.isActive() and presenter.announces(change):
            announce(self._view, self._narrator.change(change, presenter.name()))

    def follow_selection(self) -> None:
        if selected := self._context.controller.selected:
            announce(
                self._view, self._narrator.selection(self._context.controller.position, selected)
            )

    def follow_hint(self) -> None:
        if isinstance(hint := self._presenters.current.advice(), Hint):
            announce(
                self._view,
                self._narrator.advised_move(self._context.controller.position, hint.move),
            )

    @property
    def _narrator(self) -> Narrator:
        return ui_of(self._context.controller.game.rules).narrator

    def _read(self, what: Reading) -> None:
        game = self._context.controller.game
        if what is Reading.PLACE:
            self._read_slot(self._view.keyboard.slot)
        elif what is Reading.STOCK:
            self._presenters.remarked.emit(self._narrator.stock(game))
        elif what is Reading.OVERVIEW:
            links = comma_list(map(move_name, self._context.pencil.links))
            notes = links and " " + self.tr("Your links: {links}.").format(links=links)
            self._presenters.remarked.emit(self._narrator.overview(game.position) + notes)
        else:
            self._presenters.remarked.emit(self._narrator.free_cards(game.position))

    def _read_slot(self, slot: Slot) -> None:
        self._presenters.remarked.emit(
            self._narrator.whole_slot(self._context.controller.position, slot)
        )
