"""A real X server with a window manager and a session bus, for the tests that need them."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest


def needs(*tools):
    missing = not all(map(shutil.which, ("Xvfb", "openbox", "xdotool", "dbus-daemon", *tools)))
    skipped = sys.platform != "linux" or (missing and not os.environ.get("CI"))
    return pytest.mark.skipif(skipped, reason="needs the packages that .ci/run installs")


def wait(find, what):
    deadline = time.monotonic() + 40
    while not (found := find()):
        assert time.monotonic() < deadline, what()
        time.sleep(0.03)
    return found


class Desktop(ExitStack):
    def __init__(self, folder):
        super().__init__()
        folder.mkdir(mode=0o700, exist_ok=True)
        self.environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "XDG_RUNTIME_DIR": str(folder)}
        self.environment.pop("AT_SPI_BUS_ADDRESS", None)

    def __enter__(self):
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24")
        self.environment["DISPLAY"] = f":{server.stdout.readline().strip()}"
        bus = self.start("dbus-daemon", "--session", "--nofork", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.start("openbox")
        return self

    def start(self, *command):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = self.enter_context(
            subprocess.Popen(command, env=self.environment, text=True, **streams)
        )
        self.callback(process.terminate if command[0] == "Xvfb" else process.kill)
        return process

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def title(self):
        return self.run("xdotool", "getactivewindow", "getwindowname")

    def open_game(self, *arguments):
        game = self.start(sys.executable, "-m", "links_qt", *arguments)
        wait(lambda: "Links Solitaire" in self.title(), self.title)
        return game

    def press(self, *keys):
        self.run("xdotool", "key", *keys)
