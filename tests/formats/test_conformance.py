"""What every container, and every tool's reader, must do. A new one needs a sample in `tests/fixtures`."""

import contextlib

import pytest

from odio_desktop import ImportOptions
from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.formats.containers import CONTAINERS
from odio_desktop.formats.tools import TOOLS
from tests.formats.files import FIXTURES, columns, read, zipped

VOTES = {
    "id": ["007", "007", "8"],
    "text": ["¿Qué “tal”, Łucja?"] * 2 + ["=1+1 😀"],
    "voter": ["A", "B", "A"],
    "hate": ["1", "0", "1"],
}


@pytest.fixture(params=CONTAINERS, ids=lambda each: each.names[0])
def sample(request):
    """VOTES, under the container's first ending."""
    path = FIXTURES.with_name("containers") / f"votes{request.param.endings[0]}"
    return request.param, path.name, path.read_bytes()


def test_a_container_keeps_every_cell_exact_whatever_the_files_name(sample, tmp_path):
    _, name, data = sample
    for each in (name, name.upper(), "no ending"):
        (table,) = read(tmp_path, each, data)
        assert columns(table) == VOTES and len(table.lines) == 3 and table.form


def test_a_container_is_read_inside_a_zip_unless_it_is_one(sample, tmp_path):
    container, name, data = sample
    with pytest.raises(OdioError) if container.holds_files else contextlib.nullcontext():
        assert [columns(table) for table in read(tmp_path, "all.zip", zipped({name: data}))] == [VOTES]


def test_a_container_that_is_cut_short_gives_fewer_rows_or_a_plain_error(sample, tmp_path):
    _, name, data = sample
    for length in range(0, len(data), max(len(data) // 25, 1)):
        try:
            assert sum(map(len, read(tmp_path, name, data[:length]))) <= 3
        except OdioError as error:
            assert name in str(error)


def test_reading_a_container_can_be_cancelled(sample, tmp_path):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        read(tmp_path, *sample[1:], progress=cancel)


# Odio's own answer files import only into their project, and tests/teamwork/ covers them.
@pytest.mark.parametrize("tool", [each for each in TOOLS if each.name != "Odio"], ids=lambda each: each.name)
def test_a_tools_export_is_named_as_its_own_and_imports_once(tool, tmp_path, empty):
    paths = sorted(FIXTURES.glob(f"{tool.name.lower().replace(' ', '_')}*"))
    assert paths
    for path in paths:
        tables = read(tmp_path, path.name, path.read_bytes())
        assert all(table.form.startswith(tool.name) for table in tables)
        assert all(len(cells) == len(table) for table in tables for cells in table.columns.values())
        assert all(table.roles.keys() <= table.columns.keys() for table in tables)
    options = ImportOptions(role="votes") if len(tables) == 1 else ImportOptions()
    assert empty.import_files(paths[-1:], options).changed
    assert any(answers.counts.any() for answers in empty.corpus.answers.values())
    assert not empty.import_files(paths[-1:], options).changed


@pytest.mark.parametrize("tool", TOOLS, ids=lambda each: each.name)
def test_a_tool_claims_no_plain_table(tool, tmp_path):
    (table,) = read(tmp_path, "votes.csv", "id,text,voter,hate\n1,hola,A,1\n")
    assert tool.of_table(table) == [] and tool.of_file([table], False) == [table]
