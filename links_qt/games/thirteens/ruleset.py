"""Thirteens as shared code sees it, with its coach, which needs no search."""

from collections.abc import Sequence
from typing import NamedTuple

from links_qt.coaching.coach import Analysis, Coach
from links_qt.coaching.course import BASICS, Course, Lesson, parse_cards, parse_moves
from links_qt.coaching.reasons import Hint, Loss
from links_qt.core.cards import DECK, Card
from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import Rows, greedy_line
from links_qt.core.problems import QT_TRANSLATE_NOOP, Problem
from links_qt.core.solving import Solution, Verdict
from links_qt.games.daily import WEEK, DailyDeals
from links_qt.games.ruleset import Row, Ruleset, stock_row
from links_qt.games.thirteens.rules import SPACES, Position, is_lost


class ThirteensAnalysis(Analysis[Position]):
    def loss(self, game: Playthrough[Position]) -> Loss | None:
        return Loss(None) if is_lost(game.position) else None

    def advise(self, game: Playthrough[Position]) -> Hint | Loss:
        """Gives a hint while any move is left, even in a lost deal: the player is to find out."""
        return self.hint(game) if game.position.legal_moves() else Loss(None)

    def hint(self, game: Playthrough[Position]) -> Hint:
        """Advises a pair rather than a king, which the player needs no help to find."""
        return Hint(game.position.legal_moves()[-1])


class Deal(NamedTuple):
    table: tuple[Card, ...]
    stock: tuple[Card, ...]
    number: int | None = None

    @property
    def name(self) -> str:
        return ThirteensRules.name

    def rows(self) -> Rows:
        return self.table, self.stock

    def start(self) -> Position:
        return Position(self.table, self.stock)


_LESSON = Lesson(
    BASICS,
    Deal(parse_cards("6S 2D KH 9C 5S QH 4H 7D AC 8D"), parse_cards("JC KS")),
    parse_moves("6S+7D KH 2D+JC 9C+4H QH+AC 5S+8D KS"),
    unguided=range(3, 7),
)


class ThirteensRules(Ruleset[Position]):
    name, title = "thirteens", QT_TRANSLATE_NOOP("Games", "Thirteens")
    other_names = ("treize",)
    rows = (Row("table", SPACES, Problem.TABLE_SIZE), stock_row(len(DECK) - SPACES))
    typed_lines = ((SPACES // 2, SPACES // 2),)
    levels = (Level.WINNABLE, Level.ANY)
    course = Course(name, {BASICS: _LESSON})
    daily = DailyDeals(name, week=[Level.WINNABLE] * len(WEEK))
    coach = Coach(ThirteensAnalysis)

    def deal(self, rows: Rows, number: int | None = None) -> Deal:
        return Deal(rows[0], rows[1], number)

    def known_lost(self, position: Position) -> bool:
        return is_lost(position)

    def sure_finish(self, position: Position) -> Sequence[Move]:
        """The moves to the win once the stock is gone, when every card has its partner in view."""
        return () if position.stock else greedy_line(position)

    def solve(self, position: Position) -> Solution:
        if is_lost(position):
            return Solution(Verdict.UNWINNABLE)
        return Solution(Verdict.WINNABLE, tuple(greedy_line(position)))
