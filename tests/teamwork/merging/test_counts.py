import pytest

from tests.support import gold, import_text
from tests.teamwork.merging.support import merged

HEADER = "id,hate,count\n"
COUNTS = HEADER + "a,1,2\na,0,1\nb,0,3\n"
RESAVED = "\ufeffcount;id;hate\r\n3;b;0\r\n1;a;0\r\n2;a;1\r\n"
CORRECTED, OTHERWISE = HEADER + "a,1,1\na,0,4\n", HEADER + "a,1,5\n"
NAMES = ("c.csv", "c (1).csv")


def counts(project):
    return project.corpus.answers["hate"].counts.tolist()


@pytest.fixture
def pair(empty, fork):
    import_text(empty, "id,text\na,uno\nb,dos\n")
    return fork(empty, "one", "two")


@pytest.fixture
def twice(pair):
    for project, content, name in zip(pair, (COUNTS, RESAVED), NAMES, strict=True):
        import_text(project, content, name, by=name)
    return pair


def test_the_same_counts_under_two_names_count_once(twice):
    assert merged(*twice).warnings == ["The votes of “c.csv” are those of “c (1).csv”, and count once."]
    assert counts(twice[0]) == [[2, 1], [0, 3]] and gold(twice[0], "a") == (None, "ambiguous")


def test_different_counts_add_up_with_a_warning(pair):
    import_text(pair[0], COUNTS, "c.csv")
    import_text(pair[1], COUNTS.replace("b,0,3", "b,0,2"), "d.csv")
    assert merged(*pair).warnings == [
        "The anonymous votes of “d.csv” are added to those of “c.csv” on 2 items.",
        "If two such files are versions of one, undo the import of the older first, "
        "or its votes count twice.",
    ]
    assert counts(pair[0]) == [[4, 2], [0, 5]]


@pytest.mark.parametrize("names", [NAMES, NAMES[::-1]])
def test_the_counts_stay_until_both_imports_are_undone(twice, names):
    merged(*twice)
    for name, left in zip(names, ([[2, 1], [0, 3]], [[0, 0], [0, 0]]), strict=True):
        assert counts(twice[0]) == [[2, 1], [0, 3]]
        twice[0].undo(by=name)
        assert counts(twice[0]) == left


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_corrected_file_of_either_name_replaces_both(twice, name, when):
    one, two = twice if name == NAMES[0] else twice[::-1]
    if when == "after":
        merged(one, two)
    summary = import_text(one, CORRECTED, name, by="Corrector")
    assert (summary.votes_replaced, summary.warnings) == (3, [])
    merged(one, two)
    assert counts(one) == [[1, 4], [0, 3]]
    for undone in NAMES:
        one.undo(by=undone)
        assert counts(one) == [[1, 4], [0, 3]]
        one.redo(by=undone)
    one.undo(by="Corrector")
    assert counts(one) == [[2, 1], [0, 3]]


def test_one_name_can_be_said_to_replace_the_other(twice):
    merged(*twice)
    import_text(twice[0], CORRECTED, NAMES[0], replaces=NAMES[1])
    assert counts(twice[0]) == [[1, 4], [0, 3]]


@pytest.mark.parametrize(("chosen", "result"), [(CORRECTED, [1, 4]), (OTHERWISE, [5, 0]), (COUNTS, [2, 1])])
def test_two_corrections_clash_until_one_version_is_imported_again(twice, chosen, result):
    for project, content, name in zip(twice, (CORRECTED, OTHERWISE), NAMES, strict=True):
        import_text(project, content, name)
    assert "once they are imported again" in merged(*twice).warnings[-1]
    assert counts(twice[0]) == [[0, 0], [0, 3]]
    import_text(twice[0], chosen, NAMES[0])
    merged(*twice[::-1])
    assert counts(twice[1]) == [result, [0, 3]]


def test_two_versions_imported_in_opposite_orders_clash(pair):
    for project, name, versions in zip(
        pair, NAMES, ((CORRECTED, OTHERWISE), (OTHERWISE, CORRECTED)), strict=True
    ):
        for content in versions:
            import_text(project, content, name)
    merged(*pair)
    assert counts(pair[0])[0] == [0, 0]
    import_text(pair[0], OTHERWISE, NAMES[1])
    assert counts(pair[0])[0] == [5, 0]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("into", ["1", "2"])
def test_the_same_counts_in_two_rounds_count_in_the_first(pair, name, into):
    import_text(pair[0], COUNTS, NAMES[0], round="1")
    import_text(pair[1], COUNTS, NAMES[1], round="2")
    merged(*pair)
    assert counts(pair[0]) == [[2, 1], [0, 3]] and list(pair[0].alphas("hate").by_round) == ["1"]
    import_text(pair[0], CORRECTED, name, round=into)
    assert counts(pair[0]) == [[1, 4], [0, 3]]


def test_equal_rounds_within_one_file_both_count(pair):
    for project, name in zip(pair, NAMES, strict=True):
        import_text(project, "id,round,hate,count\na,1,1,2\na,2,1,2\n", name)
    merged(*pair)
    assert counts(pair[0])[0] == [4, 0]


def test_a_name_that_was_undone_is_free_for_other_counts(pair):
    project = pair[0]
    import_text(project, COUNTS, "c.csv", by="A")
    project.undo(by="A")
    for content, name in ((COUNTS, "d.csv"), (CORRECTED, "d.csv"), (OTHERWISE, "c.csv")):
        import_text(project, content, name)
    assert counts(project)[0] == [6, 4]


def test_a_voters_correction_holds_against_a_repeat_of_the_old_file(pair):
    for project, name in zip(pair, NAMES, strict=True):
        import_text(project, "id,voter,hate\na,v1,1\na,v2,1\n", name)
    import_text(pair[0], "id,voter,hate\na,v1,0\n")
    merged(*pair)
    assert counts(pair[0])[0] == [1, 1]


def test_rounds_opened_at_once_come_in_the_order_of_their_names(pair):
    for project, label, name in zip(pair, "10", ("10", "9"), strict=True):
        import_text(project, f"id,voter,hate\na,v1,{label}\n", round=name)
    merged(*pair)
    assert pair[0].corpus.rounds == ["9", "10"] and counts(pair[0])[0] == [1, 0]
