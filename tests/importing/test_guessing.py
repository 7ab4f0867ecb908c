"""Whatever its headers, a file is read exactly, or asked about with the right reading on offer."""

import pytest

from odio_desktop import ImportOptions, OdioError
from odio_desktop.corpus.state import Corpus
from odio_desktop.importing import ImportQuestion, plan_import
from tests.importing.studies import LAYOUTS, is_exact, write


def outcome(path, study, expected, options=None, depth=0):
    try:
        plan = plan_import(Corpus(), [path], options or ImportOptions())
    except ImportQuestion as question:
        voted = len(study.panels[study.texts[0]])
        answers = [
            each.with_number(voted) if each.asks_number else each.options for each in question.readings
        ]
        found = (outcome(path, study, expected, each, depth + 1) for each in answers if depth < 2)
        return "asked" if {"read", "asked"} & set(found) else "not offered"
    except OdioError:
        return "refused"
    return "read" if is_exact(plan, study, expected) else "misread"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_random_study_is_read_or_asked_about(tmp_path, layout):
    path = tmp_path / "study.csv"
    outcomes = {seed: outcome(path, *write(path, layout, seed)) for seed in range(8)}
    assert set(outcomes.values()) <= {"read", "asked"}, outcomes
