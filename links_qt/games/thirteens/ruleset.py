"""The `Ruleset` of Thirteens, through which shared code reaches the game."""

from collections.abc import Sequence
from typing import NamedTuple

from links_qt.coaching.coach import Coach
from links_qt.core.cards import DECK, Card
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.position import Rows, first_moves
from links_qt.core.problems import QT_TRANSLATE_NOOP, Problem
from links_qt.core.solving import Solution, Verdict
from links_qt.games.ruleset import Row, Ruleset, stock_row
from links_qt.games.thirteens.coach import ThirteensAnalysis
from links_qt.games.thirteens.rules import SPACES, Position, is_lost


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


class ThirteensRules(Ruleset[Position]):
    name, title = "thirteens", QT_TRANSLATE_NOOP("Games", "Thirteens")
    other_names = ("treize",)
    rows = (Row("table", SPACES, Problem.TABLE_SIZE), stock_row(len(DECK) - SPACES))
    levels = (Level.WINNABLE, Level.ANY)
    coach = Coach(ThirteensAnalysis)

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return Deal(rows[0], rows[1], number)

    def known_lost(self, position: Position) -> bool:
        return is_lost(position)

    def sure_finish(self, position: Position) -> Sequence[Move]:
        """The moves to the win once the stock is gone, when every card has its partner in view."""
        return () if position.stock else first_moves(position)

    def solve(self, position: Position) -> Solution:
        if is_lost(position):
            return Solution(Verdict.UNWINNABLE)
        return Solution(Verdict.WINNABLE, tuple(first_moves(position)))
