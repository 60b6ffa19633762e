"""Loads and stores the record of every deal. What an event does to one is for the rule book."""

import sqlite3
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from links_qt.core.level import Level
from links_qt.core.moves import Outcome
from links_qt.games.registry import GAMES, KEYS, MAIN_GAME, keys_of
from links_qt.record import rows, rule_book
from links_qt.record.days import local_time, today
from links_qt.record.deal_record import Attempt, DealRecord
from links_qt.record.events import Event, Moment, Reset
from links_qt.record.rows import DealKey
from links_qt.record.sqlite.database import Database
from links_qt.record.stamps import next_stamp

_DEALS = "SELECT game, deal FROM attempts WHERE"
_LAST_STAMPS = """
    SELECT CAST(max(visited, shown_lost, given_up) AS INTEGER),
        CAST(sequence AS INTEGER), CAST(updated_at AS REAL)
    FROM attempts ORDER BY visited DESC LIMIT 1"""
# Each keeps the worker busy after a launch, and a backup may bring any number.
_MOST_UNJUDGED, _MOST_UNREVIEWED = 20, 10


class _Entry:
    """An event, as a change of the database. It reads the record afresh, so it can wait."""

    def __init__(self, key: DealKey, event: Event, now: Moment) -> None:
        self.key, self.event, self.now = key, event, now

    def __call__(self, connection: sqlite3.Connection) -> None:
        old = rows.load(partial(_read, connection), self.key, self.now.time.date())
        new = rule_book.apply(old, self.event, self.now)
        rows.store(connection, self.key, old, new, self.now.order)


class Library:
    """Its answers include the events that the disk has not taken yet."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.database = Database(path, read_only=read_only)
        self._order = 0

    def apply(self, key: DealKey, event: Event) -> DealRecord:
        """Records that this has just happened to the deal, and returns its new record."""
        self.database.change(_Entry(key, event, self._now()))
        return self.record(key)

    def record(self, key: DealKey) -> DealRecord:
        record = rows.load(self.database.read_saved, key, today())
        for entry in self._waiting():
            if entry.key == key:
                record = rule_book.apply(record, entry.event, entry.now)
        return record

    def on_table(self, game: str) -> list[Attempt]:
        """The attempts of this game that are in a window or wait for one, the latest first."""
        found = self._attempts(f"place = 'table' AND {_in_any_set(game)}")
        own = (each for each in found if each.on_table and each.game.name == game)
        return sorted(own, key=lambda attempt: -attempt.visited)

    def last_game(self) -> str:
        """The game whose table was last used."""
        sql = "SELECT game FROM attempts INDEXED BY attempts_on_tables WHERE place = 'table'"
        found = self.database.read(f"{sql} ORDER BY visited DESC")
        return next((game for (game,) in found if game in KEYS), MAIN_GAME)

    def games_to_rate(self) -> list[str]:
        found = self.database.read_saved("SELECT DISTINCT game FROM ratings WHERE evidence = ''")
        return [game for (game,) in found if game in KEYS]

    def has_played(self, game: str) -> bool:
        sql = "SELECT 1 FROM attempts WHERE game = :game AND played LIMIT 1"
        return bool(self.database.read_saved(sql, game=game))

    def played_before(self, key: DealKey) -> Attempt | None:
        """The latest attempt at any other deal of the same game, under whichever house rules."""
        found = self.database.read_saved(
            "SELECT game, deal FROM attempts INDEXED BY attempts_by_visit"
            f" WHERE {_in_any_set(GAMES[key.game].game)} AND (game, deal) != (:game, :deal)"
            " ORDER BY visited DESC LIMIT 1",
            **key._asdict(),
        )
        record = self.record(DealKey._make(found[0])) if found else DealRecord()
        return record.latest if record.attempts else None

    def unjudged(self) -> list[Attempt]:
        found = self._attempts(f"unjudged LIMIT {_MOST_UNJUDGED}")
        return [attempt for attempt in found if attempt.unjudged]

    def unreviewed(self) -> list[Attempt]:
        """The latest lines that have ended, and whose review never came."""
        latest = f"SELECT id FROM attempts ORDER BY visited DESC LIMIT {_MOST_UNREVIEWED}"

        def has_ended(line: Attempt) -> bool:
            return line.ending is not Outcome.PLAYING or (line.shown_lost > 0 and not line.on_table)

        found = self._attempts(f"id IN ({latest}) AND played AND NOT reviewed")
        return [line for line in found if has_ended(line) and not line.reviewed]

    def has_lost_twice(self, game: str) -> bool:
        """Whether this game's two latest first tries were both lost."""
        sql = "SELECT result FROM first_tries WHERE game = :game ORDER BY sequence DESC LIMIT 2"
        return [result for (result,) in self.database.read_saved(sql, game=game)] == ["lost"] * 2

    def dealt(self, game: str, level: Level) -> set[int]:
        """The numbers of the deals that the player has been given at this level."""
        sql = f"SELECT DISTINCT deal FROM attempts WHERE {_in_any_set(game)} AND level = :level"
        return {deal for (deal,) in self.database.read_saved(sql, level=level)}

    def reset(self, game: str) -> bool:
        """Deletes one game's history, and says whether it could."""

        def delete(connection: sqlite3.Connection) -> None:
            read = partial(_read, connection)
            tables = read(f"{_DEALS} place = 'table' AND game = :game", game=game)
            kept = {key: rows.load(read, key, today()) for key in map(DealKey._make, tables)}
            for table in ("attempts", "first_tries", "helped", "mistakes", "ratings"):
                read(f"DELETE FROM {table} WHERE game = :game", game=game)
            read("INSERT OR IGNORE INTO resets (at) VALUES (:now)", now=time.time())
            for key, record in kept.items():
                left = rule_book.apply(record, Reset(), now)
                rows.store(connection, key, DealRecord(), left, now.order)

        now = self._now()
        return self.database.change_now(delete)

    def _now(self) -> Moment:
        last, *known = next(iter(self.database.read_saved(_LAST_STAMPS)), (0, 0, 0))
        self._order = next_stamp(max(self._order, last), *known)
        return Moment(self._order, local_time())

    def _waiting(self) -> Iterator[_Entry]:
        return (change for change in self.database.waiting if isinstance(change, _Entry))

    def _attempts(self, where: str) -> Iterator[Attempt]:
        """Every attempt at each deal that has a row like this, or an event that waits."""
        found = map(DealKey._make, self.database.read_saved(f"{_DEALS} {where}"))
        keys = {key for key in found if key.game in KEYS}
        for key in keys | {entry.key for entry in self._waiting()}:
            yield from self.record(key).attempts


def _in_any_set(game: str) -> str:
    """The condition that a row is of this game, under any of its house rules."""
    return f"game IN ({', '.join(map(repr, keys_of(game)))})"


def _read(connection: sqlite3.Connection, sql: str, **values: object) -> list[Any]:
    return connection.execute(sql, values).fetchall()
