from odio_desktop import ExportOptions, Project
from odio_desktop.corpus.scheme import Label, Question
from odio_desktop.corpus.state import Corpus
from odio_desktop.scheme.files import write_scheme
from tests.scheme.test_renaming import COUNTS, merge, rename
from tests.support import gold, import_text
from tests.teamwork.merging.support import edit, merged, pool, refusal, results, save
from tests.teamwork.test_packets import packets


def test_work_from_a_copy_that_never_saw_the_renaming_counts_under_the_new_keys(small, fork):
    (other,) = fork(small, "other")
    rename(small, "hate", "1", "x")
    rename(small, "hate", None, "odio")
    other.decide("d", {"hate": "1"}, by="A")
    edit(other, "hate", margin=1)
    merged(small, other)
    assert small.corpus.scheme.keys == ("odio",)
    assert [gold(small, item, "odio") for item in "ad"] == [("x", "crowd"), ("x", "expert")]


def test_two_new_keys_for_one_label_name_one_label(small, fork):
    (other,) = fork(small, "other")
    for project, key, item in ((small, "x", "d"), (other, "y", "e")):
        rename(project, "hate", "1", key)
        project.decide(item, {"hate": key}, by="A")
    merged(small, other)
    assert small.corpus.scheme.require().label_keys == ("y", "0")
    assert [gold(small, item)[0] for item in "cde"] == ["y"] * 3


def test_one_file_imported_on_both_sides_of_a_merging_of_labels_counts_once(empty, fork):
    save(
        empty,
        empty.corpus.scheme.with_questions([Question("topic", (*map(Label, ["art", "film", "rain"]),))]),
    )
    (other,) = fork(empty, "other")
    merge(empty, "topic", "art film", "art")
    import_text(empty, COUNTS, "ours.csv")
    import_text(other, COUNTS, "theirs.csv")
    merged(empty, other)
    assert empty.corpus.answers["topic"].counts[0].tolist() == [4, 1]


def test_a_label_merged_two_ways_is_refused_until_one_file_has_both(empty, fork):
    import_text(empty, COUNTS)
    (other,) = fork(empty, "other")
    merge(empty, "topic", "film", "art")
    merge(other, "topic", "film", "rain")
    assert "film" in refusal(empty, other)
    merge(other, "topic", "rain", "art")
    merged(empty, other)
    assert empty.corpus.scheme.require().label_keys == ("art",)


def test_two_questions_never_become_one(small, fork):
    import_text(small, "id,voter,topic\na,v1,art\n")
    (other,) = fork(small, "other")
    rename(small, "hate", None, "x")
    rename(other, "topic", None, "x")
    assert "renaming" in refusal(small, other)
    pool(small, other)
    assert [each.counts.sum() for each in small.corpus.answers.values()] == [15, 1]
    assert results(small.corpus) == results(Corpus(small.corpus.log))


def test_a_blind_packet_has_the_renamings_so_far_and_follows_later_ones(small, tmp_path):
    rename(small, "hate", "1", "x")
    (path,) = packets(small, tmp_path, among=["A"], blind=True)
    rename(small, "hate", None, "odio")
    with Project.open(path) as packet:
        packet.decide("d", {"hate": "x"}, by="A", mode="blind")
        small.merge([path])
        packet.merge([small.path])
        assert packet.corpus.packet.waiting["odio"].sum() == 3
    assert gold(small, "d", "odio") == ("x", "expert")


def test_an_exported_log_and_an_older_scheme_file_fit_the_present_keys(small, tmp_path):
    write_scheme(small.corpus.scheme, tmp_path / "old.toml")
    small.decide("d", {"hate": "1"}, by="A")
    rename(small, "hate", "1", "x")
    rename(small, "hate", None, "odio")
    import_text(small, "id,voter,hate\nf,v9,1\n", scheme=tmp_path / "old.toml")
    assert (small.corpus.scheme.keys, gold(small, "f", "odio")) == (("odio",), ("x", "crowd"))
    small.export(tmp_path / "log.csv", ExportOptions(what="log"))
    with Project.create(tmp_path / "new.odio") as new:
        new.import_files([tmp_path / "log.csv"])
        assert (new.corpus.scheme, gold(new, "d", "odio")) == (small.corpus.scheme, ("x", "expert"))
