"""A day's result in words, and as a text to share, which names no card and no move."""

from datetime import date

from PySide6.QtCore import QCoreApplication

from links_qt.games.registry import MAIN_GAME
from links_qt.record.daily_result import DailyResult, Stretch
from links_qt.record.deal_record import Attempt, Win
from links_qt.ui.art.stars import star_signs
from links_qt.ui.text.names import daily_name, duration, game_name, level_name, percent
from links_qt.ui.text.win_text import DOT, days_in_a_row, points_text

translate = QCoreApplication.translate
_SIGNS = {
    Stretch.QUICK: "🟩",
    Stretch.SLOW: "🟨",
    Stretch.HINTED: "💡",
    Stretch.ENDED: "🟥",
    Stretch.NOT_REACHED: "⬜",
}


def result_text(result: DailyResult) -> str:
    """Says in a few words at which try the day was won, if at any."""
    if result.winning_try == 1:
        return translate("DailyText", "Won at the first try")
    if result.won:
        return translate("DailyText", "Won at try {number}").format(number=result.winning_try)
    return translate("DailyText", "First try lost")


def late_text() -> str:
    return translate("DailyText", "After its day")


def shared_result(result: DailyResult, day: date, streak: int) -> str:
    first, game, won = result.first, result.first_game, result.won
    names = [game_name(game.name)] * (game.name != MAIN_GAME)
    score = [points_text(game.rules.score.of(game))] if game.rules.score else []
    if result.winning_try == 1 and first.win:
        lines = [[_win_text(first, first.win), *score]]
    else:
        lines = [[_first_try_text(result), *score]]
    if first.accuracy is not None:
        accuracy = translate("DailyText", "Accuracy {share}")
        lines[0].append(accuracy.format(share=percent(first.accuracy)))
    later = [result_text(result)] * (result.winning_try > 1)
    if later and won and won.win:
        later.append(duration(won.win.seconds))
        later += [] if won.score is None else [points_text(won.score)]
        later += [translate("DailyText", "with help")] * won.win.assisted
    heading = ["Links Solitaire", *names, daily_name(day), level_name(first.level)]
    signs = "".join(_SIGNS[stretch] for stretch in result.stretches())
    lines = [heading, [signs], *lines, later + [days_in_a_row(streak)] * (streak > 1)]
    return "\n".join(DOT.join(line) for line in lines if line)


def _first_try_text(result: DailyResult) -> str:
    if result.first.win and result.first != result.won:
        return translate("DailyText", "First try: won before its day")
    if not (position := result.first_game.position).is_won:
        return translate("DailyText", "First try: %n card(s) left", None, position.cards_left)
    return translate("DailyText", "First try: solved by the coach")


def _win_text(attempt: Attempt, win: Win) -> str:
    undos, hints = translate("DailyText", "no undos"), translate("DailyText", "no hints")
    if attempt.undos:
        undos = translate("DailyText", "%n undo(s)", None, attempt.undos)
    if attempt.hints:
        hints = translate("DailyText", "%n hint(s)", None, attempt.hints)
    elif win.assisted:
        hints = translate("DailyText", "with help")
    counts = [] if win.no_undo is None else [undos, hints]
    return DOT.join([f"{star_signs(win.stars)} {duration(win.seconds)}", *counts])
