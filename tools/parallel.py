"""Spreads a script's work over all cores."""

import multiprocessing
import signal
from multiprocessing.pool import Pool


def all_cores() -> Pool:
    """The workers ignore Ctrl+C: the parent takes it, and ends them as it leaves the `with`."""
    context = multiprocessing.get_context("spawn")
    return context.Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
