"""The alpha of reports comes from the package `krippendorff`."""

from dataclasses import replace
from importlib.metadata import version

import pytest

from odio_desktop.agreement import alpha
from odio_desktop.agreement.figures.question import QuestionFigures
from odio_desktop.agreement.tallies import tally
from odio_desktop.corpus.scheme import LEVELS
from odio_desktop.corpus.tick_all import state_of
from tests.kinds import study


@pytest.mark.parametrize("key", ["tone", "strength", "words"])
def test_it_equals_the_live_one_and_the_methods_say_who_computed_it(tmp_path, monkeypatch, key):
    with study(tmp_path / "study.odio") as project:
        votes = tally(state_of(project.corpus, key))
        for level in LEVELS[1:] if key == "strength" else ["nominal"]:
            own = replace(votes, question=replace(votes.question, level=level))
            assert own.reported_alpha().computed_by
            assert own.reported_alpha().value == pytest.approx(own.alpha().value, abs=1e-12)
        cited = f"krippendorff {version('krippendorff')}"
        assert cited in QuestionFigures.of(project.corpus, key, lambda _: None).methods
        monkeypatch.setattr(alpha, "LIBRARY_CELLS", 1)
        methods = QuestionFigures.of(project.corpus, key, lambda _: None).methods
        assert cited not in methods and "computed by Odio" in methods
