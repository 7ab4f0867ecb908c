"""Puts whole readings of a table together, lowers those that show signs of a misread, and ranks them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from odio_desktop.common.language import tr
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.guessing import familiar, long, wide
from odio_desktop.importing.guessing.candidate import ENOUGH_ROWS, NAMED, POSSIBLE, UNLIKELY, Candidate
from odio_desktop.importing.guessing.items import with_items
from odio_desktop.importing.guessing.leftovers import follows_votes
from odio_desktop.importing.guessing.lists import votes_in_cells
from odio_desktop.importing.guessing.named import as_answers
from odio_desktop.importing.guessing.people import with_people
from odio_desktop.importing.guessing.predictions import as_predictions, model_rival
from odio_desktop.importing.options import DECISIONS, ITEMS, PREDICTIONS, VOTES, Kind

_WIDE = (Kind.VOTER_LABELS, Kind.LABEL_COUNTS, Kind.YES_COUNTS, Kind.NESTED)


def ranked(named: list[Candidate]) -> list[Candidate]:
    """The best first."""
    if not len(named[0].table):
        return [_with_role(with_items(named[0])[0])]
    framed = [each for reading in named for items in with_items(reading) for each in with_people(items)]
    found = [
        _with_role(checked) for each in framed for whole in _answers(each) for checked in _checked(whole)
    ]
    found.sort(key=lambda each: -each.score)
    first = framed[0]
    if not (first.role or first.table.holds or first.table.roles) and (model := model_rival(first, found[0])):
        found.insert(0, model)
    distinct: dict[object, Candidate] = {}
    for each in found:
        held = frozenset((name, role) for name, role in each.roles.items() if role.kind is not Kind.IGNORED)
        distinct.setdefault((each.role, held), each)
    return [*distinct.values()]


def _answers(reading: Candidate) -> Iterator[Candidate]:
    if reading.role in (ITEMS, PREDICTIONS):
        yield as_predictions(reading) if reading.role == PREDICTIONS else reading
        return
    is_told = _has_labels(reading)
    if not reading.table.roles:
        reading = familiar.with_spans_and_options(reading)
    if reading.options.labels or (is_told and reading.table.roles):
        yield reading
        return
    one_voter = bool(reading.named(Kind.PERSON, Kind.START))
    by_headers = [reading] if one_voter else [*familiar.several_votes_in_a_row(reading)]
    in_cells = [] if by_headers[0].answers else [*votes_in_cells(reading)]
    if any(each.score >= reading.score + NAMED for each in in_cells):
        yield from map(familiar.with_known_questions, in_cells)
        return
    named = [whole for each in by_headers for whole in _with_plain_label(familiar.with_known_questions(each))]
    named = [each.adding({}, NAMED) for each in named]
    if is_told or reading.has(Kind.START):
        yield from named
        return
    labels = [name for each in named for name in each.named(Kind.LABEL)]
    proposals = [*in_cells, *_by_values(reading, labels, bool(named))]
    for each in proposals:
        # Under a familiar header may stand the final label, beside the votes under others.
        if finals := [name for name in labels if name in each.free and follows_votes(each, name)]:
            each = _answering_as(each, finals[0]).adding({}, 0.1)
            named = [replace(own, score=reading.score + POSSIBLE) for own in named]
        yield familiar.with_known_questions(each)
    yield from named or [reading.adding({}, POSSIBLE) if reading.answers else _without_answers(reading)]
    for each in named if reading.repeats and labels else ():
        # Further columns of labels are on offer.
        yield from (replace(more, score=each.score - 1) for more in [*long.one_answer_in_a_row(each)][-1:])


def _by_values(reading: Candidate, labels: list[str], is_named: bool) -> Iterator[Candidate]:
    """`labels` have familiar headers."""
    rest = reading.giving(Kind.IGNORED, *labels)
    if not is_named or (labels and reading.repeats and not any(map(reading.varies, labels))):
        found = long.one_answer_in_a_row(rest)
        yield from (
            each.without(*labels) for each in found if not is_named or all(map(each.varies, each.answers))
        )
    if not reading.answers:
        yield from wide.texts_in_headers(reading)
    if not (reading.has(Kind.PERSON) or reading.repeats):
        yield from (each.without(*labels) for each in wide.voters_in_columns(rest))
        yield from () if reading.role == DECISIONS else wide.counts_in_columns(reading)


def _answering_as(reading: Candidate, final: str) -> Candidate:
    """The votes are on the question that their final label's header names."""
    question = headers.question_for(final, reading.questions)
    if not question or len({reading.roles[name].question for name in reading.answers}) > 1:
        return reading
    return reading.adding(
        {name: replace(reading.roles[name], question=question.key) for name in reading.answers}
    )


