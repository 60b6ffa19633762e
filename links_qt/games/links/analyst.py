"""Answers the worker's questions about a game of Links."""

from collections.abc import Callable, Iterator

from links_qt.core.moves import Move
from links_qt.games.links.advice import Hint, Judgement, Loss
from links_qt.games.links.game import Game
from links_qt.games.links.hints import find_hint
from links_qt.games.links.review import find_loss, judge
from links_qt.games.links.rules import Position
from links_qt.games.links.solver import Verdict, solve

_REMEMBERED = 2000


class Analyst:
    """Remembers verdicts, so that a player who stays on a winning line costs no search.

    `poll` is called often during a search, and may raise to end it.
    """

    def __init__(self, poll: Callable[[], None] = lambda: None) -> None:
        self._poll = poll
        self._lines: dict[Position, tuple[Move, ...] | None] = {}

    def loss(self, game: Game) -> Loss | None:
        return find_loss(game.positions[: game.cursor + 1], self.winnable)

    def hint(self, position: Position) -> Hint:
        hint = find_hint(position, self.winnable)
        assert hint
        return hint

    def solution(self, position: Position) -> tuple[Move, ...]:
        return self._line(position) or ()

    def review(self, game: Game) -> Iterator[Loss | Judgement | None]:
        yield (loss := self.loss(game))
        if loss and (turn := loss.last_winnable) is not None:
            yield judge(game.positions[turn], game.moves[turn], self.winnable)

    def winnable(self, position: Position) -> bool:
        return self._line(position) is not None

    def _line(self, position: Position) -> tuple[Move, ...] | None:
        if position not in self._lines:
            verdict, moves = solve(position, poll=self._poll)
            if len(self._lines) > _REMEMBERED:
                self._lines.clear()
            self._lines[position] = moves if verdict is Verdict.WINNABLE else None
            later = position
            for index, move in enumerate(moves, 1):
                later = later.play(move)
                self._lines[later] = moves[index:]
        return self._lines[position]
