import shutil
from dataclasses import replace

import pytest

from odio_desktop import ExportOptions, OdioError, Project
from odio_desktop.adjudication.history import describe_action
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.agreement.releases import ReleaseOptions, find_release, freeze_release, rewrite_release
from odio_desktop.agreement.tallies import tally
from odio_desktop.corpus.entries import Decision, PredictionBatch, Review, SvmSettings
from odio_desktop.corpus.scheme import Condition, Label, Question
from odio_desktop.corpus.spans import Span
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.corpus.votes import single_vote
from odio_desktop.scheme.editing import plan_scheme
from odio_desktop.scheme.effects import effects_of
from odio_desktop.scheme.renaming import plan_merging, plan_renaming, plan_splitting
from tests.kinds import study
from tests.support import contents, gold, import_text, read_table

BY = "Editor"
COUNTS = "id,text,topic,count\na,uno,art,2\na,uno,film,2\na,uno,rain,1\nb,dos,rain,3\nc,tres,film,3\n"


def rename(project, key, label, to, by=BY):
    project.commit(plan_renaming(project.corpus, key, label, to, by))


def merge(project, key, labels, to):
    project.commit(plan_merging(project.corpus, key, labels.split(), to, BY))


@pytest.fixture
def topics(empty):
    import_text(empty, COUNTS, "counts.csv")
    return empty


@pytest.fixture
def kinds(tmp_path):
    with study(tmp_path / "kinds.odio") as project:
        yield project


def test_all_work_follows_new_keys_and_the_file_keeps_what_was_saved(small):
    small.decide("a", {"hate": "1"}, by="A")
    small.commit(plan_audit(small.corpus, "hate", 5, "A", hold_out=True, seed=1))
    action = small.corpus.begin("A")
    action.add(SvmSettings(cost=2.0), question="hate")
    action.add(PredictionBatch("m", ["b"], ["0", "1"], [1], [[0.25, 0.75]]), question="hate")
    small.commit(action.entries)
    before, alpha = contents(small), small.alphas("hate").current["crowd"].value
    rename(small, "hate", None, "odio")
    rename(small, "hate", "1", "sí")
    with Project.open(small.path) as again:
        for project in (small, again):
            answers = project.corpus.answers["odio"]
            assert (answers.counts.tolist(), answers.gold.tolist()) == before[3]["hate"]
            assert gold(project, "a", "odio") == ("sí", "expert")
            assert project.alphas("odio").current["crowd"].value == alpha
            assert (answers.svm.cost, answers.opinions["m"].label[1]) == (2.0, 0)
            assert set(answers.checks.audits[0].body.leads) == {"sí", "0", None}
    assert [(e.question, e.body.label) for e in small.corpus.log if type(e.body) is Decision] == [
        ("hate", "1")
    ]
    assert describe_action(small.corpus, small.undo(by=BY).entries) == "the renaming of “1” to “sí”"
    small.undo(by=BY)
    assert contents(small) == before


def test_former_keys_still_answer_but_name_nothing_else(small):
    rename(small, "hate", "1", "x")
    rename(small, "hate", None, "odio")
    small.decide("d", {"hate": "1"}, by="A")
    assert gold(small, "d", "odio") == ("x", "expert")
    question = small.corpus.scheme.require()
    for attempt in (
        replace(small.corpus.scheme, questions=(question, Question("hate", (Label("z"),)))),
        small.corpus.scheme.with_questions([replace(question, labels=(*question.labels, Label("1")))]),
    ):
        with pytest.raises(OdioError, match="former key"):
            plan_scheme(small.corpus, attempt, BY)
    with pytest.raises(OdioError, match="already means the label “x”"):
        rename(small, "odio", "0", "1")
    rename(small, "odio", None, "hate")
    assert gold(small, "d") == ("x", "expert")


