import re
from datetime import timedelta

import pytest

from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.games.daily import FIRST_DAY
from links_qt.games.links.printouts import play_printout
from tests.family import LINKS
from tests.games import DATA, FIRST_FAIR_SUNDAY, daily_deal
from tests.links.exhaustive import start
from tools import baseline, players, survey
from tools import catalogue as builder
from tools.coach import strength


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr(builder, "_BATCHES_PER_ROUND", 2)
    folders = ["--folder", str(tmp_path), "--progress", str(tmp_path / "progress")]
    return lambda *arguments: builder.main([*folders, *arguments])


@pytest.mark.slow
def test_the_script_rebuilds_the_start_of_each_catalogue(build, tmp_path):
    build("--size", "2")
    written = {
        path.stem: tuple(map(int, path.read_text().split())) for path in tmp_path.glob("*.txt")
    }
    assert written == {level: LINKS.catalogue(level)[:2] for level in GRADED_LEVELS}


def test_the_script_goes_on_from_its_journal(build, tmp_path):
    build("--size", "1", "--levels", "medium")
    (journal,) = (tmp_path / "progress").iterdir()
    # A made-up first find shows that the journal is believed; a line cut short is not.
    journal.write_text(f"1 {journal.read_text()}2")
    build("--size", "4", "--levels", "medium")
    numbers = tuple(map(int, (tmp_path / "medium.txt").read_text().split()))
    assert numbers == (1, *LINKS.catalogue(Level.MEDIUM)[:3])


@pytest.mark.parametrize(
    ("name", "days"),
    [
        ("daily", [FIRST_DAY + timedelta(days) for days in range(7)]),
        ("sundays", [FIRST_FAIR_SUNDAY]),
    ],
)
@pytest.mark.slow
def test_the_script_rebuilds_a_daily_list_but_never_overwrites_it(build, tmp_path, name, days):
    build("--size", "1", f"--{name}")
    with pytest.raises(SystemExit, match="2"):
        build("--size", "2", f"--{name}")
    assert (tmp_path / f"{name}.txt").read_text().split() == [str(daily_deal(d)[0]) for d in days]


@pytest.mark.slow
def test_the_strength_counts_the_coachs_wins(capsys):
    wins = sum(play_printout(start(number)).fields["won"] for number in range(1, 9))
    strength.main(["8"])
    assert capsys.readouterr().out.startswith(f"The coach wins {wins} of deals 1 to 8")


def test_a_deal_meets_only_its_own_level():
    for level in GRADED_LEVELS:
        number = LINKS.catalogue(level)[-1]
        assert [other for other in GRADED_LEVELS if builder.meets(other, number)] == [level]


def test_a_lost_deal_is_not_expert():
    assert not builder.meets(Level.EXPERT, 1)


def test_the_survey_counts_winnable_deals(capsys):
    wins = sum(row.endswith(",1") for row in (DATA / "verdicts.csv").read_text().split()[1:451])
    survey.main(["450"])
    assert capsys.readouterr().out.startswith(f"{wins} of deals 1 to 450 can be won")


@pytest.mark.parametrize(
    ("wins", "total", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_wilson_interval(wins, total, interval):
    assert survey.wilson_interval(wins, total) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("script", "arguments"), [(survey, ["0"]), (strength, ["0"]), (builder, ["--size", "0"])]
)
def test_a_size_of_zero_is_refused(script, arguments):
    with pytest.raises(SystemExit, match="2"):
        script.main(arguments)


def test_the_baseline_agrees_with_the_solver(capsys):
    baseline.main(["20"])
    assert capsys.readouterr().out.startswith("20 deals agree")


def test_the_counting_player_wins_more_than_the_casual_one(capsys):
    players.main(["60"])
    casual, counting = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert casual < 3 < counting
