import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from links_qt import NotationError, read_game, write_game
from links_qt.core.problems import Problem
from tests.games import WON, WON_TEXT, random_game

SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))
LAYOUT_ONLY = WON_TEXT.replace("deal: 11486\n", "")


def respell(change):
    return re.sub(r"\b([A2-9TJQK])([CDHS])\b", lambda card: change(*card.groups()), WON_TEXT)


def test_writes_the_reference_file_to_the_letter():
    assert write_game(WON) == WON_TEXT


@given(st.integers(1, 2**31 - 1), st.integers(0, 19))
def test_what_is_written_reads_back(number, cursor):
    game = random_game(number).at(cursor)
    again = read_game(write_game(game))
    assert (again.deal, again.moves) == (game.deal, game.moves[:cursor])


@pytest.mark.parametrize(
    "text",
    [
        WON_TEXT.lower(),
        WON_TEXT.upper(),
        respell(lambda rank, suit: {"T": "10", "A": "1"}.get(rank, rank) + suit),
        respell(lambda rank, suit: rank + SIGNS[suit]),
        respell(lambda rank, suit: rank + SIGNS[suit] + "\ufe0f"),
        *(re.sub("(?<!:) ", gap, WON_TEXT) for gap in (", ", ";", "\t", "\xa0")),
        WON_TEXT.replace("+", " + ").replace(":", " : "),
        WON_TEXT.replace("\n", "\n\n  "),
        WON_TEXT.replace("\n", " # a note: KH\n# another\n"),
        WON_TEXT.replace("\n", "\r\n"),
        WON_TEXT.replace("\n", "\r"),
        WON_TEXT.replace("\n", ",,,\n"),
        "\ufeffSunday: my best game (deal 11486)\n" + WON_TEXT,
        WON_TEXT.replace(" draw ", "\ndraw\n"),
        WON_TEXT.replace("+", "+\n"),
        *(WON_TEXT.replace("11486", number) for number in ("11,486", "11 486", "#11486")),
        "deal: 11486\n" + WON_TEXT.splitlines()[-1],
    ],
)
def test_a_file_as_people_type_it(text):
    game = read_game(text)
    assert (game.deal, game.moves) == (WON.deal, WON.moves)


FRENCH = str.maketrans("JQK", "VDR")


@pytest.mark.parametrize(
    "text",
    [
        respell(lambda rank, suit: rank.translate(FRENCH) + SIGNS[suit]),
        respell(lambda rank, suit: rank.translate(FRENCH) + suit).replace("draw", "pioche"),
        WON_TEXT.replace("deal:", "Donne\xa0:")
        .replace("stock", "Pioche")
        .replace("moves", "coups"),
        WON_TEXT.replace("game:", "jeu :").replace("draw", "Piocher"),
        WON_TEXT.splitlines()[-1].replace("moves", "coups") + "\ndeal: 11486",
        *(
            f"{title}\n{WON_TEXT.splitlines()[-1]}"
            for title in ("Deal 11486", "donne n° 11 486", "Deal #11486", "donne : 11486")
        ),
        "Deal 11486 · Any deal — Links Solitaire\n" + WON_TEXT.splitlines()[-1],
    ],
)
def test_a_file_in_the_words_of_the_window(text):
    assert read_game(text) == WON


@pytest.mark.parametrize(
    "title",
    [
        *(
            "My lucky draw",
            "Lucky draw",
            "Deal 7 was easier",
            "Deal 7",
            "Donne: 7",
            "Coup de chance",
        ),
        *("Jeu: mon meilleur", "Pioche : cruelle", "Coups: 47", "Pyramid · Deal 7"),
    ],
)
def test_a_title_stays_a_title(title):
    assert read_game(f"{title}\n{WON_TEXT}") == WON
    assert read_game(f"{title}\ndeal: 11486").deal == WON.deal


def test_a_layout_needs_no_number():
    assert write_game(read_game(LAYOUT_ONLY)) == LAYOUT_ONLY


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1: QS KS", "1: QS QS", "Line 4: QS appears twice, and KS is missing."),
        ("8H KC\n", "8H KC QS\n", "Line 11: QS appears twice."),
        ("1: QS KS", "1: QS", "Line 4: Pile 1 must have 4 cards, not 3. Missing: KS."),
        (" 7H\n2:", "\n2: 7H", "Line 4: Pile 1 must have 4 cards, not 3."),
        ("8H KC\n", "8H\n", "Line 11: The stock must have 19 cards, not 18. Missing: KC."),
        ("1: QS KS AD 7H\n", "", "The layout has no “1:” line."),
        ("QS KS", "QS KX", "Line 4: “KX” is not a card, such as AS or TH."),
        ("QS KS", "KS QS", "Line 4: The layout is not deal 11486, which has QS in place of KS."),
        ("KH AS+QH", "KH\nAS+8S", "Line 13: Move 2, AS+8S, is not legal. 1 + 8 is 9, not 13."),
        ("moves: KH", "moves: KD", "Line 12: Move 1, KD, is not legal. KD is covered."),
        ("AS+QH", "AS+QH+KD", "Line 12: “AS+QH+KD” is not a move, such as draw, KH or AS+QH."),
        (
            "links",
            "golf",
            "Line 2: “golf” is not a game. The games are links, pyramid, king-tut, thirteens.",
        ),
        ("format: 1", "format: 3\nrules: new", "Line 1: Format 3 needs a newer Links Solitaire."),
        ("format: 1", "format: x", "Line 1: “x” is not a format number."),
        ("game: links", "deal: 5", "Line 3: There is already a “deal:” line."),
        ("11486", "0", "Line 3: “0” is not a deal number. Deals go from 1 to 2,147,483,647."),
        (WON_TEXT, "Dear diary", "There is neither a deal number nor a layout."),
        (WON_TEXT, "\x00\x01", "This is not text, so it cannot be a game."),
    ],
)
def test_anything_else_gets_its_line_and_cause(old, new, message):
    with pytest.raises(NotationError) as caught:
        read_game(WON_TEXT.replace(old, new))
    assert str(caught.value) == message


@pytest.mark.parametrize(
    "text",
    [
        "deal: 1\nmvoes: draw",
        *(
            f"{line}\ndeal: 11486"
            for line in (
                "mvoes: KH AS+QH",
                "Züge: KH draw",
                "KH",
                "R♥ pioche",
                "played KH draw",
                "my line: draw",
            )
        ),
    ],
)
def test_a_mistyped_line_is_never_passed_over(text):
    with pytest.raises(NotationError) as caught:
        read_game(text)
    assert caught.value.problem is Problem.UNKNOWN_LINE


PIECES = st.sampled_from([*WON_TEXT.split(), *"\n+:#,;\r", "9" * 5000, "١", "ſ"]) | st.text(
    max_size=4
)


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, len(WON_TEXT)), st.integers(0, 9), PIECES), max_size=4))
@pytest.mark.slow
def test_only_its_own_error_comes_out(edits):
    text = WON_TEXT
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    try:
        game = read_game(text)
    except NotationError as error:
        message = str(error)
    else:
        message = " ".join(write_game(game).split())
    assert message.isprintable()
