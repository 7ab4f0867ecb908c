"""Dealing ballots and importing their answer files, without a browser."""

import json
import shutil
import zipfile
from collections import Counter
from dataclasses import replace

import pytest

from odio_desktop import ImportOptions, Project
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.agreement.figures.voters import voter_blocks, voter_facts
from odio_desktop.cli import main
from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.entries import Guide, Mending, Rename
from odio_desktop.corpus.scheme import Label, Scheme
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.importing.sources import plan_removal, sources_of
from tests.support import read_again, write_votes
from tests.teamwork.ballots import DECISION, TEXTS, answer_file, ballot_study, data_of, votes_in, write_pages

YES, NO = {"hate": "yes"}, {"hate": "no"}


@pytest.fixture
def project(tmp_path):
    with ballot_study(tmp_path / "study.odio") as project:
        yield project


@pytest.fixture
def page(project):
    return write_pages(project, checks=1)[0]


def texts_on(page):
    return [tweet["text"] for tweet in data_of(page)["tweets"]]


def add(project, body, **where):
    action = project.corpus.begin("Expert")
    action.add(body, **where)
    project.commit(action.entries)


def change_question(project, name, **fields):
    """Without fields, the question goes."""
    scheme = project.corpus.scheme.declared
    questions = (
        replace(q, **fields) if q.key == name else q for q in scheme.questions if fields or q.key != name
    )
    add(project, replace(scheme, questions=tuple(questions)), replaces=project.corpus.log.standing(Scheme))


def test_the_command_deals_so_that_each_tweet_gets_its_votes(demo, tmp_path, capsys):
    def run(*more):
        assert main(["ballot", str(demo.path), str(tmp_path / "out.html"), "--json", *more]) == 0
        return json.loads(capsys.readouterr().out)

    before = demo.path.read_bytes()
    assert [(each["voter"], each["file"]) for each in run()["ballots"]] == [
        (None, str(tmp_path / "out.html"))
    ]
    dealt = run("--among", "A,B", "C", "D", "--votes", "3", "--checks", "2", "--filter", "open")
    keys = [[tweet["key"] for tweet in data_of(tmp_path / f"out-{name}.html")["tweets"]] for name in "ABCD"]
    assert [*map(len, keys)] == [each["items"] + 2 for each in dealt["ballots"]]
    assert max(map(len, keys)) - min(map(len, keys)) <= 2 and dealt["round"] == "2"
    run("--among", "A,B,C,D", "--votes", "3", "--filter", "open", "--overwrite")
    times = Counter(t["key"] for name in "ABCD" for t in data_of(tmp_path / f"out-{name}.html")["tweets"])
    assert Counter(times.values()) == {3: dealt["items"]} and demo.path.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"votes": 2}, "name at least that many"),
        ({"among": [*"ABCDEF"], "votes": 1}, "more people than tweets"),
        ({"checks": 2}, "too few of those"),
        ({"name": "page.csv"}, "ending .html"),
        ({"questions": ["nope"]}, "no question"),
    ],
)
def test_a_ballot_that_cannot_be_dealt_is_refused(project, options, reason):
    with pytest.raises(OdioError, match=reason):
        write_pages(project, **options)


def test_a_page_is_the_same_whatever_the_votes_and_decisions(project, tmp_path):
    (page,) = write_pages(project, filter_name="all", checks=1, round="9")
    before = page.read_bytes()
    project.import_files([answer_file(page, "Ana", {"emoji": YES, "marks": NO})])
    project.decide("known", {"hate": "yes", "strength": "5"}, by="Expert", note="secret")
    assert write_pages(project, filter_name="all", checks=1, round="9")[0].read_bytes() == before
    tweets = data_of(page)["tweets"]
    assert len({(*tweet, len(tweet["key"])) for tweet in tweets}) == 1 and b'"known"' not in before
    assert tweets == sorted(tweets, key=lambda tweet: tweet["key"]) and b"default-src 'none'" in before


def test_a_tweet_in_an_audit_is_not_sent_and_one_in_the_guide_is_no_check(small, project):
    small.commit(plan_audit(small.corpus, "hate", 2, "Ana", hold_out=False, seed=0))
    hidden = {small.corpus.items.texts[row] for row in small.corpus.kept_blind.nonzero()[0]}
    shown = texts_on(*write_pages(small, filter_name="all"))
    assert len(hidden) == 2 and len(shown) == 4 and hidden.isdisjoint(shown)
    add(project, Guide(f"Not hate: *{TEXTS['known']}*"))
    with pytest.raises(OdioError, match="too few"):
        write_pages(project, checks=1)


