"""What passes between the window and the worker, and how: as pickles, each after its length."""

import pickle
from collections.abc import Iterator
from typing import NamedTuple

from links_qt.worker.jobs import Job

_HEADER_SIZE = 4


class Order(NamedTuple):
    """A request to run a job. It cancels the order before it, and with no job does only that."""

    ticket: int
    job: Job[object] | None = None


class Reply(NamedTuple):
    ticket: int
    answer: object


class Done(NamedTuple):
    """The last message of every job, whether it ran to its end, was cancelled or failed."""

    ticket: int
    traceback: str | None = None
    unsure: bool = False  # the search used up its budget


def pack(message: Order | Reply | Done) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(_HEADER_SIZE) + body


def unpack(buffer: bytearray) -> Iterator[Order | Reply | Done]:
    """Takes every whole message out of the buffer."""
    while len(buffer) >= (end := _HEADER_SIZE + int.from_bytes(buffer[:_HEADER_SIZE])):
        body = buffer[_HEADER_SIZE:end]
        del buffer[:end]
        yield pickle.loads(body)
