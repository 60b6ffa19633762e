"""Proves every puzzle that ships again, from its line alone, and names those that fail."""

import sys

from tqdm import tqdm

from links_qt.coaching.course import Goal
from links_qt.coaching.puzzles import Puzzle, puzzles_of
from links_qt.games.game import Game
from links_qt.games.links.rules import Deal
from links_qt.games.pyramid.rules import Position as PyramidPosition
from links_qt.games.registry import GAMES
from tools.mining.links_proof import clear_answer, has_real_choice, longest_goal
from tools.mining.pyramid import safe_answer
from tools.parallel import all_cores


def holds(puzzle: Puzzle) -> bool:
    if puzzle.goal is Goal.SAFE_PAIR:
        pyramid = Game(GAMES["pyramid"].numbered(puzzle.deal), puzzle.moves).position
        return isinstance(pyramid, PyramidPosition) and safe_answer(pyramid) == puzzle.answer
    position = Game(Deal.numbered(puzzle.deal), puzzle.moves).position
    return (
        has_real_choice(position)
        and clear_answer(position) == puzzle.answer
        and (puzzle.goal is Goal.BEST_MOVE or puzzle.goal is longest_goal(position))
    )


def main() -> str | None:
    puzzles = [puzzle for game in GAMES for puzzle in puzzles_of(game)]
    with all_cores() as pool:
        verdicts = tqdm(pool.imap(holds, puzzles, 10), total=len(puzzles), disable=None)
        failed = [puzzle for puzzle, verdict in zip(puzzles, verdicts, strict=True) if not verdict]
    print(f"{len(puzzles) - len(failed)} of {len(puzzles)} puzzles hold.")
    return "\n".join(puzzle.line() for puzzle in failed) or None


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
