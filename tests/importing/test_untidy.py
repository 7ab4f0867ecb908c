"""Files as people lay them out. Texts are invented and model-labelled."""

import json
import random

import pytest

from odio_desktop import ImportOptions
from odio_desktop.corpus.state import Corpus
from odio_desktop.importing import ImportQuestion, plan_import
from tests.formats.files import workbook
from tests.importing.test_signs import LABELS, long, panels, tried, wide, with_majority

ROWS = panels(24)
STEPS = [[str(2 * LABELS.index(x) + 1 + at % 2) for x in row] for at, row in enumerate(ROWS)]
FLAGS = [[x == "low" for x in row] for row in ROWS]
WORDS = [a + b for a in ("ma", "lo", "pi", "su", "te") for b in ("ra", "no", "ki", "ve", "du")]


def lines(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)])


def sheet(rows, at):
    return [["id", "text", "label"], *([str(n), f"un texto más {n}", r[at]] for n, r in enumerate(rows))]


def ratings():
    pick = random.Random(2)
    rows = [(v, f"un texto más {n}", pick.randint(1, 7)) for v in (1, 2, 3) for n in range(24)]
    return lines("subject,sentence,rating", rows)


VOTES = [(n, v, x) for n, row in enumerate(ROWS) for v, x in zip("pqr", row, strict=True)]
FILES = {
    "numbered voters.csv": ratings(),
    "pairs.csv": lines(
        "first,second,pair,label1,label2,label3",
        (
            [f"una premisa bastante más larga {n // 3}", f"y su fin {n}", f"p{n}", *r]
            for n, r in enumerate(ROWS)
        ),
    ),
    "majority.csv": long(with_majority(ROWS)),
    "sheets.xlsx": workbook({name: sheet(with_majority(ROWS), at) for at, name in enumerate("pqrz")}),
    "agree.csv": wide("Ana,Bo,Cy,ok", ([*(str(+x) for x in r), str(+(len(set(r)) == 1))] for r in FLAGS)),
    "spellings.csv": wide("Ana,Bo,Cy", ([("No", "Yes")[a], "ny"[b], "01"[c]] for a, b, c in FLAGS)),
    "ticks.csv": wide("Ana,Bo,Cy", (["x" * x for x in row] for row in FLAGS)),
    "words.csv": lines("left,right,r1,r2,r3", ([WORDS[n % 8], WORDS[n], *r] for n, r in enumerate(STEPS))),
    "means.csv": wide("r1,r2,r3", STEPS) + ",Mean,2.5,3,3.25\nKappa,,,,-0.1\n",
    "counts.csv": wide("hate,bad_language,none", ([str(r.count(x)) for x in LABELS] for r in ROWS)),
    "ditto.csv": lines(
        "id,text,voter,label",
        ([*((n, f"un texto más {n}") if v == "p" else ("", "")), v, x] for n, v, x in VOTES),
    ),
    "turned.csv": lines(
        "rater," + ",".join(f"s{n}" for n in range(24)),
        ([v, *(r[at] for r in ROWS)] for at, v in enumerate("pqr")),
    ),
    "form.csv": lines(
        "when,age," + ",".join(f"un texto más {n}" for n in range(24)),
        ([f"2024-03-0{at + 1}", 30, *(r[at] for r in STEPS)] for at in range(3)),
    ),
}


def first_choice(path):
    options = ImportOptions()
    for _ in range(3):
        try:
            return plan_import(Corpus(), [path], options).summary
        except ImportQuestion as question:
            options = question.readings[0].options
    raise AssertionError(options)


@pytest.mark.parametrize("name", FILES)
def test_the_first_reading_has_three_votes_on_each_item(tmp_path, name):
    tried(tmp_path, FILES[name], name)
    summary = first_choice(tmp_path / name)
    assert (summary.items_added, [*summary.votes_by_question.values()]) == (24, [72])
    assert [*map(len, summary.new_labels.values())] <= [2 if name in ("ticks.csv", "spellings.csv") else 7]


def test_a_last_column_that_is_seldom_outvoted_can_be_left_out(tmp_path):
    rows = [*with_majority(ROWS), *[["low", "low", "low", "high"]] * 2]
    trial = tried(tmp_path, wide("Ana,Bo,Cy,Di", rows))
    assert "“Di” is counted as a voter" in trial.plan.summary.warnings[0]
    assert plan_import(Corpus(), [tmp_path / "file.csv"], trial.readings[1].options).summary.votes == 78


def test_a_header_of_two_rows(tmp_path):
    rows = (
        [n, f"un texto más {n}", r[0], +f[0], r[1], +f[1]]
        for n, (r, f) in enumerate(zip(ROWS, FLAGS[::-1], strict=True))
    )
    tried(tmp_path, lines("id,text,Ana,,Bo,\n,,tone,irony,tone,irony", rows))
    assert first_choice(tmp_path / "file.csv").votes_by_question == {"tone": 48, "irony": 48}


def test_tokens_are_a_text(tmp_path):
    items = [{"id": n, "parts": (2 * WORDS)[n : n + 6], "labels": row} for n, row in enumerate(ROWS)]
    trial = tried(tmp_path, json.dumps(items), "file.json")
    assert trial.columns[0].table.columns["parts"][0] == " ".join(WORDS[:6])
    assert trial.plan.summary.files[0].columns["parts"] == "text"
