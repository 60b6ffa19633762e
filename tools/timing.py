"""Measures the processor time of another program."""

import os
import subprocess
from collections.abc import Sequence


def run_timed(command: Sequence[str], feed: str = "") -> tuple[list[str], float]:
    """The lines that the command prints, and the CPU seconds that it takes."""
    before = os.times()
    lines = subprocess.check_output(command, input=feed, text=True).splitlines()
    return lines, sum(os.times()[2:4]) - sum(before[2:4])
