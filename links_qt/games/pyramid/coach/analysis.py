"""What the exact coach needs to know of Pyramid and King Tut."""

from collections.abc import Collection

from links_qt.coaching.coach import Poll
from links_qt.coaching.exact_analysis import ExactAnalysis
from links_qt.coaching.grades import MoveOdds, Odds
from links_qt.coaching.reasons import Obstacle
from links_qt.coaching.report import Finding
from links_qt.coaching.review_analysis import Sample, StockOrder, TooHardError
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import first_king
from links_qt.core.solving import Solution, Verdict
from links_qt.games.pyramid.coach.lock import Lock
from links_qt.games.pyramid.coach.locks import find_lock, is_clearable
from links_qt.games.pyramid.rules import Position, bars, lies_on
from links_qt.games.pyramid.seen import unseen_count
from links_qt.games.pyramid.solver.solve import solve

_CLEAR_LEAD = 3


class PyramidAnalysis(ExactAnalysis[Position]):
    most_orders = 16

    def solve(self, position: Position, limit: int | None, poll: Poll) -> Solution:
        return solve(position, limit=limit, poll=poll)

    def can_win(self, position: Position) -> bool:
        if position in self._lines:
            return self._lines[position] is not None
        found = solve(position, limit=self.steps_per_order, poll=self.poll, with_moves=False)
        if found.verdict is Verdict.UNKNOWN:
            raise TooHardError
        return found.verdict is Verdict.WINNABLE

    def is_enough(self, position: Position, sample: Sample, tried: int) -> bool:
        """With fewer passes each order is slow to solve, so a clear lead must do."""
        is_slow = position.variant.passes in (1, 2)
        return is_slow and abs(len(sample.thrown_away) - sample.spared) >= _CLEAR_LEAD

    def is_to_blame(self, game: Playthrough[Position], move: Move) -> bool:
        """With one pass few orders can be won, and too few to judge by leave the move unblamed."""
        if game.position.variant.passes == 1 and self.unseen(game) > _CLEAR_LEAD:
            thrown_away, spared = self.sample(game, move)
            has_lock = not is_clearable(game.position.play(move))
            return has_lock or len(thrown_away) - spared >= _CLEAR_LEAD
        return super().is_to_blame(game, move)

    def tempting(self, position: Position) -> list[Move]:
        return position.useful_removals()

    def free_king(self, position: Position) -> Move | None:
        return first_king(position.uncovered())

    def is_free_of_locks(self, position: Position) -> bool:
        return is_clearable(position)

    def lock_key(self, position: Position) -> object:
        """Turning the stock changes no lock."""
        return position.pyramid, frozenset(position.stock + position.waste)

    def puzzle_finding(self, game: Playthrough[Position]) -> Finding:
        """While some of the stock is unseen, a move is only wrong if it makes a lock."""
        if not self.unseen(game):
            return self.finding(game)
        position = game.position
        moves = [MoveOdds(m, is_clearable(position.play(m)), 0) for m in position.legal_moves()]
        moves.sort(key=lambda option: -option.chance)
        return Finding(game.cursor, Odds(1, True, tuple(moves)))

    def covered_by(self, position: Position, card: Card) -> list[Card]:
        pyramid = position.pyramid
        return [under for under in pyramid[::-1] if under and lies_on(pyramid, card, under)]

    def unseen(self, game: Playthrough[Position]) -> int:
        return unseen_count(game)

    def with_stock(self, position: Position, order: StockOrder) -> Position:
        return position._replace(stock=order)

    def lock(self, position: Position) -> Lock | None:
        return find_lock(position)

    def obstacle(self, position: Position, partner: Card, other: Card) -> Obstacle | None:
        if other not in position.pyramid:
            is_gone = other in position.waste[:-1] and position.redeals_left == 0
            outside = Obstacle.IN_WASTE if is_gone else Obstacle.COMES_AGAIN
            return outside if partner in position.pyramid else None
        if bars(position.variant, position.pyramid, partner, other):
            return Obstacle.UNDER_IT
        if bars(position.variant, position.pyramid, other, partner):
            return Obstacle.ON_IT
        return Obstacle.NEEDED_ELSEWHERE if other in position.uncovered() else Obstacle.BURIED

    def next_move(
        self, position: Position, plan: Collection[Move], *, with_care: bool
    ) -> Move | None:
        """Keeps to the plan while it can and never makes a lock, so no new error ends the game."""
        locked = not is_clearable(position)
        if locked and not with_care:
            return None
        # A tangle gets plainer as the cards around it go.
        for planned in [bool(plan)] if locked else [True, False]:
            for here in position.by_turning():
                pairs = (m for m in here.useful_removals() if m in plan or not planned)
                if safe := next((m for m in pairs if locked or is_clearable(here.play(m))), None):
                    return safe if here == position else position.turn()
        return None
