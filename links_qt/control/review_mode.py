"""The mode in which a game is looked through, and what has been found in it so far."""

from collections.abc import Callable

from links_qt.coaching.reasons import Loss
from links_qt.control.modes import Mode
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.record.deal_record import Attempt


class ReviewMode(Mode):
    """Looks through a game up to its cursor. Any other move is a trial, and is not recorded."""

    can_end = False
    attempt: Attempt

    def __init__(self, attempt: Attempt, on_leaving: Callable[[], None]) -> None:
        self.attempt = attempt
        self._on_leaving = on_leaving
        assert attempt.game.rules.new_report
        self.report = attempt.game.rules.new_report(attempt.game, attempt.prompted)
        self.failed = False
        self.steered = False  # the player has taken the review somewhere
        self.searching_at: int | None = None  # where they are looking for the better move
        self.warning: tuple[Game, Loss] | None = None  # of a lost position, asked to be played on
        self._revealed: set[int] = set()

    @property
    def line(self) -> Game:
        return self.attempt.game

    @property
    def length(self) -> int:
        return self.line.cursor

    def at(self, cursor: int) -> Game:
        return self.line.at(max(0, min(cursor, self.length)))

    def anchor(self, game: Game) -> int:
        """The last position that this game shares with the line."""
        return min(game.cursor, self.length, game.shared_moves(self.line))

    def is_trial(self, game: Game) -> bool:
        return self.anchor(game) < game.cursor

    def tried(self, game: Game) -> list[Move]:
        """The moves of a trial, without the free kings that it may begin with."""
        finding = self.report.findings.get(cursor := self.anchor(game))
        kings = finding.kings if finding else ()
        return [move for move in game.moves[cursor : game.cursor] if move not in kings]

    def without_kings(self, cursor: int) -> Game:
        game, finding = self.at(cursor), self.report.findings.get(cursor)
        for king in finding.kings if finding else ():
            game = self._rejoin(game.play(king))
        return game

    def is_searching(self, game: Game) -> bool:
        return self.searching_at == self.anchor(game) and not self.tried(game)

    def warning_at(self, game: Game) -> Loss | None:
        return self.warning[1] if self.warning and self.warning[0] == game else None

    def hides_answer(self, cursor: int) -> bool:
        """Whether the better move is kept back here, until the player finds it or asks for it."""
        return self.report.is_mistake(cursor) and cursor not in self._revealed

    def reveal(self, cursor: int) -> None:
        self._revealed.add(cursor)
        self.searching_at = None

    def allows(self, game: Game, move: Move) -> bool:
        """Allows any move, but not the game's own while the player looks for a better one."""
        return not self.is_searching(game) or move != self.line.moves[self.anchor(game)]

    def play(self, game: Game, move: Move) -> Game:
        after, finding = game.play(move), self.report.findings.get(self.anchor(game))
        if finding and not self.tried(game) and finding.is_sound(move):
            self.reveal(finding.cursor)
        return self._rejoin(after)

    def undo(self, game: Game) -> Game:
        return self._rejoin(game.at(max(0, game.cursor - 1)))

    def redo(self, game: Game) -> Game:
        return game.redo() if self.is_trial(game) else self.at(game.cursor + 1)

    def leave(self) -> None:
        self._on_leaving()

    def _rejoin(self, game: Game) -> Game:
        return game if self.is_trial(game) else self.at(game.cursor)
