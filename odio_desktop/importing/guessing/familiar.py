"""Proposes the answers that headers name: questions, their labels and options, and numbered voters."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import PICK_ONE, SPANS, TICK_ALL
from odio_desktop.formats.marks import lacks_offsets, offset
from odio_desktop.formats.table import first_named, header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import holds_spans, lists_characters, yes_or_no
from odio_desktop.importing.guessing.candidate import Candidate
from odio_desktop.importing.guessing.named import as_answers
from odio_desktop.importing.options import DECISIONS, ColumnRole, Kind, listed

Roles = dict[str, ColumnRole]


def with_spans_and_options(reading: Candidate) -> Candidate:
    reading = reading.adding(_span_columns(reading))
    if reading.options.labels:
        return reading
    marked = [
        name
        for name in reading.free
        if (holds_spans if name == "spans" else lists_characters)(reading.sample[name].cells)
    ]
    reading = reading.adding(as_answers(reading, Kind.SPANS, *marked))
    return reading.adding(_option_columns(reading))


def several_votes_in_a_row(reading: Candidate) -> Iterator[Candidate]:
    """Counts under labels, and a column for each voter."""
    counts = _counts_of_known_labels(reading)
    readings = [reading.adding(counts)]
    if counts and all(name[-1].isdecimal() for name in counts) and reading.values(counts) <= {"0", "1"}:
        doubt = tr(
            "The columns {names} may count the votes for each label, or hold a voter each.",
            names=listed([*counts]),
        )
        voters = {name: ColumnRole(Kind.VOTER_LABELS, role.question) for name, role in counts.items()}
        readings = [reading.adding(roles, 0, doubt) for roles in (counts, voters)]
    for each in readings:
        for find in (_marked_counts, _numbered, _per_question):
            each = each.adding(find(each))
        yield each


def with_known_questions(reading: Candidate) -> Candidate:
    """Beside the votes themselves, a single label or count is their majority or total."""
    several = {reading.roles[name].question for name in reading.answers}
    counted = reading.named(Kind.LABEL, Kind.OPTION, Kind.START, Kind.YES_COUNTS, Kind.CHOICES)
    if several and not (counted or reading.options.count):
        reading = reading.giving(Kind.IGNORED, *reading.named(Kind.COUNT))
    asked = {name: headers.question_for(name, reading.questions) for name in reading.free}
    return reading.adding(
        {name: ColumnRole(Kind.LABEL, q.key) for name, q in asked.items() if q and q.key not in several}
    )


def _span_columns(reading: Candidate) -> Roles:
    """The start and the end, with the columns that go with them."""
    roles, questions, free = reading.roles, reading.questions, reading.free
    held = {role.kind: name for name, role in roles.items()}
    start = held.get(Kind.START) or first_named(headers.START, free)
    end = held.get(Kind.END) or first_named(headers.END, free)
    if not start or not end:
        return {}
    if not (start in roles or end in roles or _are_offsets(reading, start, end)):
        return {}
    spanning = [each for each in questions if each.kind == SPANS]
    others = {each.key for each in questions if each.kind != SPANS}
    told = [name for name, role in roles.items() if role.kind is Kind.LABEL and role.question not in others]
    named = {name: found.key for name in free if (found := headers.question_for(name, spanning))}
    unasked = [name for name in free if not headers.question_for(name, questions)]
    label = next(iter([*told, *named]), None) or first_named(headers.SPAN_LABEL, unasked)
    keys = [roles[name].question for name in (start, label) if name and name in roles]
    keys += [*named.values(), reading.options.question, spanning[0].key if len(spanning) == 1 else SPANS]
    key = next(filter(None, keys))
    found_roles = {start: ColumnRole(Kind.START, key), end: ColumnRole(Kind.END)}
    if label:
        found_roles[label] = ColumnRole(Kind.LABEL, key)
    if Kind.QUOTE not in held and (quote := first_named(headers.QUOTE, unasked)):
        found_roles[quote] = ColumnRole(Kind.QUOTE)
    # Elsewhere, a column of this name holds what a reader was asked about each text.
    asked = first_named(["question"], free)
    if asked and not any(" " in cell for cell in reading.sample[asked].times):
        found_roles[asked] = ColumnRole(Kind.QUESTION)
    return found_roles


def _are_offsets(reading: Candidate, start: str, end: str) -> bool:
    """Times and years go by the same headers, and do not fit in the text."""
    filled = fitting = 0
    for first, last, *text in reading.rows([start, end, *reading.named(Kind.TEXT)]):
        if not lacks_offsets(first, last):
            filled += 1
            with suppress(ValueError):
                fitting += min(offset(first), offset(last)) < (len("".join(text)) or 100_000)
    return 2 * fitting >= filled


def _option_columns(reading: Candidate) -> Roles:
    """`tone.irony`, `tone.anger`. Those of a new question are context unless voters differ in them."""
    options, questions = reading.options, reading.questions
    columns = {name: reading.sample[name].cells for name in reading.free}

    def is_answer(name: str, key: str) -> bool:
        is_told = reading.role == DECISIONS or options.kinds.keys() & {key, ""} or key in options.levels
        return bool(is_told or (reading.has(Kind.PERSON) and reading.varies(name)))

    roles: Roles = {}
    groups: dict[str, list[str]] = defaultdict(list)
    for question in (each for each in questions if each.kind == TICK_ALL):
        own = [name for name in columns if question.find_label(headers.option_in(name, question.key))]
        # An option's bare name may be another question's key.
        own = [n for n in own if not (q := headers.question_for(n, questions)) or q.declared == question]
        if len(own) > 1 or any(header_key(name).startswith(header_key(question.key)) for name in own):
            roles |= dict.fromkeys(own, ColumnRole(Kind.OPTION, question.key))
    for name, cells in columns.items():
        group, _, option = name.partition(".")
        # A stray cell is named with its row once the column is read, and must not hide the layout.
        is_free = group and option and name not in roles and not headers.question_for(name, questions)
        if is_free and sum(not yes_or_no(cell) for cell in cells if cell) <= len(cells) / 10:
            groups[group].append(name)
    for group, names in groups.items():
        known = headers.question_for(group, questions)
        key = known.key if known else headers.new_question_key(group)
        if known and known.kind != TICK_ALL:
            names = names if all(known.find_label(headers.option_in(n, key)) for n in names) else []
        if (known and known.kind == TICK_ALL) or (len(names) > 1 and any(is_answer(n, key) for n in names)):
            roles |= dict.fromkeys(names, ColumnRole(Kind.OPTION, key))
    return roles


def _counts_of_known_labels(reading: Candidate) -> Roles:
    whole = [name for name in reading.free if reading.sample[name].is_whole]
    found, roles = {}, Roles()
    for question in (each for each in reading.questions if each.kind == PICK_ONE):
        labels = {name: question.find_label(headers.label_in(name, question)) for name in whole}
        names = [name for name, label in labels.items() if label]
        if len({labels[name] for name in names}) == len(names) >= 2:
            found[question.key] = names
    for key, names in found.items():
        if not any(set(names) < set(theirs) for theirs in found.values()):
            # "yes" and "no" fit many questions.
            is_clear = [*found.values()].count(names) == 1
            asked = key if is_clear else reading.question("label", (headers.label_in(n, None) for n in names))
            roles |= dict.fromkeys(names, ColumnRole(Kind.LABEL_COUNTS, asked))
    return roles


def _marked_counts(reading: Candidate) -> Roles:
    labels = {
        name: label
        for name in reading.free
        if headers.COUNT_MARK.search(name)
        and header_key(label := headers.label_in(name, None)) not in headers.NOT_LABELS
        and (reading.sample[name].is_whole or not reading.sample[name].filled)
    }
    # "n_" and "_count" also head a tweet's own figures, so only "votes" is proof enough.
    if len(labels) < 2 or not all("vot" in header_key(name) for name in labels):
        return {}
    return dict.fromkeys(labels, ColumnRole(Kind.LABEL_COUNTS, reading.question("label", labels.values())))


def _numbered(reading: Candidate) -> Roles:
    """`rater 1`, `rater 2`; or pairs, such as `label_1`, `annotator_1`."""
    groups = headers.numbered(reading.free)
    people = [stem for stem in groups if stem in headers.VOTER_STEMS]
    answers = [s for s in groups if s in headers.ANY_LABEL or headers.question_for(s, reading.questions)]
    roles = dict.fromkeys(groups[people[0]], ColumnRole(Kind.WHO)) if answers and people else {}
    # Under `annotator_1` may stand a name, with the vote under a header that says nothing.
    if not answers and people and len(groups) > 1 and reading.names_people(groups[people[0]]):
        return {}
    for stem in answers or people[:1]:
        question = reading.question(stem if answers else "label", reading.values(groups[stem]))
        roles |= dict.fromkeys(groups[stem], ColumnRole(Kind.VOTER_LABELS, question))
    return roles


def _per_question(reading: Candidate) -> Roles:
    """`hate (first voter)`, `hate (second voter)`."""
    roles: Roles = {}
    for question in sorted(reading.questions, key=lambda question: -len(question.key)):
        names = [
            name
            for name in reading.free
            if name not in roles
            and not headers.question_for(name, reading.questions)
            and (voter := headers.without_question(name, question.key)) != name
            and header_key(voter) not in headers.OF_A_QUESTION
            and not headers.says_final(voter)
            and any(map(question.find_label, reading.sample[name].values))
        ]
        if len(names) >= 2:
            roles |= dict.fromkeys(names, ColumnRole(Kind.VOTER_LABELS, question.key))
    return roles
