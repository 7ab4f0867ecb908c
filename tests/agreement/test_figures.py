import hashlib
import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest

from odio_desktop import ExportOptions, ImportOptions, OdioError, Project
from odio_desktop.agreement.figures.coefficients import reading
from odio_desktop.agreement.figures.derivation import corpus_blocks
from odio_desktop.agreement.figures.question import TOPICS, QuestionFigures
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.agreement.figures.voters import plan_voter_aside
from odio_desktop.agreement.releases import ReleaseOptions, find_release, freeze_release, rewrite_release
from odio_desktop.cli import main
from odio_desktop.corpus.entries import Audit
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.pages.blocks import TableBlock
from odio_desktop.pages.text import for_spreadsheet
from tests.support import contents, gold, import_text, read_table


def figures(project, prediction=None, **options):
    return QuestionFigures(project.corpus, project.corpus.answers_to(), prediction, **options)


def report(project, **options):
    return report_html(project.corpus, "Title", project.predictions.get, **options)


def ids(project, pick):
    return [project.corpus.items.ids[row] for row in pick.rows()]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_readings_name_a_bar_that_the_interval_includes():
    assert reading(0.8, 30) == "0.800 or more: reliable"
    assert reading(0.667, 30, [0.6, 0.7]).endswith("tentative conclusions, but the interval includes 0.667")
    assert reading(1, 29) == "Too few tweets to judge"
    assert reading(0.3, 30, [0.2, 0.4]) == "Below 0.667: too low to rely on"


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("id,text,voter,hate\n1,uno,a,1\n2,dos,b,0\n", "No item has two votes"),
        ("id,text,voter,hate\n1,uno,a,1\n1,uno,b,1\n2,dos,a,1\n2,dos,b,1\n", "one label"),
        ("id,text\n1,uno\n2,dos\n", "No item has two votes"),
        ("id,text,hate,count\n1,uno,1,2\n1,uno,0,1\n2,dos,0,3\n", "do not say who cast them"),
    ],
)
def test_degenerate_data_is_explained(empty, content, why):
    import_text(empty, content)
    json.dumps(figures(empty).to_json(), allow_nan=False)
    html = report(empty)
    assert why in html and not re.search(r"\b(nan|None|inf)\b", html)


def test_each_mark_opens_its_own_tweets(small):
    small.decide("a", {"hate": "0"}, by="A")
    trend, splits, confusion, against = figures(small).blocks("pictures")
    assert ids(small, trend.stretches[0][2]) == ["a"]
    assert all(len(pick.rows()) == size for _, size, pick in splits.bars)
    assert ids(small, confusion.tiles[0, 1].pick) == ["a", "d", "e"]
    assert ids(small, confusion.tiles[0, 0].pick) == ["a", "c"]
    assert (against.row_names, against.column_names) == (["Hate"], ["Not hate"])
    assert ids(small, against.tiles[0, 0].pick) == ["a"]


def test_alpha_by_a_context_column(empty):
    votes = [(1, "n", "11"), (2, "n", "00"), (3, "s", "10"), (4, "s", "01")]
    lines = [f"{i},t{i},v{v},{label},{zone}" for i, zone, cast in votes for v, label in enumerate(cast)]
    import_text(empty, "\n".join(["id,text,voter,hate,zone", *lines]))
    groups = figures(empty, by="zone").coefficients["alpha_by_group"]
    assert {name: alpha["value"] for name, alpha in groups.items()} == {"n": 1, "s": -0.5}
    with pytest.raises(OdioError, match=r"no context column “zona”.*zone"):
        figures(empty, by="zona").to_json()


def test_a_column_of_running_text_is_no_breakdown(empty):
    import_text(empty, f"id,text,voter,hate,parent\n1,uno,a,1,{'palabra ' * 20}\n")
    with pytest.raises(OdioError, match="running text"):
        report(empty, by="parent")


