import json

import pytest

from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.formats import reading
from odio_desktop.formats.containers import archive
from tests.formats.files import columns, json_lines, read, workbook, zipped

VOTES = "id,tone\n1,kind\n"


@pytest.mark.parametrize(
    "lines",
    [
        ["Hola, qué tal", "Adiós, amigo", "Bien, gracias"],
        ['"Abre y no cierra', "uno; dos", "text", "a\tb"],
        ["[risas] qué día", "#tweet"],
        ["#text", "otro"],
        ["sola"],
    ],
)
def test_a_plain_file_keeps_every_line(tmp_path, lines):
    assert columns(read(tmp_path, "t.txt", "\r\n".join(lines))[0]) == {"text": lines}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Text\nHola, qué tal\n", {"Text": ["Hola, qué tal"]}),
        ("id\ttone\n1\tkind\n", {"id": ["1"], "tone": ["kind"]}),
        ("n;frase\n1;Hola, tú\n2;Adiós\n", {"n": ["1", "2"], "frase": ["Hola, tú", "Adiós"]}),
    ],
)
def test_a_txt_with_a_header_is_a_table(tmp_path, content, expected):
    assert columns(read(tmp_path, "t.txt", content)[0]) == expected


def test_members_with_one_header_are_voters(tmp_path):
    members = {
        "x/voter 1.csv": VOTES,
        "x/voter 2.xlsx": workbook({"A": [["ID", "Tone"], [1, "rude"]]}),
        "x/texts.jsonl": json_lines({"id": 1, "text": "a"}),
        "x/guide.pdf": "%PDF",
        "x/.hidden.csv": VOTES,
        "__MACOSX/x/voter 1.csv": "\0",
    }
    tables = read(tmp_path, "v.zip", zipped(members))
    assert [(table.name, table.person) for table in tables] == [
        ("v.zip: x/texts.jsonl", ""),
        ("v.zip: x/voter 1.csv", "voter 1"),
        ("v.zip: x/voter 2.xlsx", "voter 2"),
    ]
    assert tables[0].warnings[0].endswith("were not read: x/guide.pdf.")
    assert {table.path for table in tables} == {tmp_path / "v.zip"}


def test_members_with_one_name_are_told_apart_by_folder(tmp_path):
    tables = read(tmp_path, "v.zip", zipped({"a/votes.csv": VOTES, "b/votes.csv": VOTES}))
    assert [table.person for table in tables] == ["a/votes", "b/votes"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"a.png": "x"}), "holds no table"),
        (zipped({"a.csv": VOTES})[:-30], "damaged"),
        (zipped({"a.csv": "id,text\n1,a\n2,b,c\n"}), "a.csv”, line 3"),
        (zipped({f"{number}.csv": "" for number in range(2001)}), "over 2,000 files"),
        (zipped({"[Content_Types].xml": "<a/>", "word/document.xml": "<a/>"}), "not a spreadsheet"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "not a spreadsheet"),
        (workbook({"A": []}), "is empty"),
        (b"%PDF-1.7", "a PDF"),
    ],
    ids=range(8),
)
def test_refusals(tmp_path, content, cause):
    with pytest.raises(OdioError, match=cause):
        read(tmp_path, "v.dat", content)


@pytest.mark.parametrize("content", [zipped({"a.csv": VOTES * 99}), workbook({"A": [["id"], [1]]})], ids="zx")
def test_size_limits(tmp_path, monkeypatch, content):
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(OdioError, match="unpacks to over"):
        read(tmp_path, "v.dat", content)
    monkeypatch.setattr(reading, "MAX_FILE_BYTES", 50)
    with pytest.raises(OdioError, match="is over"):
        read(tmp_path, "v.dat", content)


def saved_as(suffix, texts):
    if suffix == "xlsx":
        return workbook({"A": [["id", "text"], *enumerate(texts)]})
    if suffix == "json":
        return json.dumps([{"id": number, "text": text} for number, text in enumerate(texts)])
    if suffix == "txt":
        return "\n".join(texts)
    table = "id,text\n" + "".join(f"{number},{text}\n" for number, text in enumerate(texts))
    return zipped({"a.csv": table}) if suffix == "zip" else table


@pytest.mark.parametrize("suffix", ["csv", "json", "txt", "zip"])
def test_one_limit_on_a_text(tmp_path, suffix):
    (table,) = read(tmp_path, f"v.{suffix}", saved_as(suffix, ["a", "b" * 100_000]))
    assert len(table.columns["text"][1]) == 100_000
    for length in (100_001, 200_000):
        with pytest.raises(OdioError, match=r"(line|record) [23]: a cell is over 100,000 characters"):
            read(tmp_path, f"v.{suffix}", saved_as(suffix, ["a", "b" * length]))


@pytest.mark.parametrize("suffix", ["csv", "json", "xlsx", "zip"])
def test_a_large_file_can_be_cancelled_half_way(tmp_path, suffix):
    def cancel(done, total):
        if 0 < done < total:
            raise Cancelled

    with pytest.raises(Cancelled):
        read(tmp_path, f"v.{suffix}", saved_as(suffix, ["a text"] * 11_000), progress=cancel)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Mañana vemos ¿sí o no? @ñandú", "cp1252"),
        ("Šiandien ąžuolas žydi. " * 99, "cp1257"),
        ("Mañana", "cp1252"),
        ("¡Qué día!", "cp1252"),
        ("się", "cp1250"),
        ("są", "cp1250"),
    ],
)
def test_a_few_words_in_a_code_page(tmp_path, text, encoding):
    (table,) = read(tmp_path, "v.csv", f"id,text\n1,{text}\n".encode(encoding))
    assert table.columns["text"] == [text]
