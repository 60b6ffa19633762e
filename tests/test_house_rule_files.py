"""House rules in files, on the command line and in backups."""

import csv
import io
import json
import sys

import pytest

from links_qt import Game, Move, NotationError, app, read_game, write_game
from links_qt.cli import main
from links_qt.control.settings import Settings
from links_qt.core.level import Level
from links_qt.games.notation import read_for_table
from links_qt.games.registry import GAMES
from links_qt.record.folders import library_file, settings_file
from tests.family import LINKS, PYRAMID, won_game
from tests.test_cli import run  # noqa: F401

HOUSE = GAMES["pyramid+one-pass+overlap"]
TYPED = "\n".join(" ".join(map(str, row)) for row in PYRAMID.numbered(2).rows())


def test_only_a_file_with_house_rules_has_the_second_format():
    assert write_game(Game(HOUSE.numbered(2))).startswith(
        "format: 2\ngame: pyramid\nrules: one-pass overlap\ndeal: 2\n"
    )
    assert write_game(Game(PYRAMID.numbered(2))).startswith("format: 1\ngame: pyramid\ndeal: 2\n")
    game = Game(HOUSE.numbered(2))
    assert (game.name, game.house_rules) == ("pyramid", ("one-pass", "overlap"))
    assert Game(GAMES["links+open-stock"].numbered(2)) != Game(LINKS.numbered(2))


@pytest.mark.parametrize(
    "line",
    [
        *("rules: one-pass overlap", "Rules : Overlap, One Pass", "RULES:one_pass+overlap;;"),
        *('"rules: overlap onepass overlap"', "règles : one–pass overlap"),
    ],
)
def test_the_line_of_rules_reads_as_people_type_it_wherever_it_stands(line):
    for text in ("{}\ngame: pyramid\ndeal: 2", "game: pyramid\ndeal: 2\nmoves: draw\n{}"):
        assert read_game(text.format(line)).rules is HOUSE
    for text in (f"{line}\n{TYPED}", f"{TYPED}\n{line}"):
        assert read_game(text).deal.start() == HOUSE.numbered(2).start()


def test_the_panels_own_words_are_understood():
    for words, key in (
        ("Endless passes, All 52 cards", "+endless+all-cards"),
        ("Three passes", ""),
    ):
        assert read_game(f"game: pyramid\nrules: {words}\ndeal: 2").rules.name == f"pyramid{key}"


def test_a_typed_deal_takes_the_rules_on_the_table_and_a_file_never_does():
    assert read_for_table(TYPED, HOUSE).rules is HOUSE
    for title in ("Pyramid:", "Can you win this Pyramid deal?", "game: pyramid"):
        assert read_for_table(f"{title}\n{TYPED}", HOUSE).rules is HOUSE
    assert read_for_table(f"rules: standard\n{TYPED}", HOUSE).rules is PYRAMID
    assert read_for_table("game: pyramid\ndeal: 2", HOUSE).rules is PYRAMID


@pytest.mark.parametrize(
    ("game", "line", "message"),
    [
        ("pyramid", "rules: jokers", "“jokers” is not a house rule. This game has: one-pass, "),
        ("pyramid", "rules: overlapping", "“overlapping” is not a house rule"),
        ("pyramid", "rules: open-stock", "“open-stock” is a house rule of links, not of pyramid"),
        ("king-tut", "rules: endless", "“endless” is a house rule of pyramid, not of king-tut"),
        ("king-tut", "rules: draw-three", "“draw-three” is not a house rule, and king-tut has no"),
        ("pyramid", "rules: one-pass endless", "“one-pass” and “endless” cannot both apply"),
        ("pyramid", "passes: 1", "“passes: 1” is not understood"),
        ("pyramid", "Redeals = 0", "“Redeals = 0” is not understood"),
        ("pyramid", "overlap: yes", "“overlap: yes” is not understood"),
        ("pyramid", "rules one-pass", "“rules one-pass” is not understood"),
    ],
)
def test_an_unknown_rule_is_refused_by_name_wherever_its_line_stands(game, line, message):
    for at in range(3):
        for rest in ([f"game: {game}", "deal: 2"], [f"game: {game}", TYPED]):
            with pytest.raises(NotationError, match=message):
                read_game("\n".join([*rest[:at], line, *rest[at:]]))


