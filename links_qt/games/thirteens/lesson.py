"""The one lesson of Thirteens."""

from links_qt.coaching.course import BASICS, Course, Lesson, parse_cards, parse_moves
from links_qt.games.thirteens.rules import GAME_NAME, Deal, Position

_LESSON = Lesson(
    BASICS,
    Deal(parse_cards("6S 2D KH 9C 5S QH 4H 7D AC 8D"), parse_cards("JC KS")),
    parse_moves("6S+7D KH 2D+JC 9C+4H QH+AC 5S+8D KS"),
    unguided=range(3, 7),
)
COURSE: Course[Position] = Course(GAME_NAME, {BASICS: _LESSON})
