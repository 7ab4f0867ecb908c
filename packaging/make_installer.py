"""Builds the installer for the system that runs this: an archive, a setup program or a disk image."""

import argparse
import platform
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

from environments import ROOT, Environment
from wrapping import linux_archive, macos_image, windows_setup

# The wheels of Qt 6.12 need macOS 14.
_QT = "6.11"
_PYINSTALLER = "pyinstaller>=6.22,<7"
_OLDEST_MACOS = "macosx_13_0"
_WRAPPERS = {"linux": linux_archive, "win32": windows_setup, "darwin": macos_image}


def freeze(work: Path, qt: str) -> Path:
    environment = Environment(work / "venv")
    wanted: list[str | Path] = [
        f"{environment.build_wheel(work)}[parquet]",
        f"PySide6-Essentials=={qt}.*",
        _PYINSTALLER,
    ]
    if sys.platform == "darwin":
        # pip would pick wheels of NumPy and SciPy that need the macOS on which it runs.
        tag, wheels = f"{_OLDEST_MACOS}_{platform.machine()}", work / "wheels"
        environment.pip("download", "--only-binary=:all:", "--platform", tag, "--dest", wheels, *wanted)
        wanted += ["--no-index", "--find-links", wheels]
    environment.pip("install", "--no-compile", *wanted)
    places = ("--workpath", work / "analysis", "--distpath", work / "frozen")
    environment.run("PyInstaller", "--log-level=WARN", *places, ROOT / "packaging" / "odio.spec")
    return work / "frozen"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder for the installer")
    parser.add_argument("--qt", default=_QT, help=f"the version of Qt to bundle, by default {_QT}")
    parser.add_argument("--folder", action="store_true", help="write the frozen folder, not the installer")
    options = parser.parse_args()
    out = options.out.resolve()
    if sys.platform not in _WRAPPERS:
        sys.exit("Odio has installers for Linux, Windows and macOS only.")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="odio-build-", ignore_cleanup_errors=True) as work:
        frozen = freeze(Path(work).resolve(), options.qt)
        if options.folder:
            shutil.rmtree(out / "odio", ignore_errors=True)
            print(shutil.move(frozen / "odio", out))
            return
        installer = _WRAPPERS[sys.platform](frozen, version, out)
    print(f"{installer} ({installer.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
