"""The `GameUi` and the narrator of Links, through which the window shows the game."""

from typing import cast

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import Loss
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Preferences
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.links.coach.answers import Hint, Lock, Slip
from links_qt.games.links.count import shortage, tallies
from links_qt.games.links.rules import Position, View
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.dialogs.guide import Guide
from links_qt.ui.games.game_ui import AnyCourseText, GameUi
from links_qt.ui.games.links.count_text import shortage_text, stock_text
from links_qt.ui.games.links.guide import guide
from links_qt.ui.games.links.hint_text import hint_text, losing_move_text, loss_text, mark_hint
from links_qt.ui.games.links.layout import LinksLayout
from links_qt.ui.games.links.lesson_text import LinksCourseText
from links_qt.ui.games.links.reason_text import mark_lock, mark_risks
from links_qt.ui.games.links.review_text import LinksReviewComments
from links_qt.ui.games.links.widgets import LinksWidgets
from links_qt.ui.review.comments import AnyReviewComments
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import pair_name

translate = QCoreApplication.translate


class LinksNarrator(Narrator[Position]):
    def tableau_name(self, number: int) -> str:
        return translate("Speech", "pile {number}").format(number=number + 1)

    def overview(self, position: Position) -> str:
        pairs = (f"{pair_name(pair.low, pair.high)} ({pair.spare})" for pair in tallies(position))
        text = translate("Speech", "Pairs still to make inside the piles: {pairs}.")
        return text.format(pairs=", ".join(pairs))

    def stock(self, position: Position) -> str:
        return stock_text(View.of(position))


class LinksUi(GameUi[Hint, Position]):
    layout = LinksLayout
    narrator = LinksNarrator()
    widgets = LinksWidgets
    course_text = cast(AnyCourseText, LinksCourseText())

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
        return shortage_text(pair) if pair else ""

    def hint(self, hint: Hint, position: Position, marks: Highlights) -> str:
        mark_hint(marks, hint)
        return hint_text(hint, View.of(position))

    def loss(self, loss: Loss, marks: Highlights) -> str:
        if isinstance(loss.lock, Lock):
            mark_lock(marks, loss.lock)
        return loss_text(loss)

    def losing_move(self, move: Move, loss: Loss, position: Position, marks: Highlights) -> str:
        slip = loss.slip if isinstance(loss.slip, Slip) else None
        mark_risks(marks, [slip.risk] if slip and slip.risk else [])
        return losing_move_text(move, slip, len(position.stock))

    def review_comments(self, reviews: ReviewController) -> AnyReviewComments:
        return cast(AnyReviewComments, LinksReviewComments(reviews))
