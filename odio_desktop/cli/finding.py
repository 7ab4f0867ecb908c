"""`odio find`."""

from argparse import Namespace
from functools import reduce
from pathlib import Path

import numpy as np

from odio_desktop.cli.command import Commands, Output, add_overwrite, show_progress
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.scheme import YES
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, tidy_name, tweets
from odio_desktop.corpus.tick_all import TickAllState, state_of
from odio_desktop.exporting import write_rows
from odio_desktop.project.project import Project
from odio_desktop.queue.query import with_accents
from odio_desktop.queue.search import Search
from odio_desktop.queue.selection import FILTERS, Selection, default_questions, members

# The others need what only the window works out.
_FILTERS = [name for name in FILTERS if name not in ("picked", "inconsistent")]


def register(commands: Commands) -> None:
    parser = commands.add("find", _find, tr("List the items that a search finds."))
    parser.add_argument(
        "query", metavar="QUERY", help=tr('words, "a phrase", rat*, -without, a OR b, /regex/')
    )
    parser.add_argument("--accents", action="store_true", help=tr("tell accents apart"))
    parser.add_argument("--filter", choices=_FILTERS, default="all", metavar="NAME", help=", ".join(_FILTERS))
    parser.add_argument(
        "--label", metavar="QUESTION=LABEL", action="append", default=[], help=tr("only with this gold label")
    )
    parser.add_argument("--by", metavar="NAME", help=tr("only those that this person has decided"))
    parser.add_argument("--out", metavar="FILE", type=Path, help=tr("also write them as a table for reading"))
    add_overwrite(parser)


def _find(options: Namespace) -> Output:
    query = with_accents(options.query, True) if options.accents else options.query
    with Project.open(options.project) as project:
        corpus, search = project.corpus, Search(project.corpus)
        blind, selection = corpus.kept_blind, Selection(tuple(default_questions(corpus)), options.filter)
        found = search.matches(query, lambda entry, row: not blind[row])
        wanted = _with_labels(corpus, options.label)
        if options.by is not None:
            wanted.append(_decided_by(corpus, options.by))
        if options.filter != "all":
            wanted.append(np.any(members(corpus, project.predictions, selection), axis=0))
        # Being listed would give away a label, as under most filters.
        withheld = (
            found & blind & bool(options.label or options.by or not FILTERS[options.filter].shows_audit)
        )
        rows = np.flatnonzero(reduce(np.logical_and, wanted, found & ~withheld)).tolist()
        warnings, lines = [], []
        if count := int(withheld.sum()):
            warnings.append(
                tr_n(
                    count,
                    "This list leaves out {n:,} tweet that is to be decided blind.",
                    "This list leaves out {n:,} tweets that are to be decided blind.",
                )
            )
        if options.out:
            summary = write_rows(corpus, options.out, rows, show_progress, overwrite=options.overwrite)
            warnings += summary.warnings
            lines.append(tr("Wrote {paths}.", paths=options.out))
    ids, texts = corpus.items.ids, corpus.items.texts
    items = [{"id": ids[row], "text": texts[row], "hits": search.spans(query, row)} for row in rows]
    listed = (
        [] if options.out else [f"{ids[row]}  {tidy_name(texts[row] or tr('(no text)'))}" for row in rows]
    )
    return Output(
        items, "\n".join([*listed, tr("Found {tweets}.", tweets=tweets(len(rows))), *lines]), warnings
    )


def _with_labels(corpus: Corpus, pairs: list[str]) -> list[Flags]:
    """For each question named, the items that have any of the labels given for it."""
    wanted: dict[str, Flags] = {}
    for pair in pairs:
        key, equals, label = pair.partition("=")
        if not equals:
            raise user_error("“{pair}” is not of the form QUESTION=LABEL.", pair=pair)
        key = corpus.scheme.present_key(key)
        wanted[key] = _with_label(corpus, key, label) | wanted.get(key, False)
    return [*wanted.values()]


def _with_label(corpus: Corpus, key: str, typed: str) -> Flags:
    state = state_of(corpus, key)
    if isinstance(state, TickAllState):
        option = state.options[state.question.label_keys.index(state.question.require_label(typed))]
        return np.asarray(option.gold == option.question.label_keys.index(YES))
    if state.spans and (label := state.question.declared.find_label(typed)):
        spans = (state.gold_spans(row) or () for row in range(len(state.gold)))
        return np.array([any(span.label == label for span in each) for each in spans], bool)
    return np.asarray(state.gold == state.question.label_keys.index(state.question.require_label(typed)))


def _decided_by(corpus: Corpus, name: str) -> Flags:
    if person_key(name) not in {person_key(entry.author) for entry in corpus.log}:
        raise user_error("Nobody called “{name}” has worked on this project.", name=name)
    return np.asarray(np.any([each.decided_by(name) for each in corpus.answers.values()], axis=0))
