"""The account of a game, put together from a review's findings as they come in."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from links_qt.coaching.grades import Grade, Odds, grade, odds_of
from links_qt.coaching.reasons import AnyLock, Loss, Reason
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough


class Finding(NamedTuple):
    """What a review finds in one position."""

    cursor: int
    odds: Odds  # once `kings` have gone
    kings: tuple[Move, ...] = ()  # the free kings, which never hurt and so are never the answer
    lock: AnyLock | None = None
    reason: Reason | None = None  # against the move that was played, if that is an error

    @property
    def best(self) -> Move:
        return self.odds.moves[0].move

    def grade(self, move: Move) -> Grade | None:
        """The move's grade, or None if it was not weighed."""
        return grade(self.odds, move) if any(move == m.move for m in self.odds.moves) else None

    def is_sound(self, move: Move) -> bool:
        return self.grade(move) in (Grade.BEST, Grade.GOOD)

    def better(self, reason: Reason | None) -> Move:
        """The best move or, of several, one that agrees with the reason for an error."""
        told = list(filter(None, (reason.better, *reason.run[:1]))) if reason else []
        if reason and (link := reason.link):
            told += [link.pair, *(m.move for m in self.odds.moves if link.card not in m.move.cards)]
        return next((move for move in told if self.grade(move) is Grade.BEST), self.best)

    def is_given_away_by(self, reason: Reason) -> bool:
        """Whether a reason names a run, or a card that only a sound move takes."""
        sound = (option.move for option in self.odds.moves if self.is_sound(option.move))
        answers = {card for move in sound for card in move.cards} - set(reason.move.cards)
        named = (
            *(reason.link.partners if reason.link else ()),
            *(reason.lock or reason.move).cards,
        )
        return bool(reason.run or reason.gain) or not answers.isdisjoint(named)

    def chance(self, move: Move) -> float:
        return odds_of(self.odds, move).chance


class ReviewVerdict(NamedTuple):
    """Whether the game could still be won, with the stock in the order that it really had."""

    loss: Loss | None


class Report:
    """Reviews a game by whether it could be won: its one error is the move that lost it.

    It covers the game up to its cursor. A move is known by the cursor from which it was played.
    """

    def __init__(self, game: Playthrough, prompted: Collection[int]) -> None:
        self.game = game
        self.prompted = prompted
        self.verdict: ReviewVerdict | None = None
        self.findings: dict[int, Finding] = {}

    def learn(self, answer: ReviewVerdict | Finding) -> None:
        if isinstance(answer, ReviewVerdict):
            self.verdict = answer
        else:
            self.findings[answer.cursor] = answer

    @property
    def length(self) -> int:
        return self.game.cursor

    @property
    def complete(self) -> bool:
        return self.verdict is not None and len(self.findings) > self.length

    @property
    def loss(self) -> Loss | None:
        """The very loss that the lost notice and a hint tell of."""
        return self.verdict.loss if self.verdict else None

    @property
    def losing_move(self) -> int | None:
        """The cursor of the point of no return: the move after which the deal could not be won."""
        return self.loss.last_winnable if self.loss else None

    def is_lost_at(self, cursor: int) -> bool:
        """Whether the position was lost, with the stock in its real order."""
        return self.loss is not None and (self.losing_move is None or cursor > self.losing_move)

    def move(self, cursor: int) -> Move:
        return self.game.moves[cursor]

    def grade(self, cursor: int) -> Grade | None:
        """The move's grade, or None if it was no decision of the player's or is not weighed."""
        finding = self.findings.get(cursor)
        return Grade.MISTAKE if finding and finding.reason else None

    def is_error(self, cursor: int) -> bool:
        return (self.grade(cursor) or Grade.BEST).is_error

    def is_mistake(self, cursor: int) -> bool:
        return (self.grade(cursor) or Grade.BEST) >= Grade.MISTAKE

    def avoided_trap(self, cursor: int) -> Move | None:
        """The tempting mistake that the player deserves praise for not making here, if any."""
        return None

    def accuracy(self) -> float | None:
        """How well the game was played, from 0 to 1, or None if its moves have no odds."""
        return None

    def errors(self) -> list[int]:
        return list(filter(self.is_error, range(self.length)))

    def tally(self) -> Counter[Grade | None]:
        return Counter(map(self.grade, self.errors()))

    def cost(self, cursor: int) -> float:
        """The share of games that an error gave up."""
        reason = self.findings[cursor].reason
        return reason.cost if reason else 0

    def costliest_error(self) -> int | None:
        return max(self.errors(), key=self.cost, default=None)

    def mistakes_to_practise(self) -> list[int]:
        """The move that lost, if its cause could be seen: it made a lock that can be told."""
        locks = {cursor: self.findings[cursor + 1].lock for cursor in self.errors()}
        return [cursor for cursor, lock in locks.items() if lock and lock.stuck]

    def good_choices(self) -> dict[int, float]:
        """The cursors at which the player chose well between pairing and drawing, each with what
        the other choice would have cost."""
        return {}

    def opening(self) -> int | None:
        """Where the review of a complete report opens: at the move that its headline names."""
        return self.costliest_error() if self.losing_move is None else self.losing_move

    def key_moments(self) -> list[int]:
        """The cursors that Page Up and Page Down stop at."""
        locked = (c for c in range(self.length + 1) if c in self.findings and self.findings[c].lock)
        return sorted(c for c in {self.losing_move, next(locked, None)} if c is not None)
