"""Removing an import, and reading it again. All texts are invented and model-labelled."""

import json
from dataclasses import replace

import pytest

from odio_desktop import ImportOptions, OdioError, Project
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.agreement.releases import ReleaseOptions, find_release, freeze_release, rewrite_release
from odio_desktop.cli.dispatch import dispatch
from odio_desktop.corpus.entries import Import
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.voter_attributes import voter_attributes
from odio_desktop.importing import ColumnRole, Kind
from odio_desktop.importing.sources import plan_removal, require_source, sources_of
from odio_desktop.project.source_effects import effect_of
from odio_desktop.store.checking import check_project
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets
from tests.support import contents, gold, import_text, read_again

TONES = "id,text,voter,tone\na,uno,p,dry\na,uno,q,dry\nb,dos,p,warm\nb,dos,q,warm\nc,tres,p,odd\n"


def remove(project, number, by="Bea"):
    entries = plan_removal(project.corpus, require_source(project.corpus, number), by)
    effect = effect_of(project.corpus, entries)
    project.commit(entries)
    return effect


def again(project, number, **options):
    source = require_source(project.corpus, number)
    read_again(project, source, project.path.with_name(source.file), **options)


def together(project, files, **options):
    for name, content in files.items():
        project.path.with_name(name).write_text(content, "utf-8")
    project.import_files(map(project.path.with_name, files), ImportOptions(**options))


def listed(project, *names):
    every = (source.facts(project.corpus.scheme) for source in sources_of(project.corpus))
    return [tuple(facts[name] for name in names) for facts in every]


def test_decisions_stay_with_their_items_and_one_undo_brings_all_back(empty):
    import_text(empty, TONES, "tones.csv", by="Ana")
    empty.decide("a", {"tone": "warm"}, by="Ana")
    empty.decide("b", {"tone": "odd"}, by="Ana")
    before = contents(empty)
    effect = remove(empty, 1)
    assert (effect.items, effect.votes, effect.decisions_kept, effect.items_kept) == ((3, 2), (5, 0), 2, 2)
    assert effect.questions["tone"]["labels_removed"] == ["dry"]
    assert (empty.corpus.items.texts, gold(empty, "a", "tone")) == (["uno", "dos"], ("warm", "expert"))
    assert not check_project(empty.path).problems
    empty.undo(by="Bea")
    assert contents(empty) == before
    empty.redo(by="Bea")
    import_text(empty, TONES, "tones.csv")
    assert contents(empty) == before
    assert listed(empty, "number", "items", "votes") == [(2, 3, 5)]


def test_a_question_goes_with_the_last_import_that_uses_it(small):
    import_text(small, "id,voter,tone\na,p,dry\nb,p,warm\n", "one.csv")
    import_text(small, "id,voter,tone\na,q,dry\nb,q,warm\n", "two.csv")
    import_text(small, "id,voter,topic\na,q,art\nb,q,rain\n", "three.csv")
    remove(small, 2)
    assert small.corpus.scheme.keys == ("hate", "tone", "topic")
    assert "The question tone goes, as nothing uses it." in remove(small, 3).lines()
    assert small.corpus.scheme.keys == ("hate", "topic")
    assert listed(small, "number", "file") == [(1, "votes.csv"), (4, "three.csv")]


def test_replaced_votes_and_decisions_come_back(small):
    small.decide("a", {"hate": "1"}, by="Ana")
    before = contents(small)
    import_text(small, "id,voter,hate\nb,v0,1\nb,v1,1\nb,v2,1\n", "new.csv")
    import_text(small, "id,hate\na,0\nd,0\n", "ana.csv", role="decisions", by="Ana")
    assert remove(small, 2).questions["hate"]["relabelled"] == 1
    assert remove(small, 3).decisions_removed == 1
    assert contents(small) == before


def test_each_of_several_files_can_go_alone(empty):
    files = {
        "one.csv": "id,text,voter,hate\na,uno,p,1\nb,dos,p,0\n",
        "two.csv": "id,text,voter,hate\nb,dos,q,0\nc,tres,q,1\n",
    }
    together(empty, files)
    together(empty, {"x.csv": "id,hate\nb,1\n", "y.csv": "id,hate\nc,0\n"}, role="decisions", by="Ana")
    assert listed(empty, "items", "votes", "decisions") == [(2, 2, 0), (2, 2, 0), (1, 0, 1), (1, 0, 1)]
    remove(empty, 3)
    remove(empty, 1)
    assert dict(zip(*contents(empty)[:2], strict=True)) == {"b": "dos", "c": "tres"}
    assert (gold(empty, "b"), gold(empty, "c")) == ((None, "ambiguous"), ("0", "expert"))


