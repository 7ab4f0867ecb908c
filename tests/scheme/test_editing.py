from dataclasses import replace

import pytest

from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.scheme import Condition, Label, Question, Scheme
from odio_desktop.corpus.scheme_data import scheme_from_data
from odio_desktop.scheme.draft import SchemeDraft, move
from odio_desktop.scheme.editing import Usage, UseCount, plan_scheme, rival_versions
from odio_desktop.scheme.effects import effects_of
from odio_desktop.scheme.files import built_in_scheme, load_scheme, write_scheme
from odio_desktop.scheme.promoting import free_texts
from tests.kinds import STRENGTH, TONE, WORDS, study
from tests.support import contents, gold

BY = "Adjudicator 1"
AWKWARD = Scheme(
    (
        Question(
            "a.b c", (Label("01", 'Say "sí"\r\n', "7", ("x, y", "\\😀"), True), Label("1.0")), min_votes=3
        ),
        Question("n", (Label("0"), Label("2.5")), "Ñ", "ratio", 1, 1, Condition("a.b c", "01"), ("col",)),
    ),
    guide="blank",
)
EVERY_KIND = scheme_from_data(
    {
        "context": ["post", "reply"],
        "model_reads_context": True,
        "questions": [
            TONE,
            STRENGTH | {"tolerance": 0, "when": {"question": "tone", "label": "anger"}},
            WORDS,
            {"key": "bare", "kind": "spans"},
        ],
    }
)


def changed(project, **settings):
    return project.corpus.scheme.with_questions([replace(project.corpus.scheme.require("hate"), **settings)])


def draft_of(project, scheme):
    draft = SchemeDraft(Usage(project.corpus))
    draft.load(scheme)
    return draft


@pytest.mark.parametrize("scheme", [built_in_scheme(), AWKWARD, EVERY_KIND])
def test_a_scheme_comes_back_equal_from_a_file_and_from_a_draft(scheme, tmp_path, empty):
    write_scheme(scheme, tmp_path / "s.toml")
    assert load_scheme(tmp_path / "s.toml") == scheme == draft_of(empty, scheme).build()


def test_the_effect_shown_is_the_effect_had_and_undo_takes_it_back(small):
    before = contents(small)
    entries = plan_scheme(small.corpus, changed(small, margin=1), BY)
    (effect,) = effects_of(small.corpus, entries)
    assert (effect.gold, effect.open, effect.remarks) == ((2, 5), (4, 1), "")
    assert contents(small) == before
    small.commit(entries)
    assert [small.status()["questions"]["hate"][name] for name in ("gold", "open")] == [5, 1]
    small.undo(by=BY)
    assert contents(small) == before


def test_reordering_labels_moves_no_gold(small):
    entries = plan_scheme(small.corpus, changed(small, labels=small.corpus.scheme.require().labels[::-1]), BY)
    assert effects_of(small.corpus, entries)[0].relabelled == 0
    small.commit(entries)
    assert gold(small, "c") == ("1", "crowd")


def test_the_effect_counts_decisions_that_a_condition_puts_to_sleep(small):
    small.decide("a", {"hate": "1"}, by=BY)
    hate = replace(small.corpus.scheme.require(), when=Condition("topic", "x"))
    entries = plan_scheme(small.corpus, Scheme((Question("topic", (Label("x"),)), hate)), BY)
    remarks = [effect.remarks for effect in effects_of(small.corpus, entries)]
    assert remarks == ["new question", "no longer asked on 1 decided tweet"]


def test_what_is_in_use_cannot_vanish(small):
    small.decide("a", {"hate": "0"}, by=BY)
    with pytest.raises(OdioError, match="“0” of hate, used by 7 votes and 1 decision"):
        plan_scheme(small.corpus, changed(small, labels=(Label("1"), Label("no"))), BY)
    with pytest.raises(OdioError, match="question “hate”, used by 15 votes"):
        plan_scheme(small.corpus, AWKWARD, BY)


def test_a_replaced_decision_still_holds_its_label(small):
    small.commit(plan_scheme(small.corpus, changed(small, labels=tuple(map(Label, "10?"))), BY))
    small.decide("a", {"hate": "?"}, by=BY)
    small.decide("a", {"hate": "1"}, by=BY)
    assert Usage(small.corpus).labels["hate", "?"] == UseCount(0, 0)


def test_saving_replaces_every_standing_version(small):
    assert plan_scheme(small.corpus, small.corpus.scheme, BY) == []
    small.commit([small.corpus.begin("Another copy").add(changed(small, margin=3))])
    assert len(rival_versions(small.corpus)) == 2
    small.commit(plan_scheme(small.corpus, small.corpus.scheme, BY))
    assert len(small.corpus.log.standing(Scheme)) == 1


def test_a_condition_brings_follows_and_holds_its_parent(empty):
    draft = draft_of(empty, Scheme())
    child = draft.add_built_in("hate_type")
    parent = draft.find("hate")
    parent.key, parent.labels[0].label = "odio", Label("sí")
    assert draft.build().require("hate_type").when == Condition("odio", "sí")
    with pytest.raises(OdioError, match="condition of “hate_type”"):
        draft.remove_label(parent, parent.labels[0])
    move(draft.questions, child, -1)
    assert child.when in draft.conditions_for(child)
    with pytest.raises(OdioError, match="must come before"):
        draft.build()


@pytest.fixture
def kinds(tmp_path):
    with study(tmp_path / "kinds.odio") as project:
        yield project


def with_settings(project, key, **settings):
    scheme = project.corpus.scheme.declared
    return scheme.with_questions([replace(scheme.require(key), **settings)])


def test_options_span_labels_and_kinds_in_use_stay(kinds):
    usage = Usage(kinds.corpus)
    assert [usage.labels[each].votes for each in (("tone", "anger"), ("words", "threat"))] == [4, 1]
    assert plan_scheme(kinds.corpus, kinds.corpus.scheme, BY) == []
    for key, settings, cause in (
        ("tone", {"kind": "one"}, "cannot change its kind"),
        ("tone", {"labels": (Label("anger"), Label("fear"))}, "“irony” of tone"),
        ("words", {"labels": (Label("insult"),)}, "“threat” of words"),
    ):
        with pytest.raises(OdioError, match=cause):
            plan_scheme(kinds.corpus, with_settings(kinds, key, **settings), BY)


def test_an_option_added_mid_study_is_unvoted(kinds):
    options = (*kinds.corpus.scheme.declared.require("tone").labels, Label("joy"))
    kinds.commit(plan_scheme(kinds.corpus, with_settings(kinds, "tone", labels=options), BY))
    assert [gold(kinds, "b", key) for key in ("tone.joy", "tone.fear")] == [(None, "unvoted"), ("0", "crowd")]


def test_a_span_label_that_was_undone_stays_while_a_decision_uses_it(kinds):
    labels = (*kinds.corpus.scheme.declared.require("words").labels, Label("slur"))
    kinds.commit(plan_scheme(kinds.corpus, with_settings(kinds, "words", labels=labels), "Editor"))
    kinds.decide("a", {"words": [(11, 15, "slur")]}, by=BY)
    kinds.undo(by="Editor")
    assert "slur" in kinds.corpus.scheme.declared.require("words").label_keys
    kinds.undo(by=BY)
    assert "slur" not in kinds.corpus.scheme.declared.require("words").label_keys


def test_spans_are_not_free_text(kinds):
    assert kinds.corpus.answers["words"].votes.detail(0, 0)
    assert [free_texts(each) for each in kinds.corpus.answers.values()] == [[]] * 5
