"""The scheme as an import leaves it: with the built-in or new questions that the files answer."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.current_scheme import labels_in_use
from odio_desktop.corpus.ordering import natural_order
from odio_desktop.corpus.scheme import BY_MEDIAN, PICK_ONE, SPANS, TICK_ALL, Label, Question, Scheme, spelling
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import NOES, YESES, TickReader
from odio_desktop.importing.options import ImportOptions, ImportProblem, listed
from odio_desktop.scheme.files import built_in_scheme

_GAP = re.compile(r"#.*[!?]|n/?a|nan|null|none|-?inf(inity)?|[?.]+|\\N|[\d.,]+e[+-]\d+", re.IGNORECASE)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-(jan|feb|mar|apr|may|jun|ene|abr)", re.IGNORECASE)
_NUMBER = re.compile(r"([-+]?\d{1,15}(?:[.,]\d+)?)(?:\W+[^\W\d].*)?")  # `4`, or `4 - severe`


def starting_scheme(corpus: Corpus, brought: Scheme | None, source: str) -> Scheme:
    """The project's scheme, with one that the file `source` brings."""
    if brought is None:
        return corpus.scheme.declared
    used = labels_in_use(corpus.log)
    brought = replace(corpus.log.renames.scheme(brought), former=corpus.scheme.former)
    for question in brought.questions:
        if missing := sorted(used.get(question.key, set()) - set(question.label_keys)):
            raise user_error(
                "The scheme in “{source}” lacks {labels}, which votes or decisions on {question} use.",
                source=source,
                labels=listed(missing),
                question=question.key,
            )
    # Questions that bare texts were given, and that nobody has answered, make way.
    own = corpus.scheme.declared
    for question in brought.questions:
        if question.key in used and (old := own.find(question.key)) and old.kind != question.kind:
            raise user_error(
                "The scheme in “{source}” changes the kind of {question}, which has votes or decisions.",
                source=source,
                question=question.key,
            )
    reading = brought if brought.context else own
    merged = (
        replace(own.with_questions(brought.questions), guide=brought.guide or own.guide) if used else brought
    )
    return replace(merged, context=reading.context, model_reads_context=reading.model_reads_context)


def answerable(scheme: Scheme) -> list[Question]:
    """The project's questions, their options, then the built-in ones that it lacks.

    A former key counts as a header under which its question is recognised.
    """
    options = (each for each in scheme.expanded.questions if each.is_option)
    own = [
        replace(
            each, columns=(*each.columns, *(old for old, key in scheme.former.items() if key == each.key))
        )
        for each in (*scheme.questions, *options)
    ]
    return [*own, *(q for q in built_in_scheme().questions if scheme.present_key(q.key) not in scheme.keys)]


def question_key(scheme: Scheme, header: str, values: set[str], typed: str, default: str) -> str:
    """The question that a column answers. Empty if it may be any of the project's."""
    questions = answerable(scheme)
    if not typed and (named := headers.question_for(header, questions)):
        return named.key
    if typed := scheme.present_key(typed or default):
        alike = [each.key for each in questions if each.key.casefold() == typed.casefold()]
        return typed if typed in alike or not alike else alike[0]
    if header_key(header) not in (*headers.ANY_LABEL, *headers.SEVERAL_LABELS):
        return headers.new_question_key(header)
    values = {value for value in values if value.strip()}
    fitting = [each.key for each in questions if values and not each.is_option and _fits(each, values)]
    if len(fitting) == 1:
        return fitting[0]
    return "" if len(scheme.keys) > 1 else next(iter(scheme.keys), "label")


def key_in(cell: str, questions: Iterable[Question]) -> str:
    """Of the question that a cell names."""
    known = headers.question_for(cell.strip(), questions)
    return known.key if known else headers.new_question_key(cell)


def _fits(question: Question, values: set[str]) -> bool:
    if question.kind != TICK_ALL:
        return all(map(question.find_label, values))
    with suppress(ValueError):
        reader = TickReader(values, question)
        return all(question.find_label(option) for value in values for option in reader.read(value))
    return False


def in_scheme(scheme: Scheme, key: str) -> Question | None:
    """A declared question, or one option of one."""
    return scheme.find(key) or scheme.expanded.find(key)


def defined(scheme: Scheme, key: str) -> Question | None:
    return in_scheme(scheme, key) or built_in_scheme().find(key)


def with_built_in(scheme: Scheme, keys: Iterable[str]) -> Scheme:
    """A dependent question brings its parent."""
    wanted = set(keys) - set(scheme.keys)
    for question in reversed(built_in_scheme().questions):
        if question.key in wanted and question.when and not scheme.find(question.when.question):
            wanted.add(question.when.question)
    return scheme.with_questions(each for each in built_in_scheme().questions if each.key in wanted)


def question_from(key: str, values: Iterable[str], kind: str = PICK_ONE, ordered: bool = False) -> Question:
    """A nominal question with a label for each value, however it is spelt."""
    spelt: dict[str, str] = {}
    for value in values:
        plain = spelling(value)
        spelt.setdefault(plain, plain if plain.lstrip("-").isdecimal() else " ".join(value.split()))
    if kind != PICK_ONE:
        names = spelt.values() if ordered else sorted(spelt.values(), key=natural_order)
        keys = {
            name: name if kind == SPANS else " ".join(re.sub("[=:;]", " ", name).split()) for name in names
        }
        labels = (Label(own, "" if own == name else name) for name, own in keys.items())
        return Question(key, tuple(labels), kind=kind)
    yes, no = ([spelt[plain] for plain in spelt if plain in map(spelling, side)] for side in (YESES, NOES))
    # Initials mean yes and no only beside both in another spelling.
    y, n = (["y"], ["n"]) if yes and no and {"y", "n"} <= spelt.keys() else ([], [])
    if len(yes + no + y + n) < len(spelt):
        return Question(key, tuple(map(Label, sorted(spelt.values(), key=natural_order))))
    # A first file may hold only one of the two answers.
    yes = yes or [YESES[NOES.index(spelling(no[0]))]]
    no = no or [NOES[[*map(spelling, YESES)].index(spelling(yes[0]))]]
    return Question(
        key, (Label(yes[0], aliases=(*YESES, *y)), Label(no[0], aliases=(*dict.fromkeys(NOES), *n)))
    )


