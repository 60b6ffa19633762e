"""Loads and stores the record of every deal. What an event does to one is for the rule book."""

import sqlite3
import time
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from links_qt.core.level import Level
from links_qt.games.daily import DailyDeals
from links_qt.games.registry import GAMES
from links_qt.record import rows, rule_book
from links_qt.record.days import local_time, streak_up_to, today
from links_qt.record.deal_record import Attempt, DealRecord
from links_qt.record.events import Event, Moment, Reset
from links_qt.record.rows import DealKey
from links_qt.record.sqlite.database import Database

# Naming the games lets SQLite use the indices, which all begin with that column.
_DEALS = f"SELECT game, deal FROM attempts WHERE game IN ({', '.join(map(repr, GAMES))})"


class _Entry:
    """An event, as a change of the database. It reads the record afresh, so it can wait."""

    def __init__(self, key: DealKey, event: Event, now: Moment) -> None:
        self.key, self.event, self.now = key, event, now

    def __call__(self, connection: sqlite3.Connection) -> None:
        old = rows.load(partial(_read, connection), self.key, self.now.time.date())
        rows.store(connection, self.key, old, rule_book.apply(old, self.event, self.now))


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

    def on_tables(self) -> list[Attempt]:
        """The attempts that are in a window or wait for one, the latest first."""
        found = (attempt for attempt in self._attempts("place = 'table'") if attempt.on_table)
        return sorted(found, key=lambda attempt: -attempt.order)

    def played_before(self, key: DealKey) -> Attempt | None:
        """The latest attempt at any other deal of the same game."""
        found = self.database.read_saved(
            "SELECT game, deal FROM attempts INDEXED BY attempts_by_sequence"
            " WHERE game = :game AND deal != :deal ORDER BY sequence DESC LIMIT 1",
            **key._asdict(),
        )
        record = self.record(DealKey._make(found[0])) if found else DealRecord()
        return record.latest if record.attempts else None

    def unjudged(self) -> list[Attempt]:
        return [attempt for attempt in self._attempts("unjudged") if attempt.unjudged]

    def days_won(self, daily: DailyDeals) -> set[date]:
        """The days whose daily deal was won on the day itself."""
        wins = [
            (deal, date.fromisoformat(day))
            for deal, day in self.database.read_saved(
                # date() gives null for a garbled one.
                "SELECT deal, date(won_on) AS day FROM attempts INDEXED BY attempts_by_deal"
                f" WHERE game = :game AND day > '1' AND deal IN {tuple(daily.numbers())}",
                game=daily.game,
            )
        ]
        for key in {entry.key for entry in self._waiting() if entry.key.game == daily.game}:
            wins += [
                (key.deal, a.win.day) for a in self.record(key).attempts if a.win and a.win.day
            ]
        return {day for deal, day in wins if deal == daily.number(day)}

    def streak_on(self, daily: DailyDeals, day: date) -> int:
        """The run of days won that ends with this one."""
        return streak_up_to(self.days_won(daily), day)

    def dealt(self, game: str, level: Level) -> set[int]:
        """The numbers of the deals that the player has been given at this level."""
        sql = "SELECT DISTINCT deal FROM attempts WHERE game = :game AND level = :level"
        return {deal for (deal,) in self.database.read_saved(sql, game=game, level=level)}

    def reset(self, game: str) -> bool:
        """Deletes one game's history, and says whether it could."""

        def delete(connection: sqlite3.Connection) -> None:
            read = partial(_read, connection)
            tables = read(f"{_DEALS} AND game = :game AND place = 'table'", game=game)
            kept = {key: rows.load(read, key, today()) for key in map(DealKey._make, tables)}
            for table in ("attempts", "first_tries", "helped", "mistakes", "ratings"):
                read(f"DELETE FROM {table} WHERE game = :game", game=game)
            read("INSERT OR IGNORE INTO resets (at) VALUES (:now)", now=time.time())
            for key, record in kept.items():
                rows.store(connection, key, DealRecord(), rule_book.apply(record, Reset(), now))

        now = self._now()
        return self.database.change_now(delete)

    def _now(self) -> Moment:
        last = self.database.read_saved("SELECT CAST(max(sequence) AS INTEGER) FROM attempts")
        self._order = 1 + max([self._order, *(order or 0 for (order,) in last)])
        return Moment(self._order, local_time())

    def _waiting(self) -> Iterator[_Entry]:
        return (change for change in self.database.waiting if isinstance(change, _Entry))

    def _attempts(self, where: str) -> Iterator[Attempt]:
        """Every attempt at each deal that has a row like this, or an event that waits."""
        keys = set(map(DealKey._make, self.database.read_saved(f"{_DEALS} AND {where}")))
        for key in keys | {entry.key for entry in self._waiting()}:
            yield from self.record(key).attempts


def _read(connection: sqlite3.Connection, sql: str, **values: object) -> list[Any]:
    return connection.execute(sql, values).fetchall()
