from collections import Counter

import pytest

from odio_desktop.formats.reading import read_tables
from tests.formats.files import KNOWN, kinds


@pytest.mark.parametrize(
    ("file", "tool", "rows", "id_column", "items", "question", "kind", "votes"),
    [
        ("exports/appen_binary.csv", "Appen", 150, "sent_id", 10, "top_member_employee", "label", 150),
        ("exports/appen_multichoice.csv", "Appen", 150, "sent_id", 10, "relations", "choices", 150),
        ("exports/labelstudio_taxonomy.json", "Label Studio", 60, "id.num", 20, "Category", "choices", 56),
        ("exports/prodigy_binary.jsonl", "Prodigy", 500, "_input_hash", 499, "INSULT", "label", 442),
        ("exports/prodigy_choice.jsonl", "Prodigy", 1779, "id", 593, "label", "label", 1776),
        ("idors/desambiguados.csv", "doccano", 2734, "id", 1153, "label", "label", 2734),
    ],
)
def test_counts(real_data, file, tool, rows, id_column, items, question, kind, votes):
    (table,) = read_tables(real_data / file, KNOWN)
    assert table.form.startswith(tool)
    assert len(table) + sum(table.left_out.values()) == rows
    assert (kinds(table)[id_column], len(set(table.columns[id_column]))) == ("id", items)
    assert (kinds(table)[question], sum(map(bool, table.columns[question]))) == (kind, votes)
    assert not {"_ip", "_city", "_region", "_country"} & set(table.columns)
    assert not any("@" in person for person in table.columns.get("annotator", ()))


def test_old_doccano_settles_neither_ids_labels_nor_purpose(real_data):
    (table,) = read_tables(real_data / "idors/desambiguados.csv", KNOWN)
    assert (table.foreign_ids, table.foreign_labels, table.holds) == (True, True, "")


def test_appen_without_workers(real_data):
    (table,) = read_tables(real_data / "hatecheck/hatecheck_annotations_spanish.csv", KNOWN)
    verdict, box = "does_the_text_contain_hate_speech", "tick_if_the_text_is_unrealistic"
    assert kinds(table) == {"mhc_case_id": "id", "test_case": "text", verdict: "label", box: "choices"}
    assert set(table.columns) - set(table.roles) == set()
    assert Counter(table.columns[box]) == {"[]": 10214, '["unrealistic"]': 1021}
