"""What earns each prize and each day of the streak, and that nothing takes one away."""

import sys
import time
from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from links_qt import Game
from links_qt.core.level import Level
from links_qt.core.moves import DRAW, REDEAL
from links_qt.games.journey import all_stops, chapters
from links_qt.games.registry import GAMES
from links_qt.record import events, journey
from links_qt.record.backup.reading import read_backup, restore
from links_qt.record.backup.writing import write_backup
from links_qt.record.days import today
from links_qt.record.deal_record import Attempt, Help, new_uid
from links_qt.record.earning import earned_prizes
from links_qt.record.folders import library_file
from links_qt.record.library import Library
from links_qt.record.prizes import Reward, Trophy
from links_qt.record.rows import DealKey
from links_qt.record.streak import days_that_count, run_up_to
from links_qt.record.training import Decision, TrainingStore
from tests.family import KING_TUT, LINKS, PYRAMID, THIRTEENS, careless_game, won_game
from tests.games import DEAD_END, WON, greedy_game, moves, puzzles
from tests.record.computers import finish
from tests.record.libraries import install, rate, streak
from tools.simulated import choosers

# The coach wins both with no error. In the first its chance falls under one in four.
SLIM_EXPERT, SAFE_EXPERT = 83, 7
# A deal of Pyramid, and a line that takes all 52 cards in one pass.
PERFECT = Game(
    PYRAMID.numbered(14),
    moves(
        "7H+6S draw KS draw draw draw draw draw 6D+7S 3C+TH draw AD+QD 5S+8D KC 4H+9D 2H+JS TS+3D "
        "5D+8C 2S+JC 9H+4S AS+QS draw 6H+7C KH TD+3H 8S+5H JD+2C draw draw draw 6C+7D KD QH+AH "
        "4D+9S TC+3S 2D+JH 5C+8H AC+QC 4C+9C"
    ),
)
MONDAY = date(2027, 3, 1)


@pytest.fixture(autouse=True)
def _quiet(controllers):
    controllers.settings.update(lost_notice="never")


def play(controllers, game, seconds=100):
    controllers.dealer.open(Game(game.deal))
    controllers.clock.set_time(1000 * seconds)
    for move in game.moves:
        controllers.controller.play(move)


def solved(rules, number):
    deal = rules.numbered(number)
    return Game(deal, rules.solve(deal.start()).moves)


def win_daily(controllers, rules, day):
    play(controllers, solved(rules, rules.daily.number(day)))


def earned(controllers):
    return set(controllers.prizes.earned())


@given(st.sets(st.integers(0, 30), max_size=5))
@example({1, 7})
@example({1, 8})
def test_a_run_is_the_longest_stretch_with_no_two_misses_in_seven_days(off):
    ago = set(range(40)) - off

    def is_unbroken(length):
        missed = [back for back in range(length) if back not in ago]
        return all(later - earlier >= 7 for earlier, later in pairwise(missed))

    longest = max(filter(is_unbroken, range(50)))
    days = {MONDAY - timedelta(back) for back in ago}
    assert len(run_up_to(days, MONDAY)) == sum(back < longest for back in ago)


def test_a_daily_deal_a_sitting_and_a_new_stop_each_make_a_day_count(controllers, travel):
    database, stop = controllers.library.database, all_stops()[0]
    acts = (
        (lambda: win_daily(controllers, THIRTEENS, today()), True),
        (lambda: TrainingStore(database, "pyramid").note_sitting(), True),
        (lambda: journey.note_win(database, stop, 2), True),
        (lambda: journey.note_win(database, stop, 2), False),
        (lambda: play(controllers, WON), False),
        (lambda: win_daily(controllers, LINKS, today() + timedelta(1)), False),
        (
            lambda: play(
                controllers, Game(KING_TUT.numbered(KING_TUT.daily.number(today())), [DRAW])
            ),
            False,
        ),
    )
    for day, (act, counts) in enumerate(acts, 1):
        travel(f"2027-03-0{day}T12:00")
        act()
        assert (today() in days_that_count(database)) == counts, day


def test_a_daily_deal_that_is_played_to_a_loss_counts_too(controllers, travel, qtbot):
    games = (
        (d, careless_game(LINKS, LINKS.daily.number(d)))
        for d in (MONDAY + timedelta(n) for n in range(9))
    )
    day, lost = next((day, game) for day, game in games if not game.position.is_won)
    travel(f"{day}T12:00")
    play(controllers, lost)
    qtbot.waitUntil(lambda: not controllers.worker.busy, timeout=30_000)
    assert streak(controllers.library) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="this system cannot change its time zone")
