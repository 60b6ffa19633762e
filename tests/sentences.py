"""What every sentence of the coach must be like."""

import re

from links_qt import Card
from links_qt.ui.text.names import CARD_SIGN, in_french


def named(text):
    return set(map(Card.parse, CARD_SIGN.findall(text)))


def assert_plain(text, most_words=35):
    assert not re.search(r"[{}()|]|%n|  ", text), text
    assert len(re.findall(r"[^\s:+%]+", text)) <= most_words * (1.2 if in_french() else 1), text


def assert_fairly_marked(marks):
    """Nothing shows where a card lies in the stock."""
    stock = marks.position.stock
    assert {*marks.marks, *(marks.arrow or ())}.isdisjoint(stock[1:])
