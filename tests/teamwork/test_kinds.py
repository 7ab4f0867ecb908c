"""Packets and merges with tick-all, scale and span questions."""

import pytest

from odio_desktop import OdioError, Project
from odio_desktop.adjudication.progress import packet_progress
from odio_desktop.corpus.answers import resolve_answers
from odio_desktop.corpus.entries import VOTING, ItemBatch, Rename, VoteBatch, VoterBatch
from odio_desktop.corpus.votes import single_vote
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets
from tests.kinds import TEXTS, study
from tests.teamwork.test_packets import copy_of, packets

OPTIONS = ("tone.irony", "tone.anger", "tone.fear")


@pytest.fixture
def project(tmp_path):
    with study(tmp_path / "study.odio", posts={"a": "antes"}) as made:
        yield made


def commit(project, body, **about):
    action = project.corpus.begin("setup")
    action.add(body, **about)
    project.commit(action.entries)


@pytest.mark.parametrize(("question", "items"), [("tone", ["a", "c"]), ("tone.irony", ["a"])])
def test_all_options_go_together(project, tmp_path, question, items):
    split = plan_split(project.corpus, to_share(project, "", "adjudicating", question), SplitOptions(["A"]))
    assert split.assignments[0].items == dict.fromkeys(OPTIONS, items)
    with Project.open(write_packets(project, split, tmp_path)[0]) as packet:
        packet.decide("a", {"tone": []}, by="A")
        assert packet_progress(packet.corpus) == (1, len(items))


@pytest.mark.parametrize("blind", [False, True])
def test_a_set_or_some_spans_are_one_decision_and_one_conflict(project, tmp_path, blind):
    commit(project, VoterBatch(["v1"], {"age": ["31"]}))
    paths = packets(project, tmp_path, overlap=1, blind=blind)
    for path, by, tone, end in zip(paths, "AB", (["irony"], ["anger", "fear"]), (15, 23), strict=True):
        with Project.open(path) as packet:
            assert packet.corpus.items.turns(0, packet.corpus.scheme.context) == [("post", "antes")]
            packet.decide("a", {"tone": tone, "words": [(11, end)], "strength": "3"}, by=by, mode="blind")
    summary = project.merge(paths)
    assert [(file["decisions"], file["by"]) for file in summary.files] == [(3, {"A": 3}), (3, {"B": 3})]
    assert {key: (each["gold"], each["conflicts"]) for key, each in summary.questions.items()} == {
        "tone": (1, 1),
        "strength": (2, 0),
        "words": (1, 1),
    }
    assert not summary.warnings and project.corpus.log.live(VoterBatch)


def test_other_spans_or_ticks_are_another_gold_answer(project):
    project.decide("a", {"tone": ["anger"], "words": [(11, 15)]}, by="A")
    with copy_of(project, "copy") as copy:
        copy.decide("a", {"tone": ["irony", "fear"], "words": [(11, 23)]}, by="A")
    counts = project.plan_merge([copy.path]).summary.questions
    assert [each["relabelled"] for each in counts.values()] == [1, 0, 1]


def test_a_voters_packet_brings_one_vote_for_each_question(project, tmp_path):
    [path] = packets(project, tmp_path, among=["V"], filter_name="all", purpose=VOTING)
    with Project.open(path) as packet:
        corpus, action = packet.corpus, packet.corpus.begin("V")
        assert not corpus.log.live(VoteBatch)
        given = {"tone": ["fear"], "strength": "2", "words": [(0, 1)]}
        for key, answer in resolve_answers(corpus.scheme, given, TEXTS["a"]).items():
            action.add(single_vote("2", "a", "V", *answer), item="a", question=key)
        packet.commit(action.entries)
    assert project.merge([path]).files[0]["votes"] == 3
    assert project.corpus.answers["words"].spans[0].counts[0].tolist() == [1, 3]


def test_a_renaming_travels_in_a_blind_packet(project, tmp_path):
    commit(project, Rename("", "mood"), question="tone")
    [path] = packets(project, tmp_path, among=["A"], blind=True)
    with Project.open(path) as packet:
        assert packet.corpus.scheme == project.corpus.scheme and "mood.fear" in packet.corpus.packet.questions
        packet.decide("a", {"mood": ["fear"]}, by="A")
    assert project.merge([path]).questions["mood"]["gold"] == 2


def test_a_renaming_that_comes_in_changes_no_gold(project):
    project.decide("a", {"tone": ["anger"], "words": [(11, 15, "insult")]}, by="A")
    with copy_of(project, "copy") as copy:
        commit(copy, Rename("anger", "rage"), question="tone")
        commit(copy, Rename("", "mood"), question="tone")
        commit(copy, Rename("insult", "slur"), question="words")
    counts = project.merge([copy.path]).questions
    for key in ("mood", "words"):
        assert [counts[key][name] for name in ("gold_before", "gold", "relabelled")] == [2, 2, 0]


def test_spans_on_a_text_with_other_spaces_stop_a_merge(project):
    with copy_of(project, "copy") as copy:
        commit(project, ItemBatch(["n"], ["una rata"], [""]))
        commit(copy, ItemBatch(["n"], ["una   rata"], [""]))
        assert project.plan_merge([copy.path]).entries
        copy.decide("n", {"words": [(6, 10)]}, by="A")
    with pytest.raises(OdioError, match="stands for different tweets"):
        project.merge([copy.path])