def test_a_colleagues_work_under_a_new_key_goes_back_when_the_renaming_is_undone(small):
    import_text(small, "id,voter,topic\na,v1,art\n")
    rename(small, "hate", None, "odio")
    rename(small, "odio", "1", "x")
    small.decide("d", {"odio": "x"}, by="A")
    small.undo(by=BY)
    small.undo(by=BY)
    assert (small.corpus.scheme.keys, gold(small, "d")) == (("hate", "topic"), ("1", "expert"))
    for key, label, to in (("topic", None, "odio"), ("hate", "0", "x")):
        with pytest.raises(OdioError, match="former key"):
            rename(small, key, label, to)
    taken = small.corpus.scheme.with_questions([Question("odio", (Label("z"),))])
    with pytest.raises(OdioError, match="former key"):
        plan_scheme(small.corpus, taken, BY)


def test_a_key_given_by_mistake_is_free_after_the_undo(small):
    rename(small, "hate", "1", "fine")
    small.undo(by=BY)
    rename(small, "hate", "0", "fine")
    assert [gold(small, item)[0] for item in "bc"] == ["fine", "1"]


def test_merging_pools_votes_ends_conflicts_and_shows_that_first(topics):
    topics.decide("c", {"topic": "art"}, by="A", mode="blind")
    topics.decide("c", {"topic": "film"}, by="B", mode="blind")
    action = topics.corpus.begin("A")
    action.add(
        PredictionBatch("m", ["a"], ["art", "film", "rain"], [1], [[0.25, 0.5, None]]), question="topic"
    )
    topics.commit(action.entries)
    entries = plan_merging(topics.corpus, "topic", ["art", "film"], "culture", BY)
    (effect,) = effects_of(topics.corpus, entries, lambda state: tally(state).alpha().value)
    assert (effect.gold, effect.open) == ((1, 3), (2, 0))
    topics.commit(entries)
    answers = topics.corpus.answers["topic"]
    assert effect.alpha[0] < effect.alpha[1] == topics.alphas("topic").current["crowd"].value
    assert (answers.question.label_keys, answers.counts[0].tolist()) == (("culture", "rain"), [4, 1])
    assert answers.opinions["m"].probabilities[0, 0] == 0.75
    topics.undo(by=BY)
    assert gold(topics, "c", "topic") == (None, "conflict")


@pytest.mark.parametrize("name", ["counts.csv", "copy of counts.csv"])
def test_a_file_is_known_again_after_renaming_and_merging(topics, name):
    merge(topics, "topic", "art film", "culture")
    rename(topics, "topic", None, "theme")
    before = contents(topics)
    assert not import_text(topics, COUNTS, name).changed
    assert contents(topics) == before


def test_old_decisions_imported_again_do_not_undo_a_later_change_of_mind(topics):
    ruled = {"content": "id,topic\na,art\n", "role": "decisions", "by": "A"}
    import_text(topics, **ruled)
    topics.decide("a", {"topic": "rain"}, by="A")
    rename(topics, "topic", "art", "arts")
    assert not import_text(topics, **ruled).changed


@pytest.mark.parametrize(
    ("header", "options"), [("hate", {}), ("x", {"labels": [("hate", "x"), ("hate_type", "hate_type")]})]
)
def test_a_new_file_may_use_the_former_keys_of_a_built_in_question(small, header, options):
    rename(small, "hate", "1", "x")
    rename(small, "hate", None, "odio")
    import_text(small, f"id,voter,{header},hate_type\nf,v9,1,racism\n", **options)
    assert small.corpus.scheme.keys == ("odio", "hate_type")
    assert small.corpus.scheme.require("hate_type").when == Condition("odio", "x")
    assert gold(small, "f", "odio") == ("x", "crowd")


def test_a_release_comes_out_as_it_was(topics, tmp_path):
    for name, labels in (("First", "art film"), ("Second", "art rain")):
        topics.commit(freeze_release(topics.corpus, ReleaseOptions(name), tmp_path / name, BY))
        merge(topics, "topic", labels, "art")
    for name in ("First", "Second"):
        assert rewrite_release(topics.corpus, find_release(topics.corpus, name), tmp_path / f"{name} 2") == []


