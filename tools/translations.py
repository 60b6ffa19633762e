"""Updates the .ts files from the source, and compiles them: `uv run python -m tools.translations`.

Translate what it lists as unfinished, in Qt Linguist or any editor, then run it again.
"""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PySide6

import links_qt
from links_qt.assets import resource

# English needs a catalogue only for its plurals.
_LANGUAGES = {"en": ["-pluralonly"], "fr": []}


def update(folder: Path) -> list[str]:
    """Returns the texts that still need translating."""
    sources = sorted(map(str, Path(links_qt.__file__).parent.rglob("*.py")))
    unfinished = []
    for language, options in _LANGUAGES.items():
        catalogue = folder / f"links_{language}.ts"
        flags = ["-no-obsolete", "-locations", "none", "-target-language", language, *options]
        _run("lupdate", *flags, *sources, "-ts", str(catalogue))
        _run("lrelease", str(catalogue), "-qm", str(catalogue.with_suffix(".qm")))
        unfinished += [
            f"{language}: {message.findtext('source')}"
            for message in ElementTree.parse(catalogue).iter("message")
            if message.find("translation[@type]") is not None
        ]
    return unfinished


def _run(tool: str, *arguments: str) -> None:
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    sys.exit("\n".join(update(resource("translations"))) or None)
