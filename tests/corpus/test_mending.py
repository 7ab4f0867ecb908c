import csv
import json
import random

import pytest

from odio_desktop import ExportOptions, OdioError, Project
from odio_desktop.adjudication.history import item_history
from odio_desktop.adjudication.mending import lost_spans_warning
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.voting import VotingState
from odio_desktop.agreement.releases import ReleaseOptions, find_release, freeze_release, rewrite_release
from odio_desktop.cli.dispatch import dispatch
from odio_desktop.corpus.alignment import moved_spans
from odio_desktop.corpus.spans import Span
from odio_desktop.queue.search import Search
from odio_desktop.store.checking import check_project
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets
from tests.kinds import TEXTS, WORDS, study
from tests.support import gold, import_text, read_table, small_project

LONGER = "😡 ¡pero vete ya, ratita inmunda!"


def marked(project, item):
    """The words of each voter's spans, and then those of the gold."""
    corpus = project.corpus
    row, answers = corpus.items.rows[item], corpus.answers["words"]
    every = [*(each.spans for each in answers.spans[row].markings), answers.gold_spans(row) or []]
    return [[corpus.items.texts[row][span.start : span.end] for span in spans] for spans in every]


@pytest.fixture
def project(tmp_path):
    with study(tmp_path / "p.odio", [WORDS]) as made:
        yield made


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("el [niÃ±o] llorÃ³", "el [niño] lloró"),
        ("[idiota]ðŸ˜¡ total", "[idiota]😡 total"),
        ("eres [ðŸ˜¡]", "eres [😡]"),
        ("[rat] y [q]", "[rata] y [que]"),
        ("[xq] no", "[porque] no"),
        ("rata rata [rata] no", "rata gata [rata] ni"),
        ("a [rata] rata rata b", "e [gata] rata rata c"),
        ("vete [larata]", "vete [la rata]"),
        ("una [rata] inmunda", "una inmunda [rata]"),
        ("[muy muy tonto] hoy", "[muy tonto] hoy"),
        ("ya super[tonto], no", "y ya super[tonto], no"),
        ("[RATA] fea\r\ndos", "[rata] fea\ndos"),
        ("你是[笨旦]吗", "你是[笨蛋]吗"),
    ],
)
def test_a_span_follows_its_words(old, new):
    def parsed(text):
        pieces = text.replace("]", "[").split("[")
        ends = [len("".join(pieces[: at + 1])) for at in range(len(pieces))]
        return "".join(pieces), [Span(*pair) for pair in zip(ends[:-1:2], ends[1::2], strict=True)]

    (before, spans), (after, expected) = parsed(old), parsed(new)
    assert moved_spans(spans, before, after) == expected


def test_spans_stay_on_their_words_through_random_edits():
    chance = random.Random(0)
    for _ in range(500):
        words = [f"{'abcdefghijkl'[n] * 4}{n}" for n in range(12)]
        target, edited = chance.randrange(12), [*words]
        for at in chance.sample(range(12), 3):
            edits = [words[at][1:], words[at] + "é", f"zz {words[at]}", *([""] * (at != target))]
            edited[at] = chance.choice(edits)
        old, new = " ".join(words), " ".join(filter(None, edited))
        start = old.index(words[target])
        (span,) = moved_spans([Span(start, start + len(words[target]))], old, new)
        assert new[span.start : span.end].split()[-1] == edited[target].split()[-1]


def test_votes_and_decisions_keep_their_words_on_every_version(project):
    project.decide("a", {"words": [(11, 15, "insult")]}, by="Ana")
    before = marked(project, "a")
    project.mend("a", LONGER, by="Ana")
    assert marked(project, "a") == [["ratita inmunda"], ["ratita"], ["ratita inmunda"], ["ratita"]]
    project.annotate("a", "words", by="Ana", note="diminutivo")
    project.decide("c", {"words": [(0, 2)]}, by="Ana")
    with Project.open(project.path) as again:
        assert marked(again, "a") == marked(project, "a")
    project.mend("a", None, by="Ana")
    assert (project.corpus.items.texts[0], marked(project, "a")) == (TEXTS["a"], before)
    assert item_history(project.corpus, 0)[0].what == "Original text brought back"
    assert any(TEXTS["a"] in event.remarks for event in item_history(project.corpus, 0))
    assert not check_project(project.path).problems


def test_a_span_whose_words_are_gone_comes_back_with_them(project):
    project.decide("a", {"words": [(11, 15)]}, by="Ana")
    before, shorter = marked(project, "a"), "😡 vete ya, inmunda"
    assert "2 spans" in lost_spans_warning(project.corpus, 0, shorter)[0]
    project.mend("a", shorter, by="Ana")
    assert marked(project, "a") == [["inmunda"], [], ["inmunda"], []]
    assert gold(project, "a", "words") == ("unmarked", "expert")
    assert project.corpus.answers["words"].counts[0].tolist() == [2, 1]
    project.undo(by="Ana")
    assert marked(project, "a") == before


def test_spans_from_a_copy_arrive_on_their_words(project, tmp_path):
    project.save_copy(tmp_path / "copy.odio")
    project.mend("a", LONGER, by="Ana")
    with Project.open(tmp_path / "copy.odio") as copy:
        copy.decide("a", {"words": [(16, 23)]}, by="Bea")
        assert project.merge([copy.path]).warnings == []
        assert copy.merge([project.path]).files[0]["mendings"] == 1
        assert marked(copy, "a") == marked(project, "a")
    assert marked(project, "a")[-1] == ["inmunda"]


