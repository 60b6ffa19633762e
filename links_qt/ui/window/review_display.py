"""Shows the review's panel, says it aloud, and gives the focus to it or to the table."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from links_qt.control.reviews import ReviewController
from links_qt.games.game import Game
from links_qt.games.ruleset import Ruleset
from links_qt.ui.accessibility.speech import Announcer
from links_qt.ui.games.registry import ui_of
from links_qt.ui.review.panel import ReviewPanel
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.window.table_area import TableArea

_AFTER_THE_DEAL_MS = 1200


class ReviewDisplay(QObject):
    def __init__(self, reviews: ReviewController, area: TableArea) -> None:
        super().__init__(area)
        self._reviews = reviews
        self._area = area
        self._panels: dict[Ruleset, ReviewPanel] = {}
        self._voices = Announcer(area.view), Announcer(area.view)
        self._searching = False
        area.view.keyboard.paged.connect(reviews.jump)
        # Built soon after the launch, so that neither that nor the first review waits for it.
        QTimer.singleShot(_AFTER_THE_DEAL_MS, self, self._panel)

    @property
    def focus_widget(self) -> QWidget:
        """The review's curve, or the table if there is no review or a move is sought there."""
        panel = self._area.review
        return panel.curve if panel and not self._searching else self._area.view

    def refresh(self, game: Game, marks: Highlights) -> None:
        review, before = self._reviews.review, self._area.review
        self._area.review = panel = self._panel() if review else None
        if before and before is not panel:
            before.hide()
            for voice in self._voices:
                voice.forget()
        if not (review and panel):
            return
        comment = panel.review_comments.comment(review, game, marks)
        panel.show_review(review, review.anchor(game), comment)
        panel.show()
        self._voices[0].say_if_new(comment.spoken)
        self._voices[1].say_if_new(f"{panel.text.text()} {panel.accuracy.text()}")
        was_searching, self._searching = self._searching, review.searching_at == game.cursor
        if before is not panel or was_searching != self._searching:
            self.focus_widget.setFocus()
            self._area.view.hide_cursor()

    def _panel(self) -> ReviewPanel | None:
        rules = self._area.rules
        if rules not in self._panels and (comments := ui_of(rules).review_comments(self._reviews)):
            self._panels[rules] = ReviewPanel(self._reviews, comments, self._area)
        return self._panels.get(rules)
