import math

import pytest

from odio_desktop import OdioError
from odio_desktop.importing import ValueMap
from tests.support import contents, gold, import_text

ITEMS = "id,text,voter,hate\n1,Uno,p,1\n2,Dos,p,0\n3,Dos ,p,1\n4,Tres,p,1\n"


@pytest.fixture
def project(empty):
    import_text(empty, ITEMS, "items.csv")
    return empty


def test_rows_that_match_nothing_or_several_or_contradict_are_listed(project):
    rows = "id,text,hate\n4, Uno ,0\n8,Dos,1\n9,Cuatro,1\n1,Tres,1\n1,Tres,0\n"
    summary = import_text(project, rows, role="decisions", by="A", match="text")
    assert [(row.place, row.reason) for row in summary.listed] == [
        ("line 3", "matches several items"),
        ("line 4", "matches no item"),
        ("line 5", "contradicts another row on hate"),
        ("line 6", "contradicts another row on hate"),
    ]
    assert (summary.rows_taken, summary.left_out.total(), len(project.corpus.items)) == (1, 4, 4)
    assert [gold(project, item)[0] for item in "1234"] == ["0", None, None, None]


def test_votes_without_ids_find_their_items_and_bring_new_ones(project):
    summary = import_text(project, "text,voter,hate\nUno,q,1\nCinco,q,0\n")
    assert (gold(project, "1"), summary.items_added) == (("1", "crowd"), 1)


def test_unknown_ids_are_listed_on_request(project):
    summary = import_text(project, "id,hate\n1,0\n77,1\n", role="decisions", by="A", match="id")
    assert (summary.decisions, [row.item for row in summary.listed]) == (1, ["77"])


def test_a_column_of_rounds(empty):
    import_text(empty, "id,text,round,voter,hate\n1,a,late,p,1\n2,b,early,p,1\n2,b,late,p,0\n")
    assert (empty.corpus.rounds, empty.corpus.answers["hate"].counts.tolist()) == (
        ["early", "late"],
        [[1, 0], [0, 1]],
    )


@pytest.mark.parametrize(
    ("content", "maps", "probabilities"),
    [
        ("id,prediction\n1,0\n99,1\n", [], None),
        ("id,label,score\n1,no,0.75\n99,no,0.6\n", [], [0.25, 0.75]),
        ("id,p_hate,p_not_hate\n1,0.25,0.75\n99,1,0\n", [], [0.25, 0.75]),
        ("id;hate\n1;0,25\n99;0,5\n", [], [0.25, 0.75]),
        ("id,score\n1,25%\n99,1%\n", [ValueMap("score", "1")], [0.25, 0.75]),
        ('id,probabilities\n1,"{""1"": 0.25, ""0"": 0.75}"\n99,"{""1"": 1}"\n', [], [0.25, 0.75]),
    ],
    ids=range(6),
)
def test_predictions_are_shown_and_never_counted(project, content, maps, probabilities):
    before = contents(project), project.status()
    summary = import_text(project, content, role="predictions", model="mine", maps=maps)
    opinion = project.corpus.answers["hate"].opinions["mine"]
    assert opinion.label.tolist() == [1, -1, -1, -1]
    assert opinion.probabilities[0].tolist() == (probabilities or pytest.approx([math.nan] * 2, nan_ok=True))
    assert (summary.predictions, summary.left_out) == (1, {"matches no item": 1})
    assert sum("has seen its answers" in warning for warning in summary.warnings) == 1
    assert (contents(project), project.status()) == before
    with type(project).open(project.path) as again:
        assert again.corpus.answers["hate"].opinions["mine"].label[0] == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,label,score\n1,1,7\n", "not a probability"),
        ("id,label,score\n1,0,0.1\n", "contradicts the label"),
        ("id,p_1,p_0\n1,0.9,0.8\n", "add up to 1.70"),
        ("id,offensive\n1,1\n", "no question “offensive”"),
    ],
)
def test_bad_predictions_are_refused(project, content, cause):
    with pytest.raises(OdioError, match=cause):
        import_text(project, content, role="predictions")


@pytest.mark.parametrize("header", ["reason", "Rationale", "model_explanation", "thoughts"])
@pytest.mark.parametrize(("columns", "cells"), [("label", "0"), ("p_1,p_0", "0.25,0.75")])
def test_a_models_reasons_are_read(project, header, columns, cells):
    content = f"id,{columns},{header}\n1,{cells},It attacks no group\n"
    import_text(project, content, role="predictions", model="mine")
    assert project.corpus.answers["hate"].opinions["mine"].reasons == {0: "It attacks no group"}


def test_only_reasons_make_the_same_predictions_new(project):
    def changes(content):
        return import_text(project, content, role="predictions", model="mine").changed

    assert changes("id,label\n1,0\n")
    assert not changes(f'id,label,reason\n1,0,"{project.corpus.items.texts[0]}"\n')
    assert changes("id,label,reason\n1,0,Harmless\n")
