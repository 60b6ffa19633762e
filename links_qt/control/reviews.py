"""Opens, steers and closes a review, while its findings come in from the worker."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from links_qt.coaching.report import AnyFinding, ReviewVerdict
from links_qt.control.background_review import BackgroundReview
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.notes import Notes
from links_qt.control.review_mode import ReviewMode
from links_qt.control.worker_client import WorkerClient
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.record.attempt import Aid, Saved
from links_qt.record.library import Library
from links_qt.worker.jobs import ReviewJob

_NEWS_MILLISECONDS = 80


class ReviewController(QObject):
    changed = Signal()  # with the table as it was; the controller signals any change of that

    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        background_review: BackgroundReview,
        library: Library,
        worker: WorkerClient,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._dealer = dealer
        self._background_review = background_review
        self._library = library
        self._worker = worker
        # Findings come in bursts, and the panel need not be redone for each.
        self._news = QTimer(self, singleShot=True, interval=_NEWS_MILLISECONDS)
        self._news.timeout.connect(self.changed)

    @property
    def review(self) -> ReviewMode | None:
        mode = self._controller.mode
        return mode if isinstance(mode, ReviewMode) else None

    @property
    def can_start(self) -> bool:
        game = _to_review(self._controller.in_play).game
        return self._controller.mode.recorded and bool(game.rules.new_report) and game.cursor > 0

    @property
    def can_play_on(self) -> bool:
        """Not before the verdict, which says whether that gives up a lost line."""
        review = self.review
        judged = review is not None and (review.report.verdict is not None or review.failed)
        return judged and self._controller.position.cards_left > 0

    def start(self) -> None:
        if self.can_start:
            self._open(self._controller.in_play, Cause.JUMP)

    def start_on(self, saved: Saved) -> None:
        """A game from the history."""
        in_play = self._controller.in_play
        self._open(in_play if saved.attempt.uid == in_play.attempt.uid else saved, Cause.LOAD)

    def go_to(self, cursor: int) -> None:
        if review := self.review:
            review.steered, review.searching_at = True, None
            self._controller.look_at(review.at(cursor))

    def step(self, direction: int) -> None:
        if review := self.review:
            self.go_to(review.anchor(self._controller.game) + direction)

    def key_moment(self, direction: int) -> int | None:
        """The nearest one before (-1) or after (1) the position shown."""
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
            self._show(review.at(review.searching_at))

    def reveal(self) -> None:
        if review := self.review:
            cursor = review.anchor(self._controller.game)
            review.steered = True
            review.reveal(cursor)
            self._show(review.at(cursor))

    def try_move(self, move: Move) -> None:
        """From the game's own position."""
        if review := self.review:
            cursor = review.anchor(self._controller.game)
            review.steered = True
            self._controller.look_at(review.play(review.at(cursor), move))

    def back_out(self) -> None:
        """From a trial to the game's own line, or else out of the review."""
        if review := self.review:
            game = self._controller.game
            if review.is_trial(game) or review.searching_at == game.cursor:
                review.searching_at = None
                self._show(review.at(review.anchor(game)))
            else:
                self.close()

    def play_on(self) -> None:
        """From the position shown. The moves after it stay, to be redone."""
        if (review := self.review) and self.can_play_on:
            shown = self._controller.game
            losing_move = review.report.losing_move
            if losing_move is not None and review.anchor(shown) <= losing_move:
                self._notes(review).give_up()
            self._dealer.resume(review.saved, at=shown)

    def close(self) -> None:
        if self.review:
            self._controller.resume_play()

    def _open(self, saved: Saved, cause: Cause) -> None:
        saved = _to_review(saved)
        review = ReviewMode(saved, on_leaving=lambda: self._worker.cancel(request))
        self._notes(review).aid(Aid.REVIEW)
        job = ReviewJob(saved.game)
        fail = partial(self._fail, review)
        request = self._worker.ask(job, partial(self._learn, review), fail, fail)
        self._controller.enter(review, saved.game, cause)

    def _notes(self, review: ReviewMode) -> Notes:
        return Notes(self._library, review.saved.attempt)

    def _show(self, game: Game) -> None:
        if game == self._controller.game:
            self.changed.emit()
        else:
            self._controller.look_at(game)

    def _learn(self, review: ReviewMode, answer: ReviewVerdict | AnyFinding) -> None:
        report, notes, opening = review.report, self._notes(review), None
        report.learn(answer)
        if isinstance(answer, ReviewVerdict):
            opening = report.losing_move
            if answer.loss:
                notes.shown_lost(answer.loss)
        if report.complete:
            self._background_review.keep(review.saved, report)
            opening = report.turning_point()
        untouched = not review.steered and self._controller.game == review.line
        if untouched and opening is not None:
            self._show(review.at(opening))
        elif report.complete or isinstance(answer, ReviewVerdict):
            self.changed.emit()
        elif not self._news.isActive():
            self._news.start()

    def _fail(self, review: ReviewMode) -> None:
        review.failed = True
        self.changed.emit()


def _to_review(saved: Saved) -> Saved:
    """All of a finished line, even if the player has gone back since."""
    return saved._replace(game=saved.game.at_end()) if saved.finished else saved
