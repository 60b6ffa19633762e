"""What counts for the rating, and what it shows and suggests."""

import json
import re
from pathlib import Path

import pytest

from links_qt import Game, write_game
from links_qt.cli import main as cli
from links_qt.coaching.rating import ratings
from links_qt.core.level import Level
from links_qt.record.ratings import RatingStore, stretches_of
from tests.family import LINKS, PYRAMID, won_game
from tests.games import BEFORE_DEAD_END, DEAD_END, WON, greedy_game, moves
from tests.record.libraries import on_file, rate
from tools import rating as rating_script
from tools.simulated.choosers import PLAYERS, play


def stored(player):
    """The evidence once the player has left the deal."""
    player.press("Ctrl+N")
    player.wait_for_coach()
    return RatingStore(player.controllers.library, LINKS).games()


def assert_same(games, *lines):
    (game,), (first, *rest) = games, [stretch.weigh() for stretch in stretches_of(lines)]
    for more in rest:
        first = first.plus(more)
    assert game.pulls == pytest.approx(first.pulls, abs=0.002)


def rating_of(capsys, *files):
    assert cli(["rating", "--json", *map(str, files)]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("way_back", ["Ctrl+Z", "Ctrl+R"])
def test_a_blunder_counts_though_it_is_taken_back_and_its_repair_does_not(launch, way_back):
    player = launch(deal=22055)
    player.by_keys(DEAD_END.moves)
    player.press(way_back)
    player.by_keys([*BEFORE_DEAD_END.moves[player.game.cursor :], *moves("TH+3S")])
    games = stored(player)
    assert_same(games, DEAD_END)


def test_play_beyond_the_furthest_point_counts_again(player):
    player.by_keys(WON.moves[:12])
    player.press("Ctrl+R")
    player.by_keys(WON.moves)
    assert_same(stored(player), WON)


def test_a_hinted_move_does_not_count(launch):
    player = launch(deal=22055)
    player.by_keys(BEFORE_DEAD_END.moves)
    player.press("h")
    player.wait_for_coach()
    player.by_keys(moves("TH+3S"))
    assert_same(stored(player), BEFORE_DEAD_END)


@pytest.mark.slow
def test_neither_a_files_moves_nor_a_solution_count(player):
    player.paste(BEFORE_DEAD_END)
    player.controllers.settings.update(speed="none")
    player.press("Ctrl+Shift+H")
    player.qtbot.waitUntil(lambda: player.game.cursor > DEAD_END.cursor, timeout=30_000)
    assert stored(player) == []


def test_with_reviews_off_nothing_is_rated_until_progress_catches_up(launch, capsys):
    player = launch({"offer_review": False, "lost_notice": "never"}, deal=22055)
    player.by_keys(DEAD_END.moves)
    assert stored(player) == []
    assert (rating_of(capsys)["games"], on_file("SELECT * FROM ratings")) == (1, [])
    player.controllers.settings.update(offer_review=True)
    assert not player.controllers.worker.busy
    player.open_statistics()
    player.wait_for_coach()
    assert_same(player.controllers.rater.games(LINKS), DEAD_END)
    player.controller.reset_history(LINKS)
    assert player.controllers.rater.games(LINKS) == []


def test_the_statistics_lead_with_the_rating(player, capsys):
    player.press("7")
    rate(player.controllers.library, "casual", 4)
    player.open_statistics()
    card = player.dialog.overview.rating
    assert (card.title.text(), card.y() < player.dialog.overview.figures.y()) == (
        "Provisional rating",
        True,
    )
    player.dialog.close()
    rate(player.controllers.library, "casual", 26)
    player.activate()
    player.open_statistics()
    card, found = player.dialog.overview.rating, rating_of(capsys)
    assert (card.title.text(), card.figure.text()) == ("Your rating", str(found["rating"]))
    assert card.figure.text() in player.dialog.way.figures.shown.values()
    assert found["low"] < found["rating"] < found["high"] < LINKS.rating.landmarks["counting"]


def test_progress_says_how_many_more_games_the_rating_needs(player):
    player.press("7")
    rate(player.controllers.library, "casual", 1)
    player.open_statistics()
    player.wait_for_coach()
    assert player.dialog.overview.rating_wait.isVisible()
    assert player.dialog.overview.rating_wait.text() == "Your rating needs 2 more games."


def test_it_follows_recent_play_and_narrows(controllers):
    rate(controllers.library, "casual", 60)
    rate(controllers.library, "coach", 150)
    curve = ratings(RatingStore(controllers.library, LINKS).games())
    assert curve[59].high - curve[59].low < curve[2].high - curve[2].low
    assert curve[59].rating < 25 < 75 < curve[-1].rating


@pytest.mark.parametrize("text", ["", "[]", "[[1]]", '[["a"], 1]', "[null, null]", "[" * 9999])
def test_a_garbled_row_hides_no_other(controllers, text):
    rate(controllers.library, "casual", 3)
    on_file(f"UPDATE ratings SET evidence = '{text}' WHERE id = 2")
    assert len(RatingStore(controllers.library, LINKS).games()) == 2


@pytest.mark.parametrize(
    ("simulated", "level", "wins", "offer"),
    [
        ("coach", Level.EASY, True, "Try Medium"),
        ("casual", Level.EASY, True, None),
        ("casual", Level.HARD, False, "Try Medium"),
        ("coach", Level.HARD, False, None),
    ],
)
@pytest.mark.slow
def test_the_rating_suggests_another_level_once(launch, simulated, level, wins, offer):
    player, offers = launch({"lost_notice": "never", "auto_finish": False}), []
    player.controllers.settings.set_level(LINKS, level)
    rate(player.controllers.library, simulated, 30)
    losses = (game for game in map(greedy_game, LINKS.catalogue(level)) if game.position.cards_left)
    for number in LINKS.catalogue(level)[:2]:
        deal = LINKS.numbered(number)
        game = Game(deal, LINKS.solve(deal.start()).moves) if wins else next(losses)
        player.controllers.dealer.open_number(game.deal.number)
        player.by_keys(game.moves)
        texts = [button.text() for button in player.area.banner.buttons]
        offers.append(next((text for text in texts if text.startswith("Try")), None))
    assert offers == [offer, None]


def test_the_command_rates_files_and_counts_a_repeated_game_once(tmp_path, capsys):
    assert rating_of(capsys) == {"rating": None, "low": None, "high": None, "games": 0}
    found = {}
    for name in ("casual", "coach"):
        files = [tmp_path / f"{name}-{number}.links" for number in LINKS.catalogue(Level.HARD)[:2]]
        for file in files:
            file.write_text(write_game(play(PLAYERS[name], int(file.stem.split("-")[1]))))
        found[name] = rating_of(capsys, *files, *files)
    assert list(found["coach"]) == ["rating", "low", "high", "games"]
    assert found["coach"]["games"] == 2
    assert found["casual"]["rating"] < found["coach"]["rating"]
    (pyramid := tmp_path / "pyramid.links").write_text(write_game(won_game(PYRAMID)))
    for bad, cause in ((pyramid, "not offered for Pyramid"), ("7", "no moves to rate")):
        assert cli(["rating", str(bad)]) == 2
        assert cause in capsys.readouterr().err


@pytest.mark.slow
def test_the_landmarks_the_manual_and_a_sample_agree(capsys):
    rating_script.main(["6"])
    sampled = dict(re.findall(r"^(\w+): (\d+) ", capsys.readouterr().out, re.MULTILINE))
    manual = (Path(__file__).parents[1] / "docs/contributors/training.md").read_text(
        encoding="utf-8"
    )
    for name, rating in LINKS.rating.landmarks.items():
        assert abs(int(sampled[name]) - rating) < 20
        assert f"| {rating} |" in manual
