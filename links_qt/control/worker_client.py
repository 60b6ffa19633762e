"""Hands jobs to the worker process, the most urgent first, and never waits for it."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, TypeVar

from PySide6 import QtCore
from PySide6.QtCore import QElapsedTimer, QObject, QTimer

from links_qt.record.folders import log_error
from links_qt.worker.jobs import Job, Urgency

if TYPE_CHECKING:
    from links_qt.control.worker_process import WorkerProcess

Answer = TypeVar("Answer")

_LAUNCH_MS = 700  # for so long, only a player who waits may take a core from the launch
_LARGE_SEARCH_MS = 1500
# The worker ends itself when a job overruns. This much later, it is taken to be frozen.
_GRACE_SECONDS = 3
_START_SECONDS = 30  # a busy machine or a virus scanner can be this slow to start it
_TRIES = 2


class Request:
    """A job in the queue. `then` gets each answer, `otherwise` is called if the job fails, and
    `unsure` if its search uses up its budget."""

    def __init__(
        self,
        job: Job[Answer],
        then: Callable[[Answer], None],
        otherwise: Callable[[], None],
        unsure: Callable[[], None],
    ) -> None:
        self.job: Job[object] = job
        self.then: Callable[..., None] = then
        self.otherwise = otherwise
        self.unsure = unsure
        self.deaths = 0


class WorkerClient(QObject):
    """Runs one job at a time. One that fails is logged and reported, and the others go on."""

    def __init__(self) -> None:
        super().__init__()
        self._tickets = count(1)
        self._ticket = 0
        self._has_grown = False
        self._queue: list[Request] = []
        self._running: Request | None = None
        self._process: WorkerProcess | None = None
        self._since_order = QElapsedTimer()
        self._since_reply = QElapsedTimer()
        self._since_launch = QElapsedTimer()
        self._since_launch.start()
        self._starter = QTimer(self, singleShot=True)
        self._starter.timeout.connect(self._start)
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._give_up_on_process)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def process_id(self) -> int:
        return self._process.processId() if self._process else 0

    def ask(
        self,
        job: Job[Answer],
        then: Callable[[Answer], None],
        otherwise: Callable[[], None] = lambda: None,
        unsure: Callable[[], None] = lambda: None,
    ) -> Request:
        """Queues the job. No callback is called before this returns."""
        self._queue.append(request := Request(job, then, otherwise, unsure))
        self._dispatch()
        return request

    def cancel(self, request: Request | None) -> None:
        if request in self._queue:
            self._queue.remove(request)
            self._dispatch()

    def close(self) -> None:
        self._queue.clear()
        self._starter.stop()
        self._retire()
        for process in self.findChildren(QtCore.QProcess):
            process.waitForFinished(2000)

    def _dispatch(self) -> None:
        """Sets the worker on the oldest of the most urgent requests, whatever it was doing."""
        wanted = max(self._queue, key=lambda request: request.job.urgency, default=None)
        if wanted is self._running:
            return
        if self._process is None:
            is_awaited = wanted and wanted.job.urgency is Urgency.NOW
            self._starter.start(
                0 if is_awaited else max(0, _LAUNCH_MS - self._since_launch.elapsed())
            )
            return
        self._running, self._ticket = wanted, next(self._tickets)
        self._process.send(self._ticket, wanted.job if wanted else None)
        self._since_order.start()
        self._expect_reply()

    def _expect_reply(self) -> None:
        self._since_reply.start()
        if self._running and self._process:
            grace = _GRACE_SECONDS if self._process.has_spoken else _START_SECONDS
            self._watchdog.start(round(1000 * (self._running.job.budget + grace)))
        else:
            self._watchdog.stop()

    def _start(self) -> None:
        from links_qt.control.worker_process import WorkerProcess

        self._has_grown = False
        self._process = WorkerProcess(self)
        self._process.answered.connect(self._hear_answer)
        self._process.done.connect(self._hear_done)
        self._process.died.connect(self._hear_death)
        self._process.launch()
        self._dispatch()

    def _hear_answer(self, ticket: int, answer: object) -> None:
        if self._running and ticket == self._ticket:
            self._expect_reply()
            self._running.then(answer)

    def _hear_done(self, ticket: int, failure: str | None, unsure: bool) -> None:
        if (request := self._running) and ticket == self._ticket:
            self._has_grown |= self._since_order.hasExpired(_LARGE_SEARCH_MS)
            # Only ending the process gives its memory back. A job that waits may use what it knows.
            if self._has_grown and not self._queue[1:]:
                self._retire()
            self._finish(request, failure)
            if unsure:
                request.unsure()

    def _hear_death(self, error_output: str) -> None:
        """Gives the job another try if it had time left, as the kill may come from outside."""
        request = self._running
        self._retire()
        if request:
            request.deaths += 1
            overran = self._since_reply.hasExpired(round(1000 * request.job.budget) - 1)
            if overran or request.deaths >= _TRIES:
                self._finish(request, error_output)
        self._dispatch()

    def _give_up_on_process(self) -> None:
        ticket, process = self._ticket, self._process
        # The answer may be waiting in the pipe, if it was the window that stood still.
        if process and not process.waitForReadyRead(0) and ticket == self._ticket:
            self._hear_death("The worker stopped answering.")

    def _finish(self, request: Request, failure: str | None) -> None:
        self._queue.remove(request)
        self._running = None
        self._watchdog.stop()
        self._dispatch()
        if failure is not None:
            log_error(f"{type(request.job).__name__} failed on {request.job.game!r}\n{failure}")
            request.otherwise()

    def _retire(self) -> None:
        process, self._process, self._running = self._process, None, None
        self._watchdog.stop()
        if process:
            process.retire()
