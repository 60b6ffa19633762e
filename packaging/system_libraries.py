"""Finds the Debian packages whose libraries a package's tree links."""

import re
import subprocess
from pathlib import Path

from product import NAME, write_text


def linked_packages(tree: Path) -> list[str]:
    """Each with its lowest version. Fails if a library is neither in the tree nor installed."""
    binaries = [file for file in tree.rglob("*") if _is_elf(file)]
    # dpkg-shlibdeps runs only in a source package, and takes what is beside DEBIAN as our own.
    write_text(tree.parent / "debian" / "control", f"Source: {NAME}\n")
    (tree / "DEBIAN").mkdir(exist_ok=True)
    command = ["dpkg-shlibdeps", "-O", "--warnings=0"]
    command += [f"-l{place}" for place in sorted({file.parent for file in binaries})]
    output = subprocess.check_output([*command, *map(str, binaries)], cwd=tree.parent, text=True)
    packages = output.strip().removeprefix("shlibs:Depends=").split(", ")
    # A package renamed for 64-bit time still provides its old name, which every release knows.
    return [re.sub(r"t64\b", "", package) for package in packages]


def _is_elf(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"
