"""What the window asks of the mode that the table is in."""

from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from links_qt.control.change import Change
from links_qt.control.context import Context
from links_qt.control.hints import Advice
from links_qt.control.modes import Mode
from links_qt.games.game import Game
from links_qt.record.days import daily_day
from links_qt.ui.panels.panel import Message
from links_qt.ui.table.celebration import Celebration
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.options import TableOptions
from links_qt.ui.text.names import daily_name, game_and_deal, level_name

if TYPE_CHECKING:
    from links_qt.ui.modes.registry import Presenters
    from links_qt.ui.review.panel import ReviewPanel

M = TypeVar("M", bound=Mode)
# A lesson's or an example's cards are no game that a file could hold.
SHARING = frozenset({"save", "copy", "copy_number"})


class Presenter(QObject, Generic[M]):
    """A window has one for each kind of mode. Cards that a message names go into `marks`."""

    mode: M
    refused: ClassVar[frozenset[str]] = frozenset()  # the commands that it does not allow
    covers_table: ClassVar[bool] = False  # with its `screen`

    def __init__(self, context: Context, presenters: "Presenters") -> None:
        super().__init__(presenters)
        self._context = context
        self._presenters = presenters

    def name(self) -> str:
        """What stands for the deal's name in the title and the toolbar, if anything."""
        return ""

    def title(self) -> list[str]:
        attempt = self._context.controller.on_table
        day, game = daily_day(attempt.game), attempt.game
        parts = [daily_name(day) if day else "", *game_and_deal(game)]
        parts.append(level_name(attempt.level) if game.deal.number else "")
        return [self.name()] if self.name() else list(filter(None, parts))

    def options(self) -> TableOptions:
        return TableOptions(is_done=self._context.controller.position.is_won)

    def banner(self, marks: Highlights) -> Message | None:
        return None

    def notice(self, marks: Highlights) -> Message | None:
        return None

    def with_remark(self, notice: Message | None, remark: str) -> Message:
        """A remark must not take away a way back, or a step of a lesson."""
        if notice and notice.urgent and notice.choices:
            return notice._replace(text=f"{remark}\n{notice.text}")
        return Message(remark)

    def panel(self, marks: Highlights) -> "ReviewPanel | None":
        """Fills in and returns a panel to stand beside the table."""
        return None

    def screen(self) -> QWidget | None:
        """Fills in and returns a screen to stand in the table's place."""
        return None

    def focus_widget(self) -> QWidget:
        return self._presenters.view

    def announces(self, change: Change) -> bool:
        """Whether the narrator tells of this change, as the mode has no words of its own for it."""
        return True

    def stray_text(self) -> str:
        """The remark on a legal move that the mode does not allow."""
        return ""

    def celebration(self) -> Celebration:
        return Celebration.FAN

    def game_to_save(self) -> Game:
        return self._context.controller.game

    def advice(self) -> Advice:
        """What the coach has to say of the position on the table."""
        return self._context.hints.advice

    def can_hint(self) -> bool:
        return self._context.controller.can_advise

    def hint(self) -> None:
        self._context.controller.hint()

    def restart(self) -> None:
        self._context.dealer.restart()

    def page(self, direction: int) -> None:
        """Page Up is -1, and Page Down 1."""

    def escape(self, *, remark_shows: bool) -> None:
        """Escape, with no card picked. Any remark is then put away."""
        if not remark_shows:
            self._context.controller.resume_play()
