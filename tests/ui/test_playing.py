import random

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QApplication, QPushButton

from links_qt import Card, Deal
from links_qt.control.settings import Speed
from tests.games import WON, greedy_game, moves, small_game
from tests.player import LEFT, PLAIN


@pytest.mark.parametrize("way", ["by_clicks", "by_drags", "by_keys"])
def test_wins_deal_11486(player, way):
    controller = player.controller
    signals = (controller.changed, controller.won, controller.stuck, controller.refused)
    spies = [QSignalSpy(signal) for signal in signals]
    getattr(player, way)(WON.moves)
    assert [spy.count() for spy in spies] == [len(WON.moves), 1, 0, 0]
    assert player.game.moves == WON.moves
    assert player.banner == "You won!"
    player.assert_sprites_match()
    player.click()
    assert (player.table.trophy.isVisible(), player.notice) == (True, "")
    player.push("New Deal")
    assert (player.banner, player.game.cursor) == ("", 0)
    assert not player.table.trophy.isVisible()


def test_a_stuck_game_offers_what_comes_next(player):
    won, stuck = QSignalSpy(player.controller.won), QSignalSpy(player.controller.stuck)
    player.press("Ctrl+G", "1", "Return")
    player.activate()
    line = greedy_game(1).moves
    player.by_clicks(line)
    player.click()
    assert (won.count(), stuck.count(), player.banner) == (0, 1, "No moves left")
    player.push("Undo")
    assert (player.banner, player.game.cursor) == ("", len(line) - 1)
    player.press("Ctrl+Shift+Z")
    player.push("Restart")
    assert (player.game.deal, player.game.moves) == (Deal.numbered(1), ())


def test_selection_lights_partners_moves_with_the_sum_and_drops(player):
    player.click("QH")
    assert player.marks() == {"QH": "SELECTED", "AS": "PARTNER"}
    player.click("4H")
    assert (player.marks(), player.notice) == ({"4H": "SELECTED"}, "12 + 4 is 16, not 13.")
    player.click("4H")
    assert player.marks() == {}
    player.click("4H")
    player.mouse("mouseClick", QPoint(player.window.width() - 30, player.point().y()))
    assert player.marks() == {}
    player.press("3", "Escape")
    assert player.marks() == {}


def test_the_waste_card_then_a_king_removes_just_the_king(player):
    player.press("d", "w", "7")
    assert player.game.moves == moves("draw KH")


def test_refusals_say_why(player):
    player.drag("8S", "7H")
    assert player.notice == "8 + 7 is 15, not 13."
    player.assert_sprites_match()
    player.click("9D")
    assert player.notice == "9♦ is covered."
    player.drag("8S", "KH")
    assert player.notice == "A king needs no partner: just click it."
    assert player.game.moves == ()
    player.click()
    assert player.notice == ""


def test_a_drop_takes_the_legal_partner_that_it_overlaps_most(player):
    player.open(small_game("5C | | 8H | 8S | 2D"))
    player.drag("5C", (player.point("8H") * 2 + player.point("8S") * 3) / 5)
    assert player.game.moves == moves("5C+8S")
    player.press("Ctrl+Z")
    player.drag("5C", (player.point("8S") + player.point("2D") * 2) / 3)
    assert player.game.moves[: player.game.cursor] == moves("5C+8S")


def test_a_click_that_slips_still_selects(player):
    player.drag("QH", player.point("QH") + QPoint(7, 6))
    assert player.controller.selected == Card.parse("QH")
    player.assert_sprites_match()


def test_a_double_click_is_one_click(player):
    player.open(small_game("KS KH | 5C", "2C 3C 4C"))
    player.mouse("mouseDClick", player.point("KH"))
    assert player.game.moves == moves("KH")
    player.mouse("mouseDClick", player.point("5C"))
    assert player.controller.selected == Card.parse("5C")
    player.mouse("mouseDClick", player.point())
    assert player.game.moves == moves("KH draw")


