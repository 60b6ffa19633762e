"""What there is to tell at the end of a game, besides how it ended."""

from typing import NamedTuple

from links_qt.coaching.rating import ratings
from links_qt.control.rater import Rater
from links_qt.control.settings import Settings
from links_qt.core.level import Level
from links_qt.games.levels import graded_levels, next_level
from links_qt.record.achievements import Achievements, achievements_of
from links_qt.record.days import daily_day
from links_qt.record.deal_record import Attempt
from links_qt.record.library import Library

# First tries won in a row or, where there is a rating, games rated.
_GAMES_TO_MOVE_UP = 4
_GAMES_THAT_WEIGH = 150  # the banner must not wait for more to be read


class GameNews(NamedTuple):
    achievements: Achievements
    other_level: Level | None  # to suggest: a harder one after a win, an easier one after a loss


def game_news(library: Library, rater: Rater, settings: Settings, ended: Attempt) -> GameNews:
    """A level is suggested only once, so the caller keeps the news for as long as it shows."""
    rules = ended.game.rules
    achievements = achievements_of(library.database, ended) if ended.win else Achievements()
    level = None
    # A daily deal's banner has its own things to say.
    if ended.level is settings.level(rules) and not daily_day(ended.game):
        if rater.rates(rules):
            level = _level_by_rating(rater, ended)
        elif ended.win and achievements.run_at_level >= _GAMES_TO_MOVE_UP:
            level = next_level(rules, ended.level)
    way = "" if ended.win else "back-to-"
    is_new = level and settings.first_time(f"{rules.name}-{way}{level}")
    return GameNews(achievements, level if is_new else None)


def _level_by_rating(rater: Rater, ended: Attempt) -> Level | None:
    """The level next to this one, if the rating's whole range says that it would suit better."""
    rules, levels = ended.game.rules, graded_levels(ended.game.rules)
    found = ratings(rater.games(rules, most=_GAMES_THAT_WEIGH))
    if not rules.rating or len(found) < _GAMES_TO_MOVE_UP or ended.level not in levels:
        return None
    now, here, least = found[-1], levels.index(ended.level), rules.rating.levels
    if ended.win:
        above = next_level(rules, ended.level)
        return above if above and now.low >= least[above] else None
    is_too_hard = not now.is_provisional and now.high < least[ended.level]
    return levels[here - 1] if is_too_hard else None
