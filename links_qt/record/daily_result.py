"""A day's result: how the first try at its deal went, and any later win."""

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
    tries, won = [attempt for attempt in record.attempts if attempt.played], record.daily_win
    if not (record.day and tries):
        return None
    if won:
        # Asking for the solution loses the first try, even if that line goes on to win.
        lost = record.first_try is not None and record.first_try.result is FirstTry.LOST
        return DailyResult(tries[0], won, max(tries.index(won), lost) + 1)
    # A win from before its day leaves the day to be played.
    over = not tries[0].win and (tries[0].finished or tries[1:] or record.first_try)
    return DailyResult(tries[0], None, 0) if over else None
