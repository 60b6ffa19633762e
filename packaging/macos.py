"""What the macOS application says of itself, and its disk image."""

import shutil
import subprocess
from pathlib import Path

from links_qt import __version__
from product import AUTHORS, MIME_TYPE, NAME, TITLE, package_stem

_DOCUMENT_TYPE = f"{NAME}.game"
_DOCUMENT_NAME = f"{TITLE} game"

INFO_PLIST = {
    "CFBundleIdentifier": NAME,
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    "CFBundleLocalizations": ["en", "fr"],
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


def package(folder: Path, scratch: Path) -> list[Path]:
    application = folder.with_name(f"{TITLE}.app")
    volume = scratch / "volume"
    shutil.copytree(folder / "licences", volume / "Licences")
    # Unlike a plain copy, ditto keeps all that the ad hoc signature covers.
    subprocess.run(["ditto", str(application), str(volume / application.name)], check=True)
    (volume / "Applications").symlink_to("/Applications")
    image = folder.with_name(f"{package_stem('macos')}.dmg")
    command = ["hdiutil", "create", "-ov", "-format", "ULFO", "-fs", "HFS+", "-volname", TITLE]
    subprocess.run([*command, "-srcfolder", str(volume), str(image)], check=True)
    return [image]
