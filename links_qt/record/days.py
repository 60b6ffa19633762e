"""The player's days, which begin at their own midnight."""

import time
from datetime import UTC, date, datetime, timedelta

from links_qt.games.game import Game

DAY = timedelta(days=1)


def local_time() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC).astimezone()


def today() -> date:
    return local_time().date()


def day_of(moment: float) -> date:
    """The local date, by summer or winter time as it was then."""
    # Windows has no local time for the first hours of 1970.
    return date.fromtimestamp(max(moment, DAY.total_seconds()))


def seconds_to_midnight() -> float:
    """Where the clocks change, a day has 23 or 25 hours, and may even begin at one o'clock."""
    return datetime.combine(today() + DAY, datetime.min.time()).timestamp() - time.time()


def daily_day(game: Game) -> date | None:
    """The day whose daily deal this game is, however it was opened."""
    daily = game.rules.daily
    return daily.day_of(game.deal.number, today()) if daily else None
