import pytest

from odio_desktop import ExportOptions, ImportOptions, Project
from tests.support import contents, import_text

BROKEN, MENDED = "el niÃ±o es un pesao total", "¡El niño es un pesado total!"
HEADS = {"id,text": "a,{}", "text": "{}"}


def spans_file(head, text, voter, *words):
    rows = (f"{HEADS[head].format(text)},{voter},{text.index(w)},{text.index(w) + len(w)}\n" for w in words)
    return f"{head},voter,start,end\n" + "".join(rows)


def marked(project):
    (text,) = project.corpus.items.texts
    return [
        [text[s.start : s.end] for s in each.spans] for each in project.corpus.answers_to().spans[0].markings
    ]


@pytest.fixture(params=HEADS)
def head(request):
    return request.param


@pytest.fixture
def project(tmp_path, head):
    with Project.create(tmp_path / "p.odio") as made:
        import_text(made, spans_file(head, BROKEN, "v1", "niÃ±o", "pesao"), "first.csv")
        made.mend(made.corpus.items.ids[0], MENDED, by="Ana")
        yield made


def test_the_original_file_adds_nothing_and_warns_of_nothing(project, tmp_path):
    summary = project.import_files([tmp_path / "first.csv"])
    assert not summary.changed
    assert not [warning for warning in summary.warnings if "text" in warning]


def test_spans_on_either_text_land_on_their_words(project, head):
    import_text(project, spans_file(head, BROKEN, "v2", "pesao"), "old.csv")
    import_text(project, spans_file(head, MENDED, "v3", "niño"), "new.csv")
    assert marked(project) == [["niño", "pesado"], ["pesado"], ["niño"]]
    project.mend(project.corpus.items.ids[0], None, by="Ana")
    assert marked(project) == [["niÃ±o", "pesao"], ["pesao"], ["niÃ±o"]]
    assert not project.import_files([project.path.with_name("new.csv")]).changed


def test_the_projects_own_export_adds_nothing(project, tmp_path):
    before = contents(project)
    project.export(tmp_path / "out.csv", ExportOptions(what="votes"))
    project.import_files([tmp_path / "out.csv"])
    assert (contents(project), marked(project)) == (before, [["niño", "pesado"]])


@pytest.mark.parametrize("text", [BROKEN, MENDED])
def test_either_text_finds_the_item(project, text):
    options = ImportOptions(role="decisions", by="Bea", match="text")
    (path := project.path.with_name("d.csv")).write_text(f"text,hate\n{text},1\n", "utf-8")
    assert project.import_files([path], options).decisions == 1
