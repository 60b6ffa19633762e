"""Links, as the window sees it."""

from PySide6.QtCore import QCoreApplication

from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Preferences
from links_qt.core.advice import Loss
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.links.advice import Hint, Slip
from links_qt.games.links.count import shortage
from links_qt.games.links.rules import Position, View
from links_qt.ui.dialogs.guide import Guide
from links_qt.ui.games.links import coaching, counting, marking
from links_qt.ui.games.links.commentary import LinksCommentary
from links_qt.ui.games.links.extras import LinksExtras
from links_qt.ui.games.links.guide import guide
from links_qt.ui.games.links.layout import LinksLayout
from links_qt.ui.games.links.narrator import LinksNarrator
from links_qt.ui.games.presentation import Presentation
from links_qt.ui.review.commentary import Commentary
from links_qt.ui.table.highlights import Highlights

translate = QCoreApplication.translate


class LinksPresentation(Presentation):
    layout = LinksLayout
    narrator = LinksNarrator()
    extras = LinksExtras

    def guide(self) -> Guide:
        return guide()

    def level_tip(self, level: Level) -> str:
        return {
            Level.EASY: translate("Links", "Forgiving: most sensible lines win"),
            Level.MEDIUM: translate("Links", "Following the count usually wins"),
            Level.HARD: translate("Links", "The count is not enough: look ahead"),
            Level.EXPERT: translate("Links", "The count almost never wins it, but good play does"),
        }[level]

    def standing_notice(self, game: Game[Position], preferences: Preferences) -> str:
        pair = shortage(game.position) if preferences.show_count else None
        return counting.shortage_text(pair) if pair else ""

    def hint(self, hint: Hint, position: Position, marks: Highlights) -> str:
        marking.hint(marks, hint)
        return coaching.hint_text(hint, View.of(position))

    def loss(self, loss: Loss, marks: Highlights) -> str:
        if loss.lock:
            marking.lock(marks, loss.lock)
        return coaching.loss_text(loss)

    def culprit(self, move: Move, slip: Slip | None, position: Position, marks: Highlights) -> str:
        marking.risks(marks, [slip.risk] if slip and slip.risk else [])
        return coaching.culprit_text(move, slip, len(position.stock))

    def commentary(self, reviewer: Reviewer) -> Commentary:
        return LinksCommentary(reviewer)
