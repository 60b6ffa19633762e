"""The player's days, which begin at their own midnight, and runs of them."""

import time
from collections.abc import Set
from datetime import date, timedelta

DAY = timedelta(days=1)


def today() -> date:
    return date.fromtimestamp(time.time())


def current_streak(days: Set[date]) -> int:
    """It lives until a whole day is missed. After a flight west its last day may be tomorrow."""
    now = today()
    return _run(days, next((day for day in (now + DAY, now, now - DAY) if day in days), now))


def best_streak(days: Set[date]) -> int:
    return max((_run(days, day) for day in days if day + DAY not in days), default=0)


def _run(days: Set[date], last: date) -> int:
    length = 0
    while last - length * DAY in days:
        length += 1
    return length
