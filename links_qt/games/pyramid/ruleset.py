"""The `Ruleset` of Pyramid and King Tut, through which shared code reaches them."""

from collections.abc import Sequence
from typing import NamedTuple

from links_qt.coaching.coach import Analysis, Coach, Poll
from links_qt.coaching.report import Report
from links_qt.core.cards import DECK, KING, Card
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import Rows
from links_qt.core.problems import Problem
from links_qt.core.solving import Solution
from links_qt.games.pyramid.rules import PLACES, ROWS, Position, Variant, start
from links_qt.games.ruleset import Row, Ruleset, Score, stock_row

_REMOVAL_POINTS = 5
_ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # for clearing each row, from the apex down


class Deal(NamedTuple):
    """A deal: the pyramid's rows from the apex, and the stock from the first draw on."""

    variant: Variant
    pyramid: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    number: int | None = None

    @property
    def name(self) -> str:
        return self.variant.name

    def rows(self) -> Rows:
        return (*self.pyramid, self.stock)

    def start(self) -> Position:
        return start(self.variant, [card for row in self.rows() for card in row])


def _new_analysis(poll: Poll) -> Analysis[Position]:
    from links_qt.games.pyramid.coach.analysis import PyramidAnalysis

    return PyramidAnalysis(poll)


def _points(game: Playthrough[Position]) -> int:
    rows_left = {row for card, (row, _) in zip(game.position.pyramid, PLACES, strict=True) if card}
    removals = sum(bool(move.cards) for move in game.moves[: game.cursor])
    return _REMOVAL_POINTS * removals + sum(_ROW_POINTS[len(rows_left) :])


class PyramidRules(Ruleset[Position]):
    rows = (
        Row("1", 1, Problem.APEX_SIZE),
        *(Row(str(size), size, Problem.ROW_SIZE) for size in range(2, ROWS + 1)),
        stock_row(len(DECK) - len(PLACES)),
    )
    row_words = ("row", "pile")
    typed_lines = ((len(PLACES),),)
    coach = Coach(_new_analysis, Report)
    score = Score(_points, most=1290)

    def __init__(self, variant: Variant, title: str, *other_names: str) -> None:
        self.other_names = other_names
        self.variant, self.name, self.title = variant, variant.name, title

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return Deal(self.variant, tuple(rows[:-1]), rows[-1], number)

    def harmless_king(self, position: Position) -> Move | None:
        """The removal of a free king, but not from King Tut's waste: that shifts the next pass."""
        free = position.free_cards() if self.variant.turned == 1 else position.uncovered()
        return next(
            (Move(card) for card in free if card.rank == KING and position.cards_left), None
        )

    def sure_finish(self, position: Position) -> Sequence[Move]:
        from links_qt.games.pyramid.finish import sure_finish

        return sure_finish(position)

    def solve(self, position: Position) -> Solution:
        from links_qt.games.pyramid.solver.solve import solve

        return solve(position)
