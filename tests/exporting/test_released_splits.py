import shutil
from collections import Counter
from itertools import permutations

import pytest

from odio_desktop import ExportOptions, OdioError, Project
from odio_desktop.agreement.releases import ReleaseOptions, find_release, freeze_release, rewrite_release
from odio_desktop.cli import main
from tests.compatibility.earlier import unpack_format_2
from tests.support import import_text, read_table, small_project

SHARES = (60, 20, 20)


@pytest.fixture
def project(tmp_path):
    """200 items with gold, and 100 that are open."""
    items = [(f"i{n}", f"frase {n}", 2 * (n % 4 == 0), 2 * (n % 4 > 0)) for n in range(200)]
    items += [(f"open{n}", f"otra {n}", 1, 1) for n in range(100)]
    with small_project(tmp_path, items) as made:
        yield made


def splits_in(path):
    return {row["id"]: row["split"] for row in read_table(path)}


def release(project, name, splits=SHARES, **options):
    folder = project.path.with_name(name)
    project.commit(freeze_release(project.corpus, ReleaseOptions(name, splits, **options), folder, "A"))
    return splits_in(folder / "gold.csv")


def export(project, splits=SHARES, **options):
    path = project.path.with_name("out.csv")
    summary = project.export(path, ExportOptions(splits=splits, **options))
    return splits_in(path), summary


def decide(project, items, by="B"):
    for number, item in enumerate(items):
        project.decide(item, {"hate": str(number % 2)}, by=by)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_released_items_stay_and_new_ones_even_out_the_shares(project):
    first = release(project, "1")
    decide(project, [*(f"open{n}" for n in range(100)), *(f"i{n}" for n in range(1, 20, 4))])
    for options in ({}, {"seed": 7}, {"what": "soft"}, {"all_items": True}):
        later, summary = export(project, **options)
        assert first.items() <= later.items()
        assert Counter(later.values()) == {"train": 180, "dev": 60, "test": 60}
    assert (summary.splits_kept, summary.warnings) == (200, [])
    assert "200 tweets keep the split" in summary.to_text()
    assert release(project, "2") == export(project, seed=3)[0] == later
    assert "200 tweets keep" in project.path.with_name("2").joinpath("data-statement.md").read_text("utf-8")


def test_an_item_that_one_release_lacks_returns_to_its_split(project):
    first = release(project, "1")
    for n in range(30):
        project.exclude(f"i{n}", by="B", reason="spam")
    assert "i0" not in release(project, "2")
    for n in range(30):
        project.bring_back(f"i{n}", by="B")
    assert release(project, "3", seed=5) == first


@pytest.mark.parametrize("undone", [False, True])
def test_later_duplicates_join_the_released_item(project, undone):
    first = release(project, "1")
    if undone:
        project.undo(by="Importer")
    lines = [f"copy{n},RT @cuenta: Frase {n}!,{voter},0" for n in range(200) for voter in "xy"]
    import_text(project, "\n".join(["id,text,voter,hate", *lines]))
    later, _ = export(project, seed=1)
    assert ("i0" in later) != undone
    assert [later[f"copy{n}"] for n in range(200)] == [first[f"i{n}"] for n in range(200)]


def test_dealing_afresh_is_explicit_and_later_work_follows_such_a_release(project):
    first = release(project, "1")
    fresh, summary = export(project, seed=1, fresh_splits=True)
    assert fresh != first and "do not keep those released as “1”" in summary.warnings[0]
    assert export(project, seed=1)[0] == first
    assert release(project, "2", seed=1, fresh_splits=True) == fresh
    later, summary = export(project)
    assert (later, summary.warnings) == (fresh, [])
    project.undo(by="A")
    assert export(project)[0] == first
    with pytest.raises(OdioError, match="needs splits"):
        export(project, (), fresh_splits=True)