@pytest.mark.parametrize("drops", ["old|new", "new|old", "old new", "new old", "new|new", "old|new old|old"])
def test_the_later_file_holds_in_any_order(project, page, drops):
    files = {
        "old": answer_file(page, "Ana", {"emoji": YES, "marks": YES, "script": None}, "z.json", changed=5),
        "new": answer_file(page, "Ana", {"emoji": NO}, "a.txt", changed=6),
    }
    for drop in drops.split("|"):
        project.import_files([files[name] for name in drop.split()])
    assert votes_in(project) == {("Ana", "emoji", "hate"): "no"} and not project.corpus.skips.any()
    assert [source.file for source in sources_of(project.corpus)] == ["a.txt"]


def test_a_file_that_was_begun_anew_warns_of_what_it_takes_away_and_can_be_undone(project, page):
    project.import_files([answer_file(page, "Ana", {"emoji": YES, "marks": YES})])
    summary = project.import_files([answer_file(page, "ana", {}, changed=9, begun=8)], ImportOptions(by="Me"))
    assert "begun apart" in summary.warnings[0] and "no longer answers 2 tweets" in summary.warnings[1]
    assert votes_in(project) == {}
    project.undo(by="Me")
    assert len(votes_in(project)) == 2


def test_removing_a_file_brings_back_the_one_that_it_replaced(project, page):
    versions = ({"emoji": YES, "marks": YES}, {"emoji": NO}, {"script": NO})
    for changed, given in enumerate(versions):
        project.import_files([last := answer_file(page, "Ana", given, f"{changed}.json", changed=changed)])
    read_again(project, *sources_of(project.corpus), last)
    for given in reversed(versions):
        assert votes_in(project) == {("Ana", item, "hate"): own["hate"] for item, own in given.items()}
        project.commit(plan_removal(project.corpus, *sources_of(project.corpus), "Me"))
    assert votes_in(project) == {}


def test_pages_with_the_same_tweets_have_the_same_checks(demo, tmp_path):
    assert (
        main(["ballot", str(demo.path), str(tmp_path / "p.html"), "--among", "A,B,C", "--checks", "3"]) == 0
    )
    assert len({tuple(texts_on(tmp_path / f"p-{name}.html")) for name in "ABC"}) == 1