def with_levels(new: Sequence[Question], levels: Mapping[str, str]) -> list[Question]:
    """A level for any question goes to those that are numbered, and to a yes or no only if none else is."""
    plain = [each for each in new if each.kind == PICK_ONE and each.key not in levels]
    numbered = [each for each in plain if _numbers(each)]
    meant = [each for each in numbered if not each.labels[0].aliases] or numbered or plain
    wanted = {each.key: levels.get("", "") for each in meant} | dict(levels)
    return [
        each if wanted.get(each.key, "") in ("", "nominal") else _scale(each, wanted[each.key])
        for each in new
    ]


def _numbers(question: Question) -> dict[str, float]:
    """Each label's number, if all have one."""
    found = {key: _NUMBER.fullmatch(key.replace("\N{MINUS SIGN}", "-")) for key in question.label_keys}
    return {k: float(n[1].replace(",", ".")) for k, n in found.items() if n} if all(found.values()) else {}


def _scale(question: Question, level: str) -> Question:
    if not (numbers := _numbers(question)):
        raise ImportProblem(
            tr(
                "The labels of {key} are not all numbers, so their order is not known: {labels}.",
                key=question.key,
                labels=listed(sorted(question.label_keys, key=lambda key: bool(_NUMBER.fullmatch(key)))),
            ),
            flag=tr("Give each a number or no label with --map, or list them in order in a --scheme file."),
            window=tr("Give those that are no answer “No label”, or list them in order in a scheme file."),
        )
    labels = []
    for number in sorted(set(numbers.values())):
        key, spelt = f"{number:.15g}", [typed for typed, own in numbers.items() if own == number]
        caption = next((typed for typed in spelt if any(map(str.isalpha, typed))), "")
        labels.append(
            Label(key, caption, aliases=tuple(each for each in spelt if each not in (key, caption)))
        )
    return replace(question, labels=tuple(labels), level=level, rule=BY_MEDIAN)


def likely_scales(new: Iterable[Question], options: ImportOptions) -> list[str]:
    told = options.kinds.keys() | options.levels.keys()
    plain = (each for each in new if each.kind == PICK_ONE and each.level == "nominal")
    return [each.key for each in plain if len(set(_numbers(each).values())) > 2 and not told & {each.key, ""}]


def doubts_of_kind(new: Sequence[Question], options: ImportOptions) -> list[str]:
    """Warnings about new questions that may be of another kind than they were read as."""
    warnings = []
    if keys := likely_scales(new, options):
        warnings.append(
            tr(
                "The labels of {key} are numbers, and are read as unrelated. If they are a scale, choose "
                "“Scale” beside “Labels” (in a command, --level ordinal).",
                key=", ".join(keys),
            )
        )
    for question in (each for each in new if each.kind == PICK_ONE):
        key, numbers = question.key, set(_numbers(question).values())
        is_told = (options.kinds.keys() | options.levels.keys()) & {key, ""}
        joined = [
            label
            for label in question.label_keys
            if {";", "|"} & set(label) or ("," in label and any(map(question.find_label, label.split(","))))
        ]
        if question.level != "nominal":
            steps = range(int(min(numbers)), int(max(numbers)) + 1)
            if len(steps) <= 11 and numbers < set(steps):
                warnings.append(
                    tr(
                        "Nobody chose {labels} on the scale {key}, so the labels on either side count as one "
                        "step apart. If the scale has them, add them to the scheme.",
                        labels=listed([str(step) for step in steps if step not in numbers]),
                        key=key,
                    )
                )
        elif joined and not numbers and not is_told:
            warnings.append(
                tr(
                    "{key} reads each of {labels} as one label. If they are several, choose “Tick all that "
                    "apply” beside “Labels” (in a command, --kind multiple).",
                    key=key,
                    labels=listed(joined),
                )
            )
    return warnings


def odd_labels(new_labels: Mapping[str, Sequence[str]]) -> list[str]:
    """Warnings about values that became labels as typed, but look like gaps or slips."""
    warnings = []
    for key, labels in new_labels.items():
        words = [label for label in labels if not re.fullmatch(r"-?\d+([.,]\d+)?", label)]
        odd = words if len(words) < len(labels) - len(words) else [*filter(_GAP.fullmatch, labels)]
        if dates := [*filter(_DATE.fullmatch, labels)]:
            warnings.append(
                tr(
                    "The labels {labels} of {key} are dates, which a spreadsheet makes of such as 1/2 or "
                    "1-2. Map them to what was typed.",
                    key=key,
                    labels=listed(dates),
                )
            )
        elif odd:
            warnings.append(
                tr(
                    "The new question {key} has {labels} among its labels, so such answers count. If they "
                    "mean something else, or no answer, map them first.",
                    key=key,
                    labels=listed(odd),
                )
            )
    return warnings
