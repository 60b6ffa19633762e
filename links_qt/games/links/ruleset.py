"""Links, as shared code sees it."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.problems import Problem
from links_qt.core.ruleset import Row, Rows, Ruleset, first_moves, stock_row
from links_qt.games.links.count import shortage
from links_qt.games.links.deal import GAME_NAME, PILE_SIZES, STOCK_SIZE, Deal
from links_qt.games.links.rules import Position

if TYPE_CHECKING:
    from links_qt.core.advice import Analyst
    from links_qt.core.report import AnyReport
    from links_qt.core.solving import Printout, Solution


class LinksRules(Ruleset):
    name, title = GAME_NAME, "Links"
    rows = (
        *(Row(str(pile), size, Problem.PILE_SIZE) for pile, size in enumerate(PILE_SIZES, 1)),
        stock_row(STOCK_SIZE),
    )
    row_words = ("pile",)
    has_grades = True

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return Deal(tuple(rows[:-1]), rows[-1], number)

    def numbered(self, number: int) -> Deal:
        return Deal.numbered(number)

    def known_lost(self, position: Position) -> bool:
        return shortage(position) is not None

    def sure_finish(self, position: Position) -> Sequence[Move]:
        from links_qt.games.links.foresight import sure_to_win

        return first_moves(position) if sure_to_win(position) else ()

    def solve(self, position: Position) -> "Solution":
        from links_qt.games.links.solver import solve

        return solve(position)

    def analyst(self, poll: Callable[[], None]) -> "Analyst":
        from links_qt.games.links.analyst import Analyst

        return Analyst(poll)

    def report(self, game: Playthrough[Position], prompted: Collection[int]) -> "AnyReport":
        from links_qt.games.links.report import Report

        return Report(game, prompted)

    def printer(self, command: str) -> "Callable[[Position], Printout] | None":
        from links_qt.games.links.printouts import odds_printout, play_printout

        return {"odds": odds_printout, "play": play_printout}.get(command)
