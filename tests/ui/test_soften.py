"""All examples are invented and model-labelled."""

from itertools import product

import pytest

from odio_desktop import ExportOptions
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.corpus.lexicon import Find
from odio_desktop.softening.softener import Softened
from tests.support import read_table, small_project

PLACES = [
    f"{a} {b}"
    for a, b in product(("casa", "calle", "plaza", "feria", "playa"), ("azul", "roja", "gris", "alta"))
]
ITEMS = [
    *((f"open{n}", f"Qué mierda de {place}", 1, 1) for n, place in enumerate(PLACES[:3])),
    *((f"yes{n}", f"Una mierda la {place}", 3, 0) for n, place in enumerate(PLACES)),
    *((f"no{n}", f"Una la {place}", 0, 3) for n, place in enumerate(PLACES * 2)),
]


@pytest.fixture
def project(tmp_path):
    with small_project(tmp_path, ITEMS) as made:
        yield made


def shown(user):
    return user.screen.tweet.text.toPlainText()


def test_the_switch_changes_the_screen_and_the_record_but_not_the_gold(user, project, tmp_path):
    user.open(project.path).press("V")
    first = user.item
    assert shown(user).startswith("Qué m***** de")
    user.press("1")
    assert "mierda" not in user.status_line
    user.press("V")
    second = user.item
    assert "mierda" not in shown(user) and "*" not in shown(user)
    user.press("P")
    assert "mierda" in shown(user)
    user.press("P", "1")
    assert "mierda" not in shown(user)
    user.project.export(tmp_path / "log.csv", ExportOptions(what="log"))
    decided = {row["id"]: row["softened"] for row in read_table(tmp_path / "log.csv") if row["id"]}
    assert decided == {first: "yes", second: "no"}
    user.project.export(tmp_path / "gold.csv")
    assert {(row["id"], row["text"]) for row in read_table(tmp_path / "gold.csv")} < {i[:2] for i in ITEMS}


def test_an_audit_shows_the_original(user, project):
    project.commit(plan_audit(project.corpus, "hate", 40, "A", hold_out=False, seed=0))
    user.open(project.path).press("V")
    rows = [row for row in project.corpus.awaiting_audit.nonzero()[0] if "mierda" in ITEMS[row][1]]
    user.screen.go_to(int(rows[0]))
    assert "mierda" in shown(user)


def test_a_prediction_that_rests_on_swearing_says_so_except_when_blind(user, project):
    user.open(project.path).wait(lambda: user.state.count("swearing"))
    user.choose(user.screen.queue.filter, "swearing")
    assert (
        all("mierda" in ITEMS[row][1] for row in user.state.cursor.rows) and len(user.state.cursor.rows) >= 20
    )
    assert "Without the swearing, the SVM says something other than" in user.screen.tweet.why.text()
    user.press("B")
    assert "swearing" not in user.screen.tweet.why.text()


def test_evidence_follows_the_words_that_a_substitution_moves():
    softened = Softened("ab WXYZ ef", [(Find(3, 5, "cd"), "WXYZ")])
    spans = [softened.moved(*span) for span in ((0, 2), (3, 5), (4, 5), (3, 4), (6, 8), (0, 8))]
    assert spans == [(0, 2), (3, 7), (3, 7), (3, 7), (8, 10), (0, 10)]
