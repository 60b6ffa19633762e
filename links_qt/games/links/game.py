"""A game of Links: a deal, its moves and a cursor."""

from collections.abc import Iterable

from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.games.links.deal import Deal
from links_qt.games.links.rules import Position


class Game(Playthrough[Position]):
    """Two games are equal when their deals, moves, cursors and undo steps are."""

    def __init__(self, deal: Deal, moves: Iterable[Move] = ()) -> None:
        super().__init__(Position(deal.piles, deal.stock), moves)
        self._deal = deal

    @property
    def deal(self) -> Deal:
        return self._deal

    def __eq__(self, other: object) -> bool:
        return self._value() == other._value() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value())

    def __repr__(self) -> str:
        words = [str(move) for move in self.moves]
        if self.cursor < len(words):
            words.insert(self.cursor, "| undone:")
        name = f"deal {self.deal.number}" if self.deal.number else "an unnumbered deal"
        return f"<Game of {name}: {' '.join(words) or 'no moves'}>"

    def _value(self) -> tuple[object, ...]:
        return self.deal, self.moves, self.cursor, self.joined
