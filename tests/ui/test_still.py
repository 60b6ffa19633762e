"""The table holds still: no message, aid or ending moves a card or a button."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QAbstractButton, QToolButton

from links_qt.core.slots import STOCK, WASTE
from tests.family import KING_TUT, LINKS, PYRAMID, every_game, stuck_game, won_game
from tests.games import BEFORE_DEAD_END, DEAD_END

# What is left of a screen of 1366 by 768 under a title bar.
MAXIMISED = (1366, 744)


def places(player, game):
    """Where each card of a game would rest, and where each button of the toolbar is."""
    player.wait_for_coach()
    player.settle()
    player.qtbot.wait(1)  # layouts settle in the event loop
    layout, toolbar = player.table.layout, player.wiring.toolbar
    cards = [
        {card: layout.rect(pose) for card, pose in layout.poses(position).items()}
        for position in game.positions[::8]
    ]
    buttons = [
        (button.geometry(), button.toolButtonStyle(), button.text())
        for button in toolbar.findChildren(QToolButton)
        if button.isVisible()
    ]
    return cards, buttons, bool(toolbar.status.text()), player.area.view.geometry()


def assert_no_card_is_covered(player):
    area, layout = player.area, player.table.layout
    panels = [area.notice, area.banner, area.display, *area.game_widgets.strips]
    shown = [QRectF(panel.geometry()) for panel in panels if panel and panel.isVisible()]
    for card, pose in layout.poses(player.game.position).items():
        assert not any(map(layout.rect(pose).intersects, shown)), card


@every_game
@pytest.mark.parametrize(
    ("size", "language"),
    [
        (MAXIMISED, "en"),
        ((640, 480), "fr"),
        ((700, 1100), "en"),
    ],
)
@pytest.mark.slow
def test_nothing_moves_through_a_welcome_a_hint_the_aids_a_loss_and_a_win(
    launch, rules, size, language
):
    won, lost = won_game(rules), stuck_game(rules)
    choices = {"aids_explained": False, "lost_notice": "always", "auto_finish": False}
    player = launch(choices, game=rules, newcomer=True, lang=language)
    player.resize(*size)
    first = places(player, won)

    def check():
        assert places(player, won) == first
        player.assert_sprites_match()
        assert_no_card_is_covered(player)

    assert player.banner
    check()
    player.paste(f"game: {rules.name}\ndeal: {lost.deal.number}")
    player.press("h")
    check()
    assert player.notice
    for name in ("show_count", "cards_to_come", "cards_seen") * 2:
        if (action := player.wiring.commands.actions[name]).isVisible():
            action.trigger()
            check()
    for played, move in enumerate(lost.moves):
        player.by_keys([move])
        if played % 8 == 1:
            check()
    check()
    assert player.banner
    player.press("Ctrl+Z")
    check()
    player.paste(f"game: {rules.name}\ndeal: {won.deal.number}")
    player.by_keys(won.moves)
    check()
    assert player.game.position.is_won
    assert player.banner


@pytest.mark.parametrize("rules", [PYRAMID, KING_TUT], ids=["pyramid", "king-tut"])
def test_in_a_wide_window_the_pyramid_has_large_cards_and_uses_its_corners(launch, rules):
    player = launch(deal=1, game=rules)
    player.resize(*MAXIMISED)
    layout = player.table.layout
    apex = min(map(layout.rect, layout.poses(player.game.position).values()), key=QRectF.top)
    assert layout.card_height >= 190
    for slot in (STOCK, WASTE):
        assert layout.rect(layout.pose(slot)).top() < apex.bottom()
    assert layout.display.top() < apex.bottom()


def test_the_toolbar_shows_the_level_all_through_a_game(launch):
    player = launch(game=LINKS)
    player.resize(1000, 700)
    before = [button.text() for button in player.wiring.toolbar.findChildren(QAbstractButton)]
    player.press("d", "d", "Ctrl+Z")
    assert player.wiring.toolbar.status.text() == "Links  ·  Easy"
    assert [b.text() for b in player.wiring.toolbar.findChildren(QAbstractButton)] == before


@pytest.mark.parametrize("size", [MAXIMISED, (640, 480)])
def test_neither_the_tutor_nor_its_show_me_moves_a_card(launch, size):
    player = launch({"lost_notice": "mistakes"})
    player.resize(*size)
    player.paste(BEFORE_DEAD_END)
    cards = places(player, DEAD_END)[0]
    player.by_keys(DEAD_END.moves[-1:])
    for button in ("Take Back", "Show Me", "Next", "Close"):
        assert places(player, DEAD_END)[0] == cards
        assert_no_card_is_covered(player)
        player.push(button)
