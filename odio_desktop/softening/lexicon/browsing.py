"""What the Lexicon screen lists: texts to annotate, and each lemma in its contexts."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.wording import quote
from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.lexicon import REMOVED, VULGAR, Expression, Find
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold
from odio_desktop.corpus.tokens import SEARCHED_WORD
from odio_desktop.queue.search import Search
from odio_desktop.softening.lexicon.annotating import in_conflict, overlapping, unannotated
from odio_desktop.softening.lexicon.finding import Finds
from odio_desktop.softening.lexicon.saved import Context, SavedLexicon, lemma_key

if TYPE_CHECKING:
    from odio_desktop.softening.lexicon.finder import Lexicon

LISTS = {
    "open": tr("Unannotated finds"),
    "annotated": tr_as("texts", "Annotated"),
    "conflicts": tr("Conflicts"),
    "all": tr("All tweets"),
}


def _context(corpus: Corpus, row: int) -> Context:
    return corpus.items.ids[row], corpus.items.texts[row] or ""


def _open_rows(corpus: Corpus, saved_lexicon: SavedLexicon, finds: Finds) -> Flags:
    waiting = np.zeros(len(corpus.items), bool)
    waiting[finds.table[:, 0]] = True
    for context, entries in saved_lexicon.expressions.items():
        row = corpus.items.rows.get(context[0])
        if row is not None and waiting[row] and context == _context(corpus, row):
            waiting[row] = bool(unannotated(finds[row], entries))
    return waiting & ~corpus.excluded


def contexts_in(
    corpus: Corpus, saved_lexicon: SavedLexicon, finds: Finds, name: str, query: str
) -> list[Context]:
    annotated, wanted, items = saved_lexicon.expressions.items(), fold(query.strip()), corpus.items
    if name in ("open", "all"):
        listed = _open_rows(corpus, saved_lexicon, finds) if name == "open" else np.ones(len(items), bool)
        words = SEARCHED_WORD.findall(query)
        if words and query.strip() not in items.rows:
            listed &= Search(corpus).matches(" ".join(f"text:*{word}*" for word in words))
        pairs = compress(zip(items.ids, items.texts, strict=True), listed.tolist())
        contexts = [(item, text) for item, text in pairs if text]
        if words == [query] and query not in items.rows:
            return contexts  # only a phrase has to be looked for again
    elif name == "conflicts":
        contexts = [context for context, entries in annotated if in_conflict(entries)]
    else:
        contexts = [
            context for context, entries in annotated if any(e.body.verdict != REMOVED for e in entries)
        ]
    return [each for each in contexts if wanted in fold(" ".join(each))] if wanted else contexts


@dataclass(frozen=True)
class Occurrence:
    """A lemma in one of its contexts."""

    context: Context
    start: int
    end: int
    annotation: Expression | None


def concordance(corpus: Corpus, saved_lexicon: SavedLexicon, finds: Finds) -> dict[str, list[Occurrence]]:
    """By lemma, commonest first."""
    lemmas = defaultdict[str, list[Occurrence]](list)
    for lemma, entries in saved_lexicon.by_lemma.items():
        bodies = dict.fromkeys(entry.body for entry in entries)
        lemmas[lemma] = [
            Occurrence((each.source, each.context), each.start, each.end, each) for each in bodies
        ]
    waiting, key_of = _open_rows(corpus, saved_lexicon, finds), cache(lemma_key)
    for row, found in finds.among(waiting):
        said = saved_lexicon.expressions.get(context := _context(corpus, row))
        for find in unannotated(found, said) if said else found:
            lemmas[key_of(find.lemma)].append(Occurrence(context, find.start, find.end, None))
    return dict(sorted(lemmas.items(), key=lambda pair: (-len(pair[1]), pair[0])))


def proposal(
    saved_lexicon: SavedLexicon, lexicon: "Lexicon", context: Context, start: int, end: int
) -> tuple[Expression, str]:
    """What to fill the form with for a selection, and where that comes from."""
    from odio_desktop.softening.methods import fitting

    source, text = context
    span = Find(start, end, "")
    here = overlapping(saved_lexicon.expressions.get(context, ()), span)
    said = [entry for entry in here if entry.body.verdict != REMOVED]
    if said and in_conflict(here):
        rivals = "\n".join(f"{entry.author}: {_said(entry.body)}" for entry in here)
        advice = tr("In conflict. Saving settles it.")
        return replace(said[-1].body, start=start, end=end), f"{advice}\n{rivals}"
    if said and (said[-1].body.start, said[-1].body.end) == (start, end):
        body, author = said[-1].body, said[-1].author
        if body.verdict == VULGAR:
            return body, tr("Annotated by {author}.", author=author)
        return body, tr("Marked as not vulgar by {author}.", author=author)
    forms = ", ".join(quote(entry.body.form) for entry in said)
    replaced = [tr("Saving replaces {forms}.", forms=forms)] if said else []
    found = (find.lemma for find in lexicon.find(text) if (find.start, find.end) == (start, end))
    lemma = next(found, "") or lexicon.lemma_of(text[start:end])
    if earlier := saved_lexicon.by_lemma.get(lemma_key(lemma)):
        body = replace(earlier[-1].body, source=source, context=text, start=start, end=end)
        return body, " ".join(
            [tr("Not saved yet."), tr("The synonyms are from this lemma’s last annotation."), *replaced]
        )
    milder = fitting(text, Find(start, end, lemma), lexicon) or lexicon.milder(lemma)
    body = Expression(source, text, start, end, lemma, euphemistic=milder)
    origin = (
        tr("The synonyms are from your word list.")
        if lemma_key(lemma) in saved_lexicon.words
        else tr("The synonyms are from the model-labelled starter lexicon.")
    )
    return body, " ".join([tr("Not saved yet."), *[origin] * bool(body.euphemistic), *replaced])


def _said(body: Expression) -> str:
    if body.verdict != VULGAR:
        return tr("removed the annotation") if body.verdict == REMOVED else tr("not vulgar here")
    synonyms = (" / ".join(each) or "–" for each in (body.vulgar, body.common, body.euphemistic))
    return f"{quote(body.form)}, {body.lemma}; {'; '.join(synonyms)}"