@pytest.mark.parametrize("title", ["Endless fun", "Score: 1290", "My one-pass attempt", "Rules!"])
def test_other_titles_are_still_skipped(title):
    assert read_game(f"{title}\ngame: pyramid\ndeal: 2").rules is PYRAMID


def test_commands_take_the_rules_for_numbers_and_for_files_that_name_none(run, tmp_path):  # noqa: F811
    house = ("--game", "pyramid", "--rules", "overlap,one-pass")
    (path := tmp_path / "typed.txt").write_text(TYPED)
    for source in (2, path):
        assert read_game(run("show", *house, source)).rules is HOUSE
        line = json.loads(run("solve", "--json", *house, source))["moves"]
        assert Game(HOUSE.numbered(2), map(Move.parse, line)).position.is_won
    assert "unwinnable" in run("solve", "--game", "pyramid", "--rules", "one-pass", 1)
    listed = run("deals", *house, "winnable").split()
    assert tuple(map(int, listed)) == HOUSE.catalogue(Level.WINNABLE)
    assert run("deals", "--rules", "open-stock", "hard") == run("deals", "hard")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve --rules one-pass 1", "“one-pass” is a house rule of pyramid, not of links"),
        ("odds --rules open-stock 1", "odds is not offered for Links with open-stock"),
        ("rating --rules open-stock", "rating is not offered for Links with open-stock"),
        ("deals --game pyramid --rules overlap easy", "Choose one of winnable"),
        ("history --game all --rules overlap", "--rules needs one game"),
        ("show --rules endless house.links", "has the rules “one-pass overlap”, not “endless”"),
    ],
)
def test_a_command_refuses_rules_that_do_not_fit(capsys, monkeypatch, tmp_path, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.links").write_text(write_game(Game(HOUSE.numbered(2))))
    assert main(arguments.split()) == 2
    assert message in capsys.readouterr().err


def test_the_windows_command_takes_the_rules_too(monkeypatch, capsys):
    asked = []
    monkeypatch.setattr(app, "_play", asked.append)
    monkeypatch.setattr(sys, "argv", ["game", "--game", "pyramid", "--rules", "one-pass,overlap"])
    app.main()
    assert asked[0].game is HOUSE
    for extra, message in (("--daily", "keeps the standard rules"), ("--rules=x", "“x” is not")):
        monkeypatch.setattr(sys, "argv", [*sys.argv[:5], extra])
        with pytest.raises(SystemExit):
            app.main()
        assert message in capsys.readouterr().err


def test_the_history_names_the_rules_and_a_backup_holds_them(controllers, run, tmp_path):  # noqa: F811
    typed = read_for_table(TYPED, HOUSE)
    for game in (won_game(PYRAMID), won_game(HOUSE), typed.play(typed.position.turn())):
        controllers.dealer.open(Game(game.deal))
        for move in game.moves:
            controllers.controller.play(move)
    controllers.settings.choose_rules(HOUSE)
    controllers.close()
    history = run("history", "--game", "pyramid")
    rows = [(row["game"], row["rules"]) for row in csv.DictReader(io.StringIO(history))]
    assert rows == [("pyramid", ""), *[("pyramid", "one-pass overlap")] * 2]
    assert run("history", "--game", "all") == history
    assert run("history", "--game", "pyramid", "--rules", "standard").count("\n") == 2
    run("backup", path := tmp_path / "all.links-backup")
    for file in (*library_file().parent.glob("games.*"), settings_file()):
        file.unlink()
    run("restore", "--settings", path)
    assert run("history", "--game", "pyramid") == history
    assert Settings(settings_file()).chosen_rules(PYRAMID) is HOUSE
