"""The whole job, in the kinds of folder where people keep their projects."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from odio_desktop import Project
from tests.support import gold, read_table

VOTES = Path(__file__).resolve().parents[2] / "resources" / "demo" / "votes.csv"
NETWORK = {"share": "ODIO_SHARE", "mapped drive": "ODIO_MAPPED_DRIVE"}
FIRST_WINDOW = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from odio_desktop.ui.window import MainWindow
application, window = QApplication([]), MainWindow()
window.open_project(Path(sys.argv[1]))
print("open", flush=True)
sys.stdin.read()
window.close()
"""


@pytest.fixture(params=["local", *(["long form", *NETWORK] if sys.platform == "win32" else [])])
def folder(request, tmp_path):
    parent = f"\\\\?\\{tmp_path}" if request.param == "long form" else tmp_path
    if (variable := NETWORK.get(request.param)) and not (parent := os.environ.get(variable)):
        pytest.skip(f"Set {variable} to a folder on a {request.param}.")
    with tempfile.TemporaryDirectory(dir=parent) as name:
        folder = Path(name, "Análisis ñ")
        folder.mkdir()
        yield folder


def odio(*words):
    done = subprocess.run([sys.executable, "-m", "odio_desktop", *words, "--json"], capture_output=True)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return json.loads(done.stdout)


def decide_in_the_window(user, path, name, key):
    user.window.settings.set("name", name)
    user.open(path).wait_for_model()
    item = user.item
    user.press(key)
    assert user.status_line.startswith("Saved")
    user.window.run_command("close")
    return item


def test_import_train_decide_export_split_and_merge(folder, user):
    path, packets = folder / "año.odio", folder / "envíos"
    odio("import", path, shutil.copy(VOTES, folder / "votación.csv"))
    assert odio("train", path)["questions"]["hate"]["trained"]
    item = decide_in_the_window(user, path, "Iñaki", "1")

    odio("export", path, folder / "édition.csv", "--private")
    [row] = [row for row in read_table(folder / "édition.csv") if row["hate_source"] == "expert"]
    assert (row["id"], row["hate"], row["hate_by"]) == (item, "1", "Iñaki")

    # No file on Windows may be named Con.
    names = ["Łucja", "Con"]
    odio("split", path, packets, "--among", *names, "--question", "hate")
    theirs = [decide_in_the_window(user, packets / f"año-{name}.odio", name, "2") for name in names]
    odio("merge", path, packets / "*.odio")
    with Project.open(path) as merged:
        labels = [gold(merged, each) for each in (item, *theirs)]
    assert labels == [("1", "expert"), ("0", "expert"), ("0", "expert")]
    assert {file.name for file in folder.iterdir()} == {"año.odio", "votación.csv", "édition.csv", "envíos"}


@pytest.mark.parametrize("ending", ["closes", "is killed"])
def test_a_second_window_waits_until_the_first_one_ends(folder, user, ending):
    path = folder / "año.odio"
    odio("import", path, VOTES)
    user.window.settings.flush()
    command = [sys.executable, "-c", FIRST_WINDOW, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout.readline().strip() == b"open"
        banner = user.open(path).window.workspace.safety_banner
        shown = banner.isVisible() and banner.warning.text()
        if ending == "is killed":
            first.kill()
    del first  # Windows keeps a process on its list for as long as anybody holds it
    try:
        assert "open in another window" in shown
        user.wait(lambda: not banner.isVisible())
        user.press("1")
        assert user.status_line.startswith("Saved")
    finally:
        user.window.run_command("close")
