"""The log in words: what an action did, and what has happened to an item."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from odio_desktop.common.bidi import isolated
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.wording import quote
from odio_desktop.corpus.entries import (
    BULK,
    AcceptedError,
    Audit,
    Decision,
    Entry,
    Exclusion,
    Guide,
    Import,
    KeptPair,
    Mending,
    ModelAside,
    OptionSplit,
    Release,
    Removal,
    Rename,
    Retest,
    RetestAnswer,
    RetestEnd,
    Review,
    Run,
    SetAside,
    Skip,
    SvmSettings,
    VoteBatch,
    VoterAside,
)
from odio_desktop.corpus.entries import log_order as by_log_order
from odio_desktop.corpus.lexicon import LANGUAGES, REMOVED, VULGAR, Language, LexiconBody, Rewrite, Word
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten, tweets
from odio_desktop.corpus.titles import (
    answer_title,
    answers_title,
    decisions_title,
    question_title,
    remarks_on,
)


@dataclass(frozen=True)
class Event:
    """A line of an item's history."""

    entry: Entry[Any]
    what: str
    remarks: str
    fate: str  # "undone", "replaced", or empty while it stands


def describe_action(corpus: Corpus, entries: Sequence[Entry[Any]]) -> str:
    """A phrase that can follow "Undid" or "Last:"."""
    if not entries:
        return tr("nothing")
    first = entries[0]
    if isinstance(first.body, Removal):
        removed = corpus.log.get(first.body.entries[0])
        file = quote(removed.body.file) if removed else tr("a file")
        if any(isinstance(entry.body, Import) for entry in entries):
            return tr("the new reading of {file}", file=file)
        return tr("the removal of {file}", file=file)
    if isinstance(first.body, Import):
        files = [quote(entry.body.file) for entry in entries if isinstance(entry.body, Import)]
        return tr("the import of {what}", what=", ".join(files))
    if isinstance(first.body, Rename):
        old, new = shorten(first.body.label or first.question, 40), shorten(first.body.to, 40)
        if first.body.merges:
            return tr("the merging of labels into “{key}”", key=shorten(entries[-1].body.to, 40))
        return tr("the renaming of “{old}” to “{new}”", old=old, new=new)
    if isinstance(first.body, Scheme) and isinstance(last := entries[-1].body, Review | OptionSplit):
        reopened = len(last.items) if isinstance(last, Review) else 0
        return tr("the splitting of a label, with {tweets} to review", tweets=tweets(reopened))
    if isinstance(first.body, Scheme) and entries[-1].question:
        question = quote(question_title(corpus.scheme, entries[-1].question))
        return tr("the promotion of free text to a label of {question}", question=question)
    if isinstance(first.body, Guide):
        return tr("a new version of the guide")
    if isinstance(first.body, Scheme):
        return tr("a new version of the scheme")
    if (
        phrase := _about_the_lexicon(entries)
        or _about_consistency(corpus.scheme, entries)
        or _about_the_project(corpus.scheme, first)
    ):
        return phrase
    items = {entry.item for entry in entries}
    in_bulk = isinstance(first.body, Decision) and first.body.mode == BULK
    if in_bulk and (len(items) > 1 or not _is_remark(corpus, first)):
        return tr(
            "the bulk decision {answer} for {tweets}",
            answer=answer_title(corpus.scheme, first),
            tweets=tweets(len(items)),
        )
    if len(items) > 1:
        return tr("{changes:,} changes to {tweets}", changes=len(entries), tweets=tweets(len(items)))
    alike = [entry for entry in entries if type(entry.body) is type(first.body)]
    row = corpus.items.rows.get(first.item)
    text = None if row is None else corpus.items.texts[row]
    between = ", " if corpus.scheme.declared is corpus.scheme else "; "  # a set has commas of its own
    what = between.join(_what(corpus, own) for own in _by_answer(corpus, alike))
    return tr("{what} for “{text}”", what=what, text=isolated(shorten(text or first.item, 40)))


def item_history(corpus: Corpus, row: int) -> list[Event]:
    """Newest first."""
    log, item = corpus.log, corpus.items.ids[row]
    chains: list[tuple[Any, str]] = [(Decision, key) for key in corpus.scheme.keys]
    by_fate: dict[str, list[Entry[Any]]] = {}
    for kind, key in [*chains, (Exclusion, ""), (SetAside, ""), (Mending, "")]:
        standing = log.standing(kind, item, key)
        for entry in log.chain(kind, item, key):
            fate = "" if entry in standing else tr("replaced") if log.is_live(entry) else tr("undone")
            by_fate.setdefault(fate, []).append(entry)
    events = []
    for fate, entries in by_fate.items():
        for own in _by_answer(corpus, entries):
            events.append(Event(own[0], _what(corpus, own), _remarks(own[0].body), fate))
    return sorted(events, key=lambda event: by_log_order(event.entry), reverse=True)


def _remarks(body: Decision | Exclusion | SetAside | Mending) -> str:
    if isinstance(body, Mending):
        texts = tr("Original: {original}\nMended: {text}", original=body.original, text=body.text)
        return "" if body.text == body.original else texts
    return body.reason if isinstance(body, Exclusion) else remarks_on(body)


