import json
import multiprocessing
from dataclasses import asdict, replace

import joblib
import pytest

from odio_desktop import ImportOptions, ModelChoice, OdioError, Project
from odio_desktop.cli import main
from odio_desktop.common.errors import Cancelled
from odio_desktop.corpus.entries import Run, SvmSettings
from odio_desktop.learning import hub
from odio_desktop.learning.evaluation import runs
from odio_desktop.learning.evaluation import tasks as evaluating
from odio_desktop.learning.text_file import FileColumns, TextFile
from odio_desktop.pages.blocks import Paragraph
from odio_desktop.queue.replaying import replay_of_all_orders
from odio_desktop.ui.learning.topics import TOPICS, topic_blocks
from tests.support import read_table, write_table

CASES = [("son todos unos vagos", "hateful", "a"), ("hoy llueve", "non-hateful", "b"), ("", "hateful", "a")]


@pytest.fixture
def odio(demo, capsys):
    def run(command, *words, status=0):
        assert main([command, str(demo.path), *map(str, words), "--json"]) == status
        demo.refresh()
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def page(project, topic):
    run = next(runs.kept_runs(project.corpus, "hate"), None)
    return topic_blocks(project.corpus, project.corpus.answers["hate"], topic, run)


def test_the_baseline_scores_what_the_label_counts_imply(odio, demo):
    facts, gold = odio("evaluate", "--model", "baseline"), demo.corpus.answers["hate"].gold
    share = (gold == 0).sum() / (gold >= 0).sum()
    assert facts["accuracy"] == pytest.approx(share, abs=0.005)
    assert facts["f1"] == pytest.approx(2 * share / (1 + share), abs=0.005)
    assert (facts["auc"], facts["by_source"]["expert"]["auc"], facts["recall"]) == (0.5, 0.5, 1)


def test_a_run_is_kept_with_its_settings_and_is_no_undo_step(odio, demo):
    item = demo.queue(limit=1)[0]["id"]
    demo.decide(item, {"hate": "1"}, by="A", mode="blind")
    facts = odio("evaluate", "--seed", 3, "--preprocessing", "thesis", "--by", "A")
    assert facts["by_source"]["blind"]["items"] == 1
    with Project.open(demo.path) as again:
        assert [run.facts for run in runs.kept_runs(again.corpus, "hate")] == [facts]
    assert page(demo, "compare")[0].title == "On the present gold"
    assert "thesis preprocessing, seed 3" in page(demo, "compare")[0].rows[0]
    assert demo.undo(by="A").entries[0].item == item
    assert page(demo, "compare")[0].title.startswith("On the gold as it was")
    assert page(demo, "scores")[0] == Paragraph("The gold has changed since this run.", "warning")


def test_errors_open_their_tweets_and_match_the_confusion_matrix(demo):
    facts = demo.evaluate(by="A")
    (table,) = page(demo, "errors")
    assert len(table.rows) == facts["confusion"][0][1] + facts["confusion"][1][0] > 2
    assert demo.corpus.items.ids[table.picks[2].first] == facts["errors"][2][0]


def test_errors_do_not_give_away_a_tweet_that_waits_for_a_blind_answer(demo, monkeypatch):
    first, *others = demo.evaluate(by="A")["errors"]
    hidden = demo.corpus.kept_blind.copy()
    hidden[demo.corpus.items.rows[first[0]]] = True
    monkeypatch.setattr(type(demo.corpus), "kept_blind", hidden)
    assert page(demo, "errors")[0].title == f"{len(others)} of {len(others) + 1} errors"


@pytest.mark.parametrize(
    "damage", [{"confusion": 3}, {"errors": [["x"]], "label_titles": []}, {"seed": None}]
)
def test_a_malformed_run_breaks_no_page(demo, damage):
    action = demo.corpus.begin("A")
    for facts in ("[", "[]", json.dumps(demo.evaluate(ModelChoice("baseline")) | damage)):
        action.add(Run(runs.VALIDATION, "baseline", facts), question="hate")
    demo.commit(action.entries)
    assert len(list(runs.kept_runs(demo.corpus, "hate"))) == 1
    assert all(page(demo, topic) for topic in TOPICS if topic != "preprocessing")


def test_a_second_file_is_scored_by_group_without_its_copies_in_the_training(odio, demo, tmp_path):
    own = demo.corpus.items.texts[int((demo.corpus.answers["hate"].gold == 0).argmax())]
    header = ("test_case", "label_gold", "functionality")
    file = write_table(
        tmp_path / "cases.csv", header, [*CASES, (own.upper().replace(" ", "\\n"), "hateful", "a")]
    )
    facts = odio("evaluate", "--model", "baseline", "--on", file)
    assert (facts["items"], facts["left_out"]) == (3, 1) and facts["shared"] >= 1
    assert facts["columns"]["values"] == {"hateful": "Hate", "non-hateful": "Not hate"}
    assert {name: group["accuracy"] for name, group in facts["by_group"].items()} == {"a": 1, "b": 0}


