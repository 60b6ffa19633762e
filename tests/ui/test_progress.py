import re
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from links_qt.cli import main as cli
from links_qt.record.folders import library_file
from links_qt.record.statistics import Statistics
from links_qt.ui.progress.chart import rolling_means
from tests.family import LINKS
from tests.games import WON, greedy_game
from tests.player import choose


def lose_and_look(player):
    player.paste("72")
    player.by_keys(greedy_game(72).moves)
    player.press("Ctrl+R", "d", "Ctrl+N")
    player.wait_for_coach()
    return player.open_statistics()


@pytest.fixture
def statistics(player):
    """After one loss, which is not appraised."""
    player.controllers.settings.update(offer_review=False)
    return lose_and_look(player)


@pytest.fixture
def appraised(player):
    """After a win and a loss."""
    player.by_keys(WON.moves)
    return lose_and_look(player)


@pytest.mark.slow
def test_statistics_overview_and_export(player, appraised, tmp_path, capsys):
    overview = appraised.overview
    assert overview.figures.shown == {
        "played": "2",
        "won": "1",
        "best time": overview.figures.shown["best time"],
    }
    legend = "1 won unaided, 1 lost"
    assert overview.results.legend.accessibleName() == legend
    assert overview.first_tries.plot.means == [1, 0.5]
    player.push("Export CSV…", appraised)
    choose(player, tmp_path / "out.csv")
    assert cli(["history"]) == 0
    assert (tmp_path / "out.csv").read_text() == capsys.readouterr().out


def test_the_chart_rolls():
    assert rolling_means([]) == (0, [])
    window, means = rolling_means([0] * 20 + [1] * 20)
    assert (window, means[14::10]) == (20, [0, 0.5, 1])


@pytest.mark.parametrize(("button", "cursor"), [("Resume", 1), ("Replay", 0)])
def test_history_takes_a_game_up_again(player, statistics, button, cursor):
    statistics.tabs.setCurrentIndex(3)
    player.push(button, statistics)
    assert (player.game.deal.number, player.game.cursor) == (72, cursor)


def test_history_reviews_an_earlier_attempt(player, statistics):
    statistics.tabs.setCurrentIndex(3)
    statistics.history.attempt.setCurrentIndex(0)
    player.push("Review", statistics)
    player.wait_for_coach()
    assert player.comment.heading == "Move 12 · Blunder"


def test_tab_goes_through_a_page_before_the_windows_buttons(player, statistics):
    assert QTest.qWaitForWindowActive(statistics)
    statistics.tabs.setFocus()
    player.press("Right", "Right", "Tab", "Tab", "Tab")
    assert QApplication.focusWidget() is statistics.history.table
    assert statistics.export_button.isVisible()


def test_reset_asks_first(player, statistics):
    for answer, empty in (("Cancel", False), ("Delete", True)):
        player.push("Reset…", statistics)
        player.push(answer, player.dialog)
        assert statistics.overview.empty.isVisible() == empty


def test_a_reset_that_fails_says_so_and_deletes_nothing(player, statistics):
    with closing(sqlite3.connect(library_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        player.push("Reset…", statistics)
        player.push("Delete", player.dialog)
    assert "Nothing was deleted" in player.dialog.text()
    player.controllers.library.database.catch_up()
    assert len(list(Statistics(player.controllers.library.database, LINKS).entries())) == 1


@pytest.mark.slow
def test_a_level_narrows_the_figures_and_the_history(player, appraised):
    appraised.level.setCurrentText("Any deal")
    assert appraised.overview.figures.shown["played"] == "1"
    appraised.tabs.setCurrentIndex(3)
    model = appraised.history.table.model()
    cells = [model.index(0, column).data() for column in range(1, 5)]
    assert (model.rowCount(), cells) == (1, ["11486", "Any deal", "Won", "★★★"])


def test_enter_opens_a_row_of_the_history(player, statistics):
    statistics.tabs.setCurrentIndex(3)
    QTest.keyClick(statistics.history.table, Qt.Key.Key_Return)
    assert player.game.deal.number == 72


def test_one_hinted_win_gives_only_figures_that_agree(player):
    player.press("h")
    player.wait_for_coach()
    player.by_keys(WON.moves)
    player.wait_for_coach()
    overview = player.open_statistics().overview
    assert overview.figures.shown == {"played": "1", "won": "1"}
    shown = [label.text() for label in overview.findChildren(QLabel) if label.isVisible()]
    assert not any(re.search(r"\b0|%", re.sub("<.*?>", "", text)) for text in shown)


def test_the_empty_page_leads_to_the_game(player):
    player.press("Ctrl+T")
    player.dialog.game.setCurrentText("King Tut")
    player.dialog.tabs.setCurrentIndex(3)
    assert player.dialog.history.empty.isVisible()
    player.dialog.tabs.setCurrentIndex(1)
    player.push("Play", player.dialog)
    assert player.game.name == "king-tut"


def test_in_french_the_export_has_semicolons_and_the_command_has_not(launch, tmp_path, capsys):
    player = launch(deal=11486, lang="fr")
    player.press("7")
    player.open_statistics().export_button.click()
    choose(player, tmp_path / "out.csv")
    assert cli(["history"]) == 0
    assert (tmp_path / "out.csv").read_text() == capsys.readouterr().out.replace(",", ";")
    assert (tmp_path / "out.csv").read_text().count(";") == 18
