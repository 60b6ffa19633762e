"""Runs first in the macOS application, where PyInstaller loads Qt before the game's own code."""

import os
import sys
from types import TracebackType

from links_qt.worker import WORKER_VARIABLE


def _report(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
    from links_qt.failure.report import report

    report(error)


if not os.environ.get(WORKER_VARIABLE):
    sys.excepthook = _report
