"""Deals as people type them out, for every game."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from links_qt import Game, NotationError, read_game, write_game
from links_qt.cli import main as cli
from links_qt.core.cards import RANKS
from links_qt.core.moves import spell
from links_qt.core.shuffle import shuffled
from links_qt.games.notation import read_for_table
from tests.family import KING_TUT, LINKS, PYRAMID, THIRTEENS, every_game, won_game

TRIANGLE = """\
            Jd
          2d  9h
        Jc  5d  7h
      7c  5h  Kd  Kc
    9s  5s  Ad  Qc  Kh
  3h  2s  Ks  9d  Qd  Js
As  Ah  3c  4c  5c  Ts  Qh

4h Ac 4d 7s 3s Td 4s Th 8h 2c Jh 7d 6d 8s 8d Qs 6c 3d 8c Tc 6s 9c 2h 6h
"""
DECK_ORDER = spell(shuffled(1))


def ranks(game):
    return game.name, [[card.rank for card in row] for row in game.deal.rows()]


def cards(game):
    return game.name, list(game.deal.rows())


def first_deal(rules):
    return Game(rules.numbered(1))


def in_lines(*sizes):
    words = iter(DECK_ORDER.split())
    return "\n".join(" ".join(next(words) for _ in range(size)) for size in sizes)


def without_suits(text):
    return re.sub(r"(?i)\b(10|[2-9ATJQK])[CDHS]\b", r"\1", text)


def as_numbers(text):
    return re.sub(r"\b(\w)[CDHS]\b", lambda card: f"{RANKS.index(card[1]) + 1},", text)


def suit_first(text):
    return re.sub(r"\b([2-9ATJQK])([CDHS])\b", r"\2\1", text)


def squeezed(text):
    return re.sub(r"(?<=\b\w) ", "", without_suits(text))


def spellings(text):
    return (
        text,
        text.lower().replace("\n", "\r\n"),
        re.sub(r"\bT(?=[CDHS]\b)", "10", text),
        re.sub(r"(?<=[CDHS]) ", ",", text) + ",",
        re.sub(r"(?<=[CDHS]) ", "", text),
        "Stuck on this one!\n" + text.replace("\n", "\n\n"),
    )


@every_game
@pytest.mark.slow
def test_the_rows_alone_say_which_game_it_is(rules):
    labelled = re.sub("(format|game|deal|moves):.*\n", "", write_game(first_deal(rules)))
    bare = re.sub(".*: ", "", labelled)
    on_table = KING_TUT if rules is KING_TUT else LINKS if rules is THIRTEENS else THIRTEENS
    for form in (
        labelled,
        bare,
        re.sub(r"(\d):", r"\1.", labelled),
        re.sub(r"\d: ", "", labelled),
        labelled.replace("stock: ", "Stock\n"),
        f"game: {rules.name}\n{bare}",
        f"{rules.title}\n{bare}",
    ):
        for typed in spellings(form):
            assert cards(read_for_table(typed, on_table)) == cards(first_deal(rules)), typed
        for typed in (without_suits(form), re.sub(r"(?<=\b\w) ", "", without_suits(form))):
            game = read_for_table(typed, on_table)
            assert ranks(game) == ranks(first_deal(rules)), typed
            assert read_game(write_game(game)) == game


@every_game
def test_a_run_of_52_cards_is_dealt_by_the_game_on_the_table_or_named(rules):
    for form in (DECK_ORDER, in_lines(13, 13, 13, 13), in_lines(33, 19), in_lines(*[10] * 5, 2)):
        for typed in spellings(form):
            assert cards(read_for_table(typed, rules)) == cards(first_deal(rules)), typed
        named = read_for_table(f"game: {rules.name}\n{form}", LINKS)
        assert cards(named) == cards(first_deal(rules))
        assert ranks(read_for_table(without_suits(form), rules)) == ranks(first_deal(rules))
        with pytest.raises(NotationError, match="Any game can deal these 52 cards"):
            read_game(form)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (TRIANGLE, PYRAMID),
        (in_lines(28, 24), PYRAMID),
        (in_lines(7, 7, 7, 7, 5, 19), LINKS),
        (in_lines(5, 5, 42), THIRTEENS),
        (in_lines(33, 19).replace("\n", "\nstock: "), LINKS),
        (in_lines(*range(1, 8), 12, 12), PYRAMID),
    ],
)
def test_other_shapes_need_no_table(text, rules):
    assert cards(read_game(text)) == cards(first_deal(rules))


FORMS = {
    "dashes": lambda text: re.sub("(?<=[CDHS]) ", "-", text),
    "two dashes": lambda text: re.sub("(?<=[CDHS]) ", "--", text),
    "X": lambda text: text.replace("T", "X"),
    "0": lambda text: squeezed(text).replace("T", "0"),
    "0 beside 1 for an ace": lambda text: squeezed(text).translate(str.maketrans("TA", "01")),
    "numbers": as_numbers,
    "numbers with suits": lambda text: re.sub("[JQK]", lambda r: str(RANKS.index(r[0]) + 1), text),
    "suit first": suit_first,
    "suit first, squeezed": lambda text: suit_first(text).replace("T", "10").replace(" ", ""),
    "signs first": lambda text: suit_first(text).translate(str.maketrans("CDHS", "♣♦♥♠")),
}
WRAPPINGS = {
    "none": "{}",
    "title": "My deal of 2027\n{}",
    "greeting": "Hi all,\n\n{}\n\nAny ideas?\nThanks",
    "fence": "Stuck:\n```text\n{}\n```\nPS: is it even possible?",
    "signature": "{}\n\n-- \nA player\nTel: 555 0100",
}


def quoted(text):
    return "On 4 January at 10:15, a player wrote:\n" + re.sub("(?m)^", "> > ", text)


@every_game
@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_read_however_it_was_sent(rules, form):
    labelled = re.sub("(format|game|deal|moves):.*\n", "", write_game(first_deal(rules)))
    for text in (FORMS[form](labelled), FORMS[form](re.sub(".*: ", "", labelled))):
        for sent in (quoted(text), *(each.format(text) for each in WRAPPINGS.values())):
            assert ranks(read_for_table(sent, rules)) == ranks(first_deal(rules)), sent


@pytest.mark.parametrize("rules", [PYRAMID, KING_TUT], ids=["pyramid", "king-tut"])
def test_a_pyramid_may_begin_with_its_base(rules):
    *rows, stock = map(spell, first_deal(rules).deal.rows())
    for between in ("", "--", "-------"):
        text = "\n".join([*rows[::-1], between, stock])
        assert cards(read_for_table(text, rules)) == cards(first_deal(rules))


@every_game
def test_a_game_file_is_read_out_of_a_message(rules):
    text = write_game(won_game(rules))
    for sent in (
        quoted(text),
        WRAPPINGS["fence"].format(text),
        WRAPPINGS["signature"].format(text),
    ):
        assert read_game(sent) == won_game(rules)


def test_a_year_above_a_deal_is_a_title_and_no_run_of_cards():
    assert cards(read_game(f"2027\n{TRIANGLE}")) == cards(first_deal(PYRAMID))


def test_french_ranks_with_no_suits_or_spaces():
    typed = without_suits(TRIANGLE).translate(str.maketrans("JQKA", "VDR1", " "))
    assert ranks(read_game(typed)) == ranks(first_deal(PYRAMID))


def test_a_typed_deal_may_have_a_number_and_moves():
    game = won_game(PYRAMID)
    assert read_game(f"deal: 1\n{TRIANGLE}moves: {spell(game.moves)}") == game


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TRIANGLE.replace("5h", "5d"), "Line 4: 5D appears twice, and 5H is missing."),
        (TRIANGLE.replace("Qc", ""), "Line 5: Row 5 must have 5 cards, not 4. Missing: QC."),
        (TRIANGLE.replace(" 6h", ""), "Line 9: The stock must have 24 cards, not 23. Missing: 6H."),
        (TRIANGLE.replace("Qc", "Qx"), "Line 5: “Qx” is not a card, such as AS or TH."),
        (
            TRIANGLE.replace("Kh\n", "\nKh"),
            "Line 5: Row 5 must have 5 cards, not 4.",
        ),
        (
            without_suits(TRIANGLE.replace("9h", "6h")),
            "Line 9: There is a fifth “6”, and a deck has four. Missing: 9.",
        ),
        (without_suits(DECK_ORDER[3:]), "A deal must have 52 cards, not 51. Missing: J."),
        (DECK_ORDER + " JD", "Line 1: JD appears twice."),
        (f"game: links\n{TRIANGLE}", "This is a game of pyramid, not of links."),
        (
            in_lines(9, 1, 9, 1, 8, 24),
            "These lines have 9, 1, 9, 1, 8, 24 cards, which is the layout of no game.",
        ),
        (in_lines(7, 6, 4, 4, 3, 2, 1, 25), "Line 3: Row 5 must have 5 cards, not 4."),
        (
            as_numbers(TRIANGLE.upper().replace("KH", "")),
            "Line 5: Row 5 must have 5 cards, not 4. Missing: K.",
        ),
        (
            suit_first(TRIANGLE.upper().replace("5H", "5D")),
            "Line 4: 5D appears twice, and 5H is missing.",
        ),
        (
            TRIANGLE.replace(" 2h 6h", "\nthanks"),
            "Line 10: “thanks” is not a card, such as AS or TH.",
        ),
    ],
)
def test_the_message_names_what_is_wrong(text, message):
    with pytest.raises(NotationError) as caught:
        read_for_table(text, PYRAMID)
    assert str(caught.value) == message


@pytest.mark.parametrize("text", ["deal: 7", "7", "J 2 9\ndeal: 7", "Pyramid\ndeal: 7"])
def test_a_file_with_no_game_and_no_cards_is_still_links(text):
    assert read_for_table(text, PYRAMID) == Game(LINKS.numbered(7))


@settings(max_examples=300)
@given(
    form=st.sampled_from([TRIANGLE, DECK_ORDER, without_suits(TRIANGLE)]),
    start=st.integers(0, 250),
    length=st.integers(0, 30),
    piece=st.lists(st.sampled_from([*":+\n 1KHd,", "stock:", "\n3:", "\ntable:"]), max_size=5),
)
@pytest.mark.slow
def test_a_spoiled_deal_is_whole_or_raises_only_its_own_error(form, start, length, piece):
    try:
        game = read_for_table(form[:start] + "".join(piece) + form[start + length :], PYRAMID)
    except NotationError as error:
        said = str(error)
    else:
        said = spell(card for row in game.deal.rows() for card in row)
        assert sorted(said.split()) == sorted(DECK_ORDER.split())
    assert said.isprintable()


def test_the_command_reads_a_file_or_the_cards_themselves(tmp_path, capsys):
    (file := tmp_path / "stuck.txt").write_text(TRIANGLE)
    for arguments, rules in (
        ([str(file)], PYRAMID),
        ([str(file), "--game", "king-tut"], KING_TUT),
        ([DECK_ORDER, "--game", "thirteens"], THIRTEENS),
        ([TRIANGLE], PYRAMID),
    ):
        assert cli(["show", *arguments]) == 0
        assert cards(read_game(capsys.readouterr().out)) == cards(first_deal(rules))
    assert cli(["show", str(file), "--game", "links"]) == cli(["solve", DECK_ORDER]) == 2
    conflict, doubt = capsys.readouterr().err.splitlines()
    assert conflict.endswith("This is a game of pyramid, not of links.")
    assert doubt.endswith("--game.")
