"""Every rule of the record, as one pure function.

docs/contributors/storage.md gives them in words.
"""

from datetime import date, datetime, timedelta

from links_qt.core.level import Level
from links_qt.core.moves import Outcome
from links_qt.record import events
from links_qt.record.deal_record import (
    Attempt,
    DealRecord,
    FirstTry,
    Help,
    Origin,
    SettledTry,
    Unjudged,
    Win,
)
from links_qt.record.events import How, Moment

_GRACE_AFTER_MIDNIGHT = timedelta(hours=1)


def apply(record: DealRecord, event: events.Event, now: Moment) -> DealRecord:
    """Returns the deal's record once this event has happened."""
    match event:
        case events.Opened(attempt):
            return _open(record, attempt, now)
        case events.Resumed(seen, copy_uid):
            attempt = record.find(seen) or _without_results(seen)
            if copy_uid:
                attempt = attempt._replace(uid=copy_uid, played=False, unjudged=Unjudged.NO)
            return _put(record, _visit(attempt, now))
        case events.Moved():
            return _move(record, event, now)
        case events.Helped(help):
            return _helped(record, help)
        case events.Reset():
            kept = tuple(_without_results(each) for each in record.attempts if each.on_table)
            return record._replace(attempts=kept, first_try=None) if kept else DealRecord()
    if (found := record.find(event.attempt)) is None:
        return record  # a reset has deleted it
    attempt = found._replace(milliseconds=max(found.milliseconds, event.attempt.milliseconds))
    return _note(_put(record, attempt), attempt, event, now)


def _note(
    record: DealRecord, attempt: Attempt, event: events.AttemptEvent, now: Moment
) -> DealRecord:
    """Applies an event that changes no move."""
    match event:
        case events.Hinted():
            counted = attempt._replace(hints=attempt.hints + (attempt.win is None))
            return _helped(_put(record, counted), Help.HINT)
        case events.ShownSolution():
            return _lose_first_try(_helped(record, Help.SOLUTION), _as_of(attempt, now))
        case events.ShownLost(_, loss):
            record = record._replace(impossible=record.impossible or loss.last_winnable is None)
            return _put(record, attempt._replace(shown_lost=attempt.shown_lost or now.order))
        case events.GaveUp():
            return _give_up(record, attempt, now)
        case events.SetAside():
            return _put(record, _set_aside(attempt))
        case events.Judged(_, loss) if attempt.unjudged:
            record = _put(record, judged := attempt._replace(unjudged=Unjudged.NO))
            if loss is None or loss.last_winnable is None:
                return record._replace(impossible=record.impossible or loss is not None)
            if attempt.unjudged is Unjudged.GIVEN_UP:
                return _lose(record, judged, judged._replace(order=attempt.given_up))
            return _lose_first_try(record, judged)
        case events.Graded(seen, accuracy) if seen.game.moves == attempt.game.moves:
            kept = accuracy if attempt.accuracy is None else attempt.accuracy
            return _put(record, attempt._replace(reviewed=True, accuracy=kept))
    return record


def _open(record: DealRecord, attempt: Attempt, now: Moment) -> DealRecord:
    game = attempt.game
    if game.moves:
        origin = Origin.WON_FILE if attempt.ending is Outcome.WON else Origin.FILE_MOVES
        attempt = attempt._replace(origin=origin, file_moves=len(game.moves))
        record = _helped(record, Help.FILE)
    if game.rules.known_lost(game.positions[0]):
        record = record._replace(impossible=True)
    record = _replace_other_lines(record, attempt, now)
    return _put(record, _visit(_as_of(_new_try(attempt, now), now), now))


def _move(record: DealRecord, event: events.Moved, now: Moment) -> DealRecord:
    seen, game, how, spare_uid = event
    attempt = record.find(seen)
    if attempt is None or attempt.game != seen.game:
        # A reset has deleted it, or another window has played on in it.
        attempt = _without_results(seen)._replace(uid=spare_uid)
    attempt = attempt._replace(milliseconds=seen.milliseconds)
    if how is How.UNDONE:
        attempt = attempt._replace(undos=attempt.undos + (attempt.win is None))
        record = _helped(record, Help.LOST_NOTICE) if attempt.shown_lost else record

    line, shared = attempt.game, attempt.game.shared_moves(game)
    if attempt.finished and shared == len(game.moves):
        game = line.at(game.cursor)
    elif attempt.finished and shared < len(line.moves):
        record = _put(record, _set_aside(attempt._replace(game=line.at_end())))
        attempt = _new_try(_branch(attempt), now)._replace(uid=spare_uid)

    attempt, grew = _visit(attempt._replace(game=game), now), game.moves != line.moves
    if grew:
        first = shared if how is How.FROM_REVIEW else line.cursor
        attempt = _with_new_moves(_as_of(attempt, now), first, how)
    own = how in (How.PLAYED, How.PLAYED_AS_HINTED) and attempt.origin is not Origin.WON_FILE
    if own:
        attempt = attempt._replace(played=True, first_move=attempt.first_move or now.order)
    record = _put(record, attempt)
    if own or grew:
        record = _replace_other_lines(record, attempt, now)
    if own and game.position.outcome is Outcome.WON and attempt.win is None:
        return _win(record, attempt, now)
    if grew and game.position.outcome is Outcome.STUCK and _can_lose(record, attempt):
        if _is_winnable(record, attempt):
            return _lose_first_try(record, attempt)
        return _put(record, attempt._replace(unjudged=Unjudged.STUCK))
    return record


