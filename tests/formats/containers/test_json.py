import json

import pytest

from odio_desktop.common.errors import OdioError
from tests.formats.files import columns, json_lines, read

RECORDS = [{"id": "1", "text": "¿Qué pasó mañana? 😀"}, {"id": "2", "text": "b\u2028c"}]
TABLE = {"id": ["1", "2"], "text": [record["text"] for record in RECORDS]}
KEYED = {record["id"]: {"text": record["text"]} for record in RECORDS}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "top",
    [
        RECORDS,
        KEYED,
        {"data": KEYED},
        {"id": "corpus", "labels": ["kind", "rude"], "items": RECORDS},
        {"annotations": RECORDS},
        TABLE,
        {header: dict(enumerate(cells)) for header, cells in TABLE.items()},
    ],
    ids=range(7),
)
def test_every_top_level_gives_the_same_table(tmp_path, top, encoding):
    (table,) = read(tmp_path, "v.dat", json.dumps(top, ensure_ascii=False, indent=1).encode(encoding))
    assert (columns(table), table.place(1)) == (TABLE, "record 2")


def test_lines_are_counted_with_the_empty_ones(tmp_path):
    content = "\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS)
    (table,) = read(tmp_path, "v.json", content)
    assert (columns(table), table.place(1)) == (TABLE, "line 3")


def test_a_lone_record_is_not_a_wrapper(tmp_path):
    (table,) = read(tmp_path, "v.jsonl", json_lines({"text": "a", "votes": [{"voter": "v", "label": 1}]}))
    assert columns(table) == {"text": ["a"], "votes": ['[{"voter": "v", "label": 1}]']}


def test_strings_are_texts(tmp_path):
    assert columns(read(tmp_path, "v.json", '["a", "null"]')[0]) == {"text": ["a", "null"]}


def test_digits_are_kept(tmp_path):
    content = '[{"id": 1294030472427835393, "a": 1.10, "b": null, "c": [1294030472427835394, 1e2, true]}]'
    row = [cells[0] for cells in read(tmp_path, "v.json", content)[0].columns.values()]
    assert row == ["1294030472427835393", "1.10", "", "[1294030472427835394, 1e2, true]"]


def test_structures_become_columns_and_maps_stay_whole(tmp_path):
    content = json_lines(
        {"post": {"text": "a", "lang": "es"}, "votes": {"v1": 1}, "tone": {"v1": "sí"}, "at": {"x": 1}},
        {"post": {"text": "b"}, "votes": {"v1": 0}, "tone": {"v2": "no"}, "at": None},
    )
    assert columns(read(tmp_path, "v.jsonl", content)[0]) == {
        "post.text": ["a", "b"],
        "post.lang": ["es", ""],
        "votes": ['{"v1": 1}', '{"v1": 0}'],
        "tone": ['{"v1": "sí"}', '{"v2": "no"}'],
        "at.x": ["1", ""],
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[{"text": "a"}, {"text": "b\\ud83d"}]', "record 2: “text” holds half of a character"),
        ('{"text": "a"}\n{"text": "b"\n{"text": "c"}', "line 2: the JSON is broken"),
        ('[{"text": "a"}, 5]', "record 2: this is not an object"),
        ('{"1": {"text": "a"}, "1": {"text": "b"}}', "“1” comes twice"),
        (json.dumps({"train": RECORDS, "test": RECORDS}), "2 lists"),
        ("[" * 100_000, "50 levels"),
        ('[{"a":' + '{"a":' * 60 + "1" + "}" * 61 + "]", "50 levels"),
        ('[{"a":' + "[" * 60 + "]" * 60 + "}]", "50 levels"),
        (json.dumps([{f"k{number}": 1} for number in range(2001)]), "2,000 different fields"),
        ("[]", "is empty"),
    ],
    ids=range(10),
)
def test_refusals(tmp_path, content, cause):
    with pytest.raises(OdioError, match=cause):
        read(tmp_path, "v.json", content)


def test_real_files(real_data, tmp_path):
    (irony,) = read(tmp_path, "a.json", (real_data / "multipico/MP_es_dev_test.json").read_bytes())
    assert len(set(irony.columns["id"])) == len(irony.columns["text.reply"]) == 1709
    assert sum(len(json.loads(votes)) for votes in irony.columns["annotations"]) == 8786
    (texts,) = read(tmp_path, "b.json", (real_data / "idors/ambiguous.json").read_bytes())
    assert (list(texts.columns), len(texts), texts.unit) == (["tweet_id", "text"], 636, "line")
