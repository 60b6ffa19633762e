"""Finds each game's look and words."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from links_qt.games.registry import GAMES, LISTINGS
from links_qt.games.ruleset import Ruleset
from links_qt.ui.games.game_ui import CourseText, GameUi

if TYPE_CHECKING:
    from links_qt.coaching.course import Course


@cache
def ui_of(rules: Ruleset) -> GameUi:
    """The game's `GameUi`, imported when it is first shown."""
    ui: GameUi = import_module(f"links_qt.ui.games.{LISTINGS[rules.game].family}.ui").Ui(rules)
    return ui


def text_of(course: "Course") -> CourseText:
    text = ui_of(GAMES[course.game]).course_text()
    assert text, "a game that has a course must have words for it"
    return text
