"""The window shows only what applies, at a size and in a look that suit the player."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessibilityHints, QFontInfo, QGuiApplication, QStyleHints
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QToolButton

from links_qt.control.settings import Deck, Look, Speed
from links_qt.core.cards import DECK
from links_qt.core.slots import STOCK, WASTE, tableau
from links_qt.ui.art.faces import Side
from links_qt.ui.launch import open_window
from links_qt.ui.table.accessible_cards import AccessibleCard
from tests.family import PYRAMID, THIRTEENS, every_game
from tests.games import WON
from tests.ui.test_look import deck, pixels


def test_the_first_screen_has_few_controls_and_one_leads_to_the_other_games(launch):
    def controls():
        buttons = [b for b in player.window.findChildren(QAbstractButton) if b.isVisible()]
        buttons = [button for button in buttons if not isinstance(button, AccessibleCard)]
        with_arrow = [b for b in buttons if isinstance(b, QToolButton) and b.menu()]
        return len(buttons) + len(with_arrow) + len(player.window.menuBar().actions())

    player = launch()
    player.resize(1366, 768)
    player.qtbot.waitUntil(lambda: controls() < 17)  # the bars settle in the event loop
    assert len(player.go_home().games) == 4


@every_game
def test_the_welcome_hides_no_card(launch, rules):
    player = launch(game=rules, newcomer=True)
    player.resize(1180, 820)
    layout, banner = player.table.layout, player.area.banner.geometry()
    assert player.banner.startswith("Welcome")
    poses = layout.poses(player.game.position).values()
    assert not any(layout.rect(pose).intersects(banner) for pose in poses)


def test_the_cards_reach_a_screen_reader_soon_after_the_launch(qtbot):
    wiring = open_window(deal=1)
    assert not wiring.window.findChildren(AccessibleCard)
    qtbot.waitUntil(lambda: any(c.isVisible() for c in wiring.window.findChildren(AccessibleCard)))
    wiring.window.close()


@pytest.mark.parametrize("keys", [(), ("Ctrl+2", "Ctrl+1")])
def test_tab_goes_from_a_card_to_the_buttons_under_the_table(player, keys):
    player.press("d", *keys, "Right")
    assert isinstance(player.window.focusWidget(), AccessibleCard)
    player.press("Tab")
    assert player.window.focusWidget() is player.area.game_widgets.count.chips[0]


def test_the_count_is_explained_for_one_game_at_most(launch):
    player = launch({"aids_explained": False, "auto_finish": False}, deal=WON.deal.number)
    player.press("Ctrl+R")
    assert player.notice.startswith("The chips below count")
    player.by_keys(WON.moves)
    player.press("Ctrl+N")
    assert player.notice == ""


def test_a_button_is_not_left_lit_after_its_menu(player):
    menu = player.wiring.commands.menus["level"]
    button = next(b for b in player.wiring.toolbar.findChildren(QToolButton) if b.menu() is menu)
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    menu.popup(player.window.geometry().center())
    menu.close()
    assert not button.underMouse()


def test_the_count_is_explained_when_it_first_appears_and_until_that_is_read(launch):
    player = launch({"aids_explained": False})
    assert (player.notice, player.area.game_widgets.count.isVisible()) == ("", False)
    player.click()
    player.wait_for_coach()
    assert player.area.game_widgets.count.isVisible()
    assert player.notice.startswith("The chips below count")
    player.push("Got It")
    assert (player.notice, player.controllers.settings.now.aids_explained) == ("", True)


@pytest.mark.parametrize(
    ("rules", "gone"),
    [
        (PYRAMID, {"show_count", "cards_to_come"}),
        (
            THIRTEENS,
            {"train", "show_count", "cards_to_come", "cards_seen", "review", "house_rules"},
        ),
    ],
)
def test_nothing_is_offered_that_does_not_apply(launch, rules, gone):
    player = launch(game=rules)
    player.resize(1400, 800)
    actions = player.wiring.commands.actions
    hidden = {name for name, action in actions.items() if not action.isVisible()}
    assert hidden - {"leave_daily", "easy", "medium", "hard", "expert", "winnable"} == gone
    player.press("Ctrl+,")
    rows = player.dialog.controls
    assert rows["show_count"].isHidden()
    assert rows["offer_review"].isHidden() == ("review" in gone)


def test_the_deals_number_stands_once(player):
    player.resize(1600, 900)
    player.settle()
    texts = [label.text() for label in player.window.findChildren(QLabel) if label.isVisible()]
    assert " ".join([*texts, player.window.windowTitle()]).count("11486") == 1


@pytest.mark.parametrize("kind", list(Deck))
def test_a_strip_shows_only_the_index_and_more_of_a_card_shows_its_face(qapp, kind):
    cards, below = deck(deck=kind), QRect(0, 62, 120, 120)
    assert len({pixels(cards.face(card, Side.COVERED).copy(below)) for card in DECK}) == 1
    for card in DECK:
        dimmed, free, strip = (cards.face(card, s) for s in (Side.DIMMED, Side.FREE, Side.COVERED))
        assert pixels(strip.copy(below)) != pixels(dimmed.copy(below)) != pixels(free.copy(below))


@pytest.mark.parametrize("size", [(480, 640), (600, 1000)])
def test_in_a_narrow_window_the_pyramid_is_centred_over_its_stock_and_waste(launch, size):
    player = launch(deal=1, game=PYRAMID)
    player.resize(*size)
    player.settle()
    layout, middle = player.table.layout, size[0] / 2
    assert layout.pose(tableau(0)).x == pytest.approx(middle, abs=1)
    assert (layout.pose(STOCK).x + layout.pose(WASTE).x) / 2 == pytest.approx(middle, abs=1)
    gap = layout.rect(layout.pose(STOCK)).left() - player.area.game_widgets.draw.geometry().right()
    assert 0 < gap < layout.card_width / 2


def text_height(widget):
    return QFontInfo(widget.font()).pixelSize()


def test_the_toolbars_text_grows_with_the_table_and_with_the_setting(player):
    toolbar, heights = player.wiring.toolbar, []
    for size in ((800, 600), (1920, 1080)):
        player.resize(*size)
        player.press("Ctrl+C")
        player.settle()
        assert text_height(toolbar.daily) == text_height(player.area.notice.text)
        heights.append(text_height(toolbar.status))
    player.press("Ctrl+,")
    before = text_height(player.dialog)
    assert before >= 16
    QTest.keyClick(player.dialog.controls["text_size"], Qt.Key.Key_End)
    assert heights[0] < 20 <= heights[1] < text_height(toolbar.status) * 0.7
    player.qtbot.waitUntil(lambda: text_height(player.dialog.controls["look"]) > before * 1.4)


def test_the_system_chooses_the_look_and_the_motion_until_the_player_does(player, monkeypatch):
    hints, settings = QGuiApplication.styleHints(), player.controllers.settings

    def ask(kind, name, value):
        monkeypatch.setattr(kind, name, lambda _self: value)
        source = hints if kind is QStyleHints else hints.accessibility()
        getattr(source, f"{name}Changed").emit(value)
        player.settle()
        return player.table.renderer.art.deck.skin.look

    assert ask(QStyleHints, "colorScheme", Qt.ColorScheme.Dark) is Look.DARK
    high = Qt.ContrastPreference.HighContrast
    assert ask(QAccessibilityHints, "contrastPreference", high) is Look.CONTRAST
    settings.update(look=Look.CLASSIC)
    still = Qt.MotionPreference.ReducedMotion
    assert ask(QAccessibilityHints, "motionPreference", still) is Look.CLASSIC
    player.click()
    assert (settings.now.speed, player.table.animator.moving) == (Speed.NONE, False)
    player.press("Ctrl+,")
    QTest.keyClick(player.dialog.controls["look"], Qt.Key.Key_Home)
    assert settings.now.look is Look.CONTRAST


@pytest.mark.parametrize("width", [640, 900, 1180])
def test_no_button_moves_when_the_daily_deal_comes_or_goes(player, qtbot, width):
    player.resize(width, 700)
    toolbar, places = player.wiring.toolbar, []
    for keys in ("d", "Ctrl+D"):
        player.press(keys)
        qtbot.wait(1)
        buttons = [b for b in toolbar.findChildren(QAbstractButton) if b.isVisible()]
        places.append(sorted(button.x() for button in buttons))
    assert places[0] == places[1]
