"""What the Lexicon screen lists: texts to annotate, and each lemma in its contexts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from odio_desktop.corpus.lexicon import REMOVED, VULGAR, Expression, Find
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold
from odio_desktop.project.lexicon.annotating import in_conflict, overlapping, unannotated
from odio_desktop.project.lexicon.finding import Finds
from odio_desktop.project.lexicon.notebook import Context, Notebook, lemma_key

if TYPE_CHECKING:
    from odio_desktop.softening.lexicon import Lexicon

LISTS = {"open": "Unannotated finds", "annotated": "Annotated", "conflicts": "Conflicts", "all": "All tweets"}


def _context(corpus: Corpus, row: int) -> Context:
    return corpus.items.ids[row], corpus.items.texts[row] or ""


def _open_rows(corpus: Corpus, notebook: Notebook, finds: Finds) -> Iterable[tuple[int, Context]]:
    for row in finds:
        entries = notebook.expressions.get(context := _context(corpus, row))
        if not corpus.excluded[row] and (not entries or unannotated(finds[row], entries)):
            yield row, context


def contexts_in(corpus: Corpus, notebook: Notebook, finds: Finds, name: str, query: str) -> list[Context]:
    annotated = notebook.expressions.items()
    if name == "open":
        contexts = [context for _, context in _open_rows(corpus, notebook, finds)]
    elif name == "all":
        contexts = [
            (item, text) for item, text in zip(corpus.items.ids, corpus.items.texts, strict=True) if text
        ]
    elif name == "conflicts":
        contexts = [context for context, entries in annotated if in_conflict(entries)]
    else:
        contexts = [
            context for context, entries in annotated if any(e.body.verdict != REMOVED for e in entries)
        ]
    wanted = fold(query.strip())
    return [each for each in contexts if wanted in fold(" ".join(each))] if wanted else contexts


@dataclass(frozen=True)
class Occurrence:
    context: Context
    start: int
    end: int
    annotation: Expression | None


def concordance(corpus: Corpus, notebook: Notebook, finds: Finds) -> dict[str, list[Occurrence]]:
    """By lemma, commonest first."""
    lemmas = defaultdict[str, list[Occurrence]](list)
    for lemma, entries in notebook.by_lemma.items():
        bodies = dict.fromkeys(entry.body for entry in entries)
        lemmas[lemma] = [
            Occurrence((each.source, each.context), each.start, each.end, each) for each in bodies
        ]
    for row, context in _open_rows(corpus, notebook, finds):
        for find in unannotated(finds[row], notebook.expressions.get(context, [])):
            lemmas[lemma_key(find.lemma)].append(Occurrence(context, find.start, find.end, None))
    return dict(sorted(lemmas.items(), key=lambda pair: (-len(pair[1]), pair[0])))


def proposal(
    notebook: Notebook, lexicon: "Lexicon", context: Context, start: int, end: int
) -> tuple[Expression, str]:
    """What to fill the form with for a selection, and where that comes from."""
    from odio_desktop.softening.methods import fitting

    source, text = context
    span = Find(start, end, "")
    here = overlapping(notebook.expressions.get(context, ()), span)
    said = [entry for entry in here if entry.body.verdict != REMOVED]
    if said and in_conflict(here):
        rivals = "\n".join(f"{entry.author}: {_said(entry.body)}" for entry in here)
        return replace(said[-1].body, start=start, end=end), f"In conflict. Saving settles it.\n{rivals}"
    if said and (said[-1].body.start, said[-1].body.end) == (start, end):
        body = said[-1].body
        return (
            body,
            f"{'Annotated' if body.verdict == VULGAR else 'Marked as not vulgar'} by {said[-1].author}.",
        )
    replaced = f" Saving replaces “{'”, “'.join(entry.body.form for entry in said)}”." if said else ""
    found = (find.lemma for find in lexicon.find(text) if (find.start, find.end) == (start, end))
    lemma = next(found, "") or lexicon.lemma_of(text[start:end])
    if earlier := notebook.by_lemma.get(lemma_key(lemma)):
        body = replace(earlier[-1].body, source=source, context=text, start=start, end=end)
        return body, f"Not saved yet. The synonyms are from this lemma’s last annotation.{replaced}"
    milder = fitting(text, Find(start, end, lemma), lexicon) or lexicon.milder(lemma)
    body = Expression(source, text, start, end, lemma, euphemistic=milder)
    origin = "your word list" if lemma_key(lemma) in notebook.words else "the model-labelled starter lexicon"
    return body, "Not saved yet." + f" The synonyms are from {origin}." * bool(body.euphemistic) + replaced


def _said(body: Expression) -> str:
    if body.verdict != VULGAR:
        return "removed the annotation" if body.verdict == REMOVED else "not vulgar here"
    synonyms = (" / ".join(each) or "–" for each in (body.vulgar, body.common, body.euphemistic))
    return f"“{body.form}”, {body.lemma}; {'; '.join(synonyms)}"
