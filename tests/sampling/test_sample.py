"""All texts are invented."""

import gzip
import json
import random
from collections import Counter

import pytest

from odio_desktop import OdioError
from odio_desktop.cli import main
from odio_desktop.common.errors import Cancelled
from odio_desktop.formats.dumps import Dump, Field
from odio_desktop.formats.reading import read_tables
from odio_desktop.sampling.options import SampleOptions
from odio_desktop.sampling.reservoir import DrawnPost, Reservoir
from odio_desktop.sampling.rules import Match
from odio_desktop.sampling.sample import write_sample
from odio_desktop.sampling.word_lists import WordLists
from tests.support import read_table, write_table

LISTS = WordLists(["bobo"], {"trolls": {"hateful": ["trolucho"], "dependent": ["trol"]}})


def sample(dump, progress=lambda *_: None, **options):
    out = dump.with_name("sample.csv")
    summary = write_sample(dump, out, LISTS, SampleOptions(**options), progress)
    return read_table(out), summary


def write_dump(folder, tweets):
    rows = [(10**18 + number, *tweet) for number, tweet in enumerate(tweets)]
    return write_table(folder / "dump.csv", ("tweet_id", "text", "created_at"), rows)


@pytest.fixture
def dump(tmp_path):
    """A year of 20 tweets a month, half of which meet a rule."""
    starts = ("trolucho", "trol bobo", "hola", "un trol")
    return write_dump(tmp_path, [(f"{starts[n % 4]} {n}", f"2019-{n // 20 + 1:02}-01") for n in range(240)])


def test_each_pick_records_its_rule_and_imports(dump, empty):
    rows, summary = sample(dump, size=50)
    expected = {"hateful": ("trolucho", "trolucho"), "dependent+insult": ("trol bobo", "trol + bobo")}
    for row in (row for row in rows if row["rule"] != "random"):
        assert (row["text"].rpartition(" ")[0], row["terms"]) == expected[row["rule"]]
        assert row["group"] == "trolls"
    assert Counter(row["rule"] for row in rows) == Counter(summary.by_rule)
    assert (summary.read, summary.matched, summary.picked, summary.warnings) == (240, 120, 50, [])
    empty.import_files([dump.with_name("sample.csv")])
    assert list(empty.corpus.items.ids) == [row["id"] for row in rows]
    assert not any(answers.counts.any() for answers in empty.corpus.answers.values())


@pytest.mark.parametrize(
    ("size", "share", "counts"),
    [(50, 0, (50, 0)), (50, 0.2, (40, 10)), (50, 1, (0, 50)), (5000, 0.2, (120, 30))],
)
def test_the_random_tweets_keep_to_their_share(dump, size, share, counts):
    rows, summary = sample(dump, size=size, random=share)
    at_random = sum(row["rule"] == "random" for row in rows)
    assert (len(rows) - at_random, at_random) == counts
    assert len({row["id"] for row in rows}) == len(rows)
    assert any("too few" in warning for warning in summary.warnings) == (len(rows) < size)


def test_a_busy_day_gets_no_more_than_the_others(tmp_path):
    dates = ["2019-01-01"] * 5000 + [f"2019-{month:02}-01" for month in range(2, 13)] * 10
    rows, summary = sample(
        write_dump(tmp_path, [(f"trolucho {n}", d) for n, d in enumerate(dates)]), size=60, random=0
    )
    assert [*Counter(row["date"] for row in rows).values()] == [*summary.by_month.values()] == [5] * 12


