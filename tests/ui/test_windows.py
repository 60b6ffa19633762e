import struct
import sys
from email.message import Message
from functools import reduce

import pytest
from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from links_qt import __version__, read_game
from links_qt.control.settings import Back, Felt, Look, Preferences, Settings
from links_qt.games.registry import GAMES
from links_qt.record.folders import data_folder, library_file, settings_file
from links_qt.record.library import Library
from links_qt.ui.dialogs import about
from links_qt.ui.launch import report_fault
from tests.family import KING_TUT
from tests.games import WON, WON_TEXT, greedy_game
from tests.player import LEFT, PLAIN, choose
from tests.record.libraries import fill, zero_page


def test_saves_up_to_the_cursor_and_opens_again(player, tmp_path):
    player.by_keys(WON.moves[:5])
    player.press("Ctrl+Z", "Ctrl+S")
    choose(player, tmp_path / "mine")
    assert read_game((tmp_path / "mine.links").read_text()).moves == WON.moves[:4]
    player.activate()
    player.press("Ctrl+N", "Ctrl+O")
    choose(player, tmp_path / "mine.links")
    assert player.game.position == WON.positions[4]


def test_copy_paste_and_drop(player, tmp_path):
    player.press("7", "Ctrl+C", "Ctrl+N", "Ctrl+V")
    assert player.game.position == WON.positions[1]
    player.paste(" 1,234\n")
    assert player.game.deal.number == 1234
    (tmp_path / "won.links").write_text(WON_TEXT)
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(tmp_path / "won.links")])
    handle = player.window.windowHandle()
    QApplication.sendEvent(handle, QDragEnterEvent(QPointF(200, 200), copy, data, LEFT, PLAIN))
    QApplication.sendEvent(handle, QDropEvent(QPointF(200, 200), copy, data, LEFT, PLAIN))
    assert player.banner == "Solved"


def test_a_failed_load_names_the_cause_as_plain_text_and_leaves_the_game(launch, tmp_path):
    first = launch(deal=11486)
    first.press("7")
    first.quit()
    (tmp_path / "bad.links").write_text("deal: 1\nmoves: <b>KH</b>")
    player = launch(file=tmp_path / "bad.links")
    assert "Line 2: “<b>KH</b>” is not a move" in player.dialog.text()
    assert player.dialog.textFormat() is Qt.TextFormat.PlainText
    assert player.game.position == WON.positions[1]


def test_settings_apply_at_once_and_are_remembered(launch):
    player = launch(deal=11486)
    player.press("Ctrl+,")
    dialog, before = player.dialog, player.point()
    preview = dialog.controls["deck"].grab().toImage()
    for _ in range(2):
        QTest.keyClick(dialog.controls["look"], Qt.Key.Key_Down)
    QTest.keyClick(dialog.controls["left_handed"], Qt.Key.Key_Space)
    player.assert_sprites_match()
    assert dialog.controls["deck"].grab().toImage() != preview
    assert player.table.renderer.art.deck.skin.look is Look.DARK
    assert player.point().x() > before.x() + 300
    player.quit()
    now = launch().controllers.settings.now
    assert (now.look, now.left_handed) == (Look.DARK, True)


def test_decks_and_tables_are_chosen_from_thumbnails_and_king_tut_keeps_its_own(launch):
    def table():
        player.settle()
        skin = player.table.renderer.art.deck.skin
        return player.controllers.settings.now.felt, skin.back, skin.bold

    def choose_thumbnails(**indices):
        player.press("Ctrl+,")
        for name, index in indices.items():
            QTest.mouseClick(player.dialog.controls[name].buttons[index], LEFT)
        player.dialog.reject()
        player.activate()

    player = launch(deal=11486)
    choose_thumbnails(deck=1, felt=1)
    assert table() == (Felt.BLUE, Back.RINGS, True)
    player.press("Ctrl+3")
    assert table() == (Felt.SAND, Back.SCARAB, True)
    choose_thumbnails(felt=2)
    player.press("Ctrl+2")
    assert table() == (Felt.BLUE, Back.RINGS, True)
    player.quit()
    player = launch(game=KING_TUT)
    assert table() == (Felt.WINE, Back.SCARAB, True)


