import json

import pytest

from odio_desktop.cli import main
from tests.support import read_table


@pytest.fixture
def export(small, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda words: main(["export", str(small.path), *words.split()])


def test_the_flags_reach_the_file(export, tmp_path, capsys):
    assert export("out.txt --format csv --fill-weak --no-text --splits 60/40 --seed 3 --json") == 0
    summary, rows = json.loads(capsys.readouterr().out), read_table(tmp_path / "out.txt")
    assert (summary["rows"], summary["files"], summary["left_out"]) == (5, ["out.txt"], {"ambiguous": 1})
    assert {row["split"] for row in rows} == {"train", "test"}
    assert "text" not in rows[0]
    assert export("votes.out --what votes --anonymise --question hate") == 0
    assert "15 rows.\nhate: 15 votes on 6 items." in capsys.readouterr().out
    assert read_table(tmp_path / "votes.out")[0]["voter"] == "voter 1"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("out.tsv --what votes", "holds only gold labels. Use one of .csv, .xlsx, .jsonl"),
        ("out.csv --what log --splits 80/20", "Splitting does not apply to the export “Decision log”"),
        ("out.txt --no-text", "does not apply to the format fastText"),
        ("out.csv --splits 80/10/5", "add up to 100"),
        ("out.csv --splits 0.8/0.2", "whole percentages"),
        ("out.csv --seed 1", "Add --splits"),
        ("out.csv --question tone", "no question “tone”"),
        (". --format fasttext --splits 80/20", "is a folder"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(export, tmp_path, capsys, words, cause):
    before = set(tmp_path.iterdir())
    assert export(words) == 2
    assert cause in capsys.readouterr().err
    assert set(tmp_path.iterdir()) == before
