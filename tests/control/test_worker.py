import sys

import psutil
import pytest

from links_qt.analysis.jobs import LossJob
from links_qt.control import worker_client
from links_qt.control.coach import Activity
from links_qt.storage.folders import error_log_file
from tests.control.jobs import Chore, Crashes, Echo, Endless, Hangs, Raises
from tests.games import WON, greedy_game


@pytest.fixture
def heard(parts, qtbot):
    class Heard(list):
        def ask(self, job):
            return parts.worker.ask(job, self.append, lambda: self.append("failed"))

        def wait(self):
            qtbot.waitUntil(lambda: not parts.worker.busy, timeout=30_000)
            return self

        def wait_for(self, count):
            qtbot.waitUntil(lambda: len(self) >= count, timeout=30_000)
            return self

    return Heard()


def test_no_process_starts_until_it_is_needed(parts):
    parts.dealer.new_deal()
    assert (parts.worker.busy, parts.worker.process_id) == (False, 0)


def test_a_cancelled_search_stops_and_frees_the_same_process(parts, heard):
    endless = heard.ask(Endless(WON.at(0)))
    heard.wait_for(1)
    process = parts.worker.process_id
    parts.worker.cancel(endless)
    heard.ask(Chore(WON))
    assert heard.wait() == ["begun", WON]
    assert parts.worker.process_id == process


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


def test_a_frozen_worker_is_given_up(parts, heard, monkeypatch):
    heard.ask(Echo(WON))
    heard.wait()
    monkeypatch.setattr(worker_client, "_GRACE_SECONDS", 0)
    psutil.Process(parts.worker.process_id).suspend()
    heard.ask(Hangs(WON))
    heard.ask(Chore(WON))
    assert heard.wait() == [WON, "failed", WON]
    assert "stopped answering" in error_log_file().read_text()


def test_a_killed_worker_is_replaced_and_the_question_asked_again(parts, heard):
    heard.ask(Endless(WON.at(0)))
    heard.wait_for(1)
    psutil.Process(parts.worker.process_id).kill()
    assert heard.wait_for(2) == ["begun", "begun"]


def test_the_worker_goes_after_a_large_search(parts, heard, qtbot, monkeypatch):
    heard.ask(Echo(WON))
    heard.wait()
    worker = psutil.Process(parts.worker.process_id)
    monkeypatch.setattr(worker_client, "_LARGE_SEARCH_MS", 0)
    heard.ask(LossJob(greedy_game(878)))
    assert len(heard.wait()) == 2
    qtbot.waitUntil(lambda: not worker.is_running())


def test_a_worker_that_cannot_start_is_reported(parts, heard, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "absent"))
    parts.dealer.new_deal()
    parts.controller.hint()
    heard.wait()
    assert (parts.coach.saying, parts.recorder.attempt.aids) == (Activity.FAILED, set())
