"""What the worker can be asked about a game. Each job yields its answers as it finds them."""

from collections.abc import Callable, Iterator

from links_qt.core.moves import Move
from links_qt.games.links.advice import Hint, Judgement, Loss
from links_qt.games.links.game import Game
from links_qt.games.links.hints import find_hint
from links_qt.games.links.review import find_loss, judge
from links_qt.games.links.rules import Position
from links_qt.games.links.solver import Verdict, solve

_REMEMBERED = 2000


class CancelledError(Exception):
    """Nobody waits for this answer any more."""


class Analyst:
    """Remembers verdicts, so that a player who stays on a winning line costs no search."""

    def __init__(self, cancelled: Callable[[], bool] = lambda: False) -> None:
        self._cancelled = cancelled
        self._lines: dict[Position, tuple[Move, ...] | None] = {}

    def assess(self, game: Game) -> Iterator[Loss | None]:
        yield self._loss(game)

    def hint(self, game: Game) -> Iterator[Hint | Loss | None]:
        yield self._loss(game) or find_hint(game.position, self.winnable)

    def solution(self, game: Game) -> Iterator[list[Move] | Loss]:
        yield self._loss(game) or list(self._line(game.position) or ())

    def review(self, game: Game) -> Iterator[Loss | Judgement | None]:
        yield (loss := self._loss(game))
        if loss and (turn := loss.last_winnable) is not None:
            yield judge(game.positions[turn], game.moves[turn], self.winnable)

    def winnable(self, position: Position) -> bool:
        return self._line(position) is not None

    def _loss(self, game: Game) -> Loss | None:
        return find_loss(game.positions[: game.cursor + 1], self.winnable)

    def _line(self, position: Position) -> tuple[Move, ...] | None:
        if position not in self._lines:
            verdict, moves = solve(position, cancelled=self._cancelled)
            if verdict is Verdict.UNKNOWN:
                raise CancelledError
            if len(self._lines) > _REMEMBERED:
                self._lines.clear()
            self._lines[position] = moves if verdict is Verdict.WINNABLE else None
            later = position
            for index, move in enumerate(moves, 1):
                later = later.play(move)
                self._lines[later] = moves[index:]
        return self._lines[position]
