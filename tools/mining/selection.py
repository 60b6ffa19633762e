"""Chooses the puzzles that ship from all that were found, and gives each a theme and a rank."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from links_qt.coaching.course import Goal
from links_qt.coaching.puzzles import HARDEST, Puzzle
from links_qt.coaching.reasons import Reason
from links_qt.coaching.traps import traps
from links_qt.core.moves import DRAW, spell
from links_qt.core.position import takes_waste
from links_qt.games.game import Game
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.course.themes import Cause, Theme, theme_of
from links_qt.games.links.rules import Deal, Position
from links_qt.games.pyramid.coach.locks import find_lock
from links_qt.games.pyramid.course import themes as pyramid_themes
from links_qt.games.pyramid.rules import PYRAMID
from links_qt.games.pyramid.rules import Position as PyramidPosition
from links_qt.games.registry import GAMES
from tools.mining.found import Found
from tools.parallel import all_cores
from tools.simulated import student
from tools.simulated.habits import habits_that_play, height

LONG_STOCK = 10  # in an opening
_MOST_FOR_A_HABIT = 0.47
_FIRST_OF_A_THEME = 150
_MOST_OF_A_PYRAMID_THEME = 400
# How hard each theme's reason is to see, in the units of a card on the table.
_EFFORT: dict[str, int] = {
    Theme.COUNT: 0,
    Theme.LAST_PARTNER: 5,
    Cause.WASTE_FIRST: 10,
    Theme.PARTNER: 15,
    Theme.KEEPING: 15,
    Theme.DIGGING: 20,
    Cause.FOR_THE_STOCK: 30,
    Cause.UNCOVERING: 35,
    Theme.LOCKS: 40,
    Cause.NEEDIEST: 45,
}


class Candidate(NamedTuple):
    found: Found
    theme: str
    effort: float  # a guess at its difficulty
    is_opening: bool = False
    habits: frozenset[str] = frozenset()  # those that answer it


def links_puzzles(found: Iterable[Found]) -> list[Puzzle]:
    """As many as can be had while no habit answers half: some of each theme, then openings."""
    candidates = _candidates(_links_candidate, found)
    themes = Counter(each.theme for each in candidates)
    candidates.sort(key=lambda each: (bool(each.habits), not each.is_opening, themes[each.theme]))
    by_theme = ([each for each in candidates if each.theme == theme] for theme in themes)
    firsts = {each for kind in by_theme for each in kind[:_FIRST_OF_A_THEME]}
    candidates.sort(key=lambda each: (bool(each.habits), each not in firsts))
    chosen, answered = dict[Found, Candidate](), Counter[str]()
    # One that is chosen may make room for another that was passed over.
    while True:
        before = len(chosen)
        for each in candidates:
            most = _MOST_FOR_A_HABIT * (len(chosen) + 1)
            if each.found not in chosen and all(answered[name] + 1 <= most for name in each.habits):
                chosen[each.found] = each
                answered.update(each.habits)
        if len(chosen) == before:
            return _ranked(list(chosen.values()))


def pyramid_puzzles(found: Iterable[Found]) -> list[Puzzle]:
    """Of each theme, those in which every pair loses, as they are rare, and then others."""
    by_theme: defaultdict[str, list[Candidate]] = defaultdict(list)
    for each in _candidates(_pyramid_candidate, found):
        by_theme[each.theme].append(each)
    chosen = []
    for candidates in by_theme.values():
        draws = [each for each in candidates if each.found.answer == DRAW]
        pairs = [each for each in candidates if each.found.answer != DRAW]
        chosen += [*draws[: min(len(pairs), _MOST_OF_A_PYRAMID_THEME) // 3], *pairs][
            :_MOST_OF_A_PYRAMID_THEME
        ]
    return _ranked(chosen)


def _candidates(
    judge: Callable[[Found], Candidate | None], found: Iterable[Found]
) -> list[Candidate]:
    with all_cores() as pool:
        return [each for each in pool.imap(judge, found, 20) if each]


def _links_candidate(found: Found) -> Candidate | None:
    game = Game(Deal.numbered(found.deal), found.moves)
    position, answer = game.position, found.answer
    trap = _most_tempting(position, list(traps(LinksAnalysis(), game)))
    if not trap.teaches or (theme := theme_of(position, trap)) is None:
        return None
    after = game.play(answer).without_kings().position
    if found.goal is Goal.FINISH and (game.rules.sure_finish(after) or not after.cards_left):
        found = found._replace(goal=Goal.BEST_MOVE)  # the rest would play itself
    if found.goal is Goal.CLEAR_WASTE and not after.waste:
        found = found._replace(goal=Goal.BEST_MOVE)
    effort = _EFFORT[theme] + position.cards_left + 8 * len(position.legal_moves())
    if found.goal.takes_several_moves or (trap.gain and not trap.gain.is_freed):
        effort += 10
    is_opening = len(position.stock) >= LONG_STOCK
    return Candidate(found, theme, effort, is_opening, habits_that_play(position, answer))


def _most_tempting(position: Position, errors: Sequence[Reason]) -> Reason:
    """The student's own move. Else one of a rare theme, or a pair that teaches, or the tallest."""
    chosen = student.choose(position, student.FIRST_COURSE)

    def temptation(trap: Reason) -> tuple[bool, bool, bool, int]:
        theme = theme_of(position, trap) if trap.teaches else None
        is_pair = bool(trap.move.cards and theme)
        # Where the waste's card has another partner, the choice is between those, and not a draw.
        tempts = is_pair or not any(takes_waste(position, each.move) for each in errors)
        is_rare = tempts and theme in (Theme.KEEPING, Cause.WASTE_FIRST)
        return trap.move == chosen and tempts, is_rare, is_pair, height(position, trap.move)

    return max(errors, key=temptation)


def _pyramid_candidate(found: Found) -> Candidate | None:
    """Its theme is that of its hardest lock."""
    position = Game(GAMES[PYRAMID.name].numbered(found.deal), found.moves).position
    assert isinstance(position, PyramidPosition)
    wrong = (move for move in position.legal_moves() if move.cards and move != found.answer)
    reasons = (Reason(move, 1, lock=find_lock(position.play(move))) for move in wrong)
    themes = {pyramid_themes.theme_of(position, reason) for reason in reasons}
    by_effort = (pyramid_themes.Theme.LAST_PARTNER, pyramid_themes.SHARING, pyramid_themes.CROSSED)
    rank, theme = max((rank, theme) for rank, theme in enumerate(by_effort) if theme in themes)
    return Candidate(
        found, theme, 12 * rank + position.cards_left + 6 * len(position.legal_moves())
    )


def _ranked(candidates: Sequence[Candidate]) -> list[Puzzle]:
    """From easy to hard, with as many at each difficulty.

    A puzzle is ranked among those that the same habits answer, and openings among themselves, so
    every difficulty has the same mix.
    """
    kinds: defaultdict[object, list[Candidate]] = defaultdict(list)
    for each in sorted(candidates, key=lambda each: (each.effort, each.found.deal)):
        kinds[each.is_opening, each.habits].append(each)
    places = {
        each: (place + 0.5) / len(kind)
        for kind in kinds.values()
        for place, each in enumerate(kind)
    }
    ranked = sorted(places, key=lambda each: (places[each], each.found.deal))
    return [
        Puzzle(theme, (HARDEST + 1) * place // len(ranked), goal, deal, spell((*moves, answer)))
        for place, ((deal, goal, moves, answer), theme, *_) in enumerate(ranked)
    ]
