"""A day's result: how the first try at its deal went, and any later win."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from links_qt.games.game import Game
from links_qt.record.deal_record import Attempt, DealRecord, FirstTry

_STRETCHES = 7


class Stretch(Enum):
    """How a seventh of the way to the win went."""

    QUICK = auto()
    SLOW = auto()  # it took more draws than removals
    HINTED = auto()
    ENDED = auto()
    NOT_REACHED = auto()


class DailyResult(NamedTuple):
    first: Attempt
    won: Attempt | None  # the attempt that won the day, at any try
    winning_try: int  # its number from 1, or 0
    is_late: bool = False  # it was won after its day

    @property
    def first_game(self) -> Game:
        """The first try as it ended."""
        first = self.first
        if first.win:
            return first.game.at(min(first.win.moves, len(first.game.moves)))
        return first.game.at_end() if first.finished else first.game

    def stretches(self) -> list[Stretch]:
        """The course of the first try, in equal shares of the cards that had to leave."""
        game = self.first_game
        whole = game.positions[0].cards_left
        shares = [(whole - each.cards_left) * _STRETCHES // whole for each in game.positions]
        reached = _STRETCHES if self.first.win else shares[game.cursor]

        def stretch(share: int) -> Stretch:
            cursors = [cursor for cursor in range(game.cursor) if shares[cursor] == share]
            if share >= reached:
                return Stretch.ENDED if share == reached else Stretch.NOT_REACHED
            if self.first.prompted.intersection(cursors):
                return Stretch.HINTED
            draws = sum(not game.moves[cursor].cards for cursor in cursors)
            return Stretch.SLOW if 2 * draws > len(cursors) else Stretch.QUICK

        return list(map(stretch, range(_STRETCHES)))


def daily_result(record: DealRecord) -> DailyResult | None:
    """The result of a daily deal, or None until its first try is over. A restart ends a try."""
    tries, won = record.tries(), record.daily_win
    if not (record.day and tries):
        return None
    if not (won and won.win):
        first = _as_it_ended(tries[0])
        # A win from before its day leaves the day to be played.
        over = not first.win and (first.finished or tries[1:] or record.first_try)
        return DailyResult(first, None, 0) if over else None
    earlier = next(index for index, lines in enumerate(tries) if lines[0].begun == won.begun)
    # Asking for the solution loses the first try, even if that line goes on to win.
    lost = record.first_try is not None and record.first_try.result is FirstTry.LOST
    if not (earlier or lost):
        return DailyResult(won, won, 1, won.win.day != record.day)
    failed = ([line for line in lines if not line.includes(won)] for lines in tries)
    before = next(
        (lines for lines in failed if lines and lines[0].first_move < won.win.order), [won]
    )
    return DailyResult(_as_it_ended(before), won, max(earlier, 1) + 1, won.win.day != record.day)


def is_at_first_try(record: DealRecord) -> bool:
    """Whether this is a daily deal whose first try is under way."""
    return bool(record.day and record.tries() and not (record.first_try or daily_result(record)))


def _as_it_ended(lines: Sequence[Attempt]) -> Attempt:
    """The line that stands for a try: the first to end, or else the latest."""
    return next((line for line in lines if line.finished), lines[-1])
