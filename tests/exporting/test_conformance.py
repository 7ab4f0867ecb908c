"""What every export format must do."""

import pytest

from odio_desktop import ExportOptions, OdioError
from odio_desktop.cli import main
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.formats.reading import read_tables

pytestmark = pytest.mark.parametrize("key", FORMATS)


def cells(path):
    return [cell for table in read_tables(path) for column in table.columns.values() for cell in column]


def test_its_ending_chooses_it_and_it_holds_the_gold_texts_and_no_open_one(key, small, tmp_path):
    path = tmp_path / f"gold{FORMATS[key].ending}"
    summary = small.export(path)
    assert (summary.format, summary.rows, summary.files) == (key, 2, [str(path)])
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
    small.export(path := tmp_path / f"gold{FORMATS[key].ending}")
    assert "secret" not in " ".join(cells(path)).lower()


def test_an_option_that_it_lacks_is_refused_and_nothing_is_written(key, small, tmp_path):
    path = tmp_path / f"gold{FORMATS[key].ending}"
    for name in FORMATS[key].lacks - ({"for_excel"} if key == "xlsx" else set()):
        with pytest.raises(OdioError, match="does not apply"):
            small.export(path, ExportOptions(**{name: "hate" if name == "question" else True}))
    assert not path.exists()
