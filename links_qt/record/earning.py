"""Which prizes the player's record has earned."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from links_qt.coaching.puzzles import levels
from links_qt.coaching.rating import ratings
from links_qt.games.journey import chapters
from links_qt.games.registry import GAMES, MAIN_GAME, keys_of
from links_qt.record.days import DAY
from links_qt.record.deal_record import MOST_STARS
from links_qt.record.facts import Facts
from links_qt.record.journey import journey_progress
from links_qt.record.library import Library
from links_qt.record.prizes import PRIZES, Prize, Reward, Trophy, reward_of
from links_qt.record.ratings import RatingStore
from links_qt.record.sqlite.database import Database
from links_qt.record.statistics import Statistics
from links_qt.record.streak import daily_ends, keep_days
from links_qt.record.training import RIGHTS_TO_RETIRE, TrainingStore

DAYS_IN_A_MONTH = 30
_WINS_FOR_A_ROLL, _RIGHT_FOR_A_SHARP_EYE, _PUZZLERS_LEVEL, _HIGH_RATING = 5, 8, 50, 65
_GAMES_THAT_WEIGH = 150  # a win's panel must not wait for more to be read

_CLEAN_WIN = "SELECT 1 FROM attempts AS win WHERE played AND NOT won_assisted AND"
_FIRST_TRY = "SELECT 1 FROM first_tries WHERE result = 'won' AND"
# Each finds a row once the trophy is earned.
_QUERIES = {
    Trophy.THREE_STARS: f"{_CLEAN_WIN} won_flawless",
    Trophy.SECOND_WIND: f"""{_CLEAN_WIN} EXISTS (
        SELECT 1 FROM first_tries WHERE game = win.game AND deal = win.deal AND result = 'lost'
    )""",
    Trophy.HARD: f"{_FIRST_TRY} game = 'links' AND level IN ('hard', 'expert')",
    Trophy.EXPERT: f"{_FIRST_TRY} game = 'links' AND level = 'expert'",
    Trophy.WILD: f"{_FIRST_TRY} game = 'links' AND level = 'any' AND typeof(deal) = 'integer'",
    Trophy.ONE_PASS: f"{_CLEAN_WIN} game = 'pyramid' AND NOT instr(moves, 'redeal')",
    Trophy.PERFECT: f"{_CLEAN_WIN} game IN ('pyramid', 'king-tut') AND score = 1290",
    Trophy.PHARAOH: f"{_FIRST_TRY} game = 'king-tut' AND level = 'expert'",
    Trophy.QUICK: f"{_CLEAN_WIN} game = 'thirteens' AND won_seconds < 60",
    Trophy.PUT_RIGHT: f"SELECT 1 FROM mistakes WHERE rights >= {RIGHTS_TO_RETIRE}",
}
_ANY_WIN = "SELECT 1 FROM attempts WHERE game = :game AND played AND won_at IS NOT NULL LIMIT 1"


def earned_prizes(library: Library) -> list[Prize]:
    """Every prize so far. Any that the record newly shows is stored, and so is kept for good."""
    facts = Facts(library.database, "prize")
    stored = set(facts.read())
    new = [prize for prize in _shown_by_the_record(library, stored) if prize not in stored]
    facts.add(*new)
    return [prize for prize in PRIZES if prize in stored or prize in new]


def keep_what_is_earned(library: Library) -> None:
    """Stores the prizes and the streak's days, before the games that earned them are deleted."""
    earned_prizes(library)
    keep_days(library.database)


def _shown_by_the_record(library: Library, stored: set[str]) -> Iterator[Prize]:
    """It may leave out those that are stored, to save time."""
    database = library.database
    for trophy, sql in _QUERIES.items():
        if trophy not in stored and database.read(f"{sql} LIMIT 1"):
            yield trophy
    if all(any(database.read(_ANY_WIN, game=key) for key in keys_of(game)) for game in GAMES):
        yield Trophy.ALL_GAMES
    if Trophy.ON_A_ROLL not in stored and _has_a_roll(database):
        yield Trophy.ON_A_ROLL
    if Trophy.RATED not in stored:
        curve = ratings(RatingStore(library, GAMES[MAIN_GAME]).games(_GAMES_THAT_WEIGH))
        if any(point.rating >= _HIGH_RATING and not point.is_provisional for point in curve):
            yield Trophy.RATED
    yield from _for_the_journey(database)
    yield from _for_daily_deals(database)
    yield from _for_puzzles(database)


def _has_a_roll(database: Database) -> bool:
    """Only in a game with choices, as in any other every winnable deal is won."""
    games = (Statistics(database, rules) for rules in GAMES.values() if rules.new_report)
    return any(max(game.streaks()) >= _WINS_FOR_A_ROLL for game in games)


def _for_the_journey(database: Database) -> Iterator[Prize]:
    progress = journey_progress(database)
    if any(stop.is_whole_deal and stars == MOST_STARS for stop, stars in progress.best.items()):
        yield Trophy.THREE_STARS
    finished = list(filter(progress.has_finished, chapters()))
    yield from (reward_of(chapter.number) for chapter in finished)
    if any(progress.stars(chapter) == MOST_STARS * len(chapter.stops) for chapter in finished):
        yield Trophy.GOLDEN
    if finished == chapters():
        yield Trophy.JOURNEY


def _for_daily_deals(database: Database) -> Iterator[Prize]:
    wins = [end for end in daily_ends(database) if end.is_won]
    won = {(win.game, win.day) for win in wins}
    days = {day for _, day in won}
    months = Counter(day.replace(day=1) for day in days)
    has_february = any((first + count * DAY).day == 1 for first, count in months.items())
    if len(days) >= DAYS_IN_A_MONTH or has_february:
        yield Reward.MOONS
    weeks = Counter((game, day - day.weekday() * DAY) for game, day in won)
    if 7 in weeks.values():
        yield Trophy.FULL_WEEK
    on_the_day = Counter(day for _, day in {win[:2] for win in wins if win.day == win.ended_on})
    if sum(rules.daily is not None for rules in GAMES.values()) in on_the_day.values():
        yield Trophy.ALL_DAILIES


def _for_puzzles(database: Database) -> Iterator[Prize]:
    answers = [TrainingStore(database, game).answers() for game in GAMES]
    runs = (run for own in answers for right, run in groupby(r for _, r in own) if right)
    if any(len(list(run)) >= _RIGHT_FOR_A_SHARP_EYE for run in runs):
        yield Trophy.SHARP_EYE
    if any(max(levels(own)) >= _PUZZLERS_LEVEL for own in answers):
        yield Trophy.PUZZLER
