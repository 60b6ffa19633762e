"""Reports a failed launch in the log, on the error stream and, if nobody reads that, in a box.

The installation may be broken anywhere, so no step depends on another's success.
"""

import re
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from links_qt.failure import desktop
from links_qt.failure.message import failure_text
from links_qt.languages import ENGLISH, code_for


def report(error: BaseException, lang: str | None = None) -> None:
    text = failure_text(error, lang or _language(), _log(error))
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)
    if not desktop.is_error_stream_read():
        with suppress(Exception):
            desktop.show_message(text)


def _log(error: BaseException) -> Path | None:
    with suppress(Exception):
        from links_qt.record.folders import error_log_file, log_error

        log_error("".join(traceback.format_exception(error)))
        if error_log_file().exists():
            return error_log_file()
    return None


def _language() -> str:
    tags = []
    with suppress(Exception):
        from links_qt.record.folders import settings_file

        tags += re.findall(r"^language=(\w+)$", settings_file().read_text("utf-8"), re.M)
    with suppress(Exception):
        tags += re.findall(r"[\w.-]+", desktop.preferred_languages())
    return next(filter(None, map(code_for, tags)), ENGLISH)
