"""Starts the worker process, and turns what it writes into signals."""

import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Qt, Signal

import links_qt
from links_qt.worker import WORKER_VARIABLE
from links_qt.worker.jobs import Job
from links_qt.worker.wire import Done, Order, Reply, pack, unpack


class WorkerProcess(QProcess):
    answered = Signal(int, object)  # a ticket, and an answer
    done = Signal(int, object, bool)  # the fields of a Done
    died = Signal(str)  # with what it wrote on its error stream

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._received = bytearray()
        self._retired = False
        self.has_spoken = False
        self.readyReadStandardOutput.connect(self._read)
        self.finished.connect(self._report_death)
        # Queued, since a process that cannot start may say so before `launch` returns.
        self.errorOccurred.connect(self._report_death, Qt.ConnectionType.QueuedConnection)

    def launch(self) -> None:
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert(WORKER_VARIABLE, "1")
        self.setProcessEnvironment(environment)
        if getattr(sys, "frozen", False):
            self.start(sys.executable, [])
        else:
            # With -m the working folder comes first on the path: it must be ours.
            self.setWorkingDirectory(str(Path(links_qt.__file__).parent.parent))
            self.start(sys.executable, ["-m", "links_qt.worker.process"])

    def send(self, ticket: int, job: Job[object] | None) -> None:
        if self.isWritable():
            self.write(pack(Order(ticket, job)))

    def retire(self) -> None:
        """Ends the process, from which nothing more is then heard."""
        self._retired = True
        if self.state() is QProcess.ProcessState.NotRunning:
            self.deleteLater()
        else:
            self.finished.connect(self.deleteLater)
            self.kill()

    def _read(self) -> None:
        self.has_spoken = True
        self._received += self.readAllStandardOutput().data()
        for message in unpack(self._received):
            if self._retired:
                return
            if isinstance(message, Reply):
                self.answered.emit(*message)
            elif isinstance(message, Done):
                self.done.emit(*message)

    def _report_death(self) -> None:
        if not self._retired and self.state() is QProcess.ProcessState.NotRunning:
            words = bytes(self.readAllStandardError().data()) if self.isReadable() else b""
            self.died.emit(words.decode(errors="replace") or self.errorString())
