"""Where tracebacks go, as no player should meet one."""

import time
from contextlib import suppress

from links_qt.storage.folders import error_log_file

_KEPT_CHARACTERS = 64_000


def log_error(details: str) -> None:
    """Adds to the end of the log, whose oldest part makes way."""
    log, earlier = error_log_file(), ""
    with suppress(OSError):
        earlier = log.read_text("utf-8", "replace")
    text = f"{earlier}{time.strftime('%Y-%m-%d %H:%M:%S')}\n{details.rstrip()}\n\n"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(text[-_KEPT_CHARACTERS:], "utf-8", "replace")
