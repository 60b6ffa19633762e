"""The screen of the Journey's map."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolTip, QVBoxLayout, QWidget

from links_qt.control.modes import ScreenMode
from links_qt.control.settings import Look
from links_qt.games.journey import all_stops
from links_qt.record.deal_record import MOST_STARS
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.home.journey_tile import play_text
from links_qt.ui.home.markers import Marker, RewardMarker
from links_qt.ui.home.screen import Screen, action, flicking, line
from links_qt.ui.home.trail import Trail
from links_qt.ui.text.journey_text import stars_text
from links_qt.ui.text.prize_text import prize_name


class MapScreen(Screen):
    def _contents(self) -> object:
        return self._context.journey.progress, self._context.journey.in_hand()

    def _build(self, page: QWidget) -> QWidget:
        journey, em = self._context.journey, self.em
        progress, most = journey.progress, MOST_STARS * len(all_stops())
        bar = QFrame(page)
        bar.setObjectName("bar")
        stars = line(bar, f"★ {progress.stars()}/{most}", "gold")
        stars.setAccessibleName(stars_text(progress.stars(), most))
        row = QHBoxLayout(bar)
        row.setContentsMargins(em, em // 3, em // 2, em // 3)
        row.setSpacing(em)
        row.addWidget(line(bar, self.tr("The Journey"), "heading"))
        row.addWidget(stars, 1)
        if place := journey.next_place():
            row.addWidget(action(bar, "next", play_text(place, journey), journey.go_on, first=True))

        self.trail = Trail(journey, self._context.prizes.earned(), self.skin, em, page)
        self.trail.place_chosen.connect(journey.open)
        self.trail.reward_chosen.connect(self._choose_reward)
        self.trail.reached.connect(self._bring_into_view)
        self.scroller = flicking(self.trail, self.tr("The Journey’s map"))
        box = QVBoxLayout(page)
        box.setContentsMargins(0, 0, 0, 0)
        box.setSpacing(0)
        box.addWidget(bar)
        box.addWidget(self.scroller, 1)
        # The trail knows its height only once it has its width.
        self.scroller.verticalScrollBar().rangeChanged.connect(self._show_focus)
        mode = self._context.controller.mode
        left = mode.came_from if isinstance(mode, ScreenMode) else None
        is_unfinished = left and not progress.is_done(left)
        self._first = (is_unfinished and self.trail.marker_of(left)) or self.trail.here
        return self._first

    def _sheet(self) -> str:
        colours, em = self.skin.colours, self.em
        edge = colours.text if self.skin.look is Look.CONTRAST else "rgba(255, 255, 255, 60)"
        return f"""{super()._sheet()}
            #bar, QScrollBar:vertical {{ background: {colours.panel}; margin: 0; }}
            #chapter {{ background: {colours.panel}; border: 1px solid {edge}; font-weight: 600;
                border-radius: {round(em * 0.8)}px; padding: {em // 4}px {em * 2 // 3}px; }}"""

    def _show_focus(self) -> None:
        focus = self.trail.focusWidget()
        marker = focus if isinstance(focus, Marker) else self._first
        self.scroller.ensureVisible(marker.x(), marker.y(), 0, self.scroller.height() // 2)

    def _bring_into_view(self, marker: Marker) -> None:
        self.scroller.ensureWidgetVisible(marker, 0, 2 * marker.height())
        # A prize has no words on it, and a key brings up no tip by itself.
        text = marker.toolTip() if isinstance(marker, RewardMarker) else ""
        QToolTip.showText(marker.mapToGlobal(marker.rect().center()), text, self)

    def _choose_reward(self, marker: RewardMarker) -> None:
        text, spot = marker.toolTip(), marker.mapToGlobal(marker.rect().center())
        if marker.is_done:
            self._context.prizes.use(marker.reward)
            text = self.tr("{prize} is now in use.").format(prize=prize_name(marker.reward))
        QTimer.singleShot(0, self, lambda: QToolTip.showText(spot, text, self))
        announce(self, text)