@pytest.mark.parametrize("closed", ["menu", "dialog"])
@pytest.mark.parametrize("under", ["the stock", "the toolbar"])
def test_a_double_click_on_a_menu_or_a_dialog_reaches_nothing_under_it(player, closed, under):
    point = player.point()
    if under == "the toolbar":
        daily = player.wiring.toolbar.daily
        point = daily.mapTo(player.window, daily.rect().center())
    interval = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(60_000)
    # Neither is anywhere near that point, as on Wayland nobody knows where a window is.
    if closed == "menu":
        above = player.wiring.commands.menus["view"]
        above.popup(QPoint(5, 5))
        target = above.actionGeometry(player.wiring.commands.actions["show_count"]).center()
    else:
        player.press("Ctrl+,")
        above = player.dialog
        (close,) = above.findChildren(QPushButton)
        target = close.mapTo(above, close.rect().center())
    assert QTest.qWaitForWindowExposed(above)
    QTest.mouseMove(above.windowHandle(), target)
    QTest.mouseClick(above.windowHandle(), LEFT, PLAIN, target)
    QApplication.setDoubleClickInterval(interval)
    assert (QApplication.activeModalWidget(), QApplication.activePopupWidget()) == (None, None)
    player.mouse("mouseClick", point)
    assert (player.game.deal.number, player.game.moves) == (11486, ())
    player.click("KH")
    assert player.game.moves == moves("KH")


def test_a_departing_card_takes_no_click(player):
    where = player.point("KH")
    player.table.animator.slowness = 1000
    player.mouse("mouseClick", where)
    assert player.table.sprites[Card.parse("KH")].isVisible()
    player.mouse("mouseClick", where)
    assert player.controller.selected == Card.parse("3S")


def test_other_keyboards(player):
    for sign, card in zip("&é\"'(-", ["7H", "QH", "4H", "3C", "8S", "AS"], strict=True):
        player.type(sign)
        assert player.controller.selected == Card.parse(card)
    player.type("2", Qt.KeyboardModifier.KeypadModifier)
    player.press("è", "Space")
    player.type("d", held=True)
    assert player.game.moves == moves("AS+QH KH draw")


def test_arrows_and_enter(player):
    player.press("Right", "Right", "Return", *["Right"] * 4, "Return", "Up", "Return")
    player.press("Down", "Return")
    assert player.game.moves == moves("QH+AS draw KD")
    assert player.table.felt.cursor.isVisible()


def test_automatic_kings_join_the_move_and_start_from_nothing_else(launch):
    player = launch({"auto_kings": True}, deal=11486)
    assert player.game.moves == ()
    player.drag("AS", "QH")
    assert set(player.game.moves) == set(moves("AS+QH KD KH"))
    player.press("Ctrl+Z")
    assert player.game.cursor == 0
    player.press("Ctrl+Y")
    assert player.game.cursor == 3
    player.assert_sprites_match()


def test_one_click_pairs_only_with_a_single_partner(launch):
    player = launch({"one_click": True, "auto_finish": False})
    player.open(small_game("5C | 8H | 8S"))
    player.click("5C")
    assert player.game.moves == ()
    player.press("Escape")
    player.click("8S")
    assert player.game.moves == moves("5C+8S")


def test_a_move_settles_within_half_a_second_then_nothing_runs(player, qtbot):
    player.assert_sprites_match()
    for move in WON.moves[:6]:
        player.controller.play(move)
        assert (
            150
            < player.table.animator.time_left()
            <= (1400 if player.table.sparkles.in_a_run else 430)
        )
        player.assert_sprites_match()
    qtbot.waitUntil(lambda: player.table.at_rest, timeout=30_000)
    qtbot.waitUntil(lambda: not player.controllers.after_launch.isActive())
    player.wait_for_coach()
    owners = (
        player.window,
        player.controllers.hints,
        player.controllers.worker,
        player.controllers.recorder,
        player.controllers.clock,
    )
    active = [t for owner in owners for t in owner.findChildren(QTimer) if t.isActive()]
    active.remove(player.wiring.toolbar.midnight)
    assert [timer.parent() for timer in active] == [
        player.controllers.recorder,
        player.controllers.clock,
    ]


def test_cards_are_seen_all_the_way_back_to_the_stock(player):
    player.press(*"d" * 8)
    player.settle()
    drawn = player.game.position.waste
    for _ in drawn:
        player.controller.undo()
    player.table.animator.setCurrentTime(200)
    assert not any(player.table.sprites[card].pixmap().isNull() for card in drawn)


def test_no_animation_means_none(launch):
    player = launch({"speed": Speed.NONE}, deal=11486)
    player.by_clicks(WON.moves[:8])
    player.press("Ctrl+N")
    assert not player.table.animator.moving
    player.assert_sprites_match()


