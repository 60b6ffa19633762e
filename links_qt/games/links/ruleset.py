"""The `Ruleset` of Links, through which shared code reaches the game."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from typing import TYPE_CHECKING

from links_qt.coaching.coach import Analysis, Coach, Poll, new_exact_report
from links_qt.core.cards import DECK, Card
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import Rows, greedy_line
from links_qt.core.problems import Problem
from links_qt.games.daily import DailyDeals
from links_qt.games.links.count import breaks_count, shortage
from links_qt.games.links.rules import (
    GAME_NAME,
    OPEN_STOCK,
    PILE_SIZES,
    STOCK_SIZE,
    Deal,
    OpenDeal,
    Position,
)
from links_qt.games.ruleset import RatingScale, Row, Ruleset, stock_row

if TYPE_CHECKING:
    from links_qt.coaching.course import Course
    from links_qt.coaching.report import Report
    from links_qt.core.solving import Printout, Solution

# With more, the finish would take the game out of the player's hands, and delay a first move.
_MOST_FOR_A_SURE_FINISH = 44


def _new_analysis(poll: Poll) -> Analysis[Position]:
    from links_qt.games.links.coach.analysis import LinksAnalysis

    return LinksAnalysis(poll)


def _new_report(game: Playthrough[Position], prompted: Collection[int]) -> "Report":
    from links_qt.coaching.graded_report import GradedReport

    return GradedReport(game, prompted, is_plain_error=breaks_count)


def _new_exact_analysis(poll: Poll) -> Analysis[Position]:
    from links_qt.games.links.coach.open_stock import OpenStockAnalysis

    return OpenStockAnalysis(poll)


def _new_course() -> "Course[Position]":
    from links_qt.games.links.course.lessons import COURSE

    return COURSE


def _progress(position: Position) -> int:
    """Grows with every move, and by more with a draw than with all the pairs of a game."""
    return 100 * (STOCK_SIZE - len(position.stock)) + len(DECK) - position.cards_left


class Rules(Ruleset[Position]):
    known_options = frozenset({OPEN_STOCK})
    rows = (
        *(Row(str(pile), size, Problem.PILE_SIZE) for pile, size in enumerate(PILE_SIZES, 1)),
        stock_row(STOCK_SIZE),
    )
    row_words = ("pile",)
    typed_lines = ((7, 7, 7, 7, 5),)
    coach = Coach(_new_analysis, _new_report)
    new_course = staticmethod(_new_course)
    rating = RatingScale(
        _progress,
        landmarks={"casual": 11, "counting": 49, "student": 64, "coach": 100},  # tools/rating.py
        levels={Level.EASY: 0, Level.MEDIUM: 20, Level.HARD: 50, Level.EXPERT: 65},
    )
    daily = DailyDeals(GAME_NAME, first_sunday=date(2027, 2, 7))

    def __init__(self, name: str, title: str, options: frozenset[str] = frozenset()) -> None:
        super().__init__(name, title, options)
        self._deal_type = OpenDeal if OPEN_STOCK in options else Deal
        if OPEN_STOCK in options:
            self.coach = Coach(_new_exact_analysis, new_exact_report)

    def winnable_share(self) -> float:
        return 0.4139  # tools/survey.py

    def printer(self, command: str) -> "Callable[[Position], Printout] | None":
        if OPEN_STOCK in self.options:
            return None  # with nothing hidden, there are no odds

        from links_qt.games.links.printouts import odds_printout, play_printout

        return {"odds": odds_printout, "play": play_printout}.get(command)

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return self._deal_type(tuple(rows[:-1]), rows[-1], number)

    def dealt(self, deck: Sequence[Card], number: int | None = None) -> Deal:
        return self._deal_type(*Deal.dealt(deck, number))

    def known_lost(self, position: Position) -> bool:
        return shortage(position) is not None

    def sure_finish(self, position: Position) -> Sequence[Move]:
        if position.cards_left > _MOST_FOR_A_SURE_FINISH:
            return ()

        from links_qt.games.links.solver.sure_win import sure_to_win

        return greedy_line(position) if sure_to_win(position) else ()

    def solve(self, position: Position) -> "Solution":
        from links_qt.games.links.solver.solve import solve

        return solve(position)
