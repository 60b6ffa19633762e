"""Statistics, derived from the attempts each time. One deal is one entry."""

from collections.abc import Collection
from enum import StrEnum
from itertools import compress
from operator import itemgetter
from typing import Final, NamedTuple

from links_qt.core.level import Level
from links_qt.games.links.rules import GAME_NAME
from links_qt.storage.attempt import Origin
from links_qt.storage.library import Library


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    IMPOSSIBLE = "impossible"
    UNFINISHED = "unfinished"


class Entry(NamedTuple):
    """A deal's first win or, without one, its latest attempt."""

    finished: float
    deal: int | str
    level: Level
    result: Result
    moves: int
    seconds: int
    assisted: bool


class Totals(NamedTuple):
    played: int
    won: int
    lost: int
    best_seconds: int | None
    streak: int
    best_streak: int

    @property
    def rate(self) -> float | None:
        """Unfinished and impossible deals count neither way."""
        return self.won / (self.won + self.lost) if self.won or self.lost else None


# Tens of thousands of rows must load at once, so a row's level and standing come as one small
# number, its kind, and sums over rows are made on strings of those bytes.
_UNFINISHED, _LOST, _IMPOSSIBLE, _ASSISTED, _FROM_FILE, _RECORD = range(6)
_RESULTS = (Result.UNFINISHED, Result.LOST, Result.IMPOSSIBLE, *[Result.WON] * 3)
_STANDINGS = len(_RESULTS)
_LEVELS = list(Level)
_KINDS = [(level, result) for level in _LEVELS for result in _RESULTS]
_LETTERS = "".join(result[0] for _, result in _KINDS).encode().ljust(256)
_SETS_RECORD = bytes(kind % _STANDINGS == _RECORD for kind in range(256))

_Row = tuple[float, int | str, int, int, int]
_FINISHED: Final = 0
_DEAL: Final = 1
_KIND: Final = 2

# Rows that are not what they should be are passed over.
_ATTEMPTS = f"""
    SELECT coalesce(won_at, lost_at, updated_at) AS finished, deal,
        CASE level {" ".join(f"WHEN '{lv}' THEN {i * _STANDINGS}" for i, lv in enumerate(Level))}
        END + CASE
            WHEN won_at IS NULL THEN iif(impossible, {_IMPOSSIBLE}, lost_at IS NOT NULL)
            WHEN won_assisted THEN {_ASSISTED}
            ELSE iif(origin = '{Origin.DEAL}', {_RECORD}, {_FROM_FILE})
        END,
        CAST(coalesce(won_moves, cursor) AS INTEGER),
        CAST(coalesce(won_seconds, milliseconds / 1000) AS INTEGER)
    FROM attempts
    WHERE game = :game AND played = 1 AND finished BETWEEN 0 AND 32e9
    ORDER BY id"""


class Statistics:
    def __init__(self, library: Library) -> None:
        firsts: dict[int | str, _Row] = {}
        retried: dict[int | str, _Row] = {}
        for row in library.database.read(_ATTEMPTS, game=GAME_NAME):
            if row[_KIND] is not None and (first := firsts.setdefault(row[_DEAL], row)) is not row:
                retried[row[_DEAL]] = _merge(retried.get(row[_DEAL], first), row)
        self._deals = firsts | retried
        self._rows = sorted(self._deals.values(), key=itemgetter(_FINISHED))
        for deal, row in retried.items():
            if row[_KIND] % _STANDINGS == _IMPOSSIBLE:
                del firsts[deal]
        decided = {*_kinds(_LEVELS, Result.WON), *_kinds(_LEVELS, Result.LOST)}
        self._firsts = [row for row in firsts.values() if row[_KIND] in decided]
        self._firsts.sort(key=itemgetter(_FINISHED))
        self._first_kinds = bytes(map(itemgetter(_KIND), self._firsts))

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Entry:
        """The oldest is first."""
        return _entry(self._rows[index])

    def entry(self, deal: int | str) -> Entry | None:
        return _entry(self._deals[deal]) if deal in self._deals else None

    def first_attempts(self) -> tuple[list[float], str]:
        """When the first and the last of the first attempts were decided, and a `w` or an `l`
        for every one."""
        ends = self._firsts[:1] + self._firsts[-1:]
        return [row[_FINISHED] for row in ends], self._letters(_LEVELS)

    def totals(self) -> dict[Level | None, Totals]:
        """By level, and under None for all of them."""
        kinds = bytes(map(itemgetter(_KIND), self._rows))
        counts = [kinds.count(kind) for kind in range(len(_KINDS))]
        records: dict[int, int] = {}
        for _, _, kind, _, seconds in compress(self._rows, kinds.translate(_SETS_RECORD)):
            if kind not in records or seconds < records[kind]:
                records[kind] = seconds

        def total(levels: Collection[Level]) -> Totals:
            runs = self._letters(levels).split("l")
            return Totals(
                played=sum(counts[kind] for kind in _kinds(levels)),
                won=sum(counts[kind] for kind in _kinds(levels, Result.WON)),
                lost=sum(counts[kind] for kind in _kinds(levels, Result.LOST)),
                best_seconds=min(
                    (records[k] for k in _kinds(levels) if k in records), default=None
                ),
                streak=len(runs[-1]),
                best_streak=max(map(len, runs)),
            )

        return {level: total([level] if level else _LEVELS) for level in (*_LEVELS, None)}

    def _letters(self, levels: Collection[Level]) -> str:
        others = _kinds([level for level in Level if level not in levels])
        return self._first_kinds.translate(_LETTERS, others).decode()


def _kinds(levels: Collection[Level], result: Result | None = None) -> bytes:
    return bytes(
        i for i, kind in enumerate(_KINDS) if kind[0] in levels and result in (None, kind[1])
    )


def _entry(row: _Row) -> Entry:
    finished, deal, kind, moves, seconds = row
    return Entry(finished, deal, *_KINDS[kind], moves, seconds, kind % _STANDINGS == _ASSISTED)


def _merge(first: _Row, second: _Row) -> _Row:
    """Two attempts at a deal as one, at the level of the first: the earlier win, or else the
    later attempt with the more final standing."""
    earlier, later = (first, second) if first <= second else (second, first)
    standings = earlier[_KIND] % _STANDINGS, later[_KIND] % _STANDINGS
    row, standing = (
        (earlier, standings[0]) if standings[0] >= _ASSISTED else (later, max(standings))
    )
    return row[0], row[1], first[_KIND] // _STANDINGS * _STANDINGS + standing, row[3], row[4]
