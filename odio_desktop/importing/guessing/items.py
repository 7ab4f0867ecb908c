"""Proposes the columns that say which item a row is about."""

from collections.abc import Iterator
from itertools import combinations

from odio_desktop.common.language import tr
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.guessing.candidate import Candidate
from odio_desktop.importing.guessing.profile import determines, grouped, nearly_all
from odio_desktop.importing.guessing.wide import alike
from odio_desktop.importing.items import ROUNDED
from odio_desktop.importing.options import DECISIONS, PREDICTIONS, Kind

_MOST_PARTS = 8  # of the columns that are tried in pairs as a key


def with_items(reading: Candidate) -> list[Candidate]:
    found = [_with_turns(each) for with_text in _texts(_by_headers(reading)) for each in _ids(with_text)]
    return [*found, *_finer(found[0])]


def _by_headers(reading: Candidate) -> Candidate:
    sample = reading.sample
    reading = reading.by_header(Kind.ID, headers.ID)
    # A column called "tweet" can hold either.
    reading = reading.by_header(
        Kind.ID, headers.TEXT, lambda n: header_key(n) != "text" and sample[n].is_numeric
    )

    def is_remark(name: str) -> bool:
        """A comment may be the annotator's."""
        if header_key(name) not in headers.NOTE:
            return False
        is_sparse = 2 * sample[name].filled < len(sample.rows)
        return is_sparse or bool(reading.has(Kind.ID) and (reading.role == DECISIONS or reading.varies(name)))

    reading = reading.by_header(Kind.TEXT, headers.TEXT, lambda name: not is_remark(name))
    if reading.has(Kind.TURN):
        reading = reading.by_header(Kind.TEXT, headers.REPLY)
    # Of a text in parts, such as a post and its reply, the last is the one to judge.
    parts = [header_key(name) for name in reversed(reading.free) if name.lower().startswith("text.")]
    reading = reading.by_header(Kind.TEXT, parts)
    reading = reading.by_header(Kind.ID, headers.MAYBE_ID, lambda name: not _is_shared(reading, name))
    first = next(iter(sample), "")
    if header_key(first).endswith("id") and header_key(first) not in (
        *headers.PERSON,
        *headers.MAYBE_PERSON,
        *headers.OF_A_VOTE,
    ):
        reading = reading.by_header(Kind.ID, [header_key(first)], lambda name: sample[name].is_unique)
    if reading.role == PREDICTIONS:
        return reading.by_header(Kind.PERSON, headers.MODEL)
    reading = reading.by_header(Kind.PERSON, headers.PERSON).by_header(Kind.ROUND, headers.ROUND)
    return reading.by_header(Kind.PERSON, headers.MAYBE_ADJUDICATOR if reading.role == DECISIONS else ())


def _texts(reading: Candidate) -> Iterator[Candidate]:
    """Prose that has about as many values as there are items."""
    sample, has_id = reading.sample, bool(reading.has(Kind.ID))
    prose = [
        name
        for name in (reading.open if reading.lacks(Kind.TEXT) else ())
        if sample[name].is_prose
        and sample[name].filled > 0.8 * len(sample.rows)
        and header_key(name) not in (*headers.NOTE, *headers.WORDS, *headers.SEVERAL_LABELS)
        and not headers.question_for(name, reading.questions)
        and not (reading.role == PREDICTIONS and headers.says_reasons(name))
        and not (has_id and reading.repeats and reading.varies(name) and sample[name].is_unique)
        and not (has_id and reading.repeats and 2 * sample[name].distinct < len(set(reading.items)))
    ]
    if has_id and not any(
        _is_shared(reading.giving(Kind.TEXT, n), reading.named(Kind.ID)[0])
        and _key(reading.giving(Kind.TEXT, n))
        for n in prose
    ):
        prose = [
            name
            for name in prose
            if not reading.varies(name) and reading.role not in (DECISIONS, PREDICTIONS)
        ]
    # What each voter wrote never comes again, and a wordy label has few values.
    prose = [name for name in prose if not sample[name].is_unique and sample[name].distinct > 7] or prose
    earlier = [name for name in prose if headers.is_earlier_turn(name)]
    if earlier and prose[-1] not in earlier:
        yield reading.giving(Kind.TEXT, prose[-1]).giving(Kind.TURN, *prose[prose.index(earlier[0]) : -1])
        return
    bulk = {name: sum(map(len, sample[name].times)) for name in prose}
    likely = sorted((name for name in prose if 3 * bulk[name] > max(bulk.values())), key=lambda n: -bulk[n])
    doubt = tr("It is not clear which column of “{name}” holds the text.", name=reading.table.name)
    for name in likely[:3]:
        yield reading.giving(Kind.TEXT, name, doubt=doubt if len(likely) > 1 else "")
    if not likely:
        yield reading


