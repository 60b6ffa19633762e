"""The searches of the coach of Pyramid and King Tut, which go by the exact solver."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import takewhile

from links_qt.coaching.coach import CannotTellError, Poll
from links_qt.coaching.grades import Grade, MoveOdds, Odds
from links_qt.coaching.reasons import Hint, Loss, Obstacle, Reason, Slip
from links_qt.coaching.report import Finding, ReviewVerdict
from links_qt.coaching.review_analysis import Line, ReviewAnalysis, StockOrder, TooHardError
from links_qt.core.cards import KING, Card
from links_qt.core.moves import Move, MoveKind
from links_qt.core.playthrough import Playthrough
from links_qt.core.solving import Verdict
from links_qt.games.pyramid.coach.lock import Lock
from links_qt.games.pyramid.coach.locks import find_lock
from links_qt.games.pyramid.rules import Position, lies_on
from links_qt.games.pyramid.seen import unseen_count
from links_qt.games.pyramid.solver.relaxed import clearable
from links_qt.games.pyramid.solver.solve import solve

_REMEMBERED = 5000
# For each answer, and well within the time that the worker allows a job.
_SECONDS = 3.5
# For the moves that a hint weighs beside one that is known to win.
_SECONDS_FOR_RIVALS = 0.4
# For each supposed order of the stock. It is no time, so that every machine finds the same.
_STEPS_PER_ORDER = 3000


class PyramidAnalysis(ReviewAnalysis[Position]):
    """Remembers winning lines, so that a player who stays on one costs no search."""

    most_orders = 16

    def __init__(self, poll: Poll = lambda: None, seconds: float = _SECONDS) -> None:
        super().__init__(poll)
        self._seconds = seconds
        self._deadline = 0.0
        self._lines: dict[Position, Line | None] = {}

    def loss(self, game: Playthrough[Position]) -> Loss | None:
        self._allow(self._seconds)
        if self._line(game.position) is not None:
            return None
        earlier = game.positions[: game.cursor]
        lost_from = bisect_left(earlier, True, key=lambda position: self._line(position) is None)
        return self.lost_by(game, lost_from - 1 if lost_from else None)

    def hint(self, game: Playthrough[Position]) -> Hint:
        """Takes from the pyramid whenever that wins, and warns where it tempts and does not."""
        self._allow(self._seconds)
        position, line = game.position, self._line(game.position)
        assert line
        self._allow(min(self._seconds, _SECONDS_FOR_RIVALS))
        tempting = position.pyramid_removals()
        tempting = tempting[:1] if tempting and tempting[0].kind is MoveKind.KING else tempting
        wins = {move: self._wins(position, move) for move in tempting}
        if line[0] not in tempting and (move := next(filter(wins.get, wins), None)):
            line = (move, *(self._lines[position.play(move)] or ()))
        traps = (move for move in tempting if wins[move] is False)
        trap = min(traps, key=lambda move: _is_clearable(position.play(move)), default=None)
        warning = self._warning(game, trap, line) if trap else None
        turns = len(list(takewhile(lambda move: not move.cards, line)))
        return Hint(line[0], warning=warning, then=line[1 : turns + 1])

    def review(self, game: Playthrough[Position]) -> Iterator[ReviewVerdict | Finding]:
        yield ReviewVerdict(loss := self.loss(game))
        last = game.cursor
        if loss:
            last = -1 if loss.last_winnable is None else loss.last_winnable
        locks: dict[object, Lock | None] = {}
        for cursor, position in enumerate(game.positions[: game.cursor + 1]):
            # Turning the stock changes no lock.
            cards = position.pyramid, frozenset(position.stock + position.waste)
            if cursor > last and cards not in locks:
                locks[cards] = find_lock(position)
            if loss and cursor == last:
                yield self.finding(game.at(cursor))._replace(reason=loss.reason)
            else:
                yield Finding(cursor, Odds(float(cursor <= last), True, ()), (), locks.get(cards))

    def finding(self, game: Playthrough[Position]) -> Finding:
        """A move's chance is 1 or 0 with the real stock. One that takes too long is left out."""
        self._allow(self._seconds / 2)
        position, kings = game.position, []
        while king := next((Move(c) for c in position.uncovered() if c.rank == KING), None):
            position = position.play(king)
            kings.append(king)
        wins = ((move, self._wins(position, move)) for move in position.legal_moves())
        known = [MoveOdds(move, float(won), 0) for move, won in wins if won is not None]
        known.sort(key=lambda option: -option.chance)
        if not known or not known[0].chance:
            raise CannotTellError
        return Finding(game.cursor, Odds(1, True, tuple(known)), tuple(kings))

    def puzzle_finding(self, game: Playthrough[Position]) -> Finding:
        """While some of the stock is unseen, a move is only wrong if it makes a lock."""
        if not self.unseen(game):
            return self.finding(game)
        position = game.position
        moves = [MoveOdds(m, _is_clearable(position.play(m)), 0) for m in position.legal_moves()]
        moves.sort(key=lambda option: -option.chance)
        return Finding(game.cursor, Odds(1, True, tuple(moves)))

    def slip(self, game: Playthrough[Position], move: Move) -> Slip | None:
        loss = self.loss(game.play(move))
        reason = loss.reason if loss and loss.last_winnable == game.cursor else None
        return reason and Slip(game.cursor, Grade.MISTAKE, reason)

    def rescue_from_bad_luck(self, game: Playthrough[Position], move: Move) -> Line:
        """It is bad luck if most orders would spare the move. To draw past a pair never is."""
        if not move.cards and game.position.pyramid_removals():
            return ()
        thrown_away, spared = self.sample(game, move)
        if spared <= len(thrown_away):
            return ()
        self._allow(self._seconds)
        is_lost = self._line(game.position.play(move)) is None
        return (self._line(game.position) or ()) if is_lost else ()

    def better_line(self, game: Playthrough[Position], reason: Reason) -> Line:
        if reason.link is None:
            return reason.run[:1]
        firsts = Counter(line[0] for line in self.sample(game, reason.move).thrown_away.values())
        told = (reason.link.pair, *(move for move, _ in firsts.most_common()))
        return next(((move,) for move in told if move in game.position.legal_moves()), ())

    def covered_by(self, position: Position, card: Card) -> list[Card]:
        pyramid = position.pyramid
        return [under for under in pyramid[::-1] if under and lies_on(pyramid, card, under)]

    def unseen(self, game: Playthrough[Position]) -> int:
        return unseen_count(game)

    def known_orders(self, position: Position) -> list[StockOrder]:
        return [position.stock]

    def with_stock(self, position: Position, order: StockOrder) -> Position:
        return position._replace(stock=order)

    def winning_line(self, position: Position) -> Line | None:
        if position in self._lines:
            return self._lines[position]
        verdict, moves = solve(position, limit=_STEPS_PER_ORDER, poll=self.poll)
        if verdict is Verdict.UNKNOWN:
            raise TooHardError
        return moves if verdict is Verdict.WINNABLE else None

    def lock(self, position: Position) -> Lock | None:
        return find_lock(position)

    def obstacle(self, position: Position, partner: Card, other: Card) -> Obstacle | None:
        if other not in position.pyramid:
            is_gone = other in position.waste[:-1] and position.redeals_left == 0
            outside = Obstacle.IN_WASTE if is_gone else Obstacle.COMES_AGAIN
            return outside if partner in position.pyramid else None
        if lies_on(position.pyramid, partner, other):
            return Obstacle.UNDER_IT
        if lies_on(position.pyramid, other, partner):
            return Obstacle.ON_IT
        return Obstacle.NEEDED_ELSEWHERE if other in position.uncovered() else Obstacle.BURIED

    def next_move(
        self, position: Position, plan: Collection[Move], *, with_care: bool
    ) -> Move | None:
        """Keeps to the plan while it can and never makes a lock, so no new error ends the game."""
        locked = not _is_clearable(position)
        if locked and not with_care:
            return None
        # A tangle gets plainer as the cards around it go.
        for planned in [bool(plan)] if locked else [True, False]:
            for here in position.by_turning():
                pairs = (m for m in here.pyramid_removals() if m in plan or not planned)
                if safe := next((m for m in pairs if locked or _is_clearable(here.play(m))), None):
                    return safe if here == position else position.turn()
        return None

    def _warning(self, game: Playthrough[Position], trap: Move, win: Line) -> Reason:
        """Explains a trap by the one win that the hints follow, so they never go back on it."""
        lock = find_lock(game.position.play(trap))
        link = self._link(game.position, trap, [win], lock)
        return Reason(trap, 1, link, lock=lock, shifts_stock=not link)

    def _wins(self, position: Position, move: Move) -> bool | None:
        with suppress(CannotTellError):
            return self._line(position.play(move)) is not None
        return None

    def _line(self, position: Position) -> Line | None:
        """The moves to a win with the real stock, or None if the position is lost."""
        if position not in self._lines:
            verdict, moves = solve(position, poll=self._watch)
            if len(self._lines) > _REMEMBERED:
                self._lines.clear()
            self._lines[position] = moves if verdict is Verdict.WINNABLE else None
            for played, later in enumerate(Playthrough(position, moves).positions[1:], 1):
                self._lines[later] = moves[played:]
        return self._lines[position]

    def _allow(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def _watch(self) -> None:
        self.poll()
        if time.monotonic() >= self._deadline:
            raise CannotTellError


def _is_clearable(position: Position) -> bool:
    return clearable(position.pyramid, (*position.stock, *position.waste))
