"""Statistics, derived from the library each time. One deal is one entry."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from typing import NamedTuple

from links_qt.core.level import Level
from links_qt.core.moves import Outcome
from links_qt.games.ruleset import Ruleset
from links_qt.record.deal_record import FirstTry, Origin, Result, Win
from links_qt.record.rows import GARBLED, DealKey
from links_qt.record.sqlite.database import Database


class Entry(NamedTuple):
    """A deal's line in the history: its first win or, without one, its latest attempt."""

    finished: float
    deal: int | str
    level: Level
    result: Result
    moves: int
    seconds: int
    assisted: bool
    stars: int
    accuracy: float | None
    score: int | None


class Totals(NamedTuple):
    unaided: int
    assisted: int
    lost: int
    unfinished: int
    impossible: int
    best_seconds: int | None
    streak: int
    best_streak: int

    @property
    def played(self) -> int:
        return self.won + self.lost + self.unfinished + self.impossible

    @property
    def won(self) -> int:
        return self.unaided + self.assisted


# A deal's standing is its result, with assisted wins set apart.
_ASSISTED = "assisted"
_WINS = (_ASSISTED, Result.WON.value)
_LEVELS = {level.value for level in Level}
_FINALITY: list[str] = [Result.UNFINISHED, Result.LOST, Result.IMPOSSIBLE, *_WINS]

# Each attempt in the order of play, a won one at its win, with more columns and conditions.
_ATTEMPTS = f"""
    SELECT deal, level, CASE
        WHEN won_sequence IS NOT NULL THEN iif(won_assisted, '{_ASSISTED}', '{Result.WON}')
        WHEN impossible THEN '{Result.IMPOSSIBLE}'
        WHEN lost_at IS NOT NULL AND origin = '{Origin.DEAL}' THEN '{Result.LOST}'
        ELSE '{Result.UNFINISHED}'
    END {{}} WHERE game = :game AND played {{}}
    ORDER BY coalesce(won_sequence, sequence), deal, level, origin, impossible, lost_at {{}}"""
_OF_GAME = _ATTEMPTS.format("FROM attempts", "", "")
# Garbled values come out as numbers.
_OF_DEAL = _ATTEMPTS.format(
    """, max(0, min(CAST(coalesce(won_at, lost_at, updated_at) AS REAL), 32e9)),
    CAST(coalesce(won_moves, cursor) AS INTEGER),
    CAST(coalesce(won_seconds, milliseconds / 1000) AS INTEGER),
    won_flawless,
    iif(accuracy BETWEEN 0 AND 1, accuracy, NULL),
    CAST(score AS INTEGER)
    FROM attempts INDEXED BY attempts_by_deal""",
    "AND deal = :deal",
    ", moves, begun",
)
# Each deal once, at its first win or else its latest attempt.
_DEALS = _ATTEMPTS.format(
    "FROM attempts AS shown",
    """AND id = (
        SELECT id FROM attempts INDEXED BY attempts_by_deal
        WHERE game = :game AND deal = shown.deal AND played
        ORDER BY won_sequence NULLS LAST, sequence DESC LIMIT 1
    )""",
    "",
)
# The quickest unaided first wins of numbered deals.
BEST_TIMES = """
    SELECT CAST(won_seconds AS INTEGER), uid FROM attempts AS win INDEXED BY attempts_by_time
    WHERE game = :game AND level = :level AND NOT won_assisted
        AND typeof(deal) = 'integer' AND NOT EXISTS (
            SELECT 1 FROM attempts
            WHERE game = :game AND deal = win.deal AND won_sequence < win.won_sequence
        )
    ORDER BY won_seconds LIMIT :most"""
# With no help: for a win as it was judged, and for any other line up to its latest move.
_BEST_SCORE = f"""
    SELECT score FROM attempts INDEXED BY attempts_by_score
    WHERE game = :game AND score IS NOT NULL AND typeof(score) = 'integer' AND played {{}}
        AND NOT coalesce(won_assisted, origin != '{Origin.DEAL}' OR EXISTS (
            SELECT 1 FROM helped
            WHERE game = :game AND deal = attempts.deal AND sequence <= attempts.sequence
        ))
    ORDER BY score DESC LIMIT 1"""
# As one text, such as "won lost assisted won", which is far quicker to fetch than a row for each.
_FIRST_TRIES = """
    SELECT group_concat(result, ' ') FROM (
        SELECT result FROM first_tries WHERE game = :game {} ORDER BY sequence, deal
    )"""
_FIRST_TRY_TIME = """
    SELECT settled_at FROM first_tries WHERE game = :game AND settled_at BETWEEN 0 AND 32e9 {0}
    ORDER BY sequence {1}, deal {1} LIMIT 1"""
# Among the latest lines. Getting stuck loses the first try, or has the line wait for a verdict.
_MAYBE_STUCK = """
    SELECT deal, moves, cursor, shown_lost FROM attempts AS line
    WHERE +game = :game AND played AND lost_at IS NULL AND won_at IS NULL AND id IN (
        SELECT id FROM attempts ORDER BY visited DESC LIMIT 500
    ) AND (unjudged OR shown_lost OR place = 'table' OR EXISTS (
        SELECT 1 FROM first_tries WHERE game = :game AND deal = line.deal AND result = 'lost'
    ))"""
