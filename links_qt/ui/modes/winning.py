"""Adds the prizes to the panel of any win."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from links_qt.control.context import Context
from links_qt.record.prizes import Reward
from links_qt.ui.panels.panel import Choice, Message

translate = QCoreApplication.translate


def with_prizes(banner: Message, context: Context, win: object) -> Message:
    """`win` tells this win from the last, whose prizes are no longer news."""
    keeper, choices = context.prizes, list(banner.choices)
    prizes = keeper.news(win)
    for reward in [prize for prize in prizes if isinstance(prize, Reward)][-1:]:
        is_used = keeper.is_in_use(reward)
        text = translate("Prizes", "In Use") if is_used else translate("Prizes", "Use It")
        choices.insert(1, Choice(text, partial(keeper.use, reward), enabled=not is_used))
    return banner._replace(prizes=prizes, choices=choices)
