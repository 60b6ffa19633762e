import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from links_qt import Deal, Game, Move, Outcome, __version__, read_game, write_game
from links_qt.cli import main
from links_qt.core.level import GRADED_LEVELS
from tests.family import KING_TUT, LINKS, PYRAMID, careless_game, every_game, won_game
from tests.games import DATA, WON, WON_TEXT, WRONG_PARTNER, cards, split_last

COMMAND = [sys.executable, "-m", "links_qt.cli"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and devices")


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        output, errors = capsys.readouterr()
        assert errors == ""
        return output

    return run


def rows(output):
    return [json.loads(line) for line in output.splitlines()]


def test_show_prints_a_number_or_a_file(run):
    assert "1: JD 5H KH AS\n" in run("show", 1)
    assert read_game(run("show", "11,486")).deal == WON.deal
    assert run("show", DATA / "won-11486.links") == WON_TEXT


def test_solve_prints_a_json_line_for_each_deal_in_order(run):
    won, *lost = rows(run("solve", "--json", 11486, "1-2", 1))
    assert lost == [{"deal": deal, "verdict": "unwinnable", "moves": []} for deal in (1, 2, 1)]
    assert (won["deal"], won["verdict"]) == (11486, "winnable")
    assert Game(WON.deal, map(Move.parse, won["moves"])).position.outcome is Outcome.WON


@every_game
def test_a_number_is_of_the_game_that_is_named_and_a_file_names_its_own(run, rules, tmp_path):
    number, path = won_game(rules).deal.number, tmp_path / "game.links"
    path.write_text(run("show", "--game", rules.name, number))
    assert read_game(path.read_text()).deal == rules.numbered(number)
    (solved,) = rows(run("solve", "--json", "--game", rules.name, number))
    assert rows(run("solve", "--json", path)) == [solved]
    game = Game(rules.numbered(number), map(Move.parse, solved["moves"]))
    assert game.position.outcome is Outcome.WON


def test_deals_lists_another_games_level(run):
    assert run("deals", "--game", "king-tut", "hard").split() == list(
        map(str, KING_TUT.catalogue("hard"))
    )


def test_the_window_refuses_a_game_that_disagrees():
    command = [sys.executable, "-m", "links_qt", "--game", "pyramid", DATA / "won-11486.links"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "of links, not of pyramid" in done.stderr


def test_solve_prints_plain_lines(run):
    lost, won = run("solve", 1, 11486).splitlines()
    assert lost == "1: unwinnable"
    line = won.removeprefix("11486: winnable: ")
    assert read_game(f"deal: 11486\nmoves: {line}").position.outcome is Outcome.WON


def test_solve_starts_after_the_moves_of_a_file(run, tmp_path):
    played = WON.moves[:20]
    path = tmp_path / "no number.links"
    path.write_text(write_game(Game(Deal(WON.deal.piles, WON.deal.stock), played)))
    begun, finished = rows(run("solve", "--json", path, DATA / "won-11486.links"))
    assert begun["deal"] is None
    line = (*played, *map(Move.parse, begun["moves"]))
    assert Game(WON.deal, line).position.outcome is Outcome.WON
    assert finished == {"deal": 11486, "verdict": "winnable", "moves": []}
    assert run("solve", path).startswith(f"{path}: winnable: ")


def test_odds_gives_every_move_its_chance_and_its_lock(run, tmp_path):
    path = tmp_path / "game.links"
    path.write_text("deal: 22055\nmoves: KC 7D+6H TS+3D 5S+8D 7S+6C KH draw 4S+9C JD+2C draw")
    judged, lost, won = rows(run("odds", "--json", path, 1, DATA / "won-11486.links"))
    best, draw, worst = judged.pop("moves")
    assert judged == {"deal": 22055, "chance": best["chance"], "exact": False}
    assert (best["move"], best["lock"], draw["move"], draw["lock"]) == ("TH+3S", [], "draw", [])
    assert 1 > best["chance"] > draw["chance"] > 0
    assert worst == {"move": "TH+3H", "chance": 0, "lock": ["3S", "TC", "TD"]}
    assert (lost["chance"], lost["exact"]) == (0, True)
    assert all(move["lock"] for move in lost["moves"])
    assert won == {"deal": 11486, "chance": 1, "exact": True, "moves": []}
    words = run("odds", path)
    assert words.startswith(f"{path}: about {best['chance']:.1%}: TH+3S ")
    assert words.endswith(", TH+3H 0.0% (lock 3S TC TD)\n")


def test_play_wins_a_fair_deal_and_resigns_a_lost_one(run):
    number = LINKS.catalogue(GRADED_LEVELS[-1])[0]
    won, *lost = rows(run("play", "--json", number, "1-2"))
    assert lost == [{"deal": deal, "won": False, "moves": []} for deal in (1, 2)]
    assert (won["deal"], won["won"]) == (number, True)
    assert Game(Deal.numbered(number), map(Move.parse, won["moves"])).position.cards_left == 0
    assert run("play", 1, number) == f"1: lost\n{number}: won: {' '.join(won['moves'])}\n"


def test_play_starts_after_the_moves_of_a_file(run, tmp_path):
    path = tmp_path / "game.links"
    path.write_text(write_game(Game(WON.deal, WON.moves[:-2])))
    begun, finished = rows(run("play", "--json", path, DATA / "won-11486.links"))
    assert begun == {"deal": 11486, "won": True, "moves": ["draw", "KC"]}
    assert finished == {"deal": 11486, "won": True, "moves": []}


@pytest.mark.parametrize("level", GRADED_LEVELS)
def test_deals_lists_a_level(run, level):
    assert run("deals", level.title()).splitlines() == list(map(str, LINKS.catalogue(level)))


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"links-cli {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required: COMMAND"),
        (["fly"], "invalid choice: 'fly'"),
        (["solve"], "required: DEAL"),
        (["solve", "1", "--fast\n"], "unrecognized arguments: --fast"),
        (["show", ""], "not a deal number"),
        (["show", "0"], "“0” is not a deal number"),
        (["show", "-5"], "“-5” is not a deal number"),
        (["show", "9" * 5000], "not a deal number"),
        (["show", "1-3"], "not a range"),
        (["solve", "1", "2147483648"], "“2147483648” is not a deal number"),
        (["solve", "1", "0-5"], "“0” is not a deal number"),
        (["solve", "1", "9-3"], "runs backwards"),
        (["solve", "1", "lost.links"], "lost.links: There is no such file"),
        (["solve", "1", "lost\n.links"], "lost .links: "),
        (["solve", "1", "."], "not a file"),
        (["solve", "1", "illegal.links"], "illegal.links: Line 2: Move 1, KC, is not legal"),
        (["odds", "1", "2-3"], "not a range"),
        (["odds", "1", "illegal.links"], "Move 1, KC, is not legal"),
        (["play"], "required: DEAL"),
        (["play", "1", "9-3"], "runs backwards"),
        (["show", "--game", "golf", "1"], "The games are links, pyramid, king-tut, thirteens."),
        (["solve", "--game", "all", "1"], "“all” is not a game"),
        (["solve", "--game", "pyramid", str(DATA / "won-11486.links")], "of links, not of pyramid"),
        (["odds", "--game", "king-tut", "1"], "odds is not offered for King Tut."),
        (["play", "--game", "thirteens", "1"], "play is not offered for Thirteens."),
        (["deals", "--game", "thirteens", "easy"], "Thirteens has no levels"),
        (["deals", "any"], "“any” has no list"),
        (["deals", "daily"], "“daily” is not a level"),
    ],
)
def test_bad_input_is_one_line_and_no_output(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("illegal.links").write_text("deal: 1\nmoves: KC\n")
    assert main(arguments) == 2
    output, errors = capsys.readouterr()
    assert output == ""
    assert len(errors.splitlines()) == 1
    assert cause in errors


@pytest.mark.parametrize("shared_terminal", [False, True])
def test_a_terminal_gets_a_progress_bar(run, capsys, monkeypatch, shared_terminal):
    plain = run("solve", "1-20")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: shared_terminal)
    assert main(["solve", "1-20"]) == 0
    output, errors = capsys.readouterr()
    assert output == plain
    assert "0/20" in errors


