"""The exact solver of Pyramid and King Tut: whether a position can be won, and with which moves."""

from collections.abc import Callable
from contextlib import closing

from links_qt.core.solving import Solution, Verdict
from links_qt.games.pyramid.layout import Layout
from links_qt.games.pyramid.line import Line
from links_qt.games.pyramid.relaxed import tally
from links_qt.games.pyramid.rules import Position
from links_qt.games.pyramid.search import GaveUpError, Search
from links_qt.games.pyramid.shapes import WHOLE
from links_qt.games.pyramid.stages import Stages
from links_qt.games.pyramid.talon import Talon


def solve(
    position: Position, *, limit: int | None = None, poll: Callable[[], None] | None = None
) -> Solution:
    """The verdict is unknown only past `limit` steps of search. `poll` may raise to end it."""
    if poll is not None:
        poll()
    talon = Talon.of(position)
    search = Search(poll)
    with closing(Stages(Layout(position.pyramid))) as stages:
        stage = stages.reached(WHOLE, tally(talon.cards))
        try:
            plan = None if stage is None else search.plan(stage, talon, limit)
        except GaveUpError:
            return Solution(Verdict.UNKNOWN)
        if plan is None:
            return Solution(Verdict.UNWINNABLE)
        return Solution(Verdict.WINNABLE, tuple(Line(position, stages, search, plan).moves()))
