"""Pyramid and King Tut, as the window sees them."""

from PySide6.QtCore import QCoreApplication

from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Preferences
from links_qt.core.advice import Loss
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.pyramid.advice import Hint, Lock
from links_qt.games.pyramid.rules import Position
from links_qt.games.pyramid.ruleset import PyramidRules
from links_qt.ui.dialogs.guide import Guide
from links_qt.ui.games.presentation import Presentation
from links_qt.ui.games.pyramid import coaching
from links_qt.ui.games.pyramid.commentary import PyramidCommentary
from links_qt.ui.games.pyramid.extras import PyramidExtras
from links_qt.ui.games.pyramid.guide import guide
from links_qt.ui.games.pyramid.layout import PyramidLayout
from links_qt.ui.games.pyramid.narrator import PyramidNarrator
from links_qt.ui.review.commentary import Commentary
from links_qt.ui.table.highlights import Highlights

translate = QCoreApplication.translate


class PyramidPresentation(Presentation):
    rules: PyramidRules
    layout = PyramidLayout
    narrator = PyramidNarrator()
    extras = PyramidExtras

    def guide(self) -> Guide:
        return guide(self.rules.variant)

    def level_tip(self, level: Level) -> str:
        return {
            Level.EASY: translate("Pyramid", "Forgiving: taking pairs as they come usually wins"),
            Level.MEDIUM: translate("Pyramid", "A choice or two will decide it"),
            Level.HARD: translate("Pyramid", "Look at what each card covers before you take it"),
            Level.EXPERT: translate("Pyramid", "It can be won, but by very few lines"),
        }[level]

    def standing_notice(self, game: Game[Position], preferences: Preferences) -> str:
        if game.moves:
            return ""
        if self.rules.variant.open_stock:
            return translate("Pyramid", "Clear the pyramid. The stock’s top card is free too.")
        return translate("Pyramid", "Clear the pyramid. The stock turns three cards at a time.")

    def hint(self, hint: Hint, position: Position, marks: Highlights) -> str:
        return coaching.hint(hint, position, marks)

    def loss(self, loss: Loss, marks: Highlights) -> str:
        return coaching.loss(loss, marks)

    def culprit(self, move: Move, slip: Lock | None, position: Position, marks: Highlights) -> str:
        return coaching.losing_move(move, slip, marks)

    def stuck(self, position: Position) -> str:
        text = translate("Pyramid", "%n card(s) left in the pyramid.", None, position.cards_left)
        if position.turn():
            return translate("Pyramid", "No draw can bring a pair any more.") + " " + text
        return text

    def commentary(self, reviewer: Reviewer) -> Commentary:
        return PyramidCommentary(reviewer)
