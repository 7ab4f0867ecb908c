import csv
import json

import pytest
from python_calamine import CalamineWorkbook

from odio_desktop import ExportOptions, OdioError, Project
from odio_desktop.exporting import summarise_export
from odio_desktop.formats.writers import xlsx
from tests.support import import_text, small_project

AWKWARD = [
    *('a, "b"\r\nc\td\re\n 😀 <b>', "=1+1", "{=1+1}", "https://example.org", "007", " padded "),
    *("<r>not markup</r>", "_x0041_", "a\u2028b", "C:\\temp\\nuevo"),
]


def project_with(folder, texts):
    return small_project(folder, [(f"129403047242783539{n}", text, 2, 0) for n, text in enumerate(texts)])


def read_tsv(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.reader(stream, delimiter="\t"))


def test_a_workbook_holds_every_text_as_an_exact_string(tmp_path):
    with project_with(tmp_path, AWKWARD) as project:
        assert not project.export(tmp_path / "gold.XLSX").warnings
    with CalamineWorkbook.from_path(tmp_path / "gold.XLSX") as book:
        rows = book.get_sheet_by_index(0).to_python()
    assert [row[1] for row in rows] == ["text", *AWKWARD]
    assert (rows[1][0], rows[1][2]) == ("1294030472427835390", "1")


def test_what_excel_cannot_hold_is_refused(tmp_path, monkeypatch):
    with project_with(tmp_path, ["corto", "😀" * 16_384]) as project:
        with pytest.raises(OdioError, match=r"text of the row with the id “1294030472427835391”.*32,767"):
            project.export(tmp_path / "gold.xlsx")
        monkeypatch.setattr(xlsx, "MAX_ROWS", 1)
        with pytest.raises(OdioError, match="has 2 rows, and an Excel sheet holds 1"):
            summarise_export(project.corpus, ExportOptions(format="xlsx"))
    assert not (tmp_path / "gold.xlsx").exists()


def test_json_lines_keep_strings_and_nest_the_votes(tmp_path):
    with project_with(tmp_path, AWKWARD) as project:
        project.export(tmp_path / "gold.jsonl")
    rows = [json.loads(line) for line in (tmp_path / "gold.jsonl").read_text("utf-8").splitlines()]
    assert [row["text"] for row in rows] == AWKWARD
    assert list(rows[0].values())[2:] == ["1", "crowd", None, {"1": 2, "0": 0}]
    assert rows[0]["id"] == "1294030472427835390"


def test_the_thesis_marks_ambiguous_and_absent_labels(layered, tmp_path):
    summary = layered.export(tmp_path / "gold.tsv")
    assert read_tsv(tmp_path / "gold.tsv") == [
        ["id", "text", "HS", "OF", "HT"],
        ["clear", "texto clear", "1", "N/A", "misoginy"],
        ["clear-tied", "texto clear-tied", "1", "N/A", "N/A"],
    ]
    assert "OF is always N/A" in summary.warnings[0]
    layered.export(tmp_path / "all.tsv", ExportOptions(all_items=True))
    assert [row[2] for row in read_tsv(tmp_path / "all.tsv")[1:]] == [*"11AAAAAAA", "N/A", "N/A"]


def test_the_thesis_needs_its_first_question(empty, tmp_path):
    import_text(empty, "id,text,tone\na,hola,warm\nb,adiós,cold", labels=[("tone", "tone")])
    with pytest.raises(OdioError, match="needs the question “hate”"):
        empty.export(tmp_path / "gold.tsv")


@pytest.mark.parametrize("texts", [AWKWARD, ['"entre" comillas', "¯\\_\\\\", "a\tb"]])
def test_texts_come_back_from_the_thesis_tsv(tmp_path, texts):
    with project_with(tmp_path, texts) as project:
        project.export(tmp_path / "gold.tsv")
    written = (tmp_path / "gold.tsv").read_bytes()
    assert written.count(b"\n") == len(texts) + 1
    with Project.create(tmp_path / "again.odio") as again:
        import_text(again, written.replace(b"N/A", b""), "again.tsv")
        assert again.corpus.items.texts == texts


def test_fasttext_has_one_line_and_one_class_for_each_text(tmp_path):
    texts = ["uno\r\ndos\u2028tres", "__label__0 ___label___x", "antes </s> después", ""]
    with project_with(tmp_path, texts) as project:
        summary = project.export(tmp_path / "gold.txt")
    assert (tmp_path / "gold.txt").read_text("utf-8").splitlines() == [
        "__label__1 uno dos tres",
        "__label__1 _label_0 _label_x",
        "__label__1 antes < /s> después",
    ]
    assert (summary.rows, summary.left_out) == (3, {"without_text": 1})
