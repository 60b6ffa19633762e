"""One line of play at one deal, and its row in the library.

Enum values are stored: never rename one.
"""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from links_qt.core.level import Level
from links_qt.core.moves import Move, Outcome
from links_qt.games.game import Game
from links_qt.games.notation import read_game, write_rows
from links_qt.games.registry import GAMES
from links_qt.games.ruleset import Ruleset


class Aid(StrEnum):
    HINT = "hint"
    REVIEW = "review"
    SOLUTION = "solution"
    LOST_NOTICE = "lost-notice"


class Origin(StrEnum):
    DEAL = "deal"
    FILE_MOVES = "file-moves"  # never a loss, and its win is assisted
    WON_FILE = "won-file"  # counts for nothing


class Whereabouts(StrEnum):
    TABLE = "table"  # in a window, or waiting for the next launch
    HISTORY = "history"


class Result(StrEnum):
    UNFINISHED = "unfinished"
    LOST = "lost"
    IMPOSSIBLE = "impossible"
    WON = "won"


class FirstTry(StrEnum):
    WON = "won"
    ASSISTED = "assisted"  # won, but no part of a streak
    LOST = "lost"


class Win(NamedTuple):
    at: float
    moves: int
    seconds: int
    assisted: bool
    day: date | None = None  # where the player was
    flawless: bool | None = None  # with no undo or restart; None from before those were counted

    @property
    def stars(self) -> int:
        return 1 if self.assisted else 2 + bool(self.flawless)


def new_uid() -> str:
    return os.urandom(12).hex()


@dataclass(eq=False, repr=False)
class Attempt:
    """All that is recorded about a game besides its deal and moves."""

    level: Level
    daily: date | None = None
    origin: Origin = Origin.DEAL
    uid: str = field(default_factory=new_uid)
    milliseconds: int = 0
    aids: frozenset[Aid] = frozenset()
    prompted: frozenset[int] = frozenset()  # the moves from a hint, a solution or a review
    file_moves: int = 0
    undos: int = 0  # these two stop counting at a win
    hints: int = 0
    played: bool = False
    whereabouts: Whereabouts = Whereabouts.TABLE
    impossible: bool = False
    shown_lost: bool = False
    accuracy: float | None = None
    started_at: float = field(default_factory=time.time)
    updated_at: float = field(default_factory=time.time)
    lost_at: float | None = None
    win: Win | None = None

    def branch(self) -> "Attempt":
        """A new attempt that goes on from this one, with its clock and aids but no result."""
        return Attempt(
            self.level,
            self.daily,
            self.origin,
            milliseconds=self.milliseconds,
            aids=self.aids,
            prompted=self.prompted,
            file_moves=self.file_moves,
            undos=self.undos,
            hints=self.hints,
            impossible=self.impossible,
        )


class Saved(NamedTuple):
    attempt: Attempt
    game: Game

    @property
    def ends_stuck(self) -> bool:
        """After all its moves, the undone ones too."""
        return self.game.positions[-1].outcome is Outcome.STUCK

    @property
    def result(self) -> Result:
        """Of this line alone."""
        attempt = self.attempt
        if attempt.win:
            return Result.WON
        if attempt.impossible:
            return Result.IMPOSSIBLE
        lost = attempt.lost_at or attempt.shown_lost or self.ends_stuck
        return Result.LOST if lost else Result.UNFINISHED

    @property
    def finished(self) -> bool:
        """A finished line is kept for good: moves may be added to it, but none replaced."""
        attempt, ending = self.attempt, self.game.positions[-1].outcome
        return bool(ending is not Outcome.PLAYING or attempt.shown_lost or attempt.lost_at)


def deal_key(game: Game) -> int | str:
    """What makes two attempts at one game the same deal."""
    return game.deal.number or write_rows(game)


def game_of(rules: Ruleset, key: int | str) -> Game:
    """At the start of the deal with that key."""
    return (
        Game(rules.numbered(key))
        if isinstance(key, int)
        else read_game(f"game: {rules.name}\n{key}")
    )


def to_row(saved: Saved) -> dict[str, object]:
    attempt, game = saved
    won_at, won_moves, won_seconds, won_assisted, won_on, flawless = attempt.win or (None,) * 6
    return {
        "uid": attempt.uid,
        "game": game.name,
        "deal": deal_key(game),
        "level": attempt.level,
        "daily": attempt.daily and attempt.daily.isoformat(),
        "origin": attempt.origin,
        "moves": " ".join("*" * (i in game.joined) + str(m) for i, m in enumerate(game.moves)),
        "cursor": game.cursor,
        "milliseconds": attempt.milliseconds,
        "aids": " ".join(sorted(attempt.aids)),
        "prompted": " ".join(map(str, sorted(attempt.prompted))),
        "file_moves": attempt.file_moves,
        "undos": attempt.undos,
        "hints": attempt.hints,
        "played": attempt.played,
        "place": attempt.whereabouts,
        "impossible": attempt.impossible,
        "shown_lost": attempt.shown_lost,
        "accuracy": attempt.accuracy,
        "started_at": attempt.started_at,
        "updated_at": attempt.updated_at,
        "lost_at": attempt.lost_at,
        "won_at": won_at,
        "won_moves": won_moves,
        "won_seconds": won_seconds,
        "won_assisted": won_assisted,
        "won_on": won_on and won_on.isoformat(),
        "won_flawless": flawless,
    }


def from_row(row: Mapping[str, Any]) -> Saved:
    """Replays the moves, so a row that is not a legal game raises rather than loads."""
    game = game_of(GAMES[row["game"]], row["deal"])
    for word in row["moves"].split():
        game = game.play(Move.parse(word.removeprefix("*")), join=word.startswith("*"))
    win = None
    if row["won_at"] is not None:
        win = Win(
            row["won_at"],
            row["won_moves"],
            row["won_seconds"],
            bool(row["won_assisted"]),
            row["won_on"] and date.fromisoformat(row["won_on"]),
            None if row["won_flawless"] is None else bool(row["won_flawless"]),
        )
    attempt = Attempt(
        Level(row["level"]),
        daily=row["daily"] and date.fromisoformat(row["daily"]),
        origin=Origin(row["origin"]),
        uid=row["uid"],
        milliseconds=int(row["milliseconds"]),
        aids=frozenset(map(Aid, row["aids"].split())),
        prompted=frozenset(map(int, row["prompted"].split())),
        file_moves=int(row["file_moves"]),
        undos=int(row["undos"]),
        hints=int(row["hints"]),
        played=bool(row["played"]),
        whereabouts=Whereabouts(row["place"]),
        impossible=bool(row["impossible"]),
        shown_lost=bool(row["shown_lost"]),
        accuracy=row["accuracy"],
        started_at=row["started_at"],
        updated_at=row["updated_at"],
        lost_at=row["lost_at"],
        win=win,
    )
    return Saved(attempt, game.at(row["cursor"]))