def test_the_language_changes_without_a_restart(player):
    player.press("Ctrl+,")
    dialog = player.dialog
    dialog.controls["language"].setCurrentText("Français")
    player.settle()
    player.qtbot.waitUntil(lambda: dialog.windowTitle() == "Préférences")
    player.push("Fermer", dialog)
    player.activate()
    assert player.window.windowTitle().startswith("Donne 11486")
    assert player.window.menuBar().actions()[0].text() == "&Partie"
    assert player.wiring.toolbar.display.accessibleName().startswith("52 cartes")
    player.settle()
    assert player.table.renderer.art.deck.skin.letters == "1VDR"
    player.paste("deal: 1\nmoves: KH")
    assert "Ligne 2\xa0: Le coup 1, KH, n’est pas permis. roi de cœur" in player.dialog.text()


@pytest.mark.parametrize("keys", ["Ctrl+O", "Ctrl+S"])
def test_qts_file_dialog_is_all_in_french(launch, keys):
    def texts(language):
        player = launch(deal=1, lang=language)
        player.press(keys)
        widgets = [w for kind in (QLabel, QPushButton) for w in player.dialog.findChildren(kind)]
        found = {widget.text() for widget in widgets if widget.text()}
        player.quit()
        return found

    english = texts("en")
    assert len(english) >= 5
    assert not english & texts("fr")


def test_a_window_from_a_screen_that_is_gone_comes_back(launch):
    player = launch()
    player.resize(700, 500)
    player.window.move(9000, 6000)
    player.quit()
    assert not Settings(settings_file()).geometry.isEmpty()
    window = launch().window
    assert window.screen().availableGeometry().contains(window.geometry())


@pytest.mark.parametrize("command", ["progress", "settings", "rules", "choose", "about"])
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.slow
def test_every_window_paints_fits_and_tabs_in_a_circle(launch, command, language):
    player = launch(deal=1, lang=language)
    player.wiring.commands.actions[command].trigger()
    dialog = player.dialog
    assert QTest.qWaitForWindowActive(dialog)
    assert dialog.minimumSizeHint().width() <= 640
    assert dialog.minimumSizeHint().height() <= 520
    for page in range(dialog.tabs.count() if hasattr(dialog, "tabs") else 1):
        if page:
            dialog.tabs.setCurrentIndex(page)
        dialog.grab()
        player.press("Tab")
        visited = [QApplication.focusWidget()]
        while len(visited) < 30 and visited.count(visited[0]) < 2:
            player.press("Tab")
            visited.append(QApplication.focusWidget())
        assert visited[-1] is visited[0]
        assert len(set(visited)) == len(visited) - 1


def test_tab_reaches_the_banner_and_enter_presses_it(player):
    player.paste(greedy_game(1))
    player.press("Tab", "Tab", "Tab", "Return")
    assert player.banner == ""
    assert player.game.cursor == len(player.game.moves) - 1
    assert QApplication.focusWidget() is player.area.view


@pytest.mark.parametrize("urls", [[], ["Source, test:a", "Bug Tracker, test:b"]])
def test_feedback_copies_a_report_and_opens_only_a_named_page(player, monkeypatch, urls):
    opened, entries = [], Message()
    for url in urls:
        entries["Project-URL"] = url
    monkeypatch.setattr(about.metadata, "metadata", lambda _name: entries)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    player.press("7")
    player.wiring.commands.actions["feedback"].trigger()
    report = QApplication.clipboard().text()
    assert __version__ in report
    assert read_game(report).position == WON.positions[1]
    assert opened == (["test:b"] if urls else [])


def test_the_player_is_told_of_a_damaged_library_once(launch):
    data_folder().mkdir(parents=True)
    library_file().write_bytes(b"not a database" * 100)
    player = launch(deal=11486)
    assert "The old file is kept as games-damaged-" in player.notice
    player.push("OK")
    player.press("7")
    assert player.notice == ""


def test_a_fault_shows_a_sentence_and_no_traceback(player, qtbot):
    try:
        raise KeyError("inner detail")
    except KeyError:
        report_fault(*sys.exc_info())
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    assert "inner detail" not in player.dialog.text()
    assert "inner detail" in (data_folder() / "last-error.txt").read_text()


