"""A win in its order: the last cards, the celebration, and then the panel."""

import pytest
from PySide6.QtCore import QPoint

from links_qt import Game
from tests.family import KING_TUT, PYRAMID, THIRTEENS, every_game, won_game


def win(launch, rules, **preferences):
    """Plays until the game is won, by the player or by the automatic finish."""
    game = won_game(rules)
    player = launch({"offer_review": False, **preferences}, deal=game.deal.number, game=rules)
    for move in game.moves:
        player.settle()
        player.controller.play(move)
        if player.game.position.is_won:
            return player
    raise AssertionError


def frames(player):
    animator = player.table.animator
    while animator.moving:
        yield
        animator.setCurrentTime(animator.currentTime() + 50)


@every_game
@pytest.mark.slow
def test_the_panel_waits_for_the_last_cards_and_the_celebration(launch, rules):
    player = win(launch, rules)
    panel = player.area.banner
    assert {panel.isVisible() for _ in frames(player)} == {False}
    assert panel.isVisible()
    assert (panel.geometry().center() - player.area.rect().center()).manhattanLength() <= 2
    assert not any(sprite.isVisible() for sprite in player.table.sprites.values())


@pytest.mark.parametrize("rules", [PYRAMID, THIRTEENS], ids=["pyramid", "thirteens"])
@pytest.mark.slow
def test_the_score_has_gone_when_the_celebration_begins(launch, rules, qtbot):
    player = win(launch, rules, auto_finish=False)
    assert player.area.display.isVisible()
    qtbot.waitUntil(lambda: not player.area.stage.last_cards.isActive())
    assert (player.area.stage.is_on, player.area.display.isVisible()) == (True, False)


def test_the_stars_come_one_by_one_and_then_the_score_adds_up(launch):
    player = win(launch, PYRAMID)
    player.settle()
    panel, seen = player.area.banner, []
    for time in range(0, panel.entrance.duration() + 50, 50):
        panel.entrance.setCurrentTime(time)
        seen.append((int(min(3, max(0, panel.stars.arrived))), panel.score.text()))
    assert list(dict.fromkeys(stars for stars, _ in seen)) == [0, 1, 2, 3]
    assert {score for stars, score in seen if stars < 3} == {"0 points"}
    assert len({score for _, score in seen}) > 10
    assert seen[-1][1] == f"{PYRAMID.score.of(player.game):,} points"


def test_a_stray_click_skips_nothing_and_a_later_one_does(launch, monkeypatch):
    player = win(launch, PYRAMID, speed="slow")
    stage, point = player.area.stage, player.window.rect().center() + QPoint(0, 40)
    for milliseconds, is_on in [(200, True), (1100, True), (1500, True), (2100, False)]:
        monkeypatch.setattr(stage._since_win, "elapsed", lambda now=milliseconds: now)
        player.mouse("mouseClick", point)
        assert (stage.is_on, player.area.banner.isVisible()) == (is_on, not is_on)


def test_enter_works_at_once(launch):
    player = win(launch, PYRAMID)
    won = player.game.deal
    player.press("Return")
    assert (player.game.deal != won, player.game.cursor, player.banner) == (True, 0, "")


def test_with_no_animation_the_panel_is_there_at_once_and_whole(launch):
    panel = win(launch, PYRAMID, speed="none").area.banner
    assert (panel.isVisible(), panel.stars.arrived >= 3) == (True, True)
    assert panel.score.text() == panel.score.accessibleName()


@pytest.mark.parametrize(("rules", "number"), [(PYRAMID, 1120), (KING_TUT, 1)], ids=["1120", "tut"])
def test_the_automatic_finish_never_draws(launch, rules, number):
    line = rules.solve(Game(rules.numbered(number)).position).moves
    player = launch(deal=number, game=rules)
    for played, move in enumerate(line, 1):  # noqa: B007
        player.controller.play(move)
        if player.game.position.is_won:
            break
    assert player.game.position.is_won
    assert all(move.cards for move in player.game.moves[played:])
