import pytest

from odio_desktop import ExportOptions
from odio_desktop.corpus.entries import Decision
from tests.support import import_text, read_table


@pytest.fixture
def exported(tmp_path):
    """Exports a project as CSV, and reads the rows back."""

    def run(project, **options):
        project.export(tmp_path / "exported.csv", ExportOptions(**options))
        return read_table(tmp_path / "exported.csv")

    return run


@pytest.fixture
def layered(empty):
    """Each id says how the item stands on a question and on the one that depends on it."""
    votes = {
        "clear": ["1,misogyny", "1,misogyny"],
        "clear-tied": ["1,racism", "1,other"],
        "narrow": ["1,racism", "1,racism", "0,"],
        "narrow-no": ["1,racism", "0,", "0,"],
        "narrow-tied": ["1,racism", "1,other", "0,"],
        "narrow-dormant": ["1,racism"],
        "tied": ["1,racism", "0,"],
        "conflict": ["1,"],
        "undecidable": ["1,"],
        "excluded": ["1,"],
        "unvoted": [","],
    }
    lines = [f"{item},texto {item},v{n},{vote}" for item in votes for n, vote in enumerate(votes[item])]
    import_text(empty, "\n".join(["id,text,voter,hate,hate_type", *lines]), by="Importer")
    action = empty.corpus.begin("Expert A")
    action.add(Decision("political", "imported"), item="narrow-dormant", question="hate_type")
    empty.commit(action.entries)
    empty.decide("conflict", {"hate": "1"}, by="Expert A", mode="blind")
    empty.decide("conflict", {"hate": "0"}, by="Expert B", mode="blind")
    empty.decide("undecidable", {"hate": None}, by="Expert A")
    empty.exclude("excluded", by="Expert A", reason="spam")
    return empty