def test_other_percentages_are_dealt_apart_with_a_warning(project):
    first = release(project, "1", (80, 20))
    other, summary = export(project)
    assert Counter(other.values())["dev"] == 40 and "released as “1”" in summary.warnings[0]
    release(project, "2")
    assert export(project, (80, 0, 20), seed=4)[0] == first


def test_every_order_of_merging_keeps_the_same_splits(project, tmp_path):
    first, own = release(project, "1"), {}
    for seed, name in enumerate("abc"):
        project.save_copy(tmp_path / f"{name}.odio")
        with Project.open(tmp_path / f"{name}.odio") as copy:
            decide(copy, (f"open{n}" for n in range(20 * seed, 20 * seed + 30 + seed)), by=name)
            own[name] = release(copy, name, seed=seed)
    results = []
    for order in permutations("abc"):
        path = shutil.copy(tmp_path / f"{order[0]}.odio", tmp_path / f"{''.join(order)}.odio")
        with Project.open(path) as merged:
            for name in order[1:]:
                merged.merge([tmp_path / f"{name}.odio"])
            results.append(export(merged))
            again = tmp_path / "".join(order)
            assert rewrite_release(merged.corpus, find_release(merged.corpus, order[1]), again) == []
            assert files(again) == files(tmp_path / order[1])
    splits, summary = results[0]
    assert all(result == results[0] for result in results)
    assert splits == own["c"] | own["b"] | own["a"] and first.items() <= splits.items()
    assert ["Releases disagree" in warning for warning in summary.warnings] == [True, True]


def test_a_release_of_format_2_binds_and_comes_out_as_it_did(tmp_path):
    folder = unpack_format_2(tmp_path)
    first = splits_in(folder / "1.0" / "gold.csv")
    with Project.open(folder / "p.odio") as old:
        decide(old, (f"t{n}" for n in range(5, 60, 5)))
        later = release(old, "2.0")
        assert first.items() < later.items() and export(old, seed=9)[0] == later
        decide(old, (f"t{n}" for n in range(8, 60, 5)))
        for name in ("1.0", "2.0"):
            assert rewrite_release(old.corpus, find_release(old.corpus, name), tmp_path / name) == []
            assert files(tmp_path / name) == files(folder / name)
    modes = [read_table(folder / name / "gold.csv")[0]["hate_mode"] for name in ("1.0", "2.0")]
    assert modes == ["imported", "assisted"]


def test_the_flag(project, tmp_path, capsys):
    first, path = release(project, "1"), str(project.path)
    dealing = ["--splits", "60/20/20", "--seed", "1"]
    for name, flags in (("kept", []), ("fresh", ["--fresh-splits"])):
        assert main(["export", path, str(tmp_path / f"{name}.csv"), *dealing, *flags]) == 0
        assert main(["release", path, name, str(tmp_path / name), "--by", "A", *dealing, *flags]) == 0
        assert splits_in(tmp_path / f"{name}.csv") == splits_in(tmp_path / name / "gold.csv")
        assert (splits_in(tmp_path / f"{name}.csv") == first) == (not flags)
        assert capsys.readouterr().err.count("do not keep") == 2 * len(flags)
    assert main(["release", path, "1", str(tmp_path / "again"), "--fresh-splits"]) == 2


@pytest.mark.parametrize("undone", [False, True])
def test_a_release_that_binds_nothing_is_named_when_its_items_move(project, undone):
    release(project, "1")
    release(project, "2", (80, 20))
    if undone:
        project.undo(by="A")
    assert [each for each in export(project)[1].warnings if "those released as “2”" in each]


def test_a_releases_file_is_kept_and_a_part_left_from_other_splits_is_named(project):
    release(project, "1")
    with pytest.raises(OdioError, match="belongs to a release"):
        project.export(project.path.with_name("1") / "test.csv")
    path = project.path.with_name("gold.txt")
    project.export(path, ExportOptions(splits=SHARES))
    assert "“gold.dev.txt” is left" in project.export(path, ExportOptions(splits=(80, 20))).warnings[-1]
