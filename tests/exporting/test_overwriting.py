import json
import os
import shutil

import pytest

from odio_desktop import ExportOptions, ImportOptions, OdioError, Project
from odio_desktop.cli import main
from odio_desktop.corpus.scheme import Label, Question, Scheme
from odio_desktop.exporting.overwriting import is_own_side_file
from odio_desktop.formats.writers.label_studio import configuration
from odio_desktop.formats.writers.xlsx import write_xlsx
from odio_desktop.scheme.files import built_in_scheme
from tests.compatibility.earlier import unpack_format_2
from tests.support import import_text, read_table

SPLIT = "--splits 60/20/20"


@pytest.fixture(params=["format 2", "today"])
def folder(request, tmp_path, monkeypatch):
    """The working folder, with p.odio, the two files that it imported, and earlier exports."""
    made = unpack_format_2(tmp_path)
    monkeypatch.chdir(made)
    if request.param == "today":
        (made / "p.odio").unlink()
        with Project.create("p.odio") as project:
            project.import_files(["crowd.csv"], ImportOptions(by="A"))
            project.import_files(["colleague.csv"], ImportOptions(role="decisions", by="B"))
    return made


def odio(words):
    command, *rest = words.split()
    return main([command, "p.odio", *rest])


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != "p.odio"}


def refused(folder, capsys, words, name):
    before = files(folder)
    capsys.readouterr()
    status, said = odio(words), capsys.readouterr()
    return (
        (status, said.out, files(folder)) == (2, "", before)
        and name in said.err
        and "--overwrite" in said.err
    )


def test_an_imported_file_is_known_by_any_name_or_path(folder, capsys):
    os.link("crowd.csv", "link.csv")
    shutil.copy("crowd.csv", "1.0/copy.xlsx")
    (folder / "colleague.csv").rename("renamed.csv")
    for path in ("crowd.csv", "1.0/../crowd.csv", "link.csv", "1.0/copy.xlsx", "renamed.csv"):
        assert refused(folder, capsys, f"export {path}", f"“{path.rpartition('/')[2]}” was imported")
    assert odio("export crowd.csv --overwrite") == 0
    assert "hate_source" in read_table(folder / "crowd.csv")[0]
    assert odio("export crowd.csv") == 0


def test_an_imported_file_is_kept_after_an_edit_or_an_undo(folder, capsys):
    with (folder / "crowd.csv").open("a") as stream:
        stream.writelines(f"n{n},nueva {n},v0,1\n" for n in range(99))
    assert refused(folder, capsys, "export crowd.csv", "crowd.csv")
    write_xlsx(folder / "more.xlsx", ["id", "text", "voter", "hate"], [["x", "otra", "v0", "1"]])
    assert odio("import more.xlsx --by C") == odio("undo --by C") == 0
    assert refused(folder, capsys, "export more.xlsx", "more.xlsx")


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("report x.html", "x.html"),
        ("tasks x.json", "x.json"),
        ("scheme --save x.toml", "x.toml"),
        ("export-model x.joblib", "x.joblib"),
        ("predict gold.test.tsv x.csv", "x.csv"),
        (f"export x.txt {SPLIT}", "x.dev.txt"),
    ],
)
def test_no_command_replaces_an_imported_file_unless_told(folder, capsys, words, name):
    shutil.copy("crowd.csv", name)
    assert refused(folder, capsys, words, name)
    assert odio(f"{words} --overwrite") == odio(words) == 0
    assert (folder / name).read_bytes() != (folder / "crowd.csv").read_bytes()


def test_the_lexicon_replaces_no_imported_file(folder, capsys):
    for flag in ("--export-table", "--export-pairs"):
        assert refused(folder, capsys, f"lexicon {flag} crowd.csv", "crowd.csv")


@pytest.mark.parametrize(
    ("words", "name", "addition"),
    [
        (f"export gold.txt {SPLIT}", "gold.test.txt", "__label__1 de otro corpus\n"),
        (f"export gold.tsv {SPLIT}", "gold.dev.tsv", "x9\tde otro corpus\t1\t0\tN/A\r\n"),
        ("tasks tasks.json", "tasks.xml", "<!-- mine -->\n"),
        ("export-model model.joblib", "model.card.md", "My own remarks.\n"),
    ],
)
def test_a_file_beside_the_named_one_is_replaced_only_if_odio_wrote_it(folder, capsys, words, name, addition):
    own = (folder / name).read_bytes()
    for content in (b"notes", b"\xff\xfe", addition.encode(), own + addition.encode()):
        (folder / name).write_bytes(content)
        assert refused(folder, capsys, words, name)
    assert odio(f"{words} --overwrite") == 0
    (folder / name).write_bytes(own)
    assert odio(words) == odio(words) == 0


def test_earlier_exports_and_other_named_files_are_replaced(folder):
    assert odio("export gold.csv") == 0
    (folder / "notes.csv").write_text("id,remark\nt1,mine\n")
    (folder / "1.0" / "crowd.csv").write_text("id,remark\nother,mine\n")
    assert odio("export notes.csv") == odio("export 1.0/crowd.csv") == 0
    with Project.open("p.odio") as project:
        for ending in ("csv", "xlsx", "jsonl"):
            for what in ("gold", "votes", "soft", "log", "gold"):
                options = ExportOptions(what=what, all_items=what != "log", for_excel=ending == "csv")
                assert project.export(f"out.{ending}", options).rows
        for name in ("out.tsv", "out.tsv", "out.txt", "out.txt"):
            assert project.export(name, ExportOptions(fill_weak=True)).rows == 60


@pytest.mark.parametrize("name", ["gold.txt", "gold.tsv"])
@pytest.mark.parametrize("anonymise", [False, True])
def test_parts_with_awkward_texts_or_none_are_recognised(empty, tmp_path, name, anonymise):
    texts = ['a "b"\r\nc\td\\n\u2028e', "__label__1 </s> @user7", "@ana http://t.co/x a@b.es", " \x85ñ "]
    rows = [
        {"id": f"i{n}", "text": text, "voter": v, "hate": "1"} for n, text in enumerate(texts) for v in "xy"
    ]
    import_text(empty, json.dumps(rows), "votes.json", by="A")
    options = ExportOptions(splits=(98, 1, 1), anonymise=anonymise)
    assert empty.export(tmp_path / name, options).splits == {"train": 4, "dev": 0, "test": 0}
    empty.undo(by="A")
    import_text(empty, "id,text,voter,hate\nz,@otra,x,1\n")
    assert empty.export(tmp_path / name, options).rows == 0


def test_any_schemes_configuration_is_recognised(small, tmp_path):
    odd = Scheme((Question("q", (Label("a", 'Say "<a>"\n$x'), Label("b", free_text=True))),))
    for scheme in (built_in_scheme(), odd):
        (tmp_path / "t.xml").write_text(configuration(scheme), "utf-8", newline="\r\n")
        assert is_own_side_file(small.corpus, tmp_path / "t.xml")


def test_the_keyword_replaces_anything_but_a_project(small, tmp_path):
    with pytest.raises(OdioError, match=r"votes\.csv” was imported"):
        small.export(tmp_path / "votes.csv")
    assert small.export(tmp_path / "votes.csv", overwrite=True).rows == 2
    shutil.copy(small.path, tmp_path / "gold.test.txt")
    with pytest.raises(OdioError, match=r"gold\.test\.txt” names a project file"):
        small.export(tmp_path / "gold.txt", ExportOptions(splits=(50, 50)), overwrite=True)
    assert not (tmp_path / "gold.train.txt").exists()
