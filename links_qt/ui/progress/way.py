"""The first page of Progress: the player's way so far, in all the games."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from links_qt.coaching.rating import ratings
from links_qt.control.context import Context
from links_qt.games.journey import all_stops, chapters
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.record.deal_record import MOST_STARS
from links_qt.record.earning import DAYS_IN_A_MONTH
from links_qt.record.journey import JourneyProgress
from links_qt.record.prizes import Prize, Reward, Trophy, reward_of
from links_qt.record.streak import current_run, daily_ends, days_that_count
from links_qt.ui.art.prizes import prize_picture
from links_qt.ui.dialogs.widgets import label, tile
from links_qt.ui.progress.figures import FigureRow
from links_qt.ui.progress.rating import FEWEST_GAMES
from links_qt.ui.text.journey_text import stops_text
from links_qt.ui.text.prize_text import feat_text, prize_name, prize_text

_WIDE = 40  # in lines of text


class WayPage(QWidget):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._shown: object = None
        self.figures = FigureRow(5, self)
        self._tiles: list[QFrame] = []
        self._box = QVBoxLayout(self)
        self._box.setContentsMargins(0, 10, 0, 0)
        self._box.addWidget(self.figures)
        self._box.addStretch()

    def show_way(self, width: int) -> None:
        context = self._context
        progress, earned = context.journey.progress, context.prizes.earned()
        self._show_figures(progress, earned)
        if self._shown == (wanted := (progress, earned)):
            return
        self._shown, is_wide = wanted, width >= _WIDE * self.fontMetrics().height()
        for old in self._tiles:
            old.hide()
            old.deleteLater()
        self._tiles = [
            self._rewards(progress, earned, columns=len(Reward) if is_wide else 6),
            self._trophies(earned, columns=3 if is_wide else 2),
        ]
        for index, frame in enumerate(self._tiles, 1):
            self._box.insertWidget(index, frame)

    def _show_figures(self, progress: JourneyProgress, earned: Collection[Prize]) -> None:
        games = self._context.rater.games(GAMES[MAIN_GAME])
        curve = ratings(games)[FEWEST_GAMES - 1 :]
        rating = self.tr("rating in Links")
        figure = str(curve[-1].rating) if curve else ""
        if not curve and self._context.rater.rates(GAMES[MAIN_GAME]):
            rating = self.tr("rating, after %n more game(s)", None, FEWEST_GAMES - len(games))
            figure = "–"
        elif curve and (gain := curve[-1].rating - curve[0].rating) > 0:
            rating = self.tr("rating in Links, up {points}").format(points=gain)
        streak = len(current_run(days_that_count(self._context.library.database)))
        finished = sum(map(progress.has_finished, chapters()))
        trophies = sum(isinstance(prize, Trophy) for prize in earned)
        self.figures.show_figures(
            {
                self.tr("of %n star(s)", None, MOST_STARS * len(all_stops())): str(
                    progress.stars()
                ),
                self.tr("of %n chapter(s)", None, len(chapters())): str(finished),
                self.tr("of %n trophies", None, len(Trophy)): str(trophies),
                rating: figure,
                self.tr("day(s) in a row", None, streak): str(streak or ""),
            }
        )

    def _rewards(
        self, progress: JourneyProgress, earned: Collection[Prize], columns: int
    ) -> QFrame:
        frame, grid = self._tile(self.tr("Card backs and tables to earn"))
        won_days = {end.day for end in daily_ends(self._context.library.database) if end.is_won}
        days = DAYS_IN_A_MONTH if Reward.MOONS in earned else len(won_days)
        by_reward = {reward_of(chapter.number): chapter for chapter in chapters()}
        for index, reward in enumerate(Reward):
            picture, caption = self._picture(reward, earned, lines=3), f"{days}/{DAYS_IN_A_MONTH}"
            if chapter := by_reward.get(reward):
                won, most = progress.stops_won(chapter), len(chapter.stops)
                caption = f"{won}/{most}"
                picture.setAccessibleDescription(stops_text(won, most))
            words = label(frame, caption, name="gold" if reward in earned else "muted")
            row, column = divmod(index, columns)
            grid.addWidget(picture, 2 * row, column, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(words, 2 * row + 1, column, Qt.AlignmentFlag.AlignCenter)
        return frame

    def _trophies(self, earned: Collection[Prize], columns: int) -> QFrame:
        frame, grid = self._tile(self.tr("Trophies"))
        for index, trophy in enumerate(sorted(Trophy, key=lambda each: each not in earned)):
            cell, words = QHBoxLayout(), QVBoxLayout()
            name = label(
                frame, prize_name(trophy), name="gold" if trophy in earned else "", scale=1.01
            )
            words.setSpacing(0)
            words.addWidget(name)
            words.addWidget(label(frame, feat_text(trophy), name="muted", scale=0.9))
            words.addStretch()
            cell.addWidget(self._picture(trophy, earned, lines=2.7), 0, Qt.AlignmentFlag.AlignTop)
            cell.addLayout(words, 1)
            grid.addLayout(cell, *divmod(index, columns))
            grid.setColumnStretch(index % columns, 1)
        return frame

    def _tile(self, title: str) -> tuple[QFrame, QGridLayout]:
        frame, grid = tile(self), QGridLayout()
        box = QVBoxLayout(frame)
        box.addWidget(label(frame, title, scale=1.15))
        box.addLayout(grid)
        return frame, grid

    def _picture(self, prize: Prize, earned: Collection[Prize], lines: float) -> QLabel:
        picture, size = QLabel(self), round(self.fontMetrics().height() * lines)
        has_it = prize in earned
        picture.setPixmap(prize_picture(prize, size, self.devicePixelRatioF(), earned=has_it))
        picture.setAccessibleName(prize_text(prize, earned=has_it))
        picture.setToolTip(picture.accessibleName())
        return picture
