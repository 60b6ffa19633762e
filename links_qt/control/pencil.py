"""The links that a player pencils between cards, to remember a plan. They are no help."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from links_qt.control.change import Cause, Change
from links_qt.control.controller import GameController
from links_qt.control.settings import Settings
from links_qt.core.cards import Card, add_up
from links_qt.core.moves import Move, spell
from links_qt.core.position import AnyDeal, face_up_cards
from links_qt.core.problems import NotationError
from links_qt.games.game import Game


class Pencil(QObject):
    """Each card has at most one link. One whose card has left comes back with it on an undo."""

    used = Signal(object)  # the Card that has gained or lost a link
    refused = Signal()
    pointed = Signal(object)  # the covered Card that the keyboard's pencil has moved to

    def __init__(self, controller: GameController, settings: Settings) -> None:
        super().__init__()
        self._controller = controller
        self._settings = settings
        self._links: dict[AnyDeal, list[Move]] = {}
        controller.changed.connect(self._follow)

    @property
    def links(self) -> list[Move]:
        """The links whose two cards show on the table."""
        game = self._controller.game
        links = self._links.get(game.deal, [])
        shown = set(face_up_cards(game.position)) if links else set()
        return [link for link in links if shown.issuperset(link.cards)]

    def partner(self, card: Card) -> Card | None:
        others = (other for link in self.links if card in link.cards for other in link.cards)
        return next((other for other in others if other != card), None)

    def link(self, card: Card, other: Card | None) -> None:
        """Links two cards that add up to 13. With no other, or the same again, it erases."""
        deal = self._controller.game.deal
        if other and not add_up(card, other):
            self.refused.emit()
            return
        new = [Move(card, other)] if other and other != self.partner(card) else []
        old = self._links.get(deal, [])
        self._links[deal] = [m for m in old if {card, other}.isdisjoint(m.cards)] + new
        self._store()
        self.used.emit(card)

    def link_to_next(self, card: Card) -> None:
        """Moves the card's link on to its next possible partner, and after the last erases it."""
        taken = {c for link in self.links if card not in link.cards for c in link.cards}
        shown = face_up_cards(self._controller.position)
        others = [None, *(other for other in shown if add_up(card, other) and other not in taken)]
        self.link(card, [*others, None][others.index(self.partner(card)) + 1])

    def _follow(self, change: Change) -> None:
        game = change.after
        is_restart = change.cause is Cause.DEAL and change.before.deal == game.deal
        if game.deal not in self._links:
            if stored := self._stored(game):
                self._links[game.deal] = stored
        elif is_restart and self._links[game.deal]:
            self._links[game.deal] = []
            self._store()

    def _store(self) -> None:
        """Keeps the links of the game in play for the next launch."""
        game = self._controller.game
        if self._controller.mode.recorded:
            self._settings.set_pencil_note(game.rules, _name(game) + spell(self._links[game.deal]))

    def _stored(self, game: Game) -> list[Move]:
        note = self._settings.pencil_note(game.rules)
        with suppress(NotationError):
            if note and note.startswith(name := _name(game)):
                moves = map(Move.parse, note.removeprefix(name).split())
                return [move for move in moves if len(move.cards) == 2]
        return []


def _name(game: Game) -> str:
    """What a note begins with, so that it fits only its own deal."""
    return spell(card for row in game.deal.rows() for card in row) + " "