@pytest.mark.parametrize("text", ["0", "-3", "2147483648", "abc"])
def test_a_bad_deal_number_gets_the_range(player, text):
    player.press("Ctrl+G")
    player.dialog.number.setText(text)
    player.push("Play", player.dialog)
    assert f"“{text}” is not a deal number. Deals go from 1 to" in player.dialog.note.text()
    assert player.game.deal.number == 11486


def test_title_and_status(player):
    player.resize(1180, 820)
    player.press("7")
    assert "11486" in player.window.windowTitle()
    toolbar = player.wiring.toolbar
    assert toolbar.display.accessibleName() == "51 cards left"
    player.qtbot.waitUntil(
        lambda: toolbar.display.cells() == [("0:01", "Time"), ("51", "Cards left")]
    )
    player.controllers.settings.update(show_clock=False)
    assert toolbar.display.cells() == [("51", "Cards left")]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_monkey_leaves_every_sprite_where_the_position_says(launch, qtbot, seed):
    player = launch({"auto_kings": seed % 2 == 0, "one_click": seed == 3}, deal=11486)
    rng, window, animator = random.Random(seed), player.window, player.table.animator

    def anywhere():
        top = window.centralWidget().y()
        return QPoint(rng.randrange(window.width()), top + rng.randrange(player.area.height() // 2))

    def good_move():
        legal = player.controller.position.legal_moves()
        ways = (
            [player.by_drags] if seed == 3 else [player.by_clicks, player.by_drags, player.by_keys]
        )
        player.press("Escape")
        rng.choice(ways)(legal[:1])

    def interrupted_drag():
        for card in player.controller.position.free_cards()[:1]:
            player.mouse("mousePress", player.point(card))
            player.move_mouse(anywhere())
            rng.choice(actions[1:])()
            player.move_mouse(anywhere())
            player.mouse("mouseRelease", anywhere())

    def near_a_win():
        player.paste(WON.at(rng.randrange(36, 47)))
        player.by_keys(WON.moves[player.game.cursor :][:1])

    actions = [
        interrupted_drag,
        *[lambda: player.press(rng.choice("1234567wd"))] * 2,
        *[lambda: player.press(rng.choice(["Ctrl+Z", "Ctrl+Y"]))] * 3,
        lambda: player.press(rng.choice(["Escape", "Left", "Up", "Return"])),
        lambda: window.resize(rng.randrange(480, 1100), rng.randrange(480, 800)),
        lambda: animator.moving and animator.setCurrentTime(animator.currentTime() + 70),
    ]
    clicks = [lambda: player.mouse(rng.choice(["mouseClick", "mouseDClick"]), anywhere())]
    new_games = [lambda: player.press("Ctrl+R"), lambda: player.paste(str(rng.randrange(1, 99)))]
    for step in range(260):
        rare = rng.random() < 0.05
        rng.choice([*new_games, near_a_win] if rare else actions + clicks * 2 + [good_move] * 5)()
        qtbot.wait(0)
        if step % 20 == 19:
            player.assert_sprites_match()


def test_space_draws_in_a_deal_chosen_after_a_win_by_keys(player):
    player.by_keys(WON.moves)
    player.press("1", "Ctrl+G")  # the focus is left on an empty pile, which the next deal fills
    assert QTest.qWaitForWindowActive(player.dialog)
    player.press("7", "2", "Return")
    player.activate()
    player.press("Space")
    assert (player.game.deal.number, player.game.moves, player.notice) == (72, moves("draw"), "")


@pytest.mark.parametrize("interruption", ["dialog", "menu", "minimise"])
def test_a_dragged_card_goes_home_when_the_release_cannot_come(player, qtbot, interruption):
    player.mouse("mousePress", player.point("QH"))
    player.move_mouse(player.point("QH") + QPoint(150, -120))
    assert player.area.view.mouse.dragging
    if interruption == "minimise":
        player.window.showMinimized()
    else:
        player.press("Ctrl+," if interruption == "dialog" else "Alt+G")
    qtbot.waitUntil(lambda: not player.area.view.mouse.dragging)
    player.assert_sprites_match()
    QTest.mouseRelease(player.window.windowHandle(), Qt.MouseButton.LeftButton)


def test_a_stuck_game_shakes_its_free_cards(player):
    game = greedy_game(1)
    player.paste(game.undo())
    player.by_keys(game.moves[-1:])
    sprite, places = player.table.sprites[game.position.free_cards()[-1]], set()
    while player.table.animator.moving:
        player.table.animator.setCurrentTime(player.table.animator.currentTime() + 20)
        places.add(sprite.x())
    assert len(places) > 5
    player.assert_sprites_match()
