"""What there is to tell of a win, besides the win."""

from typing import NamedTuple

from links_qt.control.settings import Settings
from links_qt.core.level import Level
from links_qt.games.levels import next_level
from links_qt.record.achievements import Achievements, achievements_of
from links_qt.record.attempt import Saved
from links_qt.record.days import current_streak
from links_qt.record.library import Library

_RUN_TO_MOVE_UP = 4


class News(NamedTuple):
    achievements: Achievements
    next_level: Level | None  # to suggest


class Herald:
    def __init__(self, library: Library, settings: Settings) -> None:
        self._library = library
        self._settings = settings
        self._latest: tuple[str, News] | None = None

    def news(self, won: Saved) -> News:
        """It stays the same for as long as that win is the one asked about."""
        if self._latest is None or self._latest[0] != won.attempt.uid:
            achievements = achievements_of(self._library.database, won)
            self._latest = won.attempt.uid, News(achievements, self._suggestion(won, achievements))
        return self._latest[1]

    def daily_streak(self) -> int:
        return current_streak(self._library.days_won())

    def _suggestion(self, won: Saved, achievements: Achievements) -> Level | None:
        rules, level = won.game.rules, won.attempt.level
        ready = achievements.run_at_level >= _RUN_TO_MOVE_UP and level is self._settings.level(
            rules
        )
        above = next_level(rules, level) if ready and not won.attempt.daily else None
        return above if above and self._settings.first_time(f"{rules.name}-{above}") else None