def test_files_imported_together_by_format_2_are_told_apart_by_name_or_go_together(empty):
    together(empty, {"one.csv": "id,text,voter,hate\na,uno,p,1\n", "two.csv": "id,voter,hate\na,q,0\n"})
    together(empty, {"x.csv": "id,hate\na,1\n", "y.csv": "id,offensive\na,0\n"}, role="decisions", by="Ana")
    old = Corpus(
        replace(e, body=Import(e.body.file, e.body.digest, e.body.role)) if isinstance(e.body, Import) else e
        for e in empty.corpus.log
    )
    assert [source.file for source in sources_of(old)] == ["one.csv", "two.csv", "x.csv, y.csv"]
    assert effect_of(old, plan_removal(old, require_source(old, 1), "Bea")).votes == (2, 1)


def test_a_text_stays_where_a_later_file_or_a_decision_rests_on_it(empty):
    import_text(empty, "id,voter,hate\na,p,1\nb,p,0\n", "bare.csv")
    import_text(empty, "id,text\na,uno\nb,dos\nc,tres\nd,cuatro\n", "texts.csv")
    import_text(
        empty, "id,voter,hate,place\nc,p,1,Lugo\n", "more.csv", columns={"place": ColumnRole(Kind.CONTEXT)}
    )
    empty.decide("a", {"hate": "0"}, by="Ana")
    remove(empty, 2)
    assert contents(empty)[:2] == (["a", "b", "c"], ["uno", None, "tres"])


@pytest.mark.parametrize(
    ("content", "answer"),
    [
        ('id,text,voter,q\na,uno dos,p,"[""x"",""y""]"\nb,tres,p,"[""z""]"\n', ["x"]),
        ("id,text,voter,start,end,label\na,uno dos,p,0,3,x\nb,tres,p,0,4,y\n", [(0, 3, "x")]),
        ("id,text,voter,q\na,uno dos,p,1\na,uno dos,r,2\nb,tres,p,3\n", "2"),
    ],
    ids=["ticks", "spans", "scale"],
)
def test_every_kind_can_be_removed_and_imported_again(empty, content, answer):
    options = (
        {"levels": {"": "ordinal"}}
        if answer == "2"
        else {"kinds": {"q": "multiple"}}
        if answer == ["x"]
        else {}
    )
    import_text(empty, content, **options)
    empty.decide("a", {empty.corpus.scheme.declared.keys[0]: answer}, by="Ana")
    before, votes = contents(empty), listed(empty, "votes")[0][0]
    effect = remove(empty, 1)
    assert (effect.items, effect.votes, effect.decisions_kept) == ((2, 1), (votes, 0), 1)
    import_text(empty, content)
    assert contents(empty) == before


def test_an_audit_outlives_its_items(small):
    small.commit(plan_audit(small.corpus, "hate", 4, "Ana", hold_out=False, seed=0))
    item = small.corpus.items.ids[small.corpus.answers["hate"].checks.audit_rows[0]]
    small.decide(item, {"hate": "1"}, by="Ana", mode="blind")
    remove(small, 1)
    assert small.corpus.items.ids == [item] and not small.corpus.awaiting_audit.any()
    assert "Audit" in report_html(small.corpus, "Small", lambda _: None)


def test_attributes_of_voters_go(small):
    import_text(small, "voter,age\nv0,young\nv1,old\n", role="voters")
    remove(small, 2)
    assert not voter_attributes(small.corpus.log)


def test_reading_again_mends_decided_items_in_one_step(empty):
    content = "id,text,voter,hate,aside\na,Mañana llueve,p,1,x\nb,Otro año,p,0,y\n".encode("cp1252")
    import_text(empty, content, encoding="windows-1250", columns={"aside": ColumnRole(Kind.CONTEXT)})
    empty.decide("a", {"hate": "0"}, by="Ana")
    before = contents(empty)
    again(empty, 1, encoding="windows-1252", columns={"aside": ColumnRole.ignored()})
    assert contents(empty)[:2] == (["a", "b"], ["Mañana llueve", "Otro año"])
    assert gold(empty, "a") == ("0", "expert") and not empty.corpus.items.has_context
    empty.undo(by="Ana")
    assert contents(empty) == before


