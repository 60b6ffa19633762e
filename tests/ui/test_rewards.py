"""The discard pile, the small cheers, the celebrations and the race clock."""

import pytest

from links_qt.ui.table.celebration import Celebration
from tests.family import LINKS, PYRAMID, THIRTEENS, every_game, won_game
from tests.games import WON


def frames(player, milliseconds=20):
    animator = player.table.animator
    while animator.moving:
        animator.setCurrentTime(animator.currentTime() + milliseconds)
        yield


def cheers(player, move):
    player.settle()
    player.by_clicks([move])
    sparkles = player.table.sparkles.sprites
    return any([sparkle.isVisible() for _ in frames(player) for sparkle in sparkles])  # noqa: C419


@every_game
@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.slow
def test_cards_fly_to_a_pile_that_grows_as_they_land_and_hides_no_card(launch, rules, left_handed):
    game = won_game(rules)
    preferences = {"auto_finish": False, "left_handed": left_handed, "lost_notice": "never"}
    player = launch(preferences, deal=game.deal.number, game=rules)
    pile, heights = player.table.discards, []
    for move in game.moves[:-1]:
        player.settle()
        before = pile.count
        player.controller.play(move)
        assert pile.count == before
        player.assert_sprites_match()
        layout = player.table.layout
        for card in move.cards:
            assert player.table.sprites[card].pose.x == layout.discard().x
        place = pile.sceneBoundingRect().adjusted(3, 3, -3, -pile.boundingRect().height() / 4)
        assert not any(
            layout.rect(p).intersects(place)
            for p in layout.poses(player.game.position).values()
            if pile.count
        )
        heights.append(pile.pixmap().height())
    assert heights == sorted(heights)
    assert len(set(heights)) > 10


@pytest.mark.parametrize("rules", [LINKS, PYRAMID], ids=["a pile", "a row"])
def test_only_an_emptied_pile_or_row_gets_a_cheer_at_a_slow_pace(launch, rules, monkeypatch):
    game, clock = won_game(rules), iter(range(0, 10**6, 10))
    player = launch(
        {"auto_finish": False, "lost_notice": "never"}, deal=game.deal.number, game=rules
    )
    monkeypatch.setattr("links_qt.ui.table.sparkles.monotonic", lambda: next(clock))
    assert sum(cheers(player, move) for move in game.moves[:-1]) in (4, 5, 6)


def test_the_third_of_a_quick_run_gets_a_cheer(launch, monkeypatch):
    game = won_game(THIRTEENS)
    player = launch(deal=game.deal.number, game=THIRTEENS)
    monkeypatch.setattr("links_qt.ui.table.sparkles.monotonic", lambda: 0)
    assert [cheers(player, move) for move in game.moves[:4]] == [False, False, True, True]


@pytest.mark.parametrize(
    ("keys", "kind", "cards"),
    [
        ([], Celebration.RINGS, 52),
        (["d", "Ctrl+Z"], Celebration.FOUNTAIN, 52),
        (["d", "Ctrl+Z", "h"], Celebration.FAN, 13),
    ],
)
@pytest.mark.slow
def test_the_celebration_goes_by_the_stars(player, keys, kind, cards):
    player.press(*keys)
    player.wait_for_coach()
    player.by_keys(WON.moves[:-1])
    player.settle()
    player.by_keys(WON.moves[-1:])
    assert kind.value < player.table.animator.time_left() < kind.value + 2200
    sprites = player.table.sprites
    flown = {
        c for _ in frames(player) for c, s in sprites.items() if s.isVisible() and s.pose.rigid
    }
    assert len(flown) == cards


def test_a_daily_win_gets_the_largest_and_a_click_cuts_it_short(launch):
    player = launch({"auto_finish": False}, daily=True)
    player.press("d", "Ctrl+Z")
    player.by_keys(LINKS.solve(player.game.position).moves)
    assert player.table.animator.time_left() > Celebration.RINGS.value
    player.push("New Deal")
    player.click()
    assert player.game.cursor == 1
    player.assert_sprites_match()


def test_thirteens_has_one_large_clock_and_the_time_to_beat(launch):
    game = won_game(THIRTEENS)
    player = launch({"auto_finish": False}, deal=game.deal.number, game=THIRTEENS)
    race, small = player.area.display, player.wiring.toolbar.display
    assert (race.cells()[0], small.isVisible()) == (("0:00", "Time"), False)
    player.by_keys(game.moves[:1])
    player.controllers.clock.set_time(83_000)
    player.controllers.clock.ticked.emit()
    assert race.cells()[0] == ("1:23", "Time")
    assert race.height() > 3 * player.wiring.toolbar.fontMetrics().height()
    for move in game.moves[1:]:
        player.controller.play(move)
    player.push("New Deal")
    assert (race.cells()[0][0], race.cells()[0][1][:8]) == ("0:00", "Best 1:2")
    player.press("Ctrl+1")
    assert (race.isVisible(), small.isVisible()) == (False, True)
