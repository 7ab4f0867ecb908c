"""`odio audit` and `odio outlook`, on invented, model-labelled votes."""

import json
from dataclasses import replace

import numpy as np
import pytest

from odio_desktop import Project
from odio_desktop.agreement.audit_sample import NOT_ON_SPANS, plan_audit
from odio_desktop.agreement.figures.overview import overview_blocks
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.agreement.figures.verdict import verdict_facts, verdict_text
from odio_desktop.agreement.gold_estimate import plan_accepting
from odio_desktop.cli import main
from odio_desktop.corpus.entries import Audit, Decision
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.store.validation import is_sound
from tests.kinds import STRENGTH, study
from tests.support import import_text, small_project

# The crowd settles all 400, and is wrong where it says hate by 3 to 1: on 10%.
ITEMS = [
    (f"t{n}", f"texto {n}", *((3, 1) if n % 10 == 0 else (4, 0) if n % 2 else (0, 4))) for n in range(400)
]
TRUTH = {item: str(n % 2) for n, (item, *_) in enumerate(ITEMS)}
WRONG = [item for item, *votes in ITEMS if votes[1] == 3]


@pytest.fixture
def project(tmp_path):
    with small_project(tmp_path, ITEMS, skip_voters=[""]) as made:
        yield made


@pytest.fixture
def odio(project, capsys):
    def run(command, *arguments, status=0):
        assert main([command, str(project.path), *arguments, "--json"]) == status
        project.refresh()
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def draw(project, size, key="hate", **options):
    entries = plan_audit(project.corpus, key, size, "A", hold_out=True, seed=size, **options)
    project.commit(entries)
    return entries[0].body.items


def answer(project, items, mode="blind", labels=TRUTH):
    """Bare entries, as an import writes them."""
    action = project.corpus.begin("A")
    for item in items:
        action.add(Decision(labels[item], mode), item=item, question="hate")
    project.commit(action.entries)


def verdict(project, accept=None, key="hate"):
    return verdict_facts(project.corpus, state_of(project.corpus, key), accept)


def holds(found, truth):
    return found["low"] <= truth <= found["high"] and found["low"] < found["high"]


def test_from_the_command_line_alone(project, odio):
    before = odio("outlook", "--accept", "0.05")["questions"]["hate"]
    assert (before["wrong"], before["shares"]) == (None, None)
    assert "cannot know" in before["verdict"] and "odio audit" in before["verdict"]
    items = odio("audit", "--draw", "100", "--seed", "1", "--by", "A")["items"]
    (audit,) = project.corpus.log.live(Audit)
    assert len({*items}) == 100 and {*audit.body.chances} == {"votes", "suggestion"} and is_sound(audit)
    assert not is_sound(replace(audit, body=replace(audit.body, chances={"votes": "zz"})))
    assert odio("outlook")["questions"]["hate"]["wrong"] is None
    answer(project, items)
    found = odio("outlook", "--accept", "3%")["questions"]["hate"]
    assert holds(found["wrong"], len({*WRONG} - {*items}) / 400) and holds(found["shares"]["1"], 0.5)
    assert not found["stop"] and f"about {found['more_decisions']} more" in found["verdict"]
    assert "You can stop" in odio("outlook", "--accept", "0.2")["questions"]["hate"]["verdict"]
    assert "Name the error" in odio("outlook")["questions"]["hate"]["verdict"]
    for bad in ("5", "-0.1", "nan", "some"):
        assert "share" in odio("outlook", f"--accept={bad}", status=2)
    assert "at least one" in odio("audit", "--draw", "0", "--by", "A", status=2)


def test_corrections_lower_the_estimate_and_a_second_audit_narrows_it(project):
    items = draw(project, 60)
    answer(project, items)
    first = verdict(project)["wrong"]
    answer(project, [item for item in WRONG if item not in items][:10], "assisted")
    second = verdict(project)["wrong"]
    assert first["estimate"] - second["estimate"] == pytest.approx(10 / 400)
    answer(project, draw(project, 100))
    third, left = (
        verdict(project)["wrong"],
        (project.corpus.answers["hate"].gold != np.arange(1, 401) % 2).mean(),
    )
    assert holds(third, left) and third["high"] - third["low"] < second["high"] - second["low"]