def _with_new_moves(attempt: Attempt, first: int, how: How) -> Attempt:
    """Forgets what was known of the moves from index `first` on, which have just been made."""
    last = {How.PLAYED: first, How.PLAYED_AS_HINTED: first + 1}.get(how, len(attempt.game.moves))
    prompted = {index for index in attempt.prompted if index < first} | set(range(first, last))
    return attempt._replace(
        prompted=frozenset(prompted),
        file_moves=min(attempt.file_moves, first),
        reviewed=False,
        accuracy=None,
        unjudged=Unjudged.NO if attempt.unjudged is Unjudged.GIVEN_UP else attempt.unjudged,
    )


def _win(record: DealRecord, attempt: Attempt, now: Moment) -> DealRecord:
    others = [other for other in record.attempts if other.played and other.uid != attempt.uid]
    for other in others:
        # The win proves the deal winnable, which is all that a stuck line was waiting to hear.
        if other.ending is Outcome.STUCK and record.first_try is None:
            record = _lose_first_try(record, other)
    assisted = bool(record.help) or attempt.origin is not Origin.DEAL
    win = Win(
        now.order,
        now.time.timestamp(),
        attempt.game.cursor,
        seconds=max(1, attempt.milliseconds // 1000),
        assisted=assisted,
        day=_day_of_win(record, now.time),
        no_undo=not attempt.undos,
    )
    record = _put(record, attempt._replace(win=win))
    return _settle(record, _as_of(attempt, now), FirstTry.ASSISTED if assisted else FirstTry.WON)


def _day_of_win(record: DealRecord, time: datetime) -> date:
    """A daily deal that was begun on its day still counts for it just after midnight."""
    begun = {datetime.fromtimestamp(a.started_at, time.tzinfo).date() for a in record.attempts}
    just_before = (time - _GRACE_AFTER_MIDNIGHT).date()
    return just_before if just_before == record.day and just_before in begun else time.date()


def _replace_other_lines(record: DealRecord, attempt: Attempt, now: Moment) -> DealRecord:
    """Playing a deal on another line gives up the lines that were lost, or set aside for good."""
    is_new = all(other.uid != attempt.uid for other in record.attempts)
    for other in record.attempts:
        lost = other.shown_lost or other.ending is Outcome.STUCK
        if other.uid != attempt.uid and (lost or (is_new and not other.on_table)):
            record = _give_up(record, other, now)
    return record


def _give_up(record: DealRecord, attempt: Attempt, now: Moment) -> DealRecord:
    if not _can_lose(record, attempt) or attempt.lost_at is not None:
        return record
    if attempt.shown_lost or (attempt.ending is Outcome.STUCK and _is_winnable(record, attempt)):
        return _lose(record, attempt, _as_of(attempt, now))
    since = attempt.given_up if attempt.unjudged is Unjudged.GIVEN_UP else now.order
    return _put(record, attempt._replace(unjudged=Unjudged.GIVEN_UP, given_up=since))


def _lose(record: DealRecord, attempt: Attempt, when: Attempt) -> DealRecord:
    """Books a lost line that was given up. `when` is the line with the stamp of that moment."""
    if attempt.origin is not Origin.DEAL or record.impossible:
        return record
    record = _put(record, attempt._replace(lost_at=attempt.updated_at))
    return _lose_first_try(record, when)


def _lose_first_try(record: DealRecord, attempt: Attempt) -> DealRecord:
    counts = attempt.origin is Origin.DEAL and not record.impossible
    return _settle(record, attempt, FirstTry.LOST) if counts else record


def _settle(record: DealRecord, attempt: Attempt, result: FirstTry) -> DealRecord:
    """Settles the first try, at the attempt's stamp, unless something earlier has."""
    settled = SettledTry(result, attempt.level, attempt.order, attempt.updated_at)
    is_first = record.first_try is None or settled.order < record.first_try.order
    return record._replace(first_try=settled) if is_first else record


def _can_lose(record: DealRecord, attempt: Attempt) -> bool:
    return attempt.played and attempt.win is None and not record.impossible


def _is_winnable(record: DealRecord, attempt: Attempt) -> bool:
    """Whether that is known with no search. An impossible deal has no level and no first try."""
    return attempt.level is not Level.ANY or record.first_try is not None


def _set_aside(attempt: Attempt) -> Attempt:
    # With no move of the player's left standing, a file's game is only somebody else's.
    own = attempt.origin is Origin.DEAL or attempt.win or attempt.game.cursor > attempt.file_moves
    return attempt._replace(on_table=False, played=attempt.played and bool(own))


def _branch(attempt: Attempt) -> Attempt:
    """The same moves, clock and counts, with nothing that was found out or settled."""
    return attempt._replace(
        played=False,
        shown_lost=0,
        unjudged=Unjudged.NO,
        reviewed=False,
        accuracy=None,
        lost_at=None,
        win=None,
    )


def _without_results(attempt: Attempt) -> Attempt:
    """What goes on after a reset. A line that was won cannot be won a second time."""
    won = attempt.win or attempt.ending is Outcome.WON
    origin = Origin.WON_FILE if won else attempt.origin
    return _branch(attempt)._replace(origin=origin, shown_lost=attempt.shown_lost)


def _new_try(attempt: Attempt, now: Moment) -> Attempt:
    return attempt._replace(begun=now.order, first_move=0, started_at=now.time.timestamp())


def _visit(attempt: Attempt, now: Moment) -> Attempt:
    return attempt._replace(on_table=True, visited=now.order)


def _as_of(attempt: Attempt, now: Moment) -> Attempt:
    return attempt._replace(order=now.order, updated_at=now.time.timestamp())


def _helped(record: DealRecord, help: Help) -> DealRecord:
    return record._replace(help=record.help | {help})


def _put(record: DealRecord, attempt: Attempt) -> DealRecord:
    """Adds the attempt, or replaces the one with its uid."""
    attempts = {each.uid: each for each in (*record.attempts, attempt)}
    return record._replace(attempts=tuple(attempts.values()))
