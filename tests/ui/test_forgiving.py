"""Nothing that a slip of the hand does is beyond repair."""

import pytest

from links_qt.record.statistics import Statistics
from tests.family import LINKS
from tests.games import DEAD_END, WON


def choices(panel):
    return [button.text() for button in panel.buttons if button.isVisible()]


@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.push("Restart Deal", player.wiring.toolbar),
        lambda player: player.press("Ctrl+N"),
        lambda player: player.press("Ctrl+N", "Ctrl+N", "Ctrl+R"),
        lambda player: player.wiring.commands.actions["expert"].trigger(),
        lambda player: player.paste("72"),
        lambda player: player.paste("game: pyramid\ndeal: 3\nmoves: KS"),
    ],
    ids=["restart", "new", "thrice", "level", "number", "file"],
)
@pytest.mark.slow
def test_undo_brings_the_last_game_back_at_no_cost(player, change):
    player.by_keys(WON.moves[:6])
    game = player.game
    change(player)
    assert player.notice == "Changed your mind? Undo brings back your last game."
    player.push("Undo", player.wiring.toolbar)
    assert (player.game, player.notice) == (game, "")
    player.assert_sprites_match()
    player.by_keys(WON.moves[6:])
    assert (player.area.banner.stars.stars, player.record.first_try.result) == (3, "won")


def test_the_way_back_ends_with_the_first_move(player):
    player.press("7", "Ctrl+R", "d", "Ctrl+Z", "Ctrl+Z")
    assert (player.game.cursor, player.notice) == (0, "")
    assert not player.wiring.commands.actions["undo"].isEnabled()


def test_a_loss_that_is_settled_stays_settled(launch):
    player = launch(deal=22055)
    player.by_keys(DEAD_END.moves)
    player.wait_for_coach()
    player.push("New Deal")
    player.press("Ctrl+Z")
    assert player.game == DEAD_END
    assert Statistics(player.controllers.library.database, LINKS).totals().lost == 1


@pytest.mark.parametrize("when", ["at once", "later", "after a relaunch", "after the win"])
@pytest.mark.slow
def test_the_daily_deal_sets_the_game_aside(launch, travel, when):
    travel("2027-03-04T12:00")
    player = launch({"lost_notice": "never"}, deal=22055)
    player.by_keys(DEAD_END.moves)
    player.push("Daily", player.wiring.toolbar)
    assert player.notice == "This is a daily deal. Your other game waits for you."
    for move in LINKS.solve(player.game.position).moves[
        : {"at once": 0, "after the win": 99}.get(when, 3)
    ]:
        if not player.banner:
            player.by_keys([move])
    if when == "after a relaunch":
        player.quit()
        player = launch()
    on_table = when in ("at once", "after the win")
    player.push(*(["Back to Your Game"] if on_table else ["Your Game", player.wiring.toolbar]))
    player.wait_for_coach()
    assert player.game == DEAD_END
    assert player.record.first_try is None
    assert not player.wiring.commands.actions["leave_daily"].isVisible()


def test_the_lost_notice_can_be_put_away_and_hints_go_on(launch):
    player = launch(deal=22055)
    player.by_keys(DEAD_END.moves)
    player.wait_for_coach()
    notice = player.area.notice
    assert choices(notice) == ["New Deal", "Review", "Go Back", "Keep Playing"]
    assert notice.main_button is notice.buttons[0]
    player.push("Keep Playing")
    while not player.banner:
        player.wait_for_coach()
        assert "was lost" not in player.notice
        player.press("h")
        player.wait_for_coach()
        stock = [str(card) for card in player.game.position.stock]
        advised = [card for card, mark in player.marks().items() if mark == "ADVISED"]
        assert advised
        for card in advised:
            player.click(None if card in stock else card)
    assert player.banner == "No moves left"


def test_the_loss_is_told_again_in_another_go(launch):
    player = launch(deal=22055)
    player.by_keys(DEAD_END.moves)
    player.wait_for_coach()
    player.press("Escape", "Ctrl+R")
    player.by_keys(DEAD_END.moves)
    player.wait_for_coach()
    assert "was lost" in player.notice