def test_dropping_on_the_way_does_not_change_the_draw():
    chance, reservoir, roomy = random.Random(0), Reservoir(100), Reservoir(20_000)
    for number in range(20_000):
        candidate = DrawnPost(chance.getrandbits(64), str(number**2 // 10**7), number, "", "", "", Match(""))
        roomy.add(candidate)
        if reservoir.wants(candidate.lot, candidate.day):
            reservoir.add(candidate)
    assert reservoir.drawn() == roomy.drawn()[:100]


def test_duplicates_are_dropped(tmp_path):
    texts = ["Qué trolucho", "que TROLUCHO!!", "RT @a: Qué #trolucho https://t.co/x", "Otro trolucho"]
    rows, _ = sample(
        write_dump(tmp_path, [(text, f"2019-01-0{n}") for n, text in enumerate(texts, 1)]), random=0.5
    )
    assert [row["text"] for row in rows] == ["Qué trolucho", "Otro trolucho"]


def test_a_text_like_a_formula_stays_exact_with_a_warning(tmp_path):
    [row], summary = sample(write_dump(tmp_path, [("=trolucho()", "2019-01-01")]), size=1)
    assert row["text"] == "=trolucho()" and "1 pick as a formula" in summary.warnings[0]


def test_the_seed_decides_the_sample(dump):
    first, again, other = (sample(dump, size=30, seed=seed)[0] for seed in (1, 1, 2))
    assert first == again != other


TEXT, ID = 'El "trolucho", ñ', "1234567890123456789"
RECORD = {"id": int(ID), "text": TEXT, "created_at": "2019-03-04"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.csv", f'\ufeffMi volcado\r\nID;Texto;Fecha\r\n{ID};"El ""trolucho"", ñ";2019-03-04\r\n'.encode()),
        ("d.tsv", f"id\ttext\tdate\n{ID}\t{TEXT}\t2019-03-04\n".encode("utf-16")),
        ("d.jsonl.gz", gzip.compress(json.dumps(RECORD).encode(), mtime=0)),
        ("d.jsonl", json.dumps({"data": [RECORD]}).encode()),
        ("d.jsonl", json.dumps({"text": "RT El…", "retweeted_status": RECORD}).encode()),
        ("d.jsonl", json.dumps(RECORD | {"text": "El…", "extended_tweet": {"full_text": TEXT}}).encode()),
    ],
    ids=["spreadsheet", "unquoted", "gzip", "page", "retweet", "long"],
)
def test_forms_of_dump(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    [row], _ = sample(tmp_path / name)
    assert (row["id"], row["text"], row["date"]) == (ID, TEXT, "2019-03-04")


def test_bare_lines_warn_that_nothing_is_spread(tmp_path):
    (tmp_path / "d.txt").write_text("Hola, trolucho\n\nAdiós\n", "utf-8")
    rows, summary = sample(tmp_path / "d.txt", size=1)
    assert [row["text"] for row in rows] == ["Hola, trolucho"] and "id" not in rows[0]
    assert "not spread" in summary.warnings[0]


BAD = [
    ("d.csv", b"", "is empty"),
    ("d.csv", b"%PDF-1.4", "is a PDF"),
    ("d.csv", b"a,b\n1,trolucho\n", "which column"),
    ("d.csv", b"id,text\n1,trolucho\n2,a,b\n", "line 3"),
    ("d.csv", b'id,text\n1,trolucho\n2,"a\n', "not closed"),
    ("d.csv", b"id,text\n1.2E+18,trolucho\n", "rounded"),
    ("d.csv", b"id,text\n1,hola\n", "meets a rule"),
    ("d.csv", b"id,text\n", "no tweet"),
    ("d.jsonl", b'{"text": "trolucho"}\n{"text": "tro', "line 2"),
    ("d.jsonl", b'{"text": "' + b"a" * 100_001 + b'"}', "characters long"),
    ("d.jsonl", b'# a note\n{"text": "trolucho"}\n', "line 1"),
    ("d.csv.gz", gzip.compress(b"id,text\n1,trolucho\n")[:-6], "damaged"),
]


@pytest.mark.parametrize(("name", "content", "fault"), BAD, ids=[fault for *_, fault in BAD])
def test_a_bad_dump_is_refused_and_the_old_sample_stays(tmp_path, name, content, fault):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "sample.csv").write_text("old")
    with pytest.raises(OdioError, match=fault):
        sample(tmp_path / name)
    assert (tmp_path / "sample.csv").read_text() == "old" and len([*tmp_path.iterdir()]) == 2


def test_cancelling_writes_nothing(dump):
    def cancel(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        sample(dump, cancel)
    assert [*dump.parent.iterdir()] == [dump]


def test_the_command_takes_edited_lists_and_spares_the_dump(dump, capsys):
    lists, out, before = dump.with_name("lists.toml"), dump.with_name("out.csv"), dump.read_bytes()
    lists.write_text("[groups.greetings]\nhateful = ['HOLÁ']", "utf-8")
    flags = ["--lists", str(lists), "--size", "20", "--random", "25%", "--json"]
    assert main(["sample", str(dump), str(out), *flags]) == 0
    said = json.loads(capsys.readouterr().out)
    assert (said["by_group"], said["by_rule"]["random"], len(read_table(out))) == ({"greetings": 15}, 5, 20)
    for target, more, fault in (
        (dump, [], "the dump itself"),
        (out, ["--random", "20"], "from 0 to 1"),
        (out, ["--date", "when"], "no values under “when”"),
    ):
        assert main(["sample", str(dump), str(target), *flags, *more]) == 2
        assert fault in capsys.readouterr().err
    assert dump.read_bytes() == before


def test_a_dump_and_an_import_read_a_tsv_alike(tmp_path):
    path = tmp_path / "dump.tsv"
    path.write_text('id\ttext\n1\t"Vaya día"\n2\tdijo "hola" y se fue\n', "utf-8")
    fields = (Field("text", ["text"]), Field("id", ["id"]), Field("date", []))
    texts = [text for _, text, *_ in Dump(path, fields, "", lambda *_: None)]
    assert texts == list(read_tables(path)[0].columns["text"]) == ['"Vaya día"', 'dijo "hola" y se fue']


def test_the_command_replaces_only_an_earlier_sample_unasked(dump, empty, capsys):
    out, lists = dump.with_name("out.csv"), dump.with_name("lists.csv")

    def refusal(target, *flags):
        before = target.read_bytes()
        assert main(["sample", str(dump), str(target), "--random", "1", *flags]) == 2
        assert target.read_bytes() == before
        return capsys.readouterr().err

    lists.write_text("[groups.greetings]\nhateful = ['hola']")
    assert "word lists itself" in refusal(lists, "--lists", str(lists), "--overwrite")
    out.write_text("id,text,date,rule,group,terms,hate\n1,hola,,random,,,1\n")
    assert "--overwrite" in refusal(out)
    for flags in (["--overwrite"], ["--size", "9"]):
        assert main(["sample", str(dump), str(out), "--random", "1", *flags]) == 0
    empty.import_files([out])
    empty.close()
    assert "was imported" in refusal(out, "--project", str(empty.path))
