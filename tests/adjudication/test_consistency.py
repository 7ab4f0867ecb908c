import json
import random
from dataclasses import replace

import krippendorff
import pytest

from odio_desktop import OdioError, Project
from odio_desktop.adjudication.consistency import EVERYONES, KEPT, MINE, RETESTED, ConsistencyState
from odio_desktop.adjudication.retesting import RetestState
from odio_desktop.adjudication.visibility import Visibility
from odio_desktop.agreement.figures.question import QuestionFigures
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.cli.dispatch import dispatch
from odio_desktop.corpus.entries import Decision
from odio_desktop.corpus.retests import add_retest
from odio_desktop.learning.similar_pairs import pairs_among
from odio_desktop.store.checking import check_project
from tests.kinds import STRENGTH, TONE, WORDS, study
from tests.support import contents

HATE = {"key": "hate", "labels": ["yes", "no"]}
TEXTS = {
    "a": "vete ya de aquí rata inmunda",
    "b": "vete ya de aquí rata asquerosa",
    "c": "que se vaya de aquí esa rata",
    "d": "mañana juega el equipo en casa",
    "e": "hoy llueve sobre Villa Bruma",
    "f": "hoy nieva sobre Villa Bruma",
}


@pytest.fixture
def project(tmp_path):
    with study(tmp_path / "p.odio", [HATE, TONE, STRENGTH, WORDS], TEXTS, {}) as made:
        yield made


def decide(project, key, by="Ana", **answers):
    for item, given in answers.items():
        project.decide(item, {key: given}, by=by)


def looking(project, key, scope=MINE, blind=False):
    state = ConsistencyState(project, Visibility(project, "Ana", blind), key, scope)
    return state, state.comparisons(pairs_among(project.corpus.items.texts, state.decided()))


def listed(project, key, scope=MINE, blind=False):
    return [
        "".join(project.corpus.items.ids[row] for row in c.rows)
        for c in looking(project, key, scope, blind)[1]
    ]


def draw(project, key, size=100, days=0):
    action = project.corpus.begin("Ana")
    add_retest(project.corpus, action, project.corpus.scheme.declared_question(key), size, days)
    project.commit(action.entries)


def retake(project, key, answers, size=100, days=0):
    draw(project, key, size, days)
    while (state := RetestState(project, "Ana", key)).item:
        state.answer(answers[state.item])
    state.end()
    return figures(project, key).retests[-1]


def figures(project, key):
    return QuestionFigures.of(project.corpus, key, lambda _: None)


def test_similar_tweets_that_differ_come_most_similar_first(project):
    decide(project, "hate", a="yes", b="no", c="no", d="no", e="no", f=None)
    assert listed(project, "hate") == ["ab", "ac"]
    project.exclude("b", by="Ana", reason="spam")
    assert listed(project, "hate") == ["ac"]


def test_a_colleagues_decisions_count_only_when_asked_for_and_not_blind(project):
    decide(project, "hate", a="yes")
    decide(project, "hate", by="Bea", b="no")
    assert (listed(project, "hate"), listed(project, "hate", EVERYONES)) == ([], ["ab"])
    assert listed(project, "hate", EVERYONES, blind=True) == []


@pytest.mark.parametrize(
    ("key", "one", "other", "differs"),
    [
        ("strength", "2", "3", False),
        ("strength", "2", "4", True),
        ("tone", ["anger"], ["anger"], False),
        ("tone", ["anger"], ["anger", "irony"], True),
        ("words", [(16, 20)], [], True),
        ("words", [(16, 28)], [(16, 30)], False),
        ("words", [(21, 28)], [], False),  # a word that the other lacks
        ("words", [(16, 20, "insult")], [(16, 20, "threat")], True),
    ],
)
def test_each_kind_of_question_has_its_own_difference(project, key, one, other, differs):
    decide(project, key, a=one, b=other)
    assert listed(project, key) == ["ab"] * differs


@pytest.mark.parametrize(("key", "one", "other"), [("hate", "yes", "no"), ("tone", ["fear"], ["irony"])])
def test_taking_the_others_answer_keeps_the_note(project, key, one, other):
    project.decide("a", {key: one}, by="Ana", note="dudoso")
    decide(project, key, b=other)
    state, (pair,) = looking(project, key)
    change = state.take(pair.one, pair.other)
    assert (listed(project, key), {entry.body.note for entry in change.entries}) == ([], {"dudoso"})


def test_a_kept_pair_comes_back_on_undo_or_when_a_label_changes(project):
    decide(project, "strength", a="1", b="4")
    state, (pair,) = looking(project, "strength")
    state.keep(pair.rows)
    project.undo(by="Ana")
    assert listed(project, "strength") == ["ab"]
    project.redo(by="Ana")
    project.annotate("a", "strength", by="Ana", note="solo una nota")
    with Project.open(project.path) as again:
        assert (listed(again, "strength"), listed(again, "strength", KEPT)) == ([], ["ab"])
    decide(project, "strength", b="5")
    assert listed(project, "strength") == ["ab"]


