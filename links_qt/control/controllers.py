"""Builds one window's controllers, and hands each what it uses."""

from links_qt.control.background_review import BackgroundReview
from links_qt.control.card_picker import CardPicker
from links_qt.control.clock import Clock
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.hints import HintController
from links_qt.control.pencil import Pencil
from links_qt.control.rater import Rater
from links_qt.control.reason_finder import ReasonFinder
from links_qt.control.recorder import Recorder
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Settings
from links_qt.control.show_me import ShowMeController
from links_qt.control.training import TrainingController
from links_qt.control.worker_client import WorkerClient
from links_qt.record.folders import library_file, settings_file
from links_qt.record.library import Library


class Controllers:
    """Only the launch and the window's wiring are given all of them at once."""

    def __init__(self) -> None:
        self.settings = settings = Settings(settings_file())
        self.library = library = Library(library_file())
        self.worker = worker = WorkerClient()
        self.clock = clock = Clock()
        self.background_review = background = BackgroundReview(library, worker, settings)
        self.rater = Rater(library, worker, settings)
        self.recorder = recorder = Recorder(library, worker, background, self.rater, clock)
        self.hints = HintController(settings, worker, recorder, clock)
        self.controller = controller = GameController(settings, recorder, self.hints, clock)
        self.picker = CardPicker(controller, settings)
        self.pencil = Pencil(controller, settings)
        self.dealer = Dealer(controller, recorder, library, settings)
        self.reviews = ReviewController(controller, self.dealer, background, recorder, worker)
        self.reasons = ReasonFinder(worker)
        self.show_me = ShowMeController(controller, self.hints, recorder, worker)
        self.training = TrainingController(controller, self.dealer, recorder, library, worker)

    def close(self) -> None:
        self.hints.stop_solution()
        self.worker.close()
        self.recorder.close()
        self.library.database.close()
        self.settings.flush()
