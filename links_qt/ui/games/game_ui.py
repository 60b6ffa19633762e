"""The interface of a game in the window: all that shared code may ask about its look and words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import AnyLock
from links_qt.control.settings import Preferences
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.position import P
from links_qt.games.game import Game
from links_qt.games.ruleset import Ruleset
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.panels.game_widgets import GameWidgets
from links_qt.ui.table.layout import TableLayout

if TYPE_CHECKING:
    from links_qt.ui.dialogs.guide import Guide

translate = QCoreApplication.translate


class CourseText(ABC, Generic[P]):
    """The words of a game's course."""

    @abstractmethod
    def title(self, theme: str) -> str:
        """The name of a lesson's theme, or of any other that the game has puzzles of."""

    @abstractmethod
    def rule(self, theme: str) -> str:
        """The rule of thumb that the theme teaches."""

    def chapter_title(self, theme: str) -> str:
        """The name of the Journey's chapter that ends with this lesson."""
        return self.title(theme)

    def advice(self, theme: str, position: P, error: Move) -> str:
        """The part of the theme's lesson that bears on this error."""
        return f"{self.title(theme)}. {self.rule(theme)}"

    @abstractmethod
    def step(self, theme: str, step: int) -> str:
        """What a lesson says before one of its moves, or nothing if naming the move will do."""

    def stray(self, theme: str, step: int, position: P, move: Move) -> str:
        """Why a legal move is not the one that the lesson asks for."""
        return translate("Lesson", "That is legal too, but the lesson goes another way.")


class GameUi(ABC, Generic[P]):
    layout: type[TableLayout]
    narrator: Narrator[P]
    widgets: type[GameWidgets] = GameWidgets
    # The preferences that show and hide its widgets, which the View menu then offers.
    switches: Sequence[str] = ()

    def __init__(self, rules: Ruleset[P]) -> None:
        self.rules = rules

    def course_text(self) -> CourseText[P] | None:
        """The words of the game's lessons. Like its guide, they are loaded only when asked for."""
        return None

    @abstractmethod
    def tagline(self) -> str:
        """What the game is like, in a line."""

    @abstractmethod
    def guide(self) -> "Guide": ...

    def level_tip(self, level: Level) -> str:
        """Says in a few words what to expect of a level."""
        return translate("Levels", "A plain shuffle, which may be impossible")

    def standing_notice(self, game: Game[P], preferences: Preferences) -> str:
        """The text to show under the cards while the coach is silent, or an empty string."""
        return ""

    def aids_text(self, preferences: Preferences) -> str:
        """Explains what the game shows beside its cards, until the player has read that."""
        return ""

    def landmark_names(self) -> dict[str, str]:
        """The names of the simulated players on the scale of a game that has a rating."""
        return {}

    def lock_clause(self, lock: AnyLock) -> str:
        """Says how the lock's `stuck` cards are stuck, or nothing if it has none."""
        return ""

    def stuck(self, position: P) -> str:
        return translate("Endings", "%n card(s) left on the table.", None, position.cards_left)
