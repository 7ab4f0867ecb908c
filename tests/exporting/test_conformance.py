"""What every export format must do."""

import pytest

from odio_desktop import ExportOptions, OdioError
from odio_desktop.cli import main
from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.formats.reading import read_tables

pytestmark = pytest.mark.parametrize("key", FORMATS)


@pytest.fixture
def small(small, key):
    """For a format of spans, it also has gold spans on the items that have a gold label."""
    takes, scheme = FORMATS[key].takes, small.corpus.scheme
    if takes and not any(map(takes, scheme.questions)):
        action = small.corpus.begin("setup")
        action.add(
            scheme.with_questions([Question("words", (), kind="spans")]),
            replaces=small.corpus.log.standing(Scheme),
        )
        small.commit(action.entries)
        for item in "bc":
            small.decide(item, {"words": [(0, 3)]}, by="Secretina", note="secret note")
    return small


def chosen(key, **options):
    """The format is named only if its ending is another's."""
    first = next(other for other, form in FORMATS.items() if form.ending == FORMATS[key].ending)
    return ExportOptions(format="" if first == key else key, **options)


def cells(path):
    if path.is_dir():
        return [*cells(path / "train.parquet"), (path / "README.md").read_text("utf-8")]
    if path.suffix == ".conll":
        return [line.partition("\t")[0] for line in path.read_text("utf-8").splitlines()]
    return [cell for table in read_tables(path) for column in table.columns.values() for cell in column]


def test_its_ending_chooses_it_and_it_holds_the_gold_texts_and_no_open_one(key, small, tmp_path):
    path = tmp_path / f"gold{FORMATS[key].ending}"
    summary = small.export(path, chosen(key))
    files = [path / "train.parquet", path / "README.md"] if FORMATS[key].folder else [path]
    assert (summary.format, summary.rows, summary.files) == (key, 2, [*map(str, files)])
    written = " ".join(cells(path))
    assert "Hoy llueve en Villa Bruma" in written and "árbitro" not in written


def test_the_command_offers_it_and_writes_the_same_over_its_own_file(key, small, tmp_path):
    path, seen = tmp_path / f"gold{FORMATS[key].ending}", []
    for _ in range(2):
        assert main(["export", str(small.path), str(path), "--format", key]) == 0
        seen.append(cells(path))
    assert seen[0] == seen[1]


def test_it_names_nobody_unless_asked(key, small, tmp_path):
    small.decide("a", {"hate": "0"}, by="Secretina", note="secret note")
    small.export(path := tmp_path / f"gold{FORMATS[key].ending}", chosen(key))
    assert "secret" not in " ".join(cells(path)).lower()


def test_an_option_that_it_lacks_is_refused_and_nothing_is_written(key, small, tmp_path):
    path = tmp_path / f"gold{FORMATS[key].ending}"
    for name in FORMATS[key].lacks - ({"for_excel"} if key == "xlsx" else set()):
        with pytest.raises(OdioError, match="does not apply"):
            small.export(path, chosen(key, **{name: "hate" if name == "question" else True}))
    assert not path.exists()
