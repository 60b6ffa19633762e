"""The report of a game of Links."""

from links_qt.coaching.graded_report import GradedReport
from links_qt.core.moves import Move
from links_qt.games.links.coach.answers import Finding
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.themes import theme_of
from links_qt.games.links.rules import Position


class LinksReport(GradedReport[Finding, Position]):
    def is_plain_error(self, cursor: int, move: Move) -> bool:
        return breaks_count(self.game.positions[cursor], move)

    def theme(self, cursor: int) -> str:
        return theme_of(self.game.positions[cursor], self.move(cursor), self.findings[cursor])
