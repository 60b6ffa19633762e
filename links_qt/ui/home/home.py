"""Home: the Journey, the streak, the four games, today's Train and the month's daily deals."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.record.days import today
from links_qt.record.prizes import Trophy
from links_qt.record.streak import daily_ends, days_that_count
from links_qt.ui.dialogs.widgets import label, tile
from links_qt.ui.home.calendar import CalendarTile
from links_qt.ui.home.game_tile import GameState, GameTile
from links_qt.ui.home.journey_tile import JourneyTile
from links_qt.ui.home.screen import Screen, action, flicking
from links_qt.ui.home.streak_tile import StreakTile
from links_qt.ui.text.names import game_name

# In ems: the window's width for two columns, the widest page, and the margins of four games.
_TWO_COLUMNS, _WIDEST, _MARGINS = 68, 88, 4


class HomeScreen(Screen):
    command_asked = Signal(str)

    def _contents(self) -> object:
        context = self._context
        self._games = [GameState.of(context, rules) for rules in GAMES.values()]
        self._days = days_that_count(context.library.database)
        shape = min(int(self.ems_wide), _TWO_COLUMNS)
        dailies = list(daily_ends(context.library.database))
        journey = context.journey.progress, context.journey.in_hand()
        return shape, today(), self._games, self._days, dailies, journey

    def _build(self, page: QWidget) -> QWidget:
        context, skin, em = self._context, self.skin, self.em
        self.scroller = flicking(content := QWidget(page), self.tr("Home"))
        outer, centred, sheet = QVBoxLayout(page), QHBoxLayout(content), QWidget(content)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(self.scroller)
        centred.setContentsMargins(*[em * 2 // 3] * 4)
        centred.addWidget(sheet)
        sheet.setMaximumWidth(_WIDEST * em)

        is_wide = self.ems_wide >= _TWO_COLUMNS
        # In the order of the Tab key.
        self.journey = JourneyTile(context, skin, em, sheet)
        self.games = [
            GameTile(context, state, skin, em, sheet, roomy=is_wide) for state in self._games
        ]
        self.streak = StreakTile(self._days, skin, em, sheet)
        train, progress = self._train_tile(sheet), self._progress_tile(sheet)
        self.calendar = CalendarTile(context, self._days, skin.colours.panel, sheet)
        self.calendar.month.selectionChanged.connect(
            lambda: self.scroller.ensureWidgetVisible(self.calendar.play, 0, em)
        )
        in_a_row = len(self.games) * max(game.minimumSizeHint().width() for game in self.games)
        fits = in_a_row / em + _MARGINS <= self.ems_wide
        games, columns = QGridLayout(), len(self.games) if fits and not is_wide else 2
        games.setSpacing(em * 2 // 3 if is_wide else em // 3)
        for index, game in enumerate(self.games):
            games.addWidget(game, *divmod(index, columns))
            games.setColumnStretch(index % columns, 1)
        whole, left = QHBoxLayout(sheet), QVBoxLayout()
        right = QVBoxLayout() if is_wide else left
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(em * 2 // 3)
        whole.addLayout(left, 3)
        if is_wide:
            whole.addLayout(right, 2)
        left.addWidget(self.journey)
        left.addLayout(games, 1)
        for widget in (self.streak, train, progress):
            right.addWidget(widget)
        right.addWidget(self.calendar, 1)
        return self.journey.first

    def _train_tile(self, parent: QWidget) -> QWidget:
        """For the game on the table, unless that has nothing to ask."""
        training = self._context.training
        games = (self._context.controller.rules, GAMES[MAIN_GAME])
        courses = (rules.course for rules in games if rules.course)
        sitting = next(s for c in courses if (s := training.due(c)).size)
        text, choice = self.tr("%n question(s)", None, sitting.size), self.tr("Train")
        if sitting.own_questions:
            text = self.tr(
                "{questions}, %n from your own games", None, sitting.own_questions
            ).format(questions=text)
        if sitting.answered:
            text = self.tr("{done} of {questions} answered").format(
                done=sitting.answered, questions=self.tr("%n question(s)", None, sitting.total)
            )
            choice = self.tr("Continue")
        elif today().isoformat() in sitting.store.sitting_days():
            text, choice = self.tr("Done for today"), self.tr("Train More")
        title = self.tr("Train today: {game}").format(game=game_name(sitting.course.game))
        start = partial(training.start, sitting.course)
        return self._small_tile(parent, title, text, action(parent, "train", choice, start))

    def _progress_tile(self, parent: QWidget) -> QWidget:
        won = sum(isinstance(prize, Trophy) for prize in self._context.prizes.earned())
        text = self.tr("{won} of %n trophies", None, len(Trophy)).format(won=won)
        show = partial(self.command_asked.emit, "progress")
        button = action(parent, "progress", self.tr("Progress"), show)
        return self._small_tile(parent, self.tr("Your way so far"), text, button)

    def _small_tile(self, parent: QWidget, title: str, text: str, button: QWidget) -> QWidget:
        frame, em = tile(parent), self.em
        row, words = QHBoxLayout(frame), QVBoxLayout()
        row.setContentsMargins(em, em // 2, em * 2 // 3, em // 2)
        words.setSpacing(0)
        words.addWidget(label(frame, title, name="heading"))
        words.addWidget(label(frame, text, name="muted"))
        row.addLayout(words, 1)
        row.addWidget(button)
        button.setAccessibleDescription(f"{title}. {text}")
        return frame
