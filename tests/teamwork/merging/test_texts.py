import pytest

from odio_desktop import ExportOptions, Project
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets
from tests.support import gold, import_text
from tests.teamwork.merging.support import merged, pool, refusal

OURS = "id,text,voter,hate\nn7,Llueve,v1,0\nn8,Nieva,v1,0\nn9,Igual  que ayer,v1,0\n"
THEIRS = "id,text,voter,hate\nn7,Qué pesado,v2,1\nn8,Qué lento,v2,1\nn9,Igual que ayer ,v2,0\n"


def text(project, item):
    return project.corpus.items.texts[project.corpus.items.rows[item]]


def packet_of(project, folder):
    options = SplitOptions(["B"], blind=True)
    split = plan_split(project.corpus, to_share(project, "all", options.purpose), options)
    return Project.open(write_packets(project, split, folder)[0])


def test_different_texts_under_one_id_are_refused_and_the_advice_keeps_the_work(small, fork, tmp_path):
    [other] = fork(small, "other")
    import_text(small, OURS)
    import_text(other, THEIRS, by="B")
    other.decide("n7", {"hate": "1"}, by="B", note="Aimed at a person")
    assert refusal(small, other).startswith(
        "In this project and “other.odio”, 2 ids stand for different tweets: “n7”, “n8”. Nothing was merged."
    )
    other.export(tmp_path / "log.csv", ExportOptions(what="log"))
    for _ in range(2):
        other.undo(by="B")
    merged(small, other)
    for content in (THEIRS, (tmp_path / "log.csv").read_text("utf-8")):
        import_text(small, content.replace("n7", "m7").replace("n8", "m8"))
    assert [(text(small, item), gold(small, item)) for item in ("n7", "m7")] == [
        ("Llueve", (None, "ambiguous")),
        ("Qué pesado", ("1", "expert")),
    ]


def test_two_other_files_that_differ_are_both_named(small, fork):
    one, two = fork(small, "one", "two")
    import_text(one, OURS)
    import_text(two, THEIRS)
    assert refusal(small, one, two).startswith("In “one.odio” and “two.odio”, 2 ids")


def test_a_decision_holds_its_text_after_the_import_is_undone(small, fork):
    [other] = fork(small, "other")
    import_text(small, OURS)
    import_text(other, THEIRS, by="Importer")
    other.decide("n8", {"hate": "1"}, by="B")
    other.undo(by="Importer")
    assert "1 id stands for different tweets: “n8”." in refusal(small, other)


@pytest.mark.parametrize("answered", [False, True])
def test_a_packet_with_a_text_that_was_changed_since_is_refused_if_it_was_answered(small, tmp_path, answered):
    import_text(small, OURS, by="A")
    with packet_of(small, tmp_path / "out") as packet:
        small.undo(by="A")
        import_text(small, THEIRS)
        packet.decide("n7" if answered else "a", {"hate": "0"}, by="B")
        if answered:
            assert "1 id stands for different tweets: “n7”." in refusal(small, packet)
            packet.undo(by="B")
        merged(small, packet)
    assert (text(small, "n7"), gold(small, "n7")) == ("Qué pesado", (None, "ambiguous"))


def test_a_packet_that_adds_its_own_texts_is_refused(small, tmp_path):
    with packet_of(small, tmp_path / "out") as packet:
        import_text(small, OURS)
        import_text(packet, THEIRS)
        assert "“n7”, “n8”" in refusal(small, packet)


def test_a_missing_text_is_no_other_text(small, fork):
    [other] = fork(small, "other")
    import_text(small, "id,voter,hate\nn7,v1,0\n")
    import_text(other, THEIRS)
    merged(small, other)
    assert text(small, "n7") == "Qué pesado"


def test_a_clash_inside_a_file_blocks_no_merge(small, fork):
    other, third = fork(small, "other", "third")
    import_text(small, OURS)
    import_text(other, THEIRS)
    pool(small, other)
    other.decide("n7", {"hate": "1"}, by="B")
    merged(third, small, other)
    assert gold(third, "n7") == ("1", "expert")
