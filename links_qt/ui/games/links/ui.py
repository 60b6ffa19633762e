"""The `GameUi` and the narrator of Links, through which the window shows the game."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import AnyLock
from links_qt.control.settings import Preferences
from links_qt.core.level import Level
from links_qt.core.playthrough import Playthrough
from links_qt.core.slots import STOCK, Slot
from links_qt.games.game import Game
from links_qt.games.links.count import shortage, tallies
from links_qt.games.links.rules import OPEN_STOCK, Position, View
from links_qt.games.ruleset import Ruleset
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.games.game_ui import CourseText, GameUi
from links_qt.ui.games.links.count_text import (
    count_explanation,
    open_stock_text,
    shortage_text,
    stock_text,
)
from links_qt.ui.games.links.layout import LinksLayout, OpenStockLayout
from links_qt.ui.games.links.widgets import LinksWidgets
from links_qt.ui.text.signs import card_name, comma_list, pair_sign

if TYPE_CHECKING:
    from links_qt.ui.dialogs.guide import Guide

translate = QCoreApplication.translate


class LinksNarrator(Narrator[Position]):
    def tableau_name(self, number: int) -> str:
        return translate("Speech", "pile {number}").format(number=number + 1)

    def overview(self, position: Position) -> str:
        pairs = (f"{pair_sign(pair.low, pair.high)} ({pair.spare})" for pair in tallies(position))
        text = translate("Speech", "Pairs still to make inside the piles: {pairs}.")
        return text.format(pairs=comma_list(pairs))

    def stock(self, game: Playthrough[Position]) -> str:
        return stock_text(View.of(game.position))


class OpenStockNarrator(LinksNarrator):
    def stock(self, game: Playthrough[Position]) -> str:
        return self.whole_slot(game.position, STOCK)

    def whole_slot(self, position: Position, slot: Slot) -> str:
        if slot != STOCK or not position.stock:
            return super().whole_slot(position, slot)
        text = translate("Speech", "Stock, from the next draw on: {cards}.")
        return text.format(cards=comma_list(map(card_name, position.stock)))


class Ui(GameUi[Position]):
    layout: type[LinksLayout] = LinksLayout
    narrator = LinksNarrator()
    widgets = LinksWidgets
    switches: tuple[str, ...] = ("show_count", "cards_to_come")

    def __init__(self, rules: Ruleset[Position]) -> None:
        super().__init__(rules)
        self._is_open = OPEN_STOCK in rules.options
        if self._is_open:
            self.layout, self.narrator = OpenStockLayout, OpenStockNarrator()
            self.switches = ("show_count",)

    def course_text(self) -> CourseText[Position] | None:
        from links_qt.ui.games.links.lesson_text import LinksCourseText

        return None if self._is_open else LinksCourseText()

    def tagline(self) -> str:
        return translate(
            "Guide", "Seven piles and one pass. A game of skill, with odds and a coach."
        )

    def guide(self) -> "Guide":
        from links_qt.ui.games.links.guide import guide

        return guide(is_open=self._is_open)

    def level_tip(self, level: Level) -> str:
        return {
            Level.EASY: translate("Links", "Forgiving: most sensible lines win"),
            Level.MEDIUM: translate("Links", "Following the count usually wins"),
            Level.HARD: translate("Links", "The count is not enough: look ahead"),
            Level.EXPERT: translate("Links", "The count almost never wins it, but good play does"),
        }.get(level) or super().level_tip(level)

    def standing_notice(self, game: Game[Position], preferences: Preferences) -> str:
        if self._is_open and not game.moves:
            return open_stock_text()
        pair = shortage(game.position) if preferences.show_count else None
        return shortage_text(pair) if pair else ""

    def aids_text(self, preferences: Preferences) -> str:
        return count_explanation() if preferences.show_count else ""

    def landmark_names(self) -> dict[str, str]:
        return {
            "casual": translate("Links", "Casual player"),
            "counting": translate("Links", "Counting player"),
            "student": translate("Links", "Student"),
            "coach": translate("Links", "Coach"),
        }

    def lock_clause(self, lock: AnyLock) -> str:
        from links_qt.games.links.coach.lock_shapes import Lock
        from links_qt.ui.games.links.lock_text import lock_clause

        return lock_clause(lock) if isinstance(lock, Lock) and lock.stuck else ""
