"""The process that does the searches. It reads orders and writes replies on its own streams."""

import faulthandler
import os
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue

from links_qt.coaching.coach import Analysis, CannotTellError
from links_qt.worker.jobs import Job
from links_qt.worker.wire import Done, Order, Reply, pack, unpack

_STDIN, _STDOUT, _STDERR = range(3)


class _CancelledError(Exception):
    """Ends a job whose answers nobody waits for any more."""


class _Worker:
    def __init__(self) -> None:
        self._orders: SimpleQueue[Order] = SimpleQueue()
        self._wanted = self._running = 0
        self._analyses: dict[str, Analysis] = {}

    def listen(self) -> None:
        buffer = bytearray()
        try:
            while data := os.read(_STDIN, 65536):
                buffer += data
                for order in unpack(buffer):
                    assert isinstance(order, Order)
                    self._wanted = order.ticket
                    self._orders.put(order)
        except Exception:
            os.write(_STDERR, traceback.format_exc().encode())
        # The pipe closes however the window ends, `kill -9` included.
        os._exit(0)

    def messages(self) -> Iterator[bytes]:
        while True:
            self._running, job = self._orders.get()
            if job is None:
                continue
            failure, unsure = None, False
            try:
                yield from self._run(job)
            except _CancelledError:
                pass
            except CannotTellError:
                unsure = True
            except Exception:
                failure = traceback.format_exc()
            faulthandler.cancel_dump_traceback_later()
            yield pack(Done(self._running, failure, unsure))

    def _run(self, job: Job[object]) -> Iterator[bytes]:
        self._allow(job.budget)
        if (coach := job.game.rules.coach) is None:
            raise CannotTellError
        if job.game.rules.name not in self._analyses:
            self._analyses[job.game.rules.name] = coach.new_analysis(self._poll)
        for answer in job.run(self._analyses[job.game.rules.name]):
            # The window may be slow to read, which is not the job's doing.
            faulthandler.cancel_dump_traceback_later()
            yield pack(Reply(self._running, answer))
            self._poll()
            self._allow(job.budget)

    def _allow(self, seconds: float) -> None:
        """Sets a deadline that ends the process with a traceback, even if it never polls."""
        faulthandler.dump_traceback_later(seconds, exit=True, file=_STDERR)

    def _poll(self) -> None:
        if self._wanted != self._running:
            raise _CancelledError


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    worker = _Worker()
    threading.Thread(target=worker.listen, daemon=True).start()
    with suppress(BrokenPipeError), open(_STDOUT, "wb", closefd=False) as replies:
        for message in worker.messages():
            replies.write(message)
            replies.flush()


if __name__ == "__main__":
    serve()