def test_a_daily_deal_lost_late_at_night_keeps_its_day_when_the_clocks_change(controllers):
    library, saturday = controllers.library, date(2027, 3, 27)
    attempt = Attempt(new_uid(), Game(LINKS.numbered(LINKS.daily.number(saturday))), Level.HARD)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        patch.setattr(time, "time", datetime(2027, 3, 27, 23, 30).timestamp)
        for event in (events.Opened, events.ShownSolution):
            library.apply(DealKey.of(attempt.game), event(attempt))
        patch.setattr(time, "time", datetime(2027, 3, 29, 12).timestamp)
        days = days_that_count(library.database)
    time.tzset()
    assert days == {saturday}


def test_wins_earn_their_trophies_one_by_one(controllers):
    def gains(game, **how):
        before = earned(controllers)
        play(controllers, game, **how)
        return earned(controllers) - before

    easy = [solved(LINKS, number) for number in LINKS.catalogue(Level.EASY)[:3]]
    assert gains(greedy_game(72)) == set()
    controllers.recorder.note_help(easy[0], Help.HINT)
    assert gains(easy[0]) == set()
    assert gains(easy[1]) == {Trophy.THREE_STARS}
    assert gains(easy[2]) == set()
    assert gains(WON) == {Trophy.WILD}
    assert gains(solved(LINKS, LINKS.catalogue(Level.HARD)[0])) == {Trophy.HARD}
    assert gains(solved(LINKS, SAFE_EXPERT)) == {Trophy.EXPERT, Trophy.ON_A_ROLL}
    assert gains(won_game(THIRTEENS), seconds=60) == set()
    assert gains(won_game(THIRTEENS), seconds=50) == {Trophy.QUICK}
    assert gains(solved(KING_TUT, KING_TUT.catalogue(Level.EXPERT)[0])) == {Trophy.PHARAOH}
    games = (careless_game(PYRAMID, number) for number in PYRAMID.catalogue(Level.EASY))
    plain = next(game for game in games if game.position.is_won and REDEAL in game.moves)
    assert gains(plain) == {Trophy.ALL_GAMES}
    assert gains(PERFECT) == {Trophy.ONE_PASS, Trophy.PERFECT}


def test_a_lost_deal_won_unaided_is_a_second_wind(controllers, qtbot):
    play(controllers, greedy_game(72))
    qtbot.waitUntil(lambda: not controllers.worker.busy, timeout=30_000)
    play(controllers, solved(LINKS, 72))
    assert earned(controllers) == {Trophy.THREE_STARS, Trophy.SECOND_WIND}


@pytest.mark.parametrize(
    ("number", "undoes", "feats"),
    [
        (SLIM_EXPERT, False, {Trophy.COMEBACK, Trophy.FLAWLESS}),
        (SAFE_EXPERT, False, {Trophy.FLAWLESS}),
        (SAFE_EXPERT, True, set()),
    ],
)
@pytest.mark.slow
def test_the_coach_finds_the_feats_of_a_past_win(controllers, qtbot, number, undoes, feats):
    game = choosers.play(choosers.PLAYERS["coach"], number)
    play(controllers, Game(game.deal, [DRAW] * undoes))
    controllers.controller.undo_move()
    for move in game.moves:
        controllers.controller.play(move)
    controllers.dealer.new_deal()
    controllers.prizes.weigh_past_wins()
    qtbot.waitUntil(lambda: not controllers.worker.busy, timeout=60_000)
    assert earned(controllers) & {Trophy.COMEBACK, Trophy.FLAWLESS} == feats
    controllers.prizes.weigh_past_wins()
    assert not controllers.worker.busy


@pytest.mark.slow
def test_a_win_with_an_error_is_not_flawless(controllers, qtbot):
    play(controllers, solved(LINKS, SLIM_EXPERT))  # the solver knows the stock, and takes risks
    controllers.prizes.weigh_past_wins()
    qtbot.waitUntil(lambda: not controllers.worker.busy, timeout=60_000)
    assert earned(controllers) & {Trophy.COMEBACK, Trophy.FLAWLESS} == {Trophy.COMEBACK}


def test_daily_deals_earn_a_grand_slam_a_full_week_and_the_moons(controllers, travel):
    travel("2027-04-10T12:00")
    win_daily(controllers, LINKS, today() - timedelta(1))
    for rules in GAMES.values():
        assert Trophy.ALL_DAILIES not in earned(controllers)
        win_daily(controllers, rules, today())
    assert Trophy.ALL_DAILIES in earned(controllers)
    for day in range(28):
        assert (Trophy.FULL_WEEK in earned(controllers)) == (day > 6)
        assert Reward.MOONS not in earned(controllers)
        win_daily(controllers, THIRTEENS, MONDAY + timedelta(day))
    assert Reward.MOONS in earned(controllers)


