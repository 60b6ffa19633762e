"""Finds each game's look and words."""

from functools import cache
from typing import cast

from links_qt.coaching.course import Course
from links_qt.games.registry import GAMES
from links_qt.games.ruleset import Ruleset
from links_qt.ui.games.game_ui import CourseText, GameUi


@cache
def ui_of(rules: Ruleset) -> GameUi:
    """The game's `GameUi`, imported when it is first shown, which keeps the launch short."""
    if rules.name == "links":
        from links_qt.ui.games.links.ui import LinksUi

        return cast(GameUi, LinksUi())
    if rules.name == "thirteens":
        from links_qt.ui.games.thirteens.ui import ThirteensUi

        return cast(GameUi, ThirteensUi())
    from links_qt.ui.games.pyramid.ui import PyramidUi

    return cast(GameUi, PyramidUi(rules.name))


def text_of(course: Course) -> CourseText:
    text = ui_of(GAMES[course.game]).course_text()
    assert text, "a game that has a course must have words for it"
    return text
