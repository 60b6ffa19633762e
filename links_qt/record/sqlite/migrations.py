"""The steps that bring a library of any release up to date. The last one shows today's tables."""

from contextlib import suppress

from links_qt.core.moves import Move
from links_qt.games.registry import GAMES
from links_qt.record.rows import GARBLED, DealKey

_BY_VERSION_1 = "sequence = 0 OR place = 'unjudged' OR (won_at AND won_sequence IS NULL)"
DROP_RETIRED_TRIGGERS = [f"DROP TRIGGER IF EXISTS version_1_{on}" for on in ("update", "insert")]
# Never change the tables that a released step makes. Add a step, and fixtures in tests/data.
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
        # A window of version 1 that stayed open through a migration wrote only its own columns.
        f"""INSERT OR IGNORE INTO first_tries (game, deal, level, result, sequence, settled_at)
            SELECT game, deal, level,
                iif(lost_at AND origin = 'deal', 'lost', iif(won_assisted, 'assisted', 'won')),
                CAST(1e6 * updated_at AS INTEGER), updated_at
            FROM attempts WHERE ({_BY_VERSION_1}) AND played AND NOT impossible
                AND (won_at OR (lost_at AND origin = 'deal')) ORDER BY updated_at""",
        f"""UPDATE attempts SET sequence = CAST(1e6 * updated_at AS INTEGER),
            won_sequence = CAST(1e6 * won_at AS INTEGER), unjudged = place = 'unjudged',
            won_on = date(won_at, 'unixepoch', 'localtime') WHERE {_BY_VERSION_1}""",
    ),
    (
        *DROP_RETIRED_TRIGGERS,
        # The order of play becomes stamps, which two computers can compare.
        "CREATE TEMP TABLE stamps (old INTEGER PRIMARY KEY, stamp) WITHOUT ROWID",
        """INSERT INTO stamps SELECT old, n + max(at - n) OVER (ORDER BY old) FROM (
            SELECT old, row_number() OVER (ORDER BY old) AS n,
                CAST(1e6 * max(0, min(min(CAST(at AS REAL)), 32e9)) AS INTEGER) AS at
            FROM (
                SELECT sequence AS old, updated_at AS at FROM attempts
                UNION ALL SELECT won_sequence, won_at FROM attempts WHERE won_at IS NOT NULL
                UNION ALL SELECT sequence, settled_at FROM first_tries
            ) WHERE old IS NOT NULL GROUP BY old
        )""",
        "UPDATE first_tries SET sequence = (SELECT stamp FROM stamps WHERE old = sequence)",
        *(
            f"ALTER TABLE {table} RENAME TO old_{table}"
            for table in ("attempts", "helped", "practised", "ratings")
        ),
        # `deal` is the number, or else the layout as text. Each `sequence` is a stamp, and each
        # `*_at` is Unix time. The other columns are the fields of `Attempt` and `Win`.
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, place TEXT NOT NULL,
            game TEXT NOT NULL, deal NOT NULL, level TEXT NOT NULL, impossible INTEGER NOT NULL,
            origin TEXT NOT NULL, moves TEXT NOT NULL, cursor INTEGER NOT NULL,
            file_moves INTEGER NOT NULL, prompted TEXT NOT NULL, played INTEGER NOT NULL,
            milliseconds INTEGER NOT NULL, undos INTEGER NOT NULL, hints INTEGER NOT NULL,
            score INTEGER, unjudged INTEGER NOT NULL, reviewed INTEGER NOT NULL, accuracy REAL,
            begun INTEGER NOT NULL, first_move INTEGER NOT NULL, sequence INTEGER NOT NULL,
            visited INTEGER NOT NULL, shown_lost INTEGER NOT NULL, given_up INTEGER NOT NULL,
            started_at REAL NOT NULL, updated_at REAL NOT NULL, lost_at REAL,
            won_sequence INTEGER, won_at REAL, won_moves INTEGER, won_seconds INTEGER,
            won_assisted INTEGER, won_on TEXT, won_flawless INTEGER
        )""",
        # Every copy of a line has always kept its `started_at`, which so tells the try. When a
        # loss was shown is not known, so it is put too late to change the first try.
        """INSERT OR IGNORE INTO attempts SELECT
            id, uid, iif(place = 'unjudged', 'history', place), game, deal, level, impossible,
            origin, moves, cursor, file_moves, prompted, played, milliseconds, undos, hints,
            CASE WHEN score IS NULL AND game IN ('pyramid', 'king-tut')
                THEN stored_score(game, deal, moves, coalesce(won_moves, cursor)) ELSE score END,
            unjudged, accuracy IS NOT NULL, accuracy,
            CAST(1e6 * started_at AS INTEGER), CAST(1e6 * started_at AS INTEGER), stamp, stamp,
            CASE WHEN shown_lost THEN max(stamp, coalesce((
                SELECT sequence FROM first_tries WHERE game = line.game AND deal = line.deal
            ), 0)) ELSE 0 END,
            iif(unjudged = 1, stamp, 0), started_at, updated_at, lost_at,
            (SELECT stamp FROM stamps WHERE old = won_sequence), won_at, won_moves, won_seconds,
            won_assisted, won_on,
            CASE WHEN won_flawless IS NOT NULL THEN won_flawless OR NOT undos END
            FROM old_attempts AS line JOIN stamps ON old = sequence ORDER BY id""",
        # Before version 4, help was kept with each attempt.
        """INSERT OR IGNORE INTO old_helped (game, deal, help)
            SELECT game, deal, column1 FROM old_attempts,
                (VALUES ('hint'), ('review'), ('solution'), ('lost-notice'), ('practice'))
            WHERE aids != '' AND instr(aids, column1)
            UNION ALL
            SELECT game, deal, 'file' FROM old_attempts
            WHERE file_moves OR origin = 'file-moves'""",
        "DROP TABLE old_attempts",
        "DROP TABLE stamps",
        "CREATE INDEX attempts_by_deal ON attempts (game, deal)",
        "CREATE INDEX attempts_by_level ON attempts (game, level, deal)",
        "CREATE INDEX attempts_by_visit ON attempts (visited)",
        "CREATE INDEX attempts_on_tables ON attempts (game) WHERE place = 'table'",
        "CREATE INDEX attempts_unjudged ON attempts (game) WHERE unjudged",
        "CREATE INDEX attempts_by_time ON attempts (level, won_seconds) WHERE NOT won_assisted",
        "CREATE INDEX attempts_by_score ON attempts (game, score) WHERE score IS NOT NULL",
        """CREATE INDEX attempts_reviewed ON attempts (game, level)
            WHERE played AND accuracy IS NOT NULL""",
        # All that the statistics read of every deal, so that they need not page through the moves.
        """CREATE INDEX attempts_in_brief ON attempts (
            game, coalesce(won_sequence, sequence),
            deal, level, origin, impossible, lost_at, sequence, won_sequence, won_assisted, played
        ) WHERE played""",
        "DROP INDEX first_tries_in_order",
        "DROP INDEX first_tries_by_level",
        "CREATE INDEX first_tries_in_order ON first_tries (game, sequence, deal, level, result)",
        """CREATE TABLE helped (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL, deal NOT NULL, help TEXT NOT NULL,
            sequence INTEGER NOT NULL, UNIQUE (game, deal, help)
        )""",
        # Help had no date. It came by the first line that shows any, or else after all of them,
        # and never before a win that had none.
        """INSERT OR IGNORE INTO helped SELECT id, game, deal, help, (
                SELECT max(
                    coalesce(
                        min(iif(hints OR prompted != '' OR won_assisted, sequence, NULL)),
                        max(sequence) + 1, 0
                    ),
                    coalesce(max(iif(won_assisted, NULL, won_sequence)) + 1, 0)
                ) FROM attempts WHERE game = given.game AND deal = given.deal
            ) FROM old_helped AS given""",
        "DROP TABLE old_helped",
        """CREATE TABLE practised (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL, key TEXT NOT NULL,
            sequence INTEGER NOT NULL, UNIQUE (game, key)
        )""",
        "INSERT OR IGNORE INTO practised SELECT id, game, key, id FROM old_practised",
        "DROP TABLE old_practised",
        # The fields of `Stretch`. Its evidence is JSON, and empty until it has been weighed.
        """CREATE TABLE ratings (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL, deal NOT NULL, sequence INTEGER NOT NULL,
            start INTEGER NOT NULL, reach INTEGER NOT NULL,
            moves TEXT NOT NULL, cursors TEXT NOT NULL, evidence TEXT NOT NULL,
            UNIQUE (game, deal, sequence, start)
        )""",
        """INSERT OR IGNORE INTO ratings
            SELECT id, game, deal, CAST(1e6 * at AS INTEGER), start, reach, '', '', evidence
            FROM old_ratings""",
        "DROP TABLE old_ratings",
        "CREATE INDEX ratings_in_order ON ratings (game, sequence, deal)",
        "CREATE INDEX ratings_unweighed ON ratings (game) WHERE evidence = ''",
        # The fields of `Decision`. An older row was a mistake, and so cost at least this.
        "ALTER TABLE mistakes ADD COLUMN cost REAL NOT NULL DEFAULT 0.1",
        "ALTER TABLE mistakes ADD COLUMN better TEXT",
        """UPDATE mistakes SET theme = CASE theme WHEN 'exception' THEN 'other'
            WHEN 'planning' THEN 'locks' WHEN 'refusing' THEN 'for-the-stock' ELSE theme END""",
    ),
]


def stored_score(game: str, deal: int | str, moves: str, cursor: int) -> int | None:
    """The score of a row from before scores were kept, with no replay of its moves."""
    with suppress(*GARBLED):
        if score := GAMES[game].score:
            played = [Move.parse(word.removeprefix("*")) for word in moves.split()[:cursor]]
            return score.points(DealKey(game, deal).replay("").position, played)
    return None
