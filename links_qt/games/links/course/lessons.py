"""The two courses of Links, of five lessons and three. Their `wins` come from tools/lessons.py."""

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
    # The 5s and the 8s have only one plan, and each tempting pair spoils it.
    Lesson(
        Theme.PLANNING,
        _deal("", "", "8C 5H 5S 8D 3S", "4C 8H 5C", "8S", "", "", stock="9D 5D TH"),
        parse_moves("draw draw draw TH+3S 8D+5C 5S+8H 5H+8S 5D+8C 9D+4C"),
        asked=frozenset({1, 2, 4}),
        named={0: parse_cards("5H 5S")},
        wins=0.251,
    ),
    # If the first 8 takes the lone 5, the second may bury the 5 that would have dug for it.
    Lesson(
        Theme.REFUSING,
        _deal("", "", "5S 8H", "", "5C 8S AD", "", "", stock="5D 8C 8D QC 5H"),
        parse_moves("draw 5D+8H draw draw 8D+5S draw QC+AD draw 5H+8S 8C+5C"),
        asked=frozenset({1, 3, 6}),
        wins=0.252,
    ),
)
LESSONS = {lesson.theme: lesson for lesson in _IN_ORDER}
