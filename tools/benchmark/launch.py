"""Times a program from its start until its answer to a first key is on screen."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tqdm import tqdm

from tools.benchmark.outside import Program
from tools.benchmark.screen import Band, Screen, running, wait_until

_LAUNCHES = 21
_KEY = "d"
_SETTLING_SECONDS = 1.5


def launch_times(screen: Screen, programs: Mapping[str, Program]) -> dict[str, float]:
    """Returns each program's median in milliseconds, from launches made in turns."""
    answers = {name: learn_answer(screen, program) for name, program in programs.items()}
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in tqdm(range(_LAUNCHES), "launch", disable=None, leave=False):
        for name, program in programs.items():
            times[name].append(time_launch(screen, program, answers[name]))
    return {name: median(taken) for name, taken in times.items()}


def time_launch(screen: Screen, program: Program, answer: Band) -> float:
    with _copied(program) as copy, _focused(screen, copy) as start:
        # The key waits in the window's queue for as long as the program is busy.
        screen.keyboard.press(_KEY)
        wait_until(lambda: screen.shows(answer), f"the answer of {program.command}")
        return 1000 * (time.perf_counter() - start)


def learn_answer(screen: Screen, program: Program) -> Band:
    """Finds rows of pixels that the key brings about, and that a launch without it never shows."""
    # The first launch warms the caches, gets the welcome over, and leaves a deal to resume.
    with _focused(screen, program):
        _settle(screen)
    with _copied(program) as copy, _focused(screen, copy):
        _settle(screen)
        before = screen.picture()
        screen.keyboard.press(_KEY)
        wait_until(lambda: screen.picture() != before, f"any answer of {program.command}")
        # Long enough for a whole frame, but not for the game's clock to tick.
        time.sleep(0.2)
        answer = screen.first_change(before)
    with _copied(program) as copy, _focused(screen, copy):
        deadline = time.monotonic() + 2 * _SETTLING_SECONDS
        while time.monotonic() < deadline:
            if screen.shows(answer):
                raise RuntimeError(f"{program.command} shows its answer without the key")
            time.sleep(0.001)
    return answer


def _settle(screen: Screen) -> None:
    screen.wait_for(cards=True)
    time.sleep(_SETTLING_SECONDS)


@contextmanager
def _copied(program: Program) -> Iterator[Program]:
    """Gives the program a copy of its home folder, so that no launch resumes another's draw."""
    with TemporaryDirectory(dir=program.home.parent) as folder:
        shutil.copytree(program.home, folder, dirs_exist_ok=True)
        # Otherwise the copy might be written out during the launch.
        for path in Path(folder).rglob("*"):
            if path.is_file():
                with path.open("rb") as file:
                    os.fsync(file)
        yield program._replace(home=Path(folder))


@contextmanager
def _focused(screen: Screen, program: Program) -> Iterator[float]:
    """Starts the program, and yields the time of its start as soon as its window has the focus."""
    environment, start = screen.environment(program.home), time.perf_counter()
    with running(program.command, environment) as process:
        wait_until(screen.has_focused_window, f"the window of {program.command}")
        yield start
        time.sleep(0.6)
        screen.press("alt+F4")
        process.wait(30)
    screen.wait_for(cards=False)
    wait_until(lambda: not screen.has_focused_window(), "the focus to leave")
