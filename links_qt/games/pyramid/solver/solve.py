"""The exact solver of Pyramid and King Tut: whether a position can be won, and with which moves."""

from collections.abc import Callable
from contextlib import closing

from links_qt.core.solving import Solution, Verdict
from links_qt.games.pyramid.rules import Position
from links_qt.games.pyramid.solver.last_pass import LastPass
from links_qt.games.pyramid.solver.line import LineBuilder
from links_qt.games.pyramid.solver.relaxed import rank_counts
from links_qt.games.pyramid.solver.removals import Removals
from links_qt.games.pyramid.solver.search import GaveUpError, Search
from links_qt.games.pyramid.solver.shape_sets import ShapeSets
from links_qt.games.pyramid.solver.shapes import WHOLE
from links_qt.games.pyramid.solver.talon import Talon


def solve(
    position: Position,
    *,
    limit: int | None = None,
    poll: Callable[[], None] | None = None,
    with_moves: bool = True,
) -> Solution:
    """Solves a position, or says unknown past `limit` steps. `poll` may raise to end the search."""
    if poll is not None:
        poll()
    talon, variant = Talon.of(position), position.variant
    with closing(ShapeSets(Removals(position.pyramid, overlap=variant.overlap))) as shape_sets:
        if (shape_set := shape_sets.reached(WHOLE, rank_counts(talon.cards))) is None:
            return Solution(Verdict.UNWINNABLE)
        last_pass = None
        # From an earlier pass, it would be asked too often to pay its way.
        if position.redeals_left == 0:
            last_pass = LastPass(shape_sets, shape_set.spare, all_cards=variant.all_cards)
            if not with_moves:
                is_won = last_pass.wins(shape_set.shapes, *talon.ranks_without_kings())
                return Solution(Verdict.WINNABLE if is_won else Verdict.UNWINNABLE)
        search = Search(poll, last_pass, all_cards=variant.all_cards)
        try:
            plan = search.plan(shape_set, talon, limit)
        except GaveUpError:
            return Solution(Verdict.UNKNOWN)
        if plan is None:
            return Solution(Verdict.UNWINNABLE)
        moves = LineBuilder(position, shape_sets, search, plan).moves() if with_moves else ()
        return Solution(Verdict.WINNABLE, tuple(moves))
