"""The interface of a game in the window: all that shared code may ask about its look and words."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from PySide6.QtCore import QCoreApplication

from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Preferences
from links_qt.core.advice import Loss
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.ruleset import Ruleset
from links_qt.games.game import Game
from links_qt.ui.dialogs.guide import Guide
from links_qt.ui.panels.extras import Extras
from links_qt.ui.review.commentary import Commentary
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.words.narrator import Narrator

translate = QCoreApplication.translate


class Presentation(ABC):
    """Whatever is passed to it is of its own game. A method that takes `marks` also marks the
    cards that its sentence names."""

    layout: ClassVar[type[TableLayout]]
    narrator: ClassVar[Narrator]
    extras: ClassVar[type[Extras]] = Extras

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    @abstractmethod
    def guide(self) -> Guide: ...

    @abstractmethod
    def level_tip(self, level: Level) -> str:
        """Of any level but `Level.ANY`."""

    @abstractmethod
    def standing_notice(self, game: Game[Any], preferences: Preferences) -> str:
        """What shows under the cards while the coach is silent, if anything."""

    @abstractmethod
    def hint(self, hint: Any, position: Any, marks: Highlights) -> str: ...

    @abstractmethod
    def loss(self, loss: Loss, marks: Highlights) -> str: ...

    def culprit(self, move: Move, slip: Any, position: Any, marks: Highlights) -> str:
        """Asked only of a game in which a move can lose."""
        raise NotImplementedError

    def stuck(self, position: Any) -> str:
        return translate("Banners", "%n card(s) left on the table.", None, position.cards_left)

    def commentary(self, reviewer: Reviewer) -> Commentary:
        """Asked only of a game that has a review."""
        raise NotImplementedError
