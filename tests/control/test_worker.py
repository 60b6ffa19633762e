import sys

import psutil
import pytest

from links_qt.control import worker_client
from links_qt.control.hints import Activity
from links_qt.record.folders import error_log_file
from links_qt.worker.jobs import LossJob
from tests.control.jobs import Chore, Crashes, Echo, Endless, Hangs, Raises
from tests.games import WON, greedy_game
from tests.record.libraries import record_of


@pytest.fixture
def heard(controllers, qtbot):
    class Heard(list):
        def ask(self, job):
            return controllers.worker.ask(job, self.append, lambda: self.append("failed"))

        def wait(self):
            qtbot.waitUntil(lambda: not controllers.worker.busy, timeout=30_000)
            return self

        def wait_for(self, count):
            qtbot.waitUntil(lambda: len(self) >= count, timeout=30_000)
            return self

    return Heard()


def test_no_process_starts_until_it_is_needed(controllers):
    controllers.dealer.new_deal()
    assert (controllers.worker.busy, controllers.worker.process_id) == (False, 0)


def test_a_cancelled_search_stops_and_frees_the_same_process(controllers, heard):
    endless = heard.ask(Endless(WON.at(0)))
    heard.wait_for(1)
    process = controllers.worker.process_id
    controllers.worker.cancel(endless)
    heard.ask(Chore(WON))
    assert heard.wait() == ["begun", WON]
    assert controllers.worker.process_id == process


def test_an_urgent_job_goes_first_even_before_one_that_is_running(heard):
    heard.ask(Endless(WON.at(0)))
    heard.ask(LossJob(WON.at(3)))
    heard.ask(Echo(WON))
    assert heard.wait_for(3) == [WON, None, "begun"]
    heard.ask(Echo(WON.at(1)))
    assert heard.wait_for(5)[3:] == [WON.at(1), "begun"]


@pytest.mark.parametrize(
    ("job", "logged"),
    [(Raises, "KeyError: 'the inner detail'"), (Hangs, 'jobs.py", line'), (Crashes, "Crashes")],
)
def test_a_job_that_fails_fails_alone_and_is_logged(heard, job, logged):
    heard.ask(job(WON.at(2)))
    heard.ask(Chore(WON))
    assert heard.wait() == ["failed", WON]
    assert logged in error_log_file().read_text()
    assert "deal 11486" in error_log_file().read_text()


def test_a_frozen_worker_is_given_up(controllers, heard, monkeypatch):
    heard.ask(Echo(WON))
    heard.wait()
    monkeypatch.setattr(worker_client, "_GRACE_SECONDS", 0.3)
    psutil.Process(controllers.worker.process_id).suspend()
    heard.ask(Hangs(WON))
    heard.ask(Chore(WON))
    assert heard.wait() == [WON, "failed", WON]
    assert "stopped answering" in error_log_file().read_text()


def test_a_worker_that_is_slow_to_start_still_answers(controllers, heard, monkeypatch, qtbot):
    monkeypatch.setattr(worker_client, "_GRACE_SECONDS", -Echo.budget)
    heard.ask(Echo(WON))
    qtbot.waitUntil(lambda: controllers.worker.process_id != 0)
    process = psutil.Process(controllers.worker.process_id)
    process.suspend()
    qtbot.wait(100)
    monkeypatch.setattr(worker_client, "_GRACE_SECONDS", 3)
    process.resume()
    assert heard.wait() == [WON]


def test_a_killed_worker_is_replaced_and_the_question_asked_again(controllers, heard):
    heard.ask(Endless(WON.at(0)))
    heard.wait_for(1)
    psutil.Process(controllers.worker.process_id).kill()
    assert heard.wait_for(2) == ["begun", "begun"]


def test_the_worker_goes_after_a_large_search(controllers, heard, qtbot, monkeypatch):
    heard.ask(Echo(WON))
    heard.wait()
    worker = psutil.Process(controllers.worker.process_id)
    monkeypatch.setattr(worker_client, "_LARGE_SEARCH_MS", 0)
    heard.ask(LossJob(greedy_game(878)))
    assert len(heard.wait()) == 2
    qtbot.waitUntil(lambda: not worker.is_running())


def test_a_worker_that_cannot_start_is_reported(controllers, heard, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "absent"))
    controllers.dealer.new_deal()
    controllers.controller.hint()
    heard.wait()
    assert controllers.hints.advice is Activity.FAILED
    assert not record_of(controllers.library, controllers.controller.game.deal.number).help
