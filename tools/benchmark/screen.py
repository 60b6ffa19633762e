"""A private X screen with a window manager, whose pixels can be read as they change."""

import mmap
import os
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

_BRIGHT = bytes(value > 150 for value in range(256))
_DIM = bytes(value < 70 for value in range(256))
_SAMPLED_PIXEL = 41
_RED_SAMPLES = 25


@contextmanager
def running(
    command: Sequence[str | Path], environment: Mapping[str, str]
) -> Iterator[psutil.Popen]:
    quiet = subprocess.DEVNULL
    process = psutil.Popen(command, env=environment, stdout=quiet, stderr=quiet)
    try:
        yield process
    finally:
        if process.is_running():
            process.kill()
            process.wait()


class Screen:
    def __init__(self, display: str, pixels: mmap.mmap, size: int) -> None:
        self.display = display
        self._pixels = pixels
        self._start = len(pixels) - size

    def environment(self, home: Path) -> dict[str, str]:
        """For a program that must find this screen, and none of the user's own folders."""
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        folders = {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        return {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": self.display, **folders}

    def shows_cards(self) -> bool:
        """Any card game's table has more red on it than an empty window or an icon."""
        step = 4 * _SAMPLED_PIXEL
        red = int.from_bytes(self._pixels[self._start + 2 :: step].translate(_BRIGHT))
        green = int.from_bytes(self._pixels[self._start + 1 :: step].translate(_DIM))
        return (red & green).bit_count() >= _RED_SAMPLES

    def wait_for(self, *, cards: bool) -> None:
        deadline = time.monotonic() + 30
        while self.shows_cards() != cards:
            if time.monotonic() > deadline:
                raise TimeoutError("the cards never came" if cards else "the cards never went")
            time.sleep(0.002)

    def press(self, *keys: str) -> None:
        command = ["xdotool", "key", "--delay", "25", *keys]
        subprocess.run(command, env=os.environ | {"DISPLAY": self.display}, check=True)


@contextmanager
def open_screen(width: int, height: int) -> Iterator[Screen]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        command = ["Xvfb", "-displayfd", "1", "-fbdir", str(folder), "-dpi", "96"]
        command += ["-screen", "0", f"{width}x{height}x24"]
        server = stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        stack.callback(server.terminate)
        assert server.stdout
        display = f":{server.stdout.readline().strip()}"
        file = stack.enter_context((folder / "Xvfb_screen0").open("rb"))
        pixels = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        screen = Screen(display, pixels, 4 * width * height)
        stack.enter_context(running(["openbox"], screen.environment(folder / "home")))
        time.sleep(0.5)
        yield screen
