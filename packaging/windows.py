"""The Windows installer, made by Inno Setup 6."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import icons
from product import ROOT, fill_template, package_stem


def package(folder: Path, scratch: Path) -> list[Path]:
    installer = folder.with_name(f"{package_stem('windows')}-setup.exe")
    script = scratch / "installer.iss"
    text = fill_template(
        script.name,
        folder=folder,
        icon=icons.write_native_icon(scratch),
        licence=ROOT / "LICENSE",
        output_folder=installer.parent,
        output_stem=installer.stem,
    )
    # Older compilers read a script with no byte order mark in the system's code page.
    script.write_text(text, "utf-8-sig")
    subprocess.run([_compiler(), "/Q", str(script)], check=True)
    return [installer]


def _compiler() -> str:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    found = shutil.which("iscc") or shutil.which("iscc", path=usual_place)
    return found or sys.exit("The installer needs Inno Setup 6. Install it, or use --folder-only.")
