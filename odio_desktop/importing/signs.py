"""Tests files that are understood for signs of a misread that no column's role explains, and asks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from pathlib import PurePath

from odio_desktop.common.language import tr
from odio_desktop.corpus.answers import UNDECIDABLE
from odio_desktop.corpus.scheme import spelling
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.labels import Value
from odio_desktop.importing.options import DECISIONS, VOTES, ImportOptions, Kind, ValueMap, listed
from odio_desktop.importing.people import answers_once_each, could_be_one_voter
from odio_desktop.importing.readings import ImportQuestion, Reading, as_decisions, offer

_SAMPLE = 2_000


def check_whose(files: Sequence[Columns], corpus: Corpus, options: ImportOptions) -> None:
    """Experts' files are not taken for votes, nor several experts for one."""
    decided = [each for each in files if each.role == DECISIONS and _is_nameless(each)]
    if options.voter_per_file is None and options.by.strip() and _overlap(decided):
        raise ImportQuestion(
            tr("These files decide the same items, so each may be another expert’s."),
            [_one_each(options), offer(tr("All by {name}", name=options.by), options, voter_per_file=False)],
        )
    likely = [each for each in files if not options.role and _is_like_decisions(each, corpus)]
    if not likely or options.voter_per_file:
        return
    cause = tr(
        "{names} may hold experts’ decisions rather than votes.", names=listed([c.table.name for c in likely])
    )
    votes = offer(tr("Votes"), options, role=VOTES)
    if len(likely) < len(files):
        raise ImportQuestion(cause + " " + tr("If so, import them by themselves, after the votes."), [votes])
    raise ImportQuestion(cause, [decisions_reading(files, options), votes])


def decisions_reading(files: Sequence[Columns], options: ImportOptions) -> Reading:
    if not all(map(_is_nameless, files)):
        return offer(tr("Decisions, by the experts that the file names"), options, role=DECISIONS)
    if _overlap(files):
        return _one_each(options)
    return as_decisions(tr("Decisions"), options, files[0].table)


def _one_each(options: ImportOptions) -> Reading:
    return offer(
        tr("Decisions, each file’s by the expert that it is named after"),
        options,
        role=DECISIONS,
        voter_per_file=True,
    )


def _is_nameless(columns: Columns) -> bool:
    return not (columns.table.person or columns.named(Kind.PERSON) or columns.named(Kind.VOTER_LABELS))


def _overlap(files: Sequence[Columns]) -> bool:
    """Most of their answers are on an item and a question that another of them has."""
    asked = [{role.question for role in each.roles.values()} - {""} for each in files]
    own = [set(each.items) for each in files] if len(files) > 1 else []
    return any(
        asked[a] & asked[b] and 2 * len(own[a] & own[b]) > min(len(own[a]), len(own[b]))
        for a, b in combinations(range(len(own)), 2)
    )


def _is_like_decisions(columns: Columns, corpus: Corpus) -> bool:
    table = columns.table
    if (
        columns.role != VOTES
        or table.holds
        or any(map(columns.named, (Kind.COUNT, Kind.LABEL_COUNTS, Kind.YES_COUNTS, Kind.NESTED)))
    ):
        return False
    name = (
        table.sheet if table.sheet and ": " in table.name else PurePath(table.name.rpartition(": ")[2]).stem
    )
    labels = columns.named(Kind.LABEL)
    if headers.says_expert(name):
        return True
    if not (could_be_one_voter(columns) and answers_once_each(columns)):
        return False
    if headers.says_final(name) or any(
        headers.says_final(each) or headers.says_expert(each) for each in labels
    ):
        return True
    if any(UNDECIDABLE in table.columns[each][:_SAMPLE] for each in labels):
        return True
    # One answer each to just the items that the crowd left open.
    rows = [corpus.items.rows.get(item) for item in columns.items[:_SAMPLE]]
    for key in (columns.roles[each].question for each in labels if len(rows) >= 20 and not table.person):
        if (answers := corpus.answers.get(key)) and answers.counts.sum() >= 2 * len(corpus.items):
            unsettled = answers.gold < 0
            if unsettled.mean() < 0.6 and sum(row is not None and unsettled[row] for row in rows) > 0.9 * len(
                rows
            ):
                return True
    return False


def check_spellings(values: Sequence[Value], options: ImportOptions) -> None:
    """A new question's labels may be respellings of each other."""
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for value in values:
        if value.label and not value.mapped:
            rows[value.question][value.label] += value.rows
    twins = dict(pair for own in rows.values() for pair in _respellings(own))
    if twins:
        rare, usual = next(iter(twins.items()))
        raise ImportQuestion(
            tr("“{rare}” may be another spelling of the label “{usual}”.", rare=rare, usual=usual),
            [
                offer(
                    tr("Slips for other labels: {values}", values=listed([*twins])),
                    options,
                    maps=[ValueMap(*pair) for pair in twins.items()],
                ),
                offer(tr("Labels of their own"), options, maps=[ValueMap(each, each) for each in twins]),
            ],
        )


def _respellings(rows: Counter[str]) -> Iterator[tuple[str, str]]:
    words = [
        label
        for label, _ in rows.most_common()
        if len(header_key(label)) > 3 and not set(label) & set("0123456789+:=")
    ]
    for usual, rare in combinations(words, 2):
        one, other = spelling(usual), spelling(rare)
        is_slip = 20 * rows[rare] <= rows[usual] and one[0] == other[0] and abs(len(one) - len(other)) < 2
        if header_key(one) == header_key(other) or (
            is_slip and SequenceMatcher(None, one, other).ratio() > 0.82
        ):
            yield rare, usual
