"""Screen readers see nothing in a graphics view, so an unseen button stands in for each card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from links_qt.core.cards import Card
from links_qt.games.links.deal import PILE_SIZES, STOCK_SIZE
from links_qt.games.links.places import STOCK, cards_at
from links_qt.games.links.rules import Position
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.words import speech


class StandIn(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setUpdatesEnabled(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space and the arrows belong to the table."""
        event.ignore()

    def paintEvent(self, _event: object) -> None:
        """The sprite under it is the picture."""

    def show_as(self, name: str, rect: QRect, *, enabled: bool) -> None:
        if name != self.accessibleName():
            self.setAccessibleName(name)
        self.setGeometry(rect)
        self.setEnabled(enabled)
        self.show()


class StandIns:
    """A button belongs to a depth in a place, not to a card: hidden ones give nothing away."""

    def __init__(self, view: QWidget, viewport: QWidget, act: Callable[[int], None]) -> None:
        self._view = view
        depths = (*PILE_SIZES, STOCK_SIZE, 1)
        self._buttons = [[StandIn(viewport) for _ in range(depth)] for depth in depths]
        for place, buttons in enumerate(self._buttons):
            for button in buttons:
                button.clicked.connect(partial(_call, act, place))
                button.hide()

    def update(
        self, position: Position, layout: TableLayout, selected: Card | None, cursor: int | None
    ) -> None:
        """If the table has the focus, it goes to the top card under the cursor."""
        # The window's own, since the application has none while a dialog is closing.
        focus = self._view.window().focusWidget()
        had_focus = focus is self._view or (
            isinstance(focus, StandIn) and self._view.isAncestorOf(focus)
        )
        tops = [self._update_top(position, layout, place, selected) for place in range(STOCK + 1)]
        if had_focus:
            # Before the old button is disabled, or Qt would pass the focus along the tab order.
            (self._view if cursor is None else tops[cursor]).setFocus()
        for place in range(STOCK):
            cards = cards_at(position, place)
            for depth, button in enumerate(self._buttons[place]):
                if depth < len(cards) - 1:
                    rect = layout.rect(layout.pose(place, depth, len(cards))).toRect()
                    name = speech.card_on_table(position, cards[depth], place, selected)
                    button.show_as(name, rect, enabled=False)
                elif button is not tops[place] and not button.isHidden():
                    button.hide()
                    button.setAccessibleName("")

    def _update_top(
        self, position: Position, layout: TableLayout, place: int, selected: Card | None
    ) -> StandIn:
        cards = cards_at(position, place)
        if cards and place != STOCK:
            button = self._buttons[place][len(cards) - 1]
            name = speech.card_on_table(position, cards[-1], place, selected)
        else:
            button, name = self._buttons[place][0], speech.whole_place(position, place)
        button.show_as(name, layout.rect(layout.top(position, place)).toRect(), enabled=True)
        return button


def _call(act: Callable[[int], None], place: int, _checked: bool = False) -> None:
    act(place)
