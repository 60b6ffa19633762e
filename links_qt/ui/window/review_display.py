"""Shows the review's panel, says it aloud, and gives the focus to it or to the table."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from links_qt.control.reason_finder import ReasonFinder
from links_qt.control.reviews import ReviewController
from links_qt.control.show_me import ShowMeController
from links_qt.games.game import Game
from links_qt.ui.accessibility.speech import Announcer
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.window.table_area import TableArea

if TYPE_CHECKING:
    from links_qt.ui.review.comments import ReviewComments
    from links_qt.ui.review.panel import ReviewPanel

_AFTER_THE_DEAL_MS = 1200


class ReviewDisplay(QObject):
    def __init__(
        self,
        reviews: ReviewController,
        reasons: ReasonFinder,
        show_me: ShowMeController,
        area: TableArea,
    ) -> None:
        super().__init__(area)
        self._reviews = reviews
        self._area = area
        self._reasons = reasons
        self._show_me = show_me
        self._voices = Announcer(area.view), Announcer(area.view)
        self._searching = False
        area.view.keyboard.paged.connect(reviews.jump)
        # Built soon after the launch, so that neither that nor the first review waits for it.
        QTimer.singleShot(_AFTER_THE_DEAL_MS, self, lambda: (self._panel, self._comments))

    @property
    def focus_widget(self) -> QWidget:
        """The review's curve, or the table if there is no review or a move is sought there."""
        panel = self._area.review
        return panel.curve if panel and not self._searching else self._area.view

    def refresh(self, game: Game, marks: Highlights) -> None:
        review, before = self._reviews.review, self._area.review
        self._area.review = panel = self._panel if review else None
        if before and before is not panel:
            before.hide()
            for voice in self._voices:
                voice.forget()
        if not (review and panel):
            return
        comment = self._comments.comment(review, game, marks)
        panel.show_review(review, review.anchor(game), comment)
        panel.show()
        self._voices[0].say_if_new(comment.spoken)
        self._voices[1].say_if_new(f"{panel.text.words} {panel.accuracy.text()}")
        was_searching, self._searching = self._searching, review.is_searching(game)
        if before is not panel or was_searching != self._searching:
            self.focus_widget.setFocus()
            self._area.view.hide_cursor()

    @cached_property
    def _panel(self) -> "ReviewPanel":
        from links_qt.ui.review.panel import ReviewPanel

        return ReviewPanel(self._reviews, self._area)

    @cached_property
    def _comments(self) -> "ReviewComments":
        from links_qt.ui.review.comments import ReviewComments

        return ReviewComments(self._reviews, self._reasons, self._show_me)
