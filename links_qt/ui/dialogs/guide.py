"""The data that Help and the game chooser show for one game."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from links_qt.ui.dialogs.picture import Figure

translate = QCoreApplication.translate


class Rule(NamedTuple):
    figures: Sequence[Figure]
    title: str
    text: str


class Guide(NamedTuple):
    tagline: str
    rules: Sequence[Rule]
    keys: Sequence[tuple[str, str]]  # the game's own keys, each with its meaning
    strategy: Sequence[tuple[str, str, str]] = ()  # a title, a rule, and what it is worth


def kings_rule() -> Rule:
    return Rule(
        [Figure("KH", 0), Figure("KS", 1.2)],
        translate("Guide", "Kings need no partner"),
        translate("Guide", "A king is worth 13. When it is free, one click removes it."),
    )
