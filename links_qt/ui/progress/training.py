"""The Training page: the puzzle level, the results by theme, and the errors of recent games."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from links_qt.coaching.course import Course
from links_qt.coaching.puzzles import HARDEST, levels, puzzle_themes, puzzles_of, themes_to_train
from links_qt.coaching.weakness import CauseTally, causes, weakness
from links_qt.games.ruleset import Ruleset
from links_qt.record.sqlite.database import Database
from links_qt.record.training import TrainingStore
from links_qt.ui.art.paths import painting, tint
from links_qt.ui.dialogs.widgets import button, label
from links_qt.ui.games.registry import text_of
from links_qt.ui.look.dialog_style import dialog_colours
from links_qt.ui.progress.chart import Chart
from links_qt.ui.text.names import percent

_MOST_POINTS = 120
_GAMES_FOR_A_FIGURE, _WORTH_A_FIGURE = 10, 0.01


class WeaknessRow(QWidget):
    """Names the kind of error that costs the player most, with a button to train it."""

    theme_chosen = Signal(object, str)  # a Course, and the theme to train

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._found: tuple[Course, str] | None = None
        self.text, self.train = label(self), button(self, self.tr("Train This"), first=True)
        self.train.clicked.connect(self._choose)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.text, 1)
        row.addWidget(self.train)

    def show_for(self, rules: Ruleset, store: TrainingStore) -> None:
        games = store.errors_by_game() if puzzle_themes(rules.name) else []
        found = weakness(games, puzzle_themes(rules.name))
        self.setVisible(found is not None)
        if found and (course := rules.course):
            self._found, words = (course, found.theme), text_of(course)
            text = self.tr(
                "To work on: {theme}. Lately, such errors take {cost} off your chance in a game."
            )
            if len(games) < _GAMES_FOR_A_FIGURE or found.cost < _WORTH_A_FIGURE:
                text = self.tr("To work on: {theme}.")
            text = text.format(theme=words.title(found.theme), cost=percent(min(found.cost, 1)))
            self.text.setText(f"{text}\n{words.rule(found.theme)}")

    def _choose(self) -> None:
        if self._found:
            self.theme_chosen.emit(*self._found)


class _Bars(QWidget):
    """Upright bars side by side, or one that lies on its side. Each is a share of the room."""

    def __init__(self, shares: Sequence[float], colour: str, *, upright: bool) -> None:
        super().__init__()
        self._shares, self._colour, self._upright = shares, colour, upright
        line = self.fontMetrics().height()
        self.setMinimumWidth(3 * line)
        self.setFixedHeight(line if upright else line * 3 // 5)

    def paintEvent(self, _event: QPaintEvent) -> None:
        box, faint = QRectF(self.rect()), tint(dialog_colours().text, 0.16)
        step = min(box.width() / len(self._shares), box.height() * 0.7)
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faint)
            track = box.adjusted(0, box.height() - 1, 0, 0) if self._upright else box
            painter.drawRoundedRect(track, 3, 3)
            for index, share in enumerate(self._shares):
                bar = QRectF(0, 0, box.width() * share, box.height())
                if self._upright:
                    height = box.height() * (0.25 + 0.75 * share) if share else 2
                    bar = QRectF(index * step, box.height() - height, step * 0.75, height)
                painter.setBrush(QColor(self._colour) if share else faint)
                painter.drawRoundedRect(bar, 2, 2)


class _Table(QFrame):
    """A tile with a title and a caption, over rows that are made afresh."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tile")
        self.caption, self.rows = label(self, name="muted"), QWidget(self)
        self.box = QVBoxLayout(self)
        for widget in (label(self, title, scale=1.15), self.caption, self.rows):
            self.box.addWidget(widget)

    def show_rows(self, rows: Sequence[Sequence[QWidget]]) -> None:
        old, self.rows = self.rows, QWidget(self)
        self.box.replaceWidget(old, self.rows)
        old.hide()
        old.deleteLater()
        grid = QGridLayout(self.rows)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(self.fontMetrics().height())
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 2)
        for row, widgets in enumerate(rows):
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, row, column)
        self.rows.setVisible(bool(rows))


