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
from links_qt.games.house_rules import read_house_rules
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


def named_game(name: str | None, house_rules: str | None = None) -> Ruleset:
    rules = GAMES[MAIN_GAME] if name is None else find_game(name)
    return read_house_rules(rules, house_rules or "")


def read_source(text: str, game: str | None, house_rules: str | None) -> Source:
    """Reads a DEAL argument. A file named like a number is reached as `./7`."""
    if not text.strip() or re.fullmatch(rf"[-+]?{_NUMERAL}", text.strip()):
        number = parse_deal_number(text)
        return Source(named_game(game, house_rules), range(number, number + 1))
    if ends := re.fullmatch(rf"({_NUMERAL})[-–] ?({_NUMERAL})", text.strip()):
        first, last = map(parse_deal_number, ends.groups())
        if first > last:
            raise BadInputError(f"The range {first}-{last} runs backwards.")
        return Source(named_game(game, house_rules), range(first, last + 1))

    from links_qt.record.files import load_game

    named = None if game is None else find_game(game)
    if is_typed(text):
        typed = require_game(read_for_table(text, named, house_rules), named)
        return Source(typed.rules, typed)
    try:
        loaded = require_game(load_game(Path(text), named, house_rules), named)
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


def not_offered(command: str, rules: Ruleset) -> BadInputError:
    house = f" with {', '.join(rules.house_rules)}" if rules.house_rules else ""
    return BadInputError(f"{command} is not offered for {rules.title}{house}.")
