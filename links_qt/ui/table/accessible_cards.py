"""Screen readers see nothing in a graphics view, so an unseen button stands in for each card."""

from collections.abc import Callable
from functools import partial
from itertools import chain, zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QGraphicsView, QWidget

from links_qt.core.cards import Card
from links_qt.core.position import AnyPosition, pickable_cards
from links_qt.core.slots import STOCK, Slot
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.table.layout import TableLayout


class _Role(NamedTuple):
    name: str
    rect: QRect
    enabled: bool


class AccessibleCard(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setUpdatesEnabled(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Passes every key on, as Space and the arrows belong to the table."""
        event.ignore()

    def paintEvent(self, _event: object) -> None:
        """Paints nothing, as the sprite under the button is the picture."""

    def show_as(self, role: _Role) -> None:
        if role.name != self.accessibleName():
            self.setAccessibleName(role.name)
        self.setGeometry(role.rect)
        self.setEnabled(role.enabled)
        self.show()


class AccessibleCards:
    """The cards' unseen buttons. Each is tied to a depth in a slot, to give no hidden card away."""

    def __init__(
        self,
        view: QGraphicsView,
        layout: TableLayout,
        narrator: Narrator,
        act: Callable[[Slot], None],
    ) -> None:
        self._view = view
        self._narrator = narrator
        self._buttons = {
            slot: [AccessibleCard(view.viewport()) for _ in range(most)]
            for slot, most in layout.shown.items()
        }
        for slot, buttons in self._buttons.items():
            for button in buttons:
                button.clicked.connect(partial(_call, act, slot))
                button.hide()
                # However late it is made, Tab goes on from it as it would from the table.
                QWidget.setTabOrder(view, button)

    def discard(self) -> None:
        if self._has_focus():
            self._view.setFocus()
        for button in chain.from_iterable(self._buttons.values()):
            button.hide()
            button.deleteLater()

    def update(
        self, position: AnyPosition, layout: TableLayout, selected: Card | None, cursor: Slot | None
    ) -> None:
        """Matches the buttons to the position. The table's focus goes to the card at the cursor."""
        roles = self._roles(position, layout, selected)
        if self._has_focus():
            # Move the focus before the old button is disabled, or Qt passes it along the tabs.
            target: QWidget = self._view
            if cursor and roles[cursor] and roles[cursor][-1].enabled:
                target = top = self._buttons[cursor][len(roles[cursor]) - 1]
                top.show_as(roles[cursor][-1])
            target.setFocus()
        for slot, buttons in self._buttons.items():
            for button, role in zip_longest(buttons, roles[slot]):
                if role:
                    button.show_as(role)
                elif not button.isHidden():
                    button.hide()
                    button.setAccessibleName("")

    def _has_focus(self) -> bool:
        # Ask the window, as the application has no focus widget while a dialog is closing.
        focus = self._view.window().focusWidget()
        return focus is self._view or (
            isinstance(focus, AccessibleCard) and self._view.isAncestorOf(focus)
        )

    def _roles(
        self, position: AnyPosition, layout: TableLayout, selected: Card | None
    ) -> dict[Slot, list[_Role]]:
        """Each slot's roles: one for each card that shows, top one last, or one for the slot."""
        slots, free, pickable = position.slots(), position.free_cards(), pickable_cards(position)
        roles: dict[Slot, list[_Role]] = {slot: [] for slot in self._buttons}
        for slot, found in roles.items():
            cards = slots[slot] if not position.is_won else ()
            if cards and (slot != STOCK or cards[-1] in free):
                for depth, card in list(enumerate(cards))[-layout.shown[slot] :]:
                    rect = layout.rect(layout.pose(slot, depth, len(cards)))
                    name = self._narrator.card(
                        card, slot, free=card in free, selected=card == selected
                    )
                    found.append(_Role(name, rect.toRect(), card in pickable))
            elif slot in layout.outlined:
                rect = layout.rect(layout.top(position, slot))
                found.append(_Role(self._narrator.whole_slot(position, slot), rect.toRect(), True))
        return roles


def _call(act: Callable[[Slot], None], slot: Slot, _checked: bool = False) -> None:
    act(slot)
