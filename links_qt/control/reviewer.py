"""Opens, steers and closes a review, while its findings come in from the worker."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from links_qt.analysis.jobs import ReviewJob
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.notes import Notes
from links_qt.control.review import Review
from links_qt.control.worker_client import WorkerClient
from links_qt.games.links.advice import Judgement, Loss
from links_qt.storage.attempt import Aid, Saved
from links_qt.storage.library import Library


class Reviewer(QObject):
    learned = Signal()

    def __init__(
        self, controller: GameController, dealer: Dealer, library: Library, worker: WorkerClient
    ) -> None:
        super().__init__()
        self._controller = controller
        self._dealer = dealer
        self._library = library
        self._worker = worker

    @property
    def review(self) -> Review | None:
        mode = self._controller.mode
        return mode if isinstance(mode, Review) else None

    @property
    def can_start(self) -> bool:
        return self._controller.mode.recorded and self._controller.game.cursor > 0

    @property
    def can_play_on(self) -> bool:
        """Not before the verdict, which says whether that gives up a lost line."""
        review = self.review
        judged = review is not None and (review.assessed or review.failed)
        return judged and self._controller.position.cards_left > 0

    def start(self) -> None:
        if self.can_start:
            self._open(self._controller.in_play, Cause.JUMP)

    def start_on(self, saved: Saved) -> None:
        """A game from the history, with all of a finished line."""
        if saved.attempt.uid == self._controller.in_play.attempt.uid:
            saved = self._controller.in_play
        attempt, game = saved
        self._open(
            Saved(attempt, game.at(len(game.moves))) if saved.finished else saved, Cause.LOAD
        )

    def go_to(self, cursor: int) -> None:
        if review := self.review:
            self._controller.look_at(review.at(cursor))

    def play_on(self) -> None:
        """From the position shown. The moves after it stay, to be redone."""
        if (review := self.review) and self.can_play_on:
            shown = self._controller.game
            if review.losing_move is not None and review.anchor(shown) <= review.losing_move:
                self._notes(review).give_up()
            self._dealer.resume(review.saved, at=shown)

    def close(self) -> None:
        if self.review:
            self._controller.resume_play()

    def _open(self, saved: Saved, cause: Cause) -> None:
        review = Review(saved, on_leaving=lambda: self._worker.cancel(request))
        self._notes(review).aid(Aid.REVIEW)
        job = ReviewJob(saved.game)
        request = self._worker.ask(job, partial(self._learn, review), partial(self._fail, review))
        self._controller.enter(review, saved.game, cause)

    def _notes(self, review: Review) -> Notes:
        return Notes(self._library, review.saved.attempt)

    def _learn(self, review: Review, answer: Loss | Judgement | None) -> None:
        if isinstance(answer, Judgement):
            review.judgement = answer
        else:
            review.assessed, review.loss = True, answer
            if answer:
                self._notes(review).shown_lost(answer)
            if review.losing_move is not None and self._controller.game == review.line:
                self.go_to(review.losing_move)
        self.learned.emit()

    def _fail(self, review: Review) -> None:
        review.failed = True
        self.learned.emit()
