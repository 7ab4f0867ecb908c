"""Shapes in which public files come, and the questions about them. Texts are invented and model-labelled."""

import shlex

import pytest

from odio_desktop import ImportOptions, OdioError, Project
from odio_desktop.cli import main
from odio_desktop.corpus.entries import Decision, Import
from odio_desktop.importing import ColumnRole, ImportQuestion, Kind
from odio_desktop.importing.readings import options_from_json
from tests.formats.files import workbook
from tests.support import gold, import_text

TEXTS = [
    f"{start} otra vez {end}"
    for start in ("Llueve", "Llega", "Cierra", "Juega")
    for end in ("hoy", "aquí", "tarde")
]
VOTERS = ("north", "south", "east")
VOTES = [(1, 1, 0), (0, 0, 0), (1, 0, 1), (1, 1, 1), (0, 1, 0), (0, 0, 0)] * 2
YES = [sum(own) for own in VOTES]


def by_item(header, row):
    return header + "\n" + "".join(row(at, TEXTS[at], own) + "\n" for at, own in enumerate(VOTES))


def by_vote(header, row):
    return by_item(
        header,
        lambda at, text, own: "\n".join(row(at, text, *each) for each in zip(VOTERS, own, strict=True)),
    )


def yes_votes(project):
    answers = project.corpus.answers_to()
    return answers.counts[:, answers.question.label_keys.index("1")].tolist()


