"""The log and the votes in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from odio_desktop.common.language import built_in_caption, tr, tr_as, tr_n
from odio_desktop.common.wording import quote
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import (
    ASSISTED,
    BLIND,
    BULK,
    IMPORTED,
    Audit,
    Decision,
    Entry,
    Exclusion,
    Guide,
    Import,
    Release,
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
from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import person_key, shorten, tweets

MODE_TITLES = {
    BLIND: tr_as("decision", "blind"),
    ASSISTED: tr_as("decision", "assisted"),
    BULK: tr_as("decision", "bulk"),
    IMPORTED: tr_as("decision", "imported"),
}
_ORDER_TITLES = {
    "corrections": tr_as("order", "Corrections"),
    "uncertain": tr_as("order", "Uncertain"),
    "disagreement": tr_as("order", "Disagreement"),
    "random": tr_as("order", "Random"),
    "file": tr_as("order", "File"),
}


@dataclass(frozen=True)
class Event:
    """A line of an item's history."""

    entry: Entry[Any]
    what: str
    remarks: str
    fate: str  # "undone", "replaced", or empty while it stands


def order_title(order: str) -> str:
    return _ORDER_TITLES.get(order, order)


def flag_title(corpus: Corpus, row: int) -> str:
    return (
        tr_as("tweet", "excluded")
        if corpus.excluded[row]
        else tr_as("tweet", "set aside")
        if corpus.set_aside[row]
        else ""
    )


def percent(probability: float) -> str:
    """A model is never certain, so rounding must not say that it is."""
    return "<1%" if probability < 0.005 else ">99%" if probability >= 0.995 else f"{probability:.0%}"


def vote_split(counts: Ints) -> str:
    """`2–1` in the scheme's order for two labels; for more, the counts that are not 0, largest first."""
    numbers = counts.tolist()
    shown = numbers if len(numbers) == 2 else sorted(filter(None, numbers), reverse=True)
    return "–".join(map(str, shown))


def crowd_lead(question: Question, counts: Ints) -> str:
    """`Hate 2–1`, `tied 1–1` or `no votes`."""
    ranked = sorted(counts.tolist(), reverse=True)
    if not ranked[0]:
        return tr("no votes")
    split = "–".join(map(str, [*ranked[:2], *filter(None, ranked[2:])]))
    tied = len(ranked) > 1 and ranked[0] == ranked[1]
    return f"{tr('tied') if tied else question.labels[int(counts.argmax())].title} {split}"


def answer_title(scheme: Scheme, entry: Entry[Decision]) -> str:
    label = entry.body.label
    return (
        tr("Undecidable") if label is None else _label_title(scheme, entry.question, label, entry.body.detail)
    )


def _label_title(scheme: Scheme, key: str, label: str, detail: str) -> str:
    question = scheme.find(key)
    title = question.label(label).title if question and label in question.label_keys else label
    return f"{title} ({detail})" if detail else title


def remarks_on(body: Decision | SetAside) -> str:
    note = body.note if isinstance(body, Decision) else body.reason
    return " ".join(filter(None, [note, *(f"[{built_in_caption('tag', tag)}]" for tag in body.tags)]))


def describe_action(corpus: Corpus, entries: Sequence[Entry[Any]]) -> str:
    """A phrase that can follow "Undid" or "Last:"."""
    if not entries:
        return tr("nothing")
    first = entries[0]
    if isinstance(first.body, Import):
        files = [quote(entry.body.file) for entry in entries if isinstance(entry.body, Import)]
        return tr("the import of {what}", what=", ".join(files))
    if isinstance(first.body, Scheme) and entries[-1].question:
        return tr("the promotion of free text to a label of {question}", question=entries[-1].question)
    if isinstance(first.body, Guide | Scheme):
        return (
            tr("a new version of the guide")
            if isinstance(first.body, Guide)
            else tr("a new version of the scheme")
        )
    if phrase := _about_the_lexicon(entries) or _about_the_project(first):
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
    what = ", ".join(_what(corpus, entry) for entry in alike)
    return tr("{what} for “{text}”", what=what, text=shorten(text or first.item, 40))


def item_history(corpus: Corpus, row: int) -> list[Event]:
    """Newest first."""
    log, item = corpus.log, corpus.items.ids[row]
    chains: list[tuple[Any, str]] = [(Decision, key) for key in corpus.scheme.keys]
    events = []
    for kind, key in [*chains, (Exclusion, ""), (SetAside, "")]:
        standing = log.standing(kind, item, key)
        for entry in log.chain(kind, item, key):
            fate = "" if entry in standing else tr("replaced") if log.is_live(entry) else tr("undone")
            body: Any = entry.body
            remarks = body.reason if isinstance(body, Exclusion) else remarks_on(body)
            events.append(Event(entry, _what(corpus, entry), remarks, fate))
    return sorted(events, key=lambda event: by_log_order(event.entry), reverse=True)


