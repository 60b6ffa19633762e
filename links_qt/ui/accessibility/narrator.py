"""The table in words, for a screen reader. Each game has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, cast

from PySide6.QtCore import QCoreApplication

from links_qt.control.change import Cause, Change
from links_qt.core.cards import Card
from links_qt.core.moves import REDEAL, Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyPosition, P, partners, pickable_cards, slot_of
from links_qt.core.slots import STOCK, WASTE, Slot
from links_qt.ui.text.names import game_and_deal, move_name, sentence
from links_qt.ui.text.signs import card_name, comma_list

translate = QCoreApplication.translate


class Narrator(ABC, Generic[P]):
    """Describes one game's positions and moves for a screen reader."""

    @abstractmethod
    def tableau_name(self, number: int) -> str:
        """The spoken name of a tableau slot, such as "pile 3"."""

    def overview(self, position: P) -> str:
        """Describes what a sighted player takes in at a glance: by default, the free cards."""
        return self.free_cards(position)

    def stock(self, game: Playthrough[P]) -> str:
        """Describes all that the player may know of the stock."""
        return self.whole_slot(game.position, STOCK)

    def slot_name(self, slot: Slot) -> str:
        if slot == STOCK:
            return translate("Speech", "stock")
        return translate("Speech", "waste") if slot == WASTE else self.tableau_name(slot.number)

    def card(self, card: Card, slot: Slot, *, free: bool, selected: bool) -> str:
        if selected and not free:
            text = translate("Speech", "{card}, {place}, covered, selected")
        elif selected:
            text = translate("Speech", "{card}, {place}, free, selected")
        elif free:
            text = translate("Speech", "{card}, {place}, free")
        else:
            text = translate("Speech", "{card}, {place}, covered")
        return text.format(card=card_name(card), place=self.slot_name(slot))

    def whole_slot(self, position: P, slot: Slot) -> str:
        """Describes a slot and its cards. For the stock it gives only their number."""
        cards = position.slots().get(slot, ())
        if not cards:
            text = translate("Speech", "{place}, empty")
        elif slot == STOCK:
            text = translate("Speech", "{place}, %n card(s), face down", None, len(cards))
        elif cards[1:]:
            text = translate("Speech", "{place}, from the free card back: {cards}.")
        else:
            text = translate("Speech", "{place}: {cards}.")
        shown = "" if slot == STOCK else comma_list(map(card_name, reversed(cards)))
        return sentence(text.format(place=self.slot_name(slot), cards=shown))

    def free_cards(self, position: AnyPosition) -> str:
        if position.is_won or not position.free_cards():
            return translate("Speech", "No card is free.")
        cards = self._located(position, position.free_cards())
        said = translate("Speech", "Free cards: {cards}.").format(cards=cards)
        if covered := sorted(pickable_cards(position).difference(position.free_cards())):
            text = translate("Speech", "Covered only by a partner: {cards}.")
            return f"{said} {text.format(cards=self._located(position, covered))}"
        return said

    def selection(self, position: AnyPosition, card: Card) -> str:
        others = partners(position, card)
        text = (
            translate("Speech", "Selected: {card}. It pairs with: {cards}.")
            if others
            else translate("Speech", "Selected: {card}. It has no free partner.")
        )
        return text.format(card=card_name(card), cards=self._located(position, others))

    def advised_move(self, position: AnyPosition, move: Move) -> str:
        what = self._located(position, move.cards) if move.cards else move_name(move)
        return translate("Speech", "Hint: {move}.").format(move=what)

    def change(self, what: Change, name: str = "") -> str:
        """`name` is that of a mode, such as a stop, which stands for the deal's."""
        before, after = what.before.position, what.after.position
        if what.is_new_game:
            return f"{name or comma_list(game_and_deal(what.after))}. {self.free_cards(after)}"
        if what.cause is Cause.JUMP or not what.moves:
            text = translate("Speech", "%n move(s) played.", None, what.after.cursor)
            return f"{text} {self.free_cards(after)}"
        said, known = [], before.free_cards()
        if not what.moves[0].cards:
            turned = before.play(what.moves[0])
            said.append(
                self._redealt(cast(P, turned))
                if what.moves[0] == REDEAL
                else _drawn(before, turned)
            )
            known += turned.slots()[WASTE][-1:]
        removed = [card for move in what.moves for card in move.cards]
        if removed and not after.is_won:
            text = translate("Speech", "Removed: {cards}.")
            said.append(text.format(cards=comma_list(map(card_name, removed))))
        if not after.is_won and (freed := [c for c in after.free_cards() if c not in known]):
            text = translate("Speech", "Now free: {cards}.")
            said.append(text.format(cards=self._located(after, freed)))
        return " ".join(said)

    def _redealt(self, position: P) -> str:
        return translate("Speech", "The waste is turned over.")

    def _located(self, position: AnyPosition, cards: Iterable[Card]) -> str:
        return comma_list(
            f"{card_name(card)} ({self.slot_name(slot_of(position, card) or STOCK)})"
            for card in cards
        )


def _drawn(before: AnyPosition, after: AnyPosition) -> str:
    """Names the cards just drawn, the top one last, and says how many are left."""
    slots = after.slots()
    drawn = slots[WASTE][len(before.slots()[WASTE]) :]
    text = translate("Speech", "Drawn: {card}. %n left.", None, len(slots[STOCK]))
    return text.format(card=comma_list(map(card_name, drawn)))
