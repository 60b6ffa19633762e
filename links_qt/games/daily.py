"""Which deal belongs to which day."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from links_qt.assets import deal_list
from links_qt.core.level import Level

WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT)
FIRST_DAY = date(2026, 12, 21)


class DailyDeals(NamedTuple):
    """A game's daily deals, from lists that wrap round, always on the same weekday.

    Its `daily.txt` begins on the Monday `FIRST_DAY`. From the Sunday `first_sunday`, if there is
    one, Sundays come from its `sundays.txt` instead.
    """

    game: str
    first_sunday: date | None = None
    week: Sequence[Level] = WEEK  # the levels from Monday to Sunday

    def number(self, day: date) -> int:
        """The number of that day's deal."""
        start, step, numbers = next(
            (start, step, numbers)
            for start, step, numbers in self._lists()
            if step == 1 or (day >= start and (day - start).days % step == 0)
        )
        return numbers[(day - start).days // step % len(numbers)]

    def level(self, day: date) -> Level:
        return self.week[day.weekday()]

    def numbers(self) -> list[int]:
        """The numbers of all the daily deals, past and future."""
        return [number for _, _, numbers in self._lists() for number in numbers]

    def earliest(self, today: date) -> date:
        """The first day that can be played. Earlier days would reveal deals yet to come."""
        return min(today, FIRST_DAY - timedelta(weeks=52))

    def day_of(self, number: int | None, today: date) -> date | None:
        """The latest day, up to today, that this deal belongs to."""
        for start, step, numbers in self._lists():
            if number in numbers:
                since = (today - start).days - step * numbers.index(number)
                day = today - timedelta(since % (step * len(numbers)))
                if day >= self.earliest(today) and self.number(day) == number:
                    return day
        return None

    def level_of(self, number: int | None) -> Level | None:
        """The level of a daily deal, even a future one, or None if this number is not one."""
        for start, step, numbers in self._lists():
            if number in numbers:
                return self.level(start + timedelta(step * numbers.index(number)))
        return None

    def _lists(self) -> list[tuple[date, int, tuple[int, ...]]]:
        """The lists of deals, Sundays' first, each as (first day, days between deals, numbers)."""
        lists = ((self.first_sunday, len(WEEK), "sundays"), (FIRST_DAY, 1, "daily"))
        return [(start, step, deal_list(self.game, name)) for start, step, name in lists if start]
