"""What every sentence of the coach must be like."""

import re

from PySide6.QtCore import QLocale

from links_qt.ui.text.signs import ANY_SUIT, card_of, sign_pattern


def named(text):
    return {card for card in map(card_of, re.findall(sign_pattern(), text)) if card.suit}


def as_seen(text):
    return text.replace("\xa0", " ").replace(ANY_SUIT, "")


def assert_plain(text, most_words=35):
    assert not re.search(r"[{}()|]|%n|  ", text), text
    stretch = 1 if QLocale().language() is QLocale.Language.English else 1.2
    assert len(re.findall(r"[^\s:+%]+", text)) <= most_words * stretch, text


def assert_fairly_marked(marks):
    """Nothing shows where a card lies in the stock."""
    stock = marks.position.stock
    assert {*marks.marks, *(card for ends in marks.arrows for card in ends)}.isdisjoint(stock[1:])
