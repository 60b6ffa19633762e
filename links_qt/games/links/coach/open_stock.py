"""The coach of Links with an open stock, where nothing is left to chance."""

from links_qt.coaching.coach import Poll
from links_qt.coaching.exact_analysis import ExactAnalysis
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.solving import Solution
from links_qt.games.links.coach.facts import LinksFacts
from links_qt.games.links.rules import Position
from links_qt.games.links.solver.any_order import wins_in_some_order
from links_qt.games.links.solver.solve import solve


class OpenStockAnalysis(LinksFacts, ExactAnalysis[Position]):
    most_orders = 0  # beside the real one
    steps_per_order = 30_000

    def solve(self, position: Position, limit: int | None, poll: Poll) -> Solution:
        return solve(position, limit=limit, poll=poll)

    def tempting(self, position: Position) -> list[Move]:
        return [move for move in position.legal_moves() if move.cards]

    def is_free_of_locks(self, position: Position) -> bool:
        return wins_in_some_order(position)

    def unseen(self, game: Playthrough[Position]) -> int:
        return 0
