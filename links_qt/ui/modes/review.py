"""The presenter of a review: its panel, what is said aloud, and where the focus goes."""

from PySide6.QtWidgets import QWidget

from links_qt.control.change import Cause, Change
from links_qt.control.context import Context
from links_qt.control.review_mode import ReviewMode
from links_qt.games.game import Game
from links_qt.ui.accessibility.speech import Announcer
from links_qt.ui.modes.presenter import Presenter
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.review.comments import ReviewComments
from links_qt.ui.review.panel import ReviewPanel
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.options import TableOptions


class ReviewPresenter(Presenter[ReviewMode]):
    def __init__(self, context: Context, presenters: Presenters) -> None:
        super().__init__(context, presenters)
        self._panel = ReviewPanel(context.reviews, presenters.view.parentWidget())
        self._comments = ReviewComments(context)
        self._voices = Announcer(presenters.view), Announcer(presenters.view)
        self._searching = self._warning = False

    def options(self) -> TableOptions:
        return super().options()._replace(has_panel=True)

    def panel(self, marks: Highlights) -> ReviewPanel:
        review, panel, game = self.mode, self._panel, self._context.controller.game
        is_new, comment = panel.isHidden(), self._comments.comment(review, game, marks)
        panel.show_review(review, review.anchor(game), comment)
        panel.show()
        texts = comment.spoken, f"{panel.text.words} {panel.tally.text()}"
        for voice, text in zip(self._voices, texts, strict=True):
            if is_new:
                voice.forget()
            voice.say_if_new(text)
        was_searching, self._searching = self._searching, review.is_searching(game)
        was_warning, self._warning = self._warning, comment.is_warning
        if is_new or (was_searching, was_warning) != (self._searching, self._warning):
            self.focus_widget().setFocus()
            self._presenters.view.hide_cursor()
        return panel

    def focus_widget(self) -> QWidget:
        """The curve, a warning's first answer, or the table while a move is sought there."""
        if self._warning:
            return next(b for b in self._panel.comments.buttons if not b.isHidden())
        return self._presenters.view if self._searching else self._panel.curve

    def announces(self, change: Change) -> bool:
        return change.cause is not Cause.JUMP

    def stray_text(self) -> str:
        return self.tr("That is the move that was played. Look for another.")

    def game_to_save(self) -> Game:
        """The whole line, and not only the part up to the move that is looked at."""
        game = self._context.controller.game
        return game if self.mode.is_trial(game) else self.mode.line

    def page(self, direction: int) -> None:
        self._context.reviews.jump(direction)

    def escape(self, *, remark_shows: bool) -> None:
        self._context.reviews.back_out()
