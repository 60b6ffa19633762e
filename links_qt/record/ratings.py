"""Which decisions count for the rating, and the evidence that they have given."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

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
_ROWS = """
    SELECT deal, CAST(sequence AS INTEGER), CAST(start AS INTEGER), CAST(reach AS INTEGER),
        moves, cursors, evidence
    FROM ratings WHERE game = :game AND deal {} ORDER BY sequence, deal, start"""
_OF_DEAL = _ROWS.format("= :deal")
_OF_LATEST_DEALS = _ROWS.format(
    "IN (SELECT deal FROM ratings WHERE game = :game ORDER BY sequence DESC, deal DESC LIMIT :most)"
)
_LATEST_LINES = """
    SELECT deal, CAST(sequence AS INTEGER) FROM attempts INDEXED BY attempts_by_visit
    WHERE game = :game AND played ORDER BY visited DESC, deal LIMIT :most"""


class Stretch(NamedTuple):
    """The part of a line of moves that goes further into its deal than any line before it."""

    game: Game
    cursors: tuple[int, ...]  # of the moves in it that the player chose unaided
    start: int  # in the game's measure of progress
    reach: int
    order: int  # the stamp of the line's latest move

    def weigh(self) -> Evidence:
        """Its evidence, found at once. The window leaves that to the worker."""
        rules = self.game.rules
        analysis = rules.coach and rules.coach.new_analysis(lambda: None)
        assert isinstance(analysis, ReviewAnalysis)
        return total(evidence_of(self.game, self.cursors, analysis))


def new_stretch(record: DealRecord, attempt: Attempt, reached: int) -> Stretch | None:
    """What the attempt adds to a deal that has been rated as far as `reached`.

    Up to the furthest point of any earlier try, the player knew which cards were coming.
    """
    game = attempt.game.at_end()
    if (scale := game.rules.rating) is None:
        return None
    earlier = (other for other in record.attempts if other.begun < attempt.begun)
    start = max([reached, *(scale.progress(other.game.positions[-1]) for other in earlier)])
    reach = scale.progress(game.position)
    cursors = tuple(
        cursor
        for cursor in range(attempt.file_moves, game.cursor)
        if scale.progress(game.positions[cursor]) >= start
        and cursor not in game.joined | attempt.prompted
    )
    return Stretch(game, cursors, start, reach, attempt.order) if reach > start else None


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


class _Row(NamedTuple):
    deal: int | str
    order: int
    start: int
    reach: int
    moves: str  # empty from before they were kept
    cursors: str
    evidence: str  # empty until it is weighed


def _counted(found: Iterable[Any]) -> Iterator[_Row]:
    """The stretches that count, so that no part of a deal does twice. They come in order of play.

    Two computers' stretches may overlap. The later is then cut short, and must be weighed again.
    """
    rows = list(map(_Row._make, found))
    stored = {(row.deal, row.order, row.start) for row in rows}
    reached: dict[int | str, int] = {}
    for row in rows:
        if row.start < (start := reached.get(row.deal, 0)):
            if row.reach <= start or not row.moves or (row.deal, row.order, start) in stored:
                continue
            row = row._replace(start=start, evidence="")
        reached[row.deal] = row.reach
        yield row


class RatingStore:
    """A stretch is stored before it is weighed, so that quitting loses none."""

    def __init__(self, library: Library, rules: Ruleset) -> None:
        self._library = library
        self._database = library.database
        self._rules = rules

    def new_in(self, attempt: Attempt) -> Stretch | None:
        """What this line adds to the stretches that were played before it."""
        key = DealKey.of(attempt.game)
        return new_stretch(self._library.record(key), attempt, _reach(self._of(key), attempt))

    def add(self, stretch: Stretch, evidence: Evidence | None) -> None:
        import json

        text, key = "", DealKey.of(stretch.game)
        if evidence:
            text = json.dumps([[round(pull, 3) for pull in evidence.pulls]])
        moves, cursors = key.spell(stretch.game), " ".join(map(str, stretch.cursors))
        row = (*key, stretch.order, stretch.start, stretch.reach, moves, cursors, text)
        sql = """
            INSERT INTO ratings (game, deal, sequence, start, reach, moves, cursors, evidence)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game, deal, sequence, start)
            DO UPDATE SET evidence = excluded.evidence WHERE evidence = ''"""
        self._database.change(lambda connection: connection.execute(sql, row))

    def games(self, most: int = MOST_GAMES) -> list[Evidence]:
        """The evidence of each recent deal that had a decision, from the oldest."""
        import json

        deals: dict[object, Evidence] = {}
        for deal, *_, text in self._latest(most):
            with suppress(*GARBLED, RecursionError):
                if (evidence := Evidence(json.loads(text)[0])).is_whole:
                    deals[deal] = deals[deal].plus(evidence) if deal in deals else evidence
        return list(deals.values())

    def unweighed(self) -> Iterator[Stretch]:
        """The stretches that count and have no evidence yet."""
        for row in self._latest(MOST_GAMES):
            if not row.evidence and (scale := self._rules.rating):
                with suppress(*GARBLED):
                    game = DealKey(self._rules.name, row.deal).replay(row.moves)
                    cursors = tuple(
                        cursor
                        for cursor in map(int, row.cursors.split())
                        if cursor < game.cursor
                        and scale.progress(game.positions[cursor]) >= row.start
                    )
                    yield Stretch(game, cursors, row.start, row.reach, row.order)

    def unrated(self) -> Iterator[Stretch]:
        """What is new in the latest lines, such as those played with the rating turned off.

        It stops at a line with an undo, as the moves that were taken back are not known.
        """
        found = self._database.read(_LATEST_LINES, game=self._rules.name, most=_MOST_TO_CATCH_UP)
        for deal, latest in dict(sorted(map(tuple, found), key=lambda row: row[1])).items():
            rows = self._of(key := DealKey(self._rules.name, deal))
            if rows and rows[-1].order >= latest:
                continue
            record, reached = self._library.record(key), 0
            for line in takewhile(lambda line: not line.undos, record.attempts):
                reached = max(reached, _reach(rows, line))
                is_own = line.played and line.origin is Origin.DEAL
                if is_own and (stretch := new_stretch(record, line, reached)):
                    reached = stretch.reach
                    yield stretch

    def _of(self, key: DealKey) -> list[_Row]:
        return list(_counted(self._database.read(_OF_DEAL, **key._asdict())))

    def _latest(self, most: int) -> Iterator[_Row]:
        return _counted(self._database.read(_OF_LATEST_DEALS, game=self._rules.name, most=most))


def _reach(rows: Iterable[_Row], line: Attempt) -> int:
    """How far the deal had been rated by the time of this line's latest move."""
    return max((row.reach for row in rows if row.order <= line.order), default=0)
