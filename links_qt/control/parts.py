"""Builds one window's controllers, and hands each what it uses."""

from links_qt.control.appraiser import Appraiser
from links_qt.control.clock import Clock
from links_qt.control.coach import Coach
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.herald import Herald
from links_qt.control.picker import Picker
from links_qt.control.practice.trainer import Trainer
from links_qt.control.recorder import Recorder
from links_qt.control.referee import Referee
from links_qt.control.reviewer import Reviewer
from links_qt.control.stores import Stores
from links_qt.control.worker_client import WorkerClient
from links_qt.storage.notebook import Notebook


class Parts:
    """Only the desk, which builds the widgets in the same way, is given the whole."""

    def __init__(self, stores: Stores | None = None) -> None:
        self.stores = stores = stores or Stores()
        self.settings = settings = stores.settings
        self.library = library = stores.library
        self.worker = worker = WorkerClient()
        self.clock = clock = Clock()
        referee = Referee(library, worker)
        self.appraiser = Appraiser(library, worker, settings)
        self.recorder = Recorder(stores, referee, self.appraiser, clock)
        self.coach = Coach(settings, worker, self.recorder, clock)
        self.controller = controller = GameController(settings, self.recorder, self.coach, clock)
        self.picker = Picker(controller, settings)
        self.dealer = Dealer(controller, stores)
        self.reviewer = Reviewer(controller, self.dealer, self.appraiser, library, worker)
        self.herald = Herald(library, settings)
        self.trainer = Trainer(controller, Notebook(library.database), worker)
        referee.judge_leftovers()

    def close(self) -> None:
        self.coach.stop_solution()
        self.worker.close()
        self.recorder.close()
        self.library.database.close()
        self.settings.flush()
