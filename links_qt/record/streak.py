"""The one streak of the whole program: the days that count for it, and runs of them."""

from collections.abc import Iterator, Set
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from links_qt.games.registry import GAMES
from links_qt.record.days import DAY, day_of, today
from links_qt.record.facts import Facts
from links_qt.record.rows import GARBLED
from links_qt.record.sqlite.database import Database
from links_qt.record.training import TrainingStore

_DAYS_FOR_A_MISS = 7
_WINS = """SELECT DISTINCT deal, won_on FROM attempts INDEXED BY attempts_by_deal
    WHERE game = :game AND played AND won_on IS NOT NULL AND deal IN {}"""
_LOSSES = """SELECT deal, settled_at FROM first_tries
    WHERE game = :game AND +result = 'lost' AND deal IN {}"""


class DailyEnd(NamedTuple):
    """A daily deal that was won, or whose first try was lost."""

    game: str
    day: date  # whose deal it is
    ended_on: date
    is_won: bool


def daily_ends(database: Database) -> Iterator[DailyEnd]:
    for game, rules in GAMES.items():
        if (daily := rules.daily) is None:
            continue
        for sql, is_won in ((_WINS, True), (_LOSSES, False)):
            for deal, when in database.read(sql.format(tuple(daily.numbers())), game=game):
                with suppress(*GARBLED, OSError):
                    ended_on = date.fromisoformat(when) if is_won else day_of(when)
                    if day := daily.day_of(deal, ended_on):
                        yield DailyEnd(game, day, ended_on, is_won)


def days_that_count(database: Database) -> set[date]:
    """The days on which a daily deal, a sitting, or something new on the Journey was finished."""
    days, names = {end.ended_on for end in daily_ends(database)}, Facts(database, "day").read()
    names += [day for game in GAMES for day in TrainingStore(database, game).sitting_days()]
    for name in names:
        with suppress(ValueError):
            days.add(date.fromisoformat(name))
    return days


def note_today(database: Database) -> None:
    Facts(database, "day").add(today().isoformat())


def keep_days(database: Database) -> None:
    """Stores the days that follow from the games played, so that they outlast those games."""
    facts = Facts(database, "day")
    facts.add(*sorted(set(map(date.isoformat, days_that_count(database))) - set(facts.read())))


def run_up_to(days: Set[date], last: date) -> list[date]:
    """The days that count in the run that ends with this one, the latest first.

    A missed day does not end the run, unless another comes in the six days after it.
    """
    run: list[date] = []
    day, forgiven = last, None
    while day in days or not (forgiven and (forgiven - day).days < _DAYS_FOR_A_MISS):
        if day in days:
            run.append(day)
        else:
            forgiven = day
        day -= DAY
    return run


def current_run(days: Set[date]) -> list[date]:
    """Today is not missed until it is over. After a flight west, even tomorrow may be done."""
    now = today()
    return run_up_to(days, next((day for day in (now + DAY, now) if day in days), now - DAY))


def best_streak(days: Set[date]) -> int:
    return max((len(run_up_to(days, day)) for day in days if day + DAY not in days), default=0)


def streak_on(database: Database, day: date) -> int:
    days = days_that_count(database)
    return len(run_up_to(days, day)) if day in days else 0
