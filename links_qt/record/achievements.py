"""What is notable about a win. Each is a search by index, as the banner must not wait."""

from itertools import takewhile
from typing import NamedTuple

from links_qt.core.level import Level
from links_qt.record.deal_record import Attempt, FirstTry
from links_qt.record.rows import DealKey
from links_qt.record.sqlite.database import Database
from links_qt.record.statistics import BEST_TIMES

_EARLIER_WIN = """
    SELECT 1 FROM attempts
    WHERE game = :game AND won_sequence < (SELECT won_sequence FROM attempts WHERE uid = :uid) {}
    LIMIT 1"""
_LATEST_FIRST_TRIES = """
    SELECT deal, result FROM first_tries WHERE game = :game {}
    ORDER BY sequence DESC, deal DESC LIMIT 1000"""
_AT_LEVEL = "AND level = :level"


class Achievements(NamedTuple):
    first_win: bool = False  # in this game
    first_at_level: bool = False
    best_time: bool = False
    streak: int = 0  # of first tries, if this win has just extended it
    run_at_level: int = 0  # the same at its level, with no help in between either


def achievements_of(database: Database, attempt: Attempt) -> Achievements:
    if database.waiting:
        return Achievements()  # the win is not among the rows yet
    game, deal = DealKey.of(attempt.game)
    values = {"game": game, "uid": attempt.uid, "level": attempt.level, "most": 2}
    times = database.read(BEST_TIMES, **values)
    best_time = len(times) == 2 and times[0][1] == attempt.uid and times[0][0] < times[1][0]

    def run(where: str, enders: set[str]) -> int:
        rows = database.read(_LATEST_FIRST_TRIES.format(where), **values)
        if not rows or tuple(rows[0]) != (deal, FirstTry.WON):
            return 0
        results = takewhile(lambda result: result not in enders, (result for _, result in rows))
        return list(results).count(FirstTry.WON)

    first, first_at_level = (
        not database.read(_EARLIER_WIN.format(where), **values) for where in ("", _AT_LEVEL)
    )
    first_at_level &= attempt.level is not Level.ANY
    replayed = database.read(_EARLIER_WIN.format("AND deal = :deal"), deal=deal, **values)
    streak = 0 if replayed else run("", {FirstTry.LOST})
    at_level = streak and run(_AT_LEVEL, {FirstTry.LOST, FirstTry.ASSISTED})
    return Achievements(first, first_at_level, best_time, streak, at_level)
