import pytest

from links_qt import Game, IllegalMoveError, Move, NotationError, Outcome, read_game, write_game
from links_qt.core.moves import DRAW, REDEAL, spell
from links_qt.games.pyramid import rules as variants
from tests.family import KING_TUT, PYRAMID
from tests.games import cards, moves
from tests.pyramid.exhaustive import position

REFERENCE = """format: 1
game: pyramid
deal: 1
1: JD
2: 2D 9H
3: JC 5D 7H
4: 7C 5H KD KC
5: 9S 5S AD QC KH
6: 3H 2S KS 9D QD JS
7: AS AH 3C 4C 5C TS QH
stock: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
moves: AS+QH 3C+TS draw
"""
ONE_PASS = [DRAW] * 24


def test_writes_the_reference_file_to_the_letter():
    assert write_game(Game(PYRAMID.numbered(1), moves("AS+QH 3C+TS draw"))) == REFERENCE
    assert read_game(REFERENCE.replace("\n3:", "\nRow 3:")) == read_game(REFERENCE)


def test_a_card_is_free_once_both_cards_on_it_are_gone():
    game = Game(PYRAMID.numbered(1), moves("AS+QH"))
    assert cards("3H")[0] not in game.position.free_cards()
    assert cards("JS")[0] in game.play(Move.parse("3C+TS")).position.free_cards()


def test_only_in_pyramid_is_the_stocks_top_free_and_it_may_pair_with_the_waste():
    pair = Move.parse("6C+7D")
    assert pair in position(variants.PYRAMID, "2S", "6C", "7D").legal_moves()
    with pytest.raises(IllegalMoveError, match="6C is still in the stock"):
        position(variants.KING_TUT, "2S", "6C", "7D").play(pair)


def test_king_tut_turns_three_and_fewer_at_the_end_and_they_come_again_in_order():
    start = position(variants.KING_TUT, "2S", "3C 4C 5C 6C")
    assert start.play(DRAW).waste == cards("3C 4C 5C")
    assert start.play(DRAW).play(DRAW).waste == cards("3C 4C 5C 6C")
    assert start.play(DRAW).play(DRAW).play(REDEAL) == start


def test_the_pyramid_gone_wins_whatever_the_stock_holds():
    won = position(variants.PYRAMID, "KS", "6C 2D", "7D").play(Move.parse("KS"))
    assert (won.outcome, won.legal_moves()) == (Outcome.WON, ())


@pytest.mark.parametrize(
    ("variant", "stock", "waste", "redeals", "outcome"),
    [
        (variants.KING_TUT, "JC 3C 4C", "", 0, Outcome.STUCK),
        (variants.KING_TUT, "3C 4C JC", "", 0, Outcome.PLAYING),
        # Out of step now, the next pass brings the jack to the top.
        (variants.KING_TUT, "4C JC 5C 5D", "3C", 0, Outcome.PLAYING),
        (variants.PYRAMID, "3C", "JC 4C", 0, Outcome.STUCK),
        (variants.PYRAMID, "3C", "JC 4C", 1, Outcome.PLAYING),
        (variants.PYRAMID, "3C 6C 7C", "", 0, Outcome.PLAYING),
    ],
)
def test_stuck_once_no_turn_brings_a_pair(variant, stock, waste, redeals, outcome):
    here = position(variant, "2S", stock, waste, redeals)
    assert here.outcome is outcome
    assert DRAW in here.legal_moves()


def test_a_file_may_go_on_drawing_for_ever_in_king_tut():
    game = read_game("game: king-tut\ndeal: 1\nmoves: " + ("draw " * 8 + "redeal ") * 5)
    assert game.position == KING_TUT.numbered(1).start()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2D 9H\n3: JC", "2D\n3: 9H JC", "Line 5: Row 2 must have 2 cards, not 1."),
        ("1: JD", "1:", "Line 4: Row 1 must have 1 card, not 0. Missing: JD."),
        ("AS+QH", "3H+TS", "Line 12: Move 1, 3H+TS, is not legal. 3H is covered."),
        ("draw", "redeal", "Line 12: Move 3, redeal, is not legal. The stock is not empty yet."),
        (
            "draw",
            spell([*ONE_PASS, DRAW]),
            "Line 12: Move 27, draw, is not legal. The stock is empty: a redeal must come first.",
        ),
        (
            "draw",
            spell([*ONE_PASS, REDEAL] * 3),
            "Line 12: Move 77, redeal, is not legal. That was the last pass through the stock.",
        ),
    ],
)
def test_a_bad_file_names_its_line_and_cause(old, new, message):
    with pytest.raises(NotationError) as caught:
        read_game(REFERENCE.replace(old, new))
    assert str(caught.value) == message
