import random
import re
from collections import Counter
from math import sqrt
from pathlib import Path

import pytest

from links_qt import Card, Game, Move, Outcome, Position
from links_qt.coaching.course import Puzzle
from links_qt.coaching.grades import grade, is_only_good_move, odds_of
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.lessons import LESSONS
from links_qt.games.links.course.themes import Theme, broken_rule
from links_qt.ui.games.registry import text_of
from tests.games import COURSE, moves, posed, puzzles
from tests.links.exhaustive import best_chance, start
from tools import lessons as lessons_script
from tools import puzzles as puzzles_script
from tools.simulated import student

ROOT = Path(__file__).parents[2]
each_theme = pytest.mark.parametrize("theme", Theme)


def stray_text(theme, step, move):
    position = Game(LESSONS[theme].deal, LESSONS[theme].steps[:step]).position
    return text_of(COURSE).stray(theme, step, position, move)


def table(piles, stock="", waste=""):
    rows = (tuple(map(Card.parse, row.split())) for row in (stock, waste, *piles.split("|")))
    stock, waste, *piles = rows
    return Position(tuple(piles), stock, waste)


def assert_clear(puzzle):
    game, analysis = posed(puzzle), LinksAnalysis()
    position, finding = game.position, analysis.finding(game)
    chance = odds_of(finding.odds, puzzle.answer).chance
    assert all(len(move.cards) != 1 for move in position.legal_moves()), puzzle.key
    assert chance >= 0.5, puzzle.key
    assert not grade(finding.odds, puzzle.answer).is_error, puzzle.key
    assert analysis.winnable(position.play(puzzle.answer)), puzzle.key
    for move in set(position.legal_moves()) - {puzzle.answer}:
        worse = odds_of(finding.odds, move).chance
        assert worse == 0 or (finding.odds.exact and chance - worse >= 0.3), puzzle.key
        assert grade(finding.odds, move).is_error, puzzle.key


@each_theme
def test_every_puzzle_has_one_answer(theme):
    for puzzle in puzzles(theme):
        assert_clear(puzzle)


@each_theme
def test_a_search_that_prunes_nothing_agrees_on_the_smallest_puzzles(theme):
    positions = {puzzle: posed(puzzle).position for puzzle in puzzles(theme)}
    sizes = {puzzle: here.cards_left + 3 * len(here.stock) for puzzle, here in positions.items()}
    for puzzle in sorted(sizes, key=sizes.get)[:10]:
        position = positions[puzzle]
        chances = {move: best_chance(position, move) for move in position.legal_moves()}
        assert chances.pop(puzzle.answer) - max(chances.values()) > 0.2999, puzzle.key


def test_the_puzzles_are_many_varied_and_in_order():
    deals = [puzzle.deal for theme in Theme for puzzle in puzzles(theme)]
    assert len(set(deals)) == len(deals) >= 300
    for theme in Theme:
        difficulties = [puzzle.difficulty for puzzle in puzzles(theme)]
        assert len(difficulties) >= 40
        assert difficulties == sorted(difficulties)
        assert set(difficulties) == {1, 2, 3}
    kinds = Counter(puzzle.answer.kind for theme in Theme for puzzle in puzzles(theme))
    assert min(kinds.values()) > len(deals) / 4


def test_the_script_mines_clear_puzzles_each_with_a_trap_of_its_theme(tmp_path):
    puzzles_script.main([str(tmp_path), "--last", "30"])
    mined = 0
    for theme in Theme:
        for line in (tmp_path / f"{theme}.txt").read_text().splitlines():
            _, deal, words = line.split(maxsplit=2)
            *played, answer = moves(words)
            assert_clear(puzzle := Puzzle(theme, int(deal), tuple(played), answer, 1))
            position = posed(puzzle).position
            traps = set(position.legal_moves()) - {answer}
            assert theme in {broken_rule(position, trap, [answer]) for trap in traps}
            mined += 1
    assert mined > 3


@each_theme
def test_a_lesson_is_a_short_win_that_no_later_lesson_contradicts(theme):
    lesson = LESSONS[theme]
    game = Game(lesson.deal, lesson.steps)
    assert game.position.outcome is Outcome.WON
    assert 6 <= len(lesson.steps) <= 10
    with pytest.raises(IndexError):
        text_of(COURSE).step(theme, len(lesson.steps))
    for step, (position, move) in enumerate(zip(game.positions, lesson.steps, strict=False)):
        chances = {other: best_chance(position, other) for other in position.legal_moves()}
        assert chances[move] == pytest.approx(max(chances.values()))
        # The very first move shows a pair, before the king is explained.
        assert student.choose(position) == move or (theme, step) == (Theme.COUNT, 0)
        assert set(lesson.named.get(step, ())) <= set(sum(position.piles, position.waste))
        assert len(text_of(COURSE).step(theme, step)) <= 150


@pytest.mark.parametrize("theme", list(Theme)[1:])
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
        assert COURSE.theme_of(game, finding, untaught) is theme
        for move in set(position.legal_moves()) - {answer}:
            assert "marked" not in stray_text(theme, step, move)


def test_a_stray_move_is_told_what_it_breaks():
    assert "the 6♣" in stray_text(Theme.LAST_PARTNER, 4, Move.parse("7S+6H"))
    assert "stock’s 4 and 9" in stray_text(Theme.COUNT, 4, Move.parse("4S+9H"))
    assert "marked" in stray_text(Theme.COUNT, 3, Move.parse("draw"))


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
    assert student.choose(position) == Move.parse(move)


def test_the_student_keeps_the_count_and_does_not_peek():
    rng = random.Random(1)
    for number in range(1, 41):
        position = start(number)
        while move := student.choose(position):
            stock = tuple(rng.sample(position.stock, len(position.stock)))
            assert student.choose(position._replace(stock=stock)) == move
            assert not breaks_count(position, move)
            position = position.play(move)


def test_the_lessons_the_manual_and_a_sample_agree_on_what_the_rules_win(capsys):
    deals = 200
    lessons_script.main([str(deals)])
    sampled = [float(rate) for rate in re.findall(r"up to \S+ ([\d.]+)%", capsys.readouterr().out)]
    # If these move, the student has changed: measure it again in full.
    assert sampled == [13.5, 21.0, 26.5, 28.0, 28.5]
    manual = (ROOT / "docs" / "strategy.md").read_text(encoding="utf-8")
    rates = [lesson.wins for lesson in LESSONS.values()]
    assert re.findall(r"\| ([\d.]+%) \| [\d.]+% \|", manual) == [f"{rate:.1%}" for rate in rates]
    assert list(LESSONS) == list(Theme)
    assert rates == sorted(rates)
    assert rates[-1] > 0.2
    for rate, sample in zip(rates, sampled, strict=True):
        assert abs(sample / 100 - rate) < 3 * sqrt(rate * (1 - rate) / deals)


def test_a_draw_past_the_waste_is_not_told_to_keep_the_count(qapp):
    position, pair = table("5H|4S|9H", "9C 4D", "8D"), Move.parse("4S+9H")
    assert broken_rule(position, Move.parse("draw"), [Move.parse("8D+5H")]) is Theme.COUNT
    advice = text_of(COURSE).advice
    assert advice(Theme.COUNT, position, Move.parse("draw")).startswith("Look at the waste first")
    assert advice(Theme.COUNT, position, pair).startswith("Keep the count")
