"""Game → Back Up… and Restore…, and the way to the data folder."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QProgressBar

from links_qt import Game
from links_qt.control.settings import Look
from links_qt.record.backup.reading import read_backup
from links_qt.record.backup.writing import write_backup
from links_qt.record.folders import data_folder, library_file
from tests.family import LINKS
from tests.games import DATA, WON
from tests.player import choose
from tests.record.computers import Computer, finish
from tests.record.libraries import on_file


def answer(player):
    player.qtbot.waitUntil(lambda: isinstance(player.dialog, QMessageBox))
    return player.dialog.text()


def start(player, command, path):
    player.wiring.commands.actions[command].trigger()
    choose(player, path)


@pytest.mark.parametrize("with_settings", [False, True])
@pytest.mark.slow
def test_a_backup_brings_back_a_deleted_history(player, tmp_path, with_settings):
    settings = player.controllers.settings
    settings.update(look=Look.DARK, offer_review=False)
    player.by_keys(WON.moves)
    player.press("Ctrl+N")
    start(player, "back_up", tmp_path / "mine")
    assert "It holds 1 game." in answer(player)
    player.dialog.accept()
    player.controller.reset_history(LINKS)
    settings.follow_system("look")
    game = player.game

    start(player, "restore", tmp_path / "mine.links-backup")
    assert "It holds 1 game. Its last game is from" in answer(player)
    assert on_file("SELECT * FROM first_tries") == []
    player.dialog.checkBox().setChecked(with_settings)
    player.push("Restore", player.dialog)
    shown = []
    player.dialog.findChild(QProgressBar).valueChanged.connect(shown.append)
    assert answer(player).endswith("Added: 1 game.")
    assert shown == sorted(shown)
    assert len(set(shown)) > 2
    assert on_file("SELECT result FROM first_tries") == [("won",)]
    assert (player.game, settings.now.look is Look.DARK) == (game, with_settings)


def test_a_foreign_file_gets_one_sentence(player):
    start(player, "restore", DATA / "won-11486.links")
    assert answer(player).endswith("This is not a backup of Links Solitaire.")


def test_cancel_stops_a_backup_and_leaves_no_file(player, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    start(player, "back_up", folder / "mine")
    player.push("Cancel", player.dialog)
    player.qtbot.wait(200)
    assert list(folder.iterdir()) == []


def test_about_opens_the_data_folder(player, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not opened.append(url))
    player.wiring.commands.actions["about"].trigger()
    player.push("Open Data Folder", player.dialog)
    assert opened == [QUrl.fromLocalFile(data_folder())]


def test_a_restore_ends_the_welcome(launch, tmp_path):
    player = launch()
    start(player, "back_up", tmp_path / "mine")
    answer(player)
    player.dialog.accept()
    assert player.banner.startswith("Welcome")
    start(player, "restore", tmp_path / "mine.links-backup")
    answer(player)
    player.push("Restore", player.dialog)
    answer(player)
    assert player.banner == ""


def test_a_name_with_dots_gets_its_suffix(player, tmp_path):
    start(player, "back_up", tmp_path / "games 31.12.2026")
    assert "“games 31.12.2026.links-backup”" in answer(player)


@pytest.mark.parametrize(("command", "suffix"), [("back_up", "links-backup"), ("save", "links")])
def test_a_file_that_only_the_suffix_finds_is_not_replaced_unasked(
    player, tmp_path, command, suffix
):
    (file := tmp_path / f"mine.{suffix}").touch()
    for choice in ("Cancel", "Replace"):
        assert file.read_bytes() == b""
        start(player, command, tmp_path / "mine")
        assert answer(player).startswith(f"Replace “mine.{suffix}”?")
        player.push(choice, player.dialog)
    player.qtbot.waitUntil(lambda: file.read_bytes() != b"")


def test_a_backup_that_holds_more_is_replaced_only_after_a_second_question(player, tmp_path):
    file = Path(shutil.copy(DATA / "version-4" / "all.links-backup", tmp_path))
    good = file.read_bytes()
    start(player, "back_up", tmp_path / "all")
    player.push("Replace", player.dialog)
    assert "that this computer lacks" in answer(player)
    assert file.read_bytes() == good
    player.push("Replace", player.dialog)
    assert answer(player).startswith("Backed up")


def test_the_game_on_the_table_goes_on_from_where_the_other_computer_left_it(player, tmp_path):
    player.by_keys(WON.moves[:3])
    laptop = Computer(tmp_path / "laptop")
    finish(write_backup(file := tmp_path / "there", player.controllers.library.database))
    laptop.restore(finish(read_backup(file)))
    laptop.relaunch()
    laptop.go(further := Game(WON.deal, WON.moves[:23]))
    finish(write_backup(file, laptop.library.database))
    laptop.library.database.close()
    start(player, "restore", file)
    answer(player)
    player.push("Restore", player.dialog)
    assert answer(player).endswith("Brought up to date: 1 game.")
    assert player.game == further


def test_the_library_file_alone_soon_holds_a_finished_game(player, tmp_path):
    def wins_in_a_copy():
        # Another process copies it, as closing the file here would drop SQLite's locks.
        script = "import shutil, sys; shutil.copy(*sys.argv[1:])"
        subprocess.run([sys.executable, "-c", script, library_file(), tmp_path], check=True)
        return finish(read_backup(tmp_path / "games.sqlite3")).tables["first_tries"]

    player.by_keys(WON.moves)
    with player.qtbot.waitSignal(player.controllers.recorder.sync.timeout):
        pass
    player.controllers.library.database._wait_for_checkpoint()
    assert [row["result"] for row in wins_in_a_copy()] == ["won"]


def test_a_reset_says_all_that_goes_and_can_be_taken_back_from_its_backup(player):
    player.by_keys(WON.moves)
    player.press("Ctrl+N")
    player.open_statistics()
    player.dialog.level.setCurrentText("Easy")
    player.push("Reset…", player.dialog)
    for words in ("at every level", "streak", "set aside", str(data_folder())):
        assert words in player.dialog.text()
    player.push("Delete", player.dialog)
    assert on_file("SELECT * FROM first_tries") == []
    (backup,) = data_folder().glob("*.links-backup")
    assert finish(read_backup(backup)).contents.games == 1
    player.dialog.close()
    player.wiring.commands.actions["restore"].trigger()
    assert Path(player.dialog.directory().path()) == data_folder()


def test_nothing_is_reset_if_the_backup_fails(player, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    player.by_keys(WON.moves)
    player.open_statistics()
    monkeypatch.setattr(os, "fsync", full)
    player.push("Reset…", player.dialog)
    player.push("Delete", player.dialog)
    assert player.dialog.text() == "Nothing was deleted.\n\nThe disk is full."
    assert on_file("SELECT result FROM first_tries") == [("won",)]
