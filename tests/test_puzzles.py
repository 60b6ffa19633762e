"""The puzzles that ship, how they are mined, and which is asked next."""

import random
from statistics import mean

import pytest

from links_qt.coaching.puzzles import Goal, difficulty_after, next_puzzle, puzzles_of
from links_qt.core.moves import DRAW
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.themes import FIRST_COURSE
from tests.games import posed, puzzles, wrong_pair
from tests.links.exhaustive import best_chance
from tools.mining import __main__ as mining
from tools.mining.verify import holds
from tools.simulated import student

LINKS = puzzles_of("links")


@pytest.mark.slow
def test_the_puzzles_are_many_and_varied():
    positions = {puzzle: posed(puzzle).position for puzzle in LINKS}
    assert len({puzzle.deal for puzzle in LINKS}) == len(LINKS) >= 3000
    assert len({puzzle.deal for puzzle in puzzles_of("pyramid")}) >= 500
    for puzzle, position in positions.items():
        traps = set(position.legal_moves()) - {puzzle.answer}
        assert len(traps) >= 2
        assert any(trap.cards and not breaks_count(position, trap) for trap in traps)
    third = len(LINKS) / 3
    assert sum(len(position.stock) >= 10 for position in positions.values()) >= third
    assert sum(student.choose(at, FIRST_COURSE) != p.answer for p, at in positions.items()) >= third
    assert sum(puzzle.answer == DRAW for puzzle in LINKS) <= third
    assert min(len(puzzles(goal=goal)) for goal in Goal) >= 100


@pytest.mark.parametrize("goal", Goal)
@pytest.mark.parametrize("size", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_a_sample_is_proved_again_and_a_wrong_answer_is_not(goal, size):
    sample = random.Random(size).sample(puzzles(goal=goal), size)
    assert all(map(holds, sample))
    words = f"{sample[0].words.rpartition(' ')[0]} {wrong_pair(sample[0])}"
    assert not holds(sample[0]._replace(words=words))


def test_a_search_that_prunes_nothing_agrees_on_the_smallest_puzzles():
    positions = {puzzle: posed(puzzle).position for puzzle in LINKS if puzzle.difficulty < 10}
    sizes = {puzzle: here.cards_left + 3 * len(here.stock) for puzzle, here in positions.items()}
    for puzzle in sorted(sizes, key=sizes.get)[:30]:
        position = positions[puzzle]
        chances = {move: best_chance(position, move) for move in position.legal_moves()}
        assert chances.pop(puzzle.answer) - max(chances.values()) > 0.2499, puzzle.key


@pytest.mark.slow
def test_the_script_finds_the_puzzles_that_ship_and_resumes(tmp_path):
    def mine(folder):
        mining.main([str(tmp_path / folder), "--cache", str(tmp_path / "parts"), "--deals", "100"])
        lines = (path.read_text().splitlines() for path in (tmp_path / folder).rglob("*.txt"))
        return {line.split(maxsplit=2)[2] for file in lines for line in file}

    found = mine("first")
    assert len(found & {f"{p.deal} {p.words}" for p in (*LINKS, *puzzles_of("pyramid"))}) > 15
    early, *others = sorted((tmp_path / "parts").iterdir())
    early.unlink()
    times = [part.stat().st_mtime_ns for part in others]
    assert mine("second") == found
    assert [part.stat().st_mtime_ns for part in others] == times


@pytest.mark.parametrize("skill", [25, 50, 80])
def test_any_player_comes_to_answer_about_three_in_four(skill):
    chance, answers = random.Random(skill), []
    for _ in range(1000):
        ease = 1 / (1 + 1.1 ** (difficulty_after(answers[-200:]) - skill))
        answers.append(chance.random() < ease)
    assert 0.7 < mean(answers[100:]) < 0.8


@pytest.mark.parametrize("difficulty", [10, 50, 90])
def test_a_sitting_soon_has_a_puzzle_of_several_moves(difficulty):
    asked = []
    for _ in range(4):
        asked.append(next_puzzle(LINKS, {}, difficulty, asked))
    assert any(puzzle.goal.takes_several_moves for puzzle in asked)


def test_a_sitting_mixes_themes_near_the_difficulty_and_asks_new_puzzles_first():
    asked = []
    for _ in range(8):
        asked.append(next_puzzle(LINKS, {}, 50, asked))
    assert len({puzzle.theme for puzzle in asked}) >= 5
    assert all(abs(puzzle.difficulty - 50) <= 12 for puzzle in asked)
    solved, missed, new = asked[:3]
    answers = {solved.key: True, missed.key: False}
    assert next_puzzle([solved, missed, new], answers, 50, []) == new
    assert next_puzzle([solved, missed], answers, 50, []) == missed
