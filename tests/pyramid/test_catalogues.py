import shutil
from itertools import islice

import pytest

from links_qt.assets import resource
from links_qt.core.level import Level
from links_qt.core.solving import Verdict
from links_qt.games.pyramid.rules import KING_TUT, PYRAMID
from links_qt.games.pyramid.solver.solve import solve
from tests.pyramid.exhaustive import dealt
from tools.pyramid import baseline
from tools.pyramid import catalogue as builder
from tools.simulated.pyramid import games

# The fewest and the most wins in 200 games.
DEFINITIONS = {
    Level.EASY: (140, 200),
    Level.MEDIUM: (60, 120),
    Level.HARD: (10, 40),
    Level.EXPERT: (0, 1),
}
both_games = pytest.mark.parametrize("variant", [PYRAMID, KING_TUT], ids=lambda each: each.name)


def listed(folder, variant):
    texts = {level: (folder / variant.name / f"{level}.txt").read_text() for level in DEFINITIONS}
    return {level: list(map(int, text.split())) for level, text in texts.items()}


@both_games
def test_each_catalogue_meets_its_definition(variant):
    catalogues = listed(resource("deals"), variant)
    for level, (fewest, most) in DEFINITIONS.items():
        assert len(catalogues[level]) >= 500
        for number in catalogues[level][99::100]:
            here = dealt(variant, number)
            assert fewest <= sum(islice(games(here, number), 200)) <= most
            assert solve(here, limit=builder.QUICK_STEPS).verdict is Verdict.WINNABLE
    numbers = [number for catalogue in catalogues.values() for number in catalogue]
    assert len(set(numbers)) == len(numbers)


@both_games
def test_the_script_rebuilds_the_start_of_each_catalogue(variant, tmp_path):
    builder.main(["--folder", str(tmp_path), "--size", "3", "--games", variant.name])
    shipped = listed(resource("deals"), variant)
    assert listed(tmp_path, variant) == {level: shipped[level][:3] for level in shipped}


@pytest.mark.parametrize(
    ("script", "arguments"),
    [
        (builder, ["--size", "0", "--folder", "."]),
        (baseline, [__file__, "0"]),
        (baseline, ["missing.cpp"]),
    ],
)
def test_the_scripts_refuse_bad_arguments(script, arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=r"^2$"):
        script.main(arguments)


@pytest.mark.skipif(not shutil.which("g++"), reason="needs a C++ compiler")
def test_the_baseline_script_checks_the_verdicts(tmp_path, capsys):
    source = tmp_path / "hopeful.cpp"
    source.write_text('#include <cstdio>\nint main() { while (scanf("%*d") != EOF) puts("1 0"); }')
    baseline.main([str(source), "2"])
    assert capsys.readouterr().out.count("2 deals agree") == 2
    with pytest.raises(SystemExit, match="verdicts of king-tut differ"):
        baseline.main([str(source), "10"])
