"""The puzzles that ship with a game, and which of them to ask next."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import random
from typing import NamedTuple

from links_qt.assets import resource
from links_qt.coaching.course import Course, Goal
from links_qt.core.moves import DRAW, Move

HARDEST = 99
FIRST_DEAL = 1_000_000_000  # of any puzzle, far from those of the levels and the daily deals
_FIRST_DIFFICULTY = 10
# A miss undoes three right answers, so the difficulty settles where three in four are right.
_STEP_UP, _STEP_DOWN = 2, 6
_LEEWAY = 5  # in difficulty, that a change of theme is worth


class Puzzle(NamedTuple):
    """A position in a numbered deal, where one move is clearly best."""

    theme: str
    difficulty: int  # from 0 to `HARDEST`
    goal: Goal
    deal: int
    words: str  # the moves to the position, then the answer; few are ever parsed

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(map(Move.parse, self.words.split()[:-1]))

    @property
    def answer(self) -> Move:
        return Move.parse(self.words.split()[-1])

    @property
    def wants_a_draw(self) -> bool:
        return self.words.endswith(str(DRAW))

    @property
    def key(self) -> str:
        """The puzzle's name in the player's progress, whatever its place in the list."""
        return f"{self.deal}:{self.words.count(' ')}"

    def line(self) -> str:
        """The puzzle as a line of its theme's file."""
        return f"{self.difficulty} {self.goal} {self.deal} {self.words}"


def themes_to_train(course: Course) -> list[str]:
    """The themes of the lessons, then those that have only puzzles."""
    return list(dict.fromkeys([*course.themes, *puzzle_themes(course.game)]))


@cache
def puzzle_themes(game: str) -> Sequence[str]:
    return tuple(sorted(path.stem for path in resource("puzzles", game).glob("*.txt")))


@cache
def puzzles_of(game: str) -> Sequence[Puzzle]:
    puzzles = []
    for theme in puzzle_themes(game):
        for line in resource("puzzles", game, f"{theme}.txt").read_text("ascii").splitlines():
            difficulty, goal, deal, words = line.split(maxsplit=3)
            puzzles.append(Puzzle(theme, int(difficulty), Goal(goal), int(deal), words))
    return tuple(puzzles)


def levels(answers: Iterable[tuple[str, bool]]) -> list[int]:
    """The difficulty that suits a player at first, and after each answer, given as key and result.

    The first puzzles that were released lay in low deals, and kept no misses. They are left out.
    """
    found = [_FIRST_DIFFICULTY]
    for key, right in answers:
        if len(key.partition(":")[0]) >= len(str(FIRST_DEAL)):
            found.append(max(0, min(HARDEST, found[-1] + (_STEP_UP if right else -_STEP_DOWN))))
    return found


def next_puzzle(
    puzzles: Sequence[Puzzle], answers: Mapping[str, bool], difficulty: int, asked: Sequence[Puzzle]
) -> Puzzle:
    """A puzzle near this difficulty, of a theme that the sitting has `asked` little of.

    New ones come first, then those that were missed, and only then those that were solved.
    """
    themes = Counter(puzzle.theme for puzzle in asked)
    # Few puzzles take several moves, so a sitting looks out for one.
    is_long_one_due = asked[1:] and not any(puzzle.goal.takes_several_moves for puzzle in asked)

    def unfitness(puzzle: Puzzle) -> tuple[bool, int, float]:
        # Each repeat weighs more, as some themes have no easy puzzle.
        staleness = themes[puzzle.theme] ** 1.5 + random()
        distance = abs(puzzle.difficulty - difficulty) + _LEEWAY * staleness
        if is_long_one_due and puzzle.goal.takes_several_moves:
            distance -= 2 * _LEEWAY
        return puzzle in asked, answers.get(puzzle.key, -1), distance

    return min(puzzles, key=unfitness)
