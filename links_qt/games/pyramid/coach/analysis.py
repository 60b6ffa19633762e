"""Answers the worker's questions about a game of Pyramid or King Tut."""

import time
from bisect import bisect_left
from collections.abc import Iterator

from links_qt.coaching.coach import Analysis, CannotTellError, Poll
from links_qt.coaching.reasons import Loss
from links_qt.coaching.report import ReviewVerdict
from links_qt.core.moves import Move, MoveKind
from links_qt.core.playthrough import Playthrough
from links_qt.core.solving import Verdict
from links_qt.games.pyramid.coach.answers import Finding, Hint, Lock, Trap, Trial
from links_qt.games.pyramid.coach.locks import find_lock
from links_qt.games.pyramid.coach.reasons import reason_for
from links_qt.games.pyramid.rules import Position
from links_qt.games.pyramid.solver.solve import solve

_REMEMBERED = 5000
# The time allowed for each answer, well within what the worker allows a job.
_SECONDS = 3.5
# The time allowed for the moves that a hint weighs beside one that is known to win.
_SECONDS_FOR_RIVALS = 0.4

_Line = tuple[Move, ...]


class PyramidAnalysis(Analysis[Position]):
    """The searches of a pyramid's coach. It remembers winning lines, so each is searched once."""

    def __init__(self, poll: Poll = lambda: None, seconds: float = _SECONDS) -> None:
        super().__init__(poll)
        self._seconds = seconds
        self._deadline = 0.0
        self._lines: dict[Position, _Line | None] = {}

    def loss(self, game: Playthrough[Position]) -> Loss | None:
        """Where and why the game was lost, or None. `slip` is the losing move's lock, if any."""
        self._allow(self._seconds)
        if self._line(game.position) is not None:
            return None
        earlier = game.positions[: game.cursor]
        lost_from = bisect_left(earlier, True, key=lambda position: self._line(position) is None)
        if lost_from == 0:
            return Loss(None, find_lock(game.position))
        return Loss(lost_from - 1, find_lock(game.position), find_lock(game.positions[lost_from]))

    def hint(self, position: Position) -> Hint:
        """Advises a winning move, from the pyramid if it can, and warns of a tempting loser."""
        self._allow(self._seconds)
        line = self._line(position)
        assert line
        self._allow(min(self._seconds, _SECONDS_FOR_RIVALS))
        tempting, traps = position.pyramid_removals(), []
        if tempting and tempting[0].kind is MoveKind.KING:
            tempting = tempting[:1]
        for move in tempting:
            wins, lock = self._try(position, move)
            if wins and line[0] not in tempting:
                line = (move, *(self._lines[position.play(move)] or ()))
            elif wins is False:
                traps.append(Trap(move, lock))
        trap = min(traps, key=lambda trap: trap.lock is None, default=None)
        return Hint(line[0], reason_for(position, line), trap)

    def review(self, game: Playthrough[Position]) -> Iterator[ReviewVerdict | Finding]:
        cursors = list(range(game.cursor + 1))
        loss = self.loss(game)
        if loss and (turn := loss.last_winnable) is not None:
            position = game.positions[cursors.pop(turn)]
            self._allow(self._seconds / 4)
            trials = {move: self._try(position, move) for move in position.legal_moves()}
            yield Finding(turn, None, trials)
            yield ReviewVerdict(loss, self.hint(position).move)
        else:
            yield ReviewVerdict(loss)
        locks: dict[object, Lock | None] = {}
        for cursor in cursors:
            position = game.positions[cursor]
            # Turning the stock changes no lock.
            cards = position.pyramid, frozenset(position.stock + position.waste)
            if loss and cards not in locks:
                locks[cards] = find_lock(position)
            yield Finding(cursor, locks.get(cards), {})

    def _try(self, position: Position, move: Move) -> Trial:
        after = position.play(move)
        try:
            return Trial(True) if self._line(after) is not None else Trial(False, find_lock(after))
        except CannotTellError:
            return Trial(None)

    def _line(self, position: Position) -> _Line | None:
        """A winning line from this position, or None if it is lost."""
        if position not in self._lines:
            verdict, moves = solve(position, poll=self._watch)
            if len(self._lines) > _REMEMBERED:
                self._lines.clear()
            self._lines[position] = moves if verdict is Verdict.WINNABLE else None
            later = position
            for played, move in enumerate(moves, 1):
                later = later.play(move)
                self._lines[later] = moves[played:]
        return self._lines[position]

    def _allow(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def _watch(self) -> None:
        self.poll()
        if time.monotonic() >= self._deadline:
            raise CannotTellError
