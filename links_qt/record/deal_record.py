"""All that is remembered about one deal, as immutable data. Never rename a stored enum value."""

import os
from datetime import date
from enum import IntEnum, StrEnum
from typing import NamedTuple

from links_qt.core.level import Level
from links_qt.core.moves import Outcome, spell
from links_qt.games.game import Game

MOST_STARS = 3


class Help(StrEnum):
    HINT = "hint"
    REVIEW = "review"
    SOLUTION = "solution"
    LOST_NOTICE = "lost-notice"  # an undo after being told that the game is lost
    TUTOR = "tutor"  # an undo after being told of a mistake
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
    """One line of moves at a deal. A *stamp* is a place in the order of all play: see `stamps`."""

    uid: str  # only for windows to hold it by, so another computer may know it by another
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
    unjudged: Unjudged = Unjudged.NO
    reviewed: bool = False
    accuracy: float | None = None
    # Stamps, each 0 until it has happened.
    begun: int = 0  # of its try, which every copy of the line shares
    first_move: int = 0
    order: int = 0  # of its latest new move, or else of its opening
    visited: int = 0  # when it was last opened, resumed or moved in
    shown_lost: int = 0
    given_up: int = 0
    started_at: float = 0  # the times of `begun` and `order`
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
        is_lost = self.shown_lost > 0 or self.lost_at is not None
        return is_lost or self.ending is not Outcome.PLAYING

    @property
    def to_review(self) -> Game:
        """A finished line is reviewed whole, even if the player has gone back since."""
        return self.game.at_end() if self.finished else self.game

    def includes(self, other: "Attempt") -> bool:
        """Whether this line is the other or has gone on from it, with all that came of that one."""
        return (
            self.begun == other.begun
            and self.game.shared_moves(other.game) == len(other.game.moves)
            and (self.played or not other.played)
            and (not other.shown_lost or 0 < self.shown_lost <= other.shown_lost)
            and other.lost_at in (None, self.lost_at)
            and (other.win is None or (self.win is not None and self.win.at == other.win.at))
        )


class DealRecord(NamedTuple):
    attempts: tuple[Attempt, ...] = ()  # in the order in which they began
    first_try: SettledTry | None = None
    help: frozenset[Help] = frozenset()
    impossible: bool = False
    day: date | None = None  # whose daily deal it is, once that day has come

    @property
    def latest(self) -> Attempt:
        """The attempt that was last opened, resumed or moved in."""
        return max(self.attempts, key=lambda attempt: attempt.visited)

    @property
    def daily_win(self) -> Attempt | None:
        """The attempt that first won it as a daily deal. A win before its day is not one."""
        wins = {a.win: a for a in self.attempts if a.win and a.played}
        since = [win for win in wins if self.day and win.day and win.day >= self.day]
        first = min(since, key=lambda win: (win.day != self.day, win.order), default=None)
        return wins[first] if first else None

    def tries(self) -> list[list[Attempt]]:
        """The lines of each try that was played, from the first. A try has several if it forked.

        A line that went on in another window is left out, as that one includes it.
        """
        lines: list[Attempt] = []
        for line in sorted(self.attempts, key=_place_in_play):
            if line.played and not any(other.includes(line) for other in lines):
                lines = [other for other in lines if not line.includes(other)] + [line]
        by_move = sorted(lines, key=lambda line: (line.first_move, line.begun))
        tries = dict.fromkeys(line.begun for line in by_move)
        return [[line for line in lines if line.begun == begun] for begun in tries]

    def line_of(self, game: Game) -> Attempt | None:
        """The latest attempt that these moves were saved from, if any."""

        def holds(attempt: Attempt) -> bool:
            # Somebody else's game is held only as it stands.
            fits = attempt.origin is Origin.DEAL or attempt.game.cursor == len(game.moves)
            return fits and attempt.game.shared_moves(game) == len(game.moves)

        return max(filter(holds, self.attempts), key=lambda each: each.visited, default=None)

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
        return Result.LOST if attempt.lost_at is not None else Result.UNFINISHED


def _place_in_play(line: Attempt) -> tuple[object, ...]:
    """Two computers can give two lines one stamp, and must still agree on their order."""
    won_at = line.win.at if line.win else 0
    return line.order, spell(line.game.moves), line.shown_lost, line.lost_at or 0, won_at
