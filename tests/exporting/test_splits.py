from collections import Counter
from pathlib import Path

import pytest

from odio_desktop import ExportOptions, OdioError
from odio_desktop.common.errors import Cancelled
from tests.support import small_project

SHARES = (80, 10, 10)
NAMES = ["gold.dev.txt", "gold.test.txt", "gold.train.txt"]


@pytest.fixture
def repetitive(tmp_path):
    """100 items of one label, 300 of the other and 50 with none. Sixty texts come twice."""
    items = [(f"i{n}", f"frase {n}", 2 * (n % 4 == 0), 2 * (n % 4 > 0)) for n in range(340)]
    items += [(f"i{n}-copy", f"RT @cuenta: Frase {n} https://t.co/x", *items[n][2:]) for n in range(60)]
    items += [(f"open{n}", f"otra {n}", 1, 0) for n in range(50)]
    with small_project(tmp_path, items) as project:
        yield project


@pytest.fixture
def folder(tmp_path):
    """Holds an earlier export, without a dev file."""
    made = tmp_path / "out"
    made.mkdir()
    for name in NAMES[1:]:
        (made / name).write_text("__label__1 frase 1\n", newline="")
    return made


def listing(folder):
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


@pytest.mark.parametrize("seed", range(3))
def test_splits_are_stratified_and_keep_duplicates_together(repetitive, exported, seed):
    rows = exported(repetitive, splits=SHARES, seed=seed)
    assert Counter((row["hate"], row["split"]) for row in rows) == {
        (label, split): share * hundreds
        for label, hundreds in (("1", 1), ("0", 3))
        for split, share in zip(("train", "dev", "test"), SHARES, strict=True)
    }
    split = {row["id"]: row["split"] for row in rows}
    assert all(split[f"i{n}"] == split[f"i{n}-copy"] for n in range(60))
    assert len({split[f"i{n}"] for n in range(60)}) == 3


def test_only_the_seed_moves_an_item(repetitive, exported):
    def dealt(**options):
        return {(row["id"], row["split"]) for row in exported(repetitive, splits=SHARES, **options)}

    assert dealt() < dealt(fill_weak=True, no_text=True) == dealt(what="soft", anonymise=True)
    assert dealt() != dealt(seed=1)


def test_a_training_format_gets_a_file_for_each_split(repetitive, exported, folder):
    summary = repetitive.export(folder / "gold.txt", ExportOptions(splits=SHARES))
    files = listing(folder)
    assert sorted(files) == NAMES == sorted(Path(file).name for file in summary.files)
    assert summary.splits == {"train": 320, "dev": 40, "test": 40}
    tested = [row for row in exported(repetitive, splits=SHARES) if row["split"] == "test"]
    assert files["gold.test.txt"] == "".join(f"__label__{row['hate']} {row['text']}\n" for row in tested)


def test_an_empty_split_is_pointed_out(small, tmp_path):
    assert "dev or test" in small.export(tmp_path / "gold.csv", ExportOptions(splits=(98, 1, 1))).warnings[0]


@pytest.mark.parametrize("failing", NAMES)
def test_one_file_that_fails_brings_back_all(repetitive, folder, monkeypatch, failing):
    before, replace = listing(folder), Path.replace

    def refusing(source, target):
        if source.suffix == ".tmp" and target.name == failing:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(OdioError, match=f"{failing}” cannot be written"):
        repetitive.export(folder / "gold.txt", ExportOptions(splits=SHARES))
    assert listing(folder) == before


@pytest.mark.parametrize(("name", "drafts"), [("gold.txt", 3), ("gold.xlsx", 1)])
def test_cancelling_while_writing_changes_nothing(repetitive, folder, name, drafts):
    before = listing(folder)

    def progress(*_):
        if len(list(folder.glob(".*.tmp"))) == drafts:
            raise Cancelled

    with pytest.raises(Cancelled):
        repetitive.export(folder / name, ExportOptions(splits=SHARES), progress)
    assert listing(folder) == before
