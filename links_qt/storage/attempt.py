"""One try at one deal, and its row in the library. Enum values are stored: never rename one."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.games.links.deal import Deal
from links_qt.games.links.game import Game
from links_qt.games.links.notation import read_game, write_layout
from links_qt.games.links.rules import GAME_NAME


class Aid(StrEnum):
    HINT = "hint"
    REVIEW = "review"
    SOLUTION = "solution"
    LOST_NOTICE = "lost-notice"


class Origin(StrEnum):
    DEAL = "deal"
    FILE_MOVES = "file-moves"  # sets no time record
    WON_FILE = "won-file"  # counts for nothing


class Place(StrEnum):
    TABLE = "table"  # in a window, or waiting for the next launch
    UNJUDGED = "unjudged"  # left, before the solver said whether it was lost
    HISTORY = "history"


class Win(NamedTuple):
    at: float
    moves: int
    seconds: int
    assisted: bool


def new_uid() -> str:
    return os.urandom(12).hex()


@dataclass(eq=False, repr=False)
class Attempt:
    game: Game
    level: Level
    daily: date | None = None
    origin: Origin = Origin.DEAL
    uid: str = field(default_factory=new_uid)
    milliseconds: int = 0
    aids: frozenset[Aid] = frozenset()
    played: bool = False
    place: Place = Place.TABLE
    impossible: bool = False
    started_at: float = field(default_factory=time.time)
    updated_at: float = field(default_factory=time.time)
    lost_at: float | None = None
    win: Win | None = None


def deal_key(deal: Deal) -> int | str:
    """What makes two attempts the same deal."""
    return deal.number or write_layout(deal)


def to_row(attempt: Attempt) -> dict[str, object]:
    game, win = attempt.game, attempt.win
    return {
        "uid": attempt.uid,
        "game": GAME_NAME,
        "deal": deal_key(game.deal),
        "level": attempt.level,
        "daily": attempt.daily and attempt.daily.isoformat(),
        "origin": attempt.origin,
        "moves": " ".join("*" * (i in game.joined) + str(m) for i, m in enumerate(game.moves)),
        "cursor": game.cursor,
        "milliseconds": attempt.milliseconds,
        "aids": " ".join(sorted(attempt.aids)),
        "played": attempt.played,
        "place": attempt.place,
        "impossible": attempt.impossible,
        "started_at": attempt.started_at,
        "updated_at": attempt.updated_at,
        "lost_at": attempt.lost_at,
        **{f"won_{name}": getattr(win, name, None) for name in Win._fields},
    }


def from_row(row: Mapping[str, Any]) -> Attempt:
    """Replays the moves, so a row that is not a legal game raises rather than loads."""
    key = row["deal"]
    game = Game(Deal.numbered(key)) if isinstance(key, int) else read_game(key)
    for word in row["moves"].split():
        game = game.play(Move.parse(word.removeprefix("*")), join=word.startswith("*"))
    win = None
    if row["won_at"] is not None:
        win = Win(row["won_at"], row["won_moves"], row["won_seconds"], bool(row["won_assisted"]))
    return Attempt(
        game.at(row["cursor"]),
        Level(row["level"]),
        daily=row["daily"] and date.fromisoformat(row["daily"]),
        origin=Origin(row["origin"]),
        uid=row["uid"],
        milliseconds=int(row["milliseconds"]),
        aids=frozenset(map(Aid, row["aids"].split())),
        played=bool(row["played"]),
        place=Place(row["place"]),
        impossible=bool(row["impossible"]),
        started_at=row["started_at"],
        updated_at=row["updated_at"],
        lost_at=row["lost_at"],
        win=win,
    )
