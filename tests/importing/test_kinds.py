"""Tick-all questions, scales, voters and context. Texts are invented and model-labelled."""

import pytest

from odio_desktop import ExportOptions, ImportOptions, OdioError, Project
from odio_desktop.cli import main
from odio_desktop.corpus.voter_attributes import voter_attributes
from odio_desktop.importing import ColumnRole, Kind, ValueMap
from tests.kinds import TONE, study
from tests.support import gold, import_text

HEAD = "id,text,voter,tone\n"
# In each, p ticks irony and anger on "1", q irony, and p anger on "2".
TICKS = {
    "semicolons": HEAD + "1,a,p,irony;anger\n1,a,q,irony\n2,b,p,anger\n",
    "bars": HEAD + "1,a,p,Irony | anger\n1,a,q,irony\n2,b,p,anger\n",
    "commas": HEAD + '1,a,p,"anger, irony"\n1,a,q,irony\n2,b,p,anger\n',
    "lists": HEAD + '1,a,p,"[""irony"", ""anger""]"\n1,a,q,"[""irony""]"\n2,b,p,[\'anger\']\n',
    "a column each": "id,text,voter,tone.irony,tone.anger\n1,a,p,1,1\n1,a,q,1,0\n2,b,p,0,1\n",
    "crosses": "id,text,voter,tone.irony,tone.anger\n1,a,p,x,x\n1,a,q,x,\n2,b,p,,x\n",
    "a column per voter": "id,text,rater 1,rater 2\n1,a,irony;anger,irony\n2,b,anger,\n",
}
COUNTS = {"tone.irony": [[2, 0], [0, 1]], "tone.anger": [[1, 1], [1, 0]]}
ROW_EACH = HEAD + "".join(f"{n},t{n},p,irony\n{n},t{n},p,anger\n{n},t{n},q,irony\n" for n in range(3))


def counts(project):
    return {key: answers.counts.tolist() for key, answers in project.corpus.answers.items()}


@pytest.fixture
def toned(tmp_path):
    with study(tmp_path / "toned.odio", [TONE], {"1": "a", "2": "b"}, {}) as project:
        yield project


@pytest.mark.parametrize("layout", TICKS)
def test_ticks_are_recognised(empty, layout):
    summary = import_text(empty, TICKS[layout], question="tone")
    assert {key.lower(): own for key, own in counts(empty).items()} == COUNTS
    assert (summary.votes, summary.new_kinds, summary.warnings) == (3, {"tone": "multiple"}, [])
    assert not import_text(empty, TICKS[layout], "again.csv").changed


@pytest.mark.parametrize("layout", TICKS)
def test_ticks_answer_the_projects_question(toned, layout):
    import_text(toned, TICKS[layout])
    # An option that the file has no column for was not on offer.
    fear = [[0, 0], [0, 0]] if "tone.irony" in TICKS[layout] else [[0, 2], [0, 1]]
    assert counts(toned) == COUNTS | {"tone.fear": fear}


def test_a_row_per_tick_is_asked_about(empty):
    with pytest.raises(OdioError, match="--kind tone=multiple"):
        import_text(empty, ROW_EACH)
    summary = import_text(empty, ROW_EACH, kinds={"": "multiple"})
    assert counts(empty) == {"tone.anger": [[1, 1]] * 3, "tone.irony": [[2, 0]] * 3}
    assert (summary.rows_taken, summary.votes, summary.votes_repeated) == (9, 6, 0)


def test_changed_answers_stay_changed_answers(empty, toned):
    assert import_text(empty, ROW_EACH, kinds={"tone": "one"}).votes_repeated == 3
    assert import_text(toned, HEAD + "1,a,p,irony;anger\n1,a,p,fear\n").votes_repeated == 1
    assert [own[0] for own in counts(toned).values()] == [[0, 1], [0, 1], [1, 0]]


def test_an_empty_cell_is_asked_about_unless_the_question_is_known(empty, toned):
    content = TICKS["semicolons"] + "2,b,q,\n2,b,,\n"
    with pytest.raises(OdioError, match="--empty-is-answer"):
        import_text(empty, content)
    assert import_text(empty, content, empty_is_answer=False).votes == 3
    assert "1 empty cell of tone is read as “none”" in import_text(toned, content).warnings[0]
    assert counts(toned)["tone.irony"][1] == [0, 2]


