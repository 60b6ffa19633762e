"""What a screen reader says."""

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from links_qt.control.change import Cause, Change
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.core.position import partners
from links_qt.games.links.count import tallies
from links_qt.games.links.places import STOCK, WASTE, cards_at, place_of
from links_qt.games.links.rules import Position
from links_qt.ui.words.names import card_name, deal_name, move_name, pair_name, sentence

translate = QCoreApplication.translate


def announce(source: QObject, text: str) -> None:
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class Announcer:
    """Says a text that stands on the screen when it changes, and not at each refresh."""

    def __init__(self, source: QObject) -> None:
        self._source = source
        self._said = ""

    def say_if_new(self, text: str) -> None:
        if text != self._said:
            self._said = text
            announce(self._source, text)

    def forget(self) -> None:
        self._said = ""


def place_name(place: int | None) -> str:
    if place is None or place == STOCK:
        return translate("Speech", "stock")
    if place == WASTE:
        return translate("Speech", "waste")
    return translate("Speech", "pile {number}").format(number=place + 1)


def card_on_table(position: Position, card: Card, place: int, selected: Card | None) -> str:
    if card == selected:
        text = translate("Speech", "{card}, {place}, free, selected")
    elif card == cards_at(position, place)[-1]:
        text = translate("Speech", "{card}, {place}, free")
    else:
        text = translate("Speech", "{card}, {place}, covered")
    return text.format(card=card_name(card), place=place_name(place))


def whole_place(position: Position, place: int) -> str:
    """The stock gives its size alone."""
    cards = cards_at(position, place)
    if not cards:
        text = translate("Speech", "{place}, empty")
    elif place == STOCK:
        text = translate("Speech", "{place}, %n card(s), face down", None, len(cards))
    else:
        text = translate("Speech", "{place}, from the free card back: {cards}.")
    shown = "" if place == STOCK else ", ".join(map(card_name, reversed(cards)))
    return sentence(text.format(place=place_name(place), cards=shown))


def free_cards(position: Position) -> str:
    if not position.free_cards():
        return translate("Speech", "No card is free.")
    cards = _located(position, position.free_cards())
    return translate("Speech", "Free cards: {cards}.").format(cards=cards)


def whole_count(position: Position) -> str:
    pairs = (f"{pair_name(pair.low, pair.high)} ({pair.spare})" for pair in tallies(position))
    text = translate("Speech", "Pairs still to make inside the piles: {pairs}.")
    return text.format(pairs=", ".join(pairs))


def selection(position: Position, card: Card) -> str:
    others = partners(position, card)
    text = (
        translate("Speech", "Selected: {card}. It pairs with: {cards}.")
        if others
        else translate("Speech", "Selected: {card}. It has no free partner.")
    )
    return text.format(card=card_name(card), cards=_located(position, others))


def advised_move(position: Position, move: Move) -> str:
    what = _located(position, move.cards) if move.cards else move_name(move)
    return translate("Speech", "Hint: {move}.").format(move=what)


def change(what: Change) -> str:
    before, after = what.before.position, what.after.position
    if what.is_new_game:
        return f"{deal_name(what.after.deal.number)}. {free_cards(after)}"
    if what.cause is Cause.JUMP or not what.moves:
        text = translate("Speech", "%n move(s) played.", None, what.after.cursor)
        return f"{text} {free_cards(after)}"
    said = []
    removed = [card for move in what.moves for card in move.cards]
    drawn = before.stock[:1] if not what.moves[0].cards else ()
    for card in drawn:
        text = translate("Speech", "Drawn: {card}. %n left.", None, len(before.stock) - 1)
        said.append(text.format(card=card_name(card)))
    if removed and after.cards_left:
        text = translate("Speech", "Removed: {cards}.")
        said.append(text.format(cards=", ".join(map(card_name, removed))))
    if freed := tuple(c for c in after.free_cards() if c not in (*before.free_cards(), *drawn)):
        said.append(translate("Speech", "Now free: {cards}.").format(cards=_located(after, freed)))
    return " ".join(said)


def _located(position: Position, cards: tuple[Card, ...]) -> str:
    return ", ".join(
        f"{card_name(card)} ({place_name(place_of(position, card))})" for card in cards
    )
