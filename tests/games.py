"""Games and positions that many tests share."""

import random
from pathlib import Path

from links_qt import Card, Deal, Game, Move, Outcome, Position, read_game
from links_qt.coaching.course import Goal
from links_qt.coaching.puzzles import puzzles_of
from links_qt.core.solving import Verdict
from links_qt.games.links.count import breaks_count, is_pile_pair
from links_qt.games.links.course.lessons import LESSONS
from links_qt.games.links.course.themes import Theme
from links_qt.games.registry import GAMES
from links_qt.record.days import today
from tests.family import LINKS

DATA = Path(__file__).parent / "data"
WON_TEXT = (DATA / "won-11486.links").read_text(encoding="utf-8")
WON = read_game(WON_TEXT)
STEPS = LESSONS[Theme.COUNT].steps


COURSE, DAILY = LINKS.course, LINKS.daily
FIRST_FAIR_SUNDAY = DAILY.first_sunday


def daily_deal(day):
    return DAILY.number(day), DAILY.level(day)


def puzzles(theme=None, goal=Goal.BEST_MOVE):
    listed = puzzles_of("pyramid" if goal is Goal.SAFE_PAIR else "links")
    return [puzzle for puzzle in listed if theme in (None, puzzle.theme) and puzzle.goal is goal]


def posed(puzzle):
    rules = GAMES["pyramid"] if puzzle.goal is Goal.SAFE_PAIR else LINKS
    return Game(rules.numbered(puzzle.deal), puzzle.moves)


def wrong_pair(puzzle):
    return next(move for move in posed(puzzle).position.legal_moves() if move != puzzle.answer)


def review_and_keep(controllers, game):
    """Plays a game with no window, and stores what the background review would."""
    controllers.dealer.open(Game(game.deal))
    for move in game.moves:
        controllers.controller.play(move)
    report = game.rules.new_report(game, ())
    for answer in game.rules.coach.new_analysis(lambda: None).review(game):
        report.learn(answer)
    controllers.background_review.keep(controllers.controller.in_play, report, today())


def cards(text):
    return tuple(map(Card.parse, text.split()))


def moves(text):
    return tuple(map(Move.parse, text.split()))


def position(piles, stock="", waste=""):
    """Piles are set apart by `|`."""
    rows = [cards(pile) for pile in piles.split("|")]
    return Position((*rows, *[()] * (7 - len(rows))), cards(stock), cards(waste))


def small_game(piles, stock="", played=""):
    start = position(piles, stock)
    return Game(Deal(start.piles, start.stock), moves(played))


def random_game(number, seed=0):
    """Random legal moves to the end of the game."""
    choose = random.Random(seed).choice
    game = Game(Deal.numbered(number))
    while game.position.outcome is Outcome.PLAYING:
        game = game.play(choose(game.position.legal_moves()))
    return game


def greedy_game(number):
    """The first legal move each time, to the end of the game."""
    game = Game(Deal.numbered(number))
    while game.position.outcome is Outcome.PLAYING:
        game = game.play(game.position.legal_moves()[0])
    return game


def learners_game(number):
    """Kings, waste pairs, pile pairs, the draw. Now and then it forgets the count."""
    rng, game = random.Random(number), Game(Deal.numbered(number))
    while legal := game.position.legal_moves():
        now = game.position
        pairs = [m for m in legal if m.cards and (not breaks_count(now, m) or rng.random() < 0.03)]
        kings = [move for move in pairs if len(move.cards) == 1]
        from_waste = [move for move in pairs if not is_pile_pair(now, move)]
        game = game.play(rng.choice(kings or from_waste or pairs or legal[-1:]))
    return game


# The waste's 10 must take the 3 of spades, which lies on the other two 10s.
BEFORE_DEAD_END = read_game(
    "deal: 22055\nmoves: KC 7D+6H TS+3D 5S+8D 7S+6C KH draw 4S+9C JD+2C draw"
)
DEAD_END = BEFORE_DEAD_END.play(Move.parse("TH+3H"))


def played(number, text, rules=LINKS):
    return Game(rules.numbered(number), moves(text))


def split_last(game):
    """The game before its last move, and that move."""
    return game.at(game.cursor - 1), game.moves[game.cursor - 1]


# Each ends with an error: a pair that takes a needed card, a draw that gives up a run of pairs,
# a small slip, and a blunder in a game that the stock's order had already doomed.
WRONG_PARTNER = played(6811, "draw TD+3D draw 3S+TH draw draw KH draw 4S+9D 3C+TS 6H+7S")
WRONG_DRAW = played(
    3983, "draw " * 5 + "KC draw draw 2C+JS 6S+7C draw KD draw 7S+6C draw 3C+TS draw 4C+9D draw"
)
SMALL_SLIP = played(2119, "draw 5C+8C")
LATE_BLUNDER = played(
    8,
    "draw draw draw 5C+8D draw draw AS+QH KS draw 3H+TS draw 2S+JH draw draw draw draw "
    "6C+7S TC+3C 6H+7C 4S+9H AH+QD",
)
BESIDE_A_KING = played(28804, "JS+2D")
# The last pair spends a 9 that the stock's 4 needs, and the draw was right.
NEEDED_IN_THE_STOCK = played(
    2246,
    "draw 3S+TD draw 4C+9C QC+AC draw 8C+5S KH draw 5C+8H draw QS+AD 6C+7C 6D+7D 2H+JD draw draw "
    "9S+4D",
)
# Lost at move 4 by a sound move, between two mistakes.
BAD_LUCK = played(257, "4S+9C 8H+5S draw 3C+TS 2D+JH")
# Lost at move 3 by an inaccuracy, though it ends with a worse error.
LOST_BY_A_SLIP = played(1084, "5S+8S TH+3C 7H+6H KH JC+2C draw QC+AH 3S+TS draw draw 4H+9S")
# Lost at move 18 by a blunder, though the draw at move 29 seems to do it.
LOST_EARLY = played(
    1036,
    "KC 5H+8S 9D+4H TC+3S QS+AS KS 4S+9C draw 6C+7C draw 9S+4D draw 2D+JC draw 7S+6D draw 7D+6H "
    "TH+3D draw AC+QD draw draw draw QC+AH draw 8D+5D KD draw draw draw 5C+8C draw 6S+7H",
)


def losing_line(game):
    """The shortest line that loses a game which could be won, or none if every line wins."""
    lines = {game.position: []}
    for position in (waiting := [game.position]):
        for move in position.legal_moves():
            if (after := position.play(move)) not in lines:
                lines[after] = [*lines[position], move]
                if game.rules.solve(after).verdict is not Verdict.WINNABLE:
                    return lines[after]
                waiting.append(after)
        if len(lines) > 3000:
            break
    return []
