"""Sets up Odio in .venv, then opens the demo or the window, or does one of the developers' tasks."""

import argparse
import ctypes
import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")

BABEL = ["python", "-m", "babel.messages.frontend"]
TEMPLATE = str(VENV / "messages.pot")
KEYWORDS = ["--no-default-keywords", "--keywords=tr:1 user_error:1 tr_as:1c,2 tr_n:2,3"]
TRANSLATIONS = [
    [
        *BABEL,
        "-q",
        "extract",
        "--mapping-file=pyproject.toml",
        *KEYWORDS,
        "--no-location",
        "--sort-output",
        "-o",
        TEMPLATE,
        ".",
    ],
    *(
        [*BABEL, *step, f"--locale={po.stem}"]
        for po in sorted((ROOT / "resources" / "translations").glob("*.po"))
        for step in (
            [
                "update",
                "-i",
                TEMPLATE,
                "-o",
                str(po),
                "--no-wrap",
                "--no-fuzzy-matching",
                "--ignore-obsolete",
                "--ignore-pot-creation-date",
            ],
            ["compile", "-i", str(po), "-o", str(po.with_suffix(".mo"))],
        )
    ),
]
# For the voting page's script and style.
DENO = [["deno", "lint"], ["deno", "fmt", "--check"]]
# Each task's extras, and its commands.
TASKS = {
    "demo": ("", [["odio", "demo"]]),
    "app": ("", [["odio"]]),
    "test": ("[test,neural]", [["pytest", "--numprocesses=2", "--dist=loadfile"]]),
    "lint": (
        "[test,lint]",
        [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"], *DENO],
    ),
    "translations": ("[test,lint]", TRANSLATIONS),
}
# Left to itself, pip may pick a build of torch for graphics cards, several gigabytes that no test uses.
TESTED_TORCH = "torch==2.13.0"
# What Qt loads on Linux, with the Debian or Ubuntu package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def call(*command: str | Path) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def is_debian() -> bool:
    """Ubuntu has no such package of Chromium."""
    return platform.freedesktop_os_release()["ID"] == "debian"


def install_system_packages(task: str) -> None:
    missing = [package for library, package in QT_LIBRARIES.items() if not can_load(library)]
    if subprocess.call([sys.executable, "-c", "import ensurepip"], stderr=subprocess.DEVNULL):
        missing.append("python3-venv")
    if task == "test" and not shutil.which("chromium") and is_debian():
        missing.append("chromium")  # for the tests of the voting page
    if not missing:
        return
    print(f"Odio needs these system packages (Debian's names): {' '.join(missing)}", flush=True)
    if shutil.which("apt-get"):
        as_root = ["sudo"] if os.geteuid() else []
        call(*as_root, "apt-get", "update")
        call(*as_root, "apt-get", "install", "--yes", *missing)


def install_odio(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + extras.encode())
    # With the stamp, a later start needs no network.
    stamp = VENV / f"installed-{wanted.hexdigest()[:16]}"
    if not stamp.exists():
        call(sys.executable, "-m", "venv", VENV)
        if "neural" in extras:
            call(PROGRAMS / "python", "-m", "pip", "install", TESTED_TORCH)
        call(PROGRAMS / "python", "-m", "pip", "install", "--editable", f".{extras}")
        stamp.touch()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=[*TASKS, "wheel", "wine"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the task's command")
    options = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Odio needs Python 3.11 or later.")
    if options.task == "wine":
        # It needs nothing from .venv, nor Linux's Qt libraries.
        call(sys.executable, ROOT / "scripts" / "wine.py", *options.arguments)
        return
    if sys.platform == "linux":
        install_system_packages(options.task)
    if options.task == "wheel":
        # It makes an environment of its own, which holds only what the wheel asks for.
        call(sys.executable, ROOT / "packaging" / "check_install.py", "wheel", *options.arguments)
        return
    extras, commands = TASKS[options.task]
    install_odio(extras)
    for program, *arguments in commands:
        call(PROGRAMS / program, *arguments, *options.arguments)


if __name__ == "__main__":
    main()
