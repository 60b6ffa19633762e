"""The system's own message box and language, reached without Qt."""

import os
import shutil
import subprocess
import sys
import textwrap

_TITLE = "Links Solitaire"
_ERROR_ICON, _IN_FRONT = 0x10, 0x10000
# The text is an argument of the script, so nothing in it can be taken for AppleScript.
_ALERT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"


def is_error_stream_read() -> bool:
    if sys.platform == "win32":
        # A windowed program has the stream only if whoever started it asked for it.
        return sys.stderr is not None
    return any(map(os.isatty, range(3)))


def show_message(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON | _IN_FRONT)
    elif command := next((c for c in _commands(text) if shutil.which(str(c[0]))), None):
        # The box outlives the game and holds none of its streams, so no script waits for it.
        nothing = subprocess.DEVNULL
        subprocess.Popen(
            command,
            env=_outside_environment(),
            stdin=nothing,
            stdout=nothing,
            stderr=nothing,
            start_new_session=True,
        )


def preferred_languages() -> str:
    """The user's languages as the system lists them, favourite first, such as `fr_CA:en`."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        command = ["defaults", "read", "-g", "AppleLanguages"]
        return subprocess.run(command, capture_output=True, text=True, timeout=5).stdout
    return next(filter(None, map(os.getenv, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")


def _commands(text: str) -> list[list[str | bytes]]:
    if sys.platform == "darwin":
        return [["osascript", "-e", _ALERT, _TITLE, text]]
    return [
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", text],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", "-title", _TITLE, _for_xmessage(text)],
        ["notify-send", "--urgency=critical", _TITLE, text],
    ]


def _for_xmessage(text: str) -> bytes:
    """Wraps and encodes the text for `xmessage`, which wraps no line and knows only Latin-1."""
    wrapper = textwrap.TextWrapper(80, break_long_words=False, break_on_hyphens=False)
    lines = map(wrapper.fill, text.splitlines())
    return "\n".join(lines).replace("’", "'").encode("latin-1", "replace")


def _outside_environment() -> dict[str, str]:
    """The environment for another program, without a frozen game's libraries, which break it."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
