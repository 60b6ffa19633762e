"""Updates the catalogues in resources/translations from the source, and compiles them.

Translate what it lists as unfinished, in Qt Linguist or any editor, then run it again.
"""

import argparse
import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from links_qt.assets import resource
from links_qt.languages import ENGLISH

_ROOT = Path(__file__).parents[1]
NOTES = tomllib.loads(Path(__file__).with_name("translator_notes.toml").read_text("utf-8"))
# These are also written as JSON, for the packages and for a game that cannot start Qt.
_WITHOUT_QT = ("Language", "Failure", "Packages", "Installer")
_HEADING = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'


def update(folder: Path, new: Sequence[str] = ()) -> list[str]:
    """Returns the texts that still need translating."""
    sources = [*sorted((_ROOT / "links_qt").rglob("*.py")), _ROOT / "packaging" / "words.py"]
    known = (path.stem.removeprefix("links_") for path in folder.glob("links_*.ts"))
    unfinished = []
    for code in sorted({*known, *new}):
        path = folder / f"links_{code}.ts"
        flags = ["-no-obsolete", "-locations", "none", "-target-language", code]
        if code == ENGLISH:
            flags.append("-pluralonly")
        _run("lupdate", *flags, *sources, "-ts", path)
        catalogue = ElementTree.parse(path).getroot()
        _add_notes(catalogue)
        compile_catalogue(catalogue, path)
        unfinished += [
            f"{code}: {message.findtext('source')}"
            for message in catalogue.iter("message")
            if message.find("translation[@type]") is not None
        ]
    return unfinished


def compile_catalogue(catalogue: ElementTree.Element, path: Path) -> None:
    """Writes the `.ts` file, and beside it what the game reads."""
    _write(path, _HEADING + ElementTree.tostring(catalogue, "unicode"))
    _run("lrelease", path, "-qm", path.with_suffix(".qm"))
    if catalogue.get("language") != ENGLISH:
        _write(path.with_suffix(".json"), _as_json(catalogue))


def _add_notes(catalogue: ElementTree.Element) -> None:
    """Tells the translator what each placeholder holds, and what an unclear message means."""
    for context in catalogue.iter("context"):
        own = NOTES.get(context.findtext("name", ""), {})
        for message in context.iter("message"):
            source = message.findtext("source", "")
            notes = [own.get("*"), own.get(source) or NOTES["anywhere"].get(source)]
            for name in dict.fromkeys(re.findall(r"{(\w+)}", source)):
                notes.append(f"{{{name}}}: {NOTES['placeholders'][name]}")
            if any(notes):
                comment = ElementTree.Element("extracomment")
                comment.text, comment.tail = " ".join(filter(None, notes)), "\n        "
                message.insert(len(message) - 1, comment)


def _as_json(catalogue: ElementTree.Element) -> str:
    texts = {
        name: {
            message.findtext("source"): text
            for message in context.iter("message")
            if (text := message.findtext("translation"))
        }
        for context in catalogue.iter("context")
        if (name := context.findtext("name")) in _WITHOUT_QT
    }
    return json.dumps(texts, ensure_ascii=False, indent=1)


def _write(path: Path, text: str) -> None:
    path.write_text(f"{text}\n", "utf-8", newline="\n")


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.translations", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="a language to add, as sv or pt_PT")
    sys.exit("\n".join(update(resource("translations"), parser.parse_args().new)) or None)
