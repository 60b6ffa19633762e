"""The Windows installer and the portable archive. Linux can make both of a frozen folder too."""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import icons
import windows_libraries
import words
from links_qt import __version__
from product import AUTHORS, CONSOLE_NAME, NAME, PACKAGING, TITLE, package_stem, size_of, write_text


def package(folder: Path, scratch: Path) -> list[Path]:
    windows_libraries.refuse_stand_ins(folder)
    return [_installer(folder, scratch), _archive(folder)]


def _archive(folder: Path) -> Path:
    stem = folder.with_name(package_stem("windows"))
    return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))


def _installer(folder: Path, scratch: Path) -> Path:
    installer = folder.with_name(f"{package_stem('windows')}-setup.exe")
    icon, removals = scratch / "icon.ico", scratch / "removals.nsh"
    icon.write_bytes(icons.ico())
    (picture := scratch / "picture.bmp").write_bytes(icons.installer_picture())
    write_text(removals, _removals(folder))
    write_text(texts := scratch / "words.nsh", words.for_the_installer())
    definitions = {
        "NAME": NAME,
        "CONSOLE_NAME": CONSOLE_NAME,
        "TITLE": TITLE,
        "VERSION": __version__,
        "AUTHORS": AUTHORS,
        "FOLDER": folder,
        "KIBIBYTES": size_of(folder) // 1024,
        "ICON": icon,
        "PICTURE": picture,
        "REMOVALS": removals,
        "WORDS": texts,
        "OUTPUT": installer,
    }
    command = [_compiler(), "-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    command += [f"-D{name}={value}" for name, value in definitions.items()]
    subprocess.run([*command, str(PACKAGING / "installer" / "installer.nsi")], check=True)
    return installer


def _removals(folder: Path) -> str:
    """What a folder holds comes before the folder."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def _compiler() -> str:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    return found or sys.exit("The installer needs NSIS 3. Install it, or use --folder-only.")
