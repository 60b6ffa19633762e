"""Why a move, a file or the library was refused."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.cards import Card
from links_qt.core.moves import Fault, Refusal
from links_qt.core.problems import NotationError, excerpt
from links_qt.record.sqlite.database import Trouble, TroubleKind
from links_qt.ui.text.names import sentence
from links_qt.ui.text.signs import card_list, card_sign, spelled

translate = QCoreApplication.translate


def refusal_text(refusal: Refusal) -> str:
    if refusal.fault is Fault.WRONG_SUM:
        first, second = (card.rank for card in refusal.cards)
        text = translate("Errors", "{first} + {second} is {total}, not 13.")
        return text.format(first=first, second=second, total=first + second)
    text = {
        Fault.EMPTY_STOCK: translate("Errors", "The stock is empty: there is only one pass."),
        Fault.NO_DRAWS: translate("Errors", "There is no need to draw: spaces fill by themselves."),
        Fault.NO_REDEALS: translate("Errors", "This game has no redeal."),
        Fault.EARLY_REDEAL: translate("Errors", "The stock is not empty yet."),
        Fault.REDEAL_FIRST: translate("Errors", "The stock is empty: a redeal must come first."),
        Fault.NO_PASS_LEFT: translate("Errors", "That was the last pass through the stock."),
        Fault.EMPTY_WASTE: translate("Errors", "The stock and the waste are both empty."),
        Fault.ALREADY_WON: translate("Errors", "The game is already won."),
        Fault.COVERED: translate("Errors", "{card} is covered."),
        Fault.IN_STOCK: translate("Errors", "{card} is still in the stock."),
        Fault.GONE: translate("Errors", "{card} has already left the table."),
        Fault.NEEDS_PARTNER: translate("Errors", "{card} needs a partner."),
        Fault.KING_IN_PAIR: translate("Errors", "A king needs no partner: just click it."),
    }[refusal.fault]
    return sentence(text.format(card=card_list(refusal.cards[:1])))


def problem_text(error: NotationError) -> str:
    details = {name: _detail_text(value) for name, value in error.details.items()}
    cause = " ".join(translate("Problem", each.value).format(**details) for each in error.problems)
    if error.line is None:
        return cause
    return translate("Errors", "Line {line}: {cause}").format(line=error.line, cause=cause)


def _detail_text(value: object) -> object:
    """Writes cards as the table shows them, and not as a file does."""
    if isinstance(value, Refusal):
        return spelled(refusal_text(value))
    if isinstance(value, list):
        return " ".join(map(card_sign, value))
    return card_sign(value) if isinstance(value, Card) else value


def trouble_text(trouble: Trouble) -> str:
    return {
        TroubleKind.DAMAGED: _damage_text(trouble),
        TroubleKind.NEWER: translate(
            "Errors",
            "Your saved games come from a newer Links Solitaire and are left as they are. "
            "You can play, but nothing will be saved.",
        ),
        TroubleKind.OLDER_WINDOW: translate(
            "Errors",
            "An older Links Solitaire is still open. Please close that window, "
            "so that your saved games can be brought up to date.",
        ),
        TroubleKind.CANNOT_SAVE: translate(
            "Errors",
            "Games cannot be saved for now: {folder} is full, read-only or busy. "
            "Play on, and they will be saved as soon as they can be.",
        ),
        TroubleKind.SQL_ERROR: translate(
            "Errors",
            "Your saved games could not be used ({cause}) and are left as they are. "
            "You can play, but this game may not be saved.",
        ),
    }[trouble.kind].format(
        name=trouble.path.name, folder=trouble.path.parent, cause=excerpt(trouble.cause, 80)
    )


def _damage_text(trouble: Trouble) -> str:
    games = trouble.salvaged
    if trouble.whole:
        text = translate(
            "Errors", "Your saved games were repaired, and none is lost: %n game(s).", None, games
        )
    elif games:
        text = translate(
            "Errors", "Your saved games were damaged, and %n game(s) could be rescued.", None, games
        )
    else:
        text = translate("Errors", "Your saved games were damaged, so a new history has begun.")
    return text + " " + translate("Errors", "The old file is kept as {name}, in {folder}.")
