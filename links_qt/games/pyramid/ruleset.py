"""The `Ruleset` of Pyramid and King Tut, through which shared code reaches them."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from links_qt.assets import deal_list, resource
from links_qt.coaching.coach import Analysis, Coach, Poll, new_exact_report
from links_qt.core.cards import DECK
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.position import Rows, first_king
from links_qt.core.problems import Problem
from links_qt.games.daily import DailyDeals
from links_qt.games.pyramid.finish import sure_finish
from links_qt.games.pyramid.rules import OPTIONS, PLACES, ROWS, Deal, Position, Variant
from links_qt.games.ruleset import Row, Ruleset, Score, stock_row

if TYPE_CHECKING:
    from links_qt.coaching.course import Course
    from links_qt.core.solving import Solution

_REMOVAL_POINTS = 5
_ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # for clearing each row, from the apex down


def _new_analysis(poll: Poll) -> Analysis[Position]:
    from links_qt.games.pyramid.coach.analysis import PyramidAnalysis

    return PyramidAnalysis(poll)


def _new_course(variant: Variant) -> "Course[Position]":
    from links_qt.games.pyramid.course.lessons import COURSES

    return COURSES[variant]


def _points(start: Position, moves: Sequence[Move]) -> int:
    gone = {None, *(card for move in moves for card in move.cards)}
    rows_left = {
        row for card, (row, _) in zip(start.pyramid, PLACES, strict=True) if card not in gone
    }
    removals = sum(bool(move.cards) for move in moves)
    return _REMOVAL_POINTS * removals + sum(_ROW_POINTS[len(rows_left) :])


class Rules(Ruleset[Position]):
    known_options = frozenset(OPTIONS)
    rows = (
        Row("1", 1, Problem.APEX_SIZE),
        *(Row(str(size), size, Problem.ROW_SIZE) for size in range(2, ROWS + 1)),
        stock_row(len(DECK) - len(PLACES)),
    )
    row_words = ("row", "pile")
    typed_lines = ((len(PLACES),),)
    coach = Coach(_new_analysis, new_exact_report)
    score = Score(_points, most=1290)

    def __init__(self, name: str, title: str, options: frozenset[str] = frozenset()) -> None:
        super().__init__(name, title, options)
        self.variant = Variant.of(name, options)
        if self.house_rules:
            self.levels = (Level.WINNABLE, Level.ANY)
        else:
            self.daily, self.new_course = DailyDeals(name), partial(_new_course, self.variant)

    def catalogue(self, level: Level) -> Sequence[int]:
        if level is Level.WINNABLE and self.house_rules:
            return deal_list(self.game, "+".join(self.house_rules))
        return super().catalogue(level)

    def winnable_share(self) -> float:
        lines = resource("deals", self.game, "shares.txt").read_text("ascii").splitlines()
        return float(dict(map(str.split, lines))[self.name])

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return Deal(self.variant, tuple(rows[:-1]), rows[-1], number)

    def harmless_king(self, position: Position) -> Move | None:
        """The removal of a free king, but not from King Tut's waste: that shifts the next pass."""
        free = position.free_cards() if self.variant.turned == 1 else position.uncovered()
        return None if position.is_won else first_king(free)

    def sure_finish(self, position: Position) -> Sequence[Move]:
        return sure_finish(position)

    def solve(self, position: Position) -> "Solution":
        from links_qt.games.pyramid.solver.solve import solve

        return solve(position)
