"""The rules of stars, honours and daily streaks."""

from datetime import date

import pytest

from links_qt import Game
from links_qt.control.game_news import game_news
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.record.days import daily_day, today
from links_qt.record.streak import best_streak, days_that_count
from tests.family import LINKS
from tests.games import WON, daily_deal, greedy_game
from tests.record.libraries import days_won, find, streak


@pytest.fixture(autouse=True)
def no_lost_notice(controllers):
    controllers.settings.update(lost_notice="never")


def win(controllers, seconds=100):
    """From wherever the game stands."""
    controllers.clock.set_time(seconds * 1000)
    for move in LINKS.solve(controllers.controller.position).moves:
        controllers.controller.play(move)
    return controllers.controller.in_play


def daily_streak(controllers):
    return streak(controllers.library)


def news(controllers, won):
    return game_news(controllers.library, controllers.rater, controllers.settings, won)


def win_daily(controllers, day=None):
    controllers.dealer.open_daily(day or today())
    win(controllers)
    return daily_streak(controllers)


def hint(controllers, qtbot):
    controllers.controller.hint()
    qtbot.waitUntil(lambda: not controllers.worker.busy, timeout=30_000)


@pytest.mark.parametrize(
    ("story", "stars", "undos", "hints"),
    [
        ("", 3, 0, 0),
        ("restart", 3, 0, 0),
        ("undo", 3, 0, 0),
        ("draw undo draw undo", 2, 2, 0),
        ("draw restart", 3, 0, 0),
        ("hint hint", 2, 0, 1),
        ("hint king hint draw undo", 1, 1, 2),
        ("hint draw restart", 2, 0, 0),
        ("king review close", 2, 0, 0),
        ("draw undo hint", 1, 1, 1),
    ],
)
def test_the_stars_of_a_win(controllers, qtbot, story, stars, undos, hints):
    controller = controllers.controller
    acts = {
        "draw": lambda: controller.play(DRAW),
        "king": lambda: controller.play(WON.moves[0]),
        "undo": controller.undo,
        "restart": controllers.dealer.restart,
        "hint": lambda: hint(controllers, qtbot),
        "review": controllers.reviews.start,
        "close": controllers.reviews.close,
    }
    controllers.dealer.open_number(11486, LINKS)
    for act in story.split():
        acts[act]()
    uid = win(controllers).uid
    # Nothing after the win changes them.
    controller.undo()
    stored = find(controllers.library, uid)
    assert (stored.win.stars, stored.undos, stored.hints) == (stars, undos, hints)


def test_a_win_from_a_files_moves_has_had_help(controllers):
    controllers.dealer.open(Game(WON.deal, WON.moves[:5]))
    assert win(controllers).win.goals == (True, False, True)


def test_a_first_win_a_best_time_and_a_streak_are_noticed_and_the_next_level_suggested_once(
    controllers,
):
    told = []
    for number, seconds in zip(LINKS.catalogue(Level.EASY), (100, 120, 90, 90, 200), strict=False):
        controllers.dealer.open_number(number, LINKS)
        achievements, level = news(controllers, win(controllers, seconds))
        told.append((achievements.first_win, achievements.best_time, achievements.streak, level))
    assert told == [
        (True, False, 1, None),
        (False, False, 2, None),
        (False, True, 3, None),
        (False, False, 4, Level.MEDIUM),
        (False, False, 5, None),
    ]
    controllers.dealer.restart()
    assert news(controllers, win(controllers, 1)).achievements == (False, False, False, 0, 0)
    controllers.dealer.open_number(72, LINKS)
    for move in greedy_game(72).moves:
        controllers.controller.play(move)
    controllers.dealer.open_number(LINKS.catalogue(Level.HARD)[0], LINKS)
    assert news(controllers, win(controllers)).achievements == (False, True, False, 1, 1)


def test_the_streak_forgives_one_missed_day_in_seven(controllers, travel):
    for day, length in (("01", 1), ("02", 2), ("03", 3), ("05", 4)):
        travel(f"2027-03-{day}T12:00")
        assert win_daily(controllers) == length
    travel("2027-03-06T23:59:59")
    assert daily_streak(controllers) == 4
    # The 6th is now missed too, and it is the later miss that is forgiven.
    travel("2027-03-07T00:00:00")
    assert daily_streak(controllers) == 1
    travel("2027-03-08T00:00:00")
    assert daily_streak(controllers) == 0
    assert win_daily(controllers, date(2027, 3, 4)) == 1
    assert best_streak(days_that_count(controllers.library.database)) == 4


def test_days_are_the_players_own_and_a_journey_moves_none(controllers, travel):
    # These two are on one day in Greenwich.
    travel("2027-03-01T23:30+13:00")
    win_daily(controllers)
    travel("2027-03-02T00:30+13:00")
    assert win_daily(controllers) == 2
    travel("2027-03-01T09:00-08:00")
    assert daily_streak(controllers) == 2
    travel("2027-03-03T20:00-08:00")
    assert win_daily(controllers) == 3


def test_todays_deal_by_number_is_the_daily_deal_and_any_days_keeps_its_level(controllers, travel):
    for day in map(date.fromisoformat, ("2027-03-03", "2027-03-05", "2027-03-07")):
        number, level = daily_deal(day)
        for now, daily in (("2027-02-01", None), (day, day)):
            travel(f"{now}T12:00")
            controllers.dealer.open_number(number, LINKS)
            attempt = controllers.controller.in_play
            assert (attempt.level, daily_day(attempt.game)) == (level, daily)


@pytest.mark.parametrize(
    ("begun", "won", "days"),
    [
        ("01T23:58", "02T00:01", 1),
        ("01T08:00", "02T00:59:59", 1),
        ("01T23:58", "02T01:00:01", 0),
        ("02T00:01", "02T00:20", 0),
    ],
)
def test_a_deal_begun_on_its_day_has_an_hour_past_midnight(controllers, travel, begun, won, days):
    travel(f"2027-03-{begun}")
    controllers.dealer.open_daily(date(2027, 3, 1))
    travel(f"2027-03-{won}")
    assert win(controllers).win.stars == 3
    assert len(days_won(controllers.library)) == days


def test_a_daily_deal_suggests_no_level_and_leaves_that_to_the_next_win(controllers, travel):
    travel("2027-03-01T12:00")
    easy = LINKS.catalogue(Level.EASY)
    told = []
    for number in (*easy[:3], daily_deal(today())[0], easy[3]):
        controllers.dealer.open_number(number, LINKS)
        achievements, level = news(controllers, win(controllers))
        told.append((achievements.run_at_level, level))
    assert told[3:] == [(4, None), (5, Level.MEDIUM)]
