"""Games and positions that many tests share."""

import random
from pathlib import Path

from links_qt import Card, Deal, Game, Move, Outcome, Position, read_game

DATA = Path(__file__).parent / "data"
WON_TEXT = (DATA / "won-11486.links").read_text(encoding="utf-8")
WON = read_game(WON_TEXT)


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
