import pytest

from odio_desktop.common.errors import OdioError
from tests.formats.files import columns, read, read_fixture, workbook, zipped


def test_cells_come_out_as_the_sheet_shows_them(tmp_path):
    values = [7, "007", 999999999999999, 1294030472427835393, 0.1 + 0.2, True, False, "NA", "a\r\nb\t😀"]
    (table,) = read(tmp_path, "v.dat", workbook({"A": [["id"], *[[each] for each in values]], "B": []}))
    shown = ["7", "007", "999999999999999", "1.29403E+18", "0.3", "TRUE", "FALSE", "NA", "a\r\nb\t😀"]
    assert (table.name, table.person, columns(table)) == ("v.dat", "", {"id": shown})


@pytest.mark.parametrize("title", [[], ["", "March votes"]])
def test_titles_and_empty_rows_keep_the_row_numbers(tmp_path, title):
    rows = [[], title, [], ["", "ID", "Text"], ["", 1, "a"], [], ["", "ID", "Text"], ["", 2, "b"]]
    (table,) = read(tmp_path, "v.xlsx", workbook({"A": rows}))
    assert columns(table) == {"ID": ["1", "2"], "Text": ["a", "b"]}
    assert (table.place(0), table.place(1), table.left_out) == ("row 5", "row 8", {"repeated header": 1})


@pytest.mark.parametrize(("second", "people"), [("Tone", ["voter 1", "voter 2"]), ("text", ["", ""])])
def test_sheets_are_voters_only_if_they_share_a_header(tmp_path, second, people):
    sheets = {"voter 1": [["id", "tone"], [1, "kind"]], "voter 2": [["id", second], [1, "rude"]]}
    tables = read(tmp_path, "v.xlsx", workbook(sheets))
    assert [table.name for table in tables] == ["v.xlsx: voter 1", "v.xlsx: voter 2"]
    assert [table.person for table in tables] == people


def test_a_hidden_sheet_is_named_and_not_read(tmp_path):
    sheets = {"Votes": [["id"], [1]], "Lists": [["kind"], ["rude"]]}
    (table,) = read(tmp_path, "v.xlsx", workbook(sheets, lambda book: book.worksheets()[1].hide()))
    assert "“Lists”" in table.warnings[0]


def test_a_stray_cell_far_away_is_refused_but_a_coloured_one_is_not(tmp_path):
    def with_far_cell(value):
        def finish(book):
            book.worksheets()[0].write("XFD1048576", value, book.add_format({"bg_color": "red"}))

        return workbook({"A": [["id"], [1]]}, finish)

    assert columns(read(tmp_path, "v.xlsx", with_far_cell(""))[0]) == {"id": ["1"]}
    with pytest.raises(OdioError, match="column XFD and row 1,048,576"):
        read(tmp_path, "v.xlsx", with_far_cell("x"))


def test_ods(tmp_path):
    word = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    number = '<table:table-cell office:value-type="float" office:value="7"/>'
    rows = f"<table:table-row>{word('id')}{word('text')}</table:table-row>"
    rows += f"<table:table-row>{number}{word('Qué día')}</table:table-row>"
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<office:spreadsheet><table:table table:name="A">{rows}</table:table>'
        "</office:spreadsheet>",
    }
    assert columns(read(tmp_path, "v.ods", zipped(members))[0]) == {"id": ["7"], "text": ["Qué día"]}


def test_xls():
    (table,) = read_fixture("excel_97.xls")
    assert columns(table) == {"id": ["7"], "text": ["Qué buen día"], "kind": ["TRUE"]}
    assert table.place(0) == "row 3"