def test_a_comma_can_be_part_of_a_label(empty):
    assert "--kind multiple" in import_text(empty, HEAD + '1,a,p,"Yes, very"\n1,a,q,Yes\n').warnings[0]
    assert empty.corpus.scheme.require("tone").label_keys == ("Yes", "Yes, very")
    import_text(empty, 'id,voter,target\n1,p,"race, origin;age"\n1,q,age\n', labels=[("target", "target")])
    import_text(empty, 'id,voter,target\n1,r,"age, race, origin"\n', "more.csv")
    assert counts(empty)["target.race, origin"] == [[2, 1]]


def test_an_unknown_option_is_named_and_can_be_mapped(toned):
    content = HEAD + "1,a,p,irony\n1,a,q,irony;rage\n"
    with pytest.raises(OdioError, match="line 3: “rage”"):
        import_text(toned, content)
    import_text(toned, content, maps=[ValueMap("rage", "anger")])
    assert counts(toned)["tone.anger"][0] == [1, 1]


def test_decisions_on_ticks(toned):
    content = "id,tone,note\n1,irony,first\n1,fear,second\n2,undecidable,\n"
    assert import_text(toned, content, role="decisions", by="A").decisions == 2
    assert [gold(toned, "1", key)[0] for key in toned.corpus.scheme.keys] == ["1", "0", "1"]
    assert toned.corpus.answers["tone.irony"].decisions[0][0].body.note == "first\nsecond"
    assert gold(toned, "2", "tone.fear") == (None, "undecidable")
    assert not import_text(toned, "id,tone\n1,\n", role="decisions", by="A").changed
    import_text(toned, "id,tone\n1,[]\n", role="decisions", by="A")
    assert gold(toned, "1", "tone.irony") == ("0", "expert")


def test_options_that_are_questions_of_their_own_stay_so(empty):
    import_text(empty, "id,text,voter,topic_sport\n1,a,p,yes\n", labels=[("", "topic_sport")])
    import_text(empty, "id,voter,topic\n1,q,sport;work\n", columns={"topic": ColumnRole(Kind.CHOICES)})
    assert counts(empty) == {"topic_sport": [[2, 0]], "topic_work": [[1, 0]]}


def test_columns_with_one_tick_in_each_row_are_one_label(empty):
    import_text(empty, "id,text,voter,size.1,size.0,size.-1\n1,a,p,1,0,0\n1,a,q,0,0,1\n1,a,r,0,0,1\n")
    assert (empty.corpus.scheme.require().label_keys, counts(empty)) == (("-1", "1"), {"size": [[2, 1]]})


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("id,hate\na,1\n", {"kinds": {"": "multiple"}}, "already a question of another kind"),
        ("id,hate\na,1\n", {"levels": {"size": "ordinal"}}, "do not answer a question “size”"),
        ("id,hate\na,1\n", {"levels": {"": "steep"}}, "not one of nominal"),
        ("id,voter,size\na,p,low\na,q,high\n", {"levels": {"": "ordinal"}}, "order is not known"),
        ('id,voter,tone\na,p,"[""x"""\n', {"kinds": {"": "multiple"}}, "line 2"),
        ("id,hate\na,1\n", {"context": ["post"]}, "no column “post”"),
        ("voter\np\n", {"role": "voters"}, "one for each attribute"),
        ("voter,age\np,30\n", {}, "--as voters"),
    ],
    ids=range(8),
)
def test_what_cannot_be_done_is_refused(small, content, options, message):
    entries = len(small.corpus.log)
    with pytest.raises(OdioError, match=message):
        import_text(small, content, **options)
    assert len(small.corpus.log) == entries


def test_a_scale_is_offered_and_settled_by_the_median(empty, tmp_path):
    votes = {"a": ("9", "10", "10"), "b": ("-1", "10", "10"), "c": ('"0,5"', "0.5", "2")}
    rows = [f"{item},{item},v{at},{n}\n" for item, own in votes.items() for at, n in enumerate(own)]
    content = "id,text,voter,size\n" + "".join(rows)
    assert "--level ordinal" in import_text(empty, content).warnings[0]
    before = counts(empty)
    assert "keeps its level" in import_text(empty, content, levels={"": "ordinal"}).warnings[0]
    assert (counts(empty), empty.corpus.scheme.require().level) == (before, "nominal")
    assert main(["import", str(tmp_path / "s.odio"), str(tmp_path / "file.csv"), "--level", "interval"]) == 0
    with Project.open(tmp_path / "s.odio") as project:
        question = project.corpus.scheme.require()
        assert (question.label_keys, question.level) == (("-1", "0.5", "2", "9", "10"), "interval")
        assert [gold(project, item, "size")[0] for item in votes] == ["10", None, "0.5"]