def _is_shared(reading: Candidate, name: str) -> bool:
    """Whether a column's values stand beside several texts as a rule. If a few do, the file has a fault."""
    profile, text = reading.sample[name], reading.has(Kind.TEXT)
    if not text or any(
        ROUNDED.fullmatch(cell) or (len(cell) > 15 and cell.endswith("000")) for cell in profile.times
    ):
        return False
    texts = [len(set(group)) for group in grouped(profile.cells, reading.sample[text].cells)]
    return sum(texts) - len(texts) >= max(2, sum(texts) / 10)


def _ids(reading: Candidate) -> Iterator[Candidate]:
    name, text, sample = reading.has(Kind.ID), reading.has(Kind.TEXT), reading.sample
    told = reading.options.id is not None or reading.table.roles or reading.has(Kind.KEY)
    if told or (name and headers.find_column(name, [*reading.options.columns])):
        yield reading
    elif not text:
        yield from _ids_without_texts(reading)
    elif not name:
        yield _found_id(reading, reading.is_familiar)
    elif _is_shared(reading, name):
        yield _key(reading) or (
            reading.giving(Kind.KEY, name) if headers.is_of_several_items(name) else reading
        )
    else:
        yield reading
        by_text = reading.giving(Kind.IGNORED, name)
        if (
            sample[name].is_unique
            and len(sample.rows) > 3
            and len(set(by_text.items)) <= len(sample.rows) * 2 / 3
        ):
            doubt = tr(
                "In “{name}”, texts repeat while “{column}” never does, so it may number the votes "
                "rather than the items.",
                name=reading.table.name,
                column=name,
            )
            by_text = _found_id(by_text, False)
            person = by_text.has(Kind.PERSON)
            is_evident = person and len(sample.rows) >= 12 and by_text.once_each(person)
            yield by_text.adding({}, 1 if is_evident else -0.5, doubt)


def _codes(reading: Candidate) -> list[str]:
    """The columns that could name an item, those with `id` in their headers first."""
    sample = reading.sample
    found = [
        name
        for name in reading.open
        if (sample[name].is_code or (headers.says_id(name) and sample[name].is_full))
        and header_key(name) not in (*headers.MAYBE_PERSON, *headers.ANY_LABEL, *headers.COUNT)
        and not headers.question_for(name, reading.questions)
        and not sample[name].is_structured
    ]
    return sorted(found, key=lambda name: (not headers.says_id(name), len(set(map(len, sample[name].times)))))


def _parts(reading: Candidate) -> list[str]:
    """Those of them that stay the same with the text."""
    texts = reading.sample[reading.named(Kind.TEXT)[0]].cells
    return [
        name
        for name in _codes(reading)
        if len(set(zip(texts, reading.sample[name].cells, strict=True))) <= 1.3 * len(set(texts))
    ][:_MOST_PARTS]


def _key(reading: Candidate) -> Candidate | None:
    """The id that several texts share, with the column that tells them apart."""
    name, texts = reading.named(Kind.ID)[0], reading.sample[reading.named(Kind.TEXT)[0]].cells
    for part in _parts(reading):
        if determines(reading.rows([name, part]), texts):
            is_enough = determines(reading.sample[part].cells, texts)
            return reading.giving(Kind.CONTEXT if is_enough else Kind.KEY, name).giving(Kind.ID, part)
    return None


def _found_id(reading: Candidate, is_familiar: bool) -> Candidate:
    """Ids are for good, so a file with a familiar header keeps those that have always come from its texts."""
    sample, parts = reading.sample, _parts(reading)
    texts = sample[reading.named(Kind.TEXT)[0]]
    for name in parts:
        own = sample[name]
        is_regular = (
            headers.says_id(name)
            or not own.is_numeric
            or _is_numbering(own.values, len(sample.rows) < len(reading.table))
        )
        if is_regular and determines(own.cells, texts.cells) and own.distinct >= max(3, 0.9 * texts.distinct):
            parts_texts = own.distinct > texts.distinct and (headers.says_id(name) or not own.is_unique)
            return reading.giving(Kind.ID, name) if parts_texts or not is_familiar else reading
    for pair in () if is_familiar else combinations(parts, 2):
        whole, part = sorted(pair, key=lambda name: sample[name].is_numeric)
        # The sentences of each document are numbered from the start.
        starts = [not {"0", "1"}.isdisjoint(own) for own in grouped(sample[whole].cells, sample[part].labels)]
        is_key = len(set(reading.rows(pair))) >= texts.distinct and determines(
            reading.rows(pair), texts.cells
        )
        if is_key and sample[part].is_whole and nearly_all(sum(starts), len(starts)):
            return reading.giving(Kind.KEY, whole).giving(Kind.ID, part)
    wholes = [name for name in _codes(reading) if headers.is_of_several_items(name) and reading.varies(name)]
    return reading.giving(Kind.KEY, *wholes[:1])


