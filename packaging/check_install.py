"""Installs Odio into a temporary folder in one of the ways that users do, and runs the smoke test on it."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

from environments import ROOT, Environment, call
from smoke import smoke

_COMMAND = "odio.exe" if os.name == "nt" else "odio"


def check_with_pip(scratch: Path, from_git: bool) -> None:
    environment = Environment(scratch / "venv")
    source = f"git+{ROOT.as_uri()}" if from_git else environment.build_wheel(scratch)
    environment.pip("install", "--no-compile", source)
    smoke(environment.programs / _COMMAND)


def check_archive(scratch: Path, archive: Path) -> None:
    unpacked, home = scratch / "unpacked here", scratch / "a home"
    for folder in (unpacked, home):
        folder.mkdir()
    call("tar", "--extract", "--strip-components=1", "--file", archive, "--directory", unpacked)
    environment = {"HOME": str(home), "PATH": os.defpath}
    subprocess.run([unpacked / "install.sh"], env=environment, check=True)
    call("rm", "-r", unpacked)
    call("desktop-file-validate", home / ".local/share/applications/odio.desktop")
    smoke(home / ".local/bin/odio")
    subprocess.run([home / ".local/lib/odio-desktop/uninstall.sh"], env=environment, check=True)
    if left := [str(path) for path in home.rglob("*odio*")]:
        raise SystemExit(f"Uninstalling left {', '.join(left)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", help="“wheel”, “git” (the last commit), or the path of a Linux archive")
    what = parser.parse_args().what
    if what not in ("wheel", "git") and not Path(what).is_file():
        parser.error(f"There is no archive {what}.")
    with tempfile.TemporaryDirectory(prefix="odio-install-", ignore_cleanup_errors=True) as scratch:
        if what in ("wheel", "git"):
            check_with_pip(Path(scratch), from_git=what == "git")
        else:
            check_archive(Path(scratch), Path(what))


if __name__ == "__main__":
    main()