def test_the_player_is_told_how_much_of_a_damaged_library_was_saved(launch):
    fill(Library(library_file()), 60)
    zero_page("attempts_on_tables")
    player = launch()
    assert "repaired, and none is lost: 60 games." in player.notice
    player.open_statistics()
    assert "29 unfinished, 31 impossible" in player.dialog.overview.results.legend.accessibleName()


@pytest.mark.parametrize("look", list(Look))
def test_the_look_reaches_the_bars_and_an_open_dialog(player, look):
    def ground(widget):
        image = widget.grab().toImage()
        return image.pixelColor(image.width() - 3, 3).lightness()

    player.press("Ctrl+,")
    player.controllers.settings.update(look=Look.DARK if look is Look.CLASSIC else Look.CLASSIC)
    player.controllers.settings.update(look=look)
    player.settle()
    assert ground(player.window.menuBar()) < 50
    assert ground(player.wiring.toolbar) < 50
    panel = QColor(player.table.renderer.art.deck.skin.colours.panel)
    assert ground(player.dialog) == pytest.approx(panel.lightness(), abs=12)
    assert QApplication.styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls


def test_each_level_says_what_to_expect(player):
    texts = [a.text() for a in player.wiring.commands.menus["level"].actions() if a.isVisible()]
    assert len({text.partition(" — ")[2] for text in texts} - {""}) == 5


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_windows_own_title_can_be_pasted(launch, language):
    player = launch(lang=language)
    for keys in ("Ctrl+D", "Ctrl+2", "Ctrl+3", "Ctrl+4"):
        player.press(keys)
        deal, title = player.game.deal, player.window.windowTitle()
        player.press("Ctrl+1", "Ctrl+N")
        player.paste(title)
        assert player.game.deal == deal


def test_a_game_that_was_left_in_a_small_window_fills_a_large_one(launch):
    for name, size in (("pyramid", (480, 440)), ("links", (790, 590))):
        player = launch(game=GAMES[name])
        player.resize(*size)
        player.press("d")
        player.quit()
    player = launch(game=GAMES["pyramid"])
    layout = player.table.layout
    cards = reduce(QRectF.united, map(layout.rect, layout.poses(player.game.position).values()))
    assert player.area.width() == 790 < 1.4 * cards.width()
    player.assert_sprites_match()


def geometry_of(*rects):
    """As Qt saves a window's: its frame, its normal size, a screen, two states, and its place."""
    data = struct.pack(
        ">IHH4i4iiBBi4i", 0x1D9D0CB, 3, 0, *rects[0], *rects[0], 0, *rects[1], 800, *rects[0]
    )
    return "@ByteArray(" + "".join(f"\\x{byte:x}" for byte in data) + ")"


@pytest.mark.parametrize(
    "value",
    [
        "@Rect(0 0 79000 59000)",
        "@Size(-1 -1)",
        "@Invalid()",
        "a, list",
        "@DateTime(x)",
        r"@Variant(\0\0\0\x7f\0\0\0\x18PySide::PyObjectWrapper\0\0\0\0\x2no)",
        r"@Variant(\0\0\0\x9\x7f\xff\xff\xff)",
        geometry_of((0, 0, 79000, 59000), (0, 0)),
        geometry_of((0, 0, 79000, 59000), (1, 0)),
        geometry_of((-(2**31), -(2**31), 2**31 - 1, 2**31 - 1), (0, 1)),
        geometry_of((50, 50, -50, -50), (0, 0)),
    ],
    ids=range(11),
)
def test_any_stored_setting_is_safe(launch, value):
    keys = {
        "window": ["geometry", "links-room", "links-table"],
        "preferences": Preferences._fields,
        "levels": GAMES,
    }
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(
        "".join(f"[{g}]\n" + "".join(f"{key}={value}\n" for key in keys[g]) for g in keys)
    )
    player = launch(deal=11486)
    player.press("7")
    assert (player.game.cursor, player.controllers.settings.now) == (
        1,
        Preferences(aids_explained=True),
    )
    assert player.window.size().boundedTo(player.window.screen().size()) == player.window.size()
    assert player.window.width() >= player.window.minimumWidth()