def test_numeric_labels_get_all_levels(empty, real_data):
    empty.import_files([real_data / "agreement/kripp2011_4x12.csv"])
    found = {
        level: round(a["value"], 3) for level, a in figures(empty).coefficients["alpha_by_level"].items()
    }
    assert found == {"nominal": 0.743, "ordinal": 0.815, "interval": 0.849, "ratio": 0.797}


def test_a_voter_set_aside_stops_counting_and_alpha_is_given_both_ways(small, tmp_path):
    before, alpha = contents(small), figures(small).coefficients["alpha"]["value"]
    without = next(v["alpha_without"] for v in figures(small).voters["voters"] if v["name"] == "v0")
    with pytest.raises(OdioError, match="needs a reason"):
        plan_voter_aside(small.corpus, "v0", "A", on=True)
    small.commit(plan_voter_aside(small.corpus, "V0", "A", on=True, reason="Too fast"))
    facts = figures(small).coefficients
    assert facts["alpha"]["value"] == pytest.approx(without) and gold(small, "e") == ("0", "crowd")
    assert facts["alpha_with_voters_set_aside"]["value"] == alpha
    assert f"with them, α was {alpha:.3f}" in figures(small).methods and "Too fast" in report(small)
    assert figures(small).voters["voters"][0]["name"] == "v0" and "Too fast" not in report(
        small, anonymise=True
    )

    with Project.create(tmp_path / "again.odio") as again:
        for what in ("votes", "log"):
            small.export(tmp_path / f"out-{what}.csv", ExportOptions(what=what))
            again.import_files([tmp_path / f"out-{what}.csv"], ImportOptions(by="B"))
        assert contents(again) == contents(small)
    small.commit(plan_voter_aside(small.corpus, "v0", "B", on=False))
    assert contents(small) == before


def test_an_audit_counts_first_blind_answers_only(small):
    action = small.corpus.begin("A")
    drawn = Audit([*"bcad"], [""] * 4, ["0", "1", "1", None], [True, True, False, False], 6, 2, 0, True)
    action.add(drawn, question="hate")
    small.commit(action.entries)
    small.decide("b", {"hate": "1"}, by="A", mode="blind")
    small.decide("b", {"hate": "0"}, by="A")
    small.decide("c", {"hate": "1"}, by="A", mode="blind")
    small.decide("a", {"hate": "0"}, by="A")
    small.decide("d", {"hate": None}, by="A", mode="blind")
    [facts] = figures(small).audits
    assert (facts["answered"], facts["undecidable"], facts["narrow_lead_error"]["items"]) == (3, 1, 0)
    assert (facts["gold_error"]["value"], facts["gold_error"]["ids"]) == (0.5, ["b"])
    assert facts["gold_error"]["interval"] == pytest.approx([0.01258, 0.98742], abs=1e-5)
    assert "In an audit" not in figures(small).methods and "3 of its 4" in report(small)


def test_the_outlook_adds_up_the_chances_that_leads_are_wrong(small):
    chances = np.tile([0.8, 0.2], (6, 1))
    facts = figures(small, Prediction("hate", ("1", "0"), chances, chances, np.zeros(6, int), 0, 0)).outlook
    assert (facts["open"], facts["with_a_lead"]) == (4, 3)
    assert facts["expected_corrections"] == pytest.approx(0.2 + 0.8 + 0.2)
    assert (facts["shares_now"]["1"], facts["shares_expected"]["1"]) == pytest.approx((0.5, 4.2 / 6))


def test_the_methods_paragraph_gives_only_the_crowds_alpha(demo):
    alphas, text = demo.status()["questions"]["hate"]["alpha"], figures(demo).methods
    assert "its voters simulated" in report(demo)
    assert f"was {alphas['crowd']:.3f} (95% CI" in text and f"{alphas['adjudicated']:.3f}" not in text


def test_questions_are_crossed(empty):
    import_text(empty, "id,text,voter,hate,offensive\n1,x,a,1,1\n1,x,b,1,0\n2,y,a,0,0\n2,y,b,0,0\n")
    tables = {table.title: table for table in corpus_blocks(empty.corpus)}
    assert tables["Votes: “Is it hate speech?” by “Is it offensive?”"].rows[:2] == [
        ("Hate", "1", "1", "2"),
        ("Not hate", "0", "2", "2"),
    ]
    assert tables["Gold: “Is it hate speech?” by “Is it offensive?”"].rows[:2] == [
        ("Hate", "0", "0", "1", "1"),
        ("Not hate", "0", "1", "0", "1"),
    ]


