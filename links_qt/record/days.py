"""The player's days, which begin at their own midnight, and runs of them."""

import time
from collections.abc import Set
from datetime import UTC, date, datetime, timedelta

from links_qt.games.game import Game

DAY = timedelta(days=1)


def local_time() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC).astimezone()


def today() -> date:
    return local_time().date()


def seconds_to_midnight() -> float:
    """Where the clocks change, a day has 23 or 25 hours, and may even begin at one o'clock."""
    return datetime.combine(today() + DAY, datetime.min.time()).timestamp() - time.time()


def current_streak(days: Set[date]) -> int:
    """The run of days that ends yesterday, today or, after a flight west, tomorrow."""
    now = today()
    return streak_up_to(
        days, next((day for day in (now + DAY, now, now - DAY) if day in days), now)
    )


def best_streak(days: Set[date]) -> int:
    return max((streak_up_to(days, day) for day in days if day + DAY not in days), default=0)


def streak_up_to(days: Set[date], last: date) -> int:
    length = 0
    while last - length * DAY in days:
        length += 1
    return length


def daily_day(game: Game) -> date | None:
    """The day whose daily deal this game is, however it was opened."""
    daily = game.rules.daily
    return daily.day_of(game.deal.number, today()) if daily else None
