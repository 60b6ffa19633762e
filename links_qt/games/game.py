"""A game of any kind: a deal, its moves and a cursor."""

from collections.abc import Iterable
from typing import Self

from links_qt.core.moves import Move, spell
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyDeal, P_co
from links_qt.games.registry import GAMES
from links_qt.games.ruleset import Ruleset


class Game(Playthrough[P_co]):
    """A deal and the moves played on it. Equality covers deal, moves, cursor and undo steps."""

    def __init__(self, deal: AnyDeal[P_co], moves: Iterable[Move] = ()) -> None:
        super().__init__(deal.start(), moves)
        self._deal = deal

    @property
    def deal(self) -> AnyDeal[P_co]:
        return self._deal

    @property
    def name(self) -> str:
        """The name of the game being played, such as `links` or `king-tut`."""
        return self.rules.game

    @property
    def house_rules(self) -> tuple[str, ...]:
        return tuple(self.rules.house_rules)

    @property
    def rules(self) -> Ruleset:
        return GAMES[self._deal.name]

    def written_rows(self) -> str:
        """The deal's cards, as the lines of a game file."""
        rows = zip(self.rules.rows, self.deal.rows(), strict=True)
        return "\n".join(f"{row.name}: {spell(cards)}" for row, cards in rows)

    def without_kings(self) -> Self:
        """Returns a copy with every king removed that can leave at no cost."""
        game = self
        while king := game.rules.harmless_king(game.position):
            game = game.play(king)
        return game

    def __eq__(self, other: object) -> bool:
        return self._value() == other._value() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value())

    def __repr__(self) -> str:
        words = [str(move) for move in self.moves]
        if self.cursor < len(words):
            words.insert(self.cursor, "| undone:")
        deal = f"deal {self.deal.number}" if self.deal.number else "an unnumbered deal"
        return f"<Game of {self.deal.name}, {deal}: {' '.join(words) or 'no moves'}>"

    def _value(self) -> tuple[object, ...]:
        return self.deal.name, self.deal, self.moves, self.cursor, self.joined
