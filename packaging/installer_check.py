"""Lives through an installation on Windows, or under Wine. `.ci/check-windows` runs it.

It uses the real registry and user folders, so it refuses a user who already has the game.
"""

import argparse
import os
import shutil
import subprocess
import sys
import winreg
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import smoke
import win32_desktop
from links_qt import __version__
from links_qt.record.folders import data_folder
from product import NAME, TITLE, write_text
from sandbox import AS_CLICKED, Sandbox, SmokeError, expect, new_sandbox, wait_for

assert sys.platform == "win32"

APP_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
KEYS = (APP_KEY, r"Software\Classes\.links", r"Software\Classes\LinksSolitaire.Game")
SHORTCUT = Path(os.environ["APPDATA"], f"Microsoft/Windows/Start Menu/Programs/{TITLE}.lnk")
UNINSTALLER = f"uninstall-{NAME}.exe"
OWN_FILE = "_internal/the player's own.txt"
ONE_DRAW = "deal = 72 AND moves = 'draw' AND cursor = 1"


class Installation:
    """Each step starts where the one before it ended."""

    def __init__(self, setup: Path, older: Path, archive: Path, scratch: Path) -> None:
        self.setup, self.older, self.scratch = setup, older, scratch
        self.folder = scratch / "Jeux d’été de Zoé" / TITLE
        self.player = Sandbox(self.folder, scratch, data_folder())
        shutil.unpack_archive(archive, scratch / "portable")
        self.portable = scratch / "portable" / NAME

    def replaces_an_older_release(self) -> None:
        # NSIS takes this option last and with no quotes, even if the path has spaces.
        _run(f'"{self.older}" /S /D={self.folder}')
        expect(bool(_files(self.folder) - _files(self.portable) - {UNINSTALLER}), "an older file")
        _run(f'"{self.setup}" /S')
        odd = _files(self.folder) ^ _files(self.portable)
        expect(odd == {UNINSTALLER}, f"the archive's files and the uninstaller, not {odd}")
        expect(_read(APP_KEY, "DisplayVersion") == __version__, "this version in Installed Apps")
        expect(all(map(_has_key, KEYS)), "every key in the registry")

    def passes_the_smoke_test(self) -> None:
        expect(smoke.passes(self.folder), "no failure above")

    def opens_a_file_by_its_type(self) -> None:
        file = self.scratch / "donne de Noël.links"
        write_text(file, "deal: 72\n")
        # As Explorer does. Wine's own shell ignores a file type that is one user's.
        file_type = _read(r"Software\Classes\.links")
        command = _read(rf"Software\Classes\{file_type}\shell\open\command")
        self.game = subprocess.Popen(command.replace("%1", str(file)), **AS_CLICKED)
        self.player.wait_for_window("Deal 72")
        self.player.press("d")
        wait_for("a draw", lambda: self.player.has_attempt(ONE_DRAW))

    def upgrades_over_the_running_game(self) -> None:
        write_text(self.folder / OWN_FILE, "")
        _run(f'"{self.setup}" /S')
        expect(self.game.poll() == 0, "the game to have closed properly")

    def resumes_from_the_start_menu(self) -> None:
        os.startfile(SHORTCUT)
        self.player.wait_for_window("Deal 72")
        self.player.press("d")
        wait_for("a second draw", lambda: self.player.has_attempt("moves = 'draw draw'"))
        self.player.expect_no_fault()

    def uninstalls_only_its_own(self) -> None:
        _uninstall()
        expect(_files(self.folder) == {OWN_FILE}, "only the player's file in the folder")
        expect(not SHORTCUT.exists(), "no entry in the Start menu")
        expect(not any(map(_has_key, KEYS)), "no key in the registry")
        expect(self.player.has_attempt("deal = 72"), "the player's games to stay")

    def portable_game_runs(self) -> None:
        with new_sandbox(self.portable) as sandbox:
            smoke.game_opens_a_file(sandbox)

    def explains_a_missing_part_of_qt(self) -> None:
        for part, language, words in (
            ("qwindows.dll", "en", "Please install the game again"),
            ("Qt6Core.dll", "fr", "Veuillez réinstaller le jeu"),
        ):
            next(self.portable.rglob(part)).unlink()
            with (
                new_sandbox(self.portable) as sandbox,
                sandbox.running(self.portable / NAME, "--lang", language, **AS_CLICKED) as game,
            ):
                box = wait_for("a box", lambda: win32_desktop.find_window(self.portable, TITLE))
                text = win32_desktop.read_box(box)
                expect(words in text and str(sandbox.log) in text, f"advice and a log: {text}")
                expect("ImportError" in sandbox.log.read_text("utf-8"), "the error in the log")
                win32_desktop.close(box)
                expect(wait_for("the end", game.poll) == 1, "the status of a failure")


def _run(command: str) -> None:
    status = subprocess.run(command, timeout=180).returncode
    expect(status == 0, f"success of {command}, not status {status}")


def _uninstall() -> None:
    # It starts a copy of itself and returns. The copy's last act is to remove the entry.
    _run(_read(APP_KEY, "QuietUninstallString"))
    wait_for("the uninstaller", lambda: not _has_key(APP_KEY))


def _files(folder: Path) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def _read(path: str, name: str = "") -> str:
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
        return str(winreg.QueryValueEx(key, name)[0])


def _has_key(path: str) -> bool:
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path):
        return True
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description="Installs, plays, upgrades and uninstalls.")
    parser.add_argument("setup", type=Path, help="the installer")
    parser.add_argument("archive", type=Path, help="the portable archive of the same build")
    parser.add_argument("older", type=Path, help="an installer with a file that the first lacks")
    options = parser.parse_args()
    if _has_key(APP_KEY) or data_folder().exists():
        parser.error(f"this user already has the game, or games in {data_folder()}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        setup, older = options.setup.resolve(), options.older.resolve()
        life = Installation(setup, older, options.archive, Path(scratch).resolve())
        steps = (
            life.replaces_an_older_release,
            life.passes_the_smoke_test,
            life.opens_a_file_by_its_type,
            life.upgrades_over_the_running_game,
            life.resumes_from_the_start_menu,
            life.uninstalls_only_its_own,
            life.portable_game_runs,
            life.explains_a_missing_part_of_qt,
        )
        try:
            return 0 if all(smoke.attempt(step.__name__, step) for step in steps) else 1
        finally:
            with suppress(SmokeError, OSError):
                _uninstall()
            shutil.rmtree(data_folder(), ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main())
