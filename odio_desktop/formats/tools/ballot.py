"""The answer file that Odio's own voting page saves. `resources/ballot/page.js` writes it."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import KINDS, PICK_ONE, TICK_ALL
from odio_desktop.corpus.spans import Span
from odio_desktop.corpus.text import tidy_name
from odio_desktop.formats.containers.json_values import Record, Records
from odio_desktop.formats.marks import offset
from odio_desktop.formats.roles import VOTES
from odio_desktop.formats.table import Table

MARK, VERSION = "odio_ballot", 1
_MOST_SECONDS = 10**9
# A label, the options ticked, or spans.
Chosen: TypeAlias = str | list[str] | list[Span]


@dataclass(frozen=True)
class AskedQuestion:
    """A question as the page had it."""

    kind: str
    labels: list[str]


@dataclass(frozen=True)
class TweetAnswers:
    """What the voter did with one tweet."""

    key: str
    seconds: float
    skipped: bool
    given: dict[str, Chosen]  # by question
    details: dict[str, str]


@dataclass(frozen=True, eq=False)
class BallotTable(Table):
    """One answer file, with a row for each tweet. Only its own project can tell which tweets they are."""

    project: str = ""
    ballot: str = ""
    round: str = ""
    begun: int = 0  # both in milliseconds, by the voter's device
    changed: int = 0
    questions: dict[str, AskedQuestion] = field(default_factory=dict)
    answers: list[TweetAnswers] = field(default_factory=list)


def read(records: Records) -> list[Table]:
    if not any(MARK in record for record in records.values[:1]):
        return []
    name = records.frame.name
    try:
        if any(offset(record[MARK]) > VERSION for record in records.values):
            raise user_error("“{name}” comes from the voting page of a newer Odio.", name=name)
        return [_table(record, records.frame) for record in records.values]
    except (KeyError, TypeError, ValueError) as error:
        raise user_error(
            "“{name}” is not as the voting page saved it. Ask the voter to save it again.", name=name
        ) from error


def _table(record: Record, frame: Table) -> BallotTable:
    questions = {
        _text(key): AskedQuestion(_text(each["kind"]), [*map(_text, _of(list, each["labels"]))])
        for key, each in _of(dict, record["questions"]).items()
    }
    answers = [_answers(each, questions) for each in _of(list, record["answers"])]
    voter, round_name = (tidy_name(_text(record[name])) for name in ("voter", "round"))
    keys = [each.key for each in answers]
    _require(voter and round_name and len({*keys}) == len(keys))
    _require(all(each.kind in KINDS for each in questions.values()))
    return BallotTable(
        frame.name,
        {"tweet": keys},
        range(1, len(keys) + 1),
        tr("Odio’s voting page, {form}", form=frame.form),
        unit="record",
        holds=VOTES,
        person=voter,
        project=_text(record["project"]),
        ballot=_text(record["id"]),
        round=round_name,
        begun=int(record["begun"]),
        changed=int(record["changed"]),
        questions=questions,
        answers=answers,
    )


def _answers(record: Record, questions: dict[str, AskedQuestion]) -> TweetAnswers:
    seconds = float(record["seconds"])
    _require(0 <= seconds < _MOST_SECONDS)
    given = {key: _chosen(value, questions[key]) for key, value in _of(dict, record["given"]).items()}
    details = {key: _text(typed).strip() for key, typed in _of(dict, record["details"]).items()}
    return TweetAnswers(_text(record["tweet"]), seconds, _of(bool, record["skipped"]), given, details)


def _chosen(value: Any, question: AskedQuestion) -> Chosen:
    if question.kind == PICK_ONE:
        _require(value in question.labels)
        return _text(value)
    if question.kind == TICK_ALL:
        _require(all(each in question.labels for each in _of(list, value)))
        return [*map(_text, value)]
    spans = [Span(offset(start), offset(end), _text(label)) for start, end, label in _of(list, value)]
    _require(all(each.start < each.end and each.label in (question.labels or [""]) for each in spans))
    return spans


def _text(value: Any) -> str:
    """A phone can cut an emoji in half, and the project's file takes no such half."""
    return str(_of(str, value)).encode(errors="replace").decode()


def _of(kind: type, value: Any) -> Any:
    _require(isinstance(value, kind))
    return value


def _require(holds: object) -> None:
    if not holds:
        raise ValueError
