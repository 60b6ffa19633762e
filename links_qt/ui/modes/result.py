"""The presenter of a daily deal's result."""

from links_qt.control.modes import ResultMode
from links_qt.ui.modes.endings import Endings
from links_qt.ui.modes.presenter import Presenter
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.options import TableOptions


class ResultPresenter(Presenter[ResultMode]):
    def options(self) -> TableOptions:
        return TableOptions(shows_score=True, is_done=True)

    def banner(self, marks: Highlights) -> Message:
        replay = Choice(self.tr("Replay"), self.restart)
        close = Choice(self.tr("Close"), self._context.controller.resume_play)
        return Endings(self._context, self._presenters.remarked.emit).won([replay, close])