def test_options_and_span_labels_follow_too(kinds):
    child = Question("why", (Label("x"),), when=Condition("tone", "anger"))
    kinds.commit(plan_scheme(kinds.corpus, kinds.corpus.scheme.declared.with_questions([child]), BY))
    kinds.decide("c", {"tone": ["fear"], "words": [(0, 18, "threat"), (21, 27, "insult")]}, by="A")
    rename(kinds, "tone", "anger", "rage")
    rename(kinds, "tone", None, "mood")
    merge(kinds, "words", "insult threat", "marked")
    assert gold(kinds, "a", "mood.rage") == ("1", "crowd")
    assert kinds.corpus.scheme.require("why").when == Condition("mood.rage", "1")
    words = kinds.corpus.answers["words"]
    assert words.gold_spans(2) == [Span(0, 18, "marked"), Span(21, 27, "marked")]
    assert words.spans[0].majority == [Span(11, 23, "marked")]
    rename(kinds, "words", "marked", "abuse")
    kinds.decide("a", {"tone": ["anger"], "words": [(11, 15, "threat")]}, by="A")
    assert kinds.corpus.answers["words"].gold_spans(0) == [Span(11, 15, "abuse")]
    kinds.decide("a", {"tone.anger": "0"}, by="A")
    assert gold(kinds, "a", "mood.rage") == ("0", "expert")


@pytest.mark.parametrize(
    ("plan", "arguments", "cause"),
    [
        (plan_merging, ("tone", ["anger", "fear"], "anger"), "Options cannot be merged"),
        (plan_merging, ("strength", ["1"], "1"), "two labels or more"),
        (plan_merging, ("strength", ["1", "2"], " "), "Type the new key"),
        (plan_renaming, ("tone", None, "words"), "already a question"),
        (plan_renaming, ("words", None, "tone.fear"), "already a question"),
        (plan_renaming, ("tone", None, "id"), "export has a column"),
        (plan_renaming, ("tone", "fear", "a;b"), "option’s key"),
        (plan_renaming, ("tone", "fear", "Anger"), "already means"),
        (plan_renaming, ("tone", "joy", "x"), "not a label"),
        (plan_renaming, ("strength", "1", "9"), "out of order"),
        (plan_merging, ("strength", ["1", "2"], "9"), "out of order"),
        (plan_splitting, ("strength", "1", ["9"]), "out of order"),
        (plan_merging, ("strength", ["1", "3"], "1"), "neighbouring steps"),
        (plan_splitting, ("strength", "1", ["1"]), "at least one new"),
        (plan_splitting, ("strength", "1", ["2"]), "already means"),
    ],
)
def test_a_refusal_says_why(kinds, plan, arguments, cause):
    with pytest.raises(OdioError, match=cause):
        plan(kinds.corpus, *arguments, BY)


@pytest.mark.parametrize(
    ("key", "label", "counted", "item"),
    [
        ("strength", "1", "strength", "b"),
        ("tone", "anger", "tone.anger", "a"),
        ("words", "threat", "words", "c"),
    ],
)
def test_a_split_adds_labels_and_reopens_just_that_labels_tweets(kinds, key, label, counted, item):
    kinds.decide("c", {"words": [(0, 18, "threat")]}, by="A")
    before = contents(kinds)
    entries = plan_splitting(kinds.corpus, key, label, [label, "new"], BY)
    assert [(e.question, e.reopened) for e in effects_of(kinds.corpus, entries) if e.reopened] == [(key, 1)]
    assert "splitting" in describe_action(kinds.corpus, kinds.commit(entries).entries)
    keys = kinds.corpus.scheme.declared.require(key).label_keys
    assert keys[keys.index(label) + 1] == "new"
    assert kinds.corpus.answers[counted].awaiting_review.tolist() == [each == item for each in "abc"]
    kinds.undo(by=BY)
    assert contents(kinds) == before


def split_anger(project):
    project.commit(plan_splitting(project.corpus, "tone", "anger", ["rage", "annoy"], BY))