def test_a_second_file_names_what_it_cannot_read(odio, demo, tmp_path):
    file = write_table(
        tmp_path / "cases.csv", ("text", "verdict"), [("uno", "H"), ("dos", "?"), ("tres", "0")]
    )
    assert "which column holds the labels" in odio("evaluate", "--on", file, status=2)
    assert "line 2: “H” is not a label" in odio("evaluate", "--on", file, "--label", "verdict", status=2)
    columns = FileColumns(label="Verdict", values={"H": "Hate", "?": ""})
    cases = TextFile(file).cases(demo.corpus.scheme.require("hate"), columns)
    assert (cases.texts, cases.gold.tolist()) == (["uno", "tres"], [0, 1])
    assert not list(runs.kept_runs(demo.corpus, "hate"))


def test_a_search_is_adopted_only_on_request_and_can_be_undone(odio, demo):
    found = odio("tune", "--trials", 3)
    assert demo.corpus.answers["hate"].svm == SvmSettings()
    assert odio("tune", "--trials", 3) == found
    other = replace(SvmSettings(), cost=0.5)
    demo.commit(runs.plan_adopting(demo.corpus, "hate", found | {"best": asdict(other)}, "A"))
    assert demo.corpus.answers["hate"].snapshot().svm == other
    demo.undo(by="A")
    assert demo.corpus.answers["hate"].svm == SvmSettings()
    with pytest.raises(OdioError, match="no settings"):
        runs.plan_adopting(demo.corpus, "hate", {"best": {"cost": -1}}, "A")


def test_every_order_ends_with_all_corrections_and_a_gold_that_is_right(demo):
    demo.keep_run(facts := replay_of_all_orders(demo.corpus, demo.corpus.answers["hate"]).run(), by="A")
    assert {curve[-1] for curve in facts["orders"].values()} == {facts["corrections_available"]}
    assert facts["orders"]["corrections"][1:] == demo.replay("corrections", 1000)["curve"]
    assert [series.points[-1][1] for series in page(demo, "replay")[1].series] == [pytest.approx(100)] * 6


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_a_labelled_file_comes_back_as_predictions_and_never_as_votes(odio, demo, tmp_path, ending):
    own = demo.corpus.items.texts[int((demo.corpus.answers["hate"].gold == 0).argmax())]
    file = write_table(tmp_path / "new.csv", ("id", "text"), [("007", "=1+1"), ("x", " "), ("y", own)])
    facts = odio("predict", file, out := tmp_path / f"out{ending}")
    assert (facts["labelled"], facts["without_text"], facts["in_training"]) == (2, 1, 1)
    assert TextFile(out).table.columns["in_training"] == ["no", "", "yes"]
    with Project.create(tmp_path / "other.odio") as other:
        other.import_files([file], ImportOptions(role="items"))
        other.import_files([out], ImportOptions(question="hate"))
        assert not other.corpus.answers["hate"].counts.any()
        assert list(other.corpus.answers["hate"].opinions) == ["svm"]
    assert "the file to be labelled" in odio("predict", file, file, status=2)
    assert "project file" in odio("predict", file, demo.path, status=2)
    assert len(read_table(file)) == 3


def test_an_exported_model_predicts_and_its_card_has_only_its_own_scores(odio, tmp_path):
    odio("evaluate", "--model", "baseline")
    card = tmp_path / "m.card.md"
    odio("export-model", tmp_path / "m.joblib")
    assert "Not measured" in card.read_text("utf-8")
    f1 = odio("evaluate")["f1"]
    odio("export-model", tmp_path / "m.joblib")
    assert f"F1 {f1:.3f}" in card.read_text("utf-8")
    assert set(joblib.load(tmp_path / "m.joblib").predict(["hola", ""])) <= {"1", "0"}


@pytest.mark.parametrize("model", ["haternet", "cnn", "encoder"])
def test_without_the_extra_a_neural_model_says_how_to_get_it(odio, monkeypatch, model):
    monkeypatch.setattr(hub, "has_neural", lambda: False)
    assert "[neural]" in odio("evaluate", "--model", model, status=2)


def test_an_encoder_is_never_downloaded_unasked(odio, tmp_path):
    pytest.importorskip("transformers", reason="needs the extra neural")
    assert "--download" in odio("evaluate", "--model", "encoder", "--encoder", "nobody/nothing", status=2)
    assert "holds no model" in odio("evaluate", "--model", "encoder", "--encoder", tmp_path, status=2)
    assert "no use of --encoder" in odio("evaluate", "--encoder", tmp_path, status=2)


def test_a_task_apart_gives_the_same_result_and_dies_on_cancel(demo):
    def cancel(done, total):
        if total:
            raise Cancelled

    task = evaluating.cross_validation(demo.corpus, demo.corpus.answers["hate"], ModelChoice(), curve=False)
    assert task.in_process(lambda *_: None) == task.run()
    with pytest.raises(Cancelled):
        task.in_process(cancel)
    assert not multiprocessing.active_children()
