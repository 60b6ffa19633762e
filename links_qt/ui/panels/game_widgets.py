"""The widgets that one game adds to the table."""

from collections.abc import Sequence
from itertools import compress

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from links_qt.control.context import Context
from links_qt.ui.art.skin import Skin
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.options import TableOptions


class GameWidgets(QObject):
    """The base class for the widgets that a game adds to the table. By itself it adds none."""

    remarked = Signal(str, object)  # a text, and None or a function that takes the Highlights

    def __init__(self, context: Context, area: QWidget) -> None:
        super().__init__(area)
        self._context = context
        self.options = TableOptions()
        self.strips: Sequence[QWidget] = ()  # stacked under the cards, the lowest first
        self.wanted: Sequence[QWidget] = ()  # those of them to show, if there is room

    def show(self, marks: Highlights, *, under_banner: bool) -> None:
        """Updates the widgets for the position on the table, and shows those that apply."""

    def hide(self) -> None:
        for strip in self.strips:
            strip.hide()

    def fit(self, skin: Skin, em: int, width: int) -> int:
        """Sizes the strips, and returns the height to keep for them beyond that of a message."""
        return 0

    def _want(self, *wishes: bool) -> None:
        """Says for each strip whether it is to show."""
        self.wanted = list(compress(self.strips, wishes))
        for strip in set(self.strips).difference(self.wanted):
            strip.hide()

    def place(self, layout: TableLayout, skin: Skin, em: int) -> None:
        """Positions the widgets that lie among the cards, rather than in strips under them."""