def _about_consistency(scheme: Scheme, entries: Sequence[Entry[Any]]) -> str:
    body = entries[0].body
    if isinstance(body, RetestAnswer):
        title = answers_title(scheme, [(each.question, each.body.label, each.body.spans) for each in entries])
        return tr("the answer {title} in the re-test", title=title)
    if isinstance(body, Retest):
        return tr("the drawing of a re-test of {tweets}", tweets=tweets(len(body.decisions)))
    if isinstance(body, RetestEnd):
        return tr("the ending of the re-test")
    return tr("keeping both decisions of a pair") if isinstance(body, KeptPair) else ""


def _about_the_lexicon(entries: Sequence[Entry[Any]]) -> str:
    body = entries[0].body
    if not isinstance(body, LexiconBody):
        return ""
    if isinstance(body, Language):
        return tr("{language} as the lexicon’s language", language=LANGUAGES[body.code])
    if isinstance(body, Rewrite):
        return tr("the softened sentence for “{text}”", text=isolated(shorten(body.context, 40)))
    if len(entries) > 1:
        if isinstance(body, Word):
            return tr("the import of {n:,} words", n=len(entries))
        return tr("the import of {n:,} expressions", n=len(entries))
    words = shorten(body.lemma if isinstance(body, Word) else body.form, 40)
    if body.verdict == VULGAR and isinstance(body, Word):
        return tr("“{words}” on the word list", words=words)
    if body.verdict == VULGAR:
        return tr("the annotation of “{words}”", words=words)
    if body.verdict == REMOVED:
        return tr("the removal of “{words}”", words=words)
    return tr("“{words}” as not vulgar", words=words)


def _about_the_project(scheme: Scheme, entry: Entry[Any]) -> str:
    body = entry.body
    if isinstance(body, VoterAside):
        voter = shorten(body.voter, 40)
        if body.on:
            return tr("setting aside the votes of “{voter}”", voter=voter)
        return tr("counting the votes of “{voter}” again", voter=voter)
    if isinstance(body, ModelAside):
        model = shorten(body.model, 40)
        if body.on:
            return tr("switching off the model “{model}”", model=model)
        return tr("switching on the model “{model}”", model=model)
    asked = scheme.find(entry.question)
    key = quote(asked.declared.title if asked else entry.question)
    if isinstance(body, Run):
        return tr("a finished run on {question}, which the Models screen shows", question=key)
    if isinstance(body, SvmSettings):
        return tr("the SVM’s new settings for {question}", question=key)
    if isinstance(body, AcceptedError):
        return tr("the accepted error on {question}", question=key)
    if isinstance(body, Audit):
        return tr("the audit sample of {tweets} on {question}", tweets=tweets(len(body.items)), question=key)
    if isinstance(body, Review):
        return tr(
            "the reopening of {tweets} for review on {question}", tweets=tweets(len(body.items)), question=key
        )
    return tr("the release “{name}”", name=shorten(body.name, 40)) if isinstance(body, Release) else ""


def _earlier(corpus: Corpus, entry: Entry[Decision]) -> Entry[Decision] | None:
    saved = corpus.log.get(entry.replaces[0]) if len(entry.replaces) == 1 else None
    return saved and corpus.log.read(saved)


def _is_remark(corpus: Corpus, entry: Entry[Decision]) -> bool:
    """Whether it is its author's earlier answer again, with another note or tags."""
    earlier, body = _earlier(corpus, entry), entry.body
    if earlier is None or earlier.author != entry.author:
        return False
    same_answer = (earlier.body.answer, earlier.body.review) == (body.answer, body.review)
    return same_answer and remarks_on(earlier.body) != remarks_on(body)


def _by_answer(corpus: Corpus, entries: Sequence[Entry[Any]]) -> list[list[Entry[Any]]]:
    """Each by itself, but for the options of a tick-all question that were saved together."""
    groups: dict[object, list[Entry[Any]]] = {}
    for entry in entries:
        question = corpus.scheme.find(entry.question)
        is_option = question is not None and question.is_option
        key = (entry.action, entry.author, question.declared.key) if question and is_option else entry.id
        groups.setdefault(key, []).append(entry)
    return list(groups.values())


def _what(corpus: Corpus, entries: Sequence[Entry[Any]]) -> str:
    entry, body = entries[0], entries[0].body
    if isinstance(body, Exclusion):
        return tr_as("tweet", "Excluded") if body.on else tr("Brought back")
    if isinstance(body, SetAside):
        return tr_as("tweet", "Set aside") if body.on else tr("No longer set aside")
    if isinstance(body, Mending):
        return tr("Original text brought back") if body.text == body.original else tr("Text mended")
    if isinstance(body, Skip):
        return tr("the skip")
    if isinstance(body, VoteBatch):
        votes = [(each.question, each.body.labels[0], each.body.details.get(0, "")) for each in entries]
        return tr("the vote {label}", label=answers_title(corpus.scheme, votes))
    title = decisions_title(corpus.scheme, entries)
    earlier = _earlier(corpus, entry)
    if _is_remark(corpus, entry):
        return tr("Note or tags on {title}", title=title)
    if len(entries) == 1 and earlier and earlier.body.answer != body.answer:
        return tr("{title} in place of {earlier}", title=title, earlier=answer_title(corpus.scheme, earlier))
    return tr("{title} on review", title=title) if body.review else title
