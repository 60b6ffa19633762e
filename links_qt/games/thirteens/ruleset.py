"""Thirteens as shared code sees it, with its coach, which needs no search."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from links_qt.coaching.coach import Analysis, Coach
from links_qt.coaching.reasons import Hint, Loss
from links_qt.core.cards import DECK
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import Rows, greedy_line
from links_qt.core.problems import Problem
from links_qt.core.solving import Solution, Verdict
from links_qt.games.daily import WEEK, DailyDeals
from links_qt.games.ruleset import Row, Ruleset, stock_row
from links_qt.games.thirteens.rules import GAME_NAME, SPACES, Deal, Position, is_lost

if TYPE_CHECKING:
    from links_qt.coaching.course import Course


class ThirteensAnalysis(Analysis[Position]):
    def loss(self, game: Playthrough[Position]) -> Loss | None:
        return Loss(None) if is_lost(game.position) else None

    def advise(self, game: Playthrough[Position]) -> Hint | Loss:
        """Gives a hint while any move is left, even in a lost deal: the player is to find out."""
        return self.hint(game) if game.position.legal_moves() else Loss(None)

    def hint(self, game: Playthrough[Position]) -> Hint:
        """Advises a pair rather than a king, which the player needs no help to find."""
        return Hint(game.position.legal_moves()[-1])


def _new_course() -> "Course[Position]":
    from links_qt.games.thirteens.lesson import COURSE

    return COURSE


class Rules(Ruleset[Position]):
    rows = (Row("table", SPACES, Problem.TABLE_SIZE), stock_row(len(DECK) - SPACES))
    typed_lines = ((SPACES // 2, SPACES // 2),)
    levels = (Level.WINNABLE, Level.ANY)
    new_course = staticmethod(_new_course)
    daily = DailyDeals(GAME_NAME, week=[Level.WINNABLE] * len(WEEK))
    coach = Coach(ThirteensAnalysis)

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return Deal(rows[0], rows[1], number)

    def known_lost(self, position: Position) -> bool:
        return is_lost(position)

    def sure_finish(self, position: Position) -> Sequence[Move]:
        """The moves to the win once the stock is gone, when every card has its partner in view."""
        return () if position.stock else greedy_line(position)

    def solve(self, position: Position) -> Solution:
        if is_lost(position):
            return Solution(Verdict.UNWINNABLE)
        return Solution(Verdict.WINNABLE, tuple(greedy_line(position)))
