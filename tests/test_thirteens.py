import pytest

from links_qt import Game, IllegalMoveError, Move, NotationError, Outcome, read_game, write_game
from links_qt.core.moves import DRAW
from links_qt.core.shuffle import shuffled
from tests.family import THIRTEENS, careless_game
from tests.games import cards


def test_spaces_are_refilled_at_once_the_lowest_first():
    start = THIRTEENS.numbered(1).start()
    assert start.table == cards("JD 2D 9H JC 5D 7H 7C 5H KD KC")
    after = start.play(Move.parse("JC+2D"))
    assert (after.table[1], after.table[3]) == tuple(shuffled(1)[10:12])
    with pytest.raises(IllegalMoveError, match="no draw"):
        start.play(DRAW)


def test_the_deck_alone_says_how_a_game_ends():
    lost = [THIRTEENS.known_lost(THIRTEENS.numbered(n).start()) for n in range(1, 4001)]
    for number in range(1, 150):
        ending = careless_game(THIRTEENS, number).position.outcome
        assert ending is (Outcome.STUCK if lost[number - 1] else Outcome.WON)
    assert 1 - sum(lost) / len(lost) == pytest.approx(0.627356, abs=0.02)


def test_a_short_table_names_its_line():
    text = write_game(Game(THIRTEENS.numbered(1)))
    assert "\ntable: JD 2D 9H JC 5D 7H 7C 5H KD KC\nstock: 9S " in text
    with pytest.raises(NotationError, match="Line 4: The table must have 10 cards, not 9"):
        read_game(text.replace("JD ", ""))
