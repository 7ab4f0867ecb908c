"""The scheme as an import leaves it: with the built-in or new questions that the files answer."""

import re
from collections.abc import Iterable
from dataclasses import replace

from odio_desktop.corpus.current_scheme import labels_in_use
from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.scheme import Label, Question, Scheme, spelling
from odio_desktop.corpus.state import Corpus
from odio_desktop.project.importing.options import ImportOptions, listed
from odio_desktop.project.schemes import built_in_scheme, load_scheme

_YES = ("1", "yes", "true", "sí", "verdadero", "tak")
_NO = ("0", "no", "false", "no", "falso", "nie")


def starting_scheme(corpus: Corpus, options: ImportOptions) -> Scheme:
    if options.scheme is None:
        return corpus.scheme
    brought, used = load_scheme(options.scheme), labels_in_use(corpus.log)
    for question in brought.questions:
        if missing := sorted(used.get(question.key, set()) - set(question.label_keys)):
            raise OdioError(
                f"The scheme “{options.scheme.name}” lacks {listed(missing)}, "
                f"which votes or decisions on {question.key} use."
            )
    # Questions that bare texts were given, and that nobody has answered, make way.
    if not used:
        return brought
    merged = corpus.scheme.with_questions(brought.questions)
    return replace(merged, guide=brought.guide or merged.guide)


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
        return Question(key, tuple(map(Label, sorted(spelt.values(), key=_natural_order))))
    # A first file may hold only one of the two answers.
    yes = yes or [_YES[_NO.index(spelling(no[0]))]]
    no = no or [_NO[[*map(spelling, _YES)].index(spelling(yes[0]))]]
    return Question(key, (Label(yes[0], aliases=_YES), Label(no[0], aliases=tuple(dict.fromkeys(_NO)))))


def _natural_order(label: str) -> tuple[float, str]:
    number = re.match(r"-?\d{1,15}(\.\d+)?", label)
    return float(number[0]) if number else float("inf"), spelling(label)
