"""What either coach of Links knows of the table, whether or not the stock is open."""

from collections.abc import Collection
from functools import partial

from links_qt.coaching.reasons import Obstacle
from links_qt.coaching.review_analysis import ReviewAnalysis, StockOrder
from links_qt.core.cards import KING, Card
from links_qt.core.moves import Move, MoveKind
from links_qt.core.position import first_king
from links_qt.core.solving import Verdict
from links_qt.games.links.coach.lock_shapes import Lock
from links_qt.games.links.coach.locks import find_lock
from links_qt.games.links.count import breaks_count, is_pile_pair, tally
from links_qt.games.links.rules import Position, View, without
from links_qt.games.links.solver.any_order import wins_in_some_order
from links_qt.games.links.solver.solve import solve

STEPS_PER_ORDER = 400


class LinksFacts(ReviewAnalysis[Position]):
    def free_king(self, position: Position) -> Move | None:
        return first_king(position.free_cards())

    def covered_by(self, position: Position, card: Card) -> list[Card]:
        rows = (row for row in (*position.piles, position.waste) if card in row)
        return [under for row in rows for under in reversed(row[: row.index(card)])]

    def is_held_up(self, position: Position, pair: Move) -> bool:
        rest = without(position, pair.cards)
        if rest.cards_left != position.cards_left - len(pair.cards):
            return False  # the error has taken one of the two
        return solve(rest, limit=STEPS_PER_ORDER, poll=self.poll).verdict is Verdict.WINNABLE

    def breaks_count(self, position: Position, move: Move) -> bool:
        return breaks_count(position, move)

    def with_stock(self, position: Position, order: StockOrder) -> Position:
        return position._replace(stock=order)

    def lock(self, position: Position) -> Lock | None:
        return find_lock(View.of(position))

    def obstacle(self, position: Position, partner: Card, other: Card) -> Obstacle | None:
        own, pile = (next((p for p in position.piles if c in p), None) for c in (partner, other))
        if pile is None:
            outside = Obstacle.IN_WASTE if other in position.waste else Obstacle.IN_STOCK
            return outside if own else None
        if sum(bool(p[1:]) and p[0].rank == other.rank for p in position.piles) == 3:
            return Obstacle.AT_THE_BOTTOM
        if pile is own:
            return Obstacle.UNDER_IT if pile.index(other) < pile.index(partner) else Obstacle.ON_IT
        if own and tally(position, other.rank).spare <= 0:
            return Obstacle.KEPT_BY_COUNT
        if all(card.rank == KING for card in pile[pile.index(other) + 1 :]):
            return Obstacle.NEEDED_ELSEWHERE
        return Obstacle.AT_THE_BOTTOM if other == pile[0] else Obstacle.BURIED

    def next_move(
        self, position: Position, plan: Collection[Move], *, with_care: bool
    ) -> Move | None:
        legal = position.legal_moves()
        if not wins_in_some_order(position):
            # Every move loses, so it plays as the count suggests, until the loss is plain.
            return min(legal, key=partial(self._folly, position)) if with_care else None
        if len(legal) == 1 or legal[0].kind is MoveKind.KING:
            return legal[0]
        return self.choose(position, with_care=with_care)

    def choose(self, position: Position, *, with_care: bool) -> Move:
        """A good move among several, where some order of the stock would win."""
        legal = position.legal_moves()
        safe = [m for m in legal if not m.cards or wins_in_some_order(position.play(m))]
        return min(safe, key=lambda move: is_pile_pair(position, move) and len(position.waste) == 0)

    def _folly(self, position: Position, move: Move) -> tuple[bool, bool, bool]:
        """A pair that walks into a plain lock would look like the cause of the loss."""
        lock = self.lock(position.play(move))
        return breaks_count(position, move), not move.cards, bool(lock and lock.stuck)