def test_names_labels_and_tags_stay_text(empty):
    lines = [f"{n},t{n},<u>{v},<i>&{(n + v * n // 3) % 2},<b>{n % 2}" for n in range(12) for v in range(3)]
    import_text(empty, "\n".join(["id,text,voter,label,<s>", *lines]))
    key = empty.corpus.scheme.keys[0]
    empty.decide("1", {key: "<i>&0"}, by="Secret name", note="Secret note", tags=["<script>"])
    html, tags, texts = report(empty, by="<s>"), set(), []
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    parser.feed(html)
    assert not tags & {"u", "i", "b", "s", "script"} and {"<script>", "<i>&0", "<b>1"} <= set(texts)
    assert "Secret" not in html and "&lt;u&gt;" not in report(empty, anonymise=True)
    assert len([ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", html)]) == 5


def test_a_copied_table_holds_no_formula():
    table = TableBlock("", ("a", "b", "c"), [("=1+1", "-0.250", "-1 +cmd")])
    assert for_spreadsheet(table)[1] == ["'=1+1", "-0.250", "'-1 +cmd"]


def test_a_release_is_written_again_unchanged(demo, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    demo.decide(demo.queue()[0]["id"], {"hate": "1"}, by="A")
    demo.commit(freeze_release(demo.corpus, ReleaseOptions("1.0", anonymise=True), first, "A"))
    sums = dict(line.split("  ")[::-1] for line in (first / "SHA256SUMS").read_text().splitlines())
    assert len(sums) == 7 and all(hashlib.sha256(files(first)[n]).hexdigest() == sums[n] for n in sums)
    parts = [row for split in ("train", "dev", "test") for row in read_table(first / f"{split}.csv")]
    assert sorted(map(str, parts)) == sorted(map(str, read_table(first / "gold.csv")))

    demo.undo(by="Demo (model-labelled)")
    demo.decide(demo.queue()[0]["id"], {"hate": "0"}, by="B")
    demo.save_guide("Another", by="B")
    import_text(demo, "id,text,voter,hate\nnew,nuevo,z,1\n")
    with Project.open(demo.path) as later:
        assert rewrite_release(later.corpus, find_release(later.corpus, "1.0"), second) == []
    assert files(second) == files(first)
    for name, folder, why in (("1.0", tmp_path / "third", "already a release"), ("2", first, "not an empty")):
        with pytest.raises(OdioError, match=why):
            freeze_release(demo.corpus, ReleaseOptions(name), folder, "A")
    assert files(second) == files(first) and not (tmp_path / "third").exists()


def test_the_commands(demo, tmp_path, capsys):
    path, voter = str(demo.path), demo.corpus.answers_to().votes.voters[0]
    item = demo.queue()[0]["id"]
    for person in "AB":
        demo.decide(item, {"hate": "1"}, by=person, mode="blind")
    assert main(["agreement", path, "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)["questions"]["hate"]
    assert facts["alpha"]["value"] == demo.status()["questions"]["hate"]["alpha"]["crowd"]
    assert main(["voter", path, voter, "--set-aside", "A test", "--by", "A"]) == 0
    assert main(["agreement", path]) == 0 and "With them" in capsys.readouterr().out
    assert main(["report", path, str(tmp_path / "r.html")]) == 0
    assert all(title in (tmp_path / "r.html").read_text("utf-8") for title in TOPICS.values())
    assert main(["report", path, path]) == main(["release", path, "1", str(tmp_path / "a")]) == 2
    assert main(["release", path, "1", str(tmp_path / "a"), "--by", "A"]) == 0
    assert main(["release", path, "1", str(tmp_path / "b")]) == 0
    assert files(tmp_path / "a") == files(tmp_path / "b")
