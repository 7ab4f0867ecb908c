"""Each collector's format, from invented files."""

import copy
import gzip
import io
import json
import tarfile
import tracemalloc
import zipfile

import pytest

from odio_desktop import OdioError
from odio_desktop.formats.containers import json_stream, text_stream
from odio_desktop.formats.posts import posts_in
from odio_desktop.sampling.options import SampleOptions
from odio_desktop.sampling.sample import write_sample
from odio_desktop.sampling.word_lists import built_in_lists
from tests.formats.files import zipped
from tests.sampling import collected as made
from tests.sampling.collected import BIG, LONG, PLAIN, event, lines, record, uri, view
from tests.support import read_table


@pytest.fixture
def take_all(tmp_path):
    def take(name, content=None, **options):
        """Each post's text and parent by its id, and the summary, which must account for every post."""
        dump, out = tmp_path / name, tmp_path / "sample.csv"
        if content is not None:
            dump.write_bytes(content.encode() if isinstance(content, str) else content)
        summary = write_sample(
            dump, out, built_in_lists(), SampleOptions(random=1, **options), lambda *_: None
        )
        rows = read_table(out)
        assert summary.read == len(rows) + summary.left_out.total()
        assert summary.by_month == {"2024-05": len(rows)} and "secreto" not in out.read_text("utf-8")
        return {row["id"]: (row["text"], row.get("replied_to", "")) for row in rows}, summary

    return take


def by_number(posts):
    return {str(BIG + number): post for number, post in posts.items()}


@pytest.mark.parametrize(
    "content",
    [
        lines(*made.twarc_pages()),
        lines(*made.flattened(made.twarc_pages())),
        json.dumps(made.twarc_pages(), indent=2).replace("\n", "\r\n").encode("utf-16"),
        gzip.compress(lines(*made.twarc_pages()).encode(), mtime=0),
    ],
    ids=["pages", "flattened", "indented", "gzip"],
)
def test_twarc2(take_all, content):
    posts, summary = take_all("tweets.jsonl", content)
    assert posts == by_number(
        {
            0: ("@ana qué <bobo> & ñoño", "Hoy llueve"),
            2: (LONG, ""),
            3: ("@ana respondo a otra página", "Mañana también"),
            4: ("@ana respondo a un tuit borrado", ""),
            6: ("Mañana también", ""),
        }
    )
    assert (summary.left_out, summary.replies, summary.with_parent) == ({"repost": 1}, 3, 2)
    assert not any("cut short" in warning for warning in summary.warnings)


def test_a_long_post_without_its_whole_text_is_warned_of(take_all):
    tweets = made.tweet(0, LONG[:270] + "… https://t.co/abc"), made.tweet(1, "No sé…")
    _, summary = take_all("tweets.jsonl", lines(*tweets))
    assert any(warning.startswith("1 pick seems to be cut short") for warning in summary.warnings)


@pytest.mark.parametrize("name", ["twitter.zip", "data/tweets.js", "data/tweets-part1.js"])
def test_an_x_archive(take_all, tmp_path, name):
    (tmp_path / "twitter.zip").write_bytes(zipped({n: t.encode() for n, t in made.x_archive().items()}))
    zipfile.ZipFile(io.BytesIO((tmp_path / "twitter.zip").read_bytes())).extractall(tmp_path)
    posts, summary = take_all(name)
    assert posts == by_number({1: ("Sigo: tú & yo", LONG), 3: (LONG, "")})
    assert summary.left_out == {"repost": 1}
    read = {file.rpartition("/")[2] for file in summary.files}
    assert read == {"tweets.js", "tweets-part1.js", "note-tweet.js"}


def test_an_older_x_archive(take_all):
    content = made.script("tweet", [made.archived(1, "Hola")["tweet"]]) + ";\n"
    assert take_all("tweet.js", content)[0] == by_number({1: ("Hola", "")})


