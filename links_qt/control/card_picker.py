"""Turns the cards that a player picks, by mouse or by key, into selections and moves."""

from links_qt.control.controller import GameController
from links_qt.control.settings import Settings
from links_qt.core.cards import KING, Card, add_up
from links_qt.core.moves import Fault, Move, Refusal
from links_qt.core.position import partners, pickable_cards


class CardPicker:
    def __init__(self, controller: GameController, settings: Settings) -> None:
        self._controller = controller
        self._settings = settings

    def press(self, card: Card) -> None:
        """The first half of a click: removes a king, completes a pair, or selects."""
        controller = self._controller
        if card.rank == KING or card not in pickable_cards(controller.position):
            controller.play(Move(card))
        elif controller.selected and add_up(controller.selected, card):
            controller.play(Move(controller.selected, card))
        else:
            before = controller.selected
            controller.select(card)
            if before and before != card:
                controller.mismatched.emit(Refusal(Fault.WRONG_SUM, (before, card)))

    def release(self, card: Card, was_selected: bool) -> None:
        """The second half of a click, once it is clear that no drag follows."""
        controller = self._controller
        if card != controller.selected:
            return
        others = partners(controller.position, card)
        if was_selected:
            controller.select(None)
        elif self._settings.now.one_click and len(others) == 1:
            controller.play(Move(card, *others))

    def click(self, card: Card) -> None:
        was_selected = card == self._controller.selected
        self.press(card)
        self.release(card, was_selected)
