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


def figures(attempt: Attempt, win: Win, *, timed: bool) -> str:
    undos, hints = attempt.undos, attempt.hints
    counts = [
        translate("WinText", "%n undo(s)", None, undos)
        if undos
        else translate("WinText", "no undos"),
        translate("WinText", "%n hint(s)", None, hints)
        if hints
        else translate("WinText", "no hints"),
    ]
    if win.flawless is None:
        counts = [translate("WinText", "%n move(s)", None, win.moves)]
    return DOT.join([duration(win.seconds)] * timed + counts)


def missed_star(attempt: Attempt, win: Win, help: Set[Help]) -> str:
    """Says why a win has missed a star, where its figures do not show that."""
    if not win.assisted:
        restarted = win.flawless is False and not attempt.undos
        return translate("WinText", "This was not your first go at the deal.") if restarted else ""
    if attempt.origin is Origin.FILE_MOVES:
        return translate(
            "WinText", "Begun from a file’s moves: it counts as a win, but sets no record."
        )
    if Help.FILE in help:
        return translate(
            "WinText", "A file showed moves of this deal: it counts as a win, but sets no record."
        )
    if help == {Help.HINT} and not attempt.hints:
        return translate(
            "WinText", "The coach helped before this go: it counts as a win, but sets no record."
        )
    if help == {Help.LOST_NOTICE}:
        return translate(
            "WinText", "The coach told you when to go back: it counts as a win, but sets no record."
        )
    return translate(
        "WinText", "With the coach’s help on this deal: it counts as a win, but sets no record."
    )


def achievement_texts(achievements: Achievements, *, timed: bool) -> list[str]:
    said = []
    if achievements.first_win:
        said.append(translate("WinText", "Your first win"))
    elif achievements.first_at_level:
        said.append(translate("WinText", "Your first win at this level"))
    if achievements.best_time and timed:
        said.append(translate("WinText", "Your best time at this level"))
    if achievements.streak > 1:
        said.append(translate("WinText", "%n win(s) in a row", None, achievements.streak))
    return said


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
        f"{star_signs(win.stars)} {figures(attempt, win, timed=True)}",
        DOT.join(last),
    )
    return "\n".join(filter(None, lines))
