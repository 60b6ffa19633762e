"""Whether a position is fit to be a stop: its chapter's idea wins it, and no guess is needed."""

from random import Random
from typing import Any

from links_qt.coaching.grades import Grade, grade
from links_qt.core.solving import Verdict
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import Position, View
from links_qt.games.links.solver.solve import solve
from tools.journey.students import Class, Student, chances, wins_a_go

_QUICK_GOES, _SHUFFLES = 3, 20


def is_won_by_the_idea(students: Class, position: Any) -> bool:
    """Every winner wins however its ties fall, and enough of the losers next to never do."""
    dice = Random(0)
    # A few goes first, as they are far quicker than every way of breaking the ties.
    losers = students.losers
    for _ in range(_QUICK_GOES):
        losers = [each for each in losers if not wins_a_go(each, position, dice)]
        if len(losers) < students.least_losers:
            return False
    losers = [each for each in losers if chances(each, position)[position] <= students.luck]
    return len(losers) >= students.least_losers and all(
        chances(each, position)[position] == 1 for each in students.winners
    )


def wins_other_orders(player: Student, position: Any) -> bool:
    """Whether it also wins with the stock shuffled, twenty times over."""
    dice = Random(0)
    orders = (sorted(position.stock, key=lambda _: dice.random()) for _ in range(_SHUFFLES))
    return all(wins_a_go(player, position._replace(stock=tuple(each)), dice) for each in orders)


def punishes_no_best_move(player: Student, start: Position) -> bool:
    """Whether, wherever the student may stand, every move that the coach grades Best can win."""
    for position in chances(player, start):
        moves = position.legal_moves()
        losing = [m for m in moves if solve(position.play(m)).verdict is not Verdict.WINNABLE]
        if losing and Grade.BEST in (grade(odds(View.of(position)), move) for move in losing):
            return False
    return True


def is_fair(game: str, students: Class, position: Any, *, is_ending: bool) -> bool:
    player = students.winners[0]
    if not is_won_by_the_idea(students, position):
        return False
    # In King Tut the stock's order is the game, and the second pass shows it all.
    if is_ending and game != "king-tut" and not wins_other_orders(player, position):
        return False
    return game != "links" or punishes_no_best_move(player, position)
