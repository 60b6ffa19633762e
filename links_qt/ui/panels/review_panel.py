"""The review: a timeline, the verdict, and the way back into play."""

from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from links_qt.control.review import Review
from links_qt.control.reviewer import Reviewer
from links_qt.games.links.game import Game
from links_qt.ui.art.theme import Theme
from links_qt.ui.panels.panel import Button, Choice, Panel, plain_label
from links_qt.ui.panels.timeline import Timeline
from links_qt.ui.words.coaching import judgement_text, loss_text


class ReviewPanel(Panel):
    def __init__(self, reviewer: Reviewer, parent: QWidget) -> None:
        super().__init__(parent, most_choices=2)
        self._reviewer = reviewer
        self.timeline = Timeline(self)
        self.earlier, self.later = Button(self), Button(self)
        self.step = plain_label(self, "detail")
        self.buttons[0].setObjectName("first")
        self.text.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.earlier.setText("‹")
        self.later.setText("›")
        self.earlier.clicked.connect(self._step_back)
        self.later.clicked.connect(self._step_on)
        self.timeline.valueChanged.connect(reviewer.go_to)

        foot = QHBoxLayout()
        foot.addWidget(self.earlier)
        foot.addWidget(self.later)
        foot.addWidget(self.step, 1)
        foot.addLayout(self.button_row)
        self._controls = QVBoxLayout()
        self._controls.addWidget(self.timeline)
        self._controls.addLayout(foot)
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._box.addWidget(self.text, 1)
        self._box.addLayout(self._controls, 1)
        order = (self.timeline, self.earlier, self.later, *self.buttons)
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def show_game(self, review: Review, game: Game) -> None:
        reviewer = self._reviewer
        with QSignalBlocker(self.timeline):
            self.timeline.setRange(0, review.length)
            self.timeline.setValue(review.anchor(game))
        self.timeline.review = review
        self.timeline.update()
        self.timeline.setAccessibleName(self.tr("Moves of the game"))
        self.earlier.setAccessibleName(self.tr("Previous move"))
        self.later.setAccessibleName(self.tr("Next move"))
        self.text.setText(self._verdict(review))
        self.step.setText(self._step_text(review, game))
        self.offer(
            [
                Choice(self.tr("Play from Here"), reviewer.play_on),
                Choice(self.tr("Close"), reviewer.close),
            ]
        )
        self.buttons[0].setEnabled(reviewer.can_play_on)

    def _step_text(self, review: Review, game: Game) -> str:
        if review.is_trial(game):
            return self.tr("Only a trial: the game is unchanged")
        if not game.position.cards_left:
            return self.tr("After move {number}: won").format(number=game.cursor)
        return {
            True: self.tr("After move {number}: winnable"),
            False: self.tr("After move {number}: lost"),
            None: self.tr("After move {number}"),
        }[review.winnable_at(game.cursor)].format(number=game.cursor)

    def dress(self, theme: Theme, em: int) -> None:
        super().dress(theme, em)
        self.timeline.colours = theme.colours
        self.timeline.setFixedHeight(2 * em)
        self._box.setContentsMargins(round(em * 0.8), em // 4, round(em * 0.8), round(em * 0.4))
        self._controls.setSpacing(em // 6)

    def fit(self, width: int) -> None:
        """Keeps room for a long verdict, so that the table does not jump when it arrives. In a
        wide window the verdict goes beside the timeline, and the cards need not shrink at all."""
        self.text.ensurePolished()
        wide, directions = width >= 72 * self.em, QBoxLayout.Direction
        self._box.setDirection(directions.LeftToRight if wide else directions.TopToBottom)
        self._box.setSpacing(self.em if wide else self.em // 4)
        lines = 3 if wide else 2 if width > 55 * self.em else 3 if width > 40 * self.em else 4
        self.text.setMinimumHeight(lines * self.text.fontMetrics().lineSpacing())
        super().fit(width)

    def _step_back(self) -> None:
        self._reviewer.go_to(self.timeline.value() - 1)

    def _step_on(self) -> None:
        self._reviewer.go_to(self.timeline.value() + 1)

    def _verdict(self, review: Review) -> str:
        game = review.line
        if review.judgement and review.losing_move is not None:
            return judgement_text(review.judgement, game, review.losing_move)
        if review.failed:
            return self.tr("The coach could not work this game out.")
        if not review.assessed:
            return self.tr("Looking through the game…")
        if review.losing_move is not None:
            return self.tr("Move {number} lost the game. Weighing it up…").format(
                number=review.losing_move + 1
            )
        if review.loss:
            return loss_text(review.loss, game)
        return self.tr("Every move kept this game winnable.")
