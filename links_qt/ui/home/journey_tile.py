"""The Journey on Home: the chapter under way, in its own country, and the next stop."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from links_qt.control.context import Context
from links_qt.control.journey import JourneyController
from links_qt.control.settings import Look
from links_qt.games.journey import Place, Stop, all_stops, chapters
from links_qt.record.deal_record import MOST_STARS
from links_qt.record.prizes import reward_of
from links_qt.ui.art.paths import painting, pen, tint
from links_qt.ui.art.prizes import prize_picture
from links_qt.ui.art.scenery import LANDS, draw_land
from links_qt.ui.art.skin import Skin
from links_qt.ui.art.stars import draw_star
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.home.screen import action, line
from links_qt.ui.home.trail import chapter_title
from links_qt.ui.text.journey_text import stars_text, stops_text
from links_qt.ui.text.prize_text import prize_text
from links_qt.ui.text.win_text import DOT

translate = QCoreApplication.translate


def play_text(place: Place, journey: JourneyController) -> str:
    if isinstance(place, Stop) and journey.is_under_way(place):
        return translate("Journey", "Continue Stop {number}").format(number=place.number)
    if isinstance(place, Stop):
        return translate("Journey", "Play Stop {number}").format(number=place.number)
    return translate("Journey", "Play the Lesson")


class StopDots(QLabel):
    """A chapter's stops on a line. One that is won is gold, and a star if it has all three."""

    def __init__(self, stars: Sequence[int], colour: str, em: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._stars, self._colour = stars, colour
        self.setFixedSize(round(em * 1.7) * len(stars), round(em * 1.5))
        self.setAccessibleName(stops_text(sum(map(bool, stars)), len(stars)))

    def paintEvent(self, _event: QPaintEvent) -> None:
        step, radius = self.width() / len(self._stars), self.height() * 0.27
        with painting(self) as painter:
            for index, stars in enumerate(self._stars):
                centre = QPointF(step * index + self.height() / 2, self.height() / 2)
                if stars == MOST_STARS:
                    draw_star(painter, centre, self.height() * 0.9, self._colour, earned=True)
                    continue
                painter.setPen(pen(self._colour if stars else tint("#ffffff", 0.75), 1.5))
                painter.setBrush(QColor(self._colour) if stars else tint("#000000", 0.25))
                painter.drawEllipse(centre, radius, radius)


class JourneyTile(QWidget):
    def __init__(self, context: Context, skin: Skin, em: int, parent: QWidget) -> None:
        super().__init__(parent)
        journey, self._skin, self._em = context.journey, skin, em
        progress = journey.progress
        place = journey.next_place()
        chapter = self._chapter = place.chapter if place else chapters()[-1]
        lead = [self.tr("The Journey"), self.tr("Chapter {number}").format(number=chapter.number)]
        if progress.best:
            lead.append(stars_text(progress.stars(), MOST_STARS * len(all_stops())))
        title = chapter_title(chapter) if place else self.tr("You have won every stop")
        stars = [progress.best.get(stop, 0) for stop in chapter.stops]

        buttons, words = QHBoxLayout(), QVBoxLayout()
        offered = (
            [action(self, "next", play_text(place, journey), journey.go_on, first=True)]
            if place
            else []
        )
        offered.append(action(self, "map", self.tr("Map"), journey.show_map, first=not place))
        for button in offered[1:]:
            button.setObjectName("onScenery")
        self.first = offered[0]
        self.first.setAccessibleDescription(f"{DOT.join(lead)}. {title}")
        for button in offered:
            buttons.addWidget(button)
        buttons.setSpacing(em // 2)
        buttons.addStretch()
        words.setSpacing(em // 4)
        words.addWidget(label(self, DOT.join(lead)))
        words.addWidget(label(self, title, name="title"))
        words.addWidget(StopDots(stars, skin.colours.accent, em, self))
        words.addSpacing(em // 4)
        words.addLayout(buttons)

        reward, picture = reward_of(chapter.number), QLabel(self)
        is_earned = progress.has_finished(chapter)
        picture.setPixmap(prize_picture(reward, 5 * em, self.devicePixelRatioF(), earned=is_earned))
        picture.setAccessibleName(prize_text(reward, earned=is_earned))
        picture.setToolTip(picture.accessibleName())
        row = QHBoxLayout(self)
        row.setContentsMargins(em, round(em * 0.7), em, round(em * 0.8))
        row.addLayout(words, 1)
        row.addLayout(prize := QVBoxLayout())
        prize.addStretch()
        prize.addWidget(picture, alignment=Qt.AlignmentFlag.AlignHCenter)
        if not is_earned:
            to_go = line(self, self.tr("%n stop(s) to go", None, stars.count(0)), "onScenery")
            prize.addWidget(to_go, alignment=Qt.AlignmentFlag.AlignHCenter)
        prize.addStretch()

    def paintEvent(self, _event: QPaintEvent) -> None:
        box, look, outline = QRectF(self.rect()), self._skin.look, QPainterPath()
        outline.addRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
        number, is_dark = self._chapter.number, look is Look.DARK
        with painting(self) as painter:
            if look is not Look.CONTRAST:
                ground = QColor(LANDS[number - 1].ground)
                painter.fillPath(outline, ground.darker(170 if is_dark else 98))
                painter.setClipPath(outline)
                land = box.adjusted(0, box.height() * 0.72, 0, 0)
                draw_land(
                    painter,
                    number,
                    land,
                    self._em / 5.5,
                    dim=is_dark,
                    clear=(25 * self._em, 10 * self._em),
                )
                painter.setClipping(False)
            edge = tint("#ffffff", 1 if look is Look.CONTRAST else 0.25)
            painter.strokePath(outline, pen(edge, 1))
