"""Jobs that misbehave, for the real worker process to run."""

import os
import time

from links_qt.coaching.coach import CannotTellError
from links_qt.games.links.solver.solve import solve
from links_qt.worker.jobs import Job, Urgency


class Echo(Job):
    def run(self, analysis):
        yield self.game


class Chore(Echo):
    urgency = Urgency.BACKGROUND


class Endless(Job):
    """Searches for ever, polling as any search does."""

    urgency = Urgency.BACKGROUND
    budget = 600

    def run(self, analysis):
        yield "begun"
        while True:
            solve(self.game.position, poll=analysis.poll)


class Raises(Job):
    def run(self, analysis):
        yield {}["the inner detail"]


class Hangs(Job):
    budget = 0.3

    def run(self, analysis):
        yield time.sleep(600)


class Crashes(Job):
    def run(self, analysis):
        yield os._exit(3)


class Unsure(Job):
    def run(self, analysis):
        raise CannotTellError
