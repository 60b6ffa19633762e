"""The review's panel: the curve, the game's summary, the comment on one position, and the exits."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from links_qt.control.review_mode import ReviewMode
from links_qt.control.reviews import ReviewController
from links_qt.ui.art.icons import line_icon
from links_qt.ui.art.skin import Skin
from links_qt.ui.coach.grade_text import tally_text
from links_qt.ui.coach.hint_text import failure_text
from links_qt.ui.panels.panel import Button, Choice, Panel, plain_label
from links_qt.ui.review.comment_view import CommentView
from links_qt.ui.review.comments import Comment
from links_qt.ui.review.move_list import MoveList
from links_qt.ui.review.summary_text import summary_text
from links_qt.ui.review.timeline import Timeline

_STEPPERS = ("prev_key", "prev", "next", "next_key")
_ROOMY, _TALL = 36, 48  # lines of text: for the list beside the comment, and beside a long one
_LIST_SHARE = 0.27  # of a roomy panel's height


class ReviewPanel(Panel):
    """The panel that shows a review. Its `text` is the line that sums the game up."""

    def __init__(self, reviews: ReviewController, parent: QWidget | None) -> None:
        super().__init__(parent, most_choices=2)
        self._reviews = reviews
        self._styled_for: tuple[Skin, int] | None = None
        self.text.setObjectName("summary")
        self.tally = plain_label(self, "tally")
        self.moves, self.moves_switch = MoveList(self), Button(self)
        self.moves_switch.setCheckable(True)
        self.moves_switch.clicked.connect(self._switch_moves)
        self.moves.currentRowChanged.connect(reviews.go_to)
        self._wants_moves: bool | None = None  # until the player says
        self.curve = Timeline(self)
        self.steppers = [Button(self) for _ in _STEPPERS]
        self.comments = CommentView(self)
        self.curve.valueChanged.connect(reviews.go_to)
        self.comments.options.chosen.connect(reviews.try_move)

        self._steering = steering = QHBoxLayout()
        acts = ((reviews.jump, -1), (reviews.step, -1), (reviews.step, 1), (reviews.jump, 1))
        for button, (act, direction) in zip(self.steppers, acts, strict=True):
            button.setObjectName("stepper")
            button.clicked.connect(partial(_steer, act, direction))
            steering.addWidget(button)
        steering.addStretch()
        steering.addWidget(self.moves_switch)
        steering.setSpacing(4)
        self._box = QVBoxLayout(self)
        self._box.addWidget(self.text)
        self._box.addWidget(self.tally)
        self._box.addWidget(self.curve)
        self._box.addLayout(steering)
        self._box.addWidget(self.comments, 1)
        self._box.addWidget(self.moves, 1)
        self._exits = QWidget(self)
        self._exits.setLayout(self.button_row)
        self.button_row.setContentsMargins(0, 0, 0, 0)
        self._box.addWidget(self._exits)
        inner = (self.comments, *self.comments.buttons, *self.comments.options.rows)
        last = (self.moves_switch, self.moves, *self.buttons)
        for first, second in pairwise((self.curve, *inner, *self.steppers, *last)):
            QWidget.setTabOrder(first, second)

    def show_review(self, review: ReviewMode, cursor: int, comment: Comment) -> None:
        reviews, report = self._reviews, review.report
        with QSignalBlocker(self.curve):
            self.curve.setRange(0, review.length)
            self.curve.setValue(cursor)
        self.curve.report = report
        self.curve.update()
        self.curve.setAccessibleName(self.curve.title())
        self.curve.setAccessibleDescription(self.curve.loss_label())
        self.curve.setToolTip(self.curve.grey_note())
        self.text.set_words(self._summary(review))
        self.tally.setText(tally_text(report.tally()) if report.complete else "")
        is_graded = report.accuracy() is not None and bool(self.tally.text())
        # A warning repeats the headline, and needs its room.
        self.text.setVisible(not comment.is_warning)
        self.tally.setVisible(is_graded and not comment.is_warning)
        self.moves.show_moves(report, cursor)
        self.moves_switch.setText(self.tr("Moves"))
        if comment.is_warning and self.comments.isHidden():
            self._wants_moves = False  # the warning must be seen
        self.comments.show_comment(comment)
        names = (
            *(self.tr("Previous key moment (Page Up)"), self.tr("Previous move")),
            *(self.tr("Next move"), self.tr("Next key moment (Page Down)")),
        )
        for button, name in zip(self.steppers, names, strict=True):
            button.setAccessibleName(name)
            button.setToolTip(name)
        can_play_on = reviews.can_play_on and not comment.is_warning
        play_on = Choice(self.tr("Play from Here"), reviews.play_on, can_play_on)
        if self.buttons[0].hasFocus() and not can_play_on:
            self.curve.setFocus()
        self.offer([play_on, Choice(self.tr("Close"), reviews.close)])
        for button, usable in (
            (self.steppers[0], reviews.key_moment(-1) is not None),
            (self.steppers[3], reviews.key_moment(1) is not None),
        ):
            if button.hasFocus() and not usable:
                self.curve.setFocus()
            button.setEnabled(usable)

    def set_skin(self, skin: Skin, em: int) -> None:
        if self._styled_for == (skin, em):
            return
        self._styled_for = (skin, em)
        super().set_skin(skin, em)
        self.curve.colours, self.curve.em = skin.colours, em
        self.comments.set_skin(skin, em)
        self.moves.set_skin(skin, em)
        for button, name in zip(self.steppers, _STEPPERS, strict=True):
            button.setIcon(line_icon(name, QColor(skin.colours.text), 3 * em))
            button.setIconSize(QSize(em, em) * 1.2)

    def fill(self, size: QSize) -> None:
        em = self.em
        roomy = size.height() >= _ROOMY * em
        margin = round(em * (0.8 if roomy else 0.45))
        self._box.setContentsMargins(margin, margin, margin, margin)
        self._box.setSpacing(round(em * (0.6 if roomy else 0.3)))
        curve = min(8 * em, max(2.8 * em, size.height() * (0.17 if roomy else 0.12)))
        self.curve.setFixedHeight(round(curve if self.curve.is_curve else 2.8 * em))
        # A wide panel lies under the table, where height is scarce, so the exits share a row.
        holder = self._steering if size.width() > size.height() else self._box
        if holder.indexOf(self._exits) < 0:
            holder.addWidget(self._exits)
        self.comments.fit(size.width() - 2 * margin)
        self.setFixedSize(size)
        self._place_moves()

    def _place_moves(self) -> None:
        """The list stands under the comment where both fit, and otherwise takes its place."""
        fits = self.height() >= _ROOMY * self.em
        is_tall = self.height() >= _TALL * self.em
        is_shown = is_tall if self._wants_moves is None else self._wants_moves
        was_hidden = self.moves.isHidden()
        self.moves_switch.setChecked(is_shown)
        self.moves.setVisible(is_shown)
        self.comments.setVisible(fits or not is_shown)
        self.moves.setMaximumHeight(round(self.height() * _LIST_SHARE) if fits else self.height())
        if is_shown and was_hidden:
            self._box.activate()
            self.moves.show_current()

    def _switch_moves(self, is_on: bool) -> None:
        self._wants_moves = is_on
        self._place_moves()

    def _summary(self, review: ReviewMode) -> str:
        if review.report.complete:
            return summary_text(review.report)
        if review.failed:
            return failure_text()
        return self.tr("Looking through the game…")


def _steer(act: Callable[[int], None], direction: int, _checked: bool = False) -> None:
    act(direction)
