"""Changes to the lexicon, each as the entries of one undo step."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.entries import Action, Entry
from odio_desktop.corpus.lexicon import (
    INNOCENT,
    LANGUAGES,
    REMOVED,
    VULGAR,
    Expression,
    Find,
    Language,
    Rewrite,
    Word,
)
from odio_desktop.corpus.state import Corpus
from odio_desktop.softening.lexicon.saved import SavedLexicon, lemma_key
from odio_desktop.softening.lexicon.word_lists import check_lemma

Entries = list[Entry[Any]]
Span = Expression | Find


def overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def overlapping(entries: Iterable[Entry[Expression]], span: Span) -> list[Entry[Expression]]:
    return [entry for entry in entries if overlap(entry.body, span)]


def in_conflict(entries: Sequence[Entry[Expression]]) -> bool:
    """Whether merged copies say different things of the same words of one context."""
    return any(a.body != b.body and overlap(a.body, b.body) for a, b in combinations(entries, 2))


def unannotated(finds: Iterable[Find], entries: Sequence[Entry[Expression]]) -> list[Find]:
    said = [entry for entry in entries if entry.body.verdict != REMOVED]
    return [find for find in finds if not overlapping(said, find)]


def cleared(find: Find, entries: Sequence[Entry[Expression]]) -> bool:
    return {entry.body.verdict for entry in overlapping(entries, find)} == {INNOCENT}


def corrected(finds: Iterable[Find], entries: Sequence[Entry[Expression]]) -> list[Find]:
    """A text's vulgar expressions: those annotated, and the finds of which nobody has said anything."""
    spans = unannotated(finds, entries)
    for body in (entry.body for entry in reversed(entries) if entry.body.verdict == VULGAR):
        if not any(overlap(body, span) for span in spans):
            spans.append(Find(body.start, body.end, lemma_key(body.lemma)))
    return sorted(spans, key=lambda span: span.start)


def _put(action: Action, body: Any, standing: Sequence[Entry[Any]]) -> None:
    if [entry.body for entry in standing] != [body]:
        action.add(body, replaces=standing)


def add_expression(action: Action, saved_lexicon: SavedLexicon, body: Expression) -> None:
    if not (0 <= body.start < body.end <= len(body.context) and body.form.strip()):
        raise user_error("Select the expression in the text first.")
    if body.verdict == VULGAR:
        check_lemma(body.form)
        body = replace(body, lemma=check_lemma(body.lemma))
    _put(action, body, overlapping(saved_lexicon.expressions.get((body.source, body.context), ()), body))


def plan_expression(corpus: Corpus, body: Expression, by: str) -> Entries:
    action = begin_as(corpus, by)
    add_expression(action, SavedLexicon(corpus), body)
    return action.entries


def plan_words(corpus: Corpus, words: Iterable[Word], by: str, *, adding: bool = False) -> Entries:
    """When `adding`, a word keeps the synonyms that it has."""
    action, listed = begin_as(corpus, by), SavedLexicon(corpus).words
    for word in words:
        key = lemma_key(check_lemma(word.lemma))
        standing = listed.get(key, [])
        kept = [synonym for entry in standing if adding for synonym in entry.body.milder]
        _put(action, Word(key, tuple(dict.fromkeys([*kept, *word.milder])), word.verdict), standing)
    return action.entries


def plan_rewrite(corpus: Corpus, body: Rewrite, by: str) -> Entries:
    action, every = begin_as(corpus, by), SavedLexicon(corpus).rewrites.get((body.source, body.context), [])
    _put(action, body, [entry for entry in every if entry.body.synonyms == body.synonyms])
    return action.entries


def plan_language(corpus: Corpus, code: str, by: str) -> Entries:
    if code not in LANGUAGES:
        raise user_error("The language is one of {names}.", names=", ".join(LANGUAGES))
    action = begin_as(corpus, by)
    _put(action, Language(code), corpus.log.standing(Language))
    return action.entries
