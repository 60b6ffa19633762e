"""Checks and migrates a library. `PRAGMA user_version` is the number of migrations applied."""

import sqlite3
import zlib
from contextlib import closing

from links_qt.record.sqlite.migrations import MIGRATIONS, stored_score

# Of today's version and its schema, which spares a launch running every migration to compare.
LATEST_CHECKSUM = (5, 3727260328)


class NewerLibraryError(Exception):
    """The library was written by a later release."""


class DamagedSchemaError(sqlite3.DatabaseError):
    """The library's tables are not those that its version has."""


def latest_version() -> int:
    return len(MIGRATIONS)


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > latest_version():
        raise NewerLibraryError
    return found


def check(connection: sqlite3.Connection, *, nothing_more: bool = False) -> None:
    """Raises for a library that is newer, or whose schema has been garbled into another."""
    with connection, closing(sqlite3.connect(":memory:", isolation_level=None)) as sound:
        connection.execute("BEGIN")
        number, found = version(connection), definitions(connection)
        if not nothing_more and (number, checksum(found)) == LATEST_CHECKSUM:
            return
        migrate(sound, number)
        if (ours := definitions(sound)) - found or (nothing_more and found - ours):
            raise DamagedSchemaError


def definitions(library: sqlite3.Connection) -> set[str]:
    rows = library.execute("SELECT type || name || tbl_name || sql FROM sqlite_master")
    # Not `split`, which takes in a vertical tab: one bit from a new line, and no space to SQLite.
    return {(text or "").replace(" ", "").replace("\n", "") for (text,) in rows}


def checksum(found: set[str]) -> int:
    return zlib.crc32("".join(sorted(found)).encode())


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Brings the library up to date in one transaction, so a failure or a kill changes nothing."""
    to = latest_version() if to is None else to
    if version(connection) == to:
        return
    connection.create_function("stored_score", 4, stored_score)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, as another window may have come first.
        for statements in MIGRATIONS[version(connection) : to]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {to}")
