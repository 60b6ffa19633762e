"""A throwaway player for the smoke test: temporary user folders and, on Linux, a private screen."""

import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from product import NAME

if sys.platform == "win32":
    import win32_desktop

PATIENCE_SECONDS = 30

# These would lead the game to the checkout, or to the real desktop and its speakers.
_HIDDEN_VARIABLES = ("PYTHON", "QT_", "XDG_", "WAYLAND_", "DBUS_", "PULSE_", "LC_", "LANG")
_FOLDER_VARIABLES = (
    "HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_RUNTIME_DIR",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",
)
# On Windows a double-click gives the game no streams at all.
AS_CLICKED: dict[str, Any] = {}
if sys.platform == "win32":
    AS_CLICKED["creationflags"] = subprocess.DETACHED_PROCESS
_T = TypeVar("_T")


class SmokeError(Exception):
    pass


class Sandbox:
    def __init__(self, programs: Path, home: Path, data: Path) -> None:
        self.programs = programs
        self.home = home
        self.data = data
        self.log = data / "last-error.txt"
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(_HIDDEN_VARIABLES)
        }
        self.environment |= dict.fromkeys(_FOLDER_VARIABLES, str(home)) | {"LANG": "C.UTF-8"}
        if sys.platform == "win32":
            # Windows looks for libraries along the path, where the builder's Python has its own.
            self.environment["PATH"] = rf"{os.environ['SYSTEMROOT']}\System32"
            self.environment.pop("WINEPATH", None)

    @contextmanager
    def running(self, *command: str | Path, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(command, cwd=self.home, env=self.environment, **options) as process:
            try:
                yield process
            finally:
                process.terminate()

    @contextmanager
    def playing(self, *arguments: str | Path) -> Iterator[None]:
        with self.running(self.programs / NAME, *arguments, **AS_CLICKED) as game:
            yield
            if game.poll() is not None:
                raise SmokeError(f"The game ended by itself, with status {game.returncode}.")
        self.expect_no_fault()

    def expect_no_fault(self) -> None:
        if self.log.exists():
            raise SmokeError(self.log.read_text("utf-8"))

    def wait_for_window(self, title_start: str) -> None:
        """Until it has the keyboard."""

        def has_focus() -> bool:
            if sys.platform == "win32":
                return win32_desktop.focus(self.programs, title_start)
            title = self.output("sh", "-c", "xdotool getactivewindow getwindowname 2>/dev/null")
            return title.startswith(title_start)

        wait_for(f"a window titled “{title_start}…”", has_focus)

    def press(self, keys: Iterable[str]) -> None:
        if sys.platform == "win32":
            win32_desktop.press(keys)
        else:
            self.output("xdotool", "key", "--delay", "40", *keys)

    def output(self, *command: str | Path) -> str:
        return subprocess.run(
            command,
            cwd=self.home,
            env=self.environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        ).stdout

    def has_attempt(self, condition: str) -> bool:
        address = f"{(self.data / 'games.sqlite3').as_uri()}?mode=ro"
        # The game may not have made its library yet.
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as db:
            return bool(db.execute(f"SELECT 1 FROM attempts WHERE {condition}").fetchall())
        return False


@contextmanager
def new_sandbox(programs: Path) -> Iterator[Sandbox]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        sandbox = Sandbox(programs, home, home / NAME)
        if sys.platform == "linux":
            _start_screen(sandbox, stack)
        yield sandbox


def expect(holds: bool, what: str) -> None:
    if not holds:
        raise SmokeError(f"Expected {what}.")


def wait_for(what: str, look: Callable[[], _T | None]) -> _T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise SmokeError(f"Waited {PATIENCE_SECONDS} s for {what}.")
        time.sleep(0.05)
    return found


def _start_screen(sandbox: Sandbox, stack: ExitStack) -> None:
    quiet = subprocess.DEVNULL
    command = ("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24")
    server = stack.enter_context(sandbox.running(*command, stdout=subprocess.PIPE, stderr=quiet))
    assert server.stdout
    sandbox.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
    # With no window manager, no window gets the keyboard.
    manager = ("openbox", "--sm-disable", "--startup", "touch ready")
    stack.enter_context(sandbox.running(*manager, stdout=quiet, stderr=quiet))
    wait_for("openbox", (sandbox.home / "ready").exists)
