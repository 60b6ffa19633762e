"""How the window and its own worker process talk: pickles, each after its length."""

from typing import Any

HEADER_SIZE = 4
# The frozen game is its own worker when it starts with this variable set.
WORKER_VARIABLE = "LINKS_SOLITAIRE_WORKER"


def pack(*message: object) -> bytes:
    import pickle  # not at the top, where it would delay the game's launch

    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER_SIZE) + body


def unpack(buffer: bytearray) -> list[Any]:
    """Takes every whole message out of the buffer."""
    import pickle

    messages = []
    while len(buffer) >= (end := HEADER_SIZE + int.from_bytes(buffer[:HEADER_SIZE])):
        messages.append(pickle.loads(buffer[HEADER_SIZE:end]))
        del buffer[:end]
    return messages
