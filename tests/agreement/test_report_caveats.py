"""What the report must say for its figures not to mislead."""

from odio_desktop import ExportOptions
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.scheme.renaming import plan_merging, plan_renaming
from tests.kinds import WORDS, study


def report(project):
    return report_html(project.corpus, "Study", lambda _: None)


def test_gold_spans_with_tied_labels_are_counted(tmp_path):
    votes = {"a": {"v1": {"words": [(4, 8, "insult")]}, "v2": {"words": [(4, 8, "threat")]}}}
    with study(tmp_path / "s.odio", [WORDS], {"a": "una rata"}, votes) as project:

        def warned():
            summary = project.export(tmp_path / "gold.csv", ExportOptions())
            return [
                "1 gold span has no label" in each for each in (" ".join(summary.warnings), report(project))
            ]

        assert warned() == [True, True]
        project.decide("a", {"words": [(4, 8, "insult")]}, by="Model")
        assert warned() == [False, False]


def test_merged_labels_are_named_in_the_methods_and_beside_alpha(tmp_path):
    with study(tmp_path / "s.odio") as project:
        project.commit(plan_renaming(project.corpus, "strength", "1", "0", "A"))
        assert "were merged" not in report(project)
        project.commit(plan_merging(project.corpus, "words", ["insult", "threat"], "abuse", "A"))
        project.commit(plan_merging(project.corpus, "strength", ["3", "4", "5"], "4", "A"))
        assert report(project).count("“insult” and “threat” were merged into “abuse”") == 2
        assert report(project).count("were merged into “4”") == 2
        project.undo(by="A")
        assert "were merged into “4”" not in report(project)
