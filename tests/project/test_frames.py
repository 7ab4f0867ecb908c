"""DataFrames in and out. The rows are invented and model-labelled."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from odio_desktop import ExportOptions, ImportOptions, OdioError, Project
from odio_desktop.corpus.entries import VoterBatch
from odio_desktop.corpus.scheme import Scheme
from tests.kinds import study

FRAMES = ("items", "votes", "gold", "soft", "decisions", "spans", "predictions")
TEXTS = {
    "1234567890123456789": "una línea\ny otra\r\ny otra más",
    "1234567890123456788": "NA",
    "007": "la carpeta C:\\nuevo",
    "7": "007",
    "NA": "null 😀",
}
VOTES = pd.DataFrame(
    [(item, text, voter, at % 2) for at, (item, text) in enumerate(TEXTS.items()) for voter in ("007", "b")],
    columns=["id", "text", "voter", "hate"],
)


@pytest.fixture
def kinds(tmp_path):
    with study(tmp_path / "study.odio") as project:
        answers = {"tone": ["anger", "irony"], "strength": 4, "words": (11, 15, "insult")}
        project.decide("a", answers, by="Secretina", note="secret note")
        yield project


@pytest.mark.parametrize("through", ["frame", "parquet"])
def test_a_round_trip_keeps_long_ids_leading_zeros_na_and_line_breaks(empty, tmp_path, through):
    empty.import_frame(VOTES)
    votes = empty.to_frame("votes")
    assert votes[[*VOTES]].to_numpy().tolist() == VOTES.astype(str).to_numpy().tolist()
    with Project.create(tmp_path / "again.odio") as again:
        if through == "frame":
            again.import_frame(votes)
        else:
            empty.export(tmp_path / "votes.parquet", ExportOptions(what="votes"))
            again.import_files(tmp_path / "votes.parquet")
        for what in ("items", "votes", "gold"):
            pd.testing.assert_frame_equal(again.to_frame(what), empty.to_frame(what))
    assert not empty.import_frame(VOTES).changed


def test_whole_numbers_keep_their_digits_beside_a_gap_and_an_index_is_a_column(empty):
    ids = pd.array([1234567890123456789, 1234567890123456788], "Int64")
    frame = pd.DataFrame({"id": ids, "text": ["uno", "dos"], "voter": "a", "hate": [1, np.nan]})
    empty.import_frame(frame.assign(reply_to=pd.array([ids[1], None], "Int64")).set_index("id"))
    items = empty.to_frame("items")
    assert [*items["id"]] == [*map(str, ids)] and items["reply_to"][0] == str(ids[1])
    assert empty.status()["questions"]["hate"]["votes"] == 1


@pytest.mark.parametrize(
    "frame",
    [
        VOTES[:4].assign(id=[1234567890123456789.0] * 2 + [1234567890123450000.0] * 2),
        VOTES[:0],
        VOTES.set_axis(["id", "text", "text", "hate"], axis="columns"),
        "votes.csv",
    ],
)
def test_a_frame_that_cannot_be_read_exactly_is_refused(empty, frame):
    with pytest.raises(OdioError):
        empty.import_frame(frame)
    assert not len(empty.corpus.items)


def test_each_kind_of_question_has_its_type(kinds):
    gold = kinds.to_frame().set_index("id")
    assert gold["tone"][["a", "b"]].tolist() == [["irony", "anger"], []]
    assert gold["words"]["a"] == [{"start": 11, "end": 15, "label": "insult", "text": "rata"}]
    assert gold["strength"].dtype == pd.CategoricalDtype([*"12345"], ordered=True)
    assert gold.loc["a", ["strength", "strength_source", "strength_votes.5"]].tolist() == ["4", "expert", 1]
    assert kinds.to_frame("soft")["strength_mean"].tolist() == [3, 1, 3]
    spans = kinds.to_frame("spans")
    assert spans["start"].tolist() == [11, pd.NA] and spans["marked"][0] == "rata"


def test_votes_and_decisions_of_each_kind_come_back_as_the_same_gold(kinds, empty):
    action = empty.corpus.begin("setup")
    action.add(kinds.corpus.scheme.declared, replaces=empty.corpus.log.standing(Scheme))
    empty.commit(action.entries)
    for what in ("votes", "decisions"):
        empty.import_frame(kinds.to_frame(what))
    columns = ["id", "text", "tone", "strength", "strength_source", "words"]
    pd.testing.assert_frame_equal(empty.to_frame()[columns], kinds.to_frame()[columns])


def test_decisions_are_those_that_stand_with_real_times(kinds):
    kinds.decide("a", {"strength": 2}, by="Secretina")
    decisions = kinds.to_frame("decisions", ExportOptions(question="strength"))
    assert decisions["label"].tolist() == ["2"] and str(decisions["time"].dt.tz) == "UTC"


@pytest.mark.parametrize("what", FRAMES)
def test_a_frame_shows_no_more_than_an_export(kinds, what):
    action = kinds.corpus.begin("setup")
    action.add(VoterBatch(["v1"], {"creed": ["zoroastrian"]}))
    kinds.commit(action.entries)
    kinds.mend("b", "qué día, @fulano", by="Secretina")
    frame = kinds.to_frame(what)
    assert frame["id"].dtype == "string" and not any(w in frame.to_csv().lower() for w in ("secret", "zoro"))
    assert not any(
        w in kinds.to_frame(what, ExportOptions(anonymise=True)).to_csv() for w in ("fulano", "v1")
    )
    assert "rata" not in kinds.to_frame(what, ExportOptions(no_text=True)).to_csv()


@pytest.mark.parametrize("what", FRAMES)
def test_an_empty_project_gives_empty_frames(empty, what):
    assert empty.to_frame(what).empty


def test_predictions_hold_the_queues_suggestions_and_outside_models(demo):
    demo.train()
    [line] = demo.queue(limit=1)
    outside = pd.DataFrame({"id": [line["id"]], "hate": [1]})
    frame = demo.to_frame("predictions", ExportOptions(question="hate")).set_index(["id", "source"])
    assert frame.loc[(line["id"], "suggestion"), "label"] == line["suggestion"]
    assert frame.loc[(line["id"], "suggestion"), "probability"] == pytest.approx(line["confidence"])
    demo.import_frame(outside, ImportOptions(role="predictions", model="mine"))
    found = demo.to_frame("predictions").query("source == 'outside'")
    assert found[["id", "model", "label"]].to_numpy().tolist() == [[line["id"], "mine", "1"]]


def test_numbers_and_single_values_stand_for_names_and_lists():
    typed = ImportOptions(labels=np.array([1, 2]), skip_voters=1, kinds="multiple")
    assert typed == ImportOptions(labels=(("", "1"), ("", "2")), skip_voters=("1",), kinds={"": "multiple"})
    assert ExportOptions(splits=np.array([80, 20])).splits == (80, 20)


def test_codes_and_probabilities_agree_with_the_labels(demo):
    hate = demo.to_frame()["hate"].dropna()
    assert (hate.cat.codes == hate.astype(int)).all()
    demo.train()
    predicted = demo.to_frame("predictions", ExportOptions(question="hate"))
    assert predicted["probability"].min() >= 0.5


def test_the_api_forgives_what_people_type(empty, tmp_path):
    VOTES.assign(hate=VOTES["hate"] + 5).to_csv(path := tmp_path / "votes.csv", index=False)
    empty.import_files(str(path), ImportOptions(labels="hate", maps={5: 0, 6: 1}))
    empty.decide(np.int64(7), {"hate": 1}, by="Model", tags="irony")
    decision = empty.to_frame("decisions", ExportOptions(private=True)).iloc[0]
    assert decision[["id", "label", "tags"]].tolist() == ["7", "1", "irony"]
    assert ExportOptions(splits="80/20") == ExportOptions(splits=[80, 20]) == ExportOptions(splits=(80, 20))


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda p: p.import_files(VOTES), "import_frame"),
        (lambda p: p.import_frame(VOTES.assign(id=1234567890123456789.0)), "dtype=str"),
        (lambda p: p.import_files(None), "Pass a path"),
        (lambda p: p.import_frame(VOTES, {"role": "votes"}), "ImportOptions"),
        (lambda p: p.to_frame("labels"), "items, votes, gold"),
        (lambda p: p.to_frame("items", ExportOptions(splits=(80, 20))), "does not apply"),
        (lambda p: p.to_frame("gold", ExportOptions(splits=(0.8, 0.2))), "80/20"),
        (lambda p: p.decide(7.0, {"strength": 1}, by="Model"), "as a string"),
        (lambda p: p.decide("a", 1, by="Model"), "by question"),
        (lambda p: p.decide("a", {"tone": 1}, by="Model"), "Its labels are"),
        (lambda p: p.decide("a", {"words": [("x", "y")]}, by="Model"), "not a span"),
        (lambda p: p.decide("a", {"strength": 1}, by=None), "needs a name"),
        (lambda p: p.queue(limit=-1), "whole number"),
        (lambda p: p.queue(question=["tone"]), "no question"),
        (lambda p: ImportOptions(columns={"hate": "label"}), "ColumnRole"),
        (lambda p: ImportOptions(labels={"hate": ["r1", "r2"]}), "a string as labels"),
        (lambda p: ExportOptions(seed=0.0), "int as seed"),
        (lambda p: (p.close(), p.decide("a", {"strength": 1}, by="Model")), "is closed"),
    ],
)
def test_a_mistake_says_what_to_pass(kinds, mistake, advice):
    with pytest.raises(OdioError, match=advice):
        mistake(kinds)


def test_the_notebook_runs():
    notebook = json.loads((Path(__file__).parents[2] / "docs/developers/notebook.ipynb").read_bytes())
    names = {}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert (names["gold"]["hate_source"] == "expert").sum() == 1 and names["score"] > 0.5


def test_the_window_starts_without_pandas_or_pyarrow(small):
    program = """
import pkgutil, sys
from importlib import import_module
import odio_desktop.cli, odio_desktop.ui
for module in pkgutil.walk_packages(odio_desktop.ui.__path__, "odio_desktop.ui."):
    import_module(module.name)
with odio_desktop.Project.open(sys.argv[1]) as project:
    project.status()
assert not {"pandas", "pyarrow"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program, small.path], check=True, timeout=120)
