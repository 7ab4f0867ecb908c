"""One ballot as a page that needs nothing but a browser. Its sources are in `resources/ballot/`."""

import json
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from string import Template
from typing import Any

from odio_desktop.common.bidi import is_right_to_left
from odio_desktop.common.folders import resource
from odio_desktop.common.language import LANGUAGES, language, speaking
from odio_desktop.corpus.ballot_keys import BallotKeys, short_hash
from odio_desktop.corpus.scheme import Label, Question
from odio_desktop.corpus.spans import Units
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.tools.ballot import VERSION
from odio_desktop.scheme.files import guide_of
from odio_desktop.teamwork.ballot_wording import wording

_LINK = re.compile(r'<a href="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)  # not translated: a pattern


@dataclass(frozen=True)
class Ballot:
    """What one page asks."""

    voter: str  # empty if they type their name
    rows: list[int]
    checks: list[int]
    questions: Sequence[Question]  # as declared
    round: str


def ballot_html(corpus: Corpus, ballot: Ballot, title: str) -> str:
    page, style, script = (
        resource("ballot", f"page.{ending}").read_text("utf-8") for ending in ("html", "css", "js")
    )
    data = _data(corpus, ballot, title)
    return Template(page).substitute(
        language=language(),
        title=escape(title),
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        # With no “<” in it, nothing in a tweet can end the element.
        data=json.dumps(data, separators=(",", ":")).replace("<", r"\u003c"),
        no_script=escape("\n\n".join(each["words"]["noScript"] for each in data["languages"].values())),
    )


def _hash(source: str) -> str:
    return b64encode(sha256(source.encode()).digest()).decode()


def _data(corpus: Corpus, ballot: Ballot, title: str) -> dict[str, Any]:
    keys, has_spans = BallotKeys.for_writing(corpus.log), any(each.takes_spans for each in ballot.questions)
    rows = [(row, False) for row in ballot.rows] + [(row, True) for row in ballot.checks]
    # By their keys, which look random, the tweets lose every trace of how they were chosen.
    tweets = sorted((_tweet(corpus, keys, *each, has_spans) for each in rows), key=lambda each: each["key"])
    asked = [(each.key, each.kind, each.label_keys) for each in ballot.questions]
    # A page written again with a better guide or caption is the same ballot, and keeps the voters' progress.
    identity = [ballot.round, asked, [each["key"].partition("-")[0] for each in tweets]]
    return {
        "version": VERSION,
        "id": short_hash(json.dumps(identity)),
        "project": keys.project,
        "title": title,
        "round": ballot.round,
        "voter": ballot.voter,
        "languages": {code: _in_language(corpus, ballot, code) for code in LANGUAGES},
        "questions": [*map(_question, ballot.questions)],
        "tweets": tweets,
    }


def _tweet(corpus: Corpus, keys: BallotKeys, row: int, is_check: bool, has_spans: bool) -> dict[str, Any]:
    items, text = corpus.items, corpus.items.texts[row] or ""
    tweet = {
        "key": keys.key(items.ids[row], text, is_check=is_check),
        "text": text,
        "rtl": is_right_to_left(text),
        "turns": items.turns(row, corpus.scheme.context),
    }
    if has_spans:
        units = Units(text)
        tweet["words"] = [*zip(units.start.tolist(), units.end.tolist(), strict=True)]
    return tweet


def _question(question: Question) -> dict[str, Any]:
    return {
        "key": question.key,
        "kind": question.kind,
        "scale": question.level != "nominal",
        "when": question.when and [question.when.question, question.when.label],
        "labels": [
            {"key": label.key, "digit": digit, "freeText": label.free_text}
            for label, digit in zip(question.labels, question.shortcuts, strict=True)
        ],
    }


def _in_language(corpus: Corpus, ballot: Ballot, code: str) -> dict[str, Any]:
    with speaking(code):
        return {
            "name": LANGUAGES[code],
            "words": wording(),
            "guide": _guide_html(guide_of(corpus)),
            "titles": [[each.title for each in _with_labels(question)] for question in ballot.questions],
        }


def _with_labels(question: Question) -> list[Question | Label]:
    return [question, *question.labels]


def _guide_html(markdown: str) -> str:
    """Markup stays text, a picture gives way to its description, and a link to its words and address."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default")
    parser.add_render_rule("image", lambda _, tokens, at, *__: escape(tokens[at].content))
    html: str = parser.render(markdown)
    # The parser has escaped every “<” and quotation mark of the user's, so these are its own tags.
    return re.sub(r' style="text-align:\w+"', "", _LINK.sub(_link_as_text, html))


def _link_as_text(link: re.Match[str]) -> str:
    return link[2] if link[1] == link[2] else f"{link[2]} ({link[1]})"
