"""Adds to the library whatever a backup has and it lacks, in one transaction."""

import heapq
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter

from links_qt.core.problems import NotationError, Problem
from links_qt.record.backup.archive import Backup, Contents, Row
from links_qt.record.backup.soundness import COLUMNS
from links_qt.record.sqlite.database import Database

# Each waits for the solver at the next launch, so an endless number must not come in.
_MOST_UNJUDGED = 20
_ROWS_PER_STEP = 2000
_CACHE_KIBIBYTES, _USUAL_CACHE_KIBIBYTES = 100_000, 2000
# Two attempts that agree in these are one.
_SAME_LINE = ("game", "deal", "started_at", "moves", "played", "won_at", "lost_at")
# Where a table holds a place in the order of play, and the time that goes with it.
_ORDERS = (
    ("attempts", "sequence", "updated_at"),
    ("attempts", "won_sequence", "won_at"),
    ("first_tries", "sequence", "settled_at"),
)
_CONFLICTS = {
    "first_tries": """(game, deal) DO UPDATE SET level = excluded.level, result = excluded.result,
        sequence = excluded.sequence, settled_at = excluded.settled_at""",
    # The one that has been learned further stands.
    "mistakes": """(game, deal, moves) DO UPDATE
        SET rights = excluded.rights, due_on = excluded.due_on
        WHERE due_on IS NOT NULL AND (excluded.due_on IS NULL OR excluded.rights > rights)""",
}


def restore(
    backup: Backup, database: Database, show: Callable[[float], object] = lambda _: None
) -> Contents:
    """Returns what was added. It raises only `NotationError`, and then nothing has changed.

    `show` gets the share that is done. It is called inside the transaction, so it may only draw.
    """
    counts: list[Contents] = []

    def merge(library: sqlite3.Connection) -> None:
        counts.append(Contents.of(library))
        tables = backup.tables | {
            "attempts": _ready(library, list(_new_attempts(library, backup.tables["attempts"]))),
            "first_tries": list(_earlier_tries(library, backup.tables["first_tries"])),
        }
        show(0.15)
        _interleave(library, tables)
        done, total = 0, sum(map(len, tables.values()))
        for table, rows in tables.items():
            columns = COLUMNS[table]
            slots = ", ".join("?" * len(columns))
            for start in range(0, len(rows), _ROWS_PER_STEP):
                show(0.3 + 0.6 * (done + start) / total)
                library.executemany(
                    f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({slots})"
                    f" ON CONFLICT {_CONFLICTS.get(table, 'DO NOTHING')}",
                    map(itemgetter(*columns), rows[start : start + _ROWS_PER_STEP]),
                )
            done += len(rows)
        counts.append(Contents.of(library))

    # With room for all the indices, adding many rows takes half the time.
    database.read_saved(f"PRAGMA cache_size = -{_CACHE_KIBIBYTES}")
    is_done = database.change_now(merge)
    database.read_saved(f"PRAGMA cache_size = -{_USUAL_CACHE_KIBIBYTES}")
    if not is_done:
        raise NotationError(Problem.LIBRARY_REFUSES)
    database.checkpoint(now=True)
    return Contents(*(after - before for before, after in zip(*counts, strict=True)))


def _new_attempts(library: sqlite3.Connection, rows: Iterable[Row]) -> Iterator[Row]:
    """Copies of the lines that are missing. One that went on elsewhere comes as another attempt."""
    lines = set(map(tuple, library.execute(f"SELECT {', '.join(_SAME_LINE)} FROM attempts")))
    sql = "SELECT uid, CAST(updated_at AS REAL), won_at, lost_at FROM attempts"
    own = {uid: rest for uid, *rest in library.execute(sql)}
    line_of = itemgetter(*_SAME_LINE)
    for row in (row for row in rows if line_of(row) not in lines):
        uid = row["uid"]
        if uid in own:
            updated_at, won_at, lost_at = own[uid]
            has_ended = (row["won_at"] and not won_at) or (row["lost_at"] and not lost_at)
            if row["updated_at"] > updated_at or has_ended:
                uid = f"{uid[:100]}-{round(row['updated_at'] * 1000)}"
        if uid not in own:
            yield row | {"uid": uid}


def _ready(library: sqlite3.Connection, rows: list[Row]) -> list[Row]:
    """Leaves a restored game on a table only if that one is empty."""
    sql = "SELECT DISTINCT game FROM attempts WHERE place = 'table'"
    taken, unjudged = {game for (game,) in library.execute(sql)}, 0
    for row in sorted(rows, key=itemgetter("sequence"), reverse=True):
        if row["place"] == "table":
            row["place"] = "history" if row["game"] in taken else "table"
            taken.add(row["game"])
        unjudged += bool(row["unjudged"])
        row["unjudged"] *= unjudged <= _MOST_UNJUDGED
    return rows


def _earlier_tries(library: sqlite3.Connection, rows: Iterable[Row]) -> Iterator[Row]:
    sql = "SELECT game, deal, CAST(settled_at AS REAL) FROM first_tries"
    own = {(game, deal): at for game, deal, at in library.execute(sql)}
    return (
        r.copy() for r in rows if r["settled_at"] < own.get((r["game"], r["deal"]), float("inf"))
    )


def _interleave(library: sqlite3.Connection, new: dict[str, list[Row]]) -> None:
    """Numbers both orders of play as one, by the clock. Each keeps its own order within."""
    theirs: dict[int, float] = {}
    for table, order, time in _ORDERS:
        theirs |= {row[order]: row[time] for row in new[table] if row[order] is not None}
    if not theirs:
        return
    ours: dict[int, float] = {}
    for table, order, time in _ORDERS:
        sql = f"SELECT {order}, CAST(coalesce({time}, 0) AS REAL) FROM {table}"
        ours.update(library.execute(f"{sql} WHERE typeof({order}) = 'integer'"))
    renumbered: Sequence[dict[int, int]] = ({}, {})
    sides = (
        [(times[o], o, side) for o in sorted(times)] for side, times in enumerate((ours, theirs))
    )
    last = 0
    for _, old, side in heapq.merge(*sides):
        # Ours keep their numbers for as long as they can, which spares writing them.
        last = renumbered[side][old] = max(last + 1, 0 if side else old)
    library.create_function("renumbered", 1, lambda old: renumbered[0].get(old, old))
    for table, order, _ in _ORDERS:
        library.execute(
            f"UPDATE {table} SET {order} = renumbered({order}) WHERE {order} != renumbered({order})"
        )
        for row in new[table]:
            row[order] = renumbered[1].get(row[order])
