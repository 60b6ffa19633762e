"""The large clock of Thirteens, and the time to beat."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from links_qt.record.statistics import Statistics
from links_qt.ui.art.skin import Skin
from links_qt.ui.games.thirteens.layout import ThirteensLayout
from links_qt.ui.panels.game_widgets import GameWidgets, TableFacts
from links_qt.ui.panels.panel import plain_label
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.text.names import duration

_FOR_THE_TIME = 0.68  # of the room's height


class RaceClock(GameWidgets):
    shows_clock = True

    def __init__(self, source: TableFacts, area: QWidget) -> None:
        super().__init__(source, area)
        self._clock, self._library = source.clock, source.library
        self.time, self.best = plain_label(area), plain_label(area)
        for label in (self.time, self.best):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._clock.ticked.connect(self._show_time)

    def show(self, marks: Highlights, *, under_banner: bool) -> None:
        best = Statistics(self._library.database, self._controller.rules).best_seconds()
        playing = self._controller.mode.recorded and self._controller.position.cards_left > 0
        wanted = self._settings.now.show_clock and playing
        self._show_time()
        self.best.setText(self.tr("Best {time}").format(time=duration(best or 0)))
        self.time.setVisible(wanted)
        self.best.setVisible(wanted and best is not None)

    def hide(self) -> None:
        self.time.hide()
        self.best.hide()

    def place(self, layout: TableLayout, skin: Skin, em: int) -> None:
        assert isinstance(layout, ThirteensLayout)
        room = layout.clock.toRect()
        upper = round(room.height() * _FOR_THE_TIME)
        self.time.setGeometry(room.adjusted(0, 0, 0, upper - room.height()))
        self.best.setGeometry(room.adjusted(0, upper, 0, 0))
        for label, colour in ((self.time, skin.colours.text), (self.best, skin.colours.muted)):
            style = f"color: {colour}; font-size: {round(label.height() * 0.74)}px;"
            if style != label.styleSheet():
                label.setStyleSheet(style)

    def _show_time(self) -> None:
        self.time.setText(duration(self._clock.milliseconds // 1000))
