"""Game → Back Up… and Restore…, and the way to the data folder."""

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QProgressBar

from links_qt.control.settings import Look
from links_qt.record.folders import data_folder
from tests.family import LINKS
from tests.games import DATA, WON
from tests.player import choose
from tests.record.libraries import on_file


def answer(player):
    player.qtbot.waitUntil(lambda: isinstance(player.dialog, QMessageBox))
    return player.dialog.text()


def start(player, command, path):
    player.wiring.commands.actions[command].trigger()
    choose(player, path)


@pytest.mark.parametrize("with_settings", [False, True])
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
    assert len(shown) > 3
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