SHAPES = {
    "a key of two columns": by_vote(
        "doc_id,sentence_id,text,annotator,label", lambda at, t, v, x: f"d{at // 3},{at % 3},{t},{v},{x}"
    ),
    "a task that is no id": by_vote("task,text,annotator,label", lambda _, t, v, x: f"irony,{t},{v},{x}"),
    "ids of the votes": by_vote("id,text,annotator,label", lambda at, t, v, x: f"{at}{v},{t},{v},{x}"),
    "a final label": by_item(
        "id,text,rater1,rater2,rater3,label_final",
        lambda at, t, own: f"{at},{t},{own[0]},{own[1]},{own[2]},{int(sum(own) > 1)}",
    ),
    "a share of the votes": by_vote(
        "id,text,voter,label,zeta", lambda at, t, v, x: f"{at},{t},{v},{x},{YES[at] / 3:.2f}"
    ),
    "a final label in other words": by_vote(
        "id,text,voter,label,zeta", lambda at, t, v, x: f"{at},{t},{v},{x},{'ab'[YES[at] > 1]}"
    ),
    "a final label under the only familiar header": by_vote(
        "id,text,voter,zeta,label", lambda at, t, v, x: f"{at},{t},{v},{x},{int(YES[at] > 1)}"
    ),
    "a final label beside a list": by_item(
        "id,text,hate,zeta", lambda at, t, own: f'{at},{t},{int(sum(own) > 1)},"{[*own]}"'
    ),
    "an odd row": by_vote("uno,dos,tres,cuatro", lambda at, t, v, x: f"t{at},{t},{v},{x}")
    + f"t0,{TEXTS[0]},north,1\n",
    "placeholders": by_item(
        "id,text,r1,r2,r3,r4",
        lambda at, t, own: f"{at},{t},{own[0]},{own[1]},{own[2]},{['-', '<no annotation>', '#N/A'][at % 3]}",
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_is_read_unaided(empty, shape):
    summary = import_text(empty, SHAPES[shape])
    assert (summary.votes, yes_votes(empty), empty.corpus.items.texts) == (36, YES, TEXTS)
    assert set(empty.corpus.items.context(0)) <= {"task"}


QUESTIONS = {
    "counts of yes": by_item(
        "text,racism,homophobia,insult", lambda at, t, own: f"{t},{sum(own)},{at % 4 // 3},{2 * own[0]}"
    ),
    "voters or questions": by_item("text,a b,$c,-d", lambda _, t, own: f"{t},{own[0]},{own[1]},{own[2]}"),
    "a voter who is the majority": by_item(
        "text,uno,dos,tres,cuatro",
        lambda _, t, own: ",".join([t, *(["bajo", "alto"][x] for x in (*own, sum(own) > 1))]),
    ),
    "a label beside its voters": by_item(
        "text,label,uno,dos,tres", lambda _, t, own: ",".join(map(str, [t, int(sum(own) > 1), *own]))
    ),
    "a respelt label": by_vote(
        "id,text,voter,label", lambda at, t, v, x: f"{at},{t},{v},{['not ironic', 'ironic'][x]}"
    )
    + "50,Otro,north,not_ironic\n",
    "one cell with two labels": by_vote("id,text,voter,label", lambda at, t, v, x: f"{at},{t},{v},{'ab'[x]}")
    + "50,Otro,north,a;b\n",
    "a column of questions": by_vote(
        "id,text,voter,about,label", lambda at, t, v, x: f"{at},{t},{v},irony,{x}\n{at},{t},{v},anger,{1 - x}"
    ),
    "a label beside texts": by_item("id,text,harmful", lambda at, t, own: f"{at},{t},{own[0]}"),
    "an expert's label": by_item("id,text,gold", lambda at, t, own: f"{at},{t},{own[0]}"),
}


@pytest.mark.parametrize("shape", QUESTIONS)
def test_the_flags_of_each_reading_can_be_pasted(empty, tmp_path, capsys, shape):
    with pytest.raises(ImportQuestion) as asked:
        import_text(empty, QUESTIONS[shape])
    file, readings = str(tmp_path / "file.csv"), asked.value.readings
    assert (main(["import", str(tmp_path / "none.odio"), file]), len(readings) > 1) == (2, True)
    said = capsys.readouterr().err
    for at, reading in enumerate(readings):
        assert f"\n    {reading.flags}" in said
        assert main(["import", str(tmp_path / f"{at}.odio"), file, *shlex.split(reading.flags)]) == 0, reading
        with Project.open(tmp_path / f"{at}.odio") as project:
            [record] = project.corpus.log.live(Import)
            chosen = options_from_json(record.body.options)
            assert (chosen.columns, chosen.role) == (reading.options.columns, reading.options.role)


@pytest.mark.parametrize(
    ("shape", "votes"),
    [
        ("counts of yes", {"racism": 36, "homophobia": 36, "insult": 36}),
        ("a voter who is the majority", {"label": 36}),
        ("a label beside its voters", {"label": 36}),
        ("a column of questions", {"irony": 36, "anger": 36}),
    ],
)
def test_the_likeliest_reading_comes_first(empty, tmp_path, shape, votes):
    with pytest.raises(ImportQuestion) as asked:
        import_text(empty, QUESTIONS[shape])
    summary = empty.import_files([tmp_path / "file.csv"], asked.value.readings[0].options)
    assert (summary.votes_by_question, empty.corpus.items.context(0)) == (votes, {})


def test_counts_of_yes_need_their_total(empty):
    with pytest.raises(OdioError, match=r"line 2: “2”.* from 0 to 1"):
        import_text(
            empty, QUESTIONS["counts of yes"], columns={"racism": ColumnRole(Kind.YES_COUNTS)}, out_of=1
        )
    with pytest.raises(OdioError, match="--out-of"):
        import_text(empty, QUESTIONS["counts of yes"], columns={"racism": ColumnRole(Kind.YES_COUNTS)})
    import_text(empty, QUESTIONS["counts of yes"], out_of=5)
    assert empty.corpus.answers["racism"].counts.tolist() == [[yes, 5 - yes] for yes in YES]


def test_a_final_label_is_offered_as_decisions(empty, tmp_path):
    [warning] = import_text(empty, SHAPES["a final label"]).warnings
    flags = shlex.split(warning.partition("in a command, ")[2].removesuffix(")."))
    empty.close()
    assert main(["import", str(empty.path), str(tmp_path / "file.csv"), *flags]) == 0
    with Project.open(empty.path) as project:
        assert (gold(project, "0", "label"), yes_votes(project)) == (("1", "expert"), YES)


@pytest.mark.parametrize(
    ("times", "label", "warns"),
    [
        (("2024-03-02 10:00", "2024-03-01T09:00:00Z"), "0", False),
        (("02/03/2024 9:00", "28/02/2024 10:00"), "0", False),
        (("3/1/2024 1:00 PM", "3/1/2024 9:00 AM"), "0", False),
        (("1709370000", "1709280000"), "0", False),
        (("02/03/2024 9:00", "03/02/2024 9:00"), "1", True),
    ],
)
def test_a_voters_latest_answer_counts(empty, times, label, warns):
    content = "id,text,voter,hate,created_at\n1,a,p,0,{}\n1,a,p,1,{}\n".format(*times)
    assert bool(import_text(empty, content).warnings) == warns
    assert yes_votes(empty) == [int(label)]


def test_decimal_commas(empty):
    import_text(empty, "id;text;voter;size\n1;a;p;0,5\n1;a;q;0.5\n1;a;r;0,25\n1;a;s;1\n")
    assert empty.corpus.scheme.require().label_keys == ("0.25", "0.5", "1")


def test_a_first_row_that_is_data_keeps_its_copies(empty):
    content = by_vote("", lambda at, t, _, x: f"t{at},{t},{x}").lstrip()
    assert (import_text(empty, content).rows_read, yes_votes(empty)) == (36, YES)


def test_sheets_beside_the_voters(empty):
    def sheet(at):
        return [["id", "text", "label"], *([n, TEXTS[n], own[at]] for n, own in enumerate(VOTES))]

    sheets = {"Read me": [["Instructions"], ["Write 1 or 0 in your sheet."]], "Sum": [["id", "n"], [0, 2]]}
    content = workbook(sheets | {voter: sheet(at) for at, voter in enumerate(VOTERS)})
    assert import_text(empty, content, "v.xlsx", sheets=["North"]).votes == 12
    assert "“Read me”, “Sum”" in import_text(empty, content, "v.xlsx").warnings[0]
    assert (yes_votes(empty), empty.corpus.answers_to().votes.voters) == (YES, [*VOTERS])
    with pytest.raises(OdioError, match="no sheet “west”"):
        import_text(empty, content, "v.xlsx", sheets=["west"])


def test_a_spreadsheets_errors_and_dates_are_named(empty):
    def finish(book):
        book.worksheets()[0].write_formula("B3", "=-hola", None, "#NAME?")
        book.worksheets()[0].write_number("C2", 45293, book.add_format({"num_format": "d-mmm"}))

    content = workbook({"A": [["id", "text", "label"], [1, "a", ""], [2, "", "x"]]}, finish)
    said = " ".join(import_text(empty, content, "v.xlsx").warnings)
    assert ("read as empty: B3" in said, "“2024-01-02” of label are dates" in said) == (True, True)


def test_each_experts_file_is_their_own_and_can_be_blind(small, tmp_path):
    files = [tmp_path / f"expert {name}.csv" for name in ("one", "two")]
    for file, last in zip(files, "01", strict=True):
        file.write_text(f"id,hate\na,1\nb,0\nd,{last}\n")
    for options in (ImportOptions(by="Lead"), ImportOptions(role="decisions", by="Lead", blind=True)):
        with pytest.raises(ImportQuestion, match="--voter-per-file") as asked:
            small.import_files(files, options)
    small.import_files(files, asked.value.readings[0].options)
    made = {(entry.author, entry.body.mode) for entry in small.corpus.log.live(Decision)}
    assert made == {("expert one", "blind"), ("expert two", "blind")}
    assert gold(small, "d") == (None, "conflict")
    with pytest.raises(OdioError, match="Only decisions can be blind"):
        import_text(small, "id,voter,hate\na,z,1\n", blind=True)
