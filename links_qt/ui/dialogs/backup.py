"""Game → Back Up… and Restore…, from the choice of a file to the last word."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QMessageBox, QProgressBar, QProgressDialog, QWidget

from links_qt.control.context import Context
from links_qt.core.problems import NotationError, Problem, excerpt
from links_qt.record.backup.merge import Contents, Gain
from links_qt.record.backup.reading import SUFFIX, Backup, read_backup, refuse_own_file, restore
from links_qt.record.backup.settings import put_choices
from links_qt.record.backup.writing import ASKS_FOR_FORCE, write_backup
from links_qt.record.days import day_of, today
from links_qt.record.files import explaining_errors
from links_qt.record.folders import data_folder, settings_file
from links_qt.ui.dialogs.common import (
    choose_file,
    documents,
    message_box,
    present,
    question,
    show_warning,
)
from links_qt.ui.text.error_text import problem_text
from links_qt.ui.text.names import day_name

_Result = TypeVar("_Result")
_STEPS = 100
_TIME_TO_APPEAR = 60  # in milliseconds, before a job's first step keeps the window busy


class BackupDialogs(QObject):
    restored = Signal()

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._database, self._settings = context.library.database, context.settings
        self._window = window
        self._bar: QProgressBar | None = None  # of the job that runs

    def ask_back_up(self) -> None:
        name = f"links-solitaire-{today()}{SUFFIX}"
        choose_file(self._window, self.tr("Back Up"), self._kinds(), documents(), name, self._write)

    def ask_restore(self) -> None:
        # The backup that a reset has made is in a folder that few could find.
        with_backups = (f for f in (documents(), data_folder()) if any(f.glob(f"*{SUFFIX}")))
        folder = next(with_backups, documents())
        choose_file(self._window, self.tr("Restore"), self._kinds(), folder, "", self._read)

    def _kinds(self) -> list[str]:
        return [self.tr("Backups") + f" (*{SUFFIX} *.sqlite3)", self.tr("All files (*)")]

    def _write(self, path: Path, *, force: bool = False) -> None:
        def tell(contents: Contents) -> None:
            heading = self.tr("Backed up to “{name}”.").format(name=excerpt(path.name, 60))
            advice = self.tr("On another computer, open it with Game → Restore.")
            self._inform(heading, f"{self._holds(contents)}\n{advice}")

        def fail(error: NotationError) -> None:
            if error.problem not in ASKS_FOR_FORCE:
                self._fail(self.tr("Nothing was backed up."), error)
                return
            heading = self.tr("Lose what “{name}” holds?").format(name=excerpt(path.name, 60))
            advice = self.tr("To lose nothing, restore it first or choose another name.")
            if error.problem is Problem.NOT_REPLACEABLE:
                advice = self.tr("To lose nothing, choose another name.")
            detail = f"{problem_text(error)} {advice}"
            replace = partial(self._write, path, force=True)
            present(question(self._window, heading, detail, self.tr("Replace"), replace))

        self._settings.flush()
        job = write_backup(path, self._database, force=force)
        self._run(job, self.tr("Backing up…"), tell, fail)

    def _read(self, path: Path) -> None:
        def read() -> Generator[float, None, Backup]:
            with explaining_errors():
                refuse_own_file(path)
            return (yield from read_backup(path))

        heading = self.tr("“{name}” could not be restored, and nothing has changed.")
        fail = partial(self._fail, heading.format(name=excerpt(path.name, 60)))
        self._run(read(), self.tr("Reading…"), partial(self._confirm, fail), fail)

    def _fail(self, heading: str, error: NotationError) -> None:
        show_warning(self._window, heading, problem_text(error))

    def _confirm(self, fail: Callable[[NotationError], None], backup: Backup) -> None:
        heading = self.tr("Restore this backup?")
        lines = [self._holds(backup.contents)]
        if backup.last_played:
            text = self.tr("Its last game is from {date}.")
            lines[0] += " " + text.format(date=day_name(day_of(backup.last_played)))
        lines.append(self.tr("Whatever this computer lacks is added, and nothing is deleted."))
        box = message_box(self._window, heading, "\n".join(lines))
        box.setIcon(QMessageBox.Icon.NoIcon)
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        settings_too = QCheckBox(self.tr("Also use its settings"), box)
        box.setCheckBox(settings_too)
        settings_too.setVisible(backup.choices is not None)

        def start() -> None:
            job = self._merge(backup, with_settings=settings_too.isChecked())
            self._run(job, self.tr("Restoring…"), self._tell_gain, fail)

        go = box.addButton(self.tr("Restore"), QMessageBox.ButtonRole.AcceptRole)
        go.clicked.connect(start)
        box.setDefaultButton(go)
        present(box)

    def _merge(self, backup: Backup, *, with_settings: bool) -> Generator[float, None, Gain]:
        yield 0
        gain = restore(backup, self._database, self._draw_progress)
        if with_settings and backup.choices is not None:
            self._settings.flush()
            try:
                put_choices(settings_file(), backup.choices)
            except NotationError as error:
                self._fail(self.tr("The settings could not be restored."), error)
            self._settings.reload()
        return gain

    def _draw_progress(self, share: float) -> None:
        """Moves the bar but, unlike its dialog, lets in no event, as a transaction is open."""
        if self._bar:
            self._bar.setValue(round(share * _STEPS))

    def _tell_gain(self, gain: Gain) -> None:
        self.restored.emit()
        lines = []
        if any(gain.added):
            lines.append(self.tr("Added: {contents}.").format(contents=self._listed(gain.added)))
        if gain.continued:
            lines.append(self.tr("Brought up to date: %Ln game(s).", None, gain.continued))
        nothing = self.tr("This computer already had all its games.")
        self._inform(self.tr("The backup is restored."), "\n".join(lines) or nothing)

    def _holds(self, contents: Contents) -> str:
        text = self.tr("It holds {contents}.").format(contents=self._listed(contents))
        return text if any(contents) else self.tr("It holds no game yet.")

    def _listed(self, contents: Contents) -> str:
        texts = (
            self.tr("%Ln game(s)", None, contents.games),
            self.tr("%Ln lesson(s)", None, contents.lessons),
            self.tr("%Ln solved puzzle(s)", None, contents.puzzles),
            self.tr("%Ln stop(s) of the Journey", None, contents.stops),
        )
        return QLocale().createSeparatedList(
            [text for text, count in zip(texts, contents, strict=True) if count]
        )

    def _inform(self, heading: str, detail: str) -> None:
        box = message_box(self._window, heading, detail)
        box.setIcon(QMessageBox.Icon.NoIcon)
        present(box)

    def _run(
        self,
        job: Generator[float, None, _Result],
        doing: str,
        then: Callable[[_Result], None],
        fail: Callable[[NotationError], None],
    ) -> None:
        """Runs a job a step at a time, under a bar that can cancel it between two steps."""
        bar = QProgressDialog(doing, self.tr("Cancel"), 0, _STEPS, self._window)
        bar.setWindowTitle("Links Solitaire")
        self._bar = bar.findChild(QProgressBar)
        timer = QTimer(bar, singleShot=True)

        def step() -> None:
            try:
                share = next(job)
            except StopIteration as end:
                bar.accept()
                then(end.value)
            except NotationError as error:
                bar.accept()
                fail(error)
            else:
                bar.setValue(round(share * _STEPS))  # which may take in a click on Cancel
                if bar.isVisible():
                    timer.start(0)

        timer.timeout.connect(step)
        bar.canceled.connect(bar.reject)
        bar.finished.connect(timer.stop)
        bar.finished.connect(lambda: job.close())
        present(bar)
        timer.start(_TIME_TO_APPEAR)