_ANY_ACCURACY = """
    SELECT 1 FROM attempts INDEXED BY attempts_reviewed
    WHERE game = :game AND played AND accuracy IS NOT NULL {} LIMIT 1"""


class Statistics:
    """The figures of one game. Every list is in the order of play."""

    def __init__(self, database: Database, rules: Ruleset) -> None:
        self.rules = rules
        self._database = database
        self._read = partial(database.read, game=rules.name)
        self._first_tries = cache(self._read_first_tries)

    @cached_property
    def _standings(self) -> dict[int | str, tuple[str, str]]:
        return _by_deal(self._read(_OF_GAME))

    def entries(self) -> Iterator[Entry]:
        """Yields every deal's entry, one at a time."""
        deals = self._database.stream(_DEALS, game=self.rules.name)
        return filter(None, (self.entry(deal) for deal, *_ in deals))

    def deals(self, level: Level | None = None) -> list[int | str]:
        return [deal for deal, (at, _) in self._standings.items() if level in (None, at)]

    def stuck_deals(self, level: Level | None = None) -> set[int | str]:
        """The unfinished deals in which no card can leave, or that the coach has shown to be lost.

        They count as lost only once given up.
        """
        stuck = set()
        for deal, moves, cursor, shown_lost in self._read(_MAYBE_STUCK):
            at, standing = self._standings.get(deal, (None, None))
            with suppress(*GARBLED):
                if standing == Result.UNFINISHED and level in (None, at):
                    game = DealKey(self.rules.name, deal).replay(moves)
                    is_lost = shown_lost and cursor == len(game.moves)
                    if is_lost or game.positions[cursor].outcome is Outcome.STUCK:
                        stuck.add(deal)
        return stuck

    def entry(self, deal: int | str) -> Entry | None:
        rows = self._read(_OF_DEAL, deal=deal)
        if not (found := _by_deal(row[:3] for row in rows)):
            return None
        level, standing = found[deal]
        shown = next((row for row in rows if row[2] in _WINS), rows[-1])
        finished, moves, seconds, no_undo, accuracy, score = shown[3:]
        won, assisted = standing in _WINS, standing == _ASSISTED
        result = Result.WON if won else Result(standing)
        stars = Win(0, finished, moves, seconds, assisted, no_undo=no_undo == 1).stars if won else 0
        return Entry(
            finished, deal, Level(level), result, moves, seconds, assisted, stars, accuracy, score
        )

    def first_tries(self, level: Level | None = None) -> list[str]:
        """The result of each first try, as a value of `FirstTry`."""
        return self._first_tries(level).split()

    def streaks(self, level: Level | None = None) -> list[int]:
        """The first tries won between one loss and the next. The last streak still goes on."""
        # An assisted win neither extends nor breaks a streak.
        runs, won = self._first_tries(level).split(FirstTry.LOST), FirstTry.WON.value
        return [run.count(won) for run in runs]

    def first_try_span(self, level: Level | None = None) -> list[float]:
        """The times at which the earliest and the latest first try were settled, if any was."""
        ends = (_FIRST_TRY_TIME.format(_at(level), way) for way in ("ASC", "DESC"))
        return [at for sql in ends for (at,) in self._read(sql, level=level)]

    def has_accuracy(self, level: Level | None = None) -> bool:
        return bool(self._read(_ANY_ACCURACY.format(_at(level)), level=level))

    def totals(self, level: Level | None = None) -> Totals:
        """The totals of one level, or of all."""
        levels, counts = [level] if level else self.rules.levels, Counter(self._standings.values())

        def count(standing: str) -> int:
            return sum(counts[at, standing] for at in levels)

        streaks = self.streaks(level)
        return Totals(
            count(Result.WON),
            count(_ASSISTED),
            count(Result.LOST),
            count(Result.UNFINISHED),
            count(Result.IMPOSSIBLE),
            self.best_seconds(level),
            streaks[-1],
            max(streaks),
        )

    def best_seconds(self, level: Level | None = None) -> int | None:
        """The quickest first win with no help, at one level or at any."""
        levels = [level] if level else self.rules.levels
        times = (row[0] for at in levels for row in self._read(BEST_TIMES, level=at, most=1))
        return min(times, default=None)

    def best_score(self, level: Level | None = None) -> int:
        """The highest score with no help, won or lost. It is 0 in a game with no score."""
        return max(
            (row[0] for row in self._read(_BEST_SCORE.format(_at(level)), level=level)), default=0
        )

    def _read_first_tries(self, level: Level | None) -> str:
        rows = self._read(_FIRST_TRIES.format(_at(level)), level=level)
        return "".join(text or "" for (text,) in rows)


def _at(level: Level | None) -> str:
    return "AND level = :level" if level else ""


def _by_deal(attempts: Iterable[tuple[int | str, str, str]]) -> dict[int | str, tuple[str, str]]:
    """Each deal's level and most final result, in the order of its first win or latest attempt."""
    deals: dict[int | str, tuple[str, str]] = {}
    for deal, level, result in attempts:
        if level not in _LEVELS:
            continue
        if deal in deals:
            first_level, so_far = deals[deal]
            if so_far in _WINS:
                continue
            del deals[deal]
            level, result = first_level, max(so_far, result, key=_FINALITY.index)
        deals[deal] = (level, result)
    return deals