def said(project, accept=None):
    return verdict_text(project.corpus.answers["hate"], verdict(project, accept))


def add_open_tweets(project, count):
    rows = (f"o{n},abierto {n},v{v},{int(v < 3)}\n" for n in range(count) for v in range(5))
    import_text(project, "id,text,voter,hate\n" + "".join(rows), skip_voters=[""])
    return TRUTH | {f"o{n}": "1" for n in range(count)}


def test_it_never_asks_for_more_than_the_unchecked_labels(project):
    truth = add_open_tweets(project, 400)
    answer(project, draw(project, 100), labels=truth)
    for accept in (0.005, 0.01, 0.03):
        found = verdict(project, accept)
        assert 0 < found["more_decisions"] < found["unchecked"]
    found = verdict(project, 0)
    assert found["more_decisions"] == found["unchecked"] == len(found["decide_next"])
    answer(project, found["decide_next"], "assisted")
    assert "stop checking the settled labels. The tweets without a gold label remain" in said(project, 0)


def test_shares_fit_in_the_whole_and_in_what_is_decided(project):
    items = draw(project, 40)
    labels = TRUTH | dict.fromkeys(items[:12], "1")
    answer(project, items, labels=labels)
    rest = [item for item in TRUTH if item not in items]
    for start in range(0, 360, 90):
        answer(project, rest[start : start + 85], "assisted", TRUTH | dict.fromkeys(rest[:20]))
        shares, gold = verdict(project)["shares"], project.corpus.answers["hate"]
        assert sum(own["estimate"] for own in shares.values()) <= 380 / 400 + 1e-12
        for at, own in enumerate(shares.values()):
            assert (gold.verdict == at).sum() / 400 <= own["low"] <= own["estimate"] <= own["high"]


def test_the_likeliest_errors_have_a_list(project):
    items = draw(project, 100)
    answer(project, items)
    corpus, found = project.corpus, verdict(project, 0.06)
    ids = found["decide_next"]
    assert len(ids) == found["more_decisions"] - found["more_in_audit"] and ids[0] in {*WRONG} - {*items}
    first = overview_blocks(corpus, corpus.answers["hate"], found)[-1].steps[0]
    assert f"the {len(ids)} settled" in first.text
    assert [corpus.items.ids[row] for row in first.pick.rows()] == ids


def test_an_audit_without_blind_answers_says_what_it_needs(project, odio, tmp_path):
    items = draw(project, 40)
    assert "waiting for" in said(project) and "without an audit" not in said(project)
    (file := tmp_path / "ans.csv").write_text("id,hate\n" + "".join(f"{i},{TRUTH[i]}\n" for i in items))
    odio("import", str(file), "--as", "decisions", "--by", "A")
    assert "remove that import under Sources" in said(project)
    odio("imports", "--remove", "2", "--by", "A")
    odio("import", str(file), "--as", "decisions", "--by", "A", "--blind")
    assert verdict(project)["answered"] == 40


def test_the_report_gives_only_figures_that_decisions_support(project):
    answer(project, draw(project, 30))
    add_open_tweets(project, 5)
    chances = np.full((405, 2), 0.5)
    for supported in (False, True):
        model = Prediction("hate", ("1", "0"), chances, chances, np.zeros(405, int), 0, 0)
        model = replace(model, calibrated=np.full(405, supported))
        html = report_html(project.corpus, "t", {"hate": model}.get)
        assert ("leads are wrong" in html) == ("Corrections still waiting" in html) == supported
    assert "See “When to stop”" in html


def test_only_blind_answers_are_a_sample(project):
    items = draw(project, 80)
    answer(project, items[40:], "assisted")
    assert verdict(project)["wrong"] is None
    answer(project, items[:40])
    found = verdict(project)
    assert (found["answered"], found["drawn"]) == (40, 80) and holds(found["shares"]["1"], 0.5)