def test_a_step_that_nobody_chose_is_pointed_out(empty):
    summary = import_text(empty, "id,text,voter,size\n1,a,p,1\n1,a,q,3\n", levels={"size": "ordinal"})
    assert "Nobody chose “2”" in summary.warnings[0]


def test_voters_attributes(small):
    content = "voter,side,email\nV0,Left,a@example.org\nv1,left,\nv1,right,\nlate,left,\n"
    summary = import_text(small, content, role="voters", by="A")
    assert voter_attributes(small.corpus.log) == {"side": {"v0": "Left", "late": "Left"}}
    assert (summary.voters_matched, summary.voters_unmatched, len(summary.listed)) == (2, ["late"], 2)
    assert "2 of the project’s voters have no attributes" in summary.warnings[1]
    assert not import_text(small, content, role="voters").changed
    small.undo(by="A")
    assert voter_attributes(small.corpus.log) == {}


def test_attributes_on_the_rows_of_votes(small):
    import_text(small, "id,voter,age,mood\na,v0,30,x\nb,v0,30,y\na,v1,41,x\n", role="voters")
    assert voter_attributes(small.corpus.log) == {"age": {"v0": "30", "v1": "41"}}


def test_context_tells_one_text_apart(empty):
    content = "post,reply,voter,hate\nLlueve otra vez,Qué bien,p,0\nSe van todos,Qué bien,p,1\n"
    with Project.create(empty.path.with_name("bare.odio")) as bare:
        assert '--context "post"' in " ".join(import_text(bare, content).warnings)
    import_text(empty, content, context=["post"])
    corpus = empty.corpus
    assert (corpus.items.texts, corpus.scheme.context) == (["Qué bien"] * 2, ("post",))
    later = "Post,text,voter,hate\nSe van todos ,Qué bien,q,1\nOtro día más,Qué bien,q,0\n"
    import_text(empty, later, "later.csv")
    assert counts(empty)["hate"] == [[0, 1], [2, 0], [0, 1]]
    assert empty.corpus.items.turns(2, ["post"]) == [("post", "Otro día más")]
    decided = import_text(empty, "text,hate\nQué bien,1\n", role="decisions", by="A")
    assert decided.left_out == {"matches several items": 1}


def test_context_is_kept_in_the_order_given_and_can_come_later(empty):
    content = "id,text,one,two\n1,a,x,y\n"
    import_text(empty, content)
    assert import_text(empty, content, context=["two", "one"]).changed
    assert empty.corpus.items.turns(0, empty.corpus.scheme.context) == [("two", "y"), ("one", "x")]
    with pytest.raises(OdioError, match="line 3: the id “2” has another “one” than on line 2"):
        import_text(empty, "id,text,one\n2,b,x\n2,b,z\n")


def answers(project):
    corpus = project.corpus
    return {
        (key, item): (gold(project, item, key)[0], own.question.takes_spans and own.gold_spans(row))
        for key, own in corpus.answers.items()
        for item, row in corpus.items.rows.items()
    }


@pytest.mark.parametrize("ending", ["csv", "jsonl", "xlsx"])
@pytest.mark.parametrize("contents", [["gold"], ["votes", "log"]])
def test_exports_of_every_kind_come_back(empty, tmp_path, ending, contents):
    posts = {"a": "una frase que tiene más de ocho palabras en total"}
    with study(tmp_path / "study.odio", posts=posts) as project:
        project.decide("a", {"tone": ["irony", "fear"], "words": [(0, 1), (11, 15, "insult")]}, by="A")
        project.decide("c", {"words": None, "tone.fear": "1"}, by="A")
        if "log" in contents:
            project.exclude("b", by="A", reason="spam")
        files = [tmp_path / f"{what}.{ending}" for what in contents]
        for what, path in zip(contents, files, strict=True):
            project.export(path, ExportOptions(what=what, context=what != "log"))
        empty.import_files(files, ImportOptions(by="A"))
        assert answers(empty) == answers(project)
        assert empty.corpus.items.context(0) == {"post": posts["a"]}
        assert contents == ["gold"] or counts(empty) == counts(project)
