import sys

import psutil
import pytest
from PySide6.QtCore import QTimer

from links_qt.control import solver_client
from links_qt.games.links.advice import Hint, Loss
from tests.games import WON, greedy_game


@pytest.fixture
def answers(parts, qtbot):
    class Answers(list):
        def wait(self):
            qtbot.waitUntil(lambda: not parts.solver.busy, timeout=30_000)
            return self

        def wait_for_start(self):
            with qtbot.waitSignal(parts.solver.findChild(QTimer).timeout):
                pass

    return Answers()


def test_no_process_starts_until_it_is_needed(parts):
    parts.session.new_deal()
    assert (parts.solver.busy, parts.solver.process_id) == (False, 0)


def test_a_new_question_replaces_the_old_even_while_it_runs(parts, answers):
    parts.solver.ask("topic", "review", greedy_game(878), answers.append)
    answers.wait_for_start()
    parts.solver.ask("topic", "assess", greedy_game(1), answers.append)
    parts.solver.ask("other", "hint", WON.at(0), answers.append)
    assert [type(answer) for answer in answers.wait()] == [Loss, Hint]
    assert answers[0] == Loss(None)


def test_a_dead_worker_is_replaced_and_the_question_asked_again(parts, answers):
    parts.solver.ask("topic", "hint", WON.at(0), answers.append)
    answers.wait_for_start()
    psutil.Process(parts.solver.process_id).kill()
    assert [type(answer) for answer in answers.wait()] == [Hint]


def test_the_worker_goes_after_a_large_search(parts, answers, qtbot, monkeypatch):
    monkeypatch.setattr(solver_client, "_LARGE_SEARCH_MS", 0)
    parts.solver.ask("topic", "hint", WON.at(0), answers.append)
    answers.wait_for_start()
    worker = psutil.Process(parts.solver.process_id)
    assert len(answers.wait()) == 1
    qtbot.waitUntil(lambda: not worker.is_running())


def test_a_worker_that_cannot_start_is_reported(parts, answers, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "absent"))
    parts.session.new_deal()
    parts.coach.hint()
    answers.wait()
    assert (parts.coach.saying, parts.session.attempt.aids) == ("failed", set())
