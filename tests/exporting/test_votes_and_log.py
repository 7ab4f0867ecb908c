import json

import numpy as np

from odio_desktop.corpus.entries import VoteBatch
from odio_desktop.corpus.scheme_data import scheme_from_data
from tests.support import import_text

LOG_HEADER = (
    "entry action time kind state id text question label adjudicator mode note tags detail suggestion "
    "confidence guide reason replaces content softened"
)


def lines(rows):
    return [",".join(rows[0]), *(",".join(row.values()) for row in rows)]


def test_votes_of_every_round_in_order(empty, exported):
    import_text(
        empty,
        "id,text,voter,hate,hate_type\nb,uno,voter b,1,racism\na,dos,voter b,0,\nc,tres,voter b,,",
        "1.csv",
    )
    import_text(empty, "id,hate,count\nb,1,2\nb,0,1", "2.csv")
    import_text(empty, "id,hate,count\nb,1,5", "3.csv")
    import_text(empty, "id,voter,hate\nb,Voter B,0", "4.csv", round="later")
    action, one = empty.corpus.begin("Importer"), np.array([0])
    batch = VoteBatch("later", "5.csv", ["a"], ["voter a"], ["other"], one, one, one, one + 1, {0: "edad"})
    action.add(batch, question="hate_type")
    empty.commit(action.entries)
    assert lines(exported(empty, what="votes")) == [
        "id,text,round,voter,count,hate,hate_type,hate_type_detail",
        "b,uno,1,,7,1,,",
        "b,uno,1,,1,0,,",
        "b,uno,1,voter b,1,1,racism,",
        "b,uno,later,voter b,1,0,,",
        "a,dos,1,voter b,1,0,,",
        "a,dos,later,voter a,1,,other,edad",
        "c,tres,,,,,,",
    ]


def test_the_log_has_every_state_and_is_private_by_default(small, exported):
    small.decide("a", {"hate": "1"}, by="Expert B", note="dudoso", tags=["irony", "dialect"])
    small.decide("a", {"hate": None}, by="Expert A")
    small.exclude("b", by="expert b", reason="spam")
    small.set_aside("c", by="Expert A")
    small.undo(by="Expert A")
    small.save_guide("# Guía\n", by="Expert A")
    rows = exported(small, what="log")
    assert list(rows[0]) == LOG_HEADER.split()
    assert [(row["kind"], row["state"], row["id"], row["label"], row["adjudicator"]) for row in rows] == [
        ("scheme", "standing", "", "", "adjudicator 1"),
        ("decision", "replaced", "a", "1", "adjudicator 2"),
        ("decision", "standing", "a", "undecidable", "adjudicator 3"),
        ("exclusion", "standing", "b", "on", "adjudicator 2"),
        ("set_aside", "undone", "c", "on", "adjudicator 3"),
        ("undo", "standing", "", "", "adjudicator 3"),
        ("guide", "standing", "", "", "adjudicator 3"),
    ]
    assert (rows[2]["replaces"], rows[5]["replaces"]) == (rows[1]["entry"], rows[4]["action"])
    assert scheme_from_data(json.loads(rows[0]["content"])) == small.corpus.scheme
    assert (rows[1]["text"], rows[6]["content"]) == ("Qué pesado este árbitro", "# Guía\n")
    assert not any(row[name] for row in rows for name in ("note", "tags", "detail", "reason"))
    own = exported(small, what="log", private=True)
    assert [own[1][name] for name in ("adjudicator", "note", "tags")] == [
        "Expert B",
        "dudoso",
        "irony; dialect",
    ]
    assert own[3]["reason"] == "spam"
