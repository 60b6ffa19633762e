"""Tries an installed or frozen game from outside: `uv run packaging/smoke.py FOLDER`."""

import argparse
import os
import subprocess
import sys
import threading
import time
import wave
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTranslator

from links_qt import Deal, Game, read_game
from links_qt.coaching.reasons import Hint
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.languages import catalogue, codes
from links_qt.worker import WORKER_VARIABLE
from links_qt.worker.jobs import HintJob
from links_qt.worker.wire import Order, Reply, pack, unpack
from product import CONSOLE_NAME, NAME, ROOT, write_text
from sandbox import PATIENCE_SECONDS, Sandbox, SmokeError, expect, new_sandbox, wait_for

DEAL = "11486"
WON_FILE = ROOT / "tests" / "data" / f"won-{DEAL}.links"
WON_GAME = read_game(WON_FILE.read_text("utf-8"))
# From a program to the package: in a frozen folder, a macOS application and a wheel's environment.
_PACKAGE_PLACES = ("_internal", "../Resources", "../lib/python3*/site-packages")


def resources_are_whole(sandbox: Sandbox) -> None:
    beside = (sandbox.programs / NAME).resolve().parent
    copies = [path for place in _PACKAGE_PLACES for path in beside.glob(f"{place}/links_qt")]
    expect(bool(copies), f"the package near {beside}")
    for file in (ROOT / "resources").rglob("*"):
        # The game reads translations only once they are compiled.
        if file.is_file() and file.suffix != ".ts":
            copy = copies[0] / file.relative_to(ROOT)
            expect(copy.read_bytes() == file.read_bytes(), f"{copy} to be the same as {file}")


def console_solves_and_lists_deals(sandbox: Sandbox) -> None:
    command = sandbox.programs / CONSOLE_NAME
    if not sandbox.output(command, "solve", DEAL).startswith(f"{DEAL}: winnable"):
        raise SmokeError(f"Deal {DEAL} was not solved.")
    if not sandbox.output(command, "odds", DEAL).startswith(f"{DEAL}: about"):
        raise SmokeError(f"Deal {DEAL} got no odds.")
    if not sandbox.output(command, "deals", "easy")[:1].isdigit():
        raise SmokeError("No easy deals were listed.")


def game_opens_a_file(sandbox: Sandbox) -> None:
    with sandbox.playing(WON_FILE):
        opened = f"deal = {DEAL} AND cursor = {WON_GAME.cursor}"
        wait_for("the file's game", lambda: sandbox.has_attempt(opened))


def solver_answers_over_pipes(sandbox: Sandbox) -> None:
    sandbox.environment[WORKER_VARIABLE] = "1"
    # Both ways the ticket is a line feed, which a pipe in text mode would spoil.
    ticket, pipe = ord("\n"), subprocess.PIPE
    with sandbox.running(sandbox.programs / NAME, stdin=pipe, stdout=pipe) as solver:
        assert solver.stdin
        assert solver.stdout
        watchdog = threading.Timer(PATIENCE_SECONDS, solver.kill)
        watchdog.start()
        os.write(solver.stdin.fileno(), pack(Order(ticket, HintJob(Game(WON_GAME.deal)))))
        received = bytearray()
        reply = None
        while reply is None and (data := os.read(solver.stdout.fileno(), 4096)):
            received += data
            reply = next(unpack(received), None)
        watchdog.cancel()
    if not (isinstance(reply, Reply) and reply.ticket == ticket and isinstance(reply.answer, Hint)):
        raise SmokeError(f"The solver's reply was {reply}.")


def each_game_opens_and_gives_a_hint(sandbox: Sandbox) -> None:
    """A game's searches are imported late, so only a hint shows that they were packaged."""
    for name, rules in GAMES.items():
        with sandbox.playing("--game", name, "--deal", DEAL):
            sandbox.wait_for_window("Deal" if name == MAIN_GAME else rules.title)
            wait_for(f"a hint in {name}", partial(_gets_a_hint, sandbox, name))


