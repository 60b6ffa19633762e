"""Writes a backup. The job is a generator that yields the share done, for a progress bar."""

import io
import sqlite3
import time
import zipfile
from collections.abc import Generator
from contextlib import closing
from itertools import count
from pathlib import Path

from links_qt.core.problems import NotationError, Problem
from links_qt.record.backup import reading, settings, soundness
from links_qt.record.backup.merge import Contents, merge
from links_qt.record.files import explaining_errors, write_atomically
from links_qt.record.folders import data_folder, settings_file
from links_qt.record.sqlite.database import Database

ASKS_FOR_FORCE = (Problem.BACKUP_HOLDS_MORE, Problem.NOT_REPLACEABLE)


def write_backup(
    path: Path, database: Database, *, force: bool = False
) -> Generator[float, None, Contents]:
    """Raises only `NotationError`. The file is written whole or not at all.

    Without `force`, it replaces only a backup whose games, lessons and puzzles it holds too.
    """
    with explaining_errors():
        reading.refuse_own_file(path)
        is_guarded = not force and path.is_file() and path.stat().st_size > 0
    replaced = (yield from _read_replaced(path)) if is_guarded else None
    try:
        with closing(database.snapshot()) as library:
            library.execute("PRAGMA temp_store = MEMORY")
            for done, table in enumerate(soundness.COLUMNS, 1):
                yield 0.3 + done / 30
                soundness.drop_unsound_rows(library, table)
            # Whatever else the old one has, such as moves that were undone since, goes on in this.
            with library:
                library.execute("BEGIN")
                if replaced and not merge(replaced.tables, library).is_nothing:
                    raise NotationError(Problem.BACKUP_HOLDS_MORE)
            contents = Contents.of(library)
            yield 0.55
            library.execute("VACUUM")
            data = library.serialize()
    except sqlite3.Error:
        raise NotationError(Problem.LIBRARY_REFUSES) from None
    reading.refuse_over_the_limit(len(data))
    packed, source = io.BytesIO(), io.BytesIO(data)
    choices = settings.choices_in(settings.text_of(settings_file()))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        # `open` gives a member no date, and zip has none before 1980.
        with archive.open(reading.SETTINGS, "w") as member:
            member.write(settings.as_text(choices).encode())
        with archive.open(reading.LIBRARY, "w") as member:
            while member.write(source.read(1 << 20)):
                yield 0.6 + 0.35 * source.tell() / len(data)
    write_atomically(path, packed.getvalue())
    return contents


def back_up_before_reset(database: Database) -> None:
    """Puts a backup under a new name in the data folder. Raises only `NotationError`."""
    database.catch_up()  # which makes the folder again, if that was deleted
    stem = f"before-reset-{time.strftime('%Y-%m-%d')}"
    paths = (data_folder() / f"{stem}-{number}{reading.SUFFIX}" for number in count(1))
    path = next(path for path in paths if not path.exists())
    for _ in write_backup(path, database):
        pass


def _read_replaced(path: Path) -> Generator[float, None, reading.Backup]:
    job = reading.read_backup(path)
    try:
        while True:
            yield 0.3 * next(job)
    except StopIteration as end:
        backup: reading.Backup = end.value
    except NotationError as error:
        if error.problem is Problem.TEMPORARY_FOLDER:
            raise
        raise NotationError(Problem.NOT_REPLACEABLE) from None
    if backup.choices is None:  # a bare library
        raise NotationError(Problem.NOT_REPLACEABLE)
    return backup