class TrainingPage(QWidget):
    theme_chosen = Signal(object, str)  # a Course, and the theme to train
    cause_chosen = Signal(object, str)  # a Course, and the theme of the errors to open

    def __init__(self, database: Database, parent: QWidget) -> None:
        super().__init__(parent)
        self._database = database
        self.level = Chart(self.tr("Puzzle level"), dialog_colours().accent, self)
        self.level.plot.name_of = lambda share: str(round(share * (HARDEST + 1)))
        self.errors = _Table(self.tr("Errors in your games"), self)
        self.weakness = WeaknessRow(self)
        self.errors.box.addWidget(self.weakness)
        self.weakness.theme_chosen.connect(self.theme_chosen)
        self.themes = _Table(self.tr("Puzzles by theme"), self)
        box = QVBoxLayout(self)
        box.setContentsMargins(0, 10, 0, 0)
        for widget in (self.level, self.errors, self.themes):
            box.addWidget(widget)
        box.addStretch()

    def show_course(self, rules: Ruleset, course: Course) -> None:
        store = TrainingStore(self._database, course.game)
        answers = store.answers()
        self._show_level(levels(answers))
        self._show_errors(course, store)
        self.weakness.show_for(rules, store)
        self._show_themes(course, answers)

    def _show_level(self, found: Sequence[int]) -> None:
        answered, shown = len(found) - 1, found[:: -(len(found) // _MOST_POINTS + 1)][::-1]
        self.level.plot.means = [level / (HARDEST + 1) for level in shown]
        self.level.plot.setVisible(bool(answered))
        self.level.plot.update()
        self.level.figure.setText(str(found[-1]))
        text = self.tr("It rises as you solve puzzles in Train, and falls as you miss them.")
        if answered:
            text = self.tr("From {first} to {last}, over %Ln answer(s).", None, answered)
        self.level.caption.setText(text.format(first=found[0], last=found[-1]))

    def _show_errors(self, course: Course, store: TrainingStore) -> None:
        games = store.errors_by_game()
        tallies = causes(games)
        most = max((count for tally in tallies for count in tally.by_game), default=1)
        text = self.tr("The coach looks through each game that you finish.")
        if tallies:
            text = self.tr(
                "Your last %n game(s), with a bar for each. The costliest cause is first.",
                None,
                len(games),
            )
        elif games:
            text = self.tr("None in your last %n game(s).", None, len(games))
        self.errors.caption.setText(text)
        self.errors.show_rows([self._error_row(course, tally, most) for tally in tallies])

    def _error_row(self, course: Course, tally: CauseTally, most: int) -> list[QWidget]:
        is_named = tally.theme in themes_to_train(course)
        title = text_of(course).title(tally.theme) if is_named else self.tr("Other causes")
        shares = [count / most for count in tally.by_game]
        opener = button(self, self.tr("%n position(s)", None, tally.errors))
        opener.setAccessibleName(f"{title}: {opener.text()}. {self._trend(tally)}".strip())
        opener.clicked.connect(partial(self._choose, self.cause_chosen, course, tally.theme))
        bars = _Bars(shares, dialog_colours().lost, upright=True)
        return [label(self, title), bars, self._figure(self._trend(tally)), opener]

    def _trend(self, tally: CauseTally) -> str:
        if tally.halves is None:
            return ""
        earlier, later = tally.halves
        if abs(earlier - later) < 2:
            return self.tr("Steady")
        return self.tr("Fewer lately") if later < earlier else self.tr("More lately")

    def _show_themes(self, course: Course, answers: Sequence[tuple[str, bool]]) -> None:
        theme_of = {puzzle.key: puzzle.theme for puzzle in puzzles_of(course.game)}
        results = Counter((theme_of.get(key), right) for key, right in answers)
        rows: list[list[QWidget]] = []
        for theme in filter(puzzle_themes(course.game).__contains__, themes_to_train(course)):
            right, title = results[theme, True], text_of(course).title(theme)
            total = right + results[theme, False]
            text = self.tr("{right} of {total}").format(right=right, total=total) if total else "–"
            train = button(self, self.tr("Train"))
            train.setAccessibleName(
                f"{train.text()}: {title}, {text}" if total else f"{train.text()}: {title}"
            )
            train.clicked.connect(partial(self._choose, self.theme_chosen, course, theme))
            bar = _Bars([right / max(1, total)], dialog_colours().won, upright=False)
            rows.append([label(self, title), bar, self._figure(text), train])
        solved = sum(dict(answers).values())
        self.themes.caption.setText(self.tr("You have solved %Ln in all.", None, solved))
        self.themes.caption.setVisible(bool(solved))
        self.themes.show_rows(rows)

    def _figure(self, text: str) -> QLabel:
        figure = label(self, text, name="muted")
        figure.setWordWrap(False)
        return figure

    def _choose(self, chosen: SignalInstance, course: Course, theme: str, _: bool = False) -> None:
        chosen.emit(course, theme)
