"""Runs this checkout's tests on a Windows Python under Wine. Other arguments go to pytest."""

import argparse
import os
import shutil
import subprocess
import sys
import threading
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# The version that the installers hold.
PYTHON = "3.11"
# From 6.10 on, Qt needs Windows' own ICU library, which Wine 8 lacks.
QT = "6.9"
# pip judges a dependency's markers by the system that it runs on, and so would not fetch these.
ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes", "tzdata")
FONTS = Path("/usr/share/fonts/truetype/dejavu")
LINKER = "x86_64-w64-mingw32-ld"
# Programs and files, with the Debian or Ubuntu packages that have them.
SYSTEM_PACKAGES = {
    "wine": ("wine", "wine64"),
    LINKER: ("binutils-mingw-w64-x86-64",),
    str(FONTS / "DejaVuSans.ttf"): ("fonts-dejavu-core",),
}


def call(*command: str | Path) -> None:
    if status := subprocess.call(command):
        sys.exit(f"Status {status} from: {' '.join(map(str, command))}")


def install_system_packages() -> None:
    absent = [name for name in SYSTEM_PACKAGES if not shutil.which(name) and not Path("/", name).is_file()]
    if not (missing := [package for name in absent for package in SYSTEM_PACKAGES[name]]):
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install these system packages (Debian's names): {' '.join(missing)}")
    apt = ["sudo", "apt-get"] if os.geteuid() else ["apt-get"]
    call(*apt, "update")
    call(*apt, "install", "--yes", "--no-install-recommends", *missing)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _show(lines: Iterable[bytes]) -> None:
    for line in lines:
        print(line.decode("cp1252", "replace").rstrip("\r\n"), flush=True)


class Wine:
    """A Windows of its own in a work folder, with a Python and the wheels for it."""

    def __init__(self, work: Path) -> None:
        self.work, self.home, self.wheels = work, work / "python", work / "wheels"
        self.windows = work / "prefix" / "drive_c" / "windows"
        # The host's settings would hide what a Windows Python does by default, or name the host's files.
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_"))
        }
        self.environment = inherited | {
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(work / "prefix"),
            "WINEDEBUG": "-all",
            "WINEPATH": ";".join(map(windows_path, (self.home, self.home / "Library" / "bin"))),
            # Microsoft's C runtime first; no offer to download Mono or Gecko, and no debugger's dialog.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe=",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": "file:///" + windows_path(self.wheels).replace("\\", "/").replace(" ", "%20"),
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        }

    def run(self, *command: str | Path) -> None:
        words = [windows_path(word) if isinstance(word, Path) else word for word in command]
        # A Windows Python cannot start with a Unix file as its output, so that is always a pipe.
        process = subprocess.Popen(
            ["wine", *words],
            cwd=ROOT,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        relay = threading.Thread(target=_show, args=(process.stdout,), daemon=True)
        relay.start()
        status = process.wait()
        relay.join(5)  # Wine's server keeps the pipe open for as long as any other program uses it
        if status:
            sys.exit(status)

    def python(self, *arguments: str | Path) -> None:
        self.run(self.home / "python.exe", *arguments)

    def once(self, step: Callable[[], None], given: object) -> None:
        """Takes the step, unless it was last taken with the same thing given."""
        stamp = self.work / f"{step.__name__}.done"
        if not stamp.exists() or stamp.read_text(encoding="utf-8") != repr(given):
            print(f"{step.__name__.replace('_', ' ').capitalize()} in {self.work}", flush=True)
            stamp.unlink(missing_ok=True)
            step()
            stamp.write_text(repr(given), encoding="utf-8")

    def install_python(self) -> None:
        if not shutil.which("micromamba"):
            sys.exit("Install micromamba, which fetches the Windows Python from conda-forge.")
        for stamp in self.work.glob("*.done"):
            stamp.unlink()
        place = ("--prefix", self.home, "--platform", "win-64", "--channel", "conda-forge")
        call("micromamba", "create", "--yes", "--quiet", *place, f"python={PYTHON}")
        # Where python.org's Python has it, and the frozen build looks for it.
        shutil.copy(self.home / "LICENSE_PYTHON.txt", self.home / "LICENSE.txt")

    def install_windows(self) -> None:
        """Adds what Windows 10 has and Wine 8 lacks, where Windows has it, so that no build bundles it."""
        self.run("winecfg", "-v", "win10")
        system = self.windows / "system32"
        # Wine's C runtime has no complex numbers, which NumPy needs.
        (system / "ucrtbase.dll").unlink(missing_ok=True)
        shutil.copy(self.home / "ucrtbase.dll", system)
        # Rust's standard library, in python-calamine, takes random bytes from this one function.
        exports = self.work / "bcryptprimitives.def"
        exports.write_text("EXPORTS ProcessPrng = advapi32.SystemFunction036\n", encoding="ascii")
        call(LINKER, "--shared", "--entry=0", "--output", system / "bcryptprimitives.dll", exports)
        shutil.copytree(FONTS, self.windows / "Fonts", dirs_exist_ok=True)

    def map_a_share(self) -> None:
        """Wine looks network paths up among its devices, so a local folder can be one."""
        devices = self.work / "prefix" / "dosdevices"
        share = devices / "unc" / "server" / "share"
        share.mkdir(parents=True, exist_ok=True)
        if not (devices / "n:").is_symlink():
            (devices / "n:").symlink_to(share.relative_to(devices))
        self.environment["ODIO_SHARE"], self.environment["ODIO_MAPPED_DRIVE"] = r"\\server\share", "N:\\"

    def download(self, *wanted: str) -> None:
        """With the host's pip, which knows the user's index and proxy."""
        target = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:")
        call(sys.executable, "-m", "pip", "download", "--quiet", *target, "--dest", self.wheels, *wanted)

    def install(self) -> None:
        settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
        project = settings["project"]
        wanted = [
            *project["dependencies"],
            *project["optional-dependencies"]["test"],
            f"PySide6-Essentials=={QT}.*",
        ]

        def install_dependencies() -> None:
            self.download(*wanted, *ONLY_ON_WINDOWS)
            self.python("-m", "ensurepip")
            self.python(
                "-m", "pip", "install", "--quiet", "--no-compile", "--no-warn-script-location", *wanted
            )

        def link_the_checkout() -> None:
            alone = ("--no-deps", "--no-build-isolation", "--no-warn-script-location")
            self.python("-m", "pip", "install", "--quiet", *alone, "--editable", ROOT)

        self.work.mkdir(parents=True, exist_ok=True)
        self.once(self.install_python, PYTHON)
        self.once(self.install_windows, subprocess.check_output(["wine", "--version"], env=self.environment))
        self.once(install_dependencies, wanted)
        self.once(link_the_checkout, (ROOT, project, settings["tool"]["setuptools"]))

    def try_the_frozen_app(self) -> None:
        """Inno Setup is a 32-bit program, so the app is tried as a folder, and no setup program is made."""
        self.download("pyinstaller")
        out = self.work / "dist"
        self.python(ROOT / "packaging" / "make_installer.py", "--folder", "--qt", QT, "--out", out)
        # On a screen, Qt asks for Windows' UISettings, which Wine 8 lacks, and ends the program.
        self.environment["WINEQT_QPA_PLATFORM"] = "offscreen"  # Wine passes on Qt's variables only so
        self.python(ROOT / "packaging" / "smoke.py", out / "odio" / "odio.exe")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--work",
        metavar="FOLDER",
        type=Path,
        default=os.environ.get("ODIO_WINE", ROOT / ".wine"),
        help="for Wine and the Windows Python; by default ODIO_WINE, or else .wine",
    )
    parser.add_argument(
        "--frozen",
        action="store_true",
        help="freeze the Windows app and smoke-test it, in place of the tests",
    )
    options, for_pytest = parser.parse_known_args()
    if sys.platform != "linux":
        parser.error("This needs Linux.")
    if options.frozen and for_pytest:
        parser.error(f"--frozen runs no pytest, so it cannot take {' '.join(for_pytest)}")
    install_system_packages()
    wine = Wine(options.work.resolve())
    wine.install()
    if options.frozen:
        wine.try_the_frozen_app()
    else:
        wine.map_a_share()
        wine.python("-m", "pytest", *for_pytest)


if __name__ == "__main__":
    main()
