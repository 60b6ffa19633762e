"""The interface of a game in the window: all that shared code may ask about its look and words."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.grades import OddsFinding
from links_qt.coaching.reasons import AnyHint, H, Loss
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Preferences
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.position import AnyPosition, P
from links_qt.games.game import Game
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.dialogs.guide import Guide
from links_qt.ui.panels.game_widgets import GameWidgets
from links_qt.ui.review.comments import AnyReviewComments
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.text.names import move_name, sentence

translate = QCoreApplication.translate

_Finding = TypeVar("_Finding", bound=OddsFinding)


class CourseText(ABC, Generic[_Finding, P]):
    """The words of a game's course. A method that takes `marks` also marks the cards it names."""

    @abstractmethod
    def title(self, theme: str) -> str: ...

    @abstractmethod
    def rule(self, theme: str) -> str:
        """The rule of thumb that the theme teaches."""

    @abstractmethod
    def step(self, theme: str, step: int) -> str:
        """What a lesson says before one of its moves."""

    @abstractmethod
    def stray(self, theme: str, step: int, position: P, move: Move) -> str:
        """Why a legal move is not the one that the lesson asks for."""

    @abstractmethod
    def answer(self, finding: _Finding, position: P, move: Move, marks: Highlights) -> str:
        """What the player's answer to a puzzle does to the chance, and why."""

    @abstractmethod
    def merit(self, finding: _Finding, marks: Highlights) -> str:
        """What the best answer to a puzzle does that the most tempting other one does not."""


AnyCourseText = CourseText[OddsFinding, AnyPosition]


class GameUi(ABC, Generic[H, P]):
    """A game's look and words. A method that takes `marks` also marks the cards that it names."""

    layout: type[TableLayout]
    narrator: Narrator[P]
    widgets: type[GameWidgets] = GameWidgets
    course_text: AnyCourseText | None = None

    @abstractmethod
    def guide(self) -> Guide: ...

    @abstractmethod
    def level_tip(self, level: Level) -> str:
        """Says in a few words what to expect of a level. It is never asked of `Level.ANY`."""

    @abstractmethod
    def standing_notice(self, game: Game[P], preferences: Preferences) -> str:
        """The text to show under the cards while the coach is silent, or an empty string."""

    @abstractmethod
    def hint(self, hint: H, position: P, marks: Highlights) -> str: ...

    @abstractmethod
    def loss(self, loss: Loss, marks: Highlights) -> str: ...

    def losing_move(self, move: Move, loss: Loss, position: P, marks: Highlights) -> str:
        """Explains the move that lost the game, once the player has gone back before it."""
        text = translate("HintText", "{move} lost the game from here.")
        return sentence(text.format(move=move_name(move)))

    def stuck(self, position: P) -> str:
        return translate("Endings", "%n card(s) left on the table.", None, position.cards_left)

    def review_comments(self, reviews: ReviewController) -> AnyReviewComments | None:
        """Makes the object that writes a review's comments, or None if the game has no review."""
        return None


AnyGameUi = GameUi[AnyHint, AnyPosition]