def test_training_earns_its_trophies(controllers, travel):
    store = TrainingStore(controllers.library.database, "links")
    store.add(Decision(DEAD_END.undo(), "locks", DEAD_END.moves[-1]), MONDAY)
    for day in ("02", "05", "12"):
        assert earned(controllers) == set()
        travel(f"2027-03-{day}T12:00")
        store.answer(next(store.due()), right=True)
    assert earned(controllers) == {Trophy.PUT_RIGHT}
    # The level starts at 10, and the miss costs three right answers.
    for count, puzzle in enumerate(puzzles()[:24]):
        assert (Trophy.SHARP_EYE in earned(controllers)) == (count > 15)
        assert Trophy.PUZZLER not in earned(controllers)
        store.note_answer(puzzle.key, right=count != 7)
    assert Trophy.PUZZLER in earned(controllers)


@pytest.mark.parametrize(
    ("player", "games", "is_earned"),
    [("coach", 9, False), ("coach", 10, True), ("casual", 10, False)],
)
@pytest.mark.slow
def test_a_high_rating_earns_a_trophy_once_it_is_settled(controllers, player, games, is_earned):
    rate(controllers.library, player, games)
    assert (Trophy.RATED in earned(controllers)) == is_earned


def test_each_chapter_earns_its_reward_at_its_tenth_stop(controllers):
    database = controllers.library.database
    for chapter, reward in zip(chapters(), Reward, strict=False):
        for stop in chapter.stops[:-1]:
            journey.note_win(database, stop, 3)
        assert not {reward, Trophy.JOURNEY} & earned(controllers)
        journey.note_win(database, chapter.stops[-1], 2)
        assert reward in earned(controllers)
    assert earned(controllers) & set(Trophy) == {Trophy.THREE_STARS, Trophy.JOURNEY}
    journey.note_win(database, all_stops()[9], 3)
    assert Trophy.GOLDEN in earned(controllers)


def test_a_reset_keeps_prizes_and_days_that_nobody_had_looked_at_yet(controllers, travel):
    travel(f"{MONDAY}T12:00")
    win_daily(controllers, LINKS, MONDAY)
    controllers.dealer.new_deal()
    controllers.controller.reset_history(LINKS)
    assert not controllers.library.has_played("links")
    assert (earned(controllers), streak(controllers.library)) == ({Trophy.THREE_STARS}, 1)


def test_a_backup_holds_it_all_and_a_merge_takes_the_best_of_both(controllers, travel, tmp_path):
    here, there = controllers.library, Library(tmp_path / "other.sqlite3")
    first, second, *_ = all_stops()
    travel("2027-03-01T12:00")
    journey.note_win(there.database, first, 3)
    travel("2027-03-02T12:00")
    journey.note_win(here.database, first, 1)
    journey.note_win(here.database, second, 2)
    journey.note_lesson(here.database, "links", "count")
    play(controllers, WON)
    controllers.prizes.news("a win")
    controllers.prizes.note_told()
    controllers.controller.reset_history(LINKS)
    assert finish(write_backup(tmp_path / "backup", here.database)).stops == 2
    gain = restore(finish(read_backup(tmp_path / "backup")), there.database)
    progress = journey.journey_progress(there.database)
    assert (gain.added.stops, progress.best) == (1, {first: 3, second: 2})
    assert progress.is_done(chapters()[0].lessons[0])
    assert (earned_prizes(there), streak(there)) == ([Trophy.THREE_STARS, Trophy.WILD], 2)
    there.database.close()


@pytest.mark.parametrize(
    ("version", "trophies", "day", "lessons"),
    [
        (1, [Trophy.WILD], 25, set()),
        (3, [Trophy.THREE_STARS, Trophy.HARD, Trophy.WILD], 25, {("links", "count")}),
        (4, [Trophy.THREE_STARS, Trophy.HARD, Trophy.WILD], 26, {("links", "count")}),
    ],
)
def test_the_play_of_an_earlier_release_counts(version, trophies, day, lessons, tmp_path):
    install(version, path := tmp_path / "old" / library_file().name)
    library = Library(path)
    assert journey.journey_progress(library.database).lessons == lessons
    assert earned_prizes(library) == trophies
    assert days_that_count(library.database) == {date(2026, 12, day)}
    library.database.close()
