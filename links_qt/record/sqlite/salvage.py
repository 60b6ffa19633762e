"""Carries rows out of a library that is damaged or has lost its file, and into a sound one."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from links_qt.record.sqlite import schema
from links_qt.record.sqlite.connections import ERRORS, copy_of, in_memory

# No attempt takes fewer bytes, which bounds the ids that a file can hold.
_SMALLEST_ROW = 100

_Rows = list[sqlite3.Row]


class Salvage(NamedTuple):
    """What could be read: a library in memory, which is `whole` if no row was out of reach."""

    library: sqlite3.Connection
    whole: bool

    @property
    def games(self) -> int:
        played = "SELECT count(*) FROM (SELECT DISTINCT game, deal FROM attempts WHERE played)"
        return int(self.library.execute(played).fetchone()[0])


def salvage(source: sqlite3.Connection) -> Salvage:
    try:
        # With this, SQLite reads on past a damaged schema or a file that is cut short.
        source.execute("PRAGMA writable_schema = ON")
        memory = in_memory(schema.version(source))
    except ERRORS:
        return Salvage(in_memory(), whole=False)
    with suppress(*ERRORS):
        schema.check(source)
        return _read_tables(source, memory)
    with suppress(*ERRORS), closing(copy_of(source)) as copy:
        _restore_tables(copy, memory)
        return _read_tables(copy, memory)
    return _read_tables(source, memory)


def _restore_tables(damaged: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    """Gives each table its sound definition back, and drops the indices and the triggers."""
    damaged.execute("PRAGMA writable_schema = ON")
    for table in sound.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
        damaged.execute(
            "UPDATE sqlite_master SET type = 'table', name = :name, tbl_name = :name, sql = :sql"
            " WHERE name = :name OR (type = 'table' AND tbl_name = :name)",
            dict(table),
        )
    damaged.execute("DELETE FROM sqlite_master WHERE type != 'table'")
    damaged.execute("PRAGMA writable_schema = RESET")
    damaged.execute("PRAGMA writable_schema = ON")


def _read_tables(source: sqlite3.Connection, memory: sqlite3.Connection) -> Salvage:
    source.text_factory = lambda text: text.decode(errors="replace")
    whole = True
    for table, columns in _columns(memory).items():
        select = f"SELECT {', '.join(columns)} FROM {table} NOT INDEXED"
        try:
            rows = source.execute(select).fetchall()
        except ERRORS:
            rows, whole = _one_by_one(source, select), False
        _insert(memory, table, columns, rows)
    schema.migrate(memory)
    return Salvage(memory, whole)


def merge(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Adds the rows that the target lacks, unless it has had a reset that deleted them."""
    resets = "SELECT at FROM resets"
    if set(target.execute(resets)) - set(source.execute(resets)):
        return
    for table, columns in _columns(source).items():
        rows = source.execute(f"SELECT {', '.join(columns)} FROM {table} ORDER BY id").fetchall()
        _insert(target, table, columns, rows)


def set_aside(path: Path) -> Path:
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    aside = path.rename(path.with_stem(f"{path.stem}-damaged-{stamp}"))
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def _one_by_one(source: sqlite3.Connection, select: str) -> _Rows:
    """Reads the rows by id, which reaches the pages after the bad one where a scan would stop."""
    rows: _Rows = []
    with suppress(*ERRORS):
        (pages,), (size,) = (
            source.execute(f"PRAGMA page_{n}").fetchone() for n in ("count", "size")
        )
        for row_id in range(1, pages * size // _SMALLEST_ROW):
            with suppress(*ERRORS):
                rows += source.execute(f"{select} WHERE id = ?", (row_id,))
    return rows


def _columns(library: sqlite3.Connection) -> dict[str, list[str]]:
    """The columns of each table, without `id`, which only keeps the rows in order."""
    tables = library.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    names = "SELECT name FROM pragma_table_info(?) WHERE name != 'id'"
    return {table: [name for (name,) in library.execute(names, (table,))] for (table,) in tables}


def _insert(library: sqlite3.Connection, table: str, columns: list[str], rows: _Rows) -> None:
    slots = ", ".join("?" * len(columns))
    library.executemany(
        f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({slots})", rows
    )