def test_a_decision_never_moves_to_another_text(empty):
    import_text(empty, "id,text\n1,uno\n2,dos\n")
    empty.decide("1", {"hate": "0"}, by="Ana")
    remove(empty, 1)
    assert "The stored text stays" in import_text(empty, "id,text\n1,otro\n2,más\n").warnings[0]
    assert dict(zip(*contents(empty)[:2], strict=True)) == {"1": "uno", "2": "más"}


def test_what_came_later_prevails_over_a_file_read_again(small):
    import_text(small, "id,voter,hate\nb,v0,1\nb,v1,1\nb,v2,1\n", "new.csv")
    import_text(small, "id,voter,hate\nc,v0,0\n", "ties.csv", round="2")
    import_text(small, "id,hate\na,0\nd,0\ne,0\n", "ana.csv", role="decisions", by="Ana")
    small.decide("a", {"hate": "1"}, by="Ana")
    small.decide("d", {"hate": "1"}, by="Bea")
    before = contents(small)
    for number in (1, 2, 5, 6):
        again(small, number)
        assert (contents(small), small.corpus.rounds) == (before, ["1", "2"])
    again(small, 4, role="decisions")
    assert contents(small) == before
    remove(small, 8)
    assert gold(small, "b") == ("0", "crowd")


def test_a_removed_file_stays_protected_and_a_release_stays_as_it_was(small, tmp_path):
    import_text(small, "id,voter,hate\nb,v0,1\n", "new.csv")
    small.commit(freeze_release(small.corpus, ReleaseOptions("v1"), tmp_path / "first", "Ana"))
    remove(small, 1)
    assert rewrite_release(small.corpus, find_release(small.corpus, "v1"), tmp_path / "second") == []
    with pytest.raises(OdioError, match="--overwrite"):
        small.export(tmp_path / "votes.csv")


def test_a_blind_packet_has_its_items_and_nothing_of_a_removed_file(empty, tmp_path):
    content = "id,text,voter,hate,hint\na,uno,p,1,SECRET\nb,dos,p,0,SECRET\n"
    import_text(empty, content, "SECRET.csv", columns={"hint": ColumnRole(Kind.CONTEXT)})
    again(empty, 1, columns={"hint": ColumnRole.ignored()})
    import_text(empty, "id,voter,hate\na,q,0\n", "more.csv")
    remove(empty, 2)
    split = plan_split(
        empty.corpus, to_share(empty, "all", "adjudicating"), SplitOptions(["Eva"], blind=True)
    )
    (path,) = write_packets(empty, split, tmp_path / "packets")
    assert b"SECRET" not in path.read_bytes()
    with Project.open(path) as packet:
        assert contents(packet)[:2] == (["a"], ["uno"]) and not packet.corpus.answers["hate"].counts.any()
        packet.decide("a", {"hate": "1"}, by="Eva")
    empty.merge([path])
    assert gold(empty, "a") == ("1", "expert")


def test_the_command_lists_previews_and_removes(small, capsys):
    def run(*flags):
        status = dispatch(["imports", str(small.path), "--json", *flags])
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    expected = {
        "number": 1,
        "file": "votes.csv",
        "kind": "votes",
        "items": 6,
        "votes": 15,
        "author": "Importer",
    }
    assert run()[0].items() >= expected.items()
    assert "--by NAME" in run("--remove", "1") and "no import 2" in run("--remove", "2", "--by", "Bea")
    assert run("--remove", "1", "--preview")["votes"] == [15, 0] and len(run()) == 1
    assert run("--remove", "1", "--by", "Bea")["changed"] and run() == []
    assert "already" in run("--remove", "1", "--by", "Bea")


def test_a_merge_names_a_removal_that_it_brings(empty, tmp_path):
    import_text(empty, TONES, "tones.csv", by="Ana")
    empty.save_copy(tmp_path / "theirs.odio")
    with Project.open(tmp_path / "theirs.odio") as theirs:
        remove(theirs, 1)
    assert "Bea removed the import of “tones.csv”, or read it again." in empty.merge([theirs.path]).warnings
