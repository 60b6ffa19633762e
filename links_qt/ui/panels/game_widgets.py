"""The widgets that one game adds to the table."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from links_qt.control.clock import Clock
from links_qt.control.controller import GameController
from links_qt.control.settings import Settings
from links_qt.record.library import Library
from links_qt.ui.art.skin import Skin
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.layout import TableLayout


class TableFacts(NamedTuple):
    """Where a game's widgets may look for what they show."""

    controller: GameController
    settings: Settings
    clock: Clock
    library: Library


class GameWidgets(QObject):
    """The base class for the widgets that a game adds to the table. By itself it adds none."""

    # The preferences that show and hide its widgets, which the View menu then offers.
    switches: ClassVar[Sequence[str]] = ()
    # Whether one of them is a clock, which the toolbar then leaves out.
    shows_clock: ClassVar[bool] = False

    remarked = Signal(str, object)  # a text, and None or a function that takes the Highlights

    def __init__(self, source: TableFacts, area: QWidget) -> None:
        super().__init__(area)
        self._controller = source.controller
        self._settings = source.settings
        self.strips: Sequence[QWidget] = ()  # stacked under the cards, the lowest first

    def show(self, marks: Highlights, *, under_banner: bool) -> None:
        """Updates the widgets for the position on the table, and shows those that apply."""

    def hide(self) -> None:
        for strip in self.strips:
            strip.hide()

    def fit(self, skin: Skin, em: int, width: int) -> list[int]:
        """Sizes the strips, and returns the heights of those for which room is to be kept."""
        return []

    def place(self, layout: TableLayout, skin: Skin, em: int) -> None:
        """Positions the widgets that lie among the cards, rather than in strips under them."""
