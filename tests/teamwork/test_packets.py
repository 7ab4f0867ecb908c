import json
import random
import shutil
import sqlite3
import subprocess
import sys
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from odio_desktop import ImportOptions, OdioError, Project
from odio_desktop.adjudication.question_view import question_view
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.agreement.figures.experts import expert_blocks, expert_facts
from odio_desktop.agreement.figures.question import QuestionFigures
from odio_desktop.cli import main
from odio_desktop.corpus import entries
from odio_desktop.queue.reasons import reason_for
from odio_desktop.scheme.editing import plan_scheme
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets
from tests.support import contents, gold, import_text, read_table, small_project


def copy_of(project, name):
    return Project.open(shutil.copy(project.path, project.path.with_name(f"{name}.odio")))


def packets(project, folder, among=("A", "B"), filter_name="", **options):
    options = SplitOptions(among, **options)
    split = plan_split(project.corpus, to_share(project, filter_name, options.purpose), options)
    return write_packets(project, split, folder / "packets")


def entry_ids(project):
    return {entry.id for entry in project.corpus.log}


def outcome(project):
    corpus = project.corpus
    statuses = [answers.status.tolist() for answers in corpus.answers.values()]
    return contents(project), statuses, project.guide, corpus.set_aside.tolist()


def edit_at_random(project, chance):
    item, by = chance.choice(project.corpus.items.ids), chance.choice("AAB")
    label, mode = chance.choice(["1", "0", None]), chance.choice(entries.MODES)
    vote = f"id,text,voter,hate\n{chance.choice('abz')},,v{chance.randrange(3)},{chance.randrange(2)}\n"
    edit = chance.choice(
        [
            *[lambda: project.decide(item, {"hate": label}, by=by, mode=mode)] * 5,
            *[lambda: project.undo(by=by)] * 3,
            lambda: project.redo(by=by),
            lambda: project.exclude(item, by=by, reason="r"),
            lambda: project.bring_back(item, by=by),
            lambda: project.set_aside(item, by=by),
            lambda: project.annotate(item, "hate", by=by, note=str(chance.random())),
            lambda: project.save_guide(str(chance.random()), by=by),
            lambda: import_text(project, vote, by=by),
        ]
    )
    try:
        edit()
    except OdioError as error:
        assert any(why in str(error) for why in ("nothing to", "is excluded", "Decide the item first"))


@pytest.mark.parametrize("seed", range(12))
def test_copies_edited_at_random_converge_and_lose_nothing(small, seed, monkeypatch):
    chance = random.Random(seed)

    class WrongClock:
        @staticmethod
        def now(zone):
            return datetime.now(zone) + timedelta(days=chance.randint(-9999, 9999))

    monkeypatch.setattr(entries, "datetime", WrongClock)
    with copy_of(small, "b") as second, copy_of(small, "c") as third:
        copies = [small, second, third]
        for _ in range(60):
            one, other = chance.sample(copies, 2)
            one.merge([other.path]) if chance.random() < 0.12 else edit_at_random(one, chance)
        everything = set().union(*map(entry_ids, copies))
        sent = [shutil.copy(each.path, each.path.with_suffix(".sent")) for each in copies]
        for each in copies:
            for path in chance.sample(sent * 2, 6):
                each.merge([path])
            assert entry_ids(each) == everything
        with Project.open(second.path) as reopened:
            assert outcome(small) == outcome(second) == outcome(third) == outcome(reopened)


def test_an_old_packet_reopens_no_conflict_and_restores_no_vote(small):
    with copy_of(small, "b") as other:
        import_text(other, "id,text,voter,hate\nf,,v9,1\n")
        other.decide("a", {"hate": "1"}, by="B", note="Aimed at a group")
    small.decide("a", {"hate": "0"}, by="A")
    before = other.path.read_bytes()
    summary = small.merge([other.path])
    assert gold(small, "a") == (None, "conflict") and other.path.read_bytes() == before
    assert [summary.files[0][name] for name in ("decisions", "notes", "votes")] == [1, 1, 1]
    with Project.open(summary.backup) as backup:
        assert gold(backup, "a") == ("0", "expert")
    state = AdjudicationState(small, "A", View(filter="conflicts"))
    state.answer("0")
    assert (state.count("conflicts"), state.count("overruling")) == (0, 1)
    import_text(small, "id,text,voter,hate\nf,,v9,0\n")
    settled = outcome(small)
    assert small.merge([other.path]).entries == 0 and outcome(small) == settled


