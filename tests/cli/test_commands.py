import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from odio_desktop.cli import main
from tests.support import read_table, small_project


@pytest.fixture
def odio(capsys):
    def run(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_thesis_corpus_gives_the_published_figures(odio, real_data, tmp_path):
    project, decisions = tmp_path / "x.odio", real_data / "idors" / "decisions.csv"

    def figures():
        status = odio("status", project)
        hate = status["questions"]["hate"]
        counts = [hate[name] for name in ("votes", "ambiguous", "decided", "open", "gold")]
        return [status["items"], *counts, *(round(alpha, 5) for alpha in hate["alpha"].values())]

    odio("import", project, real_data / "idors" / "countedVotes.tsv")
    assert figures() == [4529, 15052, 1747, 0, 1747, 2782, 0.30554, 0.30554, 0.30554]
    assert sum(len(set(item["votes"].values())) == 1 for item in odio("queue", project)) == 565
    odio("import", project, decisions, "--as", "decisions", "--by", "Authors")
    assert figures() == [4529, 15052, 1747, 1126, 651, 3878, 0.30554, 0.53117, 0.66820]
    odio("export", project, tmp_path / "gold.csv")
    exported = {r["id"]: r["hate"] for r in read_table(tmp_path / "gold.csv") if r["hate_source"] == "expert"}
    assert exported == {row["tweet_id"]: row["hate"] for row in read_table(decisions)}
    replay = odio("replay", project, "--order", "disagreement", "--budget", "275")
    assert (replay["candidates"], replay["corrections_available"]) == (1031, 423)


def test_decide_undo_redo(odio, small):
    assert odio("decide", small.path, "a", "hate=no", "--by", "A") == {"id": "a", "decided": {"hate": "0"}}
    for command, decided in (("undo", 0), ("redo", 1)):
        odio(command, small.path, "--by", "A")
        assert odio("status", small.path)["questions"]["hate"]["decided"] == decided


def test_train_then_queue_and_replay(odio, demo):
    assert odio("queue", demo.path, "--limit", "1")[0]["suggestion"] is None
    assert odio("train", demo.path)["questions"]["hate"]["trained"]
    assert odio("queue", demo.path, "--limit", "1")[0]["confidence"] >= 0.5
    before = demo.path.read_bytes()
    assert odio("replay", demo.path, "--order", "corrections", "--budget", "3")["picks"] == 3
    assert demo.path.read_bytes() == before


def test_too_few_labels_is_said_and_is_no_error(odio, small):
    result = odio("train", small.path)["questions"]["hate"]
    assert not result["trained"]
    assert "label" in result["reason"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["status", "missing.odio"], "does not exist"),
        (["status", "votes.csv"], "is not an Odio project"),
        (["votes.csv"], "is not an Odio project"),
        (["stauts", "small.odio"], "invalid choice"),
        (["decide", "small.odio", "a", "hate", "--by", "A"], "QUESTION=LABEL"),
        (["decide", "small.odio", "a", "hate=1"], "--by"),
        (["undo", "small.odio", "--by", "Nobody"], "nothing to undo"),
        (["queue", "small.odio", "--limit", "-1"], "whole number"),
        (["queue", "small.odio", "--question", "tone"], "no question “tone”"),
        (["replay", "small.odio", "--budget", "5"], "nothing to replay"),
        (["export", "small.odio", "nowhere/gold.csv"], "does not exist"),
    ],
)
def test_a_users_error_is_one_line_and_changes_nothing(small, tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main([*words, "--json"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


# Root may write anywhere. A first run loads the modules that an ordinary user may be unable to read.
AS_ORDINARY_USER = """
import os, sys, tempfile
from odio_desktop.cli import main
with tempfile.TemporaryDirectory() as scratch:
    main(["import", scratch + "/warm.odio", "votes.csv"])
if os.geteuid() == 0:
    os.seteuid(65534)
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.skipif(os.name != "posix", reason="Uses POSIX permissions.")
@pytest.mark.parametrize(
    "words", ["import new.odio votes.csv", "decide small.odio a hate=1 --by A", "export small.odio gold.csv"]
)
def test_a_read_only_folder_is_named(words):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small_project(folder).close()
        before = {path: path.read_bytes() for path in folder.iterdir()}
        folder.chmod(0o555)
        command = [sys.executable, "-c", AS_ORDINARY_USER, *words.split()]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        folder.chmod(0o755)
        assert (result.returncode, "read-only" in result.stderr) == (2, True), result.stderr
        assert {path: path.read_bytes() for path in folder.iterdir()} == before
