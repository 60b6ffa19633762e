"""The figures of one game at one level or all, under its rating."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QLabel, QStackedLayout, QVBoxLayout, QWidget

from links_qt.control.context import Context
from links_qt.core.level import Level
from links_qt.games.ruleset import Ruleset
from links_qt.record.days import day_of, today
from links_qt.record.deal_record import FirstTry
from links_qt.record.statistics import Statistics, Totals
from links_qt.record.training import TrainingStore
from links_qt.ui.art.emblem import trophy
from links_qt.ui.dialogs.widgets import button, label, tile
from links_qt.ui.look.dialog_style import dialog_colours
from links_qt.ui.progress.chart import Chart
from links_qt.ui.progress.figures import FigureRow, ResultBar, Share
from links_qt.ui.progress.rating import FEWEST_GAMES, RatingCard
from links_qt.ui.text.names import day_name, duration

_EMBLEM = 170
_ENOUGH_GAMES = 10  # with fewer, a chart would mean nothing


class OverviewPage(QWidget):
    play_chosen = Signal()

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self.figures = FigureRow(5, self)
        self.results, self._results_tile = ResultBar(self), tile(self)
        self.first_tries = Chart(self.tr("Won at the first try"), dialog_colours().won, self)
        self.first_tries.setToolTip(
            self.tr(
                "A first try is lost if you get stuck, give up a lost game or ask for the solution."
            )
        )
        self.rating = RatingCard(self)
        self.rating_wait = label(self, name="muted")
        self._rater, self._database = context.rater, context.library.database
        self._first_rating = label(self, name="muted")
        self._emblem = self._new_emblem()  # in the place of the charts, until they come
        self.empty = self._empty_state()
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._full_state())
        self._stack.addWidget(self.empty)

    def show_statistics(self, statistics: Statistics, level: Level | None) -> None:
        totals, number = statistics.totals(level), self.locale().toString
        self._stack.setCurrentIndex(0 if totals.played else 1)
        streak = self.tr("in a row with no help") if totals.assisted else self.tr("in a row")
        if totals.best_streak > totals.streak:
            streak = self.tr("{streak}, best {best}").format(
                streak=streak, best=number(totals.best_streak)
            )
        best = statistics.best_score(level)
        score = self.tr("best score with no help") if totals.assisted else self.tr("best score")
        self.figures.show_figures(
            {
                self.tr("played", None, totals.played): number(totals.played),
                self.tr("won", None, totals.won): number(totals.won) * bool(totals.won),
                streak: number(totals.streak) * bool(totals.streak),
                score: number(best) * bool(best),
                self.tr("best time"): duration(totals.best_seconds) if totals.best_seconds else "",
            }
        )
        self.results.show_shares(self._shares(totals, len(statistics.stuck_deals(level))))
        self._results_tile.setVisible(totals.unaided < totals.played)
        self._show_first_tries(statistics, level)
        self.show_rating(statistics.rules)

    def show_rating(self, rules: Ruleset) -> None:
        self.rating.show_games(rules, games := self._rater.games(rules))
        self.rating.weakness.show_for(rules, TrainingStore(self._database, rules.name))
        waiting = self.tr("Your rating needs %n more game(s).", None, FEWEST_GAMES - len(games))
        is_busy = self._rater.is_rating(rules)
        self.rating_wait.setText(self.tr("Working out your rating…") if is_busy else waiting)
        self.rating_wait.setVisible(self.rating.isHidden() and self._rater.rates(rules))
        self._first_rating.setText(self.rating_wait.text() if self._rater.rates(rules) else "")
        self._emblem.setVisible(self.first_tries.isHidden() and self.rating.isHidden())

    def _show_first_tries(self, statistics: Statistics, level: Level | None) -> None:
        lost = FirstTry.LOST.value
        tries, span = statistics.first_tries(level), statistics.first_try_span(level)
        window = self.first_tries.show_values([tried != lost for tried in tries])
        self.first_tries.setVisible(len(tries) >= _ENOUGH_GAMES)
        since = day_of(span[0]) if span else today()
        caption = self.tr("Your last %n deal(s); the line runs from {date}.", None, window)
        self.first_tries.caption.setText(caption.format(date=day_name(since)))

    def _shares(self, totals: Totals, stuck: int) -> list[Share]:
        colours, unfinished = dialog_colours(), totals.unfinished - stuck
        return [
            Share(deals, QColor(colour), text)
            for deals, colour, text in (
                (totals.unaided, colours.won, self.tr("%Ln won unaided", None, totals.unaided)),
                (totals.assisted, "#4f9fd1", self.tr("%Ln won with help", None, totals.assisted)),
                (totals.lost, colours.lost, self.tr("%Ln lost", None, totals.lost)),
                (stuck, "#e3a857", self.tr("%Ln stuck", None, stuck)),
                (unfinished, "#9a978c", self.tr("%Ln unfinished", None, unfinished)),
                (totals.impossible, "#9678c4", self.tr("%Ln impossible", None, totals.impossible)),
            )
        ]

    def _full_state(self) -> QWidget:
        page, results, charts = QWidget(self), self._results_tile, QHBoxLayout()
        lines = QVBoxLayout(results)
        lines.addWidget(self.results)
        note = self.tr("Each deal counts once, as won if you ever won it.")
        lines.addWidget(label(results, note, name="muted"))
        charts.addWidget(self.first_tries, 1)
        box = QVBoxLayout(page)
        box.setContentsMargins(0, 10, 0, 0)
        box.addWidget(self.rating, 2)
        box.addWidget(self.rating_wait)
        box.addWidget(self.figures)
        box.addWidget(results)
        charts.addWidget(self._emblem, 1)
        box.addLayout(charts, 1)
        return page

    def _new_emblem(self) -> QLabel:
        picture, ratio = QLabel(self), self.devicePixelRatioF()
        emblem = trophy(round(_EMBLEM * ratio), dialog_colours().accent)
        emblem.setDevicePixelRatio(ratio)
        picture.setPixmap(emblem)
        picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return picture

    def _empty_state(self) -> QWidget:
        page, picture = QWidget(self), self._new_emblem()
        heading = label(page, self.tr("Your progress starts with one deal"), scale=1.4)
        text = self.tr("Wins and best times gather here. The Journey and Train do not count.")
        play = button(page, self.tr("Play"), first=True)
        play.clicked.connect(self.play_chosen)
        box = QVBoxLayout(page)
        box.addStretch(2)
        for line in (picture, heading, label(page, text, name="muted"), self._first_rating):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            box.addWidget(line)
        box.addSpacing(8)
        box.addWidget(play, alignment=Qt.AlignmentFlag.AlignCenter)
        box.addStretch(3)
        return page
