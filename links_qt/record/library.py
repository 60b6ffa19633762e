"""Every attempt that the player has made, and each deal's first try."""

import time
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from links_qt.core.level import Level
from links_qt.games.game import Game
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.attempt import (
    Aid,
    Attempt,
    FirstTry,
    Origin,
    Saved,
    Whereabouts,
    from_row,
    to_row,
)
from links_qt.record.sqlite.database import Database

_COLUMNS = tuple(to_row(Saved(Attempt(Level.ANY), Game(MAIN_GAME.numbered(1)))))
_CHANGING = (
    *("moves", "cursor", "prompted", "file_moves", "accuracy", "undos"),
    *("milliseconds", "played", "place", "updated_at"),
)
_WRITTEN_ONCE = (
    "lost_at",
    "won_at",
    "won_moves",
    "won_seconds",
    "won_assisted",
    "won_on",
    "won_flawless",
)
# Naming the games lets SQLite use the indices, which all begin with that column.
_KNOWN_GAME = f"game IN ({', '.join(map(repr, GAMES))})"
_NEXT = "(SELECT coalesce(max(sequence), 0) + 1 FROM attempts)"
_SAVE = f"""
    INSERT INTO attempts ({", ".join(_COLUMNS)}, sequence, won_sequence)
    VALUES (:{", :".join(_COLUMNS)}, {_NEXT}, iif(:won_at IS NULL, NULL, {_NEXT}))
    ON CONFLICT (uid) DO UPDATE SET
    {", ".join(f"{name} = excluded.{name}" for name in (*_CHANGING, "sequence"))},
    {", ".join(f"{n} = coalesce({n}, excluded.{n})" for n in (*_WRITTEN_ONCE, "won_sequence"))}"""
# Every value here only ever rises, so two windows cannot undo each other's.
_AMEND = """
    UPDATE attempts SET
        milliseconds = max(milliseconds, :milliseconds),
        hints = max(hints, :hints),
        impossible = max(impossible, :impossible),
        shown_lost = max(shown_lost, :shown_lost),
        lost_at = coalesce(lost_at, :lost_at)
    WHERE uid = :uid"""
# The table takes one row a deal, so a first try that is settled cannot change.
_SETTLE = f"""
    INSERT OR IGNORE INTO first_tries (game, deal, level, result, sequence, settled_at)
    SELECT game, deal, level, :result, iif(:late, sequence, {_NEXT}), iif(:late, updated_at, :now)
    FROM attempts
    WHERE uid = :uid AND (:result != '{FirstTry.LOST}' OR origin = '{Origin.DEAL}')"""


class Library:
    """Only `save` adds an attempt, so nothing else can bring a deleted one back."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.database = Database(path, read_only=read_only)

    def save(self, saved: Saved) -> None:
        """Stores the moves, as the latest in the order of play."""
        saved.attempt.updated_at = time.time()
        self.database.write(_SAVE, to_row(saved), replaces=("save", saved.attempt.uid))

    def amend(self, attempt: Attempt) -> None:
        """Stores the clock, and what has come to be known about the line."""
        values = {
            "uid": attempt.uid,
            "milliseconds": attempt.milliseconds,
            "hints": attempt.hints,
            "impossible": attempt.impossible,
            "shown_lost": attempt.shown_lost,
            "lost_at": attempt.lost_at,
        }
        self.database.write(_AMEND, values)

    def note_aid(self, attempt: Attempt, aid: Aid) -> None:
        if aid not in attempt.aids:
            attempt.aids |= {aid}
            self._set(attempt, "aids = trim(aids || ' ' || :aid)", aid=aid)

    def note_accuracy(self, attempt: Attempt, accuracy: float | None) -> None:
        attempt.accuracy = accuracy
        self._set(attempt, "accuracy = :accuracy", accuracy=accuracy)

    def set_unjudged(self, attempt: Attempt, unjudged: bool) -> None:
        self._set(attempt, "unjudged = :unjudged", unjudged=unjudged)

    def settle(self, attempt: Attempt, result: FirstTry, *, late: bool = False) -> None:
        """Settles the first try at the attempt's deal, unless that was done before. One that is
        `late`, having waited for a verdict, takes the attempt's place in the order of play."""
        values = {"uid": attempt.uid, "result": result, "late": late, "now": time.time()}
        self.database.write(_SETTLE, values)

    def was_shown_lost(self, attempt: Attempt) -> bool:
        """In any window."""
        sql = "SELECT 1 FROM attempts WHERE uid = :uid AND shown_lost"
        return bool(self.database.read(sql, uid=attempt.uid))

    def find(self, uid: str) -> Saved | None:
        return next(self._attempts("uid = :uid", uid=uid), None)

    def on_tables(self, rules: Ruleset | None = None) -> Iterator[Saved]:
        """Of one game or of all, the latest first."""
        where = "place = :place" + (" AND game = :game" if rules else "")
        # The plus keeps SQLite from walking the whole history in that order.
        return self._attempts(
            where, "+sequence DESC", place=Whereabouts.TABLE, game=rules and rules.name
        )

    def unjudged(self) -> Iterator[Saved]:
        return self._attempts("unjudged")

    def attempts_at(self, rules: Ruleset, key: int | str) -> list[Saved]:
        """The first first."""
        return list(self._attempts("game = :game AND deal = :deal", game=rules.name, deal=key))

    def first_win(self, rules: Ruleset, key: int | str) -> Saved | None:
        where = "game = :game AND deal = :deal AND won_at IS NOT NULL"
        return next(self._attempts(where, "won_sequence", game=rules.name, deal=key), None)

    def days_won(self) -> set[date]:
        """Those whose daily deal was won on the day itself."""
        # date() gives null for a garbled one.
        rows = self.database.read("SELECT date(daily) FROM attempts WHERE daily = won_on")
        return {date.fromisoformat(day) for (day,) in rows if day}

    def dealt(self, rules: Ruleset, level: Level) -> set[int]:
        rows = self.database.read(
            "SELECT DISTINCT deal FROM attempts WHERE game = :game AND level = :level",
            game=rules.name,
            level=level,
        )
        return {deal for (deal,) in rows if isinstance(deal, int)}

    def resets(self) -> int:
        """How often a history has been deleted, by any window."""
        return len(self.database.read("SELECT id FROM resets"))

    def reset(self, rules: Ruleset) -> bool:
        """Deletes one game's history, and says whether it could."""
        values = {"game": rules.name, "now": time.time()}
        return self.database.write_now(
            [
                ("DELETE FROM attempts WHERE game = :game", values),
                ("DELETE FROM first_tries WHERE game = :game", values),
                ("DELETE FROM mistakes WHERE game = :game", values),
                ("INSERT INTO resets (at) VALUES (:now)", values),
            ]
        )

    def _set(self, attempt: Attempt, assignment: str, **values: object) -> None:
        sql = f"UPDATE attempts SET {assignment} WHERE uid = :uid"
        self.database.write(sql, values | {"uid": attempt.uid})

    def _attempts(self, where: str, order: str = "id", **values: object) -> Iterator[Saved]:
        rows = self.database.read(
            f"SELECT {', '.join(_COLUMNS)} FROM attempts"
            f" WHERE {_KNOWN_GAME} AND {where} ORDER BY {order}",
            **values,
        )
        for row in rows:
            try:
                yield from_row(dict(zip(_COLUMNS, row, strict=True)))
            except (ValueError, TypeError, IndexError, AttributeError):
                # One garbled row stays where it is, and hides no other.
                continue
