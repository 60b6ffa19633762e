"""One window's controllers, wired together."""

from links_qt.control.coach import Coach
from links_qt.control.controller import GameController
from links_qt.control.lesson import Lesson
from links_qt.control.reviewer import Reviewer
from links_qt.control.session import Session
from links_qt.control.settings import Settings
from links_qt.control.solver_client import SolverClient
from links_qt.storage.folders import library_file, settings_file


class Parts:
    def __init__(self) -> None:
        self.settings = Settings(settings_file())
        self.solver = SolverClient()
        self.controller = GameController(self.settings)
        # The session connects first, so that a move is stored before anything else sees it.
        self.session = Session(self.controller, self.settings, self.solver, library_file())
        self.coach = Coach(self.controller, self.session, self.settings, self.solver)
        self.reviewer = Reviewer(self.controller, self.session, self.solver)
        self.lesson = Lesson(self.controller, self.session)

    def close(self) -> None:
        self.coach.stop()
        self.solver.close()
        self.session.close()
        self.settings.flush()