@pytest.mark.parametrize(
    "content",
    [
        lines(*made.statuses()),
        json.dumps(made.statuses(), indent=1),
        lines(made.statuses()[:2], made.statuses()[2:]),
        lines({"accounts": [], "statuses": made.statuses(), "hashtags": []}),
        lines({"ancestors": made.statuses()[:2], "descendants": made.statuses()[2:]}),
        lines({"data": made.statuses()}),
    ],
    ids=["lines", "list", "pages", "search", "thread", "wrapped"],
)
def test_mastodons_statuses(take_all, content):
    posts, summary = take_all("toots.json", content)
    assert posts == by_number(
        {1: (PLAIN, "Hoy llueve"), 2: ("Hoy llueve", ""), 5: ("Respondo en público", "")}
    )
    assert summary.left_out == {"private": 2, "without a text": 1}


def test_named_fields_still_leave_private_posts_out(take_all):
    posts, _ = take_all("toots.json", lines(*made.statuses()), id="uri")
    assert posts[made.statuses()[0]["uri"]] == (PLAIN, "Hoy llueve")
    posts, summary = take_all("toots.json", text="content")
    assert posts[str(BIG + 1)] == (made.HTML, "") and summary.left_out["private"] == 2


@pytest.mark.parametrize("name", ["outbox.json", "archive.zip"])
def test_mastodons_archive(take_all, name):
    content = json.dumps(made.outbox()).encode()
    posts, summary = take_all(name, zipped({"outbox.json": content}) if "zip" in name else content)
    url = "https://m.example/users/eva/statuses/"
    assert posts == {f"{url}1": (PLAIN, "Hoy llueve"), f"{url}2": ("Hoy llueve", "")}
    assert summary.left_out == {"private": 2, "repost": 1}


def test_a_list_further_down_is_not_taken_for_an_outbox(take_all):
    first, second = made.outbox()["orderedItems"][:2]
    second["object"]["replies"] = {"orderedItems": []}
    assert len(take_all("activities.jsonl", lines(first, second))[0]) == 2


REPLY, PARENT = view("b", "Tú &amp; yo", parent="a"), view("a", "Hoy llueve")
GONE = {"uri": uri("z"), "notFound": True}
BLUESKY = {
    "views": ([REPLY, PARENT], {}),
    "search": ([{"posts": [REPLY], "cursor": "1"}, {"posts": [PARENT]}, {"posts": []}], {}),
    "thread": (
        [{"thread": {"post": PARENT, "parent": GONE, "replies": [{"post": REPLY, "replies": []}]}}],
        {"unavailable": 1},
    ),
    "jetstream": (
        [
            event("a", record("Hoy llueve")),
            event("c", {"subject": {"uri": uri("a")}}, collection="app.bsky.feed.like"),
            event("d", None, "delete"),
            {"did": "did:plc:abc", "time_us": 1, "kind": "identity", "identity": {"handle": "eva.example"}},
            event("b", record("Tú &amp; yo", parent="a")),
        ],
        {"not a post": 3},
    ),
}


@pytest.mark.parametrize("form", BLUESKY)
def test_bluesky(take_all, form):
    values, left_out = BLUESKY[form]
    posts, summary = take_all("posts.jsonl", lines(*values))
    assert posts == {uri("a"): ("Hoy llueve", ""), uri("b"): ("Tú &amp; yo", "Hoy llueve")}
    assert summary.left_out == left_out


FEED = [
    {"post": REPLY, "reply": {"root": GONE, "parent": PARENT}},
    {"post": view("c", "A nadie", parent="z"), "reply": {"root": GONE, "parent": GONE}},
    {"post": view("d", "Compartido"), "reason": {"$type": "app.bsky.feed.defs#reasonRepost"}},
]


@pytest.mark.parametrize("content", [json.dumps({"feed": FEED, "cursor": "1"}, indent=2), lines(*FEED)])
def test_a_bluesky_feed(take_all, content):
    posts, _ = take_all("feed.json", content)
    assert posts == {
        uri("b"): ("Tú &amp; yo", "Hoy llueve"),
        uri("c"): ("A nadie", ""),
        uri("d"): ("Compartido", ""),
    }


