"""All the controllers of one window, which every part of that window is handed."""

from functools import cached_property
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QTimer

from links_qt.control.card_picker import CardPicker
from links_qt.control.change import Cause, Change
from links_qt.control.clock import Clock
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.hints import HintController
from links_qt.control.modes import ScreenMode
from links_qt.control.pencil import Pencil
from links_qt.control.recorder import Recorder
from links_qt.control.settings import Settings
from links_qt.control.worker_client import WorkerClient
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.folders import library_file, settings_file
from links_qt.record.library import Library

if TYPE_CHECKING:
    from links_qt.control.background_review import BackgroundReview
    from links_qt.control.journey import JourneyController
    from links_qt.control.prize_keeper import PrizeKeeper
    from links_qt.control.rater import Rater
    from links_qt.control.reason_finder import ReasonFinder
    from links_qt.control.reviews import ReviewController
    from links_qt.control.show_me import ShowMeController
    from links_qt.control.training import TrainingController

_LAUNCH_MILLISECONDS = 800  # catching up waits until the first cards are dealt


class Context:
    """Hands each controller what it uses. One that plain play does not need is built when named."""

    def __init__(self, game: Ruleset | None = None) -> None:
        self.settings: Final = Settings(settings_file())
        self.library: Final = Library(library_file())
        self.worker: Final = WorkerClient()
        self.clock: Final = Clock()
        first = game or GAMES[self.library.last_game()]
        self.recorder: Final = Recorder(self.library, self.worker, self.clock, first)
        self.hints: Final = HintController(self.settings, self.worker, self.recorder, self.clock)
        self.controller: Final = GameController(
            self.settings, self.recorder, self.hints, self.clock
        )
        self.picker: Final = CardPicker(self.controller, self.settings)
        self.pencil: Final = Pencil(self.controller, self.settings)
        self.dealer: Final = Dealer(self.controller, self.recorder, self.library, self.settings)
        self.controller.changed.connect(lambda change: self._follow_game(change))
        self.recorder.review_due.connect(lambda line: self.background_review.start(line))
        self.hints.took_back.connect(lambda *slip: self.background_review.keep_slip(*slip))
        self.recorder.rating_due.connect(lambda line: self.rater.rate(line))
        self.after_launch: Final = QTimer(singleShot=True, interval=_LAUNCH_MILLISECONDS)
        self.after_launch.timeout.connect(self.catch_up)
        self.after_launch.start()

    @cached_property
    def background_review(self) -> "BackgroundReview":
        from links_qt.control.background_review import BackgroundReview

        review = BackgroundReview(self.library, self.worker, self.settings)
        review.finished.connect(self.recorder.sync_soon)
        review.finished.connect(self.controller.news)
        return review

    @cached_property
    def rater(self) -> "Rater":
        from links_qt.control.rater import Rater

        rater = Rater(self.library, self.worker, self.settings)
        rater.rated.connect(self.recorder.sync_soon)
        self.recorder.was_reset.connect(rater.forget)
        return rater

    @cached_property
    def reviews(self) -> "ReviewController":
        from links_qt.control.reviews import ReviewController

        background = self.background_review
        return ReviewController(
            self.controller, self.dealer, self.hints, background, self.recorder, self.worker
        )

    @cached_property
    def reasons(self) -> "ReasonFinder":
        from links_qt.control.reason_finder import ReasonFinder

        return ReasonFinder(self.worker, self.controller.news.emit)

    @cached_property
    def show_me(self) -> "ShowMeController":
        from links_qt.control.show_me import ShowMeController

        return ShowMeController(
            self.controller, self.hints, self.recorder, self.worker, self.settings
        )

    @cached_property
    def training(self) -> "TrainingController":
        from links_qt.control.training import TrainingController

        return TrainingController(self.controller, self.recorder, self.library, self.worker)

    @cached_property
    def journey(self) -> "JourneyController":
        from links_qt.control.journey import JourneyController

        return JourneyController(
            self.controller, self.hints, self.recorder, self.library, self.settings, self.worker
        )

    @cached_property
    def prizes(self) -> "PrizeKeeper":
        from links_qt.control.prize_keeper import PrizeKeeper

        keeper = PrizeKeeper(self.library, self.worker, self.settings)
        keeper.found.connect(self.controller.news)
        return keeper

    def _follow_game(self, change: Change) -> None:
        """Home and the map are for all the games, and so never take one game's own table."""
        if (
            change.cause is Cause.PLAY
            and self.controller.mode.recorded
            and self.settings.stop_in_hand
        ):
            self.settings.stop_in_hand = ""
        is_screen = isinstance(self.controller.mode, ScreenMode)
        self.settings.follow_game(MAIN_GAME if is_screen else self.controller.rules.game)

    def catch_up(self) -> None:
        """Fetches the verdicts, reviews and ratings that a quit or a restore has left owing."""
        self.recorder.ask_verdicts(self.library.unjudged())
        if self.settings.now.offer_review:
            for line in self.library.unreviewed():
                self.background_review.start(line)
            for game in self.library.games_to_rate():
                self.rater.resume(GAMES[game])

    def close(self) -> None:
        self.after_launch.stop()
        self.hints.stop_solution()
        self.worker.close()
        self.recorder.close()
        self.library.database.close()
        self.settings.flush()
