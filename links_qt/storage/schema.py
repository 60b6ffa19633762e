"""The library's tables. `PRAGMA user_version` is the number of migrations applied."""

import sqlite3

# A released migration is never edited: add another, and a fixture under tests/data.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,           -- the order in which attempts began
            uid TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            deal NOT NULL,                    -- the number, or else the layout as text
            level TEXT NOT NULL,
            daily TEXT,                       -- the ISO date of a daily deal
            origin TEXT NOT NULL,
            moves TEXT NOT NULL,              -- '*' starts a move joined to the one before
            cursor INTEGER NOT NULL,
            milliseconds INTEGER NOT NULL,
            aids TEXT NOT NULL,
            played INTEGER NOT NULL,          -- the player has made a move
            place TEXT NOT NULL,
            impossible INTEGER NOT NULL,
            started_at REAL NOT NULL,         -- every *_at is Unix time
            updated_at REAL NOT NULL,
            lost_at REAL,
            won_at REAL,
            won_moves INTEGER,
            won_seconds INTEGER,
            won_assisted INTEGER
        )""",
        "CREATE INDEX attempts_by_deal ON attempts (game, deal)",
        "CREATE INDEX attempts_by_level ON attempts (game, level, deal)",
        "CREATE INDEX attempts_by_place ON attempts (game, place)",
        # All that the statistics read, so that they need not page through the moves.
        """CREATE INDEX attempts_in_brief ON attempts (
            game, played, id, deal, level, origin, cursor, milliseconds, impossible,
            updated_at, lost_at, won_at, won_moves, won_seconds, won_assisted
        )""",
    ),
]


class NewerLibraryError(Exception):
    """The library was written by a later release."""


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerLibraryError
    return found


def migrate(connection: sqlite3.Connection) -> None:
    if version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, as another window may have come first.
        for statements in MIGRATIONS[version(connection) :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
