"""Answers the worker's questions about a game of Links."""

from collections.abc import Iterator

from links_qt.coaching.coach import Analysis, Poll
from links_qt.coaching.grades import Odds, grade, odds_of
from links_qt.coaching.reasons import Loss
from links_qt.coaching.report import ReviewVerdict
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.solving import Verdict
from links_qt.games.links.coach.answers import Finding, Hint, Slip
from links_qt.games.links.coach.hints import find_hint
from links_qt.games.links.coach.locks import find_lock
from links_qt.games.links.coach.reasons import contrast
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import Position, View
from links_qt.games.links.solver.solve import solve

_REMEMBERED = 2000


class LinksAnalysis(Analysis[Position]):
    """The searches of Links' coach. It remembers verdicts, so a winning line is searched once."""

    def __init__(self, poll: Poll = lambda: None) -> None:
        super().__init__(poll)
        self._verdicts: dict[Position, bool] = {}

    def loss(self, game: Playthrough[Position]) -> Loss | None:
        """Where and why the game was lost, or None. It walks back: late positions solve quickly."""
        cursors = reversed(range(game.cursor + 1))
        last = next((cursor for cursor in cursors if self.winnable(game.positions[cursor])), None)
        if last == game.cursor:
            return None
        slip = None if last is None else self._slip(View.of(game.positions[last]), game.moves[last])
        return Loss(last, find_lock(View.of(game.position)), slip)

    def hint(self, position: Position) -> Hint:
        return find_hint(position, self._weigh, self.winnable)

    def review(self, game: Playthrough[Position]) -> Iterator[ReviewVerdict | Finding]:
        """Yields the review's parts: first the losing move, where it opens, and the draw before."""
        cursors = list(range(game.cursor + 1))
        loss = self.loss(game)
        if loss and (turn := loss.last_winnable) is not None:
            for cursor in range(turn, max(turn - 2, -1), -1):
                yield self.finding(game, cursors.pop(cursor))
            yield ReviewVerdict(loss, self._rescue(game.positions[turn]))
        else:
            yield ReviewVerdict(loss)
        for cursor in cursors:
            yield self.finding(game, cursor)

    def finding(self, game: Playthrough[Position], cursor: int | None = None) -> Finding:
        """Works out the odds and reasons of the position at this cursor, by default the game's."""
        cursor = game.cursor if cursor is None else cursor
        view = View.of(game.positions[cursor])
        found = self._weigh(view)
        contrasts = {
            option.move: contrast(view, found.moves[0].move, option.move)
            for option in found.moves
            if grade(found, option.move).is_error
        }
        return Finding(cursor, found, None if found.chance else find_lock(view), contrasts)

    def winnable(self, position: Position) -> bool:
        if position not in self._verdicts:
            verdict, moves = solve(position, poll=self.poll)
            if len(self._verdicts) > _REMEMBERED:
                self._verdicts.clear()
            self._verdicts[position] = verdict is Verdict.WINNABLE
            later = position
            for move in moves:
                later = later.play(move)
                self._verdicts[later] = True
        return self._verdicts[position]

    def _weigh(self, view: View) -> Odds:
        return odds(view, self.poll)

    def _slip(self, view: View, move: Move) -> Slip | None:
        found = self._weigh(view)
        if not grade(found, move).is_error:
            return None
        risks = contrast(view, found.moves[0].move, move).risks
        return Slip(found.chance, odds_of(found, move).chance, next(iter(risks), None))

    def _rescue(self, position: Position) -> Move:
        options = self._weigh(View.of(position)).moves
        return next(option.move for option in options if self.winnable(position.play(option.move)))
