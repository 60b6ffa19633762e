"""The lessons of Pyramid and King Tut. Their `wins` come from tools/pyramid/lessons.py."""

from links_qt.coaching.course import BASICS, Course, Goal, Lesson, parse_cards, parse_moves
from links_qt.core.cards import Card
from links_qt.games.pyramid.course.themes import Theme, theme_of
from links_qt.games.pyramid.rules import KING_TUT, PYRAMID, ROWS, Deal, Position, Variant

CASUAL_WINS = 0.258  # of a simulated player who takes any pair


def _deal(variant: Variant, *top_rows: str, stock: str) -> Deal:
    """The top of a pyramid, with a dash where a card has left."""
    rows = [row.split() for row in top_rows] + [
        ["-"] * (row + 1) for row in range(len(top_rows), ROWS)
    ]
    pyramid = tuple(
        tuple(None if word == "-" else Card.parse(word) for word in row) for row in rows
    )
    return Deal(variant, pyramid, parse_cards(stock))


_PYRAMID = (
    Lesson(
        BASICS,
        _deal(PYRAMID, "5H", "9C JD", "6S 7D KH", stock="2S 8D 3C TD 4H"),
        parse_moves("6S+7D KH 2S+JD draw draw TD+3C 4H+9C 8D+5H"),
    ),
    # Twice, the other pair would leave a card lying on its last partner.
    Lesson(
        Theme.LAST_PARTNER,
        _deal(PYRAMID, "KS", "6D KH", "7C 9H 7H", "QD 4S - 4D", stock="9C 6S AH"),
        parse_moves("9C+4S 9H+4D draw AH+QD 6S+7C 6D+7H KH KS"),
        asked={2},
        named={0: parse_cards("9H"), 3: parse_cards("7C 6D")},
        wins=0.422,
    ),
    Lesson(
        Theme.BEST_PAIR,
        _deal(PYRAMID, "KS", "6D 7H", "QD AH TD", "- TC 5H 8C", stock="8D 5S 3S AS 3D QC"),
        parse_moves("5H+8C draw 5S+8D 3S+TC QD+AH draw 3D+TD 6D+7H KS"),
        asked={4},
        named={0: parse_cards("8D"), 3: parse_cards("TD")},
        wins=0.500,
    ),
)
# Once the 2 has left the waste, the second pass brings the 4 to the top.
_KING_TUT = Lesson(
    BASICS,
    _deal(KING_TUT, "5H", "9C JD", "6S 7D KH", stock="3C 8D 2S 4H TD QC"),
    parse_moves("6S+7D KH draw 2S+JD draw redeal draw 4H+9C 8D+5H"),
    named={5: parse_cards("4H 9C")},
)
COURSES: dict[Variant, Course[Position]] = {
    PYRAMID: Course(
        PYRAMID.name, {lesson.theme: lesson for lesson in _PYRAMID}, theme_of, Goal.SAFE_PAIR
    ),
    KING_TUT: Course(KING_TUT.name, {BASICS: _KING_TUT}, own_goal=Goal.SAFE_PAIR),
}
