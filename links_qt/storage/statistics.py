"""Statistics, derived from the attempts each time. One deal is one entry."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from operator import itemgetter
from typing import Final, NamedTuple

from links_qt.core.level import Level
from links_qt.core.rules import GAME_NAME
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
    level: str
    result: str
    moves: int
    seconds: int
    assisted: int
    sets_record: int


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


# Each attempt as an entry of its own. Rows that are not what they should be are passed over.
_ATTEMPTS = f"""
    SELECT coalesce(won_at, lost_at, updated_at), deal, level,
        CASE WHEN won_at IS NOT NULL THEN '{Result.WON}'
            WHEN impossible THEN '{Result.IMPOSSIBLE}'
            WHEN lost_at IS NOT NULL THEN '{Result.LOST}' ELSE '{Result.UNFINISHED}' END,
        CAST(coalesce(won_moves, cursor) AS INTEGER),
        CAST(coalesce(won_seconds, milliseconds / 1000) AS INTEGER),
        won_assisted IS 1, won_assisted IS 0 AND origin = '{Origin.DEAL}'
    FROM attempts NOT INDEXED
    WHERE game = :game AND played AND level IN ({", ".join(f"'{level}'" for level in Level)})
        AND coalesce(won_at, lost_at, updated_at) BETWEEN 0 AND 32e9
    ORDER BY id"""
_Row = tuple[float, int | str, str, str, int, int, int, int]
_FINISHED: Final = 0
_DEAL: Final = 1
_LEVEL: Final = 2
_RESULT: Final = 3
_STRENGTH: dict[str, int] = {Result.UNFINISHED: 0, Result.LOST: 1, Result.IMPOSSIBLE: 2}


class Statistics:
    """Rows stay plain tuples until they are asked for, as there may be tens of thousands."""

    def __init__(self, library: Library) -> None:
        firsts: dict[int | str, _Row] = {}
        retried: dict[int | str, _Row] = {}
        for row in library.database.read(_ATTEMPTS, game=GAME_NAME):
            first = firsts.setdefault(row[_DEAL], row)
            if first is not row:
                retried[row[_DEAL]] = _merge(retried.get(row[_DEAL], first), row)
        self._deals = firsts | retried
        self._rows = sorted(self._deals.values(), key=itemgetter(_FINISHED))
        for deal, row in retried.items():
            if row[_RESULT] == Result.IMPOSSIBLE:
                del firsts[deal]
        decided = {str(Result.WON), str(Result.LOST)}
        self._firsts = sorted(
            (row for row in firsts.values() if row[_RESULT] in decided), key=itemgetter(_FINISHED)
        )

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Entry:
        """The oldest is first."""
        return Entry(*self._rows[index])

    def entry(self, deal: int | str) -> Entry | None:
        return Entry(*self._deals[deal]) if deal in self._deals else None

    def first_attempts(self) -> tuple[Sequence[float], str]:
        """When each deal's first attempt was decided, and a `w` or an `l` for each."""
        return [row[_FINISHED] for row in self._firsts], _letters(self._firsts)

    def totals(self) -> dict[Level | None, Totals]:
        """By level, and under None for all of them."""
        results = Counter(map(itemgetter(_LEVEL, _RESULT), self._rows))
        times: dict[str, list[int]] = {level: [] for level in Level}
        for _, _, level, _, _, seconds, _, sets_record in self._rows:
            if sets_record:
                times[level].append(seconds)
        firsts: dict[str, list[_Row]] = {level: [] for level in Level}
        for row in self._firsts:
            firsts[row[_LEVEL]].append(row)

        def total(levels: Sequence[Level], in_order: list[_Row]) -> Totals:
            runs = _letters(in_order).split("l")
            return Totals(
                played=sum(results[level, result] for level in levels for result in Result),
                won=sum(results[level, Result.WON] for level in levels),
                lost=sum(results[level, Result.LOST] for level in levels),
                best_seconds=min((min(times[lv]) for lv in levels if times[lv]), default=None),
                streak=len(runs[-1]),
                best_streak=max(map(len, runs)),
            )

        by_level: dict[Level | None, Totals] = {
            level: total([level], firsts[level]) for level in Level
        }
        return {**by_level, None: total(list(Level), self._firsts)}


def _letters(rows: list[_Row]) -> str:
    return "".join([row[_RESULT][0] for row in rows])


def _merge(first: _Row, second: _Row) -> Entry:
    """Two attempts at a deal as one entry, at the level of the first."""
    both = sorted((Entry(*first), Entry(*second)))
    if wins := [entry for entry in both if entry.result == Result.WON]:
        return wins[0]._replace(level=first[_LEVEL])
    result = max((entry.result for entry in both), key=_STRENGTH.__getitem__)
    return both[-1]._replace(level=first[_LEVEL], result=result)
