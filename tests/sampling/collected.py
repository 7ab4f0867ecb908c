"""Invented posts, each in the shape that its network documents."""

import json

BIG = 1_850_000_000_000_000_001  # no float holds it
LONG = "Un trolucho escribe & escribe " + "sin parar " * 40 + "hasta el final."
PUBLIC = "https://www.w3.org/ns/activitystreams#Public"


def lines(*values):
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)


def tweet(number, text, **references):
    made = {"id": str(BIG + number), "text": text, "created_at": "2024-05-06T07:08:09.000Z", "author_id": "7"}
    made["edit_history_tweet_ids"] = [made["id"]]
    if references:
        made["referenced_tweets"] = [{"type": kind, "id": str(BIG + n)} for kind, n in references.items()]
    return made


def twarc_pages():
    long = tweet(2, LONG[:270] + "… https://t.co/abc") | {"note_tweet": {"text": LONG}}
    first = {
        "data": [
            tweet(0, "@ana qué &lt;bobo&gt; &amp; ñoño", replied_to=10, quoted=12),
            tweet(1, "RT @eva: Un trolucho escribe…", retweeted=2),
            tweet(3, "@ana respondo a otra página", replied_to=6),
            tweet(4, "@ana respondo a un tuit borrado", replied_to=99),
            tweet(5, "RT @eva: Del original no queda…", retweeted=98),
        ],
        "includes": {
            "users": [{"id": "7", "name": "Ana", "username": "ana"}],
            "tweets": [tweet(10, "Hoy llueve"), tweet(12, "Un tuit citado"), long],
        },
        "errors": [{"resource_id": str(BIG + 99), "title": "Not Found Error"}],
        "meta": {"result_count": 5, "next_token": "x"},
        "__twarc": {"version": "2.14.0"},
    }
    return [first, {"meta": {"result_count": 0}}, {"data": [tweet(6, "Mañana también")], "meta": {}}]


def flattened(pages):
    for page in pages:
        others = {each["id"]: each for each in page.get("includes", {}).get("tweets", [])}
        for each in page.get("data", []):
            references = [one | others.get(one["id"], {}) for one in each.get("referenced_tweets", [])]
            yield each | ({"referenced_tweets": references} if references else {})


def archived(number, text, parent=None):
    made = {"id": str(BIG + number), "id_str": str(BIG + number), "full_text": text, "truncated": False}
    made["created_at"] = f"Mon May 06 07:08:{number:02} +0000 2024"
    return {"tweet": made | ({} if parent is None else {"in_reply_to_status_id_str": str(BIG + parent)})}


def script(name, records, part=0):
    return f"window.YTD.{name}.part{part} = {json.dumps(records, indent=2, ensure_ascii=False)}"


def x_archive():
    notes = [
        {
            "noteTweet": {
                "noteTweetId": str(n),
                "createdAt": "2024-05-06T07:08:03.000Z",
                "core": {"text": text},
            }
        }
        for n, text in enumerate(("Otra nota del mismo segundo", LONG))
    ]
    first = [archived(1, "Sigo: tú &amp; yo", parent=3), archived(2, "RT @eva: Sin el final…")]
    cut = "@eva " + LONG[:265].replace("&", "&amp;") + "… https://t.co/abc"
    return {
        "data/tweets.js": script("tweets", first),
        "data/tweets-part1.js": script("tweets", [archived(3, cut, parent=50)], part=1),
        "data/note-tweet.js": script("note_tweet", notes),
        "data/deleted-tweets.js": script("deleted_tweets", [archived(8, "Un secreto borrado")]),
        "data/direct-messages.js": script("direct_messages", [{"dmConversation": {"text": "Un secreto"}}]),
    }


HTML = (
    '<p><span class="h-card"><a href="https://m.example/@ana" class="u-url mention">@<span>ana</span></a>'
    '</span> dijo &quot;a &lt; b&quot;<br />y <a href="https://m.example/tags/trol" class="mention hashtag">#'
    '<span>trol</span></a></p><p><a href="https://a.example/largo"><span class="invisible">https://</span>'
    '<span class="ellipsis">a.example/la</span><span class="invisible">rgo</span></a></p>'
)
PLAIN = 'Política\n\n@ana dijo "a < b"\ny #trol\n\nhttps://a.example/largo'


def status(number, content, parent=None, **fields):
    return {
        "id": str(BIG + number),
        "uri": f"https://m.example/users/eva/statuses/{BIG + number}",
        "created_at": "2024-05-06T07:08:09.000Z",
        "in_reply_to_id": None if parent is None else str(BIG + parent),
        "spoiler_text": "",
        "visibility": "public",
        "content": content,
        "reblog": None,
        "account": {"id": "7", "acct": "eva"},
    } | fields


def statuses():
    return [
        status(1, HTML, parent=2, spoiler_text="Política"),
        status(9, "", reblog=status(2, "<p>Hoy llueve</p>", visibility="unlisted")),
        status(3, "<p>Un secreto</p>", visibility="direct"),
        status(4, "<p>Otro secreto</p>", visibility="private"),
        status(5, "<p>Respondo en público</p>", parent=3),
        status(6, ""),
    ]


def activity(number, content, to, cc=(), parent=None, summary=None):
    url, audience = "https://m.example/users/eva/statuses/{}".format, {"to": [*to], "cc": [*cc]}
    note = {"id": url(number), "type": "Note", "summary": summary, "inReplyTo": parent and url(parent)}
    note |= {"published": "2024-05-06T07:08:09Z", "content": content, **audience}
    return {"id": url(number) + "/activity", "type": "Create", "actor": "eva", **audience, "object": note}


def outbox():
    followers = "https://m.example/users/eva/followers"
    items = [
        activity(1, HTML, [PUBLIC], [followers], parent=2, summary="Política"),
        activity(2, "<p>Hoy llueve</p>", [followers], [PUBLIC]),
        activity(3, "<p>Un secreto</p>", [followers]),
        activity(4, "<p>Otro secreto</p>", ["https://m.example/users/ana"]),
        {
            "type": "Announce",
            "actor": "eva",
            "to": [PUBLIC],
            "object": "https://m.example/users/ana/statuses/1",
        },
    ]
    context = ["https://www.w3.org/ns/activitystreams", {"sensitive": "as:sensitive"}]
    head = {"@context": context, "id": "outbox.json", "type": "OrderedCollection"}
    return head | {"orderedItems": items, "totalItems": 5}


def uri(key):
    return f"at://did:plc:abc/app.bsky.feed.post/{key}"


def record(text, parent=None):
    made = {"$type": "app.bsky.feed.post", "text": text, "createdAt": "2024-05-06T07:08:09.000Z"}
    reference = {"uri": uri(parent), "cid": "c"}
    return made | ({"reply": {"root": reference, "parent": reference}} if parent else {})


def view(key, text, parent=None):
    made = {"uri": uri(key), "cid": "c", "author": {"did": "did:plc:abc", "handle": "eva.example"}}
    return made | {"record": record(text, parent), "indexedAt": "2025-01-01T00:00:00.000Z"}


def event(key, content, operation="create", collection="app.bsky.feed.post"):
    commit = {"rev": "r", "operation": operation, "collection": collection, "rkey": key}
    commit |= {"record": content, "cid": "c"} if content else {}
    return {"did": "did:plc:abc", "time_us": 1714979289000000, "kind": "commit", "commit": commit}