def test_an_unrelated_project_or_a_clashing_scheme_is_refused(small, tmp_path):
    def set_margin(project, margin):
        scheme = project.corpus.scheme
        changed = scheme.with_questions([replace(scheme.questions[0], margin=margin)])
        project.commit(plan_scheme(project.corpus, changed, "A"))

    (tmp_path / "other").mkdir()
    with small_project(tmp_path / "other") as unrelated, pytest.raises(OdioError, match="another project"):
        small.merge([unrelated.path])
    with copy_of(small, "b") as other:
        set_margin(other, 3)
        assert small.plan_merge([other.path]).summary.questions["hate"]["gold"] == 2
        set_margin(small, 1)
        with pytest.raises(OdioError, match="differ in the margin of “hate”"):
            small.merge([other.path])
        set_margin(small, 3)
        assert small.merge([other.path]).entries == 1


NEW = "WHERE kind = 'decision'"


@pytest.mark.parametrize(
    "harm",
    [
        0.3,
        0.8,
        0,
        f"UPDATE entries SET body = '{{' {NEW}",
        f"UPDATE entries SET body = json_set(body, '$.note', 5) {NEW}",
        f"UPDATE entries SET author = x'ff' {NEW}",
        f"UPDATE entries SET author = CAST(x'ff' AS TEXT) {NEW}",
        f"UPDATE entries SET rank = 'x' {NEW}",
        f"UPDATE entries SET kind = 'undo', body = json_object('action', action) {NEW}",
        "UPDATE entries SET body = json_set(body, '$.label[0]', 1, '$.count[0]', 7) WHERE kind = 'votes'",
        "UPDATE entries SET id = 'x', body = json_set(body, '$.item[0]', -1) WHERE kind = 'votes'",
        "ALTER TABLE entries DROP COLUMN time",
        "ALTER TABLE entries RENAME TO kept; CREATE VIEW entries AS SELECT * FROM kept",
    ],
)
def test_a_damaged_file_leaves_the_project_as_it_was(small, harm):
    with copy_of(small, "good") as good, copy_of(small, "bad") as bad:
        good.decide("d", {"hate": "1"}, by="A")
        bad.decide("a", {"hate": "1"}, by="B")
    if isinstance(harm, str):
        database = sqlite3.connect(bad.path)
        database.executescript(f"DROP TRIGGER entries_no_update; {harm}")
        database.close()
    else:
        whole = bad.path.read_bytes()
        bad.path.write_bytes(whole[: int(len(whole) * harm)])
    before, held = small.path.read_bytes(), outcome(small)
    with pytest.raises(
        OdioError, match=r"“bad.odio” is (damaged|not an Odio project)\. Nothing was merged\. Ask for a new"
    ):
        small.merge([good.path, bad.path])
    assert (small.path.read_bytes(), outcome(small)) == (before, held)


def test_a_kill_in_mid_merge_leaves_the_project_as_it_was(small):
    with copy_of(small, "b") as other:
        import_text(other, "id,text\n" + "".join(f"n{n},{'palabra ' * 120}{n}\n" for n in range(4000)))
    script = """
import os, sys
from odio_desktop import Project
from odio_desktop.store import project_file
write = project_file.write_entries
project_file.write_entries = lambda *arguments: (write(*arguments), os._exit(9))
Project.open(sys.argv[1]).merge([sys.argv[2]])
"""
    size = small.path.stat().st_size
    assert subprocess.call([sys.executable, "-c", script, small.path, other.path]) == 9
    assert small.path.stat().st_size > size  # half-written pages have reached the file
    with Project.open(small.path) as reopened:
        assert entry_ids(reopened) == entry_ids(small)
        assert reopened.merge([other.path]).files[0]["items"] == 4000