def test_the_parent_is_read_before_the_tweet_once_imported(take_all, tmp_path, empty):
    take_all("tweets.jsonl", lines(*made.twarc_pages()))
    empty.import_files([tmp_path / "sample.csv"])
    take_all("tweets.jsonl", lines(made.tweet(20, "Sin padre")))
    empty.import_files([tmp_path / "sample.csv"])
    items, context = empty.corpus.items, empty.corpus.scheme.context
    assert (items.ids[0], items.turns(0, context)) == (str(BIG), [("replied_to", "Hoy llueve")])
    assert (items.ids[5], items.turns(5, context)) == (str(BIG + 20), [])


def _tar():
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("outbox.json"))
    return data.getvalue()


BAD = [
    ("direct-messages.js", made.x_archive()["data/direct-messages.js"], "not the tweets of an X archive"),
    ("a.zip", zipped({"data/direct-messages.js": b"[]"}), "neither tweets.js nor outbox.json"),
    ("a.zip", zipped({"outbox.json": b"[]"})[:-9], "damaged"),
    ("a.zip", zipped({"data/tweets.js": b"hola"}), "data/tweets.js”, line 1"),
    ("a.tar.gz", _tar(), "Unpack it"),
    ("tweets.js", made.x_archive()["data/tweets.js"][:-1], "line 21: this is not a whole"),
    ("outbox.json", json.dumps(made.outbox())[:-1], "not a whole JSON"),
    ("toots.json", lines(*made.statuses()[2:4]), "private or direct: 2"),
    ("d.json", '[{"text": "a"}, 3]', "not an object"),
    ("d.json", '{"text": "' + "a" * 6_000_000, "over 5,000,000 characters"),
]


@pytest.mark.parametrize(("name", "content", "fault"), BAD, ids=[fault for *_, fault in BAD])
def test_a_bad_file_is_refused(take_all, tmp_path, name, content, fault):
    with pytest.raises(OdioError, match=fault):
        take_all(name, content)
    assert not (tmp_path / "sample.csv").exists()


def test_a_servers_error_is_no_post():
    (post,) = posts_in({"error": "RateLimitExceeded", "message": "Rate Limit Exceeded"})
    assert post.left_out == "not a post"


def test_no_field_of_another_type_breaks_a_reader():
    def places(value):
        for key in (
            [*value] if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
        ):
            yield value, key
            yield from places(value[key])

    others = [each for values, _ in BLUESKY.values() for each in values]
    for value in copy.deepcopy([*made.twarc_pages(), *made.statuses(), made.outbox(), *FEED, *others]):
        for holder, key in places(value):
            kept = holder[key]
            for holder[key] in (None, True, "<![x", [None], {"a": []}):
                assert all(isinstance(cell, str) for post in posts_in(value) or () for cell in post[:5])
            holder[key] = kept


def test_json_is_read_alike_wherever_a_chunk_ends(tmp_path, monkeypatch):
    records = [{"text": 'ñ "😀"\n', "a": [True, None, {}], "id": BIG}] * 3
    (tmp_path / "d.json").write_text(json.dumps(records, indent=1) + '\n{"text": "b"}')
    stream = text_stream.TextStream(tmp_path / "d.json", "utf-8", lambda *_: None)
    whole = [*json_stream.JsonStream(stream).records()]
    assert [line for line, _ in whole] == [2, 11, 20, 30] and whole[0][1]["id"] == str(BIG)
    for size in range(1, 40):
        monkeypatch.setattr(text_stream, "_CHUNK", size)
        assert [*json_stream.JsonStream(stream).records()] == whole


def test_an_outbox_on_one_line_is_not_held_in_memory(tmp_path):
    items = [
        made.activity(n, f"Hola {n}", [made.PUBLIC], parent=n + 1) | {"x": "y" * 9000} for n in range(2000)
    ]
    dump, out = tmp_path / "outbox.json", tmp_path / "sample.csv"
    dump.write_text(json.dumps(made.outbox() | {"orderedItems": items}))
    options = SampleOptions(size=20, random=1, encoding="utf-8")
    tracemalloc.start()
    summary = write_sample(dump, out, built_in_lists(), options, lambda *_: None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (summary.read, summary.with_parent) == (2000, 20) and peak < dump.stat().st_size / 3