def _has_labels(reading: Candidate) -> bool:
    """Marked words usually stand beside a label."""
    return len(reading.answers) > len(reading.named(Kind.SPANS))


def _with_plain_label(reading: Candidate) -> Iterator[Candidate]:
    """The reading, if its headers name any answers. One such as `label` names no question."""
    if _has_labels(reading):
        yield reading
        return
    names = [name for name in reading.free if header_key(name) in headers.ANY_LABEL]
    doubt = tr("It is not clear which columns of “{name}” hold answers.", name=reading.table.name)
    for name in [name for name in names if reading.varies(name)] or names:
        yield reading.adding(as_answers(reading, Kind.LABEL, name), 0, doubt if len(names) > 1 else "")
    finals = [n for n in reading.open if headers.says_final(n) and reading.sample[n].is_few]
    if not names and not reading.repeats and not wide.alike(reading):
        for name in finals[:2]:
            yield reading.adding(as_answers(reading, Kind.LABEL, name), -1.5 * (not reading.role), doubt)


def _without_answers(reading: Candidate) -> Candidate:
    """Texts only, unless something says that answers are there to be found."""
    vague = any(
        header_key(name) in headers.SEVERAL_LABELS and reading.sample[name].count(lambda c: c.strip("[]{} "))
        for name in reading.free
    )
    differing = reading.repeats and any(map(reading.varies, reading.open))
    if (
        reading.role
        or reading.table.holds
        or vague
        or differing
        or reading.named(Kind.PERSON, Kind.COUNT)
        or not reading.has(Kind.TEXT)
    ):
        return replace(reading, score=min(reading.score, 0) + UNLIKELY - 0.5)
    return replace(reading, role=ITEMS, score=reading.score + POSSIBLE - reading.repeats)


def _with_role(reading: Candidate) -> Candidate:
    decides = header_key(reading.has(Kind.PERSON) or "") in headers.ADJUDICATOR
    return replace(reading, role=reading.role or reading.table.holds or (DECISIONS if decides else VOTES))


def _checked(reading: Candidate) -> Iterator[Candidate]:
    """The reading at the score that its signs leave it, and the readings that they point to."""
    if (
        reading.table.roles
        or reading.options.labels
        or any(name in reading.options.columns for name in reading.answers)
    ):
        yield reading
        return
    if reading.repeats and reading.named(*_WIDE):
        reading = reading.adding({}, -1)
    counts = reading.named(Kind.LABEL_COUNTS)
    if len(counts) > 1 and reading.score >= NAMED and _lacks_votes(reading, counts):
        reading = reading.adding({}, -2)
    if flag := _agreement_column(reading):
        doubt = tr("“{name}” may say whether the other voters agree.", name=flag)
        yield reading.giving(Kind.IGNORED, flag, score=0.02, doubt=doubt)
    majorities, likeliest = _majorities_among_voters(reading)
    for name in majorities:
        doubt = tr(
            "“{name}” always equals the majority of the other voters, so it may be their final label.",
            name=name,
        )
        yield reading.without(name).adding({}, 0.01, doubt)
    if likeliest and not majorities:
        yield reading.without(likeliest).adding({}, -0.995)  # first on offer, but not asked about
        warning = tr(
            "“{name}” is counted as a voter, but comes last and is outvoted least. If it holds final labels, "
            'ignore it, since they inflate alpha (in a command, --column "{name}=ignored").',
            name=likeliest,
        )
        reading = replace(reading, table=reading.table.with_warnings(warning))
    if asked := _question_column(reading):
        doubt = tr(
            "One voter has several rows on an item, and “{name}” may say which question each answers.",
            name=asked,
        )
        yield reading.giving(Kind.QUESTION, asked, score=0.01, doubt=doubt)
    yield reading


