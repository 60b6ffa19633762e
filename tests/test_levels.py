import hashlib
import random
from datetime import date, timedelta
from itertools import cycle, islice

import pytest

from links_qt.assets import resource
from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.core.shuffle import LAST_DEAL
from links_qt.core.solving import Verdict
from links_qt.games.daily import FIRST_DAY, WEEK
from links_qt.games.levels import level_of, pick_deal
from links_qt.games.links.coach.autoplay import play_on
from links_qt.games.links.solver.solve import solve
from tests.family import LINKS
from tests.games import DAILY, FIRST_FAIR_SUNDAY, daily_deal
from tests.links.exhaustive import start
from tools.simulated.links import Player, games

DAYS = [FIRST_DAY + timedelta(days) for days in range(522 * 7)]
SUNDAYS = [FIRST_FAIR_SUNDAY + timedelta(weeks=weeks) for weeks in range(260)]


def listed(name):
    return list(map(int, resource("deals", "links", f"{name}.txt").read_text().split()))


def meets_definition(level, number):
    """With a seed that the catalogue's script does not use."""

    def wins(player):
        return sum(islice(games(start(number), player, 0), 1000))

    counting = wins(Player.COUNTING)
    return solve(start(number)).verdict is Verdict.WINNABLE and (
        (level is Level.EASY and counting >= 800 and wins(Player.CASUAL) >= 250)
        or (level is Level.MEDIUM and 500 <= counting <= 800)
        or (level is Level.HARD and 100 <= counting <= 350)
        or (level is Level.EXPERT and counting < 20)
    )


@pytest.fixture(autouse=True)
def seeded():
    state = random.getstate()
    random.seed(1)
    yield
    random.setstate(state)


@pytest.mark.parametrize("level", GRADED_LEVELS)
def test_a_catalogue_meets_its_definition(level):
    numbers = LINKS.catalogue(level)
    assert len(set(numbers)) >= (1000 if level in (Level.EASY, Level.MEDIUM) else 500)
    assert all(meets_definition(level, number) for number in numbers[::125])
    assert {level_of(LINKS, number) for number in numbers[::10]} == {level}


def test_no_deal_is_listed_twice():
    numbers = [number for level in GRADED_LEVELS for number in LINKS.catalogue(level)]
    numbers += listed("daily") + listed("sundays")
    assert len(set(numbers)) == len(numbers)


def test_any_deal_has_no_catalogue():
    assert level_of(LINKS, None) is level_of(LINKS, 1) is level_of(LINKS, LAST_DEAL) is Level.ANY
    assert not LINKS.catalogue(Level.ANY)


@pytest.mark.parametrize("level", GRADED_LEVELS)
def test_picking_avoids_repeats_while_it_can(level):
    numbers = LINKS.catalogue(level)
    assert {pick_deal(LINKS, level, numbers[3:]) for _ in range(40)} == set(numbers[:3])
    assert pick_deal(LINKS, level, numbers) in numbers


def test_any_deal_ranges_over_every_number_but_those_played():
    first = [pick_deal(LINKS, Level.ANY, ()) for _ in range(20)]
    assert 1 <= min(first) < LAST_DEAL // 2 < max(first) <= LAST_DEAL
    random.seed(1)
    assert pick_deal(LINKS, Level.ANY, first) not in first


def test_the_daily_deals_are_frozen():
    """Everyone must get the same deal on a date, whichever version they run."""
    assert daily_deal(date(2026, 12, 21)) == (100003360, Level.EASY)
    first_list = zip(DAYS, listed("daily"), cycle(WEEK))
    listing = "".join(f"{day} {number} {level}\n" for day, number, level in first_list)
    digest = hashlib.sha256(listing.encode()).hexdigest()
    assert digest == "37eb2dbe24dcf545192c08f8c4ee1d836697a10344decde394e77a382a00519e"
    digest = hashlib.sha256(str(listed("sundays")).encode()).hexdigest()
    assert digest == "3ba33cd5ed797d2754e3fb78a4e045365efc7d0c3bf7d63f118b742be9004fc4"


def test_only_sundays_from_february_2027_come_from_the_second_list():
    second = cycle(listed("sundays"))
    for day, number, level in zip(DAYS, listed("daily"), cycle(WEEK)):
        fair = day >= date(2027, 2, 1) and day.isoweekday() == 7
        assert daily_deal(day) == (next(second) if fair else number, level)
    assert [daily_deal(day)[0] for day in SUNDAYS] == listed("sundays")


@pytest.mark.parametrize("name", ["hard", "expert", "sundays"])
@pytest.mark.parametrize("part", ["ends", "rest"])
@pytest.mark.slow
def test_the_coach_wins_the_fair_deals(name, part):
    """If this fails, the coach's choice of move has changed: see docs/contributors/levels.md."""
    numbers = listed(name)
    step = len(numbers) // 3 - 1
    for number in (numbers[0], numbers[-1]) if part == "ends" else numbers[step::step]:
        *_, (_, last) = play_on(start(number))
        assert not last.cards_left


def test_the_week_rises_from_monday_to_sunday():
    assert FIRST_DAY.weekday() == 0
    steps = [GRADED_LEVELS.index(daily_deal(day)[1]) for day in DAYS[:7]]
    assert steps == sorted(steps)
    assert set(steps) == {0, 1, 2, 3}


def test_a_daily_deal_meets_its_level():
    for number, level in map(daily_deal, DAYS[::260] + SUNDAYS[::100]):
        assert meets_definition(level, number)


def test_the_daily_list_wraps_both_ways():
    assert daily_deal(DAYS[-1] + timedelta(1)) == daily_deal(DAYS[0])
    assert daily_deal(DAYS[0] - timedelta(2)) == daily_deal(DAYS[-2])
    assert {daily_deal(date.min), daily_deal(date.max)} <= set(map(daily_deal, DAYS))


def test_a_deal_belongs_to_its_day_from_that_day_on():
    for day in (*DAYS[:60], *DAYS[:1800:97], DAYS[0] - timedelta(300)):
        number = DAILY.number(day)
        assert [DAILY.day_of(number, day + timedelta(later)) for later in (0, 1, 400)] == [day] * 3
        assert DAILY.day_of(number, day - timedelta(1)) is None
    assert DAILY.day_of(72, DAYS[0]) is DAILY.day_of(None, DAYS[0]) is None
