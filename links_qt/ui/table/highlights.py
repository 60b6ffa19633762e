"""Gathers the marks and arrows for the cards that a sentence names."""

from collections.abc import Iterable

from links_qt.core.cards import Card, add_up, low_rank
from links_qt.core.moves import DRAW, Move
from links_qt.core.position import partners
from links_qt.games.links.advice import Gain, Hint, Risk
from links_qt.games.links.chances import Lock, LockKind
from links_qt.games.links.prospect import Prospect
from links_qt.games.links.rules import Position, View
from links_qt.ui.art.marks import Mark

# Of two marks on one card, the later shows.
_PRECEDENCE = (Mark.NAMED, Mark.LOCKED, Mark.BLAMED, Mark.PARTNER, Mark.ADVISED, Mark.SELECTED)


class Highlights:
    """A card of the stock is never marked as itself, which would show where it lies."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._face_up = {card for cards in (position.waste, *position.piles) for card in cards}
        self.marks: dict[Card, Mark] = {}
        self.arrows: list[tuple[Card, Card]] = []
        self.stressed_pair: int | None = None  # by its low rank
        self.stock_ranks: set[int] = set()

    def cards(self, cards: Iterable[Card], mark: Mark) -> None:
        for card in cards:
            if card in self._face_up:
                self._put(card, mark)
            elif card in self._position.stock:
                self.stock_ranks.add(card.rank)
                self._put(
                    self._position.stock[0], Mark.LOCKED if mark is Mark.LOCKED else Mark.NAMED
                )

    def move(self, move: Move, mark: Mark) -> None:
        self.cards(move.cards, mark)
        if not move.cards and self._position.stock:
            self._put(self._position.stock[0], mark)

    def selection(self, card: Card) -> None:
        self.cards(partners(self._position, card), Mark.PARTNER)
        self.cards([card], Mark.SELECTED)

    def pair(self, low: int) -> None:
        """Every card of one pair of ranks."""
        self.stressed_pair = low
        left = (*self._face_up, *self._position.stock)
        self.cards((card for card in left if low_rank(card.rank) == low), Mark.NAMED)

    def lock(self, lock: Lock) -> None:
        """An arrow goes from a card to a partner that it waits for or, in a tangle, to a card that
        it holds down."""
        self.cards(lock.cards, Mark.LOCKED)
        needs = [(a, b) for a in lock.stuck for b in lock.partners if add_up(a, b)]
        self.arrows += [ends for ends in needs or lock.waits if self._face_up.issuperset(ends)]
        if lock.kind is LockKind.SHORTAGE:
            self.stressed_pair = low_rank(lock.stuck[0].rank)

    def gain(self, gain: Gain | None) -> None:
        if gain:
            self.cards(gain.cards + gain.stock, Mark.NAMED)

    def risks(self, risks: Iterable[Risk]) -> None:
        for risk in risks:
            if risk.lock:
                self.lock(risk.lock)
            else:
                self.cards(risk.cards + risk.stock, Mark.NAMED)

    def hint(self, hint: Hint) -> None:
        self.move(hint.move, Mark.ADVISED)
        self.gain(hint.gain)
        if hint.punished:
            self.move(hint.punished.move, Mark.BLAMED)
        if rival := hint.rival:
            self.move(rival.odds.move, Mark.BLAMED)
            self.risks([rival.risk] if rival.risk and not rival.repeated else [])
        elif hint.peers:
            self.move(hint.peers[0], Mark.NAMED)

    def last_draw(self) -> None:
        """The card, and its nearest partner."""
        card = self._position.waste[-1]
        partner = Prospect(View.of(self._position), DRAW).nearest_partner(card)
        self.cards([card, partner or card], Mark.NAMED)

    def _put(self, card: Card, mark: Mark) -> None:
        self.marks[card] = max(mark, self.marks.get(card, mark), key=_PRECEDENCE.index)
