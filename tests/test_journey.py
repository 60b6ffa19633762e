"""The Journey's stops are what they claim to be."""

from random import Random

import pytest

from links_qt.games.journey import all_stops, chapters
from links_qt.games.registry import GAMES
from links_qt.record.prizes import Reward, reward_of
from tools.journey.fairness import is_fair
from tools.journey.search import find
from tools.journey.students import CLASSES, wins_a_go

each_chapter = pytest.mark.parametrize("chapter", chapters(), ids=lambda c: f"{c.game}-{c.theme}")


def test_there_are_ten_chapters_which_share_out_every_lesson():
    assert [(c.game, c.theme) for c in chapters()] == list(CLASSES)
    assert [c.game for c in chapters()] == ["links"] * 6 + ["pyramid"] * 3 + ["king-tut"]
    for game in ("links", "pyramid", "king-tut"):
        lessons = [place.theme for c in chapters() if c.game == game for place in c.lessons]
        assert lessons == GAMES[game].course.themes
    assert {reward_of(c.number) for c in chapters()} == set(Reward) - {Reward.MOONS}
    assert len({stop.deal for stop in all_stops()}) == 100


@each_chapter
def test_eight_endings_grow_and_two_whole_deals_follow(chapter):
    assert [stop.is_whole_deal for stop in chapter.stops] == [False] * 8 + [True] * 2
    sizes = [stop.start().position.cards_left for stop in chapter.stops]
    assert sizes == sorted(sizes)
    assert sizes[0] <= (18 if chapter.theme in ("partner", "together") else 11)
    assert 24 <= sizes[7] <= 32


def test_the_first_three_stops_take_a_few_moves_each():
    for stop in all_stops()[:3]:
        start = stop.start()
        assert len(start.rules.solve(start.position).moves) <= 10


@each_chapter
@pytest.mark.slow
def test_in_twenty_goes_the_chapters_idea_wins_each_stop_and_nothing_less_does(chapter):
    students, dice = CLASSES[chapter.game, chapter.theme], Random(29)

    def wins(student, stop):
        start = stop.start().position
        return sum(wins_a_go(student, start, dice) for _ in range(20))

    for stop in chapter.stops:
        assert wins(students.winners[0], stop) == 20, stop
        losers = [each for each in students.losers if wins(each, stop) <= 4]
        assert len(losers) >= students.least_losers, stop


@each_chapter
@pytest.mark.slow
def test_each_stop_is_won_however_ties_fall_and_needs_no_guess(chapter):
    students = CLASSES[chapter.game, chapter.theme]
    for stop in chapter.stops:
        position = stop.start().position
        assert is_fair(chapter.game, students, position, is_ending=not stop.is_whole_deal), stop


def test_a_stop_of_another_chapter_is_not_fair_in_this_one():
    position = chapters()[2].stops[3].start().position
    for theme in ("count", "locks"):
        assert not is_fair("links", CLASSES["links", theme], position, is_ending=True)


@pytest.mark.slow
def test_the_tool_chooses_the_stops_that_ship():
    lines = [f"count {stop.deal} {stop.words}".strip() for stop in chapters()[0].stops]
    assert find("links", "count") == lines
