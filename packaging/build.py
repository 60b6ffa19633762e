"""Builds this platform's packages: `uv run packaging/build.py`."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import linux
import macos
import windows
import windows_libraries
from product import NAME, PACKAGING, ROOT, size_of

MEGABYTE = 1_000_000
FOLDER_LIMIT = 110 * MEGABYTE
PACKAGE_LIMITS = {".deb": 35 * MEGABYTE, ".exe": 25 * MEGABYTE}

_PACKAGERS = {"linux": linux.package, "win32": windows.package, "darwin": macos.package}


def main() -> None:
    options = _parse()
    into = options.into.resolve()
    # Packages are read by every user, whatever the builder's own mask.
    os.umask(0o022)
    with TemporaryDirectory() as scratch:
        if options.wrap_windows:
            folder, system = options.wrap_windows.resolve(), "win32"
        else:
            folder, system = freeze(options.script, into, Path(scratch)), sys.platform
        report(folder, FOLDER_LIMIT)
        if not (options.folder_only or options.script):
            for package in _PACKAGERS[system](folder, Path(scratch)):
                report(package, PACKAGE_LIMITS.get(package.suffix))


def freeze(script: Path | None, into: Path, scratch: Path) -> Path:
    """Returns the folder, which holds a program of its own name."""
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    command += [f"--distpath={into}", f"--workpath={scratch}", str(PACKAGING / "bundle.spec")]
    subprocess.run([*command, "--", str(script.resolve())] if script else command, check=True)
    folder = into / (script.stem if script else NAME)
    # PyInstaller can put data nowhere but in `_internal`, where nobody would look.
    shutil.move(folder / "_internal" / "licences", folder)
    if sys.platform == "linux":
        linux.clean(folder)
    if sys.platform == "win32":
        windows_libraries.require_visual_cpp(folder)
    return folder


def report(path: Path, limit: int | None) -> None:
    size = size_of(path)
    print(f"{size / MEGABYTE:6.1f} MB  {path}", flush=True)
    if limit is not None and size > limit:
        sys.exit(f"{path.name} is over its limit of {limit / MEGABYTE:g} MB.")


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Builds this platform's packages.")
    parser.add_argument(
        "--into", type=Path, default=ROOT / "dist", metavar="DIR", help="where to build (dist)"
    )
    parser.add_argument("--folder-only", action="store_true", help="stop at the frozen folder")
    parser.add_argument(
        "--script", type=Path, help="freeze this script instead of the game, in the same way"
    )
    parser.add_argument(
        "--wrap-windows",
        type=Path,
        metavar="DIR",
        help="freeze nothing, and put Windows packages of this frozen folder beside it",
    )
    options = parser.parse_args()
    if sys.platform not in _PACKAGERS:
        parser.error("packages are built on Linux, Windows and macOS only")
    if options.script and not options.script.is_file():
        parser.error(f"{options.script} is not a file")
    if options.wrap_windows and not (options.wrap_windows / f"{NAME}.exe").is_file():
        parser.error(f"{options.wrap_windows} holds no {NAME}.exe")
    return options


if __name__ == "__main__":
    main()
