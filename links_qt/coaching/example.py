"""What Show Me plays on the table: one order of the stock, cut into steps."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from links_qt.coaching.reasons import AnyLock, Reason
from links_qt.core.cards import Card
from links_qt.core.moves import Move, MoveKind

MOST_STEPS = 6  # but for a lock that has many cards
MOST_MOVES_TOLD = 4  # in one step
_WAITS_IN_A_STEP = 3

Wait = tuple[Card, ...]  # a card of a lock, then those of one rank that it lies on


class StepKind(Enum):
    WRONG_MOVE = auto()
    PLAY = auto()
    WAITS = auto()
    DEAD_END = auto()
    BETTER_MOVE = auto()
    SAFE = auto()


class Step(NamedTuple):
    kind: StepKind
    played: tuple[Move, ...]  # since the position of the error; the table shows their result
    coming: tuple[Move, ...] = ()  # the moves that the step tells of, and that the next has played
    waits: tuple[Wait, ...] = ()


class Example(NamedTuple):
    order: tuple[Card, ...]  # the whole stock, from the next draw on
    supposed: int  # how many cards at its end are supposed, as the player has not seen them
    lost: tuple[Move, ...]  # the error, then good play up to the dead end
    lock: AnyLock | None  # at that dead end
    reason: Reason | None = None  # None where a lost position is shown, and no error
    right: tuple[Move, ...] = ()  # a win against the same cards, which begins with the better move
    is_bad_luck: bool = False  # the move was no error, and the order is the real one

    def steps(self) -> list[Step]:
        """The moves between one step and the next play by themselves."""
        opening, told, lock = [], 0, self.lock
        if self.reason:
            told = self.lost.index(self.reason.move) + 1
            opening.append(Step(StepKind.WRONG_MOVE, self.lost[: told - 1], (self.reason.move,)))
        waits = _waits(lock) if lock and lock.stuck and not lock.is_simple else ()
        ending = [
            Step(StepKind.WAITS, self.lost, waits=waits[first : first + _WAITS_IN_A_STEP])
            for first in range(0, len(waits), _WAITS_IN_A_STEP)
        ]
        ending.append(Step(StepKind.DEAD_END, self.lost))
        if self.right and self.reason:
            ending += _better_steps(self.right, self.reason, self.lost)
        play, room = _play(self.lost, told), max(0, MOST_STEPS - len(opening) - len(ending))
        return [*opening, *play[max(0, len(play) - room) :], *ending]


def _better_steps(win: tuple[Move, ...], reason: Reason, lost: tuple[Move, ...]) -> list[Step]:
    """The better move, then its point: the pair that the reason names, unless the loss had it."""

    def is_in_the_way(move: Move) -> bool:
        # A king is the better move only if a draw buried it.
        return move.kind is MoveKind.KING and move not in reason.run[-1:]

    first = len(list(takewhile(is_in_the_way, win[:-1])))
    named = {told.card for told in (reason.gain or reason.link,) if told}
    named = named or {card for move in reason.run[-1:] for card in move.cards}
    point = next((at for at, move in enumerate(win) if named.intersection(move.cards)), first)
    safe = Step(StepKind.SAFE, win[: first + 1])
    if point > first and win[point] not in lost:
        safe = Step(StepKind.SAFE, win[:point], (win[point],))
    return [Step(StepKind.BETTER_MOVE, win[:first], (win[first],)), safe]


def _waits(lock: AnyLock) -> tuple[Wait, ...]:
    """Each card of the lock that lies on others, with those, one rank at a time."""
    waits: list[Wait] = []
    for over, under in lock.waits:
        if waits and (waits[-1][0], waits[-1][1].rank) == (over, under.rank):
            waits[-1] += (under,)
        else:
            waits.append((over, under))
    return tuple(waits)


def _play(moves: tuple[Move, ...], told: int) -> list[Step]:
    """A step after each run of draws, which also tells of the removals that those allow."""
    steps = []
    for at in range(told, len(moves) + 1):
        coming = tuple(takewhile(lambda move: move.cards, moves[at:]))
        drawn = at > 0 and not moves[at - 1].cards
        if (drawn and (coming or at == len(moves))) or (at == told and coming):
            steps.append(Step(StepKind.PLAY, moves[:at], coming))
    return steps