def _gets_a_hint(sandbox: Sandbox, game: str) -> bool:
    """Asks once. On a busy machine a key may come before the window has the keyboard."""
    sandbox.press("h")
    deadline = time.monotonic() + 10
    # The hint is recorded only once the solver process has answered.
    while not sandbox.has_attempt(f"game = '{game}' AND hints = 1"):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def keys_win_a_deal(sandbox: Sandbox) -> None:
    with sandbox.playing("--deal", DEAL):
        sandbox.wait_for_window("Deal")
        sandbox.press(_winning_keys())
        wait_for("a win", lambda: sandbox.has_attempt(f"deal = {DEAL} AND won_at IS NOT NULL"))


def game_starts_in_another_language(sandbox: Sandbox) -> None:
    translator = QTranslator()
    translator.load(str(catalogue(code := codes()[1])))
    with sandbox.playing("--lang", code, "--deal", DEAL):
        title = translator.translate("Names", "Deal {number}") or "no translation"
        sandbox.wait_for_window(title.format(number=DEAL))


def drawing_makes_its_sound(sandbox: Sandbox) -> None:
    """ALSA plays into a pipe, so no sound card is needed."""
    speaker = sandbox.home / "speaker"
    subprocess.run(["mkfifo", speaker], check=True)
    device = f'pcm.!default {{ type file; slave.pcm null; file "{speaker}"; format raw }}'
    write_text(sandbox.home / ".asoundrc", device)
    write_text(sandbox.home / NAME / "settings.ini", "[preferences]\nsound=true\n")
    with wave.open(str(ROOT / "resources" / "sounds" / "draw.wav")) as sound:
        expected = sound.readframes(sound.getnframes()).strip(b"\0")
    heard = bytearray()

    def listen() -> None:
        with suppress(OSError), speaker.open("rb") as stream:
            while expected not in heard and (data := stream.read(4096)):
                heard.extend(data if heard else data.lstrip(b"\0"))
            # Closing the pipe early would be a fault of the device.
            while stream.read(4096):
                pass

    threading.Thread(target=listen, daemon=True).start()
    with sandbox.playing("--deal", DEAL):
        sandbox.wait_for_window("Deal")
        sandbox.press("d")
        wait_for("the sound of a draw", lambda: expected in heard)


def _winning_keys() -> Iterator[str]:
    position = Deal.numbered(WON_GAME.deal.number or 0).start()
    for move in WON_GAME.moves:
        piles = enumerate(position.piles, 1)
        keys = {pile[-1]: str(number) for number, pile in piles if pile}
        yield from [keys.get(card, "w") for card in move.cards] or ["d"]
        position = position.play(move)


def _checks() -> list[Callable[[Sandbox], None]]:
    checks: list[Callable[[Sandbox], None]] = [resources_are_whole]
    checks += [console_solves_and_lists_deals, game_opens_a_file, solver_answers_over_pipes]
    if sys.platform != "darwin":
        checks += [
            each_game_opens_and_gives_a_hint,
            keys_win_a_deal,
            game_starts_in_another_language,
        ]
    if sys.platform == "linux":
        checks += [drawing_makes_its_sound]
    return checks


def attempt(name: str, check: Callable[[], None]) -> bool:
    try:
        check()
    except (SmokeError, OSError, subprocess.TimeoutExpired) as error:
        print(f"FAILED  {name}: {error}", flush=True)
        return False
    print(f"ok      {name}", flush=True)
    return True


def passes(programs: Path) -> bool:
    def run(check: Callable[[Sandbox], None]) -> None:
        with new_sandbox(programs) as sandbox:
            check(sandbox)

    results = [attempt(check.__name__, partial(run, check)) for check in _checks()]
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description="Tries an installed or frozen game.")
    parser.add_argument("folder", type=Path, help=f"where {NAME} and {CONSOLE_NAME} are")
    return 0 if passes(parser.parse_args().folder.resolve()) else 1


if __name__ == "__main__":
    sys.exit(main())
