"""Keeps the review's panel up to date, says it aloud, and gives the keys to whoever needs them."""

from PySide6.QtWidgets import QWidget

from links_qt.control.review import Review
from links_qt.control.reviewer import Reviewer
from links_qt.games.game import Game
from links_qt.ui.review.commentary import Commentary
from links_qt.ui.review.panel import ReviewPanel
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.view import TableView
from links_qt.ui.words.speech import Announcer


class ReviewPresenter:
    def __init__(
        self, reviewer: Reviewer, commentary: Commentary, view: TableView, parent: QWidget
    ) -> None:
        self._view = view
        self._commentary = commentary
        self._comment_voice, self._summary_voice = Announcer(view), Announcer(view)
        self._searching = False
        self.panel = ReviewPanel(reviewer, commentary, parent)

    @property
    def keys_owner(self) -> QWidget:
        """The table, for as long as the player is looking for a move there."""
        return self._view if self._searching else self.panel.curve

    def show(self, review: Review, game: Game, marks: Highlights) -> None:
        panel, opening = self.panel, self.panel.isHidden()
        comment = self._commentary.comment(review, game, marks)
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
