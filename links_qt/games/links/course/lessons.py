"""The lessons of Links. Their `wins` come from tools/lessons.py."""

from links_qt.coaching.course import Course, Lesson, parse_cards, parse_moves
from links_qt.games.links.course.themes import TOGETHER, Theme, theme_of
from links_qt.games.links.rules import GAME_NAME, Deal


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
        idea_at=4,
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
    # Four times, one of the pairs would leave two cards crossed.
    Lesson(
        Theme.LOCKS,
        _deal(
            *("4D 2C 4S AH", "4H 5D 7D AC", "9H", "9S 9D JS 8D", "2S 6H", "QC 5C"),
            "QH JC 6D 8C 7H",
            stock="",
        ),
        parse_moves("6H+7H 5C+8C AC+QC 7D+6D 5D+8D 2S+JC AH+QH 4S+9H 2C+JS 4D+9D 4H+9S"),
        asked=frozenset({2, 5, 7}),
        named={1: parse_cards("7D 5D 6D")},
        wins=0.249,
    ),
    # No new rule: the player must see which of the old ones each choice calls for.
    Lesson(
        TOGETHER,
        _deal("", "8D", "4S", "QD 6H AH 8S", "5S 7H QC", "9S 5C", "", stock="AS 7D 6D"),
        parse_moves("8S+5C 4S+9S draw AH+QC draw 7D+6H AS+QD draw 6D+7H 8D+5S"),
        asked=frozenset({0, 3, 4}),
        named={2: parse_cards("AH QC")},
    ),
)
LESSONS = {lesson.theme: lesson for lesson in _IN_ORDER}
COURSE = Course(GAME_NAME, LESSONS, theme_of)