def test_a_no_to_an_option_is_a_no_to_its_parts_and_a_tick_is_no_vote(kinds, tmp_path):
    kinds.decide("c", {"tone": ["fear"]}, by="A")
    alpha = tally(state_of(kinds.corpus, "tone")).alpha().value
    split_anger(kinds)
    kinds.commit(plan_splitting(kinds.corpus, "tone", "rage", ["fury"], BY))
    rename(kinds, "tone", "annoy", "pique")
    with Project.open(kinds.path) as again:
        for key in ("tone.rage", "tone.pique", "tone.fury"):
            assert again.corpus.answers[key].counts.tolist() == [[0, 0], [0, 3], [0, 1]]
            assert [gold(again, item, key) for item in "bc"] == [("0", "crowd"), ("0", "expert")]
        assert tally(state_of(again.corpus, "tone")).alpha().value == pytest.approx(alpha)
    kinds.export(tmp_path / "votes.csv", ExportOptions(what="votes"))
    assert [row["tone"] for row in read_table(tmp_path / "votes.csv")][::2][:2] == ["anger", "anger"]
    kinds.decide("c", {"tone.pique": "1"}, by="A")
    assert [gold(kinds, "c", key)[0] for key in ("tone.anger", "tone.rage", "tone.pique")] == ["0", "0", "1"]
    kinds.decide("c", {"tone.anger": "1"}, by="A")
    assert gold(kinds, "c", "tone.rage") == (None, "ambiguous")


def test_the_noes_of_a_minority_settle_nothing_and_later_work_under_the_old_option_counts(kinds):
    def vote(item, voter, **labels):
        action = kinds.corpus.begin(voter)
        for option, label in labels.items():
            action.add(single_vote("1", item, voter, label), item=item, question=f"tone.{option}")
        kinds.commit(action.entries)

    split_anger(kinds)
    for voter in ("v4", "v5"):
        vote("a", voter, anger="0")
    assert kinds.corpus.answers["tone.rage"].counts[0].tolist() == [0, 2]
    assert gold(kinds, "a", "tone.rage") == (None, "ambiguous")
    kinds.decide("c", {"tone.anger": "0"}, by="A")
    assert gold(kinds, "c", "tone.rage") == ("0", "expert")
    vote("b", "v1", anger="0", rage="1", annoy="0")
    vote("c", "v6", anger="0", rage="1", annoy="0")
    assert kinds.corpus.answers["tone.rage"].counts[1:].tolist() == [[1, 2], [1, 1]]
    assert gold(kinds, "c", "tone.rage") == (None, "ambiguous")
    with Project.open(kinds.path) as again:
        assert contents(again) == contents(kinds)


@pytest.mark.parametrize(("key", "label"), [("tone", "irony"), ("strength", "2"), ("words", "insult")])
def test_a_split_moves_no_digit(kinds, key, label):
    def digits():
        question = kinds.corpus.scheme.declared.require(key)
        return set(zip(question.label_keys, question.shortcuts, strict=True))

    before = digits()
    kinds.commit(plan_splitting(kinds.corpus, key, label, ["new"], BY))
    assert before < digits()
    assert not any("“" in entry.body.reason for entry in kinds.corpus.log.live(Review))


@pytest.mark.parametrize(
    ("plan", "arguments", "steps", "means"),
    [
        (plan_splitting, ("2", ["1.5"]), True, False),
        (plan_splitting, ("5", ["6"]), False, False),
        (plan_renaming, ("1", "0"), False, True),
        (plan_renaming, ("1", "low"), False, False),
        (plan_merging, (["1", "2"], "2"), True, True),
    ],
)
def test_the_effect_says_what_changes_on_a_scale(kinds, plan, arguments, steps, means):
    remarks = effects_of(kinds.corpus, plan(kinds.corpus, "strength", *arguments, BY))[1].remarks
    assert ("distances in steps" in remarks, "in means" in remarks) == (steps, means)


def test_a_split_merges_with_a_copy_that_never_saw_it(kinds, tmp_path):
    with Project.open(shutil.copy(kinds.path, tmp_path / "copy.odio")) as copy:
        copy.decide("c", {"tone": ["fear"]}, by="A")
        split_anger(kinds)
        copy.merge([kinds.path])
        kinds.merge([copy.path])
        assert gold(copy, "c", "tone.rage") == gold(kinds, "c", "tone.rage") == ("0", "expert")
