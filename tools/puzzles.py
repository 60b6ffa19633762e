"""Mines lists of puzzles into a folder, the same on every run. docs/strategy.md says how."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from links_qt.coaching.course import Puzzle
from links_qt.coaching.report import Finding
from links_qt.core.cards import KING
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.themes import Theme, broken_rule, takes_waste
from links_qt.games.links.odds.lookahead import EXACT_STOCK
from links_qt.games.links.rules import Deal, Position
from links_qt.games.links.solver.any_order import wins_in_some_order
from tools.simulated.student import EVERY_RULE, choose

PER_THEME = 72
LEAST_CHANCE, LEAST_GAP = 0.5, 0.3
# At most this many of a theme's puzzles share a kind of answer, or a stage, or beat the rules.
_MOST_ALIKE = {"answer": 46, "stage": 46, "exception": 12}
# On a fuller table, the exact search could keep the player waiting.
_MOST_CARDS_SEARCHED = 32
_FEWEST_CARDS = 8
# Early puzzles are plenty and slow to weigh, so only this share of them is looked at.
_EARLY_SHARE = 0.1


class Candidate(NamedTuple):
    puzzle: Puzzle
    position: Position

    @property
    def is_exception(self) -> bool:
        """The lessons' rules alone lead to a wrong move."""
        return choose(self.position) != self.puzzle.answer

    @property
    def effort(self) -> int:
        """The measure of difficulty."""
        position = self.position
        return position.cards_left + 8 * len(position.legal_moves()) + 30 * self.is_exception

    def traits(self) -> list[tuple[str, str, object]]:
        """What it must not share with too many others."""
        theme, answer = self.puzzle.theme, self.puzzle.answer
        return [
            (theme, "answer", (answer.kind, takes_waste(self.position, answer))),
            (theme, "stage", (len(self.position.stock) + 3) // 4),
            *[(theme, "exception", None)] * self.is_exception,
        ]


def mine(numbers: Iterable[int]) -> Iterator[Candidate]:
    """At most one puzzle a deal, for the theme that has fewest, until all the themes are full."""
    sizes: Counter[str] = Counter()
    alike: Counter[tuple[str, str, object]] = Counter()
    for number in numbers:
        wanted = [
            found
            for found in _candidates(number)
            if sizes[found.puzzle.theme] < PER_THEME
            and all(alike[trait] < _MOST_ALIKE[trait[1]] for trait in found.traits())
        ]
        if wanted:
            chosen = min(wanted, key=lambda found: sizes[found.puzzle.theme])
            sizes[chosen.puzzle.theme] += 1
            alike.update(chosen.traits())
            yield chosen
        if sizes.total() == PER_THEME * len(Theme):
            return


def _candidates(number: int) -> Iterator[Candidate]:
    """From one game of a student who knows the count and some of the other rules."""
    chance, analysis = Random(number).random, LinksAnalysis()
    rules = [rule for rule in EVERY_RULE if rule is Theme.COUNT or chance() < 0.7]
    game = Game(Deal.numbered(number))
    while analysis.winnable(position := game.position) and position.cards_left >= _FEWEST_CARDS:
        if _worth_weighing(position, early_too=chance() < _EARLY_SHARE):
            finding = analysis.finding(game)
            answer = finding.odds.moves[0].move
            if _is_clear(finding) and analysis.winnable(position.play(answer)):
                theme = broken_rule(position, _most_tempting(position, finding), [answer])
                if theme in EVERY_RULE:
                    yield Candidate(Puzzle(theme, number, game.moves, answer, 0), position)
        # Where it would lose, the student is put right, so that the game reaches its later stages.
        moves = filter(None, (choose(position, rules), *position.legal_moves()))
        game = game.play(next(move for move in moves if analysis.winnable(position.play(move))))


def _worth_weighing(position: Position, *, early_too: bool) -> bool:
    removals = [move for move in position.legal_moves() if move.cards]
    if not removals or len(removals[0].cards) == 1 or len(position.legal_moves()) == 1:
        return False
    if sum(card.rank != KING for card in position.stock) <= EXACT_STOCK:
        return position.cards_left <= _MOST_CARDS_SEARCHED
    # The odds are estimates here, so only dead ends can be proved wrong.
    return early_too and not any(wins_in_some_order(position.play(move)) for move in removals)


def _is_clear(finding: Finding) -> bool:
    """One move is provably best, and a pair tempts."""
    best, *others = finding.odds.moves
    return (
        best.chance >= LEAST_CHANCE
        and any(other.move.cards for other in others)
        and all(
            other.chance == 0 or (finding.odds.exact and best.chance - other.chance >= LEAST_GAP)
            for other in others
        )
    )


def _most_tempting(position: Position, finding: Finding) -> Move:
    """The student's move if it is wrong, else the best wrong pair, within the count if any is."""
    wrong = [option.move for option in finding.odds.moves[1:]]
    if (move := choose(position)) and move in wrong:
        return move
    return min(wrong, key=lambda move: (not move.cards, breaks_count(position, move)))


def graded(candidates: Iterable[Candidate]) -> list[Puzzle]:
    """From easy to hard, a third at each difficulty."""
    ranked = sorted(candidates, key=lambda found: (found.effort, found.puzzle.deal))
    return [
        found.puzzle._replace(difficulty=1 + 3 * place // len(ranked))
        for place, found in enumerate(ranked)
    ]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write")
    parser.add_argument("--last", type=int, help="stop at this deal, even if a theme is not full")
    options = parser.parse_args(arguments)
    if options.last is not None and options.last < 1:
        parser.error("--last must be at least 1")
    options.folder.mkdir(parents=True, exist_ok=True)
    numbers = range(1, options.last + 1) if options.last else count(1)
    found = list(tqdm(mine(numbers), total=PER_THEME * len(Theme), unit="puzzle", disable=None))
    for theme in Theme:
        listed = graded(each for each in found if each.puzzle.theme is theme)
        text = "".join(f"{puzzle.line()}\n" for puzzle in listed)
        (options.folder / f"{theme}.txt").write_text(text, encoding="ascii", newline="\n")
        print(f"{theme}: {len(listed)}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
