"""The solver process. It reads (ticket, job, game) and writes (ticket, done, answer)."""

import os
import signal
import threading
from contextlib import suppress
from queue import SimpleQueue

from links_qt.analysis.wire import pack, unpack
from links_qt.games.links.analyst import Analyst, CancelledError
from links_qt.games.links.game import Game


class _Inbox:
    """Any message cancels the one before it; one with no job does only that."""

    def __init__(self) -> None:
        self.requests: SimpleQueue[tuple[int, str, Game]] = SimpleQueue()
        self.wanted: int | None = None

    def listen(self) -> None:
        buffer = bytearray()
        with suppress(OSError):
            while data := os.read(0, 65536):
                buffer += data
                for ticket, job, game in unpack(buffer):
                    self.wanted = ticket
                    if job:
                        self.requests.put((ticket, job, game))
        # The pipe closes however the window ends, `kill -9` included.
        os._exit(0)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    inbox, ticket = _Inbox(), 0
    threading.Thread(target=inbox.listen, daemon=True).start()
    analyst = Analyst(lambda: inbox.wanted != ticket)
    with suppress(BrokenPipeError), open(1, "wb", buffering=0, closefd=False) as replies:
        while True:
            ticket, job, game = inbox.requests.get()
            with suppress(CancelledError):
                for answer in getattr(analyst, job)(game):
                    replies.write(pack(ticket, False, answer))
            replies.write(pack(ticket, True, None))


if __name__ == "__main__":
    serve()
