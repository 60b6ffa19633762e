"""What can be wrong with a file, a card, a move or a deal number as written."""

from enum import Enum


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:
    """Marks a text for lupdate, so that the console and the window share one wording."""
    return text


class Problem(Enum):
    NOT_FOUND = QT_TRANSLATE_NOOP("Problem", "There is no such file.")
    NOT_A_FILE = QT_TRANSLATE_NOOP("Problem", "This is a folder or a device, not a file.")
    NO_PERMISSION = QT_TRANSLATE_NOOP("Problem", "You do not have permission to use this file.")
    NO_SPACE = QT_TRANSLATE_NOOP("Problem", "The disk is full.")
    SYSTEM = QT_TRANSLATE_NOOP("Problem", "The system reported an error: {text}.")
    TOO_LARGE = QT_TRANSLATE_NOOP("Problem", "This is over 64 KB, too large to be a game.")
    NOT_TEXT = QT_TRANSLATE_NOOP("Problem", "This is not text, so it cannot be a game.")
    NO_GAME = QT_TRANSLATE_NOOP("Problem", "There is neither a deal number nor a layout.")
    NEWER_FORMAT = QT_TRANSLATE_NOOP("Problem", "Format {text} needs a newer Links Solitaire.")
    BAD_FORMAT = QT_TRANSLATE_NOOP("Problem", "“{text}” is not a format number.")
    UNKNOWN_GAME = QT_TRANSLATE_NOOP("Problem", "“{text}” is not a game. The games are {known}.")
    OTHER_GAME = QT_TRANSLATE_NOOP("Problem", "This is a game of {found}, not of {expected}.")
    UNKNOWN_RULE = QT_TRANSLATE_NOOP(
        "Problem", "“{text}” is not a house rule. This game has: {known}."
    )
    NO_HOUSE_RULES = QT_TRANSLATE_NOOP(
        "Problem", "“{text}” is not a house rule, and {expected} has none."
    )
    OTHER_GAMES_RULE = QT_TRANSLATE_NOOP(
        "Problem", "“{text}” is a house rule of {found}, not of {expected}."
    )
    CLASHING_RULES = QT_TRANSLATE_NOOP("Problem", "“{first}” and “{second}” cannot both apply.")
    STRAY_RULE = QT_TRANSLATE_NOOP(
        "Problem",
        "“{text}” is not understood. House rules go on one line: “rules: one-pass overlap”.",
    )
    OTHER_RULES = QT_TRANSLATE_NOOP(
        "Problem", "This game has the rules “{found}”, not “{expected}”."
    )
    UNKNOWN_LINE = QT_TRANSLATE_NOOP(
        "Problem", "“{text}” is none of format:, game:, rules:, deal:, {rows}, stock: and moves:."
    )
    REPEATED_LINE = QT_TRANSLATE_NOOP("Problem", "There is already a “{text}:” line.")
    MISSING_LINE = QT_TRANSLATE_NOOP("Problem", "The layout has no “{text}:” line.")
    BAD_NUMBER = QT_TRANSLATE_NOOP(
        "Problem", "“{text}” is not a deal number. Deals go from 1 to 2,147,483,647."
    )
    BAD_CARD = QT_TRANSLATE_NOOP("Problem", "“{text}” is not a card, such as AS or TH.")
    BAD_MOVE = QT_TRANSLATE_NOOP("Problem", "“{text}” is not a move, such as draw, KH or AS+QH.")
    CARD_TWICE = QT_TRANSLATE_NOOP("Problem", "{card} appears twice.")
    CARD_REPLACED = QT_TRANSLATE_NOOP("Problem", "{card} appears twice, and {missing} is missing.")
    PILE_SIZE = QT_TRANSLATE_NOOP("Problem", "Pile {row} must have {size} cards, not {found}.")
    ROW_SIZE = QT_TRANSLATE_NOOP("Problem", "Row {row} must have {size} cards, not {found}.")
    APEX_SIZE = QT_TRANSLATE_NOOP("Problem", "Row 1 must have 1 card, not {found}.")
    TABLE_SIZE = QT_TRANSLATE_NOOP("Problem", "The table must have {size} cards, not {found}.")
    STOCK_SIZE = QT_TRANSLATE_NOOP("Problem", "The stock must have {size} cards, not {found}.")
    DECK_SIZE = QT_TRANSLATE_NOOP("Problem", "A deal must have {size} cards, not {found}.")
    FIFTH_CARD = QT_TRANSLATE_NOOP("Problem", "There is a fifth “{card}”, and a deck has four.")
    UNKNOWN_SHAPE = QT_TRANSLATE_NOOP(
        "Problem", "These lines have {sizes} cards, which is the layout of no game."
    )
    WHICH_GAME = QT_TRANSLATE_NOOP(
        "Problem", "Any game can deal these 52 cards. Name one, with “game: pyramid” or --game."
    )
    LACKING = QT_TRANSLATE_NOOP("Problem", "Missing: {lacking}.")
    WRONG_CARDS = QT_TRANSLATE_NOOP(
        "Problem", "The layout is not deal {deal}, which has {expected} in place of {card}."
    )
    ILLEGAL_MOVE = QT_TRANSLATE_NOOP("Problem", "Move {index}, {move}, is not legal. {reason}")
    NOT_A_BACKUP = QT_TRANSLATE_NOOP("Problem", "This is not a backup of Links Solitaire.")
    DAMAGED_BACKUP = QT_TRANSLATE_NOOP("Problem", "This backup is damaged.")
    NEWER_BACKUP = QT_TRANSLATE_NOOP("Problem", "This backup needs a newer Links Solitaire.")
    BACKUP_TOO_LARGE = QT_TRANSLATE_NOOP("Problem", "A backup can hold at most {size} MB.")
    BACKUP_HOLDS_MORE = QT_TRANSLATE_NOOP(
        "Problem", "This backup holds games or training that this computer lacks."
    )
    NOT_REPLACEABLE = QT_TRANSLATE_NOOP(
        "Problem", "This file is not a backup that this release can read."
    )
    TEMPORARY_FOLDER = QT_TRANSLATE_NOOP(
        "Problem",
        "The temporary folder, {folder}, is full or read-only.",
    )
    FILE_IN_USE = QT_TRANSLATE_NOOP("Problem", "The game keeps its own data in this file.")
    LIBRARY_REFUSES = QT_TRANSLATE_NOOP(
        "Problem", "Your saved games cannot be used now: they are busy, read-only or damaged."
    )


def excerpt(text: str, length: int = 40) -> str:
    """Shortens outside text and blanks its unprintable characters, to quote it on one line."""
    shown = "".join(char if char.isprintable() else " " for char in text[:length])
    return shown + "…" * (len(text) > length)


class NotationError(ValueError):
    """A file, card, move or deal number cannot be read. `line` counts from 1, or is None."""

    def __init__(self, problem: Problem, line: int | None = None, **details: object) -> None:
        super().__init__(problem, line)
        if "text" in details:
            details["text"] = excerpt(str(details["text"]))
        self.problem = problem
        self.line = line
        self.details = details

    @property
    def problems(self) -> list[Problem]:
        """The problems to report, each of which makes one sentence of the message."""
        return [self.problem, Problem.LACKING] if self.details.get("lacking") else [self.problem]

    def __str__(self) -> str:
        details = {
            name: " ".join(map(str, value)) if isinstance(value, list) else value
            for name, value in self.details.items()
        }
        cause = " ".join(problem.value.format(**details) for problem in self.problems)
        return cause if self.line is None else f"Line {self.line}: {cause}"