def test_different_mendings_are_shown_until_one_is_chosen(project, tmp_path):
    project.save_copy(tmp_path / "copy.odio")
    project.mend("a", LONGER, by="Ana")
    with Project.open(tmp_path / "copy.odio") as copy:
        copy.mend("a", "Anda, " + TEXTS["a"], by="Bea")
        copy.decide("a", {"words": [(17, 21)]}, by="Bea")
    assert "mended in different ways: a" in project.merge([tmp_path / "copy.odio"]).warnings[0]
    assert (project.corpus.items.texts[0], marked(project, "a")[-1]) == (TEXTS["a"], ["rata"])
    assert "different ways" in project.export(tmp_path / "gold.csv").warnings[-1]
    project.mend("a", LONGER, by="Ana")
    assert (project.corpus.log.mendings.conflicts, marked(project, "a")[-1]) == ({}, ["ratita"])


def test_unsaved_spans_and_a_packets_votes_follow(project, tmp_path):
    state = AdjudicationState(project, "Ana")
    state.go_to(0)
    state.draft.replace([Span(2, 6)])
    state.follow_in_place(project.mend("a", LONGER, by="Ana"))
    assert [LONGER[span.start : span.end] for span in state.draft.spans] == ["vete"]
    wanted = {"words": to_share(project, "all", "voting")["words"] & [True, False, False]}
    split = plan_split(project.corpus, wanted, SplitOptions(["Bea"], purpose="voting"))
    with Project.open(write_packets(project, split, tmp_path)[0]) as packet:
        voting = VotingState(packet, "Bea")
        assert voting.draft.units.text == LONGER
        voting.draft.replace([Span(8, 12)])
        voting.save_draft()
    project.mend("a", None, by="Ana")
    project.merge([packet.path])
    assert marked(project, "a")[3] == ["vete"]


def test_imported_spans_land_on_their_words(project):
    project.mend("a", LONGER, by="Ana")
    import_text(project, f'id,text,voter,start,end\na,"{TEXTS["a"]}",v9,16,23\n', question="words")
    assert marked(project, "a")[3] == ["inmunda"]


def test_search_models_and_exports_read_the_mended_text(tmp_path):
    with small_project(tmp_path) as project:
        project.train()
        known = project.predictions._fingerprint
        project.mend("b", "Hoy graniza en Villa Bruma", by="Ana")
        assert project.predictions._fingerprint != known
        assert AdjudicationState(project, "Ana").listing.texts[1].startswith("Hoy graniza")
        assert Search(project.corpus).matches("graniza", lambda *_: True).nonzero()[0].tolist() == [1]
        for what in ("gold", "votes", "log"):
            summary = project.export(tmp_path / f"out-{what}.csv", ExportOptions(what=what))
            assert "1 text was corrected" in summary.to_text()
            assert "Hoy graniza en Villa Bruma" in [
                row["text"] for row in read_table(tmp_path / f"out-{what}.csv")
            ]
        project.export(tmp_path / "bare.csv", ExportOptions(what="log", no_text=True))
        assert "Bruma" not in (tmp_path / "bare.csv").read_text("utf-8")
        assert not project.import_files([tmp_path / "votes.csv"]).changed


def test_a_release_and_its_splits_stay_as_they_were(tmp_path):
    items = [(str(n), f"texto número {n} de prueba", 3 * (n % 2), 3 * (1 - n % 2)) for n in range(40)]
    with small_project(tmp_path, items) as project:
        project.commit(freeze_release(project.corpus, ReleaseOptions("v1"), tmp_path / "v1", "Ana"))
        with (tmp_path / "v1" / "gold.csv").open(encoding="utf-8") as stream:
            released = {row["id"]: row["split"] for row in csv.DictReader(stream)}
        tested = [item for item, split in released.items() if split == "test"]
        for item in tested:
            project.mend(item, f"otra cosa {item}", by="Ana")
        copies = "".join(f"x{item},texto número {item} de prueba,{v},1\n" for item in tested for v in "uv")
        import_text(project, "id,text,voter,hate\n" + copies)
        assert rewrite_release(project.corpus, find_release(project.corpus, "v1"), tmp_path / "again") == []
        project.export(tmp_path / "now.csv", ExportOptions(splits=(80, 10, 10)))
    now = {row["id"]: row["split"] for row in read_table(tmp_path / "now.csv")}
    assert now == released | {f"x{item}": "test" for item in tested}


@pytest.mark.parametrize("text", ["", " \n", "a\udcf1o"])
def test_a_bad_text_is_refused(project, text):
    with pytest.raises(OdioError):
        project.mend("a", text, by="Ana")
    assert not project.mend("a", TEXTS["a"], by="Ana").entries


def test_the_command_proposes_mends_and_lists(tmp_path, capsys):
    small_project(tmp_path, [("a", "el niÃ±o", 2, 0)]).close()

    def run(*words):
        assert dispatch(["mend", str(tmp_path / "small.odio"), *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert (run("a")[0]["proposal"], run()) == ("el niño", [])
    run("a", "--text", "el niño", "--by", "Ana")
    assert [(each["text"], each["original"]) for each in run()] == [("el niño", "el niÃ±o")]
    assert run("a", "--original", "--by", "Ana")[0]["text"] == "el niÃ±o"
    assert dispatch(["mend", str(tmp_path / "small.odio"), "a", "--text", "sin nombre"]) == 2
