"""The Debian package and the portable archive."""

import gzip
import shutil
import subprocess
import sys
import tarfile
from email.utils import formatdate
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

import icons
import system_libraries
from links_qt import __version__
from links_qt.languages import codes
from product import (
    CONSOLE_NAME,
    MIME_TYPE,
    NAME,
    PACKAGING,
    fill_template,
    package_stem,
    size_of,
    write_text,
)

_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_DESKTOP_FILES = {
    f"{NAME}.desktop": "applications",
    f"{NAME}.metainfo.xml": "metainfo",
    f"{NAME}.xml": "mime/packages",
}
# Qt needs these on X11, and many desktops lack them.
_SMALL_LIBRARIES = ("cursor", "icccm", "image", "keysyms", "render-util", "util")
_COMMON_LICENCES = """
On Debian, the GNU licences are also in /usr/share/common-licenses/LGPL-3 and
/usr/share/common-licenses/GPL-3.
"""


def package(folder: Path, scratch: Path) -> list[Path]:
    if not shutil.which("dpkg-shlibdeps"):
        print("No .deb is built, as dpkg-dev is not installed.")
        return [_archive(folder, scratch)]
    return [_deb(folder, scratch), _archive(folder, scratch)]


def clean(folder: Path) -> None:
    """Takes the builder's own folders off the libraries' search paths. No library is a program."""
    for file in system_libraries.binaries(folder / "_internal"):
        file.chmod(0o644)
        paths = subprocess.check_output(["patchelf", "--print-rpath", file], text=True)
        if any(path.startswith("/") for path in paths.split(":")):
            subprocess.run(["patchelf", "--remove-rpath", file], check=True)


def _archive(folder: Path, scratch: Path) -> Path:
    """It also brings the small libraries and the menu's files that a system would provide."""

    def disown(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    tree = shutil.copytree(folder, scratch / "archive", symlinks=True)
    shutil.copytree(PACKAGING / "archive", tree, dirs_exist_ok=True)
    _lay_out_desktop_files(tree / "share")
    _add_small_libraries(tree / "_internal")
    path = folder.with_name(f"{package_stem('linux')}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(tree, NAME, filter=disown)
    return path


def _add_small_libraries(folder: Path) -> None:
    found = dict(get_imports(str(next(folder.rglob("libqxcb.so")))))
    for small in _SMALL_LIBRARIES:
        name = next(name for name in found if name.startswith(f"libxcb-{small}.so"))
        shutil.copyfile(found[name] or sys.exit(f"{name} is not installed."), folder / name)


def _deb(folder: Path, scratch: Path) -> Path:
    """It needs no scripts: dpkg's triggers refresh the menus, icons and file types."""
    tree = scratch / "deb"
    _lay_out_programs(folder, tree / "usr")
    _lay_out_desktop_files(tree / "usr" / "share")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = fill_template(
        "control",
        architecture=architecture,
        languages=len(codes()),
        kibibytes=size_of(tree) // 1024,
        depends=", ".join(system_libraries.linked_packages(tree)),
    )
    write_text(tree / "DEBIAN" / "control", control)
    path = folder.with_name(f"{NAME}_{__version__}_{architecture}.deb")
    command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(tree), str(path)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return path


def _lay_out_programs(folder: Path, usr: Path) -> None:
    shutil.copytree(folder, usr / "lib" / NAME, symlinks=True)
    (usr / "bin").mkdir()
    for program in (NAME, CONSOLE_NAME):
        (usr / "bin" / program).symlink_to(f"../lib/{NAME}/{program}")
    # Debian looks for a game here, and not every PATH does.
    (usr / "games").mkdir()
    (usr / "games" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    documents = usr / "share" / "doc" / NAME
    documents.mkdir(parents=True)
    notice = (folder / "licences" / "NOTICE.txt").read_text("utf-8")
    write_text(documents / "copyright", notice + _COMMON_LICENCES)
    changelog = fill_template("changelog", date=formatdate())
    (documents / "changelog.gz").write_bytes(gzip.compress(changelog.encode(), mtime=0))
    (documents / "licences").symlink_to(f"../../../lib/{NAME}/licences")


def _lay_out_desktop_files(share: Path) -> None:
    for name, place in _DESKTOP_FILES.items():
        write_text(share / place / name, fill_template(name))
    for size in _ICON_SIZES:
        image = icons.png(size)
        for place, name in (("apps", NAME), ("mimetypes", MIME_TYPE.replace("/", "-"))):
            path = share / "icons" / "hicolor" / f"{size}x{size}" / place / f"{name}.png"
            path.parent.mkdir(parents=True)
            path.write_bytes(image)
