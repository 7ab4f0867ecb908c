"""Parquet, and the folder for `datasets`."""

import importlib.util
import json
import os
import subprocess
import sys

import pyarrow.parquet as pq
import pytest

from odio_desktop import ExportOptions, OdioError
from odio_desktop.exporting.options import CONTENTS
from odio_desktop.formats.reading import read_tables
from tests.kinds import study

SPLIT = ExportOptions(splits=(80, 10, 10))
_LOAD = """
import json, sys, datasets
demo, kinds = map(datasets.load_dataset, sys.argv[1:])
features, row = kinds["train"].features, kinds["train"][0]
print(json.dumps([
    demo.num_rows, demo["test"].features["hate"].names, features["strength"].int2str(row["strength"]),
    features["tone"].feature.int2str(row["tone"]), row["words"][0]["text"],
]))
"""


@pytest.fixture
def kinds(tmp_path):
    with study(tmp_path / "study.odio") as project:
        project.decide("a", {"tone": ["anger"], "strength": 4, "words": [(11, 15, "insult")]}, by="Model")
        yield project


@pytest.mark.parametrize("what", CONTENTS)
def test_parquet_holds_what_json_lines_does(kinds, tmp_path, what):
    for name in ("out.parquet", "out.jsonl"):
        kinds.export(tmp_path / name, ExportOptions(what=what))
    lines = (tmp_path / "out.jsonl").read_text("utf-8").splitlines()
    assert pq.read_table(tmp_path / "out.parquet").to_pylist() == [*map(json.loads, lines)]


def test_class_numbers_are_read_back_as_their_labels(kinds, tmp_path):
    kinds.export(tmp_path / "gold.dataset")
    path = tmp_path / "gold.dataset/train.parquet"
    assert pq.read_table(path)["strength"].to_pylist() == [3, 0, None]
    [table] = read_tables(path)
    assert (table.columns["strength"], table.columns["tone"]) == (["4", "1", ""], ['["anger"]', "[]", ""])


def test_the_label_1_is_the_class_1_and_a_card_that_was_filled_in_is_kept(demo, tmp_path):
    for _ in range(2):
        demo.export(folder := tmp_path / "gold.dataset", SPLIT)
    gold = demo.to_frame("gold", SPLIT).query("split == 'dev'").dropna(subset="hate")
    assert pq.read_table(folder / "dev.parquet")["hate"].drop_null().to_pylist() == [*map(int, gold["hate"])]
    card = (folder / "README.md").read_text("utf-8")
    assert "| hate | 1 | 1 | Hate |" in card and "model-labelled" in card
    (folder / "README.md").write_text(card.replace("# Gold", "# Our gold"), "utf-8")
    with pytest.raises(OdioError, match=r"README\.md"):
        demo.export(folder, SPLIT)


def test_without_pyarrow_it_says_what_to_install(kinds, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    for name in ("gold.parquet", "gold.dataset"):
        with pytest.raises(OdioError, match="pip install pyarrow"):
            kinds.export(tmp_path / name)
        assert not (tmp_path / name).exists()


def test_the_library_datasets_loads_it_offline(demo, kinds, tmp_path):
    python = os.environ.get("ODIO_DATASETS_PYTHON")
    if not (python or importlib.util.find_spec("datasets")):
        pytest.skip("`datasets` is not installed, and ODIO_DATASETS_PYTHON names no Python that has it.")
    folders = [tmp_path / "demo.dataset", tmp_path / "kinds.dataset"]
    sizes = demo.export(folders[0], SPLIT).splits
    kinds.export(folders[1], ExportOptions(splits=(98, 1, 1)))
    offline = os.environ | {
        "HF_HUB_OFFLINE": "1",
        "HF_DATASETS_OFFLINE": "1",
        "HF_HOME": str(tmp_path / "hf"),
    }
    printed = subprocess.check_output(
        [python or sys.executable, "-c", _LOAD, *folders], env=offline, timeout=120
    )
    sizes["validation"] = sizes.pop("dev")
    assert json.loads(printed) == [sizes, ["0", "1"], "4", ["anger"], "rata"]


@pytest.mark.parametrize("what", ["votes", "soft", "log"])
def test_any_content_can_be_a_dataset(demo, tmp_path, what):
    assert len(demo.export(tmp_path / "all.dataset", ExportOptions(what=what)).files) == 2


def test_the_header_by_which_the_library_caches_changes_with_the_data(small, tmp_path):
    headers = []
    for label in "011":
        small.decide("a", {"hate": label}, by="Model")
        small.export(tmp_path / "gold.dataset")
        headers.append((tmp_path / "gold.dataset" / "README.md").read_text("utf-8").split("---")[1])
    assert headers[0] != headers[1] == headers[2]
