"""Reads the names of house rules, from a file or a command."""

import re
from collections.abc import Collection, Sequence

from links_qt.core.fields import Word
from links_qt.core.problems import NotationError, Problem
from links_qt.games.registry import GAMES, LISTINGS
from links_qt.games.ruleset import Ruleset

_OWNERS = {
    rule: game for game, each in LISTINGS.items() for group in each.house_rules for rule in group
}
RULE_PROBLEMS = (
    *(Problem.UNKNOWN_RULE, Problem.NO_HOUSE_RULES, Problem.OTHER_GAMES_RULE),
    *(Problem.CLASHING_RULES, Problem.OTHER_RULES),
)
# What a rule may be called, without its gaps. The standard ones stand for none.
_NAMES = {"endlesspasses": "endless", "all52cards": "all-cards"}
_NAMES |= {rule.replace("-", ""): rule for rule in _OWNERS}
_NAMES |= dict.fromkeys(("standard", "none", "threepasses"), "")
_RULE = "|".join(r"[\s_‐–-]*".join(name) for name in _NAMES if _NAMES[name])
# What people call a rule, on a line that could otherwise pass for a title.
_RULE_LIKE = re.compile(
    rf"(?i)({_RULE}|pass(es)?|redeals?|rule|house[ _-]rules?|options?|variant|jokers?) ?[:=].*"
    rf"|rules ?=.*|((rules? )?({'|'.join(_OWNERS)})[ ,+]*)+"
)


def with_house_rules(rules: Ruleset, chosen: Collection[str]) -> Ruleset:
    """The same game under exactly these house rules. Raises `NotationError`."""
    groups = LISTINGS[rules.game].house_rules
    for rule in chosen:
        if _OWNERS.get(rule) != rules.game:
            raise _unknown(rule, rules)
    key = [rules.game]
    for group in groups:
        found = [rule for rule in group if rule in chosen]
        if found[1:]:
            raise NotationError(Problem.CLASHING_RULES, first=found[0], second=found[1])
        key += found
    return GAMES["+".join(key)]


def read_house_rules(rules: Ruleset, text: str) -> Ruleset:
    """As `with_house_rules`, for a text such as `one-pass,overlap`."""
    words = re.findall(rf'(?i)(?:{_RULE}|three[\s_-]*passes)(?![\w-])|[^\s,;+"]+', text)
    names = (_NAMES.get(re.sub(r"[\W_]", "", word.lower()), word) for word in words)
    return with_house_rules(rules, list(filter(None, names)))


def refuse_stray_rules(lines: Sequence[Word]) -> None:
    """A line that means to change the rules must never be skipped."""
    for text, number in lines:
        if _RULE_LIKE.fullmatch(text):
            raise NotationError(Problem.STRAY_RULE, number, text=text)


def _unknown(rule: str, rules: Ruleset) -> NotationError:
    if owner := _OWNERS.get(rule):
        return NotationError(Problem.OTHER_GAMES_RULE, text=rule, found=owner, expected=rules.game)
    if known := [each for each, game in _OWNERS.items() if game == rules.game]:
        return NotationError(Problem.UNKNOWN_RULE, text=rule, known=", ".join(known))
    return NotationError(Problem.NO_HOUSE_RULES, text=rule, expected=rules.game)
