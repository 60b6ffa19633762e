"""Merges another library's rows into this one: a union, so the order of merges never matters."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from links_qt.record import rows
from links_qt.record.backup.soundness import COLUMNS
from links_qt.record.deal_record import Attempt, DealRecord, new_uid
from links_qt.record.rows import DealKey
from links_qt.record.union import unite

Row = dict[str, Any]

_ROWS_PER_STEP = 2000
_CONTENTS = """SELECT
    (SELECT count(*) FROM (SELECT DISTINCT game, deal FROM attempts WHERE played)),
    (SELECT count(*) FROM practised WHERE key GLOB 'lesson:*'),
    (SELECT count(*) FROM practised WHERE key GLOB '[0-9]*'),
    (SELECT count(DISTINCT rtrim(key, '0123456789')) FROM practised WHERE key GLOB 'stop:*')"""
# A row's uid and place are this computer's own business.
_shared = itemgetter(*sorted(COLUMNS["attempts"].keys() - {"uid", "place", "impossible"}))
# Each other table's key, and how two rows with one key rank. The higher stands. `@` is the row.
_RANKS = {
    "first_tries": (
        "game, deal",
        "-@sequence, @result = 'lost', @result = 'assisted', @level, @settled_at",
    ),
    "helped": ("game, deal, help", "-@sequence"),
    "mistakes": (
        "game, deal, moves",
        "NOT coalesce(@played = @better, 0), @due_on IS NULL, @rights, coalesce(@due_on, ''),"
        " @cost, @theme, coalesce(@played, ''), coalesce(@better, '')",
    ),
    "practised": ("game, key", "-@sequence"),
    "ratings": ("game, deal, sequence, start", "@reach, @moves, @cursors, @evidence"),
}
# What the rule book would have said of a win, had it known what came earlier on the other side.
_HINDSIGHT = (
    """UPDATE attempts SET won_assisted = 1 WHERE NOT won_assisted AND EXISTS (
        SELECT 1 FROM helped
        WHERE game = attempts.game AND deal = attempts.deal AND sequence < won_sequence
    )""",
    """UPDATE first_tries SET result = 'assisted' WHERE result = 'won' AND EXISTS (
        SELECT 1 FROM helped
        WHERE game = first_tries.game AND deal = first_tries.deal
            AND sequence < first_tries.sequence
    )""",
    """UPDATE first_tries SET result = 'lost' WHERE result != 'lost' AND id IN (
        SELECT first.id FROM attempts AS line CROSS JOIN first_tries AS first USING (game, deal)
        WHERE played AND origin = 'deal' AND shown_lost AND shown_lost < first.sequence
    )""",
)


class Contents(NamedTuple):
    games: int
    lessons: int
    puzzles: int
    stops: int

    @staticmethod
    def of(library: sqlite3.Connection) -> "Contents":
        return Contents(*library.execute(_CONTENTS).fetchone())


class Gain(NamedTuple):
    """What a merge has brought."""

    added: Contents
    continued: int  # the games that were here already, and have had more play elsewhere

    @property
    def is_nothing(self) -> bool:
        return not any(self.added) and not self.continued


def merge(
    tables: Mapping[str, Sequence[Row]],
    library: sqlite3.Connection,
    show: Callable[[float], object] = lambda _: None,
) -> Gain:
    """Takes in these sound rows, inside the caller's transaction. `show` gets the share done."""
    before, lines = Contents.of(library), tables["attempts"]
    played = _found(library, "SELECT game, deal FROM attempts WHERE played")
    impossible = _found(library, "SELECT game, deal FROM attempts WHERE impossible")
    impossible |= {(row["game"], row["deal"]) for row in lines if row["impossible"]}
    in_use = _found(library, "SELECT game FROM attempts WHERE place = 'table'")
    new_lines, gaining = _merge_known_tries(library, lines)
    gaining |= {(row["game"], row["deal"]) for row in new_lines if row["played"]}

    new = {**tables, "attempts": _for_this_library(library, new_lines)}
    done, total = 0, sum(map(len, new.values()))
    for table, table_rows in new.items():
        for start in range(0, len(table_rows), _ROWS_PER_STEP):
            show(0.2 + 0.7 * (done + start) / total)
            values = map(itemgetter(*COLUMNS[table]), table_rows[start : start + _ROWS_PER_STEP])
            library.executemany(_insertion(table), values)
        done += len(table_rows)
    _fill_empty_tables(library, lines, {game for (game,) in in_use})
    sql = "UPDATE attempts SET impossible = 1 WHERE game = ? AND deal = ? AND NOT impossible"
    library.executemany(sql, impossible)
    for statement in _HINDSIGHT:
        library.execute(statement)
    added = (now - then for then, now in zip(before, Contents.of(library), strict=True))
    return Gain(Contents(*added), len(gaining & played))


