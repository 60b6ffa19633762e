"""The searches of Links' coach. Only `loss` and a hint's last check see the stock's order."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import starmap

from links_qt.coaching.coach import Poll
from links_qt.coaching.grades import Grade, Odds, grade, odds_of
from links_qt.coaching.reasons import Hint, Loss, Reason, Slip
from links_qt.coaching.report import Finding, ReviewVerdict
from links_qt.coaching.review_analysis import Line, StockOrder, TooHardError, Wins
from links_qt.core.cards import Card
from links_qt.core.moves import DRAW, Move, MoveKind
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import takes_waste
from links_qt.core.solving import Verdict
from links_qt.games.links.coach.facts import STEPS_PER_ORDER, LinksFacts
from links_qt.games.links.count import breaks_count
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import Position, View
from links_qt.games.links.solver.solve import solve

_REMEMBERED = 2000
_MOST_HARD_ORDERS, _STEPS_PER_HARD_ORDER = 30, 4000


class LinksAnalysis(LinksFacts):
    """Remembers verdicts, so that a player who stays on a winning line costs no search."""

    most_orders = 600

    def __init__(self, poll: Poll = lambda: None) -> None:
        super().__init__(poll)
        self._verdicts: dict[Position, bool] = {}
        self._odds = lru_cache(maxsize=256)(lambda view: odds(view, self.poll))

    def loss(self, game: Playthrough[Position]) -> Loss | None:
        # It walks back, as late positions are quick to solve.
        cursors = reversed(range(game.cursor + 1))
        last = next((cursor for cursor in cursors if self.winnable(game.positions[cursor])), None)
        return None if last == game.cursor else self.lost_by(game, last)

    def hint(self, game: Playthrough[Position]) -> Hint:
        position = game.position
        hint = self.visible_hint(game)
        if self.winnable(position.play(hint.move)):
            return hint
        moves = (option.move for option in self._weigh(position).moves)
        rescue = next(move for move in moves if self.winnable(position.play(move)))
        return Hint(rescue, punished=hint.move)

    def visible_hint(self, game: Playthrough[Position]) -> Hint:
        """The move with the best odds, and why the most tempting error is one."""
        position = game.position
        first, *rest = position.legal_moves()
        if not rest or first.kind is MoveKind.KING:
            return Hint(first)
        found = self._weigh(position)
        best, *others = (option.move for option in found.moves)

        def temptation(move: Move) -> tuple[bool, bool, bool]:
            """A pair tempts most, if the count allows it, and if it is like the best move."""
            alike = {card.rank for card in move.cards} == {card.rank for card in best.cards}
            return bool(move.cards), not breaks_count(position, move), alike

        errors = [move for move in others if grade(found, move).is_error]
        rival = max(errors, key=temptation, default=None)
        if rival is None:
            return Hint(best, free_choice=True)
        return Hint(
            best, warning=self._without_false_praise(position, best, self.reason(game, rival, best))
        )

    def review(self, game: Playthrough[Position]) -> Iterator[ReviewVerdict | Finding]:
        for cursor in range(game.cursor + 1):
            finding = self.finding(before := game.at(cursor))
            if cursor < game.cursor and self._grade(before, game.moves[cursor]).is_error:
                finding = finding._replace(reason=self.reason(before, game.moves[cursor]))
            yield finding
        yield ReviewVerdict(self.loss(game))

    def finding(self, game: Playthrough[Position]) -> Finding:
        position, kings = game.position, []
        while king := self.free_king(position):
            position = position.play(king)
            kings.append(king)
        found = self._weigh(position)
        return Finding(
            game.cursor, found, tuple(kings), None if found.chance else self.lock(position)
        )

    def slip(self, game: Playthrough[Position], move: Move) -> Slip | None:
        found = self._grade(game, move)
        return Slip(game.cursor, found, self.reason(game, move)) if found >= Grade.MISTAKE else None

    def rescue_from_bad_luck(self, game: Playthrough[Position], move: Move) -> Line:
        if self._grade(game, move).is_error or self.winnable(game.position.play(move)):
            return ()
        return tuple(solve(game.position, poll=self.poll).moves)

    def better_line(self, game: Playthrough[Position], reason: Reason) -> Line:
        finding = self.finding(game)
        return (*finding.kings, finding.better(reason))

    def winnable(self, position: Position) -> bool:
        if position not in self._verdicts:
            verdict, line = solve(position, poll=self.poll)
            if len(self._verdicts) > _REMEMBERED:
                self._verdicts.clear()
            self._verdicts |= dict.fromkeys(
                Playthrough(position, line).positions, verdict is Verdict.WINNABLE
            )
        return self._verdicts[position]

    def unseen(self, game: Playthrough[Position]) -> int:
        return len(game.position.stock)

    def winning_line(self, position: Position) -> Line | None:
        verdict, moves = solve(position, limit=STEPS_PER_ORDER, poll=self.poll)
        if verdict is Verdict.UNKNOWN:
            raise TooHardError
        return moves if verdict is Verdict.WINNABLE else None

    def thrown_away_among(self, position: Position, move: Move, hard: list[StockOrder]) -> Wins:
        """Early in a game, every loss may take long to prove."""
        look = partial(solve, limit=_STEPS_PER_HARD_ORDER, poll=self.poll)
        starts = (self.with_stock(position, order) for order in hard[:_MOST_HARD_ORDERS])
        lost = (start for start in starts if look(start.play(move)).verdict is Verdict.UNWINNABLE)
        return {start.stock: line for start in lost if (line := look(start).moves)}

    def cost(self, game: Playthrough[Position], move: Move) -> float:
        found = self.finding(game).odds
        return found.chance - odds_of(found, move).chance

    def is_error(self, position: Position, move: Move) -> bool:
        return move in position.legal_moves() and self._grade(Playthrough(position), move).is_error

    def choose(self, position: Position, *, with_care: bool) -> Move:
        if with_care:
            # A draw past a pair that is as good would look like an error.
            found = self._weigh(position)
            best = (m.move for m in found.moves if grade(found, m.move) is Grade.BEST)
            return min(best, key=lambda move: not takes_waste(position, move))
        return super().choose(position, with_care=with_care)

    def _grade(self, game: Playthrough[Position], move: Move) -> Grade:
        """A king, which is never weighed, is as good as any move."""
        if move.kind is MoveKind.KING:
            return Grade.BEST
        return self.finding(game).grade(move) or Grade.BEST

    def _weigh(self, position: Position) -> Odds:
        return self._odds(View.of(position))

    def _without_false_praise(self, position: Position, best: Move, reason: Reason) -> Reason:
        """Leaves out a link or a run with a pair that this hint or the next would refuse."""
        if link := reason.link:
            if best.cards:
                refused = any(self.is_error(p, link.pair) for p in (position, position.play(best)))
            elif link.in_stock:
                pairs = ((_drawing(position, c), Move(link.card, c)) for c in link.partners)
                refused = any(starmap(self.is_error, pairs))
            else:
                refused = link.pair in position.legal_moves()
            if refused:
                return reason._replace(link=None)
        return reason if best in reason.run else reason._replace(run=())


def _drawing(position: Position, card: Card) -> Position:
    """The position after a draw, supposing that this card comes."""
    rest = (other for other in position.stock if other != card)
    return position._replace(stock=(card, *rest)).play(DRAW)
