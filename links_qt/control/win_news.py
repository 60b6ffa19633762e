"""What there is to tell of a win, besides the win."""

from typing import NamedTuple

from links_qt.control.settings import Settings
from links_qt.core.level import Level
from links_qt.games.levels import next_level
from links_qt.record.achievements import Achievements, achievements_of
from links_qt.record.days import daily_day
from links_qt.record.deal_record import Attempt
from links_qt.record.library import Library

_RUN_TO_MOVE_UP = 4


class WinNews(NamedTuple):
    achievements: Achievements
    next_level: Level | None  # to suggest


def win_news(library: Library, settings: Settings, won: Attempt) -> WinNews:
    """A level is suggested only once, so the caller keeps the news for as long as it shows."""
    rules, achievements = won.game.rules, achievements_of(library.database, won)
    ready = achievements.run_at_level >= _RUN_TO_MOVE_UP and won.level is settings.level(rules)
    # A daily deal's banner has its own things to say.
    above = next_level(rules, won.level) if ready and not daily_day(won.game) else None
    is_new = above and settings.first_time(f"{rules.name}-{above}")
    return WinNews(achievements, above if is_new else None)
