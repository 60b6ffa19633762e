"""A review's sentences about one move, one draw, and the whole game."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.moves import DRAW, Move
from links_qt.games.links.advice import Finding
from links_qt.games.links.chances import Lock
from links_qt.games.links.grades import Grade, odds_of
from links_qt.games.links.prospect import Prospect
from links_qt.games.links.report import Account, Report, Ungraded
from links_qt.games.links.rules import View
from links_qt.ui.games.links.locks import lock_clause
from links_qt.ui.games.links.reasons import gain_text, risk_text
from links_qt.ui.words.names import card_name, move_name, percent, points, sentence

translate = QCoreApplication.translate


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("Reviewing", "Best"),
        Grade.GOOD: translate("Reviewing", "Good"),
        Grade.INACCURACY: translate("Reviewing", "Inaccuracy"),
        Grade.MISTAKE: translate("Reviewing", "Mistake"),
        Grade.BLUNDER: translate("Reviewing", "Blunder"),
    }[grade]


def ungraded_text(why: Ungraded, move: Move) -> str:
    text = {
        Ungraded.AUTOMATIC: translate("Reviewing", "{move} was automatic."),
        Ungraded.KING: translate("Reviewing", "{move} can never hurt."),
        Ungraded.FORCED: translate("Reviewing", "{move} was the only move."),
        Ungraded.HOPELESS: translate("Reviewing", "{move} could change nothing by now."),
        Ungraded.INDIFFERENT: translate("Reviewing", "{move} was about as good as any move."),
    }[why]
    return sentence(text.format(move=move_name(move)))


def lock_text(lock: Lock) -> str:
    text = translate("Reviewing", "No order of the stock can win: {lock}.")
    return text.format(lock=lock_clause(lock))


def choice_text(grade: Grade, move: Move, finding: Finding, stock_size: int) -> str:
    """What the move does to the chance and, if it is an error, what it risks."""
    if grade is Grade.BEST:
        text = translate("Reviewing", "{move} keeps your chance at {chance}.")
    elif grade is Grade.GOOD:
        text = translate("Reviewing", "{move} gives {chance}, close to the best, {best}.")
    else:
        text = translate("Reviewing", "{move} cuts your chance from {best} to {chance}.")
    text = text.format(
        move=move_name(move),
        chance=percent(odds_of(finding.odds, move).chance),
        best=percent(finding.odds.chance),
    )
    risks = finding.contrasts[move].risks if move in finding.contrasts else ()
    return " ".join([sentence(text), *(risk_text(risk, stock_size) for risk in risks)])


def better_text(worse: Move, finding: Finding) -> str:
    text = translate("Reviewing", "Better: {move}.")
    text = text.format(move=move_name(finding.odds.moves[0].move))
    gain = finding.contrasts[worse].gain
    return f"{text} {gain_text(gain)}" if gain else text


def avoided_text(rival: Move, finding: Finding, stock_size: int) -> str:
    """What a good move has kept clear of."""
    chance = odds_of(finding.odds, rival).chance
    text = translate("Reviewing", "{move} would have lost for certain.")
    if chance:
        text = translate("Reviewing", "{move} would have left {chance}.")
    text = text.format(move=move_name(rival), chance=percent(chance))
    risks = finding.contrasts[rival].risks[:1]
    return " ".join([sentence(text), *(risk_text(risk, stock_size) for risk in risks)])


def luck_text(report: Report, cursor: int) -> str:
    """About the draw that led to this position."""
    position, finding = report.game.positions[cursor], report.findings[cursor]
    card = position.waste[-1]
    if report.luck_before(cursor) > 0:
        text = translate("Reviewing", "Lucky draw: {card} raised your chance from {was} to {now}.")
    else:
        text = translate("Reviewing", "Unlucky draw: {card} cut your chance from {was} to {now}.")
    text = text.format(
        card=card_name(card, the=True),
        was=percent(report.chance_after_choice(cursor - 1)),
        now=percent(finding.odds.chance),
    )
    table = Prospect(View.of(position), DRAW)
    partner = table.nearest_partner(card)
    if finding.lock or partner is None or report.luck_before(cursor) > 0 or not table.over(partner):
        return text
    why = translate(
        "Reviewing",
        "Its nearest partner, {card}, is under %n card(s).",
        None,
        table.depth(partner),
    )
    return f"{text} {why.format(card=card_name(partner, the=True))}"


def account_text(account: Account) -> str:
    # From the rounded figures, so that those shown add up.
    given_up = round(100 * account.given_up)
    luck = points(account.ending) - points(account.opening) + given_up
    play = translate("Reviewing", "Your play gave nothing away")
    if given_up:
        play = translate("Reviewing", "Errors cost you %n point(s) along the way", None, given_up)
    draws = translate("Reviewing", "luck was even")
    if 0 < luck <= given_up:
        draws = translate("Reviewing", "luck gave %n back", None, luck)
    elif luck > 0:
        draws = translate("Reviewing", "luck added %n point(s)", None, luck)
    elif luck < 0:
        draws = translate("Reviewing", "luck took %n point(s)", None, -luck)
    text = translate("Reviewing", "You began with a chance of {opening}. {play}, and {luck}.")
    return text.format(opening=percent(account.opening), play=play, luck=draws)
