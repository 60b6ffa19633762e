"""Keeps the review's panel up to date, announces it, and moves the keyboard focus as needed."""

from PySide6.QtWidgets import QWidget

from links_qt.control.review_mode import ReviewMode
from links_qt.control.reviews import ReviewController
from links_qt.games.game import Game
from links_qt.ui.accessibility.speech import Announcer
from links_qt.ui.review.comments import AnyReviewComments
from links_qt.ui.review.panel import ReviewPanel
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.view import TableView


class ReviewPresenter:
    def __init__(
        self,
        reviews: ReviewController,
        review_comments: AnyReviewComments,
        view: TableView,
        parent: QWidget,
    ) -> None:
        self._view = view
        self._review_comments = review_comments
        self._comment_voice, self._summary_voice = Announcer(view), Announcer(view)
        self._searching = False
        self.panel = ReviewPanel(reviews, review_comments, parent)

    @property
    def keys_owner(self) -> QWidget:
        """The widget to focus: the table while the player looks for a move, else the curve."""
        return self._view if self._searching else self.panel.curve

    def show(self, review: ReviewMode, game: Game, marks: Highlights) -> None:
        panel, opening = self.panel, self.panel.isHidden()
        comment = self._review_comments.comment(review, game, marks)
        panel.show_review(review, review.anchor(game), comment)
        panel.show()
        self._comment_voice.say_if_new(comment.spoken)
        self._summary_voice.say_if_new(f"{panel.text.text()} {panel.accuracy.text()}")
        was_searching, self._searching = self._searching, review.searching_at == game.cursor
        if opening or was_searching != self._searching:
            self.keys_owner.setFocus()
            self._view.hide_cursor()

    def hide(self) -> None:
        self.panel.hide()
        self._comment_voice.forget()
        self._summary_voice.forget()
