"""What is measured from outside a running program: memory and idling."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil
from tqdm import tqdm

from tools.benchmark.screen import Screen, running

_MOST_SECONDS_TO_RATE = 600
_DEALS = 200
_IDLE_SECONDS = 20


class Program(NamedTuple):
    command: Sequence[str | Path]
    home: Path


class Rest(NamedTuple):
    window_mb: float
    helpers_mb: float
    later_window_mb: float
    idle_percent: float
    wakeups_per_second: float


def bare_memory(screen: Screen, bare: Program) -> float:
    with running(bare.command, screen.environment(bare.home)) as process:
        screen.wait_for(cards=True)
        time.sleep(2)
        return _megabytes(process)


def at_rest(screen: Screen, game: Program) -> Rest:
    """After 200 deals, each with two draws and a hint, and then after 200 more."""

    def play() -> None:
        for _ in tqdm(range(_DEALS), "deals", disable=None, leave=False):
            screen.press("ctrl+n", "d", "d", "h")
            time.sleep(0.1)
        time.sleep(3)

    def work(family: list[psutil.Process]) -> tuple[int, int]:
        """Nanoseconds on a core, and times scheduled, which the kernel counts exactly."""
        files = [file for p in family for file in Path(f"/proc/{p.pid}/task").glob("*/schedstat")]
        counts = [file.read_text().split() for file in files]
        return sum(int(count[0]) for count in counts), sum(int(count[2]) for count in counts)

    screen.wait_for(cards=False)
    with running(game.command, screen.environment(game.home)) as process:
        screen.wait_for(cards=True)
        time.sleep(1)
        play()
        window, helpers = _megabytes(process), sum(map(_megabytes, process.children()))
        play()
        # Deals left at this pace are rated long afterwards, which is not idling.
        for _ in range(_MOST_SECONDS_TO_RATE):
            if not any(_is_busy(helper) for helper in process.children()):
                break
        family = [process, *process.children()]
        before = work(family)
        time.sleep(_IDLE_SECONDS)
        busy, wakeups = ((b - a) / _IDLE_SECONDS for a, b in zip(before, work(family), strict=True))
        return Rest(window, helpers, _megabytes(process), busy / 1e7, wakeups)


def _is_busy(process: psutil.Process) -> bool:
    try:
        return process.cpu_percent(interval=1) > 0
    except psutil.NoSuchProcess:
        return True  # another may take its place


def _megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6
