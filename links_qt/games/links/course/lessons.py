"""The five lessons of Links. Their `wins` come from tools/lessons.py."""

from links_qt.coaching.course import Lesson, parse_cards, parse_moves
from links_qt.games.links.course.themes import Theme
from links_qt.games.links.rules import Deal


def _deal(*piles: str, stock: str) -> Deal:
    return Deal(tuple(map(parse_cards, piles)), parse_cards(stock))


_IN_ORDER = (
    # After the fourth move the 4 and the 9 lie free, and pairing them would break the count.
    Lesson(
        Theme.COUNT,
        _deal("", "QD 9H", "4S 6D", "5C KH", "7C", "AS", "", stock="8H 9C 4D"),
        parse_moves("6D+7C KH draw 8H+5C draw 9C+4S draw 4D+9H QD+AS"),
        named={4: parse_cards("4S 9H")},
        counted_pairs={4: 4, 8: 1},
        wins=0.112,
    ),
    # Twice, taking the lone card would shut the 4 in for good.
    Lesson(
        Theme.PARTNER,
        _deal("", "5C", "QH", "4S QD 5H", "8D AC 9D", "", "", stock="8S AS"),
        parse_moves("draw 8S+5H draw AS+QD 4S+9D AC+QH 8D+5C"),
        asked=frozenset({3}),
        named={1: parse_cards("5C 5H"), 3: parse_cards("QH QD")},
        wins=0.173,
    ),
    # Twice, the taller pile is the wrong one.
    Lesson(
        Theme.LAST_PARTNER,
        _deal("", "TD 3S", "QS 4D 6H 3H", "7D 6C", "AD 9C", "", "", stock="TC 7S"),
        parse_moves("draw TC+3S TD+3H draw 7S+6C 7D+6H 4D+9C QS+AD"),
        asked=frozenset({4}),
        named={1: parse_cards("3S TD"), 4: parse_cards("6H 6C")},
        wins=0.210,
    ),
    # If the 9 is still in the waste when the 5 comes, the 4 and the 8 are lost.
    Lesson(
        Theme.DIGGING,
        _deal("", "", "QS 6D JD", "8C 4S JC", "AH 7C", "", "", stock="9H 2D 5D 2H"),
        parse_moves("draw draw 2D+JC 9H+4S draw 5D+8C draw 2H+JD 6D+7C QS+AH"),
        asked=frozenset({2}),
        named={1: parse_cards("9H 4S"), 2: parse_cards("JD JC")},
        wins=0.214,
    ),
    # The count allows 4+9, but the stock's 9 would then bury the 5 that the 8 needs.
    Lesson(
        Theme.KEEPING,
        _deal("", "", "4C", "4D 8D 5C", "9S", "", "", stock="5H 9H 8S"),
        parse_moves("draw draw 9H+4C draw 8S+5C 5H+8D 4D+9S"),
        asked=frozenset({1}),
        named={0: parse_cards("4C 9S"), 1: parse_cards("5H 8D")},
        counted_pairs={0: 4},
        wins=0.229,
    ),
)
LESSONS = {lesson.theme: lesson for lesson in _IN_ORDER}
