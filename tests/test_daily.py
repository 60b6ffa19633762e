"""The daily deal of every game: its list, and what a day's result is."""

import hashlib
import re
from datetime import date, timedelta
from itertools import islice

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from links_qt import Game
from links_qt.assets import deal_list
from links_qt.core.level import GRADED_LEVELS
from links_qt.core.solving import Verdict
from links_qt.games.daily import FIRST_DAY, WEEK
from tests.family import KING_TUT, LINKS, PYRAMID, THIRTEENS, careless_game, every_game
from tests.pyramid.test_catalogues import DEFINITIONS
from tests.record.libraries import days_won
from tools import daily as daily_script
from tools.simulated.pyramid import games

TEN_YEARS = [FIRST_DAY + timedelta(days) for days in range(3654)]
DIGESTS = {
    PYRAMID: "fc96cea7e59d8d77",
    KING_TUT: "14ab3289926302ad",
    THIRTEENS: "8935268a00a91f01",
}
relatives = pytest.mark.parametrize("rules", DIGESTS, ids=lambda rules: rules.name)
with_choices = pytest.mark.parametrize(
    "rules", [LINKS, PYRAMID, KING_TUT], ids=lambda rules: rules.name
)


def winning_moves(player):
    return player.game.rules.solve(player.game.position).moves


def copied_result(player):
    player.push("Copy Result")
    return QApplication.clipboard().text()


@relatives
def test_the_lists_are_frozen(rules):
    listing = " ".join(map(str, deal_list(rules.name, "daily")))
    assert hashlib.sha256(listing.encode()).hexdigest().startswith(DIGESTS[rules])
    assert rules.daily.number(FIRST_DAY) == deal_list(rules.name, "daily")[0]


@relatives
def test_no_deal_comes_twice_in_ten_years_or_belongs_to_a_level(rules):
    past = [FIRST_DAY - timedelta(days) for days in range(1, 365)]
    numbers = [rules.daily.number(day) for day in past + TEN_YEARS]
    levels = [level for level in rules.levels if level in GRADED_LEVELS]
    numbers += [number for level in levels for number in rules.catalogue(level)]
    assert len(set(numbers)) == len(numbers)


def test_one_pyramids_daily_deal_never_shows_the_others_stock():
    assert set(PYRAMID.daily.numbers()).isdisjoint(KING_TUT.daily.numbers())


@every_game
@pytest.mark.parametrize("step", [211, pytest.param(5, marks=pytest.mark.slow)])
def test_a_daily_deal_can_be_won(rules, step):
    for day in TEN_YEARS[::step]:
        start = rules.numbered(rules.daily.number(day)).start()
        assert rules.solve(start).verdict is Verdict.WINNABLE, day


@pytest.mark.parametrize("rules", [PYRAMID, KING_TUT], ids=lambda rules: rules.name)
def test_the_pyramids_follow_the_week_of_links(rules):
    for day in TEN_YEARS[::300]:
        level, number = rules.daily.level(day), rules.daily.number(day)
        assert level is LINKS.daily.level(day) is WEEK[day.weekday()]
        wins = sum(islice(games(rules.numbered(number).start(), number), 200))
        assert DEFINITIONS[level][0] <= wins <= DEFINITIONS[level][1], day


@pytest.mark.parametrize("name", ["pyramid", "thirteens"])
def test_the_script_rebuilds_the_first_week_and_overwrites_nothing(name, tmp_path):
    arguments = [name, str(tmp_path / "daily.txt"), "--weeks", "1"]
    daily_script.main(arguments)
    with pytest.raises(SystemExit, match=r"^2$"):
        daily_script.main(arguments)
    built = (tmp_path / "daily.txt").read_text().split()
    assert tuple(map(int, built)) == deal_list(name, "daily")[:7]


@every_game
@pytest.mark.slow
def test_the_daily_deal_is_that_of_the_game_on_the_table(rules, launch, travel):
    travel("2027-01-04T12:00")
    todays = Game(rules.numbered(rules.daily.number(date(2027, 1, 4))))
    player = launch({"auto_finish": False}, deal=5, game=rules)
    player.press("Ctrl+D")
    assert player.game == todays
    player.by_clicks(winning_moves(player))
    assert player.banner == "Daily deal won!"
    heading, signs, result = copied_result(player).splitlines()
    assert (rules.title in heading, "no undos · no hints" in result) == (True, True)
    assert re.fullmatch("[🟩🟨]{7}", signs)

    names = [button.accessibleName() for button in player.go_home().findChildren(QPushButton)]
    done = [name for name in names if "Won" in name]
    assert done == [f"Today’s deal of {rules.title}. Won at the first try"]
    player.quit()
    travel("2027-01-05T12:00")
    tomorrow = launch(daily=True, game=rules).game
    assert tomorrow == Game(rules.numbered(rules.daily.number(date(2027, 1, 5))))


@with_choices
@pytest.mark.slow
def test_the_first_try_is_the_result_and_a_later_win_keeps_the_streak(rules, launch, travel):
    tries = ((day, careless_game(rules, rules.daily.number(day))) for day in TEN_YEARS)
    day, lost = next((day, game) for day, game in tries if game.position.cards_left > 1)
    travel(f"{day}T12:00")
    player = launch({"auto_finish": False, "offer_review": False}, daily=True, game=rules)
    player.by_clicks(lost.moves)
    loss = copied_result(player)
    assert f"First try: {lost.position.cards_left} cards left" in loss
    assert re.fullmatch("[🟩🟨]*🟥⬜*", loss.splitlines()[1])
    assert not re.search("[♠♥♦♣]|\\b[A2-9TJQK][CDHS]\\b", loss)

    player.push("Restart")
    player.by_clicks(winning_moves(player))
    assert copied_result(player).startswith(f"{loss}\nWon at try 2 · 0:")
    streaks = {each: days_won(player.controllers.library, each.name) for each in (*DIGESTS, LINKS)}
    assert {each: days for each, days in streaks.items() if days} == {rules: {day}}


def test_yesterdays_deal_on_the_table_does_not_hide_the_way_to_todays(launch, travel):
    travel("2027-01-04T12:00")
    player = launch(deal=5, game=PYRAMID)
    player.press("d", "Ctrl+D", "d")
    assert not player.wiring.toolbar.daily.isVisible()
    travel("2027-01-05T12:00")
    player.press("d")
    player.qtbot.waitUntil(player.wiring.toolbar.daily.isVisible)
    player.push("Daily", player.wiring.toolbar)
    assert player.game.deal.number == PYRAMID.daily.number(date(2027, 1, 5))
