"""How a game was won, in words."""

from collections.abc import Set

from PySide6.QtCore import QCoreApplication

from links_qt.record.achievements import Achievements
from links_qt.record.deal_record import Attempt, Help, Origin

translate = QCoreApplication.translate

DOT = " · "


def help_text(attempt: Attempt, help: Set[Help]) -> str:
    """Says what help a win had."""
    if attempt.origin is Origin.FILE_MOVES or Help.FILE in help:
        return translate("WinText", "A file showed moves of this deal")
    if help == {Help.HINT} and not attempt.hints:
        return translate("WinText", "You had a hint on an earlier go")
    if help and help <= {Help.LOST_NOTICE, Help.TUTOR}:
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


def points_text(points: int) -> str:
    return translate("WinText", "%Ln point(s)", None, points)