def test_undecidable_changes_a_label_and_is_in_no_share(project):
    answer(project, draw(project, 80), labels=dict.fromkeys(TRUTH))
    found = verdict(project)
    assert found["wrong"]["estimate"] == pytest.approx(1) and found["shares"]["1"]["estimate"] == 0


def test_what_no_audit_could_draw_may_go_either_way(project):
    answer(project, draw(project, 100, avoid=range(0, 400, 10)))
    found = verdict(project)
    assert found["beyond_audits"] == 40 and holds(found["wrong"], 0.1) and holds(found["shares"]["1"], 0.5)
    import_text(project, "id,text\n" + "".join(f"n{n},nuevo {n}\n" for n in range(400)))
    assert verdict(project)["shares"]["1"]["high"] > 0.75
    assert sum(item[0] == "n" for item in draw(project, 70, unvoted=True)) == 40


def test_bulk_decisions_check_nothing(project):
    items = draw(project, 100)
    answer(project, items)
    before, crowd = verdict(project), {item: str(int(yes > no)) for item, _, yes, no in ITEMS}
    answer(project, {*TRUTH} - {*items}, "bulk", crowd)
    assert verdict(project) == before


def test_an_audit_of_format_2_gives_the_same(project):
    answer(project, ["t1", "t10"], "assisted")
    answer(project, draw(project, 100))
    old = Corpus(
        replace(e, body=replace(e.body, frame=[], frame_labels=[], gold=[], chances={}))
        if type(e.body) is Audit
        else e
        for e in project.corpus.log
    )
    assert verdict_facts(old, old.answers["hate"])["wrong"] == pytest.approx(
        verdict(project)["wrong"], abs=0.003
    )


def test_the_report_goes_by_the_error_that_was_named(project):
    answer(project, draw(project, 100))
    for share in (0.01, 0.25):
        project.commit(plan_accepting(project.corpus, project.corpus.answers["hate"], share, "A"))
    html, wrong = report_html(project.corpus, "t", lambda _: None), verdict(project)["wrong"]
    assert (
        "within the accepted 25.0%" in html
        and "You can" not in html
        and f"would change {wrong['estimate']:.1%}" in html
    )
    project.undo(by="A")
    with Project.open(project.path) as again:
        assert verdict(again)["accept"] == 0.01


def test_each_kind_of_question(tmp_path, capsys):
    with study(tmp_path / "p.odio") as project:
        for item in draw(project, 3, "tone"):
            project.decide(item, {"tone": ["anger"] * (item != "b")}, by="A", mode="blind")
        project.commit(plan_accepting(project.corpus, state_of(project.corpus, "tone"), 0.1, "A"))
    assert main(["outlook", str(project.path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)["questions"]
    assert found["tone"]["shares"]["anger"] == found["tone.anger"]["shares"]["1"]
    assert found["tone"]["shares"]["anger"]["estimate"] == 2 / 3 and found["tone"]["stop"]
    assert found["strength"]["wrong"] is None and found["words"]["verdict"] == NOT_ON_SPANS


def test_a_scale_counts_near_misses_apart_and_follows_merged_labels(tmp_path):
    texts = {f"t{n}": f"texto {n}" for n in range(200)}
    votes = {item: {voter: {"strength": "3"} for voter in ("v1", "v2")} for item in texts}
    with study(tmp_path / "p.odio", [STRENGTH], texts, votes) as project:
        for item in draw(project, 50, "strength"):
            project.decide(item, {"strength": "4"}, by="A", mode="blind")
        found = verdict(project, key="strength")
        assert found["wrong"]["estimate"] == 0.75 and found["wrong_by_far"]["estimate"] == 0
        merge = ["--question", "strength", "--merge", "3", "--to", "4", "--by", "A"]
        assert main(["scheme", str(project.path), *merge]) == 0
        project.refresh()
        found = verdict(project, key="strength")
        assert found["wrong"]["estimate"] == 0 and found["shares"]["4"]["estimate"] == 1