def _about_the_lexicon(entries: Sequence[Entry[Any]]) -> str:
    body = entries[0].body
    if not isinstance(body, LexiconBody):
        return ""
    if isinstance(body, Language):
        return tr("{language} as the lexicon’s language", language=LANGUAGES[body.code])
    if isinstance(body, Rewrite):
        return tr("the softened sentence for “{text}”", text=shorten(body.context, 40))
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


def _about_the_project(entry: Entry[Any]) -> str:
    body = entry.body
    if isinstance(body, VoterAside):
        voter = shorten(body.voter, 40)
        if body.on:
            return tr("setting aside the votes of “{voter}”", voter=voter)
        return tr("counting the votes of “{voter}” again", voter=voter)
    key = entry.question
    if isinstance(body, Run):
        return tr("a finished run on {question}, which the Models screen shows", question=key)
    if isinstance(body, SvmSettings):
        return tr("the SVM’s new settings for {question}", question=key)
    if isinstance(body, Audit):
        return tr("the audit sample of {tweets} on {question}", tweets=tweets(len(body.items)), question=key)
    if isinstance(body, Review):
        return tr(
            "the reopening of {tweets} for review on {question}", tweets=tweets(len(body.items)), question=key
        )
    return tr("the release “{name}”", name=shorten(body.name, 40)) if isinstance(body, Release) else ""


def _earlier(corpus: Corpus, entry: Entry[Decision]) -> Entry[Decision] | None:
    return corpus.log.get(entry.replaces[0]) if len(entry.replaces) == 1 else None


def _is_remark(corpus: Corpus, entry: Entry[Decision]) -> bool:
    """Whether it is its author's earlier answer again, with another note or tags."""
    earlier, body = _earlier(corpus, entry), entry.body
    if earlier is None or earlier.author != entry.author:
        return False
    same_answer = (earlier.body.label, earlier.body.review) == (body.label, body.review)
    return same_answer and remarks_on(earlier.body) != remarks_on(body)


def _what(corpus: Corpus, entry: Entry[Any]) -> str:
    body = entry.body
    if isinstance(body, Exclusion):
        return tr_as("tweet", "Excluded") if body.on else tr("Brought back")
    if isinstance(body, SetAside):
        return tr_as("tweet", "Set aside") if body.on else tr("No longer set aside")
    if isinstance(body, Skip):
        return tr("the skip")
    if isinstance(body, VoteBatch):
        label = _label_title(corpus.scheme, entry.question, body.labels[0], body.details.get(0, ""))
        return tr("the vote {label}", label=label)
    title = answer_title(corpus.scheme, entry)
    earlier = _earlier(corpus, entry)
    if _is_remark(corpus, entry):
        return tr("Note or tags on {title}", title=title)
    if earlier and earlier.body.label != body.label:
        return tr("{title} in place of {earlier}", title=title, earlier=answer_title(corpus.scheme, earlier))
    return tr("{title} on review", title=title) if body.review else title


def held_out_score(question: Question, prediction: Prediction) -> str:
    scope = tr("for {label}", label=question.labels[0].title) if len(question.labels) == 2 else "(macro)"
    return tr_n(
        prediction.trained_on,
        "Held-out F1 {f1:.2f} {scope}, on {n:,} gold label",
        "Held-out F1 {f1:.2f} {scope}, on {n:,} gold labels",
        f1=prediction.f1,
        scope=scope,
    )


def reveal(corpus: Corpus, answers: Answers, prediction: Prediction | None, row: int, author: str) -> str:
    """What was hidden from a blind adjudicator, for once the answer is in."""
    parts = [tr("Crowd: {lead}", lead=crowd_lead(answers.question, answers.counts[row]))]
    if prediction:
        best = int(prediction.suggestion[row].argmax())
        parts.append(
            tr(
                "Suggested: {label} {percent}",
                label=answers.question.labels[best].title,
                percent=percent(prediction.suggestion[row, best]),
            )
        )
    for entry in answers.decisions.get(row, ()):
        if person_key(entry.author) != person_key(author):
            parts.append(f"{entry.author}: {answer_title(corpus.scheme, entry)}")
    return "  ·  ".join(parts)
