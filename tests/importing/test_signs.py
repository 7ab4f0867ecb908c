"""Misreads that only the values give away. Texts are invented and model-labelled."""

import random
from collections import Counter

import pytest

from odio_desktop import ImportOptions
from odio_desktop.agreement.figures.experts import expert_facts
from odio_desktop.cli import main
from odio_desktop.common.tasks import no_progress
from odio_desktop.corpus.entries import Decision, Import
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Corpus
from odio_desktop.importing import ColumnRole, ImportQuestion, Kind, plan_import
from odio_desktop.importing.readings import options_from_json
from odio_desktop.importing.trial import read_files, try_import
from tests.formats.files import workbook
from tests.support import import_text

LABELS = ("low", "some", "high")


def panels(items, size=3, skill=0.6):
    pick = random.Random(1)
    truths = pick.choices(LABELS, k=items)
    return [[own if pick.random() < skill else pick.choice(LABELS) for _ in range(size)] for own in truths]


def long(rows):
    cells = ((at, *each) for at, row in enumerate(rows) for each in zip("pqrz", row, strict=False))
    return "id,text,voter,label\n" + "".join(f"{at},un texto más {at},{v},{x}\n" for at, v, x in cells)


def wide(header, rows):
    return f"id,text,{header}\n" + "".join(
        f"{n},un texto más {n},{','.join(r)}\n" for n, r in enumerate(rows)
    )


def with_majority(rows):
    return [[*row, Counter(row).most_common(1)[0][0]] for row in rows]


