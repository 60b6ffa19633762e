"""The names of the house rules, and what each does."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from links_qt.games.ruleset import Ruleset
from links_qt.ui.text.signs import comma_list

translate = QCoreApplication.translate


class RuleText(NamedTuple):
    name: str
    meaning: str


def rule_texts() -> dict[str, RuleText]:
    """By the rule's name in files. The empty name is the standard choice among the passes."""
    return {
        "one-pass": RuleText(
            translate("HouseRules", "One pass"),
            translate("HouseRules", "The waste is never turned over."),
        ),
        "two-passes": RuleText(
            translate("HouseRules", "Two passes"),
            translate("HouseRules", "You may turn the waste over once."),
        ),
        "": RuleText(
            translate("HouseRules", "Three passes"),
            translate("HouseRules", "You may turn the waste over twice, as is standard."),
        ),
        "endless": RuleText(
            translate("HouseRules", "Endless passes"),
            translate("HouseRules", "You may turn the waste over as often as you like."),
        ),
        "all-cards": RuleText(
            translate("HouseRules", "All 52 cards"),
            translate(
                "HouseRules", "To win, clear the stock and the waste as well as the pyramid."
            ),
        ),
        "overlap": RuleText(
            translate("HouseRules", "Overlap"),
            translate("HouseRules", "A free card may also pair with a card that it alone covers."),
        ),
        "open-stock": RuleText(
            translate("HouseRules", "Open stock"),
            translate(
                "HouseRules",
                "The stock lies face up, in its order. With nothing hidden, there is no luck.",
            ),
        ),
    }


def rule_names(rules: Ruleset) -> list[str]:
    """The names of its house rules. The standard rules have none."""
    return [rule_texts()[rule].name for rule in rules.house_rules]


def house_name(rules: Ruleset) -> str:
    return comma_list(rule_names(rules))
