"""Games and positions that many tests share."""

import random
from pathlib import Path

from links_qt import Card, Deal, Game, Move, Outcome, Position, read_game
from links_qt.coaching.puzzles import Goal, puzzles_of
from links_qt.games.links.count import breaks_count, is_pile_pair
from links_qt.games.links.course.lessons import LESSONS
from links_qt.games.links.course.themes import Theme
from links_qt.games.registry import GAMES, MAIN_GAME

DATA = Path(__file__).parent / "data"
WON_TEXT = (DATA / "won-11486.links").read_text(encoding="utf-8")
WON = read_game(WON_TEXT)
STEPS = LESSONS[Theme.COUNT].steps


COURSE, DAILY = MAIN_GAME.course, MAIN_GAME.daily
FIRST_DAY, FIRST_FAIR_SUNDAY = DAILY.first_day, DAILY.first_sunday


def daily_deal(day):
    return DAILY.number(day), DAILY.level(day)


def puzzles(theme=None, goal=Goal.BEST_MOVE):
    listed = puzzles_of("pyramid" if goal is Goal.SAFE_PAIR else "links")
    return [puzzle for puzzle in listed if theme in (None, puzzle.theme) and puzzle.goal is goal]


def posed(puzzle):
    rules = GAMES["pyramid"] if puzzle.goal is Goal.SAFE_PAIR else MAIN_GAME
    return Game(rules.numbered(puzzle.deal), puzzle.moves)


def wrong_pair(puzzle):
    return next(move for move in posed(puzzle).position.legal_moves() if move != puzzle.answer)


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


def played(number, text, rules=MAIN_GAME):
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
