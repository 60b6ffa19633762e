"""What Pyramid's lessons teach, and what it is worth."""

import re
from math import sqrt
from pathlib import Path

import pytest

from links_qt import Game
from links_qt.core.solving import Verdict
from links_qt.games.pyramid.course.lessons import CASUAL_WINS
from links_qt.games.pyramid.course.themes import Theme, stranded_card
from links_qt.record.training import TrainingStore
from tests.family import KING_TUT, PYRAMID, careless_game
from tools.pyramid import lessons as lessons_script
from tools.simulated.pyramid_student import EVERY_RULE, choose

LESSONS = PYRAMID.course.lessons


@pytest.mark.parametrize("theme", Theme)
def test_a_lesson_plays_as_its_student_would(theme):
    lesson = LESSONS[theme]
    game = Game(lesson.deal, lesson.steps)
    for step, move in enumerate(lesson.steps):
        position = game.positions[step]
        liked = {choose(position, EVERY_RULE, lambda at=at: at / 10) for at in range(10)}
        assert liked == {move} if step in lesson.asked else move in liked


def test_a_stranded_card_always_loses_the_game():
    games = (careless_game(PYRAMID, number) for number in range(1, 30))
    after = [
        position.play(move)
        for game in games
        for position, move in zip(game.positions, game.moves, strict=False)
        if stranded_card(position, move)
    ]
    assert len(after) > 10
    assert {PYRAMID.solve(position).verdict for position in after} == {Verdict.UNWINNABLE}


@pytest.mark.parametrize("deals", [60, pytest.param(3000, marks=pytest.mark.slow)])
def test_the_lessons_the_manual_and_a_sample_agree_on_what_the_rules_win(deals, capsys):
    lessons_script.main([str(deals)])
    sampled = [float(rate) for rate in re.findall(r": ([\d.]+)%", capsys.readouterr().out)]
    rates = [CASUAL_WINS, *(LESSONS[theme].wins for theme in Theme)]
    manual = (Path(__file__).parents[2] / "docs/players/other-games.md").read_text(encoding="utf-8")
    assert re.findall(r"\| ([\d.]+%) \|\n", manual)[-3:] == [f"{rate:.1%}" for rate in rates]
    assert rates[-1] >= 0.48
    for rate, sample in zip(rates, sampled, strict=True):
        assert abs(sample / 100 - rate) < 3 * sqrt(rate * (1 - rate) / deals)


@pytest.mark.parametrize("rules", [PYRAMID, KING_TUT], ids=lambda rules: rules.name)
@pytest.mark.slow
def test_a_pair_that_made_a_lock_comes_back_the_next_day(rules, launch, travel, train):
    analysis = rules.coach.new_analysis(lambda: None)
    game, cursor = next(
        (game, loss.last_winnable)
        for game in (careless_game(rules, number) for number in range(1, 40))
        if (loss := analysis.loss(game))
        and loss.last_winnable
        and (lock := analysis.lock(game.positions[loss.last_winnable + 1]))
        and lock.stuck
    )
    travel("2027-03-01T12:00")
    player = launch(deal=game.deal.number, game=rules)
    player.by_keys(game.moves)
    player.wait_for_coach()
    store = TrainingStore(player.controllers.library.database, rules.name)
    assert list(store.due()) == []
    travel("2027-03-02T12:00")
    (mistake,) = store.due()
    assert mistake.game.position == game.positions[cursor]
    train(player)
    player.wait_for_coach()
    player.by_clicks([game.moves[cursor]])
    player.wait_for_coach()
    assert player.notice_title == "Not that one: try again"
    assert "BLAMED" in player.marks().values()
