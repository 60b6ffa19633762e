"""The `GameUi` of Pyramid and King Tut, through which the window shows them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import AnyLock
from links_qt.core.level import Level
from links_qt.games.pyramid.rules import Position, Variant
from links_qt.ui.games.game_ui import CourseText, GameUi
from links_qt.ui.games.pyramid.layout import PyramidLayout
from links_qt.ui.games.pyramid.narrator import PyramidNarrator
from links_qt.ui.games.pyramid.widgets import PyramidWidgets

if TYPE_CHECKING:
    from links_qt.ui.dialogs.guide import Guide

translate = QCoreApplication.translate


class Ui(GameUi[Position]):
    layout = PyramidLayout
    narrator = PyramidNarrator()
    widgets = PyramidWidgets
    switches = ("cards_seen",)

    @property
    def _variant(self) -> Variant:
        return Variant.of(self.rules.name, self.rules.options)

    def course_text(self) -> CourseText[Position] | None:
        from links_qt.ui.games.pyramid.lesson_text import PyramidCourseText

        return None if self.rules.house_rules else PyramidCourseText(self._variant)

    def tagline(self) -> str:
        if self._variant.turned == 1:
            return translate(
                "Guide", "The classic: clear the pyramid in three passes of the stock."
            )
        return translate("Guide", "A harder pyramid: three cards at a time, as often as you like.")

    def guide(self) -> "Guide":
        from links_qt.ui.games.pyramid.guide import guide

        return guide(self._variant)

    def level_tip(self, level: Level) -> str:
        return {
            Level.EASY: translate("Pyramid", "Forgiving: taking pairs as they come usually wins"),
            Level.MEDIUM: translate("Pyramid", "A choice or two will decide it"),
            Level.HARD: translate("Pyramid", "Look at what each card covers before you take it"),
            Level.EXPERT: translate("Pyramid", "It can be won, but by very few lines"),
            Level.WINNABLE: translate("Pyramid", "It can be won under your rules"),
        }.get(level) or super().level_tip(level)

    def lock_clause(self, lock: AnyLock) -> str:
        from links_qt.games.pyramid.coach.lock import Lock
        from links_qt.ui.games.pyramid.lock_text import lock_clause

        if not (isinstance(lock, Lock) and lock.stuck):
            return ""
        return lock_clause(lock, overlap=self._variant.overlap)

    def stuck(self, position: Position) -> str:
        if position.variant.all_cards:
            return super().stuck(position)
        return translate("Pyramid", "%n card(s) left in the pyramid.", None, position.cards_left)
