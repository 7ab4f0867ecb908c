"""Every layout gives the votes of the long one."""

import pytest

from odio_desktop import ImportOptions, OdioError
from odio_desktop.importing import ColumnRole, Kind
from tests.support import import_text

# Each holds two votes for and one against on "1", and one against on "2".
LAYOUTS = {
    "long": ("id,text,hate\n1,a,1\n1,a,1\n1,a,0\n2,b,0\n", 0),
    "counts, long": ("id,text,hate,count\n1,a,1,2\n1,a,0,1\n2,b,0,1\n2,b,1,0\n", 0),
    "counts, wide": ("id,text,hate,not_hate\n1,a,2,1\n2,b,,1\n", 0),
    "counts under captions": ("id,text,count,n_hate,n_not_hate\n1,a,3,2,1\n2,b,1,0,1\n", 0),
    "counts under the question": ("id,text,hate_yes,hate_no\n1,a,2,1\n2,b,0,1\n", 0),
    "counts in a cell": ('id,text,hate_votes\n1,a,"{""1"": 2, ""0"": 1}"\n2,b,"{""0"": 1}"\n', 0),
    "wide": ("id,text,rater 1,rater 2,rater 3\n1,a,Hate,Hate,Not hate\n2,b,,Not hate,\n", 3),
    "wide, numbered": ("id,text,hate_1,hate_2,hate_3,hate\n1,a,1,1,0,1\n2,b,,0,,0\n", 3),
    "wide, named": ("id,text,hate (p),hate (q),hate (r)\n1,a,1,1,0\n2,b,,0,\n", 3),
    "pairs": (
        "id,text,hate1,annotator1,hate2,annotator2,hate3,annotator3\n1,a,1,p,1,q,0,r\n2,b,0,s,,,,\n",
        4,
    ),
    "a list": ("id,text,labels\n1,a,\"['hateful', 'hateful', 'non-hateful']\"\n2,b,['non-hateful']\n", 0),
    "a list with its voters": ('id,text,hate,annotators\n1,a,"[1,1,0]","p,q,r"\n2,b,[0],q\n', 3),
    "a map": ('id,text,hate\n1,a,"{""p"": 1, ""q"": 1, ""r"": 0}"\n2,b,"{""q"": 0, ""r"": null}"\n', 3),
    "JSON objects": (
        '[{"id": 1, "text": "a", "hate": [{"worker": "p", "label": 1}, {"worker": "q", "label": true},'
        '{"worker": "r", "label": 0}]}, {"id": 2, "text": "b", "hate": [{"worker": "p", "label": "no"}]}]',
        3,
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_recognised(empty, layout):
    content, voters = LAYOUTS[layout]
    summary = import_text(empty, content)
    answers = empty.corpus.answers["hate"]
    assert (answers.counts.tolist(), answers.votes.voter_count) == ([[2, 1], [0, 1]], voters)
    assert (empty.corpus.scheme.keys, empty.corpus.items.context(0)) == (("hate",), {})
    assert summary.rows_read == summary.rows_taken + summary.left_out.total()


def test_one_file_per_voter(empty, tmp_path):
    for name, labels in {"p": "1,a,1\n2,b,0", "q": "1,a,0"}.items():
        (tmp_path / f"{name}.csv").write_text(f"id,text,hate\n{labels}\n")
    empty.import_files([tmp_path / "p.csv", tmp_path / "q.csv"])
    import_text(empty, "id,hate\n2,0\n", "r.csv", voter_per_file=True)
    answers = empty.corpus.answers["hate"]
    assert (answers.votes.voters, answers.counts.tolist()) == (["p", "q", "r"], [[1, 1], [0, 2]])


def test_two_files_of_one_name_are_refused(empty, tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "votes.csv").write_text(f"id,text,hate\n1,a,{int(folder == 'a')}\n")
    with pytest.raises(OdioError, match="Rename one"):
        empty.import_files([tmp_path / "a/votes.csv", tmp_path / "b/votes.csv"])


def test_multiple_choice_becomes_a_tick_all_question(empty):
    content = 'id,text,voter,topic\n1,a,p,"sport\nwork"\n1,a,q,sport\n1,a,r,\n'
    import_text(empty, content, columns={"topic": ColumnRole(Kind.CHOICES)})
    counts = {key: answers.counts.tolist() for key, answers in empty.corpus.answers.items()}
    assert counts == {"topic.sport": [[2, 0]], "topic.work": [[1, 1]]}


@pytest.mark.parametrize(
    ("content", "flag", "answer", "counts"),
    [
        ("id,text,first,second\n1,a,x,y\n2,b,y,y\n", "--as votes", {"role": "votes"}, [[1, 1], [0, 2]]),
        (
            "id,text,hate_1,hate_0\n1,a,1,1\n",
            "--counts",
            {"labels": [("hate", "hate_1"), ("hate", "hate_0")]},
            [[2, 0]],
        ),
        (
            'id,text,votes\n1,a,"{""bad"": 3, ""good"": 2}"\n',
            "--counts",
            {"columns": {"votes": ColumnRole(Kind.LABEL_COUNTS)}},
            [[3, 2]],
        ),
        ("id,text,voter,hate\n1,a,p,1\n2,a,q,0\n3,b,p,1\n4,b,q,1\n", '--id ""', {"id": ""}, [[1, 1], [2, 0]]),
    ],
    ids=range(4),
)
def test_an_unsure_guess_is_a_question(empty, content, flag, answer, counts):
    with pytest.raises(OdioError, match=flag):
        import_text(empty, content)
    import_text(empty, content, **answer)
    assert empty.corpus.answers_to().counts.tolist() == counts


def test_a_tweets_own_figures_are_context(empty):
    import_text(empty, "id,text,n_likes,n_replies\n1,a,30,2\n2,b,4,11\n")
    assert empty.corpus.items.context(0) == {"n_likes": "30", "n_replies": "2"}


@pytest.mark.parametrize("cell", ['"[1, 0"', '"[[1], [0]]"'])
def test_a_broken_list_names_its_line(empty, cell):
    with pytest.raises(OdioError, match="line 4"):
        import_text(empty, f"id,text,hate\n1,a,[1]\n2,b,[0]\n3,c,{cell}\n")


def test_labels_that_look_like_gaps_are_pointed_out(empty):
    summary = import_text(empty, "id,text,voter,label\n1,a,p,good\n1,a,q,#N/A\n")
    assert "“#N/A”" in summary.warnings[0]


def test_an_option_that_makes_no_sense_is_refused(empty, tmp_path):
    with pytest.raises(OdioError, match="no column “nope”"):
        import_text(empty, "id,text\n1,a\n", columns={"nope": ColumnRole(Kind.CONTEXT)})
    with pytest.raises(OdioError, match="only by id or text"):
        empty.import_files([tmp_path / "file.csv"], ImportOptions(match="luck"))
