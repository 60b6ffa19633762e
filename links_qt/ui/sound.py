"""Plays the game's few sounds. With no audio device, or none wanted, it is silent."""

import os
import threading
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import StrEnum
from queue import Empty, SimpleQueue

from links_qt.assets import resource
from links_qt.control.change import Change
from links_qt.control.settings import Settings

RATE = 22050
_SAMPLE_BYTES = 2
_STDERR = 2
_SECONDS_KEPT_OPEN = 4


class Sound(StrEnum):
    """The game's sounds. Each value is the name of a file."""

    DRAW = "draw"
    PAIR = "pair"
    RUN = "run"
    REFUSAL = "refusal"
    STUCK = "stuck"
    WIN = "win"


class Sounds:
    """Plays sounds. Loading `miniaudio` and opening a device are slow, so a thread does both."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._requests: SimpleQueue[Sound | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._samples = bytearray()

    def play(self, name: Sound) -> None:
        if not self._settings.now.sound:
            return
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._requests.put(name)

    def close(self) -> None:
        if self._thread:
            self._requests.put(None)
            self._thread.join(1)

    def follow(self, change: Change, *, in_a_run: bool) -> None:
        """Plays the sound of a move."""
        if change.moves:
            pair = Sound.RUN if in_a_run else Sound.PAIR
            self.play(pair if change.moves[0].cards else Sound.DRAW)

    def _serve(self) -> None:
        while name := self._requests.get():
            # Whatever an audio system raises, this sound is dropped, and the next tries again.
            with suppress(Exception):
                if not self._play_until_quiet(name):
                    return

    def _play_until_quiet(self, name: Sound | None) -> bool:
        """Plays sounds, then closes the device so an idle game does no work. False means stop."""
        import miniaudio

        signed = miniaudio.SampleFormat.SIGNED16
        with _hushed():
            device = miniaudio.PlaybackDevice(
                signed, 1, RATE, buffersize_msec=30, app_name="Links Solitaire"
            )
        with device:
            if device.backend == "Null":
                return True
            stream = self._stream()
            next(stream)
            device.start(stream)
            while name:
                sound = miniaudio.wav_read_s16(resource("sounds", f"{name}.wav").read_bytes())
                self._samples = bytearray(sound.samples)
                try:
                    name = self._requests.get(timeout=_SECONDS_KEPT_OPEN)
                except Empty:
                    return True
        return False

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            samples, size = self._samples, frames * _SAMPLE_BYTES
            chunk = bytes(samples[:size])
            del samples[:size]
            frames = yield chunk.ljust(size, b"\0")


@contextmanager
def _hushed() -> Iterator[None]:
    """Silences the error stream, where ALSA and JACK print from C whatever they fail to find."""
    with ExitStack() as undo:
        # A windowed program may have no error stream at all.
        with suppress(OSError):
            undo.callback(os.close, kept := os.dup(_STDERR))
            undo.callback(os.close, null := os.open(os.devnull, os.O_WRONLY))
            undo.callback(os.dup2, kept, _STDERR)
            os.dup2(null, _STDERR)
        yield
