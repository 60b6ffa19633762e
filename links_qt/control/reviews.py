"""Opens, steers and closes a review, while its findings come in from the worker."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from links_qt.coaching.reasons import Loss
from links_qt.coaching.report import Finding, ReviewVerdict
from links_qt.control.background_review import BackgroundReview
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.hints import HintController
from links_qt.control.recorder import Recorder
from links_qt.control.review_mode import ReviewMode
from links_qt.control.worker_client import WorkerClient
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.record.days import today
from links_qt.record.deal_record import Attempt, Help
from links_qt.record.events import GaveUp, ShownLost
from links_qt.worker.jobs import LossJob
from links_qt.worker.review_jobs import ReviewJob

_NEWS_MILLISECONDS = 80


class ReviewController(QObject):
    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        hints: HintController,
        background_review: BackgroundReview,
        recorder: Recorder,
        worker: WorkerClient,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._dealer = dealer
        self._hints = hints
        self._background_review = background_review
        self._recorder = recorder
        self._worker = worker
        # Findings come in bursts, and the panel need not be redone for each.
        self._news = QTimer(self, singleShot=True, interval=_NEWS_MILLISECONDS)
        self._news.timeout.connect(controller.news)

    @property
    def review(self) -> ReviewMode | None:
        mode = self._controller.mode
        return mode if isinstance(mode, ReviewMode) else None

    @property
    def can_play_on(self) -> bool:
        """Whether play can go on from here. The verdict must first say if that gives up a loss."""
        review = self.review
        judged = review is not None and (review.report.verdict is not None or review.failed)
        return judged and not self._controller.position.is_won

    def start(self) -> None:
        if self._controller.can_review:
            self._open(self._controller.in_play, Cause.JUMP)

    def start_on(self, attempt: Attempt) -> None:
        """Reviews an attempt from the history."""
        in_play = self._controller.in_play
        self._open(in_play if attempt.uid == in_play.uid else attempt, Cause.LOAD)

    def go_to(self, cursor: int) -> None:
        if review := self.review:
            review.steered, review.searching_at, review.warning = True, None, None
            self._controller.look_at(review.at(cursor))

    def step(self, direction: int) -> None:
        if review := self.review:
            self.go_to(review.anchor(self._controller.game) + direction)

    def key_moment(self, direction: int) -> int | None:
        """The nearest key moment before (-1) or after (1) the position shown."""
        if (review := self.review) is None:
            return None
        here, moments = review.anchor(self._controller.game), review.report.key_moments()
        return next((at for at in moments[::direction] if (at - here) * direction > 0), None)

    def jump(self, direction: int) -> None:
        if (cursor := self.key_moment(direction)) is not None:
            self.go_to(cursor)

    def search(self) -> None:
        """Lets the player look for the better move, from the game's own position."""
        if review := self.review:
            review.steered, review.searching_at = True, review.anchor(self._controller.game)
            self._show(review.without_kings(review.searching_at))

    def reveal(self) -> None:
        if review := self.review:
            cursor = review.anchor(self._controller.game)
            review.steered = True
            review.reveal(cursor)
            self._show(review.at(cursor))

    def try_move(self, move: Move) -> None:
        """Plays a trial move from the game's own position."""
        if review := self.review:
            cursor = review.anchor(self._controller.game)
            review.steered = True
            game = review.at(cursor)
            if move not in game.position.legal_moves():
                game = review.without_kings(cursor)
            self._controller.look_at(review.play(game, move))

    def back_out(self) -> None:
        """Goes from a trial back to the game's own line, or else out of the review."""
        if review := self.review:
            game = self._controller.game
            if review.warning_at(game):
                review.warning = None
                self._controller.news.emit()
            elif review.is_trial(game) or review.is_searching(game):
                review.searching_at = None
                self._show(review.at(review.anchor(game)))
            else:
                self.close()

    def play_on(self) -> None:
        """Resumes play from the position shown, but first warns if that is lost."""
        if not ((review := self.review) and self.can_play_on):
            return
        shown, report = self._controller.game, review.report
        hear = partial(self._hear_of_loss, review, shown)
        if report.is_lost_at(review.anchor(shown)):
            hear(report.loss)
        elif review.is_trial(shown):
            # What the solver cannot tell is no reason to warn.
            self._worker.ask(LossJob(shown), hear, partial(hear, None), partial(hear, None))
        else:
            hear(None)

    def play_from(self, game: Game, loss: Loss | None = None) -> None:
        """Resumes play there, knowing of any `loss`. The moves after it stay, to be redone."""
        if review := self.review:
            losing_move = review.report.losing_move
            if losing_move is not None and review.anchor(game) <= losing_move:
                self._recorder.note(GaveUp(review.attempt))
            if loss:
                self._hints.play_on(game, loss)
            self._dealer.resume(review.attempt, at=game)

    def close(self) -> None:
        if self.review:
            self._controller.resume_play()

    def _hear_of_loss(self, review: ReviewMode, shown: Game, loss: Loss | None) -> None:
        if self.review is not review or self._controller.game != shown:
            return
        if loss:
            review.steered, review.warning = True, (shown, loss)
            self._controller.news.emit()
        else:
            self.play_from(shown)

    def _open(self, attempt: Attempt, cause: Cause) -> None:
        def leave() -> None:
            self._worker.cancel(request)
            # Again, in case a reset has deleted it while the deal was on this table.
            self._recorder.note_help(game, Help.REVIEW)

        review = ReviewMode(attempt._replace(game=attempt.to_review), leave)
        game, fail = review.line, partial(self._fail, review)
        self._recorder.note_help(game, Help.REVIEW)
        request = self._worker.ask(ReviewJob(game), partial(self._learn, review), fail, fail)
        self._controller.enter(review, game, cause)

    def _show(self, game: Game) -> None:
        if game == self._controller.game:
            self._controller.news.emit()
        else:
            self._controller.look_at(game)

    def _learn(self, review: ReviewMode, answer: ReviewVerdict | Finding) -> None:
        report, opening = review.report, None
        report.learn(answer)
        if report.complete:
            if report.loss:
                self._recorder.note(ShownLost(review.attempt, report.loss))
            self._background_review.keep(review.attempt, report, today())
            opening = report.opening()
        untouched = not review.steered and self._controller.game == review.line
        if untouched and opening is not None:
            self._show(review.at(opening))
        elif report.complete:
            self._controller.news.emit()
        elif not self._news.isActive():
            self._news.start()

    def _fail(self, review: ReviewMode) -> None:
        review.failed = True
        self._controller.news.emit()