def test_imports_neither_qt_nor_an_unused_progress_bar():
    code = (
        "import sys; from links_qt.cli import main;"
        "main(['solve', '1-3']); main(['show', '1']); main(['deals', 'easy']); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "links_qt.games.links.solver.solve" in loaded
    assert not loaded & {"PySide6", "shiboken6", "tqdm"}


@pytest.fixture
def endless_solve():
    with subprocess.Popen(
        [*COMMAND, "solve", "1-2147483647"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stdout.readline() == b"1: unwinnable\n"
            yield process
        finally:
            process.kill()


@posix_only
def test_a_closed_pipe_ends_it_quietly(endless_solve):
    endless_solve.stdout.close()
    assert endless_solve.wait(30) == 141
    assert endless_solve.stderr.read() == b""


@posix_only
def test_ctrl_c_ends_it_quietly(endless_solve):
    endless_solve.send_signal(signal.SIGINT)
    assert endless_solve.communicate(timeout=30)[1] == b""
    assert endless_solve.returncode == 130


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "show", "1"], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1


def test_a_closed_output_is_one_line(capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        assert main(["show", "1"]) == 1
    assert capsys.readouterr().err == "links-cli: The standard output is closed.\n"


@pytest.mark.slow
def test_review_gives_each_moves_grade_and_each_errors_cause(run, tmp_path):
    (path := tmp_path / "game.links").write_text(write_game(WRONG_PARTNER))
    (review,) = rows(run("review", "--json", path))
    assert (list(review), review["deal"]) == (["deal", "accuracy", "lost_at", "moves"], 6811)
    assert 0.5 < review["accuracy"] < 1
    assert list(map(Move.parse, (e["move"] for e in review["moves"]))) == [*WRONG_PARTNER.moves]
    assert all(0 < entry["chance"] <= entry["best"] for entry in review["moves"])
    king, error = review["moves"][6], review["moves"][-1]
    assert (king["grade"], king["needed"], king["example"]) == (None, None, None)
    assert (error["grade"], error["needed"]) == ("mistake", ["7S", "6C"])
    assert (round(error["chance"], 2), round(error["best"], 2)) == (0.85, 0.99)
    before, move = split_last(WRONG_PARTNER)
    supposed = before.position._replace(stock=cards(" ".join(error["example"])))
    assert LINKS.solve(supposed).moves
    assert not LINKS.solve(supposed.play(move)).moves
    assert run("review", path).endswith("move 11, 6H+7S: mistake, as 7S was needed for 6C\n")


def test_review_of_a_pyramid_has_no_odds_and_thirteens_has_no_review(run, tmp_path, capsys):
    (path := tmp_path / "game.links").write_text(write_game(careless_game(PYRAMID, 3)))
    review, unplayed = rows(run("review", "--json", path, 1))
    (error,) = [entry for entry in review["moves"] if entry["grade"]]
    assert (review["accuracy"], error["chance"], error["best"]) == (None, None, None)
    assert (error["move"], error["grade"], error["needed"]) == ("QD+AS", "mistake", ["QD", "AD"])
    assert unplayed == {"deal": 1, "accuracy": None, "lost_at": 0, "moves": []}
    assert main(["review", "--game", "thirteens", "1"]) == 2
    assert "review is not offered for Thirteens" in capsys.readouterr().err
