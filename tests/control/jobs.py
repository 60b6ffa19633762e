"""Jobs that misbehave, for the real worker process to run."""

import os
import time

from links_qt.analysis.jobs import Job, Urgency
from links_qt.core.advice import CannotTellError
from links_qt.games.links.solver import solve


class Echo(Job):
    def run(self, analyst):
        yield self.game


class Chore(Echo):
    urgency = Urgency.BACKGROUND


class Endless(Job):
    """Searches for ever, polling as any search does."""

    urgency = Urgency.BACKGROUND
    budget = 600

    def run(self, analyst):
        yield "begun"
        while True:
            solve(self.game.position, poll=analyst.poll)


class Raises(Job):
    def run(self, analyst):
        yield {}["the inner detail"]


class Hangs(Job):
    budget = 0.3

    def run(self, analyst):
        yield time.sleep(600)


class Crashes(Job):
    def run(self, analyst):
        yield os._exit(3)


class Unsure(Job):
    def run(self, analyst):
        raise CannotTellError
