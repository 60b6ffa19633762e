"""The library's tables. `PRAGMA user_version` is the number of migrations applied."""

import re
import sqlite3
from contextlib import closing

from links_qt.record.rows import stored_score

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
    (
        # The order of play, which a system clock that is set back cannot upset.
        "ALTER TABLE attempts ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE attempts ADD COLUMN won_sequence INTEGER",
        "ALTER TABLE attempts ADD COLUMN shown_lost INTEGER NOT NULL DEFAULT 0",
        # It waits for the solver to say whether it was lost.
        "ALTER TABLE attempts ADD COLUMN unjudged INTEGER NOT NULL DEFAULT 0",
        # How many of its first moves came from a file, and the indices of those from the coach.
        "ALTER TABLE attempts ADD COLUMN file_moves INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE attempts ADD COLUMN prompted TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE attempts ADD COLUMN accuracy REAL",
        """CREATE TABLE first_tries (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            deal NOT NULL,
            level TEXT NOT NULL,
            result TEXT NOT NULL,
            sequence INTEGER NOT NULL,
            settled_at REAL NOT NULL,
            UNIQUE (game, deal)
        )""",
        "CREATE TABLE resets (id INTEGER PRIMARY KEY, at REAL NOT NULL UNIQUE)",
        "DROP INDEX attempts_in_brief",
        # Version 1 knew only the time, so its games are put in that order.
        """UPDATE attempts SET
            sequence = CAST(1e6 * updated_at AS INTEGER),
            won_sequence = CAST(1e6 * won_at AS INTEGER),
            unjudged = place = 'unjudged',
            place = iif(place = 'unjudged', 'history', place)""",
        # A deal's earliest loss or win is its first try: the later ones are ignored.
        """INSERT OR IGNORE INTO first_tries (game, deal, level, result, sequence, settled_at)
            SELECT game, deal, level, result, CAST(1e6 * at AS INTEGER), at FROM (
                SELECT game, deal, level, 'lost' AS result, lost_at AS at FROM attempts
                WHERE played AND lost_at IS NOT NULL AND origin = 'deal'
                    AND deal NOT IN (SELECT deal FROM attempts WHERE impossible)
                UNION ALL
                SELECT game, deal, level,
                    iif(won_assisted OR origin != 'deal', 'assisted', 'won'), won_at
                FROM attempts WHERE played AND won_at IS NOT NULL
            ) ORDER BY at""",
        "CREATE INDEX first_tries_in_order ON first_tries (game, sequence, id, result)",
        "CREATE INDEX first_tries_by_level ON first_tries (game, level, sequence, id, result)",
        # All that the statistics read of every deal, so that they need not page through the moves.
        """CREATE INDEX attempts_in_brief ON attempts (
            game, coalesce(won_sequence, sequence),
            deal, level, origin, impossible, lost_at, sequence, won_sequence, played
        ) WHERE played""",
        "CREATE INDEX attempts_by_time ON attempts (level, won_seconds) WHERE NOT won_assisted",
        "CREATE INDEX attempts_by_sequence ON attempts (sequence)",
        "CREATE INDEX attempts_unjudged ON attempts (game) WHERE unjudged",
    ),
    (
        "ALTER TABLE attempts ADD COLUMN undos INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE attempts ADD COLUMN hints INTEGER NOT NULL DEFAULT 0",
        # Null for a win from before undos were counted.
        "ALTER TABLE attempts ADD COLUMN won_flawless INTEGER",
        # The player's own date at the win, which a later change of time zone must not move.
        "ALTER TABLE attempts ADD COLUMN won_on TEXT",
        """UPDATE attempts SET won_on = date(won_at, 'unixepoch', 'localtime')
            WHERE won_at IS NOT NULL""",
        """CREATE TABLE mistakes (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            deal NOT NULL,
            moves TEXT NOT NULL,              -- those before the mistake
            theme TEXT NOT NULL,
            due_on TEXT,                      -- the ISO date from which it is asked; null if solved
            UNIQUE (game, deal, moves)
        )""",
        "CREATE TABLE practised (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE)",
        "DROP INDEX attempts_in_brief",
        """CREATE INDEX attempts_in_brief ON attempts (
            game, coalesce(won_sequence, sequence),
            deal, level, origin, impossible, lost_at, sequence, won_sequence, won_assisted, played
        ) WHERE played""",
        """CREATE INDEX attempts_reviewed ON attempts (game, sequence, level, accuracy, origin)
            WHERE played AND accuracy IS NOT NULL""",
        "CREATE INDEX attempts_won_on_the_day ON attempts (daily) WHERE daily = won_on",
    ),
    (
        # Help and the day now hang on the deal: `aids` is only read, and `daily` not even that.
        """CREATE TABLE helped (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL, deal NOT NULL, help TEXT NOT NULL,
            UNIQUE (game, deal, help)
        )""",
        "DROP INDEX attempts_won_on_the_day",
        "UPDATE attempts SET unjudged = 2 WHERE unjudged AND place = 'table'",
        "UPDATE attempts SET won_assisted = 1 WHERE won_at IS NOT NULL AND origin != 'deal'",
        "CREATE TEMP TABLE keys AS SELECT id, key FROM practised",
        "DROP TABLE practised",
        """CREATE TABLE practised (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL DEFAULT 'links', key TEXT NOT NULL,
            UNIQUE (game, key)
        )""",
        "INSERT INTO practised (id, key) SELECT id, key FROM keys",
        "DROP TABLE keys",
        "ALTER TABLE attempts ADD COLUMN score INTEGER",
        """UPDATE attempts SET score = stored_score(game, deal, moves, coalesce(won_moves, cursor))
            WHERE game IN ('pyramid', 'king-tut')""",
        "CREATE INDEX attempts_by_score ON attempts (game, score) WHERE score IS NOT NULL",
        "ALTER TABLE mistakes ADD COLUMN rights INTEGER NOT NULL DEFAULT 0",
        # The mistake itself, which an older row takes from the game that it was made in.
        "ALTER TABLE mistakes ADD COLUMN played TEXT",
        """UPDATE mistakes SET played = (
            SELECT ltrim(substr(replace(moves, '*', ''), length(mistakes.moves) + 1)) || ' '
            FROM attempts WHERE game = mistakes.game AND deal = mistakes.deal
                AND replace(moves, '*', '') LIKE ltrim(mistakes.moves || ' %') ORDER BY id
        )""",
        "UPDATE mistakes SET played = substr(played, 1, instr(played, ' ') - 1)",
        "CREATE INDEX mistakes_by_day ON mistakes (game, due_on)",
        """CREATE TABLE ratings (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            deal NOT NULL,
            start INTEGER NOT NULL,           -- the stretch of the deal that was rated,
            reach INTEGER NOT NULL,           -- as the game measures progress
            evidence TEXT NOT NULL,           -- JSON
            at REAL NOT NULL,
            UNIQUE (game, deal, start)
        )""",
        "CREATE INDEX ratings_in_order ON ratings (game, at)",
        # A window of version 1 that stays open through a migration goes on writing only the
        # columns that it knows. These triggers fill in the others, as the migrations would have.
        """CREATE TRIGGER version_1_update AFTER UPDATE ON attempts
            WHEN new.sequence = 0 OR 'unjudged' IN (old.place, new.place)
                OR (new.won_at IS NOT NULL AND new.won_sequence IS NULL)
                OR (new.sequence = old.sequence AND new.updated_at != old.updated_at)
            BEGIN
                UPDATE attempts SET sequence = (SELECT max(sequence) + 1 FROM attempts),
                    unjudged = place = 'unjudged' WHERE id = new.id;
                UPDATE attempts SET won_sequence = sequence,
                    won_on = date(won_at, 'unixepoch', 'localtime'),
                    won_assisted = won_assisted OR origin != 'deal'
                WHERE id = new.id AND won_at IS NOT NULL AND won_sequence IS NULL;
                INSERT INTO first_tries (game, deal, level, result, sequence, settled_at)
                SELECT game, deal, level,
                    iif(lost_at IS NOT NULL AND origin = 'deal', 'lost',
                        iif(won_assisted, 'assisted', 'won')),
                    sequence, updated_at
                FROM attempts WHERE id = new.id AND played AND NOT impossible
                    AND (won_at IS NOT NULL OR (lost_at IS NOT NULL AND origin = 'deal'))
                    AND NOT EXISTS (
                        SELECT 1 FROM first_tries WHERE game = new.game AND deal = new.deal
                    );
            END""",
        """CREATE TRIGGER version_1_insert AFTER INSERT ON attempts WHEN new.sequence = 0
            BEGIN UPDATE attempts SET sequence = 0 WHERE id = new.id; END""",
        """UPDATE attempts SET sequence = 0 WHERE sequence = 0 OR place = 'unjudged'
            OR (won_at IS NOT NULL AND won_sequence IS NULL)""",
    ),
]


class NewerLibraryError(Exception):
    """The library was written by a later release."""


class DamagedSchemaError(sqlite3.DatabaseError):
    """The library's tables are not those that its version has."""


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerLibraryError
    return found


def check(connection: sqlite3.Connection, *, nothing_more: bool = False) -> None:
    """Raises for a library that is newer, or whose schema has been garbled into another."""

    def definitions(library: sqlite3.Connection) -> set[str]:
        rows = library.execute("SELECT type || name || tbl_name || sql FROM sqlite_master")
        # Not `\s`, which takes in a vertical tab: one bit from a new line, and no space to SQLite.
        return {re.sub("[ \n]", "", text or "") for (text,) in rows}

    with connection, closing(sqlite3.connect(":memory:", isolation_level=None)) as sound:
        connection.execute("BEGIN")
        migrate(sound, version(connection))
        ours, found = definitions(sound), definitions(connection)
        if ours - found or (nothing_more and found - ours):
            raise DamagedSchemaError


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Brings the library up to date in one transaction, so a failure or a kill changes nothing."""
    to = len(MIGRATIONS) if to is None else to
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
