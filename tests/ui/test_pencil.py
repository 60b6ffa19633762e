"""Pencil links, by mouse and by key. tests/ui/test_touch.py has the finger."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtTest import QTest

from links_qt.control.settings import Deck
from links_qt.core.cards import add_up
from links_qt.core.position import face_up_cards
from links_qt.ui.art.faces import rank_area
from tests.family import every_game, won_game
from tests.games import WON, moves
from tests.player import PLAIN

RIGHT = Qt.MouseButton.RightButton


def right_drag(player, card, onto):
    window = player.window.windowHandle()
    QTest.mousePress(window, RIGHT, PLAIN, player.point(card))
    player.move_mouse(player.point(onto))
    QTest.mouseRelease(window, RIGHT, PLAIN, player.point(onto))


def links(player):
    lines = player.table.pencil
    assert lines.isVisible() == bool(lines.links)
    return set(lines.links)


@every_game
@pytest.mark.slow
def test_a_link_stays_until_a_card_leaves_and_is_no_move_and_no_help(launch, rules):
    game = won_game(rules)
    player = launch({"auto_finish": False}, deal=game.deal.number, game=rules)
    assert links(player) == set()
    shown = set(face_up_cards(game.positions[0]))
    at, pair = [(at, m) for at, m in enumerate(game.moves) if len(shown & {*m.cards}) == 2][-1]
    right_drag(player, *pair.cards)
    assert (links(player), player.game.moves) == ({pair}, ())
    player.by_keys(game.moves[:at])
    assert links(player) == {pair}
    player.by_keys([pair])
    assert (links(player), player.record.help) == (set(), set())


def test_a_card_has_one_link_to_a_partner_and_a_right_click_erases_it(player):
    right_drag(player, "7H", "6S")
    right_drag(player, "QS", "AD")
    right_drag(player, "7H", "6D")
    assert links(player) == set(moves("7H+6D QS+AD"))
    right_drag(player, "7H", "9D")
    assert player.notice == "A link joins two face-up cards that add up to 13."
    assert links(player) == set(moves("7H+6D QS+AD"))
    right_drag(player, "6D", "6D")
    right_drag(player, "AD", "QS")
    assert links(player) == set()


@pytest.mark.parametrize("played", [0, 1])
def test_links_wait_with_their_game_and_a_restart_clears_them(player, played):
    player.by_keys(WON.moves[:played])
    right_drag(player, "7H", "6S")
    player.press("Ctrl+2")
    assert links(player) == set()
    player.press("Ctrl+1")
    assert links(player) == set(moves("7H+6S"))
    player.press("Ctrl+R")
    assert links(player) == set()


def test_links_come_back_at_the_next_launch_but_only_to_their_own_deal(launch):
    player = launch(deal=WON.deal.number)
    right_drag(player, "7H", "6S")
    player.quit()
    player = launch()
    assert links(player) == set(moves("7H+6S"))
    player.press("Ctrl+N")
    assert links(player) == set()


def test_a_link_to_the_stock_is_refused_in_words(player):
    right_drag(player, "7H", None)
    assert (links(player), "face-up" in player.notice) == (set(), True)


@every_game
def test_the_l_key_goes_through_the_partners_and_then_erases(launch, rules):
    player = launch(deal=3, game=rules)
    position = player.game.position
    partners = []
    while not partners:
        player.press("Right")
        card = position.slots()[player.area.view.keyboard.slot][-1]
        partners = [other for other in face_up_cards(position) if add_up(card, other)]
    for partner in partners:
        player.press("l")
        assert [link.cards for link in links(player)] == [(card, partner)]
        assert player.notice.startswith("Your note:")
    player.press("l")
    assert links(player) == set()


def test_shift_l_reaches_a_covered_card_and_c_reads_the_links(player):
    player.press("Shift+L")
    assert player.marks() == {"AD": "NAMED"}
    player.press("l", "c")
    assert player.notice.endswith("Your links: A♦\xa0+\xa0Q♠.")


@pytest.mark.parametrize("deck", list(Deck))
@pytest.mark.slow
def test_a_link_crosses_no_rank(launch, deck):
    player = launch({"deck": deck}, deal=11486)
    player.settle()
    layout, position = player.table.layout, player.game.position
    before = player.area.view.grab().toImage()
    cards = face_up_cards(position)
    for card, other in combinations(cards, 2):
        if add_up(card, other):
            right_drag(player, card, other)
    after, skin = player.area.view.grab().toImage(), player.table.renderer.art.deck.skin
    assert (len(links(player)) > 5, after != before) == (True, True)
    for card in cards:
        pose, unit = layout.poses(position)[card], layout.card_width / 100
        rank = QTransform.fromScale(unit, unit).mapRect(rank_area(card, pose.side, skin))
        rank = rank.translated(layout.rect(pose).topLeft()).toRect()
        assert after.copy(rank) == before.copy(rank), card
