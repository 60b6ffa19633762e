import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer, createCards
from pysol_cards.random import shuffle
from pysol_cards.random_base import RandomBase

from links_qt import Deal, Game, IllegalMoveError, Move, NotationError, Outcome
from links_qt.core.cards import DECK
from links_qt.core.moves import DRAW, Fault
from links_qt.core.shuffle import LAST_DEAL, parse_deal_number
from tests.games import WON, cards, moves, position


def test_deal_one_is_pinned():
    deal = Deal.numbered(1)
    assert deal.piles[0] == cards("JD 5H KH AS")
    assert deal.stock[:3] == cards("TD 4S TH")
    assert [len(pile) for pile in deal.piles] == [4, 5, 5, 5, 5, 5, 4]


def test_shuffle_agrees_with_pysol_cards():
    for number in [*range(1, 501), *range(LAST_DEAL, 0, -4_294_968)]:
        theirs = shuffle(createCards(1), number, RandomBase.DEALS_MS)[::-1]
        deal = Deal.numbered(number)
        rows = [pile[row] for row in range(5) for pile in deal.piles if row < len(pile)]
        assert [str(card) for card in (*rows, *deal.stock)] == [
            CardRenderer(print_ts=True).to_s(card) for card in theirs
        ]


@pytest.mark.parametrize("text", ["0", "-4", "2147483648", "abc", "", "1.5", "12,34", "9" * 5000])
def test_bad_deal_number_names_the_range(text):
    with pytest.raises(NotationError, match="1 to 2,147,483,647"):
        parse_deal_number(text)


@pytest.mark.parametrize("text", ["11486", " 11,486 ", "11\u202f486", "11.486", "11'486", "#11486"])
def test_deal_number_spellings(text):
    assert parse_deal_number(text) == 11486


@pytest.mark.parametrize(
    ("move", "fault", "message"),
    [
        ("5C+9D", Fault.WRONG_SUM, "5 + 9 is 14, not 13."),
        ("5C+8H", Fault.COVERED, "8H is covered."),
        ("3S+TS", Fault.COVERED, "TS is covered."),
        ("5C+8S", Fault.GONE, "8S has already left the table."),
        ("5C", Fault.NEEDS_PARTNER, "5C needs a partner."),
        ("3S+KH", Fault.KING_IN_PAIR, "A king leaves alone."),
        ("draw", Fault.EMPTY_STOCK, "The stock is empty."),
    ],
)
def test_illegal_moves_say_why(move, fault, message):
    with pytest.raises(IllegalMoveError) as caught:
        position("8H 5C | 9D | KH", waste="TS 3S").play(Move.parse(move))
    assert (caught.value.refusal.fault, str(caught.value)) == (fault, message)


def test_the_waste_must_go_too():
    assert position("", waste="KH").outcome is Outcome.PLAYING
    assert position("", waste="6H 7H").outcome is Outcome.STUCK
    assert WON.position.outcome is Outcome.WON


def test_a_pair_is_the_same_in_either_order():
    assert len(set(moves("AS+QH QH+AS"))) == 1


def test_joined_moves_are_one_step():
    game = WON.at(1).play(WON.moves[1]).play(WON.moves[2], join=True)
    assert game.undo().cursor == 1
    assert game.undo().redo().cursor == 3
    assert game.undo().play(DRAW).joined == frozenset()


@given(st.integers(1, LAST_DEAL), st.lists(st.integers(-2, 9), min_size=60, max_size=150))
def test_any_play_keeps_52_cards_and_stuck_means_no_move(number, choices):
    game = Game(Deal.numbered(number))
    for choice in choices:
        legal = game.position.legal_moves()
        if choice >= 0 and legal:
            game = game.play(legal[choice % len(legal)], join=choice == 9)
        else:
            game = game.undo() if choice == -1 else game.redo()
        piles, stock, waste = now = game.position
        removed = [card for move in game.moves[: game.cursor] for card in move.cards]
        assert sorted([*sum(piles, ()), *stock, *waste, *removed]) == sorted(DECK)
        tops = [row[-1].rank for row in (*piles, waste) if row]
        can_move = stock or 13 in tops or any(a + b == 13 for a, b in combinations(tops, 2))
        assert (now.outcome is Outcome.STUCK) == (len(removed) < 52 and not can_move)


def test_public_api_is_pinned_and_imports_no_qt():
    code = "import sys, links_qt; print(*links_qt.__all__, 'PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        *("Card", "Deal", "Game", "IllegalMoveError", "Move", "NotationError", "Outcome"),
        *("Position", "read_game", "write_game", "False"),
    ]


def test_games_compare_by_value_and_say_what_they_are():
    moves = [Move.parse("KH"), DRAW]
    game = Game(Deal.numbered(11486), moves)
    same = Game(Deal.numbered(11486)).play(moves[0]).play(DRAW).undo().redo()
    assert game == same
    assert len({game, same, game.undo(), Game(game.deal), Game(Deal.numbered(1))}) == 4
    assert repr(game) == "<Game of links, deal 11486: KH draw>"
    assert repr(game.undo()) == "<Game of links, deal 11486: KH | undone: draw>"
    assert (
        repr(Game(game.deal._replace(number=None)))
        == "<Game of links, an unnumbered deal: no moves>"
    )
