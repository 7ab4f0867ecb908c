"""The real scripts, around a stand-in for the frozen program."""

import os
import shutil
import subprocess
import sys

import pytest

from wrapping import add_desktop_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The scripts are for Linux.")
PROGRAM = ".local/lib/odio-desktop"


@pytest.fixture
def unpacked(tmp_path):
    folder = tmp_path / "my downloads" / "odio"
    (tmp_path / "16.png").touch()
    add_desktop_files(folder, tmp_path, "2.35")
    for name in ("LICENSE.txt", "THIRD-PARTY-LICENCES.txt"):
        (folder / name).touch()
    for name in ("odio", "odio-desktop"):
        (folder / name).write_text("#!/bin/sh\n")
        (folder / name).chmod(0o755)
    return folder


@pytest.fixture
def home(tmp_path):
    (folder := tmp_path / 'año "de" $uso').mkdir()
    return folder


def run(script, home, status=0, **variables):
    environment = {"HOME": str(home), "PATH": os.defpath} | variables
    done = subprocess.run([script], env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def test_the_menu_entry_quotes_an_awkward_path(unpacked, home):
    run(unpacked / "install.sh", home)
    entry = home / ".local/share/applications/odio.desktop"
    escaped = r'año \\"de\\" \\$uso'
    assert f'Exec="{home.parent}/{escaped}/{PROGRAM}/odio-desktop" %f\n' in entry.read_text("utf-8")
    assert (home / ".local/bin/odio").resolve() == home / PROGRAM / "odio"
    if shutil.which("desktop-file-validate"):
        subprocess.run(["desktop-file-validate", entry], check=True)
    if shutil.which("update-mime-database"):
        assert "application/x-odio:*.odio" in (home / ".local/share/mime/globs2").read_text()


def test_upgrading_and_uninstalling_leave_the_users_files_and_nothing_else(unpacked, home):
    run(unpacked / "install.sh", home)
    names = (".local/share/Odio/backups/a.odio", f"{PROGRAM}/gold.csv", f"{PROGRAM}/_internal/b.odio")
    own = {home / name for name in names}
    for file in own:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    (stale := home / PROGRAM / "_internal/old.so").touch()
    run(unpacked / "install.sh", home)
    assert not stale.exists()
    run(home / PROGRAM / "install.sh", home)
    run(home / PROGRAM / "uninstall.sh", home)
    left = {path for path in home.rglob("*") if not path.is_dir()}
    assert {path for path in left if "odio" in str(path.relative_to(home))} == own


def test_another_odio_command_is_left_alone(unpacked, home):
    (other := home / ".local/bin/odio").parent.mkdir(parents=True)
    other.write_text("from pip")
    assert "another program" in run(unpacked / "install.sh", home)
    run(unpacked / "uninstall.sh", home)
    assert other.read_text() == "from pip"


def test_a_program_that_cannot_run_is_not_installed(unpacked, home):
    (unpacked / "odio").write_text("#!/bin/sh\nexit 1\n")
    assert "Necesita glibc 2.35" in run(unpacked / "install.sh", home, status=1, LANG="es_UY.UTF-8")
    assert not list(home.iterdir())
