"""Exports of tick-all, scale and span questions, of context, and what stays private."""

import json
import random

import pytest

from odio_desktop import ExportOptions, OdioError
from odio_desktop.agreement.releases import ReleaseOptions, find_release, freeze_release, rewrite_release
from odio_desktop.cli import main
from odio_desktop.corpus.entries import ItemBatch, VoterBatch, pack_context
from odio_desktop.corpus.spans import Span
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.exporting.options import CONTENTS
from odio_desktop.exporting.privacy import Masker
from tests.kinds import STRENGTH, TEXTS, TONE, VOTES, WORDS, study
from tests.support import read_table

POSTS = {"a": "mira a @ana en https://example.org/x", "b": "buenos días"}
NAMED = "@secreto_largo 😡 rata, veahttps://example.org/secreto idiota"


@pytest.fixture
def project(tmp_path):
    with study(tmp_path / "study.odio", posts=POSTS) as made:
        made.decide("a", {"tone": ["anger", "irony"], "words": [(0, 1), (11, 23, "insult")]}, by="Model")
        yield made


@pytest.fixture
def named(tmp_path):
    spans = [(3, 8, "threat"), (17, 21, "insult"), (40, 53, ""), (54, 60, "insult")]
    votes = {"n": {voter: {"words": spans} for voter in "vw"}}
    with study(tmp_path / "named.odio", [WORDS], {"n": NAMED}, votes) as made:
        made.decide("n", {"words": spans}, by="Model")
        yield made


def written(project, name, **options):
    project.export(path := project.path.with_name(name), ExportOptions(**options))
    return path.read_text("utf-8")


def lines(project, **options):
    return [*map(json.loads, written(project, "out.jsonl", **options).splitlines())]


def column(rows, name):
    return [row[name] for row in rows]


def commit(project, body):
    action = project.corpus.begin("setup")
    action.add(body)
    project.commit(action.entries)


def test_nothing_ticked_is_not_the_same_as_no_gold(project, exported):
    rows = exported(project, question="tone")
    assert [*rows[0]][2:8] == [
        *("tone", "tone_source", "tone.irony"),
        *("tone.irony_source", "tone.irony_mode", "tone.irony_votes"),
    ]
    assert column(rows, "tone") == ["irony;anger", "[]", ""]
    assert column(rows, "tone_source") == ["expert", "crowd", ""]
    assert column(rows, "tone.irony") == ["1", "0", "0"]
    assert column(lines(project), "tone") == [["irony", "anger"], [], None]
    assert "tone" not in exported(project, question="tone.irony")[0]
    summary = project.export(project.path.with_name("gold.csv"))
    assert summary.questions["tone"] == {"expert": 1, "undecidable": 0, "crowd": 1, "open": 1}
    assert [*summary.questions] == ["tone", "strength", "words"]


def test_fasttext_takes_whole_sets_and_no_spans(project):
    assert written(project, "gold.txt").splitlines() == [
        f"__label__irony __label__anger {TEXTS['a']}",
        f"__label__[] {TEXTS['b']}",
    ]
    with pytest.raises(OdioError, match="cannot hold spans"):
        written(project, "gold.txt", question="words")


def test_weak_labels_follow_each_kinds_rule(tmp_path):
    votes = {"a": {voter: {**given} for voter, given in VOTES["a"].items()}, "c": VOTES["c"]}
    for given, strength in zip(votes["a"].values(), "234", strict=True):
        given["strength"] = strength
    with study(tmp_path / "p.odio", [TONE, STRENGTH | {"min_votes": 4}, WORDS], votes=votes) as project:
        weak, tied = lines(project, fill_weak=True)
    assert (weak["tone"], weak["strength"]) == (["anger"], "3")
    assert weak["words"] == [{"start": 11, "end": 23, "label": "insult", "text": "rata inmunda"}]
    assert {weak[f"{key}_source"] for key in ("tone", "strength", "words")} == {"crowd_weak"}
    assert (tied["tone"], tied["strength"], tied["words"]) == (None, None, None)


def test_soft_labels_have_the_mean_the_median_and_each_words_share(project):
    rows = lines(project, what="soft")
    assert column(rows, "strength_mean") == [3, 1, 3] and column(rows, "strength_median") == ["3", "1", "1"]
    assert [(each["text"], each["share"]) for each in rows[0]["words"]] == [("rata", 1), ("inmunda", 2 / 3)]
    assert (rows[1]["words"], rows[0]["tone.irony:1"]) == ([], 1 / 3)


@pytest.mark.parametrize(("labels", "mean"), [(["-3", "0", "10"], 3.5), (["low", "mid", "high"], 2)])
def test_the_mean_is_of_the_keys_or_else_of_the_places(tmp_path, labels, mean):
    votes = {"a": {"v": {"strength": labels[0]}, "w": {"strength": labels[2]}}}
    with study(tmp_path / "p.odio", [STRENGTH | {"labels": labels}], votes=votes) as project:
        assert column(lines(project, what="soft", all_items=True), "strength_mean") == [mean, None, None]


