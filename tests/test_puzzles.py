"""The puzzles that ship, how they are mined, and which is asked next."""

import random
from collections import Counter
from statistics import mean

import pytest

from links_qt.coaching.course import Goal
from links_qt.coaching.puzzles import FIRST_DEAL, levels, next_puzzle, puzzles_of
from links_qt.coaching.traps import trap_of_theme
from links_qt.core.moves import DRAW
from links_qt.games.links.count import breaks_count
from links_qt.games.registry import GAMES
from links_qt.ui.coach.reason_text import reason_text
from links_qt.ui.games.registry import ui_of
from links_qt.ui.table.highlights import Highlights
from tests.games import posed, puzzles, wrong_pair
from tests.links.exhaustive import best_chance
from tests.sentences import assert_plain, named
from tools.mining import __main__ as mining
from tools.mining.verify import holds
from tools.simulated.habits import habits_that_play

LINKS = puzzles_of("links")


@pytest.mark.slow
def test_the_puzzles_are_many_and_varied():
    positions = {puzzle: posed(puzzle).position for puzzle in LINKS}
    assert len({puzzle.deal for puzzle in LINKS}) == len(LINKS) >= 2500
    assert len({puzzle.deal for puzzle in puzzles_of("pyramid")}) >= 500
    for puzzle, position in positions.items():
        traps = set(position.legal_moves()) - {puzzle.answer}
        assert len(traps) >= 2
        assert any(trap.cards and not breaks_count(position, trap) for trap in traps)
    for fifth in range(5):
        part = {p: at for p, at in positions.items() if p.difficulty // 20 == fifth}
        assert len(part) == pytest.approx(len(LINKS) / 5, abs=2)
        habits = Counter(name for p, at in part.items() for name in habits_that_play(at, p.answer))
        assert (len(habits), max(habits.values()) <= len(part) / 2) == (4, True)
        openings = [p.answer == DRAW for p, at in part.items() if len(at.stock) >= 10]
        assert len(openings) >= 0.3 * len(part)
        assert 0.3 < mean(openings) < 0.7
    for game, fewest in (("links", 9), ("pyramid", 3)):
        themes = Counter(puzzle.theme for puzzle in puzzles_of(game))
        assert (len(themes) >= fewest, min(themes.values()) >= 100) == (True, True)
    assert min(len(puzzles(goal=goal)) for goal in Goal) >= 100


@pytest.mark.parametrize("game", ["links", "pyramid"])
@pytest.mark.parametrize(
    "part",
    [
        slice(0, None, 200),
        *(pytest.param(slice(n, None, 4), marks=pytest.mark.slow) for n in range(4)),
    ],
)
def test_every_puzzles_reason_tells_of_another_card_and_marks_it(qapp, game, part):
    rules = GAMES[game]
    coach = rules.coach.new_analysis(lambda: None)
    for puzzle in puzzles_of(game)[part]:
        here = posed(puzzle)
        reason = trap_of_theme(coach, rules.course, here, puzzle.theme)
        assert rules.course.theme_of(here.position, reason) == puzzle.theme, puzzle.key
        text = reason_text(reason, ui_of(rules), marks := Highlights(here.position))
        own, hidden = {*puzzle.answer.cards, *reason.move.cards}, set(here.position.stock)
        assert named(text) - own or " in the stock" in text, (puzzle.key, text)
        assert named(text) - own - hidden <= marks.marks.keys(), (puzzle.key, text)
        assert marks.marks.keys() - own, (puzzle.key, text)
        assert_plain(text, 38)


def test_answers_to_the_first_puzzles_that_were_released_do_not_set_the_level():
    assert levels([("590:41", True), (f"{FIRST_DEAL}:3", True), (f"{FIRST_DEAL}:4", False)]) == [
        10,
        12,
        6,
    ]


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
        ease = 1 / (
            1 + 1.1 ** (levels((str(FIRST_DEAL), each) for each in answers[-200:])[-1] - skill)
        )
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
