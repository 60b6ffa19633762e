"""Finds the Debian packages whose libraries a package's tree links."""

import re
import subprocess
from pathlib import Path

from product import NAME, write_text

# Qt does without this plugin where GTK is missing.
_OPTIONAL = "libqgtk3.so"


def linked_packages(tree: Path) -> list[str]:
    """Each with its lowest version. Fails if a library is neither in the tree nor installed."""
    needed = [file for file in binaries(tree) if file.name != _OPTIONAL]
    # dpkg-shlibdeps runs only in a source package, and takes what is beside DEBIAN as our own.
    write_text(tree.parent / "debian" / "control", f"Source: {NAME}\n")
    (tree / "DEBIAN").mkdir(exist_ok=True)
    command = ["dpkg-shlibdeps", "-O", "--warnings=0"]
    command += [f"-l{place}" for place in sorted({file.parent for file in needed})]
    output = subprocess.check_output([*command, *map(str, needed)], cwd=tree.parent, text=True)
    packages = map(_bound_by_symbols, output.strip().removeprefix("shlibs:Depends=").split(", "))
    # A package renamed for 64-bit time still provides its old name, which every release knows.
    return [re.sub(r"t64\b", "", package) for package in packages]


def binaries(folder: Path) -> list[Path]:
    return [file for file in folder.rglob("*") if _is_elf(file)]


def _bound_by_symbols(dependency: str) -> str:
    """A package that lists no symbols claims the builder's version, whatever is used of it."""
    package = dependency.split()[0]
    machine = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    command = ["dpkg-query", "--control-list", f"{package}:{machine}"]
    files = subprocess.check_output(command, text=True)
    return dependency if "symbols" in files.split() else package


def _is_elf(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"
