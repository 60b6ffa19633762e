"""Which decisions count for the rating, and the evidence that they have given."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from links_qt.coaching.rating import Evidence, evidence_of, total
from links_qt.coaching.review_analysis import ReviewAnalysis
from links_qt.core.level import Level
from links_qt.games.game import Game
from links_qt.games.ruleset import Ruleset
from links_qt.record.deal_record import Attempt, DealRecord, Origin
from links_qt.record.library import Library
from links_qt.record.rows import GARBLED, DealKey

# The curve goes back this far. Older games weigh nothing in the rating.
MOST_GAMES = 1500
_MOST_TO_CATCH_UP = 30
# Rows from a damaged library may hold anything.
_REACH = "SELECT CAST(max(reach) AS INTEGER) FROM ratings WHERE game = :game AND deal = :deal"
_LATEST = """
    SELECT deal, evidence FROM ratings WHERE game = :game ORDER BY at DESC, id DESC LIMIT :most"""
_LATEST_DEALS = """
    SELECT deal FROM attempts INDEXED BY attempts_by_sequence
    WHERE game = :game AND played ORDER BY sequence DESC LIMIT :most"""


class Stretch(NamedTuple):
    """The part of a line of moves that goes further into its deal than any line before it."""

    game: Game
    cursors: tuple[int, ...]  # of the moves in it that the player chose unaided
    start: int  # in the game's measure of progress
    reach: int
    at: float

    def weigh(self) -> Evidence:
        """Its evidence, found at once. The window leaves that to the worker."""
        rules = self.game.rules
        analysis = rules.coach and rules.coach.new_analysis(lambda: None)
        assert isinstance(analysis, ReviewAnalysis)
        return total(evidence_of(self.game, self.cursors, analysis, rules.course))


def new_stretch(record: DealRecord, attempt: Attempt, reached: int) -> Stretch | None:
    """What the attempt adds to a deal that has been rated as far as `reached`.

    Up to the furthest point of any earlier line, the player knew which cards were coming.
    """
    game = attempt.game.at_end()
    if (scale := game.rules.rating) is None:
        return None
    earlier = takewhile(lambda other: other.uid != attempt.uid, record.attempts)
    start = max([reached, *(scale.progress(other.game.positions[-1]) for other in earlier)])
    reach = scale.progress(game.position)
    cursors = tuple(
        cursor
        for cursor in range(attempt.file_moves, game.cursor)
        if scale.progress(game.positions[cursor]) >= start
        and cursor not in game.joined | attempt.prompted
    )
    return Stretch(game, cursors, start, reach, attempt.updated_at) if reach > start else None


def stretches_of(games: Iterable[Game]) -> list[Stretch]:
    """What counts of games that come with no record, taken as played in this order."""
    reached: dict[DealKey, int] = {}
    found = []
    for game in games:
        attempt, key = Attempt("", game, Level.ANY), DealKey.of(game)
        if stretch := new_stretch(DealRecord(), attempt, reached.get(key, 0)):
            reached[key] = stretch.reach
            found.append(stretch)
    return found


class RatingStore:
    def __init__(self, library: Library, rules: Ruleset) -> None:
        self._library = library
        self._database = library.database
        self._game = rules.name

    def reached(self, key: DealKey) -> int:
        """How far this deal has been rated."""
        return max(
            (reach or 0 for (reach,) in self._database.read(_REACH, **key._asdict())), default=0
        )

    def add(self, stretch: Stretch, evidence: Evidence) -> None:
        import json

        rounded = [round(pull, 3) for pull in evidence.pulls]
        text = json.dumps([rounded, {theme: round(c, 3) for theme, c in evidence.costs.items()}])
        row = (*DealKey.of(stretch.game), stretch.start, stretch.reach, text, stretch.at)
        sql = (
            "INSERT OR IGNORE INTO ratings (game, deal, start, reach, evidence, at)"
            " VALUES (?, ?, ?, ?, ?, ?)"
        )
        self._database.change(lambda connection: connection.execute(sql, row))

    def games(self, most: int = MOST_GAMES) -> list[Evidence]:
        """The evidence of each recent deal that had a decision, from the oldest."""
        import json

        deals: dict[object, Evidence] = {}
        rows = self._database.read(_LATEST, game=self._game, most=most)
        for deal, text in reversed(rows):
            with suppress(*GARBLED, RecursionError):
                if (evidence := Evidence(*json.loads(text))).is_whole:
                    deals[deal] = deals[deal].plus(evidence) if deal in deals else evidence
        return list(deals.values())

    def unrated(self) -> Iterator[Stretch]:
        """The latest deals that were never rated, such as those of an earlier release.

        A line with an undo is left out, as the moves that were taken back are not known.
        """
        rows = self._database.read(_LATEST_DEALS, game=self._game, most=_MOST_TO_CATCH_UP)
        for key in dict.fromkeys(DealKey(self._game, deal) for (deal,) in reversed(rows)):
            record = DealRecord() if self.reached(key) else self._library.record(key)
            first = next((attempt for attempt in record.attempts if attempt.game.moves), None)
            if first and first.origin is Origin.DEAL and first.played and not first.undos:
                yield from filter(None, [new_stretch(record, first, 0)])
