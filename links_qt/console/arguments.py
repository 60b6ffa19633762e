"""Reads the arguments that name games and deals."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from links_qt import Game, NotationError
from links_qt.core.problems import excerpt
from links_qt.core.shuffle import parse_deal_number
from links_qt.games.notation import read_for_table, require_game
from links_qt.games.registry import GAMES, MAIN_GAME, find_game
from links_qt.games.ruleset import Ruleset

ALL_GAMES = "all"
_CARDS = r"(?i)[\s,;0-9ACDHJKQRSTV♣♦♥♠]{40,}"
_NUMERAL = r"#?\d[\d ,.'’_]*"


class BadInputError(Exception):
    pass


class Source(NamedTuple):
    """What one argument names: deal numbers, or the game in a file."""

    rules: Ruleset
    deals: range | Game

    @property
    def size(self) -> int:
        return len(self.deals) if isinstance(self.deals, range) else 1

    def games(self) -> Iterator[Game]:
        if isinstance(self.deals, Game):
            return iter([self.deals])
        return (Game(self.rules.numbered(number)) for number in self.deals)


def named_game(name: str | None) -> Ruleset:
    return GAMES[MAIN_GAME] if name is None else find_game(name)


def read_source(text: str, game: str | None) -> Source:
    """Reads a DEAL argument. A file named like a number is reached as `./7`."""
    rules = named_game(game)
    if not text.strip() or re.fullmatch(rf"[-+]?{_NUMERAL}", text.strip()):
        number = parse_deal_number(text)
        return Source(rules, range(number, number + 1))
    if ends := re.fullmatch(rf"({_NUMERAL})[-–] ?({_NUMERAL})", text.strip()):
        first, last = map(parse_deal_number, ends.groups())
        if first > last:
            raise BadInputError(f"The range {first}-{last} runs backwards.")
        return Source(rules, range(first, last + 1))

    from links_qt.record.files import load_game

    named = None if game is None else rules
    if is_typed(text):
        return Source((typed := require_game(read_for_table(text, named), named)).rules, typed)
    try:
        loaded = require_game(load_game(Path(text), named), named)
    except NotationError as error:
        raise BadInputError(f"{excerpt(text, 200)}: {error}") from None
    return Source(loaded.rules, loaded)


def is_typed(text: str) -> bool:
    """Whether the argument is itself a deal's cards, and no file's name."""
    return bool(re.fullmatch(_CARDS, text)) and not os.path.exists(text)  # noqa: PTH110


def printable(path: str) -> str:
    """The path on one line, in letters that the output's encoding has."""
    encoding = sys.stdout.encoding or "utf-8"
    return excerpt(path, len(path)).encode(encoding, "replace").decode(encoding)