def tried(tmp_path, content, name="file.csv"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return try_import(Corpus(), read_files([path], ImportOptions()), ImportOptions(), no_progress)


@pytest.mark.parametrize(("choice", "votes"), [(0, 300), (1, 400)])
def test_a_voter_who_is_always_the_majority_is_asked_about(empty, tmp_path, choice, votes):
    with pytest.raises(ImportQuestion, match=r"(?s)“z” always equals.*--skip-voter z") as asked:
        import_text(empty, long(with_majority(panels(100))))
    options = asked.value.readings[choice].options
    summary = empty.import_files([tmp_path / "file.csv"], options)
    assert (summary.votes, summary.rows_read) == (votes, 400)
    assert options_from_json(empty.corpus.log.live(Import)[0].body.options) == options


@pytest.mark.parametrize("rows", [with_majority(panels(8)), panels(300, 4, 0.9)])
def test_a_good_voter_is_not(empty, rows):
    assert import_text(empty, long(rows)).votes == 4 * len(rows)


@pytest.mark.parametrize(
    "rows",
    [
        panels(90, skill=0.45),
        [[a, b, "low" if at % 2 else c] for at, (a, b, c) in enumerate(panels(90, skill=0.9))],
        [[a, a if at % 9 else b, c] for at, (a, b, c) in enumerate(panels(90))],
    ],
)
def test_questions_that_go_together_do_not_pass_for_voters(empty, tmp_path, rows):
    with pytest.raises(ImportQuestion) as asked:
        import_text(empty, wide("anger,fear,scorn", rows))
    [reading] = [each for each in asked.value.readings if each.title.startswith("Answers under “anger”, ")]
    assert empty.import_files([tmp_path / "file.csv"], reading.options).new_questions == [
        "anger",
        "fear",
        "scorn",
    ]


@pytest.mark.parametrize(
    ("header", "marked"),
    [
        ("_unit_id,_worker_id,_golden,text,q", "true"),
        ("Unit Id,Worker Id,Golden,text,q", "true"),
        ("HIT Id,Worker Id,Assignment Status,Input text,Answer q", "Rejected"),
        ("Assignment Task Id,Assignment Worker Id,Golden q,Input text,Output q", "1"),
    ],
)
def test_a_tools_export_with_totals_and_reworded_headers(empty, header, marked):
    summary = import_text(
        empty, f"{header}\n1,v,,a b,1\n1,w,,a b,0\n2,v,,c d,1\n2,w,{marked},c d,1\nTotal,,,,3\n"
    )
    assert (summary.items_added, summary.votes_by_question) == (2, {"q": 3})
    assert summary.left_out["row of totals"] == 1


def test_the_window_names_no_flags(tmp_path):
    rows = [[str(LABELS.index(each)) for each in row] for row in with_majority(panels(20))]
    cells = [line.split(",") for line in wide("rater1,rater2,rater3,final (all)", rows).splitlines()]
    trial = tried(tmp_path, workbook({"Notes": [["Read me"], ["Be fair."]], "Votes": cells}), "v.xlsx")
    assert len(trial.plan.summary.warnings) == 3
    assert not [each for each in trial.plan.summary.warnings if "--" in each or "command" in each]


@pytest.mark.parametrize(
    "content",
    [
        long(panels(20)),
        wide("rater1,rater2,rater3", panels(20)),
        wide("low,some,high", [[str(row.count(each)) for each in LABELS] for row in panels(20)]),
        wide("source", [["radio"], ["prensa"]] * 10),
    ],
)
def test_a_clean_file_has_no_rival_readings(tmp_path, content):
    assert len(tried(tmp_path, content).plan.readings) == 1


def test_a_gap_is_no_marked_word_and_a_match_inside_a_word_is_named(empty):
    content = "id,text,voter,words\n1,nadie viene,p,NA\n1,nadie viene,q,vie\n2,idzie na dwór,p,na\n"
    summary = import_text(empty, content, columns={"words": ColumnRole(Kind.SPANS)}, empty_is_answer=False)
    assert (summary.spans, summary.votes) == (2, 2)
    assert any("line 3: 1 marked word or phrase is found only inside" in each for each in summary.warnings)


@pytest.mark.parametrize("header", ["spans", "piedra"])
def test_lists_of_characters_are_spans(empty, header):
    content = f'id,text,{header}\n1,eres una rata,"[0, 1, 2, 3, 9, 10, 11, 12]"\n2,hola,[]\n'
    assert import_text(empty, content, role="decisions", by="Bo").new_kinds == {header: "spans"}
    marked = sorted(entry.body.spans for entry in empty.corpus.log.live(Decision))
    assert [[span[:2] for span in unpack_spans(each)] for each in marked] == [[], [(0, 4), (9, 13)]]


def test_unanimous_votes_are_no_context(empty):
    content = "id,text,voter,sev,a,b,c,src\n1,x,p,2,0,1,0,web\n1,x,q,3,1,0,0,web\n"
    content += "2,y,p,2,1,1,1,tv\n2,y,q,2,1,1,1,tv\n"
    import_text(empty, content, labels=[("", "sev")])
    assert empty.corpus.items.context(0) == {"src": "web"}


def test_undecidable_comes_back_from_a_gold_file(small, tmp_path):
    small.decide("a", {"hate": None}, by="Ana")
    small.close()
    assert main(["export", str(small.path), str(tmp_path / "gold.csv"), "--all"]) == 0
    plan = plan_import(Corpus(), [tmp_path / "gold.csv"], ImportOptions(role="decisions", by="Bo"))
    assert [e.body.label for e in plan.entries if isinstance(e.body, Decision) and e.item == "a"] == [None]


@pytest.mark.parametrize("blind", [True, False])
def test_experts_blind_files_give_their_alpha(empty, tmp_path, blind):
    import_text(empty, "id,text\n1,a\n2,b\n3,c\n4,d\n")
    files = [tmp_path / "eva.csv", tmp_path / "bo.csv"]
    for file, labels in zip(files, ("1100", "1000"), strict=True):
        file.write_text("id,hate\n" + "".join(f"{at},{label}\n" for at, label in enumerate(labels, 1)))
    empty.import_files(files, ImportOptions(role="decisions", voter_per_file=True, blind=blind))
    facts = expert_facts(empty.corpus, empty.corpus.answers["hate"], True)
    # 1 - (n - 1) * disagreements / (ones * zeros)
    assert facts["alpha"]["value"] == (pytest.approx(1 - 7 * 1 / (3 * 5)) if blind else None)