def test_the_overlap_stays_blind_until_the_merge(small, tmp_path):
    before = small.path.read_bytes()
    paths = packets(small, tmp_path, overlap=0.5)
    assert small.path.read_bytes() == before
    for path, name, label in zip(paths, ("A. Longer Name", "B"), "10", strict=True):
        with Project.open(path) as packet:
            assert [line["votes"] == {} for line in packet.queue()] == [True, True, False]
            state, modes = AdjudicationState(packet, name), []
            overlapping = state.row
            assert state.count("open") == 2
            while state.row is not None:
                modes.append(state.mode)
                state.answer(label)
            assert modes == ["blind", "blind", "assisted"] and packet.queue() == []
            state.go_to(overlapping)
            view = question_view(state, overlapping, "hate")
            assert not view.columns and view.summary.startswith("✓ You")
    small.merge(paths)
    assert small.status()["questions"]["hate"]["conflicts"] == 2 and small.status()["packet"] is None
    state = AdjudicationState(small, "C", View(filter="conflicts"))
    state.answer("1")
    experts = QuestionFigures(small.corpus, small.corpus.answers_to()).experts
    assert (experts["alpha"]["items"], experts["alpha"]["value"], experts["experts"]) == (2, -0.5, 2)
    with Project.open(paths[1]) as packet:
        packet.merge([small.path])
        assert not packet.corpus.kept_blind.any()


def test_a_wholly_blind_packet_holds_no_evidence(small, tmp_path):
    small.decide("b", {"hate": "1"}, by="A")
    small.decide("c", {"hate": "0"}, by="C", note="A telling note")
    [path] = packets(small, tmp_path, ["A"], "all", blind=True)
    assert b"telling" not in path.read_bytes() and b"v0" not in path.read_bytes()
    with Project.open(path) as packet:
        assert packet.status()["questions"]["hate"]["votes"] == 0
        state = AdjudicationState(packet, "A")
        for _ in range(6):
            assert state.mode == "blind"
            state.answer("0")
        assert state.row is None
    small.merge([path])
    assert gold(small, "b") == gold(small, "c") == ("0", "expert")


def test_dependent_questions_follow_a_blind_answer(empty, tmp_path):
    import_text(empty, "id,text\n1,uno\n")
    with Project.open(packets(empty, tmp_path, overlap=1)[0]) as packet:
        state, asked = AdjudicationState(packet, "A"), []
        for label in ("1", "0", "racism"):
            asked.append((state.question, state.mode))
            state.answer(label)
        assert asked == [(key, "blind") for key in packet.corpus.scheme.keys] and state.row is None


def test_bad_splits_write_nothing(small, tmp_path):
    for options, why in (
        ({"among": ["Ana", "ana "]}, "named twice"),
        ({"overlap": 10}, "from 0 to 1"),
        ({"filter_name": "decided"}, "nothing to share"),
        ({"among": [*"abcde"]}, "more people than tweets"),
    ):
        with pytest.raises(OdioError, match=why):
            packets(small, tmp_path, **options)
    assert not (tmp_path / "packets").exists()
    paths = packets(small, tmp_path, ["../x", "x"])
    assert [path.name for path in paths] == ["small-1-x.odio", "small-2-x.odio"]
    with pytest.raises(OdioError, match="already exists"):
        packets(small, tmp_path, ["../x", "x"])


def test_three_people_adjudicate_the_real_corpus(empty, real_data, tmp_path, capsys):
    empty.import_files([real_data / "idors/countedVotes.tsv"], ImportOptions())
    path, folder = str(empty.path), str(tmp_path / "out")
    assert main(["split", path, folder, "--among", "A", "B", "C", "--overlap", "10%", "--json"]) == 0
    split = json.loads(capsys.readouterr().out)
    assert (split["items"], split["overlap"]) == (1747, 175)
    assert [each["items"] for each in split["packets"]] == [699] * 3
    chance, given = random.Random(0), {}
    for each in split["packets"]:
        with Project.open(each["file"]) as packet:
            state = AdjudicationState(packet, each["owner"])
            while state.row is not None:
                label = str((state.row + (chance.random() < 0.1)) % 2)
                given.setdefault(packet.corpus.items.ids[state.row], []).append(label)
                state.answer(label)
    assert main(["merge", path, *(each["file"] for each in split["packets"]), "--json"]) == 0
    contested = [item for item, labels in given.items() if len(set(labels)) > 1]
    assert json.loads(capsys.readouterr().out)["questions"]["hate"]["conflicts"] == len(contested) > 20
    empty.refresh()
    state = AdjudicationState(empty, "A", View(filter="conflicts"))
    for _ in contested:
        state.answer("1")
    experts = QuestionFigures(empty.corpus, empty.corpus.answers_to()).experts
    assert (experts["alpha"]["items"], sorted(experts["differing_ids"])) == (175, sorted(contested))
    empty.export(tmp_path / "gold.csv")
    rows = read_table(tmp_path / "gold.csv")
    assert len(rows) == 4529
    assert {row["id"]: row["hate"] for row in rows if row["hate_source"] == "expert"} == {
        item: max(labels) for item, labels in given.items()
    }


