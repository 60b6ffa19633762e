import os
import wave

import miniaudio
import pytest

from links_qt.assets import resource
from tests.games import WON, greedy_game
from tools.sounds import write_all


def samples(path):
    with wave.open(str(path)) as file:
        return file.readframes(file.getnframes())


class Speaker:
    """Stands in for an audio device, and pulls sound only when a test asks."""

    stream = None
    backend = "Test"

    def __init__(self, *_format, app_name, **_options):
        Speaker.name = app_name

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        pass

    def start(self, stream):
        Speaker.stream = stream


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setattr(Speaker, "stream", None)
    monkeypatch.setattr(miniaudio, "PlaybackDevice", Speaker)
    return Speaker


def test_the_script_makes_the_sounds_that_ship(tmp_path):
    write_all(tmp_path)
    made = {path.name: len(samples(path)) for path in tmp_path.glob("*.wav")}
    assert made == {path.name: len(samples(path)) for path in resource("sounds").iterdir()}


def test_each_event_has_its_sound_once_sound_is_on(player, speaker, qtbot):
    def hears(name):
        wanted = samples(resource("sounds", f"{name}.wav"))
        qtbot.waitUntil(
            lambda: bool(speaker.stream) and speaker.stream.send(99_999).startswith(wanted)
        )

    player.by_keys(WON.moves[:5])
    assert speaker.stream is None
    player.controllers.settings.update(sound=True)
    player.press("d")
    hears("draw")
    player.click("QS")
    hears("refusal")
    player.by_keys(WON.moves[6:7])
    hears("pair")
    player.by_keys(WON.moves[7:])
    hears("win")
    player.paste(greedy_game(1).undo())
    player.by_keys(greedy_game(1).moves[-1:])
    hears("stuck")


def test_the_menu_switches_it_and_the_mixer_gets_the_games_name(player, speaker, qtbot):
    player.wiring.commands.actions["sound"].trigger()
    qtbot.waitUntil(lambda: speaker.stream is not None)
    assert (player.controllers.settings.now.sound, speaker.name) == (True, "Links Solitaire")
    player.wiring.commands.actions["sound"].trigger()
    assert not player.controllers.settings.now.sound


def test_no_device_is_silence_until_there_is_one(launch, speaker, monkeypatch, capfd, qtbot):
    tries = []

    def no_device(*_format, **_options):
        os.write(2, b"ALSA lib: cannot find card 0")
        tries.append(1)
        raise miniaudio.MiniaudioError("no device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    player = launch({"sound": True}, deal=11486)
    player.press("d")
    qtbot.waitUntil(lambda: bool(tries))
    monkeypatch.setattr(miniaudio, "PlaybackDevice", speaker)
    player.press("d")
    qtbot.waitUntil(lambda: speaker.stream is not None)
    player.wiring.sounds.close()
    assert (player.game.cursor, player.notice) == (2, "")
    os.write(2, b"and the stream works again")
    assert capfd.readouterr().err == "and the stream works again"
