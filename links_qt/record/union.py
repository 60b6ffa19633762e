"""Unites two computers' lines of one try. The result does not depend on which is whose."""

from collections.abc import Iterable, Sequence

from links_qt.core.moves import spell
from links_qt.record.deal_record import Attempt, new_uid


def unite(ours: Sequence[Attempt], theirs: Sequence[Attempt]) -> list[Attempt]:
    """Every line that no other has gone on from. One that includes ours takes its uid and table."""
    lines = [*ours, *theirs]
    united: list[Attempt] = []
    for line in lines:
        including = [other for other in lines if other.includes(line)]
        if all(map(line.includes, including)) and not any(map(line.includes, united)):
            united.append(_joined(including, filter(line.includes, lines)))
    return _in_our_places(united, ours)


def _joined(copies: Sequence[Attempt], included: Iterable[Attempt]) -> Attempt:
    """One line from its copies: as it was first played, and with its cursor as last seen."""
    first = min(copies, key=lambda copy: (copy.order, copy.updated_at, _as_played(copy)))
    last = max(copies, key=lambda copy: (copy.visited, copy.game.cursor))
    wins = [copy.win for copy in copies if copy.win]
    accuracies = [copy.accuracy for copy in copies if copy.accuracy is not None]
    # Counts stop at a win. Until then, a line that went on elsewhere sheds no undo.
    counted = copies if wins else list(included)
    return first._replace(
        game=first.game.at(last.game.cursor),
        visited=last.visited,
        milliseconds=max(copy.milliseconds for copy in copies),
        undos=max(line.undos for line in counted),
        hints=max(line.hints for line in counted),
        unjudged=max(copy.unjudged for copy in copies),
        given_up=max(copy.given_up for copy in copies),
        reviewed=any(copy.reviewed for copy in copies),
        accuracy=max(accuracies, default=None),
        first_move=min((copy.first_move for copy in copies if copy.first_move), default=0),
        win=min(wins, key=lambda win: (win.order, not win.assisted, win.seconds), default=None),
    )


def _as_played(line: Attempt) -> tuple[object, ...]:
    """What settles a tie between copies, so that their order never does."""
    game = line.game
    return spell(game.moves), sorted(game.joined), sorted(line.prompted), line.origin, line.level


def _in_our_places(united: Sequence[Attempt], ours: Sequence[Attempt]) -> list[Attempt]:
    """Each line keeps its uid and table here, or takes over those of one that it replaces."""
    free = sorted(ours, key=lambda own: (own.on_table, own.visited), reverse=True)
    places: dict[int, Attempt] = {}
    latest_first = sorted(enumerate(united), key=lambda entry: -entry[1].order)
    for must_be_the_same in (True, False):
        for index, line in latest_first:
            fitting = (own for own in free if line.includes(own))
            own = next((o for o in fitting if o.includes(line) or not must_be_the_same), None)
            if own and index not in places:
                places[index] = own
                free.remove(own)
    return [
        line._replace(
            uid=places[index].uid if index in places else new_uid(),
            on_table=(index in places and places[index].on_table)
            or any(own.on_table and line.includes(own) for own in free),
        )
        for index, line in enumerate(united)
    ]
