"""The interface of a game: all that shared code may ask of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from links_qt.assets import deal_list
from links_qt.coaching.coach import Coach
from links_qt.core.cards import Card
from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyDeal, P, Rows, first_king
from links_qt.core.problems import Problem
from links_qt.core.shuffle import shuffled
from links_qt.games.daily import DailyDeals

if TYPE_CHECKING:
    from links_qt.coaching.coach import NewReport
    from links_qt.coaching.course import Course
    from links_qt.core.solving import Printout, Solution


class Row(NamedTuple):
    """A line of cards in a game file, and what to say if it has the wrong number of them."""

    name: str
    size: int
    wrong_size: Problem


def stock_row(size: int) -> Row:
    return Row("stock", size, Problem.STOCK_SIZE)


class Score(NamedTuple, Generic[P]):
    """How a game is scored. `points` takes its start and its moves, and need not replay them."""

    points: Callable[[P, Sequence[Move]], int]
    most: int

    def of(self, game: Playthrough[P]) -> int:
        return self.points(game.positions[0], game.moves[: game.cursor])


class RatingScale(NamedTuple, Generic[P]):
    """What a game that rates its players says about the scale."""

    # How far a deal has been played. Up to there, the player knows more than the table shows.
    progress: Callable[[P], int]
    landmarks: Mapping[str, int]  # the ratings of simulated players, by name, from the weakest
    levels: Mapping[Level, int]  # the least rating that each level suits, from the easiest


class Ruleset(ABC, Generic[P]):
    """A family's rules and extras, under one game's options. It loads no search early."""

    known_options: ClassVar[frozenset[str]] = frozenset()
    rows: Sequence[Row]
    row_words: Sequence[str] = ()  # what a file may say before a row's number
    # The sizes of the lines in which people also type its table, in the order of the deck.
    typed_lines: Sequence[Sequence[int]] = ()
    levels: Sequence[Level] = (*GRADED_LEVELS, Level.ANY)

    # What a game may offer beyond its table. Shared code asks for these, never for the game's name.
    coach: Coach[P] | None = None
    new_course: "Callable[[], Course[P]] | None" = None
    daily: DailyDeals | None = None
    score: Score[P] | None = None
    rating: RatingScale[P] | None = None

    def __init__(self, name: str, title: str, options: frozenset[str] = frozenset()) -> None:
        if unknown := options - self.known_options:
            raise ValueError(f"{title} has no option {min(unknown)}")
        self.name, self.title, self.options = name, title, options
        # `name` is the key of this set of rules. All the sets of one game share a table.
        self.game, *self.house_rules = name.split("+")
        if self.house_rules:
            self.daily = self.new_course = self.rating = None

    @property
    def heading(self) -> str:
        """The lines of a game file that name the game and any house rules."""
        rules = f"\nrules: {' '.join(self.house_rules)}" if self.house_rules else ""
        return f"game: {self.game}{rules}"

    @cached_property
    def course(self) -> "Course[P] | None":
        return self.new_course() if self.new_course else None

    @property
    def new_report(self) -> "NewReport[P] | None":
        """The function that makes a review's report, or None if this game cannot be reviewed."""
        return self.coach.new_report if self.coach else None

    @abstractmethod
    def deal(self, rows: Rows, number: int | None = None) -> AnyDeal[P]: ...

    def dealt(self, deck: Sequence[Card], number: int | None = None) -> AnyDeal[P]:
        """The deal of a deck in this order, whose cards fill one row after another."""
        cards = iter(deck)
        return self.deal([tuple(islice(cards, row.size)) for row in self.rows], number)

    def numbered(self, number: int) -> AnyDeal[P]:
        return self.dealt(shuffled(number), number)

    def catalogue(self, level: Level) -> Sequence[int]:
        """The level's deal numbers in rising order, or none if it has no list."""
        return deal_list(self.game, level) if level in GRADED_LEVELS else ()

    def winnable_share(self) -> float:
        """The share of shuffles that can be won. Only a game with house rules is asked."""
        raise NotImplementedError

    def printer(self, command: str) -> "Callable[[P], Printout] | None":
        """What a command of `links-cli` that only some games have prints for a position."""
        return None

    def known_lost(self, position: P) -> bool:
        """Whether a loss shows with no search. All must, if `Level.WINNABLE` has no list."""
        return False

    def harmless_king(self, position: P) -> Move | None:
        """The removal of a free king, if one can leave at no cost to the game."""
        return first_king(position.free_cards())

    def sure_finish(self, position: P) -> Sequence[Move]:
        """The moves to the win once no choice matters any more, else none. It must be quick."""
        return ()

    @abstractmethod
    def solve(self, position: P) -> "Solution":
        """Raises `NotImplementedError` under options that its solver does not know."""