def _found(library: sqlite3.Connection, sql: str) -> set[tuple[Any, ...]]:
    return set(map(tuple, library.execute(sql)))


def _merge_known_tries(
    library: sqlite3.Connection, lines: Iterable[Row]
) -> tuple[list[Row], set[tuple[Any, ...]]]:
    """Unites each try that has two lines to compare.

    Returns the other rows, which need no replay, and the deals that have gained some play.
    """
    tries: defaultdict[tuple[Any, ...], list[Row]] = defaultdict(list)
    for row in lines:
        tries[row["game"], row["deal"], row["begun"]].append(row)
    known = _found(library, "SELECT game, deal, begun FROM attempts")
    others: list[Row] = []
    gaining: set[tuple[Any, ...]] = set()
    for name, theirs in tries.items():
        if name not in known and len(theirs) == 1:
            others += theirs
            continue
        sql = "SELECT * FROM attempts WHERE game = ? AND deal = ? AND begun = ?"
        ours, key = library.execute(sql, name).fetchall(), DealKey(*name[:2])
        if len(ours) == len(theirs) == 1 and _shared(ours[0]) == _shared(theirs[0]):
            continue
        old = tuple(rows.attempts_in(key, ours))
        new = tuple(unite(old, list(rows.attempts_in(key, theirs))))
        gone = {line.uid for line in old} - {line.uid for line in new}
        library.executemany("DELETE FROM attempts WHERE uid = ?", zip(gone))
        rows.store(library, key, DealRecord(old), DealRecord(new), stamp=0)
        if any(_is_news(line, old) for line in new):
            gaining.add(key)
    return others, gaining


def _is_news(line: Attempt, ours: Sequence[Attempt]) -> bool:
    """Whether it has play that our lines lack, other than moves that were undone here since."""
    was_undone = not line.finished and any(
        own.undos > line.undos and own.order > line.order for own in ours
    )
    return line.played and not was_undone and not any(own.includes(line) for own in ours)


def _for_this_library(library: sqlite3.Connection, lines: Iterable[Row]) -> list[Row]:
    taken = _found(library, "SELECT uid FROM attempts")
    return [
        row | {"uid": new_uid() if (row["uid"],) in taken else row["uid"], "place": "history"}
        for row in lines
    ]


def _fill_empty_tables(library: sqlite3.Connection, lines: Iterable[Row], in_use: set[str]) -> None:
    """A game that was on a table there is so here, if that game's table is empty."""
    waiting = (row for row in lines if row["place"] == "table" and row["game"] not in in_use)
    latest = {row["game"]: row for row in sorted(waiting, key=itemgetter("visited"))}
    library.executemany(
        """UPDATE attempts SET place = 'table' WHERE id = (
            SELECT id FROM attempts WHERE game = :game AND deal = :deal AND begun = :begun
            ORDER BY visited DESC
        )""",
        latest.values(),
    )


def _insertion(table: str) -> str:
    columns = ", ".join(COLUMNS[table])
    sql = f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(COLUMNS[table]))})"
    if table not in _RANKS:
        return sql
    key, rank = _RANKS[table]
    changes = ", ".join(f"{column} = excluded.{column}" for column in COLUMNS[table])
    is_higher = f"({rank.replace('@', 'excluded.')}) > ({rank.replace('@', f'{table}.')})"
    return f"{sql} ON CONFLICT ({key}) DO UPDATE SET {changes} WHERE {is_higher}"
