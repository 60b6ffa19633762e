"""Chooses the puzzles that ship from all that were found, and gives each a theme and a rank."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from links_qt.coaching.course import EXCEPTION
from links_qt.coaching.puzzles import HARDEST, Goal, Puzzle
from links_qt.core.moves import DRAW, spell
from links_qt.games.game import Game
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.themes import FIRST_COURSE, WASTE_FIRST, Theme, broken_rule
from links_qt.games.links.rules import Deal, Position
from links_qt.games.pyramid.course.themes import Theme as PyramidTheme
from links_qt.games.registry import GAMES
from tools.mining.found import Found
from tools.simulated import student

LINKS_PUZZLES, PYRAMID_PUZZLES = 3000, 600
LONG_STOCK = 10
_MOST_TO_CLEAR = 250


class Candidate(NamedTuple):
    found: Found
    theme: str
    effort: float  # a guess at its difficulty
    is_early: bool = False
    beats_the_course: bool = False


def links_puzzles(found: Iterable[Found]) -> list[Puzzle]:
    """A third with a long stock, a third that the first course fails, at most a third draws."""
    candidates = [each for each in map(_links_candidate, found) if each]
    third, chosen = LINKS_PUZZLES // 3, dict[Found, Candidate]()

    def fill(wanted: Callable[[Candidate], bool], size: int) -> None:
        have, draws = sum(map(wanted, chosen.values())), sum(f.answer == DRAW for f in chosen)
        for each in filter(wanted, candidates):
            is_draw = each.found.answer == DRAW
            if have < size and each.found not in chosen and draws + is_draw <= third:
                chosen[each.found], have, draws = each, have + 1, draws + is_draw

    fill(lambda each: each.is_early, third)
    fill(lambda each: each.beats_the_course, third)
    fill(lambda each: each.found.goal is Goal.CLEAR_WASTE, _MOST_TO_CLEAR)
    fill(lambda each: not each.beats_the_course, LINKS_PUZZLES - third)
    fill(lambda _: True, LINKS_PUZZLES)
    return _ranked(list(chosen.values()))


def pyramid_puzzles(found: Iterable[Found]) -> list[Puzzle]:
    """All those in which every pair loses, as they are rare, and then others."""
    candidates = []
    for each in sorted(found, key=lambda each: each.answer != DRAW)[:PYRAMID_PUZZLES]:
        position = Game(GAMES["pyramid"].numbered(each.deal), each.moves).position
        effort = position.cards_left + 6 * len(position.legal_moves())
        candidates.append(Candidate(each, PyramidTheme.LAST_PARTNER, effort))
    return _ranked(candidates)


def _links_candidate(found: Found) -> Candidate | None:
    game = Game(Deal.numbered(found.deal), found.moves)
    position, answer = game.position, found.answer
    if (theme := _theme(position, found)) is None:
        return None
    after = game.play(answer).without_kings().position
    if found.goal is Goal.FINISH and (game.rules.sure_finish(after) or not after.cards_left):
        found = found._replace(goal=Goal.BEST_MOVE)  # the rest would play itself
    if found.goal is Goal.CLEAR_WASTE and not after.waste:
        found = found._replace(goal=Goal.BEST_MOVE)
    beats = student.choose(position, FIRST_COURSE) != answer
    effort = position.cards_left + 8 * len(position.legal_moves()) + 30 * beats
    effort += 15 * (found.goal is not Goal.BEST_MOVE) + 3 * [WASTE_FIRST, *Theme, EXCEPTION].index(
        theme
    )
    return Candidate(found, theme, effort, len(position.stock) >= LONG_STOCK, beats)


def _theme(position: Position, found: Found) -> str | None:
    """The lesson that the most tempting trap breaks: the student's move, or an allowed pair."""
    removals = [move for move in position.legal_moves() if move.cards]
    pairs = [pair for pair in removals if not breaks_count(position, pair)]
    choices = [student.choose(position, FIRST_COURSE), *pairs]
    traps = (move for move in choices if move and move != found.answer)
    themes = (broken_rule(position, trap, [found.answer]) for trap in traps)
    theme = next(filter(None, themes), None)
    if theme in (WASTE_FIRST, Theme.PARTNER) and len(pairs) < len(removals):
        return Theme.COUNT  # as the count forbids another of the pairs
    return theme


def _ranked(candidates: Sequence[Candidate]) -> list[Puzzle]:
    """From easy to hard, with as many at each difficulty."""
    ranked = sorted(candidates, key=lambda each: (each.effort, each.found.deal))
    return [
        Puzzle(theme, (HARDEST + 1) * place // len(ranked), goal, deal, spell((*moves, answer)))
        for place, ((deal, goal, moves, answer), theme, *_) in enumerate(ranked)
    ]
