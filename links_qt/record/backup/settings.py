"""Takes the player's choices out of the settings file, and puts them in, with no Qt."""

import configparser
import io
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from links_qt.record.files import write_atomically

# The window's place is left out, as it belongs to one screen.
_SECTIONS = ("preferences", "levels", "rules", "done", "stops")
_NAME, _VALUE = re.compile("[a-z0-9_-]{1,40}"), re.compile("[a-z0-9_+* -]{1,4000}")
_MOST_IN_A_SECTION = 200

Choices = Mapping[str, Mapping[str, str]]  # by section, then by name


def choices_in(text: str) -> Choices:
    """Only plain words pass, so no value that Qt would decode into an object."""
    file = _parse(text)
    return {
        section: {
            name: word
            for name, value in file.items(section)[:_MOST_IN_A_SECTION]
            if _NAME.fullmatch(name) and _VALUE.fullmatch(word := value.strip('"').lower())
        }
        for section in _SECTIONS
        if file.has_section(section)
    }


def as_text(choices: Choices, over: str = "") -> str:
    """A settings file with these choices, in place of those in the file `over`."""
    file, text = _parse(over), io.StringIO()
    for section in ("preferences", "levels", "rules"):
        file.remove_section(section)
    file.read_dict(choices)
    file.write(text, space_around_delimiters=False)
    return text.getvalue()


def text_of(path: Path) -> str:
    with suppress(OSError):
        return path.read_text("utf-8-sig", "replace")
    return ""


def put_choices(path: Path, choices: Choices) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, as_text(choices, over=text_of(path)))


def _parse(text: str) -> configparser.RawConfigParser:
    file = configparser.RawConfigParser(delimiters="=", strict=False)
    # Qt passes over a line that it cannot read, and knows no value that goes on for several.
    lines = (line.strip() for line in text.split("\n"))
    file.read_file(["[General]", *(line for line in lines if re.match(r"\[\w+\]$|\w[^=]*=", line))])
    return file