def answer_all(path, name, labels):
    with Project.open(path) as packet:
        for item, label in labels.items():
            packet.decide(item, {"hate": label}, by=name, mode="blind")
    return path


def test_a_late_packet_says_what_it_reopens(small, tmp_path):
    ana, bruno, carla = packets(small, tmp_path, ["Ana", "Bruno", "Carla"], overlap=1)
    small.merge(
        [
            answer_all(ana, "Ana", {"a": "1", "d": "1", "e": "1"}),
            answer_all(bruno, "Bruno", {"a": "0", "d": "0", "e": "1"}),
        ]
    )
    for item in "ad":
        small.decide(item, {"hate": "0"}, by="Lead")
    small.annotate("a", "hate", by="Lead", note="Added later")
    summary = small.merge([answer_all(carla, "Carla", {"a": "1", "d": "0", "e": "0", "b": "1"})])
    counts = summary.questions["hate"]
    assert (counts["reopened"], counts["unlabelled"], counts["relabelled"]) == (1, 2, 1)
    assert "reopen: 1, tweets that lose their gold label: 2" in summary.to_text()
    assert [warning[:32] for warning in summary.warnings] == ["This reopens 1 settled conflict,"]
    assert reason_for(small.corpus, small.corpus.answers_to(), {}, 0, "file") == (
        "The adjudicators disagree: Carla and Ana say Hate; Lead and Bruno say Not hate."
    )


def test_packets_answered_under_one_name_are_warned_of(small, tmp_path):
    paths = [
        answer_all(path, "A", {"a": "1", "d": label})
        for path, label in zip(packets(small, tmp_path, overlap=1), "10", strict=True)
    ]
    wrong_name, one_name, doubled = small.plan_merge(paths).summary.warnings
    assert wrong_name == "“small-B.odio” was made for B, but has answers by A."
    assert "“small-A.odio” and “small-B.odio”" in one_name and "under one name, A." in one_name
    assert doubled.startswith("On 2 tweets, one name")
    assert small.merge(paths[:1]).warnings == []
    assert small.merge(paths[1:]).warnings == [wrong_name, doubled]


def test_the_overlap_comes_first_in_a_wholly_blind_packet(empty, tmp_path):
    import_text(empty, "id,text\n" + "".join(f"{n},texto {n}\n" for n in range(60)))
    for path in packets(empty, tmp_path, overlap=0.2, blind=True):
        with Project.open(path) as packet:
            listed = [packet.corpus.items.ids[row] for row in AdjudicationState(packet, "A").cursor.rows]
            assert len(listed) == 36 and set(listed[:12]) == set(packet.corpus.packet.assignment.overlap)


def test_the_command_takes_names_with_commas(small, tmp_path, capsys):
    assert (
        main(["split", str(small.path), str(tmp_path), "--among", "Ana,Bruno Paz,", "Carla", "--json"]) == 0
    )
    assert [each["owner"] for each in json.loads(capsys.readouterr().out)["packets"]] == [
        "Ana",
        "Bruno Paz",
        "Carla",
    ]


def test_each_row_on_the_experts_opens_the_tweets_that_it_counts(small, tmp_path):
    given = {
        "A": {"a": "1", "d": "1", "e": "1", "f": "0"},
        "B": {"a": "1", "d": "1"},
        "C": {"d": "1", "e": "0"},
    }
    small.merge([*map(answer_all, packets(small, tmp_path, given, overlap=1), given, given.values())])
    corpus, answers = small.corpus, small.corpus.answers_to()
    tables = expert_blocks(corpus, answers, expert_facts(corpus, answers, True))
    opened = {
        frozenset(row[0].split(" · ")) if " · " in row[0] else row[0]: "".join(
            corpus.items.ids[n] for n in pick.rows()
        )
        for table in tables
        for row, pick in zip(table.rows, table.picks, strict=True)
    }
    assert opened == {
        "Krippendorff’s α (nominal)": "ade",
        "Blind answers differ": "e",
        "Blind answers agree": "ad",
        frozenset("AB"): "ad",
        frozenset("AC"): "de",
        frozenset("BC"): "d",
    }
    assert [row[1] for row in tables[1].rows] == ["1", "2"]
    assert sorted(row[3] for row in tables[2].rows) == ["0.000", "–", "–"] and "undefined" in tables[2].note
