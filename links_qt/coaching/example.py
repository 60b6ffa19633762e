"""What Show Me plays on the table: one order of the stock, cut into steps."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from links_qt.coaching.reasons import AnyLock, Reason
from links_qt.core.cards import Card
from links_qt.core.moves import Move

# Of a longer stretch of play, only this many steps at each end are shown.
_STEPS_AT_EACH_END = 2
MOST_MOVES_TOLD = 4  # in one step


class StepKind(Enum):
    WRONG_MOVE = auto()
    PLAY = auto()
    WAIT = auto()  # one card of the lock lies on another
    RESERVED = auto()
    DEAD_END = auto()
    BETTER_MOVE = auto()
    SAFE = auto()


class Step(NamedTuple):
    kind: StepKind
    played: tuple[Move, ...]  # since the position of the error; the table shows their result
    coming: tuple[Move, ...] = ()  # the moves that the step tells of, and that the next has played
    cards: tuple[Card, ...] = ()  # for a wait: a card, then one or two that it lies on
    skips: bool = False  # some moves before it are not told


class Example(NamedTuple):
    order: tuple[Card, ...]  # the whole stock, from the next draw on
    supposed: int  # how many cards at its end are supposed, as the player has not seen them
    lost: tuple[Move, ...]  # the error, then good play up to the dead end
    lock: AnyLock | None  # at that dead end
    reason: Reason | None = None  # None where a lost position is shown, and no error
    right: tuple[Move, ...] = ()  # the better move, and the start of its win against the same cards

    def steps(self) -> list[Step]:
        steps, told, lock = [], 0, self.lock
        if self.reason:
            told = self.lost.index(self.reason.move) + 1
            steps.append(Step(StepKind.WRONG_MOVE, self.lost[: told - 1], (self.reason.move,)))
        steps += _shortened(_play(self.lost, told))
        if lock and lock.stuck and not lock.is_simple:
            steps += [Step(StepKind.WAIT, self.lost, cards=cards) for cards in _waits(lock)]
            steps += [Step(StepKind.RESERVED, self.lost)] * bool(lock.reserved)
        steps.append(Step(StepKind.DEAD_END, self.lost))
        if self.right and self.reason:
            point = self.reason.run[-1:]  # a king is the better move only if a draw buried it
            kings = len(
                list(takewhile(lambda m: len(m.cards) == 1 and m not in point, self.right[:-1]))
            )
            steps.append(Step(StepKind.BETTER_MOVE, self.right[:kings], self.right[kings:][:1]))
            steps += self._point_of(_play(self.right, kings + 1))
            steps.append(Step(StepKind.SAFE, self.right, skips=True))
        return steps

    def _point_of(self, steps: list[Step]) -> list[Step]:
        """The one step of the better line that makes the link or the run, if any does."""
        reason = self.reason
        cards = [reason.link.card] if reason and reason.link else []
        cards += reason.run[-1].cards if reason and reason.run else ()
        for index, step in enumerate(steps):
            for made, move in enumerate(step.coming, 1):
                if set(cards) & set(move.cards):
                    untold = step.coming[:made][:-MOST_MOVES_TOLD]
                    coming, skips = step.coming[len(untold) : made], bool(index or untold)
                    return [Step(StepKind.PLAY, step.played + untold, coming, skips=skips)]
        return []


def _waits(lock: AnyLock) -> list[tuple[Card, ...]]:
    """Each card of the lock that lies on others, with those, two of one rank at a time."""
    waits: list[tuple[Card, ...]] = []
    for over, under in lock.waits:
        if (
            waits
            and len(waits[-1]) == 2
            and (waits[-1][0], waits[-1][1].rank) == (over, under.rank)
        ):
            waits[-1] += (under,)
        else:
            waits.append((over, under))
    return waits


def _play(moves: tuple[Move, ...], told: int) -> list[Step]:
    """A step after each run of draws, which also tells of the removals that those allow."""
    steps = []
    for at in range(told, len(moves) + 1):
        coming = tuple(takewhile(lambda move: move.cards, moves[at:]))
        drawn = at > 0 and not moves[at - 1].cards
        if (drawn and (coming or at == len(moves))) or (at == told and coming):
            steps.append(Step(StepKind.PLAY, moves[:at], coming))
    return steps


def _shortened(steps: list[Step]) -> list[Step]:
    if len(steps) > 2 * _STEPS_AT_EACH_END + 1:
        del steps[_STEPS_AT_EACH_END:-_STEPS_AT_EACH_END]
        steps[_STEPS_AT_EACH_END] = steps[_STEPS_AT_EACH_END]._replace(skips=True)
    return steps
