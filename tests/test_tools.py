from datetime import timedelta

import pytest

from links_qt.analysis.levels import FIRST_DAY, GRADED_LEVELS, catalogue, daily_deal
from links_qt.core.level import Level
from tests.games import DATA
from tools import baseline, survey
from tools import catalogue as builder


def test_the_script_rebuilds_the_start_of_each_catalogue(tmp_path, monkeypatch):
    monkeypatch.setattr(builder, "_BATCHES_PER_ROUND", 2)
    builder.main(["--folder", str(tmp_path), "--size", "2"])
    written = {
        path.stem: tuple(map(int, path.read_text().split())) for path in tmp_path.glob("*.txt")
    }
    assert written == {level: catalogue(level)[:2] for level in GRADED_LEVELS}


def test_the_script_rebuilds_the_first_daily_week_but_never_overwrites_it(tmp_path, monkeypatch):
    monkeypatch.setattr(builder, "_BATCHES_PER_ROUND", 2)
    builder.main(["--folder", str(tmp_path), "--size", "1", "--daily"])
    week = [str(daily_deal(FIRST_DAY + timedelta(days))[0]) for days in range(7)]
    with pytest.raises(SystemExit, match="2"):
        builder.main(["--folder", str(tmp_path), "--size", "2", "--daily"])
    assert (tmp_path / "daily.txt").read_text().split() == week


def test_a_deal_meets_only_its_own_level():
    for level in GRADED_LEVELS:
        number = catalogue(level)[-1]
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


@pytest.mark.parametrize(("script", "arguments"), [(survey, ["0"]), (builder, ["--size", "0"])])
def test_a_size_of_zero_is_refused(script, arguments):
    with pytest.raises(SystemExit, match="2"):
        script.main(arguments)


def test_the_baseline_agrees_with_the_solver(capsys):
    baseline.main(["20"])
    assert capsys.readouterr().out.startswith("20 deals agree")
