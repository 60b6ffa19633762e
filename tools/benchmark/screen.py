"""A private X screen with a window manager, whose pixels can be read as they change."""

import mmap
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from tools.benchmark.keyboard import NO_WINDOW, Keyboard

_BRIGHT = bytes(value > 150 for value in range(256))
_DIM = bytes(value < 70 for value in range(256))
_SAMPLED_PIXEL = 41
_RED_SAMPLES = 25
_BAND_ROWS = 20  # enough for a line of text, and within the game's toolbar
_PATIENCE_SECONDS = 30


class Band(NamedTuple):
    """Whole rows of the screen, and the byte of the picture at which they start."""

    offset: int
    pixels: bytes


def wait_until(happened: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not happened():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {_PATIENCE_SECONDS} s for {what}")
        time.sleep(0.001)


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
    def __init__(
        self, display: str, keyboard: Keyboard, pixels: mmap.mmap, width: int, height: int
    ) -> None:
        self.display = display
        self.keyboard = keyboard
        self._pixels = pixels
        self._row = 4 * width
        self._start = len(pixels) - self._row * height
        self._managers_window = 0

    def wait_for_manager(self) -> None:
        """The window manager keeps the focus in a hidden window while no program has it."""
        wait_until(self.has_focused_window, "the window manager")
        self._managers_window = self.keyboard.focus()

    def has_focused_window(self) -> bool:
        return self.keyboard.focus() not in (*NO_WINDOW, self._managers_window)

    def environment(self, home: Path) -> dict[str, str]:
        """For a program that must find this screen, and none of the user's own folders."""
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        folders = {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        return {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": self.display, **folders}

    def picture(self) -> bytes:
        return self._pixels[self._start :]

    def first_change(self, before: bytes) -> Band:
        """Returns the band that starts at the highest row to differ from an earlier picture."""
        now, row = self.picture(), self._row
        for offset in range(0, len(now), row):
            if now[offset : offset + row] != before[offset : offset + row]:
                return Band(offset, now[offset : offset + _BAND_ROWS * row])
        raise RuntimeError("the screen has not changed")

    def shows(self, band: Band) -> bool:
        start = self._start + band.offset
        return self._pixels[start : start + len(band.pixels)] == band.pixels

    def shows_cards(self) -> bool:
        """Any card game's table has more red on it than an empty window or an icon."""
        step = 4 * _SAMPLED_PIXEL
        red = int.from_bytes(self._pixels[self._start + 2 :: step].translate(_BRIGHT))
        green = int.from_bytes(self._pixels[self._start + 1 :: step].translate(_DIM))
        return (red & green).bit_count() >= _RED_SAMPLES

    def wait_for(self, *, cards: bool) -> None:
        wait_until(lambda: self.shows_cards() == cards, "cards" if cards else "the cards to go")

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
        keyboard = stack.enter_context(closing(Keyboard(display)))
        screen = Screen(display, keyboard, pixels, width, height)
        stack.enter_context(running(["openbox"], screen.environment(folder / "home")))
        screen.wait_for_manager()
        # The first key of all changes the keymap, and openbox may miss a shortcut meanwhile.
        screen.press("shift")
        time.sleep(0.5)
        yield screen
