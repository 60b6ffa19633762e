"""The subcommands about the player's own data: history, rating, backup and restore."""

import argparse
import json
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from links_qt import NotationError
from links_qt.coaching.rating import Rating, ratings
from links_qt.console.arguments import (
    ALL_GAMES,
    BadInputError,
    named_game,
    not_offered,
    printable,
    read_source,
)
from links_qt.core.problems import excerpt
from links_qt.games.registry import GAMES, KEYS, keys_of
from links_qt.record.backup import settings
from links_qt.record.backup.merge import Contents
from links_qt.record.backup.reading import read_backup
from links_qt.record.backup.reading import restore as restore_backup
from links_qt.record.backup.writing import ASKS_FOR_FORCE, write_backup
from links_qt.record.export import history_csv
from links_qt.record.folders import library_file, settings_file
from links_qt.record.library import Library
from links_qt.record.ratings import RatingStore, stretches_of
from links_qt.record.sqlite.database import TroubleKind
from links_qt.record.statistics import Statistics

_Item = TypeVar("_Item")


def history(options: argparse.Namespace) -> None:
    """A game's history takes in all its house rules, unless `--rules` names one set."""
    every_game = (options.game or "").lower() == ALL_GAMES
    if every_game and options.rules is not None:
        raise BadInputError("--rules needs one game, not all.")
    if options.rules is None:
        keys = list(KEYS) if every_game else keys_of(named_game(options.game).game)
    else:
        keys = [named_game(options.game, options.rules).name]
    with _library() as library:
        sys.stdout.writelines(history_csv(*(Statistics(library.database, GAMES[k]) for k in keys)))


def rating(options: argparse.Namespace) -> None:
    sources = [read_source(text, options.game, options.rules) for text in options.files]
    for rules in [source.rules for source in sources] or [named_game(options.game, options.rules)]:
        if rules.rating is None:
            raise not_offered("rating", rules)
    if any(isinstance(source.deals, range) for source in sources):
        raise BadInputError("rating takes files of games: a deal's number has no moves to rate.")
    if sources:
        lines = stretches_of(game for source in sources for game in source.games())
        games = [stretch.weigh() for stretch in _with_progress(lines)]
    else:
        with _library() as library:
            store = RatingStore(library, rules)
            for stretch in _with_progress([*store.unweighed(), *store.unrated()]):
                store.add(stretch, stretch.weigh())  # which a read-only library keeps in memory
            games = store.games()
    fields: dict[str, object] = dict.fromkeys(Rating._fields) | {"games": 0}
    words = "No rating: there is no game with a decision in it."
    for found in ratings(games)[-1:]:
        fields = found._asdict()
        words = "Rating {rating}, probably {low} to {high}; games: {games}".format(**fields)
        words += " (provisional)" * found.is_provisional
    print(json.dumps(fields) if options.json else words)


def backup(options: argparse.Namespace) -> None:
    with _library() as library, _about(options.file):
        contents = _run(write_backup(Path(options.file), library.database, force=options.force))
    print(f"Backed up: {_counts(contents)}.")


def restore(options: argparse.Namespace) -> None:
    with _about(options.file):
        found = _run(read_backup(Path(options.file)))
    if options.settings and found.choices is None:
        raise BadInputError(f"{excerpt(options.file, 200)}: This file holds no settings.")
    print(f"The backup holds {_counts(found.contents)}.", flush=True)
    library = Library(library_file())
    with closing(library.database), _progress_bar() as show:
        _check(library, passing=TroubleKind.DAMAGED)  # such a library has been set aside
        try:
            gain = restore_backup(found, library.database, show)
        finally:
            _tell_of_damage(library)
    print(f"Added: {_counts(gain.added)}.")
    if games := gain.continued:
        print(f"Brought up to date: {games:,} {'game' if games == 1 else 'games'}.")
    if options.settings and found.choices is not None:
        settings.put_choices(settings_file(), found.choices)
        print("The settings are restored, for the next launch.")


def _tell_of_damage(library: Library) -> None:
    for trouble in library.database.troubles:
        if trouble.kind is TroubleKind.DAMAGED:
            print(
                f"Your saved games were damaged. Games rescued: {trouble.salvaged:,}."
                f" The old file is kept as {printable(str(trouble.path))}."
            )


def _counts(contents: Contents) -> str:
    counts = [(name, n) for name, n in contents._asdict().items() if n or name != "stops"]
    return ", ".join(f"{n:,} {things[:-1] if n == 1 else things}" for things, n in counts)


@contextmanager
def _about(file: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        way_out = (
            " To replace it all the same, add --force." if error.problem in ASKS_FOR_FORCE else ""
        )
        raise BadInputError(f"{excerpt(file, 200)}: {error}{way_out}") from None


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], object]]:
    with tqdm(total=1.0, bar_format="{l_bar}{bar}|", leave=False, disable=None) as bar:
        yield lambda share: bar.update(share - bar.n)


def _run(job: Generator[float, None, _Item]) -> _Item:
    with _progress_bar() as show:
        while True:
            try:
                show(next(job))
            except StopIteration as end:
                result: _Item = end.value
                return result


@contextmanager
def _library() -> Iterator[Library]:
    """The player's library, to read. Trouble with it, before or after, is bad input."""
    library = Library(library_file(), read_only=True)
    with closing(library.database):
        _check(library)
        yield library
        _check(library)


def _check(library: Library, passing: TroubleKind | None = None) -> None:
    causes = {
        TroubleKind.DAMAGED: "is damaged",
        TroubleKind.NEWER: "is from a newer Links Solitaire",
        TroubleKind.OLDER_WINDOW: "is open in an older Links Solitaire: close that window first",
    }
    for kind, path, *_ in library.database.troubles:
        if kind is not passing:
            raise BadInputError(f"{path} {causes.get(kind, 'cannot be read')}.")


def _with_progress(games: Sequence[_Item]) -> Iterable[_Item]:
    return tqdm(games, unit="game", leave=False, disable=None)
