"""Gathers the licence of everything in a bundle."""

import platform
import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import qVersion

from contents import Entry
from product import NAME, PACKAGING, ROOT, fill_template, write_text

# These wheels hold no licence text; packaging/licences has it.
_QT_DISTRIBUTIONS = {"pyside6_essentials", "shiboken6"}
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def write_licences(folder: Path, entries: list[Entry]) -> Path:
    shutil.copytree(PACKAGING / "licences", folder, dirs_exist_ok=True)
    shutil.copyfile(ROOT / "LICENSE", folder / f"{NAME}.txt")
    shutil.copyfile(_python_licence(), folder / "Python.txt")
    rows = []
    for distribution in _bundled_distributions(entries):
        name = distribution.name
        write_text(folder / f"{name}.txt", _licence_text(distribution))
        rows.append(f"  {name} {distribution.version}: {name}.txt")
    summary = fill_template(
        "NOTICE.txt",
        licence=(ROOT / "LICENSE").read_text("utf-8").strip(),
        qt=qVersion(),
        pyside=metadata.version("PySide6_Essentials"),
        python=platform.python_version(),
        libraries="\n".join(rows),
    )
    write_text(folder / "NOTICE.txt", summary)
    return folder


def _bundled_distributions(entries: list[Entry]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    top_levels = {re.split(r"[./\\]", name)[0] for name, _, _ in entries}
    # PyInstaller's loader is inside each program.
    names = {"pyinstaller"}.union(*(owners.get(top_level, ()) for top_level in top_levels))
    return [
        metadata.distribution(name)
        for name in sorted(names)
        if name != NAME and name.lower().replace("-", "_") not in _QT_DISTRIBUTIONS
    ]


def _licence_text(distribution: metadata.Distribution) -> str:
    texts = [
        file.read_text("utf-8")
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.match(file.name)
    ]
    if not texts:
        raise LookupError(f"{distribution.name} is bundled, but has no licence text.")
    return "\n\n".join(texts)


def _python_licence() -> Path:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    condas = Path(folder, "LICENSE_PYTHON.txt")
    return condas if condas.exists() else Path(folder, "LICENSE.txt")
