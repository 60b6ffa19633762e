"""Keeps the display of the score, the time and the cards left up to date."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from links_qt.control.context import Context
from links_qt.control.settings import Speed
from links_qt.games.game import Game
from links_qt.ui.panels.display import Display, Figures
from links_qt.ui.table.scene import TableScene


class FigureKeeper(QObject):
    """A game's layout may have a place for the display. If not, the toolbar's shows."""

    def __init__(self, context: Context, table: TableScene, displays: Sequence[Display]) -> None:
        super().__init__(table)
        self._context, self._table, self._displays = context, table, displays
        self._scored: Game | None = None
        context.clock.ticked.connect(self._show_time)

    def refresh(self) -> None:
        game, options, before = self._context.controller.game, self._table.options, self._scored
        self._scored = game if options.in_play else None
        figures = Figures(game.position.cards_left, self._seconds())
        if self._table.layout.has_display:
            from links_qt.record.statistics import Statistics

            statistics = Statistics(self._context.library.database, game.rules)
            if game.rules.score is None:
                figures = figures._replace(best_seconds=statistics.best_seconds())
            elif options.shows_score:
                points = game.rules.score.of(game)
                figures = figures._replace(points=points, best_points=statistics.best_score())
        earned = bool(before and self._scored and before.deal == game.deal)
        animated = self._context.settings.now.speed is not Speed.NONE
        self._display.show_figures(figures, earned=earned, animated=animated)

    @property
    def _display(self) -> Display:
        on_table, in_toolbar = self._displays
        return on_table if self._table.layout.has_display else in_toolbar

    def _seconds(self) -> int | None:
        is_timed = self._context.settings.now.show_clock and self._table.options.in_play
        return self._context.clock.milliseconds // 1000 if is_timed else None

    def _show_time(self) -> None:
        self._display.show_time(self._seconds())
