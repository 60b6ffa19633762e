"""How a game was won, in words."""

from collections.abc import Set
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from links_qt.record.achievements import Achievements
from links_qt.record.deal_record import Attempt, Help, Origin, Win
from links_qt.ui.art.stars import star_signs
from links_qt.ui.text.names import duration, level_name, percent

translate = QCoreApplication.translate

DOT = " · "


def day_name(day: date, pattern: str = "d MMMM yyyy") -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def daily_name(day: date) -> str:
    return translate("WinText", "Daily deal, {date}").format(date=day_name(day))


def _figures(attempt: Attempt, win: Win) -> str:
    undos, hints = attempt.undos, attempt.hints
    counts = [
        translate("WinText", "%n undo(s)", None, undos)
        if undos
        else translate("WinText", "no undos"),
        translate("WinText", "%n hint(s)", None, hints)
        if hints
        else translate("WinText", "no hints"),
    ]
    if win.no_undo is None:
        counts = [translate("WinText", "%n move(s)", None, win.moves)]
    return DOT.join([duration(win.seconds), *counts])


def help_text(attempt: Attempt, help: Set[Help]) -> str:
    """Says what help a win had."""
    if attempt.origin is Origin.FILE_MOVES or Help.FILE in help:
        return translate("WinText", "A file showed moves of this deal")
    if help == {Help.HINT} and not attempt.hints:
        return translate("WinText", "You had a hint on an earlier go")
    if help == {Help.LOST_NOTICE}:
        return translate("WinText", "The coach told you when to go back")
    return translate("WinText", "The coach helped with this deal")


def achievement_text(achievements: Achievements, *, timed: bool) -> str:
    """The most notable thing about a win, if anything is."""
    if achievements.first_win:
        return translate("WinText", "Your first win")
    if achievements.best_time and timed:
        return translate("WinText", "Your best time at this level")
    if achievements.first_at_level:
        return translate("WinText", "Your first win at this level")
    streak = achievements.streak
    return translate("WinText", "%n win(s) in a row", None, streak) if streak > 1 else ""


def days_in_a_row(days: int) -> str:
    return translate("WinText", "%n day(s) in a row", None, days)


def accuracy_text(accuracy: float) -> str:
    return translate("WinText", "Accuracy {share}").format(share=percent(accuracy))


def shared_result(attempt: Attempt, win: Win, day: date, streak: int) -> str:
    """A daily deal's result as text to share, which names no card and no move."""
    last = [] if attempt.accuracy is None else [accuracy_text(attempt.accuracy)]
    last += [days_in_a_row(streak)] * (streak > 1)
    lines = (
        DOT.join(("Links Solitaire", daily_name(day), level_name(attempt.level))),
        f"{star_signs(win.stars)} {_figures(attempt, win)}",
        DOT.join(last),
    )
    return "\n".join(filter(None, lines))
