"""Runs the whole benchmark, on Linux: `uv run python -m tools.benchmark`."""

import argparse
import json
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from links_qt.games.registry import GAMES as RULES
from tools.benchmark.history import GAMES, fill_history
from tools.benchmark.launch import launch_times
from tools.benchmark.outside import Program, at_rest, bare_memory
from tools.benchmark.screen import open_screen

_ROOT = Path(__file__).parents[2]
_BARE = Path(__file__).with_name("bare.py")
_LIBRARY = Path(".local/share/links-solitaire/games.sqlite3")
_STANDARD_LAUNCH_MS, _LAUNCH_RATIO = 300, 1.6


def report(what: str, value: float, unit: str, limit: float | None = None) -> None:
    verdict = "" if limit is None else f"{'within' if value <= limit else 'OVER'} {limit:.4g}"
    print(f"{what:58}{value:9.2f} {unit:3} {verdict}", flush=True)


def freeze(into: Path, *options: str) -> None:
    command = [sys.executable, str(_ROOT / "packaging/build.py"), "--into", str(into), *options]
    subprocess.run(command, check=True, capture_output=True)


def prepare_programs(scratch: Path, installed: Path | None) -> dict[str, Program]:
    freeze(scratch, "--script", str(_BARE))
    if installed is None:
        freeze(scratch, "--folder-only")
    game = [installed or scratch / "links-solitaire/links-solitaire"]
    return {
        "bare window": Program([scratch / "bare/bare"], scratch / "plain"),
        "Links": Program(game, scratch / "new"),
        f"Links with {GAMES:,} games": Program(game, scratch / "old"),
        **{
            f"Links, at {name}": Program([*game, "--game", name], scratch / name)
            for name in list(RULES)[1:]
        },
        "from source: bare window": Program([sys.executable, _BARE], scratch / "plain"),
        "from source: Links": Program([sys.executable, "-m", "links_qt"], scratch / "source"),
    }


def measure_launch(programs: dict[str, Program]) -> float:
    """Returns how much slower this machine is than the one that the targets are for."""
    with open_screen(1920, 1080) as screen:
        times = launch_times(screen, programs)
    for name, taken in times.items():
        limit = _LAUNCH_RATIO * times["bare window"] if name.startswith("Links") else None
        if name == "from source: Links":
            limit = _LAUNCH_RATIO * times["from source: bare window"]
        report(f"Launch to an answered key: {name}", taken, "ms", limit)
    return times["bare window"] / _STANDARD_LAUNCH_MS


def measure_rest(programs: dict[str, Program]) -> None:
    with open_screen(1920, 1080) as screen:
        bare = bare_memory(screen, programs["bare window"])
        rest = at_rest(screen, programs["Links"])
    report("Memory: bare window", bare, "MB")
    report("Memory after 200 deals: window", rest.window_mb, "MB", 2 * bare)
    report("Memory after 400 deals: window", rest.later_window_mb, "MB", 2 * bare)
    report("Memory after 200 deals: helper processes", rest.helpers_mb, "MB", 45)
    report("Idle with the clock running: share of a core", rest.idle_percent, "%", 0.2)
    report("Idle with the clock running: wake-ups a second", rest.wakeups_per_second, "")


def measure_inside(scratch: Path, width: int, height: int, frame_limit: int, scale: float) -> None:
    with open_screen(width, height) as screen:
        command = [sys.executable, "-m", "tools.benchmark.inside"]
        environment = screen.environment(scratch / "old")
        found = json.loads(subprocess.check_output(command, env=environment, cwd=_ROOT))

    def row(what: str, key: str, limit: float | None = None) -> None:
        report(f"{width}×{height}: {what}", found[key], "ms", limit)

    for name, doing in product(RULES, ("dealing", "dragging", "playing", "celebrating")):
        row(f"p99 frame while {doing}, {name}", f"{name} {doing}", frame_limit * scale)
    for name in RULES:
        row(f"p95 wait for a hint, {name}", f"{name} hint", 500 * scale)
    for during in ("solve", "review"):
        row(f"longest stall during a {during}", during, 33 * scale)
    row("longest stall during a resize", "resize", 2 * found["empty resize"])
    row("the same resize of an empty window", "empty resize")
    row("slowest of ten reviews, first moment and reason", "first moment", 1000 * scale)
    row("slowest of ten reviews, all of it", "review done", 5000 * scale)
    row(f"Home with {GAMES:,} games", "home", 500 * scale)
    row("New Deal", "new deal", 500 * scale)
    row(f"progress with {GAMES:,} games, first time", "statistics first", 300 * scale)
    row(f"progress with {GAMES:,} games, later", "statistics", 300 * scale)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the game against its targets.")
    parser.add_argument("--game", type=Path, help="an installed game, in place of a fresh build")
    parser.add_argument(
        "--only",
        choices=("launch", "outside", "inside"),
        help="launch alone; launch, memory and idling; or frames, stalls and waits",
    )
    options = parser.parse_args()
    if missing := [tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool)]:
        parser.error(f"install {' and '.join(missing).lower()} first")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        fill_history(scratch / "old" / _LIBRARY)
        scale = 1.0
        if options.only != "inside":
            programs = prepare_programs(scratch, options.game)
            scale = measure_launch(programs)
            if options.only != "launch":
                measure_rest(programs)
        if options.only in (None, "inside"):
            measure_inside(scratch, 1920, 1080, 8, scale)
            measure_inside(scratch, 3840, 2160, 16, scale)


if __name__ == "__main__":
    main()