def test_gold_spans_count_code_points(project, exported):
    spans = [
        {"start": 0, "end": 1, "label": "", "text": "😡"},
        {"start": 11, "end": 23, "label": "insult", "text": "rata inmunda"},
    ]
    assert column(lines(project), "words") == [spans, [], None]
    assert column(exported(project), "words") == [json.dumps(spans, ensure_ascii=False), "[]", ""]
    assert [[*row.values()] for row in exported(project, format="spans")] == [
        ["a", TEXTS["a"], "words", "0", "1", "", "😡"],
        ["a", TEXTS["a"], "words", "11", "23", "insult", "rata inmunda"],
        ["b", TEXTS["b"], "words", "", "", "", ""],
    ]
    assert [*exported(project, format="spans", splits=(50, 50))[0]] == [
        *("id", "text", "question", "start", "end", "label", "marked", "split")
    ]


def test_conll_keeps_punctuation_and_says_what_it_cannot_hold(project, tmp_path):
    assert written(project, "gold.conll") == (
        "😡\tB-words\nvete\tO\nya\tO\n,\tO\nrata\tB-insult\ninmunda\tI-insult\n\n"
        "qué\tO\ndía\tO\ntan\tO\nbonito\tO\n\n"
    )
    project.decide("a", {"words": [(7, 15, "threat"), (11, 13, "insult"), (16, 19, "threat")]}, by="Model")
    assert "In 1 tweet, spans overlap" in project.export(tmp_path / "gold.conll").warnings[0]
    tags = [line.split("\t")[1] for line in written(project, "gold.conll").splitlines()[:6]]
    assert tags == ["O", "O", "B-threat", "I-threat", "I-threat", "B-threat"]


@pytest.mark.parametrize("name", ["gold.conll", "gold.txt"])
def test_only_odios_own_split_files_are_replaced(project, tmp_path, name):
    for _ in range(2):
        files = project.export(tmp_path / name, ExportOptions(splits=(50, 50))).files
    (tmp_path / files[0]).write_text("otro\tO\ncorpus\tB-x\n\n")
    with pytest.raises(OdioError, match="not a file as Odio wrote it"):
        project.export(tmp_path / name, ExportOptions(splits=(50, 50)))


@pytest.mark.parametrize("form", ["spans", "conll"])
def test_the_span_formats_need_a_span_question(small, project, tmp_path, form):
    for each, question in ((small, None), (project, "tone")):
        with pytest.raises(OdioError, match="needs a span question"):
            each.export(tmp_path / "out", ExportOptions(format=form, question=question))


def test_votes_and_the_log_carry_sets_and_spans(project):
    votes = lines(project, what="votes")
    assert column(votes, "tone")[:4] == [["anger"], ["irony", "anger"], ["anger"], []]
    assert [column(row["words"], "text") for row in votes[:4]] == [
        *(["rata inmunda"], ["rata"], ["rata inmunda"], [])
    ]
    decisions = [row for row in lines(project, what="log") if row["kind"] == "decision"]
    assert [(row["question"], row["label"]) for row in decisions] == [
        *(("tone.irony", "1"), ("tone.anger", "1"), ("tone.fear", "0"), ("words", "marked"))
    ]
    assert column(decisions[-1]["spans"], "text") == ["😡", "rata inmunda"]


def test_the_table_for_reading_quotes_the_anonymised_words(named):
    row = lines(named, what="readable", anonymise=True)[-1]
    assert all(f"“{word}”" in str(row) for word in ("@user1", "rata", "<link>", "idiota"))


@pytest.mark.parametrize("what", [what for what in CONTENTS if what != "readable"])
def test_spans_follow_an_anonymised_text_and_give_nothing_away(named, what):
    row = lines(named, what=what, anonymise=True)[-1]
    spans = row["spans" if what == "log" else "words"]
    assert row["text"] == "@user1 😡 rata, vea <link> idiota"
    marked = [row["text"][each["start"] : each["end"]] for each in spans]
    assert marked == column(spans, "text")
    assert marked == (
        ["user1", "rata", "link", "idiota"] if what == "soft" else ["@user1", "rata", "<link>", "idiota"]
    )
    bare = lines(named, what=what, anonymise=True, no_text=True)[-1]
    assert "rata" not in str(bare) and bare["spans" if what == "log" else "words"][1]["start"] == 17


def test_the_span_formats_are_anonymised_too(named, exported):
    rows = exported(named, format="spans", anonymise=True)
    assert [row["text"][int(row["start"]) : int(row["end"])] for row in rows] == column(rows, "marked")
    conll = written(named, "gold.conll", anonymise=True)
    assert "<link>\tB-words" in conll and "secreto" not in conll + str(rows)
    assert "rata" not in str(exported(named, format="spans", no_text=True))


