"""Builds one window's controllers, and hands each what it uses."""

from links_qt.control.background_review import BackgroundReview
from links_qt.control.card_picker import CardPicker
from links_qt.control.clock import Clock
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.herald import Herald
from links_qt.control.hints import HintController
from links_qt.control.practice import PracticeController
from links_qt.control.recorder import Recorder
from links_qt.control.referee import Referee
from links_qt.control.reviews import ReviewController
from links_qt.control.stores import Stores
from links_qt.control.worker_client import WorkerClient
from links_qt.record.practice import PracticeStore


class Controllers:
    """Only the desk, which builds the widgets in the same way, is given the whole."""

    def __init__(self, stores: Stores | None = None) -> None:
        self.stores = stores = stores or Stores()
        self.settings = settings = stores.settings
        self.library = library = stores.library
        self.worker = worker = WorkerClient()
        self.clock = clock = Clock()
        referee = Referee(library, worker)
        self.background_review = BackgroundReview(library, worker, settings)
        self.recorder = Recorder(stores, referee, self.background_review, clock)
        self.hints = HintController(settings, worker, self.recorder, clock)
        self.controller = controller = GameController(settings, self.recorder, self.hints, clock)
        self.picker = CardPicker(controller, settings)
        self.dealer = Dealer(controller, stores)
        self.reviews = ReviewController(
            controller, self.dealer, self.background_review, library, worker
        )
        self.herald = Herald(library, settings)
        self.practice = PracticeController(controller, PracticeStore(library.database), worker)
        referee.judge_leftovers()

    def close(self) -> None:
        self.hints.stop_solution()
        self.worker.close()
        self.recorder.close()
        self.library.database.close()
        self.settings.flush()
