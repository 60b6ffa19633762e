"""What every package calls the game, and where the build finds its inputs."""

import platform
from pathlib import Path
from string import Template

import words
from links_qt import __version__

NAME = "links-solitaire"
CONSOLE_NAME = "links-cli"
TITLE = "Links Solitaire"
AUTHORS = "The Links Solitaire contributors"
MIME_TYPE = "application/x-links-solitaire"

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent


def package_stem(system: str) -> str:
    # Windows has its own name for the processor, and its packages may be wrapped on Linux.
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"{NAME}-{__version__}-{system}-{machine}"


def fill_template(name: str, **values: object) -> str:
    text = (PACKAGING / "templates" / name).read_text("utf-8")
    template = Template(words.in_every_language(text, is_xml=name.endswith(".xml")))
    return template.substitute(values, version=__version__, authors=AUTHORS, mime_type=MIME_TYPE)


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def size_of(path: Path) -> int:
    """The bytes of a file or a folder. A symbolic link counts for nothing."""
    files = (path, *path.rglob("*"))
    return sum(file.stat().st_size for file in files if file.is_file() and not file.is_symlink())
