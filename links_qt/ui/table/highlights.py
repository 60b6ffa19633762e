"""Gathers the marks and the arrows for the cards that a sentence names."""

from collections.abc import Iterable

from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.core.position import AnyPosition, face_up_cards, partners, stock_of
from links_qt.ui.art.marks import Mark

# Of two marks on one card, the one later in this list shows.
_PRECEDENCE = (Mark.NAMED, Mark.LOCKED, Mark.BLAMED, Mark.PARTNER, Mark.ADVISED, Mark.SELECTED)


class Highlights:
    """The marks and the arrows. A face-down card is never marked: that would give it away."""

    def __init__(self, position: AnyPosition) -> None:
        self.position = position
        self.face_up = set(face_up_cards(position))
        self._face_down = position.face_down()
        # A top card that is not free carries the marks of a draw, and of any face-down card.
        self._stock_top = [c for c in stock_of(position)[-1:] if c not in position.free_cards()]
        self.marks: dict[Card, Mark] = {}
        self.arrows: list[tuple[Card, Card]] = []
        self.turn: Mark | None = None  # on the draw or the redeal
        self.stressed_pair: int | None = None  # by its low rank
        self.stock_ranks: set[int] = set()

    def cards(self, cards: Iterable[Card], mark: Mark) -> None:
        for card in cards:
            if card in self.face_up:
                self._put(card, mark)
            elif card in self._face_down:
                self.stock_ranks.add(card.rank)
                for top in self._stock_top:
                    self._put(top, Mark.LOCKED if mark is Mark.LOCKED else Mark.NAMED)

    def move(self, move: Move, mark: Mark) -> None:
        self.cards(move.cards, mark)
        if not move.cards:
            self.turn = max(mark, self.turn or mark, key=_PRECEDENCE.index)
            for top in self._stock_top:
                self._put(top, mark)

    def selection(self, card: Card) -> None:
        self.cards(partners(self.position, card), Mark.PARTNER)
        self.cards([card], Mark.SELECTED)

    def point(self, start: Card, end: Card, *, also: bool = False) -> None:
        """Sets the arrow, or adds one. For a face-down card it ends on the top of the stock."""
        ends = [end] if end in self.face_up else self._stock_top * (end in self._face_down)
        if not also:
            self.arrows = []
        self.arrows += [(start, each) for each in ends if start in self.face_up]

    def carry_over(self, earlier: "Highlights") -> None:
        """Takes the marks of an earlier position, for those of their cards that still show."""
        for card, mark in earlier.marks.items():
            if card in earlier.face_up:
                self.cards([card], mark)
        self.cards((c for c in self._face_down if c.rank in earlier.stock_ranks), Mark.NAMED)
        self.stressed_pair = earlier.stressed_pair
        for start, end in earlier.arrows:
            if end in (*earlier.face_up, *self._face_down):
                self.point(start, end)

    def _put(self, card: Card, mark: Mark) -> None:
        self.marks[card] = max(mark, self.marks.get(card, mark), key=_PRECEDENCE.index)
