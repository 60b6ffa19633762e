import random
import re
from math import sqrt
from pathlib import Path

import pytest

from links_qt import Card, Game, Move, Outcome, Position
from links_qt.coaching.grades import is_only_good_move
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.count import breaks_count, shortage
from links_qt.games.links.course.foresight import crossed_cards
from links_qt.games.links.course.lessons import LESSONS
from links_qt.games.links.course.themes import TOGETHER, Theme, theme_of
from links_qt.games.links.solver.any_order import wins_in_some_order
from links_qt.ui.games.registry import text_of
from tests.games import COURSE, learners_game, played, split_last
from tests.links.exhaustive import best_chance, start
from tools import lessons as lessons_script
from tools.simulated import student
from tools.simulated.student import FIRST_COURSE

ROOT = Path(__file__).parents[2]
each_theme = pytest.mark.parametrize("theme", LESSONS)


def stray_text(theme, step, move):
    position = Game(LESSONS[theme].deal, LESSONS[theme].steps[:step]).position
    return text_of(COURSE).stray(theme, step, position, move)


def table(piles, stock="", waste=""):
    rows = (tuple(map(Card.parse, row.split())) for row in (stock, waste, *piles.split("|")))
    stock, waste, *piles = rows
    return Position(tuple(piles), stock, waste)


@each_theme
def test_a_lesson_is_a_short_win_that_no_later_lesson_contradicts(theme):
    lesson = LESSONS[theme]
    game = Game(lesson.deal, lesson.steps)
    assert game.position.outcome is Outcome.WON
    assert 6 <= len(lesson.steps) <= 11
    with pytest.raises(IndexError):
        text_of(COURSE).step(theme, len(lesson.steps))
    for step, (position, move) in enumerate(zip(game.positions, lesson.steps, strict=False)):
        chances = {other: best_chance(position, other) for other in position.legal_moves()}
        assert chances[move] == pytest.approx(max(chances.values()))
        # The very first move shows a pair, before the king is explained.
        assert student.choose(position) == move or (theme, step) == (Theme.COUNT, 0)
        assert set(lesson.named.get(step, ())) <= set(sum(position.piles, position.waste))
        assert len(text_of(COURSE).step(theme, step)) <= 150


@pytest.mark.parametrize("theme", FIRST_COURSE[1:])
def test_an_asked_step_needs_the_new_rule_and_explains_each_wrong_move(theme):
    lesson, known = LESSONS[theme], student.rules_up_to(theme)
    assert 1 <= len(lesson.asked) <= 2
    for step in lesson.asked:
        game, answer = Game(lesson.deal, lesson.steps[:step]), lesson.steps[step]
        position, finding = game.position, LinksAnalysis().finding(game)
        assert finding.odds.exact
        assert is_only_good_move(finding.odds, answer)
        assert student.choose(position, known) == answer
        untaught = student.choose(position, known[:-1])
        assert not finding.is_sound(untaught)
        for move in set(position.legal_moves()) - {answer}:
            assert "marked" not in stray_text(theme, step, move)


def test_the_lesson_on_locks_asks_three_real_questions():
    theme = Theme.LOCKS
    lesson, needs_the_rule = LESSONS[theme], []
    assert len(lesson.asked) >= 3
    for step in lesson.asked:
        game, answer = Game(lesson.deal, lesson.steps[:step]), lesson.steps[step]
        position, finding = game.position, LinksAnalysis().finding(game)
        assert finding.odds.exact
        for move in set(position.legal_moves()) - {answer}:
            assert not finding.is_sound(move)
            assert "marked" not in stray_text(theme, step, move)
        needs_the_rule.append(student.choose(position, student.rules_up_to(theme)[:-1]) != answer)
    assert sum(needs_the_rule) >= 2


def test_what_the_last_lesson_calls_a_dead_end_is_one():
    games = [learners_game(number) for number in range(1, 120)]
    banned = [
        position.play(move)
        for game in games
        for position in game.positions
        for move in position.legal_moves()
        if crossed_cards(position, move) and not shortage(position.play(move))
    ]
    assert len(banned) > 10
    assert not any(map(wins_in_some_order, banned))


def test_a_stray_move_is_told_what_it_breaks():
    assert "6♣" in stray_text(Theme.LAST_PARTNER, 4, Move.parse("7S+6H"))
    assert "stock has a 4 and a 9" in stray_text(Theme.COUNT, 4, Move.parse("4S+9H"))
    assert "goes another way" in stray_text(Theme.COUNT, 3, Move.parse("draw"))


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (table("4S|9H|KC", "9C 4D"), "KC"),
        (table("4S|9H", "9C 4D"), "draw"),
        (table("2C 3C 4S|JC TC 9H|5C", waste="8D"), "8D+5C"),
        (table("4S JC|2C 3C JD|2S|TC", waste="9H 2D JS"), "JS+2S"),
        (table("4S JC|6C 3C JD|7S|TC", waste="2H 9H 2D"), "2D+JD"),
        (table("4C|4D 8D 5C|9S", "9H 8S", "5H"), "draw"),
        (table("8D 4C|4D 5C|9S", "9H 8S", "5H"), "4C+9S"),
        (table("TD 3S|3H", waste="TC"), "TC+3S"),
    ],
)
def test_the_student_ranks_its_rules_as_the_manual_does(position, move):
    assert student.choose(position, FIRST_COURSE) == Move.parse(move)


def test_the_student_keeps_the_count_and_does_not_peek():
    rng = random.Random(1)
    for number in range(1, 41):
        position = start(number)
        while move := student.choose(position):
            stock = tuple(rng.sample(position.stock, len(position.stock)))
            assert student.choose(position._replace(stock=stock)) == move
            assert not breaks_count(position, move)
            position = position.play(move)


@pytest.mark.slow
def test_the_lessons_the_manual_and_a_sample_agree_on_what_the_rules_win(capsys):
    deals = 200
    lessons_script.main([str(deals)])
    sampled = [float(rate) for rate in re.findall(r"up to \S+ ([\d.]+)%", capsys.readouterr().out)]
    # If these move, the student has changed: measure it again in full.
    assert sampled == [13.5, 21.0, 26.5, 28.0, 28.5, 30.5]
    manual = (ROOT / "docs/players/improving.md").read_text(encoding="utf-8")
    rates = [lesson.wins for lesson in map(LESSONS.get, Theme)]
    assert re.findall(r"\. \| ([\d.]+%) \|", manual) == [f"{rate:.1%}" for rate in rates]
    assert list(LESSONS) == [*Theme, TOGETHER]
    assert rates == sorted(rates)
    assert rates[-1] >= 0.245
    for rate, sample in zip(rates, sampled, strict=True):
        assert abs(sample / 100 - rate) < 3 * sqrt(rate * (1 - rate) / deals)


@pytest.mark.parametrize(
    ("deal", "line", "theme"),
    [
        (22055, "KC 7D+6H TS+3D 5S+8D 7S+6C KH draw 4S+9C JD+2C draw TH+3H", Theme.LAST_PARTNER),
        (6811, "draw TD+3D draw 3S+TH draw draw KH draw 4S+9D 3C+TS 6H+7S", Theme.PARTNER),
    ],
)
def test_an_error_has_the_theme_of_its_cause(deal, line, theme):
    before, error = split_last(played(deal, line))
    assert theme_of(before.position, LinksAnalysis().reason(before, error)) is theme
