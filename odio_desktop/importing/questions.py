"""The scheme as an import leaves it: with the built-in or new questions that the files answer."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.current_scheme import labels_in_use
from odio_desktop.corpus.ordering import natural_order
from odio_desktop.corpus.scheme import Label, Question, Scheme, spelling
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.options import listed
from odio_desktop.scheme.files import built_in_scheme

_GAP = re.compile(r"#.*[!?]|#?n/?a|nan|null|none|-?inf(inity)?|[-?.]+|\\N|[\d.,]+e[+-]\d+", re.IGNORECASE)
_YES = ("1", "yes", "true", "sí", "verdadero", "tak")
_NO = ("0", "no", "false", "no", "falso", "nie")


def starting_scheme(corpus: Corpus, brought: Scheme | None, source: str) -> Scheme:
    """The project's scheme, with one that the file `source` brings."""
    if brought is None:
        return corpus.scheme
    used = labels_in_use(corpus.log)
    for question in brought.questions:
        if missing := sorted(used.get(question.key, set()) - set(question.label_keys)):
            raise user_error(
                "The scheme in “{source}” lacks {labels}, which votes or decisions on {question} use.",
                source=source,
                labels=listed(missing),
                question=question.key,
            )
    # Questions that bare texts were given, and that nobody has answered, make way.
    if not used:
        return brought
    merged = corpus.scheme.with_questions(brought.questions)
    return replace(merged, guide=brought.guide or merged.guide)


def answerable(scheme: Scheme) -> list[Question]:
    """The project's questions, then the built-in ones that it lacks."""
    return [*scheme.questions, *(q for q in built_in_scheme().questions if q.key not in scheme.keys)]


def question_key(scheme: Scheme, header: str, values: set[str], typed: str, default: str) -> str:
    """The question that a column answers. Empty if it may be any of the project's."""
    questions = answerable(scheme)
    if not typed and (named := headers.question_for(header, questions)):
        return named.key
    if typed := typed or default:
        alike = [each.key for each in questions if each.key.casefold() == typed.casefold()]
        return typed if typed in alike or not alike else alike[0]
    if header_key(header) not in (*headers.ANY_LABEL, *headers.SEVERAL_LABELS):
        return headers.new_question_key(header)
    values = {value for value in values if value.strip()}
    fitting = [each.key for each in questions if values and all(map(each.find_label, values))]
    if len(fitting) == 1:
        return fitting[0]
    return "" if len(scheme.keys) > 1 else next(iter(scheme.keys), "label")


def defined(scheme: Scheme, key: str) -> Question | None:
    return scheme.find(key) or built_in_scheme().find(key)


def with_built_in(scheme: Scheme, keys: Iterable[str]) -> Scheme:
    """A dependent question brings its parent."""
    wanted = set(keys) - set(scheme.keys)
    for question in reversed(built_in_scheme().questions):
        if question.key in wanted and question.when and not scheme.find(question.when.question):
            wanted.add(question.when.question)
    return scheme.with_questions(each for each in built_in_scheme().questions if each.key in wanted)


def question_from(key: str, values: Iterable[str]) -> Question:
    """A nominal question with a label for each value, however it is spelt."""
    spelt: dict[str, str] = {}
    for value in values:
        plain = spelling(value)
        spelt.setdefault(plain, plain if plain.lstrip("-").isdecimal() else " ".join(value.split()))
    yes, no = ([spelt[plain] for plain in spelt if plain in map(spelling, side)] for side in (_YES, _NO))
    if len(yes) + len(no) < len(spelt):
        return Question(key, tuple(map(Label, sorted(spelt.values(), key=natural_order))))
    # A first file may hold only one of the two answers.
    yes = yes or [_YES[_NO.index(spelling(no[0]))]]
    no = no or [_NO[[*map(spelling, _YES)].index(spelling(yes[0]))]]
    return Question(key, (Label(yes[0], aliases=_YES), Label(no[0], aliases=tuple(dict.fromkeys(_NO)))))


def odd_labels(new_labels: Mapping[str, Sequence[str]]) -> list[str]:
    """Warnings about values that became labels as typed, but look like gaps or slips."""
    warnings = []
    for key, labels in new_labels.items():
        words = [label for label in labels if not re.fullmatch(r"-?\d+([.,]\d+)?", label)]
        odd = words if len(words) < len(labels) - len(words) else [*filter(_GAP.fullmatch, labels)]
        if odd:
            warnings.append(
                tr(
                    "The new question {key} has {labels} among its labels, so such answers count. If they "
                    "mean something else, or no answer, map them first.",
                    key=key,
                    labels=listed(odd),
                )
            )
    return warnings