def test_masking_keeps_each_untouched_word_under_its_span():
    chance = random.Random(1)
    pieces = ["@ana", "@a@benjamín", "http://t.co/x", "yo@example.org", "example.com/a", "😡", "uno", "dos"]
    for _ in range(300):
        words = chance.choices(pieces, k=6)
        text = " ".join(words)
        starts = [len(" ".join([*words[:at], ""])) for at in range(len(words))]
        spans = [
            Span(at + chance.randrange(len(w)), at + len(w)) for at, w in zip(starts, words, strict=True)
        ]
        masked, moved = Masker([text]).mask_marked(text, spans)
        for word, old, new, shown in zip(words, spans, moved, masked.split(), strict=True):
            assert masked[new.start : new.end] == (text[old.start : old.end] if shown == word else shown)


def test_the_guard_for_excel_never_moves_a_span(named, project, tmp_path):
    with pytest.raises(OdioError, match="would move their spans"):
        named.export(tmp_path / "gold.csv", ExportOptions(for_excel=True))
    assert named.export(tmp_path / "gold.csv", ExportOptions(for_excel=True, no_text=True)).rows == 1
    assert project.export(tmp_path / "gold.csv", ExportOptions(for_excel=True)).rows == 3


def test_context_goes_out_on_request_with_the_turns_first(project, exported, tmp_path):
    commit(project, ItemBatch(["a"], [None], [pack_context({"date": "ayer", "strength": "x", "age": "31"})]))
    commit(project, VoterBatch(["v1"], {"age": ["31"]}))
    assert "post" not in exported(project)[0]
    for options in ({}, {"what": "soft"}, {"format": "spans"}):
        row = exported(project, context=True, **options)[0]
        assert [*row.items()][-3:-1] == [("post", POSTS["a"]), ("date", "ayer")]
    votes = exported(project, context=True, what="votes")
    assert [*votes[0]][:6] == ["id", "text", "post", "date", "context_strength", "round"]
    out = tmp_path / "gold.csv"
    assert main(["export", str(project.path), str(out), "--context", "--anonymise"]) == 0
    assert column(read_table(out), "post") == ["mira a @user1 en <link>", "buenos días", ""]
    assert read_table(out)[0]["context_strength"] == "x"
    with pytest.raises(OdioError, match="Context is text too"):
        exported(project, context=True, no_text=True)


@pytest.mark.parametrize("no_text", [False, True])
def test_a_release_has_the_turns_and_comes_out_the_same_later(project, tmp_path, no_text):
    options = ReleaseOptions("one", no_text=no_text, anonymise=True)
    project.commit(freeze_release(project.corpus, options, tmp_path / "one", "Model"))
    first = read_table(tmp_path / "one" / "gold.csv")[0]
    assert (first["tone"], first.get("post")) == (
        "irony;anger",
        None if no_text else "mira a @user1 en <link>",
    )
    project.decide("a", {"tone": [], "words": []}, by="Model")
    assert rewrite_release(project.corpus, find_release(project.corpus, "one"), tmp_path / "again") == []


def test_voters_attributes_reach_no_file(project, tmp_path):
    commit(project, VoterBatch(["v1", "v2", "v3"], {"creed": ["zoroastrian"] * 3}))
    path, out = str(project.path), tmp_path / "out"
    out.mkdir()
    for what in CONTENTS:
        flags = {"gold": ["--private", "--context"], "log": ["--private"]}.get(what, ["--context"])
        assert main(["export", path, str(out / f"{what}.csv"), "--what", what, *flags]) == 0
    for form in FORMATS.keys() - {"thesis", "xlsx"}:
        assert main(["export", path, str(out / form), "--format", form]) == 0
    assert main(["report", path, str(out / "report.html")]) == 0
    assert main(["tasks", path, str(out / "tasks.json")]) == 0
    for name, flags in {"A": [], "B": ["--blind"], "C": ["--for", "voting", "--filter", "all"]}.items():
        assert main(["split", path, str(out), "--among", name, *flags]) == 0
    freeze_release(project.corpus, ReleaseOptions("one"), out / "release", "Model")
    assert b"zoroastrian" in b"".join(file.read_bytes() for file in tmp_path.glob("study.odio*"))
    for file in out.rglob("*"):
        assert file.is_dir() or not any(word in file.read_bytes() for word in (b"creed", b"zoroastrian")), (
            file
        )


def test_splits_keep_a_text_together_only_after_the_same_turns(tmp_path, exported):
    texts = {f"{post}{n}": "Claro que sí" + "!" * n for post in "abcdefgh" for n in range(3)}
    posts = {item: f"pregunta {item[0]}" for item in texts}
    with study(tmp_path / "p.odio", texts=texts, votes={}, posts=posts) as project:
        rows = exported(project, all_items=True, splits=(50, 50))
    placed = {(row["id"][0], row["split"]) for row in rows}
    assert len(placed) == 8 and {split for _, split in placed} == {"train", "test"}
