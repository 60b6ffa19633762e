"""The searches of a coach that has no odds, and goes by the exact solver and the real stock."""

import time
from abc import abstractmethod
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from links_qt.coaching.coach import CannotTellError, Poll
from links_qt.coaching.grades import Grade, MoveOdds, Odds
from links_qt.coaching.reasons import AnyLock, Hint, Loss, Reason, Slip
from links_qt.coaching.report import Finding, ReviewVerdict
from links_qt.coaching.review_analysis import Line, ReviewAnalysis, StockOrder, TooHardError
from links_qt.core.moves import Move, MoveKind
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import P, stock_of
from links_qt.core.solving import Solution, Verdict

_REMEMBERED = 5000
# For each answer, and well within the time that the worker allows a job.
_SECONDS = 3.5
# For the moves that a hint weighs beside one that is known to win.
_SECONDS_FOR_RIVALS = 0.4


class ExactAnalysis(ReviewAnalysis[P]):
    """Remembers winning lines, so that a player who stays on one costs no search."""

    # For each supposed order of the stock. It is no time, so that every machine finds the same.
    steps_per_order = 3000

    def __init__(self, poll: Poll = lambda: None, seconds: float = _SECONDS) -> None:
        super().__init__(poll)
        self._seconds = seconds
        self._deadline = 0.0
        self._lines: dict[P, Line | None] = {}

    @abstractmethod
    def solve(self, position: P, limit: int | None, poll: Poll) -> Solution: ...

    @abstractmethod
    def tempting(self, position: P) -> list[Move]:
        """The legal removals that bring the goal nearer, kings first."""

    @abstractmethod
    def free_king(self, position: P) -> Move | None:
        """A king that is never a choice, as its leaving cannot hurt."""

    @abstractmethod
    def is_free_of_locks(self, position: P) -> bool: ...

    def lock_key(self, position: P) -> object:
        """Something that is equal for positions with the same lock."""
        return position

    def loss(self, game: Playthrough[P]) -> Loss | None:
        self._allow(self._seconds)
        if self._line(game.position) is not None:
            return None
        earlier = game.positions[: game.cursor]
        lost_from = bisect_left(earlier, True, key=lambda position: self._line(position) is None)
        return self.lost_by(game, lost_from - 1 if lost_from else None)

    def hint(self, game: Playthrough[P]) -> Hint:
        """Takes a tempting removal whenever that wins, and warns where one does not."""
        self._allow(self._seconds)
        position, line = game.position, self._line(game.position)
        assert line
        self._allow(min(self._seconds, _SECONDS_FOR_RIVALS))
        tempting = self.tempting(position)
        tempting = tempting[:1] if tempting and tempting[0].kind is MoveKind.KING else tempting
        wins = {move: self._wins(position, move) for move in tempting}
        if line[0] not in tempting and (move := next(filter(wins.get, wins), None)):
            line = (move, *(self._lines[position.play(move)] or ()))
        traps = (move for move in tempting if wins[move] is False)
        trap = min(traps, key=lambda move: self.is_free_of_locks(position.play(move)), default=None)
        warning = self._warning(game, trap, line) if trap else None
        turns = len(list(takewhile(lambda move: not move.cards, line)))
        return Hint(line[0], warning=warning, then=line[1 : turns + 1])

    def review(self, game: Playthrough[P]) -> Iterator[ReviewVerdict | Finding]:
        yield ReviewVerdict(loss := self.loss(game))
        last = game.cursor
        if loss:
            last = -1 if loss.last_winnable is None else loss.last_winnable
        locks: dict[object, AnyLock | None] = {}
        for cursor, position in enumerate(game.positions[: game.cursor + 1]):
            cards = self.lock_key(position)
            if cursor > last and cards not in locks:
                locks[cards] = self.lock(position)
            if loss and cursor == last:
                yield self.finding(game.at(cursor))._replace(reason=loss.reason)
            else:
                yield Finding(cursor, Odds(float(cursor <= last), True, ()), (), locks.get(cards))

    def finding(self, game: Playthrough[P]) -> Finding:
        """A move's chance is 1 or 0 with the real stock. One that takes too long is left out."""
        self._allow(self._seconds / 2)
        position, kings = game.position, []
        while king := self.free_king(position):
            position = position.play(king)
            kings.append(king)
        wins = ((move, self._wins(position, move)) for move in position.legal_moves())
        known = [MoveOdds(move, float(won), 0) for move, won in wins if won is not None]
        known.sort(key=lambda option: -option.chance)
        if not known or not known[0].chance:
            raise CannotTellError
        return Finding(game.cursor, Odds(1, True, tuple(known)), tuple(kings))

    def slip(self, game: Playthrough[P], move: Move) -> Slip | None:
        loss = self.loss(game.play(move))
        reason = loss.reason if loss and loss.last_winnable == game.cursor else None
        return reason and Slip(game.cursor, Grade.MISTAKE, reason)

    def rescue_from_bad_luck(self, game: Playthrough[P], move: Move) -> Line:
        """To draw past a pair is never bad luck."""
        if not move.cards and self.tempting(game.position):
            return ()
        if self.is_to_blame(game, move):
            return ()
        self._allow(self._seconds)
        is_lost = self._line(game.position.play(move)) is None
        return (self._line(game.position) or ()) if is_lost else ()

    def is_to_blame(self, game: Playthrough[P], move: Move) -> bool:
        """Whether a losing move could be seen to be wrong: most orders would not spare it."""
        thrown_away, spared = self.sample(game, move)
        return spared <= len(thrown_away)

    def better_line(self, game: Playthrough[P], reason: Reason) -> Line:
        if reason.link is None:
            return reason.run[:1]
        firsts = Counter(line[0] for line in self.sample(game, reason.move).thrown_away.values())
        told = (reason.link.pair, *(move for move, _ in firsts.most_common()))
        return next(((move,) for move in told if move in game.position.legal_moves()), ())

    def known_orders(self, position: P) -> list[StockOrder]:
        return [stock_of(position)[::-1]]

    def winning_line(self, position: P) -> Line | None:
        if position in self._lines:
            return self._lines[position]
        verdict, moves = self.solve(position, self.steps_per_order, self.poll)
        if verdict is Verdict.UNKNOWN:
            raise TooHardError
        return moves if verdict is Verdict.WINNABLE else None

    def _warning(self, game: Playthrough[P], trap: Move, win: Line) -> Reason:
        """Explains a trap by the one win that the hints follow, so they never go back on it."""
        lock = self.lock(game.position.play(trap))
        link = self._link(game.position, trap, [win], lock)
        breaks_count = self.breaks_count(game.position, trap)
        return Reason(trap, 1, link, lock=lock, shifts_stock=not link, breaks_count=breaks_count)

    def _wins(self, position: P, move: Move) -> bool | None:
        with suppress(CannotTellError):
            return self._line(position.play(move)) is not None
        return None

    def _line(self, position: P) -> Line | None:
        """The moves to a win with the real stock, or None if the position is lost."""
        if position not in self._lines:
            verdict, moves = self.solve(position, None, self._watch)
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
