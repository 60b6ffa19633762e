"""The simulated students of each chapter, and their exact chance of winning a position."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple

from links_qt.core.moves import REDEAL, Move
from links_qt.games.links.course.themes import Theme
from links_qt.games.pyramid.rules import Position as PyramidPosition
from tools.simulated import pyramid_student, student

# The moves that a player finds equally good in a position of its game.
Student = Callable[[Any], Iterable[Move]]


class Class(NamedTuple):
    """Who must win a chapter's stops, and who must not."""

    winners: list[Student]  # first the one who has just had its lesson, then those who know more
    losers: list[Student]
    least_losers: int = 1  # how many of those must lose
    luck: float = 0.06  # the most chance that a loser may have of stumbling on the win


def _links(rules: Collection[Theme]) -> Student:
    # The positions of one line are tried one after another, and lead to the same ones.
    return lru_cache(5000)(lambda position: tuple(student.choices(position, rules)))


def _pyramid(lessons: int) -> Student:
    return partial(pyramid_student.choices, rules=pyramid_student.EVERY_RULE[:lessons])


def _in_one_pass(player: Student, position: PyramidPosition) -> list[Move]:
    return [move for move in player(position) if move != REDEAL]


def _classes() -> dict[tuple[str, str], Class]:
    # Digging wins almost nothing by itself, so it shares a chapter with keeping cards free.
    ideas = [[Theme.COUNT], [Theme.PARTNER], [Theme.LAST_PARTNER]]
    ideas += [[Theme.DIGGING, Theme.KEEPING], [Theme.LOCKS]]
    after = [_links([rule for idea in ideas[:known] for rule in idea]) for known in range(6)]
    forgetful = [_links(set(Theme) - set(idea)) for idea in ideas]
    pyramid = list(map(_pyramid, range(3)))
    return {
        **{("links", idea[-1]): Class(after[n + 1 :], [after[n]]) for n, idea in enumerate(ideas)},
        # Its loser picks among the same partners at random, and so is right now and then.
        ("links", Theme.PARTNER): Class(after[2:], [after[1]], luck=1 / 11),
        ("links", "together"): Class(after[-1:], forgetful, least_losers=3),
        ("pyramid", "basics"): Class(pyramid, [partial(_in_one_pass, pyramid[0])]),
        ("pyramid", "last-partner"): Class(pyramid[1:], pyramid[:1]),
        ("pyramid", "best-pair"): Class(pyramid[2:], pyramid[1:2]),
        ("king-tut", "basics"): Class(pyramid[2:], [partial(_in_one_pass, pyramid[2])]),
    }


CLASSES = _classes()  # by game and chapter, in the Journey's order


def chances(player: Student, start: Any) -> dict[Any, float]:
    """The chance of a win from each position that the player may reach, with ties left to luck."""
    known: dict[Any, float] = {}

    def chance(position: Any) -> float:
        if position not in known:
            known[position] = float(position.is_won)  # which also ends a stock that goes round
            if after := [chance(position.play(move)) for move in player(position)]:
                known[position] = sum(after) / len(after)
        return known[position]

    chance(start)
    return known


def one_go(player: Student, position: Any, dice: Random) -> Iterator[tuple[Move, Any]]:
    """Each move of one game, with the position that it leads to."""
    seen = set()
    while position not in seen and (moves := list(player(position))):
        seen.add(position)
        move = moves[int(dice.random() * len(moves))]
        position = position.play(move)
        yield move, position


def wins_a_go(player: Student, position: Any, dice: Random) -> bool:
    return any(after.is_won for _, after in one_go(player, position, dice))
