"""All that is remembered about one deal, as immutable data. Never rename a stored enum value."""

import os
from datetime import date
from enum import IntEnum, StrEnum
from typing import NamedTuple

from links_qt.core.level import Level
from links_qt.core.moves import Outcome
from links_qt.games.game import Game


class Help(StrEnum):
    HINT = "hint"
    REVIEW = "review"
    SOLUTION = "solution"
    LOST_NOTICE = "lost-notice"  # an undo after being told that the game is lost
    PRACTICE = "practice"
    FILE = "file"


class Origin(StrEnum):
    DEAL = "deal"
    FILE_MOVES = "file-moves"  # never a loss
    WON_FILE = "won-file"  # counts for nothing


class Result(StrEnum):
    UNFINISHED = "unfinished"
    LOST = "lost"
    IMPOSSIBLE = "impossible"
    WON = "won"


class FirstTry(StrEnum):
    WON = "won"
    ASSISTED = "assisted"  # won, but no part of a streak
    LOST = "lost"


class Unjudged(IntEnum):
    """Why an attempt waits for the solver to say whether it was lost."""

    NO = 0
    GIVEN_UP = 1
    STUCK = 2


class SettledTry(NamedTuple):
    result: FirstTry
    level: Level
    order: int
    at: float


class Win(NamedTuple):
    order: int
    at: float
    moves: int
    seconds: int
    assisted: bool
    day: date | None = None  # that it counts for, by the player's own calendar
    no_undo: bool | None = None  # None from before undos were counted

    @property
    def goals(self) -> tuple[bool, bool, bool]:
        """Which stars it has earned: the win, no help, no undo."""
        return True, not self.assisted, bool(self.no_undo)

    @property
    def stars(self) -> int:
        return sum(self.goals)


def new_uid() -> str:
    return os.urandom(12).hex()


class Attempt(NamedTuple):
    """One line of moves at a deal. Every `order` is a place in the order of all play."""

    uid: str
    game: Game
    level: Level
    origin: Origin = Origin.DEAL
    milliseconds: int = 0
    prompted: frozenset[int] = frozenset()  # the moves from a hint, a solution or a review
    file_moves: int = 0  # how many of its first moves came from a file
    undos: int = 0  # these two stop counting at a win
    hints: int = 0
    played: bool = False  # the player has made a move of their own in it
    on_table: bool = True  # in a window, or waiting there for the next launch
    shown_lost: bool = False
    unjudged: Unjudged = Unjudged.NO
    accuracy: float | None = None
    order: int = 0
    started_at: float = 0
    updated_at: float = 0
    lost_at: float | None = None
    win: Win | None = None

    @property
    def ending(self) -> Outcome:
        """The outcome after all its moves, the undone ones too."""
        return self.game.positions[-1].outcome

    @property
    def score(self) -> int | None:
        """The points at its win, or else at its cursor. It is None in a game with no score."""
        game, score = self.game, self.game.rules.score
        moves = game.moves[: self.win.moves if self.win else game.cursor]
        return score.points(game.positions[0], moves) if score else None

    @property
    def finished(self) -> bool:
        """Whether the line is kept for good: moves may be added to it, but none replaced."""
        return self.ending is not Outcome.PLAYING or self.shown_lost or self.lost_at is not None


class DealRecord(NamedTuple):
    attempts: tuple[Attempt, ...] = ()  # in the order in which they began
    first_try: SettledTry | None = None
    help: frozenset[Help] = frozenset()
    impossible: bool = False
    day: date | None = None  # whose daily deal it is, once that day has come

    @property
    def latest(self) -> Attempt:
        """The attempt that was last opened, resumed or moved in."""
        return max(self.attempts, key=lambda attempt: attempt.order)

    @property
    def daily_win(self) -> Attempt | None:
        """The attempt that first won it as a daily deal. A win before its day is not one."""
        wins = {a.win: a for a in self.attempts if a.win and a.played}
        since = [win for win in wins if self.day and win.day and win.day >= self.day]
        return wins[min(since, key=lambda win: win.order)] if since else None

    def find(self, seen: Attempt) -> Attempt | None:
        """The attempt that a window last saw as `seen`.

        If another window has changed that one, this window's line may have gone on in a copy.
        """
        same = [attempt for attempt in self.attempts if attempt.uid == seen.uid]
        alike = (a for a in (*same, *self.attempts) if a.game == seen.game)
        return next((a for a in alike if a.on_table or a in same), next(iter(same), None))

    def result(self, attempt: Attempt) -> Result:
        """How this one line ended, whatever became of the deal. It is lost once it is given up."""
        if attempt.win or self.impossible:
            return Result.WON if attempt.win else Result.IMPOSSIBLE
        return Result.LOST if attempt.lost_at else Result.UNFINISHED
