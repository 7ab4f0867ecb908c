import pytest

from odio_desktop import ExportOptions, OdioError
from odio_desktop.formats.writers import delimited
from tests.support import read_table, small_project

AWKWARD = ['a, "b"\r\nc\td\re\n 😀 <b>', "=1+1", "@usuario hola", "NA", " padded "]


def test_columns_and_privacy(small, tmp_path):
    small.decide("a", {"hate": "0"}, by="Secret Name", note="secret note")
    summary = small.export(tmp_path / "gold.csv")
    assert read_table(tmp_path / "gold.csv")[0] == {
        "id": "a",
        "text": "Qué pesado este árbitro",
        "hate": "0",
        "hate_source": "expert",
        "hate_mode": "assisted",
        "hate_votes": '{"1": 2, "0": 1}',
    }
    assert (summary.rows, summary.left_out) == (3, {"ambiguous": 3})
    small.export(tmp_path / "gold.csv", ExportOptions(private=True))
    assert read_table(tmp_path / "gold.csv")[0]["hate_note"] == "secret note"


def test_texts_are_exact_in_the_plain_csv_and_guarded_for_excel(tmp_path):
    items = [(f"129403047242783539{number}", text, 2, 0) for number, text in enumerate(AWKWARD)]
    with small_project(tmp_path, items) as project:
        plain = project.export(tmp_path / "plain.csv")
        project.export(tmp_path / "excel.csv", ExportOptions(for_excel=True))
    assert [row["text"] for row in read_table(tmp_path / "plain.csv")] == AWKWARD
    assert "2 texts for a formula" in plain.warnings[0]
    guarded = read_table(tmp_path / "excel.csv", "utf-8-sig")
    assert [row["text"] for row in guarded[1:3]] == ["'=1+1", "'@usuario hola"]
    assert guarded[0]["id"] == "'1294030472427835390"


def test_a_failed_export_leaves_the_old_file(small, tmp_path, monkeypatch):
    folder = tmp_path / "out"
    folder.mkdir()
    (folder / "gold.csv").write_text("old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(delimited.csv, "writer", full_disk)
    with pytest.raises(OdioError, match="no space left"):
        small.export(folder / "gold.csv")
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_an_export_never_replaces_a_project(small):
    with pytest.raises(OdioError, match="names a project file"):
        small.export(small.path)