def _is_numbering(values: set[str], is_sampled: bool) -> bool:
    """Unlike a count of likes: long numbers, or short ones with few gaps."""
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 40]
    return bool(numbers) and (
        is_sampled or min(numbers) > 9999 or max(numbers) - min(numbers) < 2 * len(numbers)
    )


def _ids_without_texts(reading: Candidate) -> Iterator[Candidate]:
    sample, codes, person = reading.sample, _codes(reading), reading.has(Kind.PERSON)
    doubt = tr("It is not clear which columns of “{name}” tell its items apart.", name=reading.table.name)
    if name := reading.has(Kind.ID):
        yield reading
        for part in filter(headers.says_id, codes if person and not reading.once_each(person) else ()):
            keyed = reading.giving(Kind.KEY, name).giving(Kind.ID, part, score=0.5, doubt=doubt)
            if person and keyed.repeats and keyed.once_each(person):
                yield keyed
        return
    found = [reading.giving(Kind.ID, name, doubt=doubt) for name in codes if sample[name].distinct > 4]
    found = [each for each in found if not _is_by_ratings(each)]
    parts = [*filter(headers.says_id, codes)][:_MOST_PARTS]
    if person and (headers.numbered(parts) or not any(each.once_each(person) for each in found)):
        pairs = (
            reading.giving(Kind.KEY, a).giving(Kind.ID, b, doubt=doubt) for a, b in combinations(parts, 2)
        )
        found = [each for each in pairs if each.once_each(person)] or found
    # One row for each voter describes them, or is a form.
    found = [] if person and sample[person].is_unique else [each for each in found if each.repeats] or found
    found.sort(key=lambda each: -len(set(each.items)))
    yield from found[:2] or [_by_words(reading)]


def _is_by_ratings(reading: Candidate) -> bool:
    """The steps of a scale come unevenly often, and a voter gives the same one again."""
    name, person = reading.named(Kind.ID)[0], reading.has(Kind.PERSON)
    own = reading.sample[name]
    is_scale = own.is_whole and max(own.numbers) <= 10 and len(set(own.times.values())) > 1
    return is_scale and not (own.is_unique or headers.says_id(name) or (person and reading.once_each(person)))


def _by_words(reading: Candidate) -> Candidate:
    """Beside a column for each voter, a word or a pair of words is what they judged."""
    words = [name for name in reading.open if _has_many_words(reading, name)]
    if not (0 < len(words) < 3 and reading.lacks(Kind.TEXT)) or reading.has(Kind.PERSON):
        return reading
    worded = reading.giving(Kind.TURN, *words[:-1]).giving(Kind.TEXT, words[-1])
    return worded if alike(worded) and not worded.repeats else reading


def _has_many_words(reading: Candidate, name: str) -> bool:
    own = reading.sample[name]
    return own.is_full and own.distinct > 7 and not (own.is_numeric or own.is_time or own.is_structured)


def _finer(reading: Candidate) -> Iterator[Candidate]:
    """Rows with one text may be several items, which a second text or an id tells apart."""
    sample, options, text = reading.sample, reading.options, reading.has(Kind.TEXT)
    if not (text and reading.repeats) or reading.named(Kind.ID, Kind.TURN) or reading.table.roles:
        return
    varying = [n for n in reading.open if reading.varies(n) and header_key(n) not in headers.NOTE]
    finer = reading
    for name in [n for n in varying if sample[n].is_prose and _has_many_words(reading, n)][:1]:
        is_told = options.text or text in options.columns
        first, last = (name, text) if is_told else sorted((name, text), key=[*sample].index)
        finer = finer.giving(Kind.TURN, first).giving(Kind.TEXT, last)
    is_wide = not reading.has(Kind.PERSON) and bool(alike(finer))
    if is_wide and reading.lacks(Kind.ID):
        finer = finer.giving(Kind.ID, *[n for n in _codes(finer) if sample[n].is_unique][:1])
    if finer.roles != reading.roles and (is_wide or finer.repeats):
        doubt = tr("Rows of “{name}” with one text may be different items.", name=reading.table.name)
        yield finer.adding({}, -0.5, doubt)


def _with_turns(reading: Candidate) -> Candidate:
    """Without ids, prose that goes with the item and parts equal texts belongs to it."""
    if reading.has(Kind.ID) or reading.has(Kind.TURN) or not reading.repeats or reading.options.context:
        return reading
    turns = [
        name
        for name in reading.open
        if headers.is_earlier_turn(name) and reading.sample[name].is_prose and reading.varies(name)
    ]
    return reading.giving(Kind.TURN, *turns)
