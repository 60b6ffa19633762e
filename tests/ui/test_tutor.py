"""The coach that speaks up at each mistake."""

import pytest

from links_qt import Game
from links_qt.control.settings import LostNotice, Settings
from links_qt.core.level import Level
from links_qt.record.deal_record import Help
from links_qt.record.folders import settings_file
from links_qt.record.ratings import RatingStore, stretches_of
from tests.family import LINKS, PYRAMID, THIRTEENS, stuck_game
from tests.games import (
    BAD_LUCK,
    BEFORE_DEAD_END,
    DEAD_END,
    WRONG_PARTNER,
    greedy_game,
    moves,
    played,
)
from tests.record.libraries import on_file


@pytest.fixture
def tutored(launch):
    def play(game):
        player = launch({"lost_notice": "mistakes"}, deal=game.deal.number, game=game.rules)
        for move in game.moves:
            player.wait_for_coach()
            player.by_keys([move])
        assert (player.game, "Take Back" in offered(player)) == (game, False)  # with no wait
        player.wait_for_coach()
        return player

    return play


def offered(player):
    return [button.text() for button in player.area.notice.buttons if button.isVisible()]


@pytest.mark.parametrize("way", ["Take Back", "Ctrl+Z"])
@pytest.mark.slow
def test_a_mistake_is_told_at_once_and_taking_it_back_is_help_but_no_loss(tutored, way):
    player = tutored(DEAD_END)
    assert player.notice.replace("\xa0", " ").startswith("Blunder: 10♥ + 3♥. 10♥ was needed")
    assert (offered(player), player.marks()["3S"]) == (["Take Back", "Play On"], "LOCKED")
    assert not player.record.help
    (player.push if way == "Take Back" else player.press)(way)
    assert (player.game.cursor, player.marks()["3H"]) == (10, "BLAMED")
    assert (player.record.help, player.record.first_try) == ({Help.TUTOR}, None)
    assert on_file("SELECT played, better FROM mistakes") == [("TH+3H", "TH+3S")]
    player.by_keys(moves("TH+3S"))
    assert player.controller.in_play.prompted == {10}
    player.press("Ctrl+N")
    player.wait_for_coach()
    (rated,) = RatingStore(player.controllers.library, LINKS).games()
    assert rated.pulls == pytest.approx(stretches_of([DEAD_END])[0].weigh().pulls, abs=0.002)


def test_playing_on_is_no_help_and_a_loss_is_then_told_with_the_same_move(tutored):
    player = tutored(DEAD_END)
    player.push("Play On")
    player.wait_for_coach()
    assert player.notice.startswith("The game was lost at move 11, by 10♥")
    assert not player.record.help


@pytest.mark.slow
def test_a_mistake_that_the_stock_forgives_is_told_and_bad_luck_is_no_mistake(tutored):
    assert tutored(WRONG_PARTNER).notice.startswith("Mistake: ")
    unlucky = Game(BAD_LUCK.deal, BAD_LUCK.moves[:4])
    assert "by bad luck" in tutored(unlucky).notice


def test_a_quick_player_hears_of_the_mistake_that_they_have_played_past(launch):
    player = launch({"lost_notice": "mistakes"})
    player.paste(BEFORE_DEAD_END)
    player.by_keys(moves("TH+3H draw draw"))
    player.wait_for_coach()
    player.push("Take Back")
    assert player.game.cursor == 10


def test_it_does_not_call_its_own_hint_a_mistake(launch):
    # Only a move with poor odds wins with this stock.
    line = (
        "5C+8H AC+QS draw draw JC+2C draw draw draw 6C+7C KH TC+3D KD draw draw draw "
        "2H+JH draw 9H+4C draw KC draw JS+2S draw 7D+6S "
    )
    player = launch({"lost_notice": "mistakes"})
    player.paste(played(1374, line))
    player.press("h")
    player.wait_for_coach()
    assert "this stock punishes it" in player.notice
    player.by_keys(moves("draw"))
    player.wait_for_coach()
    assert "Take Back" not in offered(player)


def test_a_mistake_after_the_point_of_no_return_does_not_hide_the_loss(launch):
    player = launch({"lost_notice": "mistakes"})
    player.paste(Game(BAD_LUCK.deal, BAD_LUCK.moves[:3]))
    player.by_keys(BAD_LUCK.moves[3:])
    player.wait_for_coach()
    assert "lost at move 4 by bad luck" in player.notice


def test_thirteens_has_no_decisions_and_so_no_notice(launch):
    player = launch(
        {"lost_notice": "mistakes"}, deal=stuck_game(THIRTEENS).deal.number, game=THIRTEENS
    )
    player.wait_for_coach()
    assert player.notice == ""


def test_it_speaks_in_the_pyramids_too(tutored):
    player = tutored(played(3, "KS draw 6D+7C AC+QD", PYRAMID))
    assert (player.notice.startswith("Mistake: "), offered(player)[0]) == (True, "Take Back")


@pytest.mark.parametrize("answer", ["Yes, Speak Up", "No Thanks"])
@pytest.mark.slow
def test_it_is_offered_once_after_a_second_loss_in_a_row(launch, answer):
    games = (greedy_game(number) for number in LINKS.catalogue(Level.HARD))
    losses, player, offers = (game for game in games if not game.position.is_won), launch(), []
    for _ in range(3):
        game = next(losses)
        player.controllers.dealer.open_number(game.deal.number)
        player.by_keys(game.moves)
        player.press("Ctrl+N")
        offers.append(answer in offered(player))
        if offers[-1]:
            player.push(answer)
            assert answer not in offered(player)
    assert offers == [False, True, False]
    is_on = player.controllers.settings.now.lost_notice is LostNotice.AT_EACH_MISTAKE
    assert is_on == answer.startswith("Yes")


@pytest.mark.parametrize(
    ("stored", "now"),
    [
        ("level=medium", LostNotice.WHEN_LOST),
        ("level=expert", LostNotice.NEVER),
        ("level=hard\nlost_notice=gentle-levels", LostNotice.NEVER),
        ("lost_notice=gentle-levels", LostNotice.WHEN_LOST),
        ("level=hard\nlost_notice=always", LostNotice.WHEN_LOST),
        ("lost_notice=never", LostNotice.NEVER),
    ],
)
def test_an_earlier_releases_setting_goes_on_doing_what_it_did(qapp, stored, now):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(f"[preferences]\n{stored}\n", encoding="utf-8")
    settings = Settings(settings_file())
    settings.update(level=Level.HARD)
    settings.flush()
    assert settings.now.lost_notice is Settings(settings_file()).now.lost_notice is now