def test_files_from_a_zip_are_removed_replaced_and_read_again_one_by_one(project, page, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for name in ("Ana", "Bo", "Cy"):
            archive.write(answer_file(page, name, {"emoji": YES, "marks": None}), f"{name}.json")
    project.import_files([tmp_path / "all.zip"], ImportOptions(round="pilot"))
    project.import_files([later := answer_file(page, "Ana", {"emoji": NO}, changed=3)])
    project.commit(plan_removal(project.corpus, sources_of(project.corpus)[0], "Me"))
    read_again(project, sources_of(project.corpus)[-1], later)
    with Project.open(shutil.copy(project.path, tmp_path / "copy.odio")) as copy:
        assert votes_in(copy) == {("Ana", "emoji", "hate"): "no", ("Cy", "emoji", "hate"): "yes"}
        assert copy.corpus.rounds == ["pilot"] and copy.corpus.skips.sum() == 1


def test_a_copy_from_before_the_page_takes_its_files_and_merges_back(project, tmp_path):
    project.save_copy(tmp_path / "copy.odio")
    page, again = write_pages(project, checks=1)[0], write_pages(project, "b.html", questions=["hate"])[0]
    project.import_files([answer_file(page, "Ana", {"emoji": YES, "marks": YES})])
    later = answer_file(page, "Ana", {"emoji": NO, "known": NO}, changed=3)
    with Project.open(tmp_path / "copy.odio") as copy:
        copy.import_files([later])
    project.merge([tmp_path / "copy.odio"])
    project.import_files([later])
    assert votes_in(project) == {("Ana", "emoji", "hate"): "no"}
    project.import_files([answer_file(again, "Ana", {"emoji": YES})])
    assert votes_in(project) == {("Ana", "emoji", "hate"): "yes"}


def test_another_projects_file_and_a_mixed_drop_are_refused(project, page, small, tmp_path):
    file = answer_file(page, "Ana", {"emoji": YES})
    with ballot_study(tmp_path / "twin.odio") as twin, pytest.raises(OdioError, match="another project"):
        twin.import_files([file])
    with pytest.raises(OdioError, match=r"more\.csv” is not from the voting page"):
        project.import_files([file, write_votes(tmp_path / "more.csv")])
    with pytest.raises(OdioError, match="is a web page"):
        project.import_files([page])
    with pytest.raises(OdioError, match="only as votes"):
        project.import_files([file], ImportOptions(role="decisions"))


@pytest.mark.parametrize(
    ("given", "fields"),
    [
        ({"hate": "maybe"}, {}),
        ({"nope": "yes"}, {}),
        ({"tone": "irony"}, {}),
        ({"words": [[3, 1, "insult"]]}, {}),
        (YES, {"seconds": float("inf")}),
        (YES, {"changed": "soon"}),
        (YES, {"answers": [1]}),
        (YES, {"round": " "}),
    ],
)
def test_a_damaged_file_is_refused(project, page, given, fields):
    with pytest.raises(OdioError, match=r"Ana\.json” is not as the voting page saved it"):
        project.import_files([answer_file(page, "Ana", {"emoji": given}, **fields)])


@pytest.mark.parametrize(
    ("key", "fields", "reason"),
    [
        ("tone", {}, "no longer has the question “tone”"),
        ("tone", {"kind": "one"}, "another kind"),
        ("tone", {"labels": (Label("anger"),)}, "no longer has the label “irony”"),
        ("strength", {"labels": tuple(map(Label, "1234567"))}, "other steps"),
    ],
)
def test_a_file_for_another_scheme_is_refused_with_the_reason(tmp_path, key, fields, reason):
    with ballot_study(tmp_path / "study.odio") as project:
        project.undo(by="Expert")
        file = answer_file(*write_pages(project), "Ana", {"emoji": {"tone": ["irony"], "strength": "2"}})
        change_question(project, key, **fields)
        with pytest.raises(OdioError, match=f"another scheme: .*{reason}"):
            project.import_files([file])


def test_new_captions_keys_options_and_texts_lose_no_answer(project, page):
    given = {"hate": "yes", "tone": ["fear"], "words": [[17, 21, "insult"]]}
    file = answer_file(page, "Ana", {"emoji": given, "known": NO})
    change_question(project, "hate", caption="Hateful?", margin=3)
    change_question(project, "tone", labels=tuple(map(Label, ("irony", "fear", "anger", "joy"))))
    add(project, Rename("yes", "sí"), question="hate")
    add(project, Rename("", "odio"), question="hate")
    add(project, Mending("vete, rata", TEXTS["emoji"]), item="emoji")
    assert project.import_files([file]).warnings == [
        "Since the page was written, “tone” has gained or lost “joy”."
    ]
    assert {key: value for (_, _, key), value in votes_in(project).items()} == {
        **{"odio": "sí", "words": [(6, 10, "insult")]},
        **{"tone.irony": "0", "tone.anger": "0", "tone.fear": "1"},
    }


def test_checks_are_no_votes_and_follow_the_decision(project, page, small):
    def table(of, key):
        answers = state_of(of.corpus, key)
        block = voter_blocks(answers, voter_facts(of.corpus, answers))[0]
        return {row[0]: dict(zip(block.header, row, strict=True)) for row in block.rows}

    def passed(key):
        return {name for name, row in table(project, key).items() if "1 of 1" in row["Checks passed"]}

    near = DECISION | {"strength": "3", "words": [[0, 3, "insult"]]}
    far = {"hate": "yes", "tone": ["irony", "fear"], "strength": "4", "words": []}
    ana = answer_file(page, "Ana", {"known": near, "emoji": far}, seconds=4.25)
    project.import_files([ana, answer_file(page, "Bo", {"known": far, "emoji": far})])
    assert {item for _, item, _ in votes_in(project)} == {"emoji"}
    assert [*map(passed, ("hate", "tone", "strength", "words"))] == [{"Ana"}] * 4
    assert table(project, "hate")["Ana"]["Seconds a tweet"] == "4.2"
    project.decide("known", YES, by="Expert")
    add(project, Rename("yes", "sí"), question="hate")
    assert passed("hate") == {"Bo"}
    assert {"Checks passed", "Seconds a tweet"}.isdisjoint(table(small, "hate")["v0"])
