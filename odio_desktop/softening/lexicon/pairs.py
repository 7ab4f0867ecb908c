"""The parallel corpus of vulgar and softened sentences that follows from the annotation."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.common.tasks import Progress, Task
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.lexicon import INNOCENT, VULGAR, Expression, Rewrite
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting.plain import save_columns
from odio_desktop.softening.lexicon.annotating import corrected, in_conflict, unannotated
from odio_desktop.softening.lexicon.saved import Context, SavedLexicon, Wordlist
from odio_desktop.softening.lexicon.spelling import shared_start

if TYPE_CHECKING:
    from odio_desktop.softening.lexicon.finder import Lexicon

DRAFTED, EDITED = "drafted", "edited"
STATES = {
    DRAFTED: tr_as("pair", "Drafted"),
    EDITED: tr_as("pair", "Edited"),
    "form": tr_as("pair", "Check the form"),
    "vulgar": tr_as("pair", "Still vulgar"),
    "conflict": tr_as("pair", "In conflict"),
    "left_out": tr_as("pair", "Left out"),
}
_LEAD = 20  # characters
Notes = tuple[Sequence[Entry[Expression]], Sequence[Entry[Rewrite]]]


@dataclass(frozen=True)
class Pair:
    """A vulgar sentence and its softened version."""

    source: str
    vulgar: str
    softened: str
    synonyms: tuple[str, ...]
    state: str
    rivals: tuple[str, ...] = ()  # the edits in conflict, each with its author
    swearing: tuple[str, ...] = ()  # what remains of it in a draft

    @property
    def is_ready(self) -> bool:
        return self.state in (DRAFTED, EDITED)

    @property
    def excerpts(self) -> tuple[str, str]:
        """Both sentences from a little before they differ, for a list that cuts them short."""
        shared = shared_start(self.vulgar, self.softened) if self.vulgar != self.softened else 0
        start = self.vulgar.rfind(" ", 0, max(shared - _LEAD, 0)) + 1
        dots = "…" if start else ""
        return dots + self.vulgar[start:], dots + self.softened[start:]


def notes_on(saved_lexicon: SavedLexicon, context: Context) -> Notes:
    return saved_lexicon.expressions.get(context, []), saved_lexicon.rewrites.get(context, [])


def pairs_of(context: Context, notes: Notes, lexicon: "Lexicon") -> list[Pair]:
    """A pair for each milder synonym. Several expressions advance through their synonyms together."""
    from odio_desktop.softening.methods import drafted

    (source, text), (entries, rewrites) = context, notes
    bodies = {(e.body.start, e.body.end): e.body for e in entries if e.body.verdict == VULGAR}
    spans = corrected((), entries)
    options = [bodies[span.start, span.end].milder or ("",) for span in spans]
    innocent = {entry.body.form for entry in entries if entry.body.verdict == INNOCENT}
    waiting = [text[find.start : find.end] for find in unannotated(lexicon.find(text), entries)]
    pairs = {}
    for turn in range(max(map(len, options), default=0)):
        synonyms = tuple(milder[min(turn, len(milder) - 1)] for milder in options)
        chosen = [(span, mild) for span, mild in zip(spans, synonyms, strict=True) if mild]
        draft, agrees = drafted(text, chosen, lexicon)
        # An annotation may cover only a part of a phrase, and a synonym may itself be vulgar.
        found = [draft[find.start : find.end] for find in lexicon.find(draft)]
        kept = [text[span.start : span.end] for span, mild in zip(spans, synonyms, strict=True) if not mild]
        left = [form for form in found if not any(form in cleared for cleared in innocent)]
        swearing = tuple(dict.fromkeys([*waiting, *kept, *left]))
        state = (
            "conflict" if in_conflict(entries) else "vulgar" if swearing else DRAFTED if agrees else "form"
        )
        pairs[synonyms] = Pair(source, text, draft, synonyms, state, swearing=swearing)
    # An edit outlives the synonyms that it began from.
    for synonyms in dict.fromkeys(entry.body.synonyms for entry in rewrites):
        edits = {entry.body.softened: entry.author for entry in rewrites if entry.body.synonyms == synonyms}
        draft, edit = pairs[synonyms].softened if synonyms in pairs else "", list(edits)[-1]
        if len(edits) > 1:
            rivals = tuple(
                f"{author}: {draft if each is None else each or '–'}" for each, author in edits.items()
            )
            pairs[synonyms] = Pair(source, text, edit or draft, synonyms, "conflict", rivals)
        elif edit or (edit == "" and draft):
            pairs[synonyms] = Pair(source, text, edit or draft, synonyms, EDITED if edit else "left_out")
    return list(pairs.values())


def drafting(saved_lexicon: SavedLexicon) -> Task[dict[Context, list[Pair]]]:
    notes = {
        context: notes_on(saved_lexicon, context)
        for context in saved_lexicon.expressions | saved_lexicon.rewrites
    }
    return Task(partial(draft_all, saved_lexicon.wordlist, notes))


def draft_all(
    wordlist: Wordlist, notes: dict[Context, Notes], progress: Progress
) -> dict[Context, list[Pair]]:
    lexicon, pairs = wordlist.lexicon(), {}
    for done, (context, own) in enumerate(notes.items()):
        if done % 100 == 0:
            progress(done, len(notes))
        pairs[context] = pairs_of(context, own, lexicon)
    return pairs


def all_pairs(corpus: Corpus) -> list[Pair]:
    return [pair for pairs in drafting(SavedLexicon(corpus)).run().values() for pair in pairs]


def _ready(pairs: Iterable[Pair]) -> list[Pair]:
    return list({(p.source, p.vulgar, p.softened): p for p in pairs if p.is_ready}.values())


def training_pairs(corpus: Corpus) -> list[tuple[str, str]]:
    return [(pair.vulgar, pair.softened) for pair in _ready(all_pairs(corpus))]


def tally(pairs: Iterable[Pair]) -> str:
    counts = Counter(pair.state for pair in pairs)
    return ", ".join(
        f"{title.lower()}: {number(counts[state])}" for state, title in STATES.items() if counts[state]
    )


def export_pairs(pairs: Sequence[Pair], out: Path) -> dict[str, Any]:
    ready, others = _ready(pairs), [pair for pair in pairs if not pair.is_ready]
    left_out = " " + tr("Not written: {tally}.", tally=tally(others)) if others else ""
    if not ready:
        raise OdioError(tr("No pair is ready. Annotate expressions with milder synonyms first.") + left_out)
    columns = {
        "id": [pair.source for pair in ready],
        "vulgar": [pair.vulgar for pair in ready],
        "softened": [pair.softened for pair in ready],
        "state": [pair.state for pair in ready],
    }
    save_columns(out, columns)
    return {
        "pairs": len(ready),
        "left_out": dict(Counter(pair.state for pair in others)),
        "summary": tr("Wrote the pairs to {file} ({tally}).", file=out, tally=tally(ready)) + left_out,
    }
