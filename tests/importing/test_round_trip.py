"""Exported votes and log, imported into a new project, give the same gold and alphas."""

import pytest

from odio_desktop import ExportOptions, Project
from tests.support import import_text

SCHEME = """
[[questions]]
key = "strength"
level = "ordinal"
margin = 1
labels = ["low", "mid", "high", "unused"]
"""


def figures(project):
    corpus = project.corpus
    labels = {
        (item, key): (answers.gold[row], answers.status[row])
        for key, answers in corpus.answers.items()
        for item, row in corpus.items.rows.items()
    }
    alphas = {
        (key, name): pytest.approx(value)
        for key, status in project.status()["questions"].items()
        for name, value in (status["alpha"] | status["alpha_by_round"]).items()
    }
    return labels, alphas, dict(zip(corpus.items.ids, corpus.items.texts, strict=True)), project.guide


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize(
    ("ending", "options"),
    [("csv", {}), ("csv", {"for_excel": True}), ("xlsx", {}), ("jsonl", {})],
)
def test_round_trip(demo, tmp_path, together, ending, options):
    first, second, third, fourth, *_ = demo.corpus.items.ids
    (tmp_path / "scheme.toml").write_text(SCHEME)
    rows = "id,text,strength,count\n007,=a\\nb,low,2\n007,=a\\nb,high,1\n8,@b,mid,2\n9,c,,\n"
    import_text(demo, rows, scheme=tmp_path / "scheme.toml", line_breaks=False)
    voter = demo.corpus.answers["hate"].votes.voters[0]
    import_text(demo, f"id,voter,hate\n{first},{voter},0\n{second},new,1\n", "late.csv", round="ties")
    demo.decide(first, {"hate": "1", "hate_type": "other"}, by="A", note="n", detail="age")
    demo.decide(first, {"hate": "0"}, by="A")
    demo.decide(second, {"hate": "1"}, by="A", mode="blind")
    demo.decide(second, {"hate": "0"}, by="B", mode="blind")
    demo.decide(third, {"offensive": None}, by="B")
    demo.exclude(fourth, by="B", reason="spam")
    demo.save_guide("# Ours", by="A")
    demo.decide("8", {"strength": "high"}, by="B")
    demo.undo(by="B")
    files = [tmp_path / f"out-{what}.{ending}" for what in ("votes", "log")]
    for what, path in zip(("votes", "log"), files, strict=True):
        demo.export(path, ExportOptions(what=what, **options))
    with Project.create(tmp_path / "again.odio") as again:
        for group in [files] if together else [[each] for each in files]:
            again.import_files(group)
        assert figures(again) == figures(demo)
