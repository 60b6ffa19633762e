"""What the macOS application says of itself, and its disk image."""

import shutil
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path

from links_qt import __version__
from links_qt.languages import codes
from product import AUTHORS, MIME_TYPE, NAME, TITLE, package_stem

_DOCUMENT_TYPE = f"{NAME}.game"
_DOCUMENT_NAME = f"{TITLE} game"
_PAUSES = (5, 10, 20, 40)

INFO_PLIST = {
    "CFBundleIdentifier": NAME,
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    "CFBundleLocalizations": [code.replace("_", "-") for code in codes()],
    # PyInstaller would take these two from the console command.
    "CFBundleExecutable": NAME,
    "LSBackgroundOnly": False,
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": f"© {AUTHORS}",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": _DOCUMENT_NAME,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_DOCUMENT_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _DOCUMENT_TYPE,
            "UTTypeDescription": _DOCUMENT_NAME,
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["links"],
                "public.mime-type": MIME_TYPE,
            },
        }
    ],
}


def oldest_system(binaries: Iterable[str]) -> str:
    """The oldest macOS on which all these run, as each says in its header."""
    from PyInstaller.utils.osx import macosx_version_min  # which needs macOS's own macholib

    return ".".join(map(str, max(map(macosx_version_min, binaries))[:2]))


def package(folder: Path, scratch: Path) -> list[Path]:
    application = folder.with_name(f"{TITLE}.app")
    volume = scratch / "volume"
    shutil.copytree(folder / "licences", volume / "Licences")
    # Unlike a plain copy, ditto keeps all that the ad hoc signature covers.
    subprocess.run(["ditto", str(application), str(volume / application.name)], check=True)
    (volume / "Applications").symlink_to("/Applications")
    image = folder.with_name(f"{package_stem('macos')}.dmg")
    command = ["hdiutil", "create", "-ov", "-format", "ULFO", "-fs", "HFS+", "-volname", TITLE]
    _run_patiently([*command, "-srcfolder", str(volume), str(image)])
    return [image]


def _run_patiently(command: list[str]) -> None:
    """hdiutil fails with "Resource busy" while the system scans the new volume."""
    for seconds in _PAUSES:
        if subprocess.run(command).returncode == 0:
            return
        time.sleep(seconds)
    subprocess.run(command, check=True)
