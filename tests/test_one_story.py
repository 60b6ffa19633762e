"""The notice, the hint, the headline and the curve all name the point of no return."""

import json

import pytest

from links_qt import Game, write_game
from links_qt.cli import main as cli
from links_qt.coaching.example import MOST_STEPS
from tests.games import BAD_LUCK, DEAD_END, LOST_BY_A_SLIP, LOST_EARLY, WON, greedy_game
from tools.coach.story import losses, story_of


@pytest.mark.parametrize("count", [4, 50])
@pytest.mark.slow
def test_simulated_losses_have_one_story_and_a_short_show_me(count):
    stories = list(map(story_of, losses(count)))
    assert [len(story.moves) for story in stories] == [1] * count
    assert sum(0 < story.steps <= MOST_STEPS for story in stories) >= 0.9 * count


@pytest.mark.parametrize(
    ("game", "lost_at"),
    [
        (DEAD_END, 11),
        (LOST_BY_A_SLIP, 3),
        (LOST_EARLY, 18),
        (greedy_game(1), 0),
        (Game(WON.deal, WON.moves[:9]), None),
    ],
)
@pytest.mark.slow
def test_the_command_gives_the_move_that_lost(game, lost_at, tmp_path, capsys):
    (path := tmp_path / "game.links").write_text(write_game(game), encoding="utf-8")
    assert cli(["review", "--json", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["lost_at"] == lost_at


@pytest.mark.parametrize(
    ("game", "story", "more"),
    [
        (BAD_LUCK, "The game was lost at move 4 by bad luck: 3♣ + 10♠ was sound.", "at move 5."),
        (LOST_BY_A_SLIP, "The game was lost at move 3, by 7♥ + 6♥.", "7♥ + 6♥."),
        (LOST_EARLY, "The game was lost at move 18, by 10♥ + 3♦.", "10♥ + 3♦."),
    ],
)
@pytest.mark.slow
def test_the_window_tells_it_everywhere(launch, game, story, more):
    def plain(text):
        return text.replace("\xa0", " ")

    player, number = launch(deal=game.deal.number), int(story.split()[6].strip(","))
    player.by_keys(game.moves[:number])
    player.wait_for_coach()
    assert plain(player.notice).startswith(story)
    player.push("Keep Playing")
    player.by_keys(game.moves[number:-1])
    player.press("h")
    player.wait_for_coach()
    assert player.notice.endswith(f"the game was lost at move {number}.")
    player.by_keys(game.moves[-1:])
    player.press("Ctrl+E")
    player.wait_for_coach()
    panel = player.area.review
    assert plain(panel.text.words).startswith(story)
    assert plain(panel.text.words).endswith(more)
    assert panel.curve.accessibleDescription() == f"Lost at move {number}"
    assert (player.game.cursor, panel.moves.currentRow()) == (number - 1, number - 1)
    assert panel.moves.currentItem().text().endswith("lost here")