@pytest.mark.parametrize(
    ("key", "labels", "level"), [("hate", ["yes", "no"], "nominal"), ("strength", "12345", "ordinal")]
)
def test_a_retest_gives_the_librarys_alpha_and_changes_no_gold(tmp_path, key, labels, level):
    chance, texts = random.Random(1), {str(n): f"texto {n}" for n in range(60)}
    first = {item: chance.choice(labels) for item in texts}
    second = {
        item: label if chance.random() < 0.7 else chance.choice(labels) for item, label in first.items()
    }
    with study(tmp_path / "p.odio", [HATE, STRENGTH], texts, {}) as project:
        action = project.corpus.begin("Ana")
        for item, label in first.items():
            action.add(Decision(label, "assisted"), item=item, question=key)
        project.commit([replace(entry, time="2020-01-01T00:00:00+00:00") for entry in action.entries])
        before = contents(project)
        facts = retake(project, key, second, days=30)
        codes = [[labels.index(answers[item]) for item in texts] for answers in (first, second)]
        assert facts["alpha"]["value"] == pytest.approx(krippendorff.alpha(codes, level_of_measurement=level))
        assert facts["alpha"]["interval"][0] < facts["alpha"]["value"] < facts["alpha"]["interval"][1]
        assert set(facts["differing_ids"]) == {item for item in texts if first[item] != second[item]}
        assert (facts["items"], contents(project)) == (60, before)
        report = report_html(project.corpus, "t", lambda _: None)
        assert f"{int(facts['days']['median']):,} days later" in report
        assert "Agreement with oneself" in report
        assert "Ana" not in report
        assert not check_project(project.path).problems


@pytest.mark.parametrize(
    ("key", "first", "second"),
    [("tone", ["anger"], ["anger", "fear"]), ("words", [(0, 4)], [(0, 7)]), ("hate", "yes", None)],
)
def test_a_retests_differences_can_be_taken_and_leave_its_figure(project, key, first, second):
    nothing = "no" if key == "hate" else []
    decide(project, key, a=first, b=first, d=nothing)
    facts = retake(project, key, {"a": second, "b": first, "d": nothing})
    assert (facts["same"], facts["differing_ids"], facts["undecidable"]) == (2, ["a"], second is None)
    assert facts["alpha"]["value"] == 1 if second is None else 0 < facts["alpha"]["value"] < 1
    state, (differing,) = looking(project, key, RETESTED)
    state.take(differing.one, differing.other)
    assert (listed(project, key, RETESTED), figures(project, key).retests) == ([], [facts])


def test_a_retest_shows_nothing_until_it_ends_and_cannot_be_improved_afterwards(project):
    decide(project, "hate", a="yes", b="no")
    draw(project, "hate")
    for _ in "ab":
        RetestState(project, "Ana", "hate").answer("no")
    assert (figures(project, "hate").retests, listed(project, "hate")) == ([], [])
    with pytest.raises(OdioError, match="under way"):
        draw(project, "hate")
    RetestState(project, "Ana", "hate").end()
    for _ in range(3):
        project.undo(by="Ana")
    while (state := RetestState(project, "Ana", "hate")).item:
        state.answer({"a": "yes", "b": "no"}[state.item])
    state.end()
    assert figures(project, "hate").retests[0]["same"] == 1


def test_a_retests_spans_follow_a_mending(project):
    decide(project, "words", a=[(16, 20)])
    draw(project, "words")
    project.mend("a", "Oye, " + TEXTS["a"], by="Ana")
    RetestState(project, "Ana", "words").answer([(21, 25)])
    RetestState(project, "Ana", "words").end()
    project.mend("a", None, by="Ana")
    assert figures(project, "words").retests[0]["same"] == 1


def test_only_ones_own_single_and_old_enough_decisions_are_drawn(project):
    decide(project, "hate", by="Bea", a="yes")
    project.decide("b", {"hate": "no"}, by="Ana", mode="bulk")
    with pytest.raises(OdioError, match="has no decision"):
        draw(project, "hate")
    decide(project, "hate", c="no")
    with pytest.raises(OdioError, match="has no decision"):
        draw(project, "hate", days=1)
    assert retake(project, "hate", {"c": "no"})["items"] == 1


def test_the_commands_do_the_same(project, capsys):
    decide(project, "hate", a="yes", b="no")

    def run(command, *words):
        assert dispatch([command, str(project.path), *words, "--by", "Ana", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert [each["id"] for each in run("pairs")[0]["items"]] == ["a", "b"]
    run("pairs", "--keep", "b", "a")
    assert (run("pairs"), len(run("pairs", "--kept"))) == ([], 1)
    asked = run("retest", "--draw", "5")["next"]["id"]
    assert run("retest", "--answer", {"a": "no", "b": "yes"}[asked])["answered"] == 1
    (result,) = run("retest", "--end")["results"]
    assert (result["drawn"], result["differing_ids"]) == (2, [asked])
