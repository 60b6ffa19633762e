"""Describes a game of Pyramid or King Tut to a screen reader."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.playthrough import Playthrough
from links_qt.core.slots import STOCK, WASTE, Slot, SlotKind
from links_qt.games.pyramid.rules import COVERS, PLACES, ROWS, Position
from links_qt.games.pyramid.seen import seen_cards
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.games.pyramid.layout import FAN
from links_qt.ui.games.pyramid.seen_tray import seen_text
from links_qt.ui.text.house_text import rule_texts
from links_qt.ui.text.names import sentence
from links_qt.ui.text.signs import card_list, card_name, comma_list

translate = QCoreApplication.translate


def pass_text(position: Position) -> str:
    passes, redeals = position.variant.passes, position.redeals_left
    if passes is None or redeals is None:
        return rule_texts()["endless"].name
    if passes == 1:
        return rule_texts()["one-pass"].name
    text = translate("Pyramid", "Pass {number} of {passes}")
    return text.format(number=passes - redeals, passes=passes)


class PyramidNarrator(Narrator[Position]):
    def tableau_name(self, number: int) -> str:
        """Names a slot by its row and its place in that row, which is also the digit of its key."""
        row, column = PLACES[number]
        text = translate("Pyramid", "row {row}, place {place}")
        return text.format(row=row + 1, place=column + 1)

    def overview(self, position: Position) -> str:
        """Lists the pyramid's cards from the last row up, the order in which they matter."""
        rows, gap = [], translate("Pyramid", "gap")
        for row in reversed(range(ROWS)):
            cards = [c for c, (r, _) in zip(position.pyramid, PLACES, strict=True) if r == row]
            if any(cards):
                names = comma_list(card_name(card) if card else gap for card in cards)
                rows.append(
                    translate("Pyramid", "Row {row}: {cards}.").format(row=row + 1, cards=names)
                )
        return " ".join(rows) or translate("Pyramid", "The pyramid is gone.")

    def stock(self, game: Playthrough[Position]) -> str:
        return f"{pass_text(game.position)}. {seen_text(seen_cards(game))}"

    def whole_slot(self, position: Position, slot: Slot) -> str:
        cards = position.slots()[slot]
        if slot.kind is SlotKind.TABLEAU and cards:
            return f"{super().whole_slot(position, slot)} {_lies_on(position, slot.number)}".strip()
        if slot == WASTE and len(cards) > FAN:
            top = super().whole_slot(position._replace(waste=cards[-FAN:]), slot)
            return f"{top} " + translate("Pyramid", "%n more under them.", None, len(cards) - FAN)
        if slot == STOCK and cards and position.variant.free_stock:
            text = translate("Pyramid", "stock, %n card(s), with {card} on top", None, len(cards))
            return sentence(text.format(card=card_list(cards[-1:])))
        if slot == STOCK and not cards and position.turn():
            return translate("Pyramid", "Stock, empty, ready for a redeal")
        return super().whole_slot(position, slot)

    def _redealt(self, position: Position) -> str:
        return f"{super()._redealt(position)} {pass_text(position)}."


def _lies_on(position: Position, place: int) -> str:
    under = [c for c, covers in zip(position.pyramid, COVERS, strict=True) if c and place in covers]
    return (
        translate("Pyramid", "It lies on {cards}.").format(cards=card_list(under)) if under else ""
    )
