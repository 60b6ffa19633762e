"""Pyramid and King Tut, as shared code sees them."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from links_qt.core.cards import DECK, KING, Card
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.problems import Problem
from links_qt.core.ruleset import Row, Rows, Ruleset, stock_row
from links_qt.games.pyramid.rules import PLACES, ROWS, Position, Variant, start

if TYPE_CHECKING:
    from links_qt.core.advice import Analyst
    from links_qt.core.report import AnyReport
    from links_qt.core.solving import Solution


class Deal(NamedTuple):
    """The pyramid's rows from the apex, and the stock from the first draw on."""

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


class PyramidRules(Ruleset):
    rows = (
        Row("1", 1, Problem.APEX_SIZE),
        *(Row(str(size), size, Problem.ROW_SIZE) for size in range(2, ROWS + 1)),
        stock_row(len(DECK) - len(PLACES)),
    )
    row_words = ("row", "pile")

    def __init__(self, variant: Variant, title: str, *other_names: str) -> None:
        self.other_names = other_names
        self.variant, self.name, self.title = variant, variant.name, title

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return Deal(self.variant, tuple(rows[:-1]), rows[-1], number)

    def harmless_king(self, position: Position) -> Move | None:
        """Where three are turned, a king in the waste decides which cards the next pass shows."""
        free = position.free_cards() if self.variant.turned == 1 else position.uncovered()
        return next(
            (Move(card) for card in free if card.rank == KING and position.cards_left), None
        )

    def sure_finish(self, position: Position) -> Sequence[Move]:
        from links_qt.games.pyramid.finish import sure_finish

        return sure_finish(position)

    def solve(self, position: Position) -> "Solution":
        from links_qt.games.pyramid.solver import solve

        return solve(position)

    def analyst(self, poll: Callable[[], None]) -> "Analyst":
        from links_qt.games.pyramid.analyst import Analyst

        return Analyst(poll)

    def report(self, game: Playthrough[Position], prompted: Collection[int]) -> "AnyReport":
        from links_qt.games.pyramid.report import Report

        return Report(game, prompted)