def _lacks_votes(reading: Candidate, counts: list[str]) -> bool:
    """Many rows have no votes, beside other columns of such numbers."""
    rows = [*zip(*(reading.sample[name].numbers for name in counts), strict=True)]
    others = (reading.sample[name] for name in reading.open if not headers.is_of_a_post(name))
    most = max(map(max, rows), default=0)
    beside = any(own.is_whole and 0 in own.numbers and 1 < max(own.numbers) <= 3 * most + 3 for own in others)
    return beside and sum(not any(row) for row in rows) > max(1, len(rows) / 10)


def _agreement_column(reading: Candidate) -> str | None:
    """Of three columns of yes and no, each says whether the other two agree, so the last is taken."""
    names = reading.named(Kind.VOTER_LABELS)
    for name in reversed(names) if 2 < len(names) <= 30 and len(reading.items) >= ENOUGH_ROWS else ():
        own = reading.sample[name]
        if len(own.values) == 2:
            others = zip(*(reading.sample[each].labels for each in names if each != name), strict=True)
            agreed = [len(set(row)) == 1 for row in others]
            if len(set(zip(agreed, own.labels, strict=True))) == 2 and 1 < sum(agreed) < len(agreed) - 1:
                return name
    return None


def _majorities_among_voters(reading: Candidate) -> tuple[list[str], str]:
    """Those that are never outvoted; and the last column, if it may be final labels that overrule a few."""
    names = reading.named(Kind.VOTER_LABELS)
    if not 3 < len(names) <= 30 or reading.has(Kind.WHO) or len({reading.roles[name] for name in names}) > 1:
        return [], ""
    agreed, differed, disputed = Counter[str](), Counter[str](), 0
    for row in zip(*(reading.sample[name].labels for name in names), strict=True):
        votes = Counter(filter(None, row))
        disputed += len(votes) > 1
        for name, label in zip(names, row, strict=True) if len(votes) > 1 else ():
            if label:
                is_lead = votes[label] - 1 >= max(n for other, n in votes.items() if other != label)
                (agreed if is_lead else differed)[name] += 1
    # Among a few disputed items, some good voter is never outvoted.
    least = 20 if len(headers.numbered(names)) == 1 and all(map(headers.is_numbered, names)) else 3
    found = [
        name
        for name in names
        if agreed[name] >= max(least, 0.8 * disputed) and differed[name] <= disputed / 40
    ]
    last = names[-1]
    is_apart = (
        not (headers.is_numbered(last) and headers.numbered(names)) and 2 * agreed[last] > disputed >= 5
    )
    return found[::-1], last if is_apart and differed[last] <= min(differed[n] for n in names) else ""


def _question_column(reading: Candidate) -> str | None:
    """Many voters answer an item twice, but never under one value of this column."""
    slot = [*reading.item_columns, *reading.named(Kind.PERSON, Kind.ROUND)]
    if not reading.has(Kind.PERSON) or len(reading.answers) != 1 or not reading.has(Kind.LABEL):
        return None
    rows = len(reading.items)
    if len(set(reading.rows(slot))) > 0.6 * rows or rows < 12:
        return None
    names = (name for name in long.like_labels(reading) if not reading.sample[name].is_numeric)
    return next((name for name in names if len(set(reading.rows([*slot, name]))) > 0.95 * rows), None)
