"""What a person typed or chose for a question of any kind, as the labels that the log holds."""

import re
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import NamedTuple, TypeAlias

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.scheme import MARKED, NO, SPANS, TICK_ALL, UNMARKED, YES, Question, Scheme
from odio_desktop.corpus.spans import Span, pack_spans

UNDECIDABLE = "undecidable"
# A label; the options ticked; or spans. Lists may be one text, parted by `;`. None: undecidable.
Given: TypeAlias = str | float | Iterable[str | int] | Iterable[tuple[int, int] | tuple[int, int, str]] | None
_TYPED_SPAN = re.compile(r"([0-9]{1,9}) *- *([0-9]{1,9})(?: *:(.*))?")


class Answer(NamedTuple):
    """To one question as it is counted."""

    label: str | None  # None: undecidable
    spans: str = ""  # from `pack_spans`


def resolve_answers(scheme: Scheme, given: Mapping[str, Given], text: str | None) -> dict[str, Answer]:
    """By question, parents first. A tick-all question gives a yes or a no for each of its options."""
    if not hasattr(given, "items"):
        example = {scheme.declared.keys[0] if scheme.keys else "question": "…"}
        raise user_error("Pass the answers by question, as in {example}.", example=example)
    resolved: dict[str, Answer] = {}
    for key, value in ((scheme.present_key(str(key)), value) for key, value in given.items()):
        counted = scheme.parts(key)
        question = scheme.declared.find(key) or counted[0]
        if value is None or _gives_up(question, value):
            resolved |= {each.key: Answer(None) for each in counted}
        elif question.kind == TICK_ALL:
            ticked = {question.require_label(str(typed)) for typed in _listed(question, value)}
            resolved |= {each.key: Answer(YES if each.option.key in ticked else NO) for each in counted}
        elif question.kind == SPANS:
            resolved[key] = span_answer(
                _span(question, each, text or "") for each in _listed(question, value)
            )
        else:
            resolved[key] = Answer(question.require_label(str(value)))
    return {key: resolved[key] for key in scheme.keys if key in resolved}


def span_answer(spans: Iterable[Span]) -> Answer:
    packed = pack_spans(spans)
    return Answer(MARKED if packed else UNMARKED, packed)


def _gives_up(question: Question, value: object) -> bool:
    return isinstance(value, str) and value.casefold() == UNDECIDABLE and question.find_label(value) is None


def _listed(question: Question, value: object) -> list[object]:
    if not isinstance(value, str):
        listed = [*value] if isinstance(value, Iterable) and not isinstance(value, Mapping) else [value]
        is_one_span = question.kind == SPANS and listed and isinstance(listed[0], Integral)
        return [listed] if is_one_span else listed
    if question.kind == TICK_ALL and question.find_label(value):
        return [value]
    return [part.strip() for part in value.split(";") if part.strip()]


def _span(question: Question, given: object, text: str) -> Span:
    if isinstance(given, str) and (typed := _TYPED_SPAN.fullmatch(given)):
        given = (int(typed[1]), int(typed[2]), (typed[3] or "").strip())
    elif isinstance(given, Mapping) and {"start", "end"} <= given.keys():  # as a frame holds it
        given = (given["start"], given["end"], given.get("label") or "")
    if (
        not isinstance(given, tuple | list)
        or len(given) not in (2, 3)
        or not all(re.fullmatch(r"-?[0-9]+(\.0)?", str(each)) for each in given[:2])
    ):
        raise user_error(
            "“{given}” is not a span. Give its start and its end, as in 4-9 or 4-9:label.", given=given
        )
    start, end, label = int(float(given[0])), int(float(given[1])), str(given[2]) if len(given) == 3 else ""
    if not 0 <= start < end <= len(text):
        raise user_error(
            "The span {start}-{end} is empty or lies outside the text, which has {n:,} characters.",
            start=start,
            end=end,
            n=len(text),
        )
    return Span(start, end, question.require_label(label) if label else "")
