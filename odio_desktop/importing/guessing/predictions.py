"""A model's labels must never pass for votes."""

import re
from dataclasses import replace

from odio_desktop.common.language import tr
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.guessing.candidate import Candidate
from odio_desktop.importing.guessing.named import as_answers
from odio_desktop.importing.options import PREDICTIONS, ColumnRole, Kind, listed


def as_predictions(reading: Candidate) -> Candidate:
    reading = replace(reading, role=PREDICTIONS).by_header(Kind.PERSON, headers.MODEL)
    found, asked = _probabilities(reading), {reading.roles[name].question for name in reading.answers}
    for name in () if reading.options.labels or (reading.answers and reading.table.roles) else reading.free:
        question = headers.question_for(name, reading.questions)
        if name not in found and question and question.key not in asked:
            reading = reading.adding({name: ColumnRole(Kind.LABEL, question.key)})
    if not reading.named(Kind.PROBABILITY, Kind.CONFIDENCE):
        reading = reading.adding(found)
    reading = _with_reasons(reading)
    labels = [name for name in reading.free if header_key(name) in headers.ANY_LABEL]
    if not reading.answers and len(labels := labels or reading.open) == 1:
        return reading.adding(as_answers(reading, Kind.LABEL, *labels))
    bare = [] if reading.answers else reading.named(Kind.CONFIDENCE)
    return reading.adding(as_answers(reading, Kind.PROBABILITY, *bare))


def model_rival(reading: Candidate, best: Candidate) -> Candidate | None:
    """The file as predictions, scored against its best other reading, if any column suggests a model."""
    if reading.named(Kind.PROBABILITY, Kind.CONFIDENCE):
        return replace(as_predictions(reading), score=best.score + 1)
    sure, likely = _of_a_model(reading)
    crowd = best.named(Kind.PERSON, Kind.COUNT, Kind.VOTER_LABELS, Kind.NESTED, Kind.LABEL_COUNTS)
    if not (sure or likely) or crowd or (reading.repeats and not sure):
        return None

    def answers(name: str, keys: tuple[str, ...]) -> bool:
        return header_key(name) in keys or bool(headers.question_for(name, reading.questions))

    others = [] if reading.answers else [name for name in reading.free if name not in (*sure, *likely)]
    labelled = any(answers(name, headers.ANY_LABEL) for name in others)
    predicts = any(answers(name, headers.PREDICTION) for name in (*sure, *likely))
    has_text = reading.has(Kind.TEXT)
    if has_text and not (labelled or predicts or reading.scheme.questions):
        return None  # texts with scores, and nothing yet to predict
    is_sure = sure and not labelled and reading.scheme.questions and (predicts or not has_text)
    doubt = tr(
        "“{name}” has {columns}, so it may hold a model’s predictions.",
        name=reading.table.name,
        columns=listed([*sure, *likely]),
    )
    return replace(as_predictions(reading), score=best.score + (1 if is_sure else 0.01), doubt=doubt)


def _of_a_model(reading: Candidate) -> tuple[list[str], list[str]]:
    """The columns that only a model would write, and those that a model or a person might."""
    sure: list[str] = []
    likely: list[str] = []
    for name in reading.answers or reading.free:
        key, profile = header_key(name), reading.sample[name]
        question = headers.question_for(name, reading.questions)
        if key in headers.PREDICTION and not question:
            sure.append(name)
        elif key in headers.CONFIDENCE or headers.AMOUNT_MARK.search(name):
            if 10 * profile.count(re.compile(r"[.,]\d*[1-9]|\d ?%").search) > profile.filled:
                (likely if "score" in key or key == "confidence" else sure).append(name)
        elif question and profile.is_fraction and not profile.mostly(question.find_label):
            likely.append(name)
    return sure, likely


def _with_reasons(reading: Candidate) -> Candidate:
    """The column that is named so, or else the only prose that is left beside the answers."""
    sample = reading.sample
    free = [name for name in reading.free if sample[name].filled and not sample[name].is_numeric]
    named = [name for name in free if headers.says_reasons(name)]
    prose = [
        name
        for name in free
        if sample[name].is_prose
        and name not in reading.scheme.context
        and header_key(name) not in (*headers.ANY_LABEL, *headers.TEXT)
        and not headers.is_earlier_turn(name)
    ]
    is_labelled = reading.answers or reading.named(Kind.CONFIDENCE) or {*reading.open} - {*prose}
    found = named or (prose if is_labelled else [])
    return reading.giving(Kind.NOTE, *found) if len(found) == 1 and reading.lacks(Kind.NOTE) else reading


def _probabilities(reading: Candidate) -> dict[str, ColumnRole]:
    sample = reading.sample
    bare = [n for n in reading.free if header_key(n) in headers.CONFIDENCE and not sample[n].is_structured]
    names = [
        name
        for name in reading.free
        if name not in bare
        and (
            header_key(name) in headers.CONFIDENCE
            or headers.AMOUNT_MARK.search(name)
            or sample[name].is_fraction
        )
    ]
    roles = {}
    for name in names:
        owner = next((q.key for q in reading.questions if headers.without_question(name, q.key) != name), "")
        labels = (headers.label_in(each, None) for each in names)
        roles[name] = ColumnRole(Kind.PROBABILITY, owner or reading.question("label", labels))
    return roles or dict.fromkeys(bare[:1], ColumnRole(Kind.CONFIDENCE))
