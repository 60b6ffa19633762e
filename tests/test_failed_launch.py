"""A launch that fails tells the player why, wherever they are looking."""

import json
import os
import subprocess
import sys
import time

import psutil
import pytest

from links_qt.failure import desktop
from links_qt.failure.message import failure_text
from links_qt.record.folders import error_log_file, settings_file
from links_qt.worker import WORKER_VARIABLE

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Linux's message boxes")

NO_QT = "sys.modules['PySide6'] = None"
NO_WINDOW = "import links_qt.ui.launch as launch; launch.MainWindow = lambda _: {}['inner detail']"
# Like a real box, it stays open.
FAKE_BOX = f"""#!{sys.executable}
import json, os, sys, time
with open(sys.argv[0] + ".part", "w") as file:
    json.dump([os.getpid(), sys.argv[1:]], file)
os.rename(file.name, sys.argv[0] + ".shown")
time.sleep(60)
"""


def start(harm, *arguments, stdin=subprocess.DEVNULL, **variables):
    program = f"import sys; {harm}; from links_qt.app import main; sys.exit(main())"
    # With no path, no real box can open on the tester's desktop.
    path = {} if sys.platform == "win32" else {"PATH": ""}
    return subprocess.run(
        [sys.executable, "-c", program, *arguments],
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | path | variables,
        stdin=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=45,
    )


class Box:
    def __init__(self, folder, name):
        self.path, self._shown = str(folder), folder / f"{name}.shown"
        (folder / name).write_text(FAKE_BOX)
        (folder / name).chmod(0o755)

    def read_and_close(self, patience=20):
        deadline = time.monotonic() + patience
        while not self._shown.exists():
            if time.monotonic() > deadline:
                return None
            time.sleep(0.02)
        process, arguments = json.loads(self._shown.read_text())
        psutil.Process(process).kill()
        return arguments


@pytest.mark.parametrize(
    ("harm", "said", "logged"),
    [
        (NO_QT, "install the game again", "ModuleNotFoundError"),
        (NO_WINDOW, "has to close", "inner detail"),
        ("import os; os.environ['QT_QPA_PLATFORM'] = 'absent'", "install", "platform plugin"),
    ],
    ids=["no Qt", "no window", "no platform"],
)
def test_the_player_gets_a_sentence_and_the_log_gets_the_rest(harm, said, logged):
    result = start(harm, "--lang", "en")
    assert result.returncode == 1
    assert said in result.stderr
    assert f"The details are in {error_log_file()}." in result.stderr
    assert "Traceback" not in result.stderr
    assert logged in error_log_file().read_text("utf-8")


def test_a_log_that_cannot_be_written_is_not_promised():
    result = start(f"{NO_QT}; sys.modules['platformdirs'] = None", "--lang", "en")
    assert "install the game again" in result.stderr
    assert "details" not in result.stderr


def test_the_chosen_language_is_spoken_without_qt(controllers):

    controllers.settings.update(language="fr")
    controllers.close()
    assert settings_file().exists()
    assert "réinstaller" in start(NO_QT).stderr
    assert "install the game" in start(NO_QT, "--lang", "en").stderr


@linux_only
@pytest.mark.parametrize(
    ("languages", "said"),
    [("fr_CA", "réinstaller"), ("sv:de:en", "installiere"), ("en:fr", "again"), ("sv", "again")],
)
def test_otherwise_the_language_is_the_desktops(languages, said):
    assert said in start(NO_QT, LANGUAGE=languages).stderr


@linux_only
@pytest.mark.parametrize("name", ["zenity", "kdialog", "xmessage", "notify-send"])
def test_a_double_click_gets_whichever_box_there_is_and_nothing_waits_for_it(tmp_path, name):
    box = Box(tmp_path, name)
    result = start(NO_QT, PATH=box.path)
    assert box.read_and_close()[-1].split() == result.stderr.split()


@linux_only
def test_a_terminal_gets_no_box(tmp_path):
    box = Box(tmp_path, "zenity")
    screen, terminal = os.openpty()
    with os.fdopen(screen), os.fdopen(terminal):
        assert "again" in start(NO_QT, stdin=terminal, PATH=box.path).stderr
    assert box.read_and_close(patience=1) is None


@linux_only
def test_the_worker_shows_no_box(tmp_path):
    box = Box(tmp_path, "zenity")
    harm = "sys.modules['links_qt.worker.process'] = None"
    assert "Traceback" in start(harm, PATH=box.path, **{WORKER_VARIABLE: "1"}).stderr
    assert box.read_and_close(patience=1) is None


@linux_only
def test_macos_gets_the_text_as_an_argument_and_not_as_script(tmp_path):
    box, text = Box(tmp_path, "osascript"), 'a "quoted" \\ path'
    harm = "from links_qt.failure import desktop; sys.platform = 'darwin'"
    start(f"{harm}; desktop.show_message({text!r}); sys.exit()", PATH=box.path)
    assert box.read_and_close() == ["-e", desktop._ALERT, "Links Solitaire", text]


def test_a_good_launch_loads_none_of_this():
    loaded = "print(*sys.modules)"
    quit_at_once = f"import links_qt.ui.launch as launch; launch.run = lambda *_: {loaded}"
    modules = start(quit_at_once).stdout
    assert "links_qt.preflight" in modules
    assert "links_qt.failure" not in modules


@pytest.mark.parametrize(
    ("library", "said"),
    [
        ("libEGL.so.1", "library libEGL.so.1.\nDebian, Ubuntu: sudo apt"),
        ("libQt6Gui.so.6", "install the game again"),
    ],
)
def test_a_missing_library_is_named(library, said):
    error = ImportError(f"{library}: cannot open shared object file: No such file or directory")
    assert said in failure_text(error, "en", None)
