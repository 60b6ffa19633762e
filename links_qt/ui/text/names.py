"""Names of moves, levels, games and times."""

import re
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from links_qt.core.level import Level
from links_qt.core.moves import REDEAL, Move
from links_qt.games.game import Game
from links_qt.games.registry import LISTINGS, MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.deal_record import Result
from links_qt.ui.text.house_text import house_name
from links_qt.ui.text.signs import card_sign

translate = QCoreApplication.translate


def move_name(move: Move) -> str:
    """Names a move in a form that can be the subject of a sentence, such as "drawing"."""
    if move.cards:
        return "\xa0+\xa0".join(map(card_sign, move.cards))
    if move == REDEAL:
        return translate("Names", "turning the waste over")
    return translate("Names", "drawing")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def level_name(level: Level) -> str:
    return {
        Level.EASY: translate("Names", "Easy"),
        Level.MEDIUM: translate("Names", "Medium"),
        Level.HARD: translate("Names", "Hard"),
        Level.EXPERT: translate("Names", "Expert"),
        Level.WINNABLE: translate("Names", "Winnable"),
        Level.ANY: translate("Names", "Any deal"),
    }[level]


def day_name(day: date) -> str:
    """The locale's long date, without the day of the week."""
    pattern = re.sub(r",? ?dddd,? ?", "", QLocale().dateFormat(QLocale.FormatType.LongFormat))
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def month_name(day: date) -> str:
    month = QLocale().standaloneMonthName(day.month)
    return sentence(translate("Names", "{month} {year}").format(month=month, year=day.year))


def daily_name(day: date) -> str:
    return translate("Names", "Daily deal, {date}").format(date=day_name(day))


def deal_name(number: int | None) -> str:
    if number is not None:
        return translate("Names", "Deal {number}").format(number=number)
    return translate("Names", "Custom deal")


def game_name(name: str) -> str:
    return translate("Games", LISTINGS[name].title)


def rules_name(rules: Ruleset) -> str:
    """The game's name, with any house rules."""
    return "  ·  ".join(filter(None, (game_name(rules.game), house_name(rules))))


def game_and_deal(game: Game) -> list[str]:
    """The names of the game, of any house rules and of the deal. The main game's is left out."""
    rules = game.rules
    name = "" if rules.game == MAIN_GAME else game_name(rules.game)
    return list(filter(None, (name, house_name(rules), deal_name(game.deal.number))))


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def whole_percent(share: float) -> int:
    """A share as whole points out of 100, never rounded to 0 or 100 unless it is exactly that."""
    value = round(share * 100)
    return min(99, max(1, value)) if 0 < share < 1 else value


def percent(share: float) -> str:
    return translate("Names", "{value}%").format(value=whole_percent(share))


def result_name(result: Result, assisted: bool = False) -> str:
    if assisted:
        return translate("Names", "Won with help")
    return {
        Result.WON: translate("Names", "Won"),
        Result.LOST: translate("Names", "Lost"),
        Result.IMPOSSIBLE: translate("Names", "Impossible"),
        Result.UNFINISHED: translate("Names", "Unfinished"),
    }[result]
