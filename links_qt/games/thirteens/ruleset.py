"""Thirteens, as shared code sees it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from links_qt.core.cards import DECK, Card
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.problems import QT_TRANSLATE_NOOP, Problem
from links_qt.core.ruleset import Row, Rows, Ruleset, first_moves, stock_row
from links_qt.games.thirteens.rules import SPACES, Position, is_lost

if TYPE_CHECKING:
    from links_qt.core.advice import Analyst
    from links_qt.core.solving import Solution


class Deal(NamedTuple):
    table: tuple[Card, ...]
    stock: tuple[Card, ...]
    number: int | None = None

    @property
    def name(self) -> str:
        return ThirteensRules.name

    def rows(self) -> Rows:
        return self.table, self.stock

    def start(self) -> Position:
        return Position(self.table, self.stock)


class ThirteensRules(Ruleset):
    name, title = "thirteens", QT_TRANSLATE_NOOP("Games", "Thirteens")
    other_names = ("treize",)
    rows = (Row("table", SPACES, Problem.TABLE_SIZE), stock_row(len(DECK) - SPACES))
    levels = (Level.WINNABLE, Level.ANY)
    has_review = False

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return Deal(rows[0], rows[1], number)

    def known_lost(self, position: Position) -> bool:
        return is_lost(position)

    def sure_finish(self, position: Position) -> Sequence[Move]:
        """With the stock gone, every card on the table has its partner there."""
        return () if position.stock else first_moves(position)

    def solve(self, position: Position) -> "Solution":
        from links_qt.games.thirteens.analyst import solve

        return solve(position)

    def analyst(self, poll: Callable[[], None]) -> "Analyst":
        from links_qt.games.thirteens.analyst import Analyst

        return Analyst()
