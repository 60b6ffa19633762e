"""Asks the solver process, and never waits for it."""

import sys
from collections.abc import Callable, Hashable
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, QProcess, QProcessEnvironment, QTimer, Signal

import links_qt
from links_qt.analysis.wire import WORKER_VARIABLE, pack, unpack
from links_qt.games.links.game import Game

Job = Literal["assess", "hint", "solution", "review"]

_LARGE_SEARCH_MS = 500
_TRIES = 3


class _Request(NamedTuple):
    ticket: int
    job: Job
    game: Game
    then: Callable[[Any], None]


class SolverClient(QObject):
    """One request runs at a time. A new request on a topic replaces the old one, whose answers
    are dropped."""

    failed = Signal(object)  # the topic of a request that no worker could answer

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._tickets = count(1)
        self._requests: dict[Hashable, _Request] = {}
        self._running: int | None = None
        self._failures = 0
        self._process: QProcess | None = None
        self._received = bytearray()
        self._stopwatch = QElapsedTimer()
        # Starting on a timer keeps the worker out of the way of the first paint.
        self._starter = QTimer(self, singleShot=True, interval=120)
        self._starter.timeout.connect(self._start)

    @property
    def busy(self) -> bool:
        return bool(self._requests) or self._running is not None

    @property
    def process_id(self) -> int:
        return self._process.processId() if self._process else 0

    def ask(self, topic: Hashable, job: Job, game: Game, then: Callable[[Any], None]) -> None:
        self.cancel(topic)
        self._requests[topic] = _Request(next(self._tickets), job, game, then)
        self._dispatch()

    def cancel(self, topic: Hashable) -> None:
        request = self._requests.pop(topic, None)
        if request and request.ticket == self._running and self._process:
            self._process.write(pack(None, None, None))

    def close(self) -> None:
        self._requests.clear()
        self._starter.stop()
        self._retire()
        for process in self.findChildren(QProcess):
            process.waitForFinished(2000)

    def _dispatch(self) -> None:
        if self._running is not None or not self._requests:
            return
        if self._process is None:
            if not self._starter.isActive():
                self._starter.start()
            return
        request = next(iter(self._requests.values()))
        self._running = request.ticket
        self._stopwatch.start()
        self._process.write(pack(request.ticket, request.job, request.game))

    def _start(self) -> None:
        self._starter.setInterval(0)
        self._process = process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert(WORKER_VARIABLE, "1")
        process.setProcessEnvironment(environment)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._replace)
        process.errorOccurred.connect(self._replace)
        if getattr(sys, "frozen", False):
            process.start(sys.executable, [])
        else:
            # With -m the working folder comes first on the path: it must be ours.
            process.setWorkingDirectory(str(Path(links_qt.__file__).parent.parent))
            process.start(sys.executable, ["-m", "links_qt.analysis.worker"])
        self._dispatch()

    def _read(self) -> None:
        if self._process is None:
            return
        self._received += self._process.readAllStandardOutput().data()
        for ticket, done, answer in unpack(self._received):
            topic = next((t for t, r in self._requests.items() if r.ticket == ticket), None)
            if done:
                self._requests.pop(topic, None)
                self._running, self._failures = None, 0
                if self._stopwatch.hasExpired(_LARGE_SEARCH_MS):
                    # Only ending the process is sure to give its memory back.
                    self._retire()
            elif topic is not None:
                self._requests[topic].then(answer)
        self._dispatch()

    def _replace(self) -> None:
        self._retire()
        self._failures += bool(self._requests)
        if self._failures >= _TRIES:
            topics, self._requests, self._failures = list(self._requests), {}, 0
            for topic in topics:
                self.failed.emit(topic)
        self._dispatch()

    def _retire(self) -> None:
        process, self._process, self._running = self._process, None, None
        self._received.clear()
        if process is None:
            return
        process.readyReadStandardOutput.disconnect(self._read)
        process.finished.disconnect(self._replace)
        process.errorOccurred.disconnect(self._replace)
        if process.state() is QProcess.ProcessState.NotRunning:
            process.deleteLater()
        else:
            process.finished.connect(process.deleteLater)
            process.kill()
