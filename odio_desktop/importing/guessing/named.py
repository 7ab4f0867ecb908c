"""The roles that the user or a recognised format gives to columns, which no guess changes."""

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.scheme import SPANS
from odio_desktop.formats.own_tables import REPLIED_TO
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import joins_votes
from odio_desktop.importing.guessing.candidate import NAMED_BY_OPTION, Candidate
from odio_desktop.importing.guessing.lists import list_readings
from odio_desktop.importing.options import ANSWER_KINDS, PREDICTIONS, VOTERS, ColumnRole, Kind, listed
from odio_desktop.importing.turns import find_turn


def with_named_roles(empty: Candidate) -> list[Candidate]:
    """Several, if a column that `--label` names can be read in several ways."""
    found = _of_user(empty)
    return found if empty.role == VOTERS else [_of_format(_with_turns(each)) for each in found]


def answering(reading: Candidate, name: str, role: ColumnRole) -> ColumnRole:
    """The role with its question settled."""
    kind, typed = role.kind, role.question
    if kind not in ANSWER_KINDS or kind is Kind.START:
        return role
    if kind is Kind.OPTION:
        key = reading.question(name.partition(".")[0] if "." in name else "label", (), typed)
    elif kind is Kind.SPANS and not (typed or reading.options.question):
        spanning = [each for each in reading.questions if each.kind == SPANS]
        vague = header_key(name) in (*headers.SEVERAL_LABELS, SPANS)
        known = headers.question_for(name, spanning) or (
            spanning[0] if vague and len(spanning) == 1 else None
        )
        key = known.key if known else SPANS if vague else headers.new_question_key(name)
    elif kind is Kind.LABEL:
        key = reading.question(name, reading.sample[name].times, typed)
    elif kind in (Kind.CHOICES, Kind.SPANS, Kind.YES_COUNTS):
        key = reading.question(name, (), typed) or headers.new_question_key(name)
    elif kind is Kind.TEXT_LABELS:
        asked = headers.question_and_text(name)[0]
        key = reading.question(asked or "label", reading.sample[name].values, typed)
    else:
        named = kind is Kind.NESTED and headers.question_for(name, reading.questions)
        key = reading.question(name if named else "label", (), typed)
    return ColumnRole(kind, key)


def as_answers(reading: Candidate, kind: Kind, *names: str) -> dict[str, ColumnRole]:
    """Each column answers the question that its header names."""
    return {name: answering(reading, name, ColumnRole(kind)) for name in names}


def _of_user(reading: Candidate) -> list[Candidate]:
    options, table, roles = reading.options, reading.table, {}
    for typed, role in options.columns.items():
        if name := headers.find_column(typed, list(table.columns)):
            roles[name] = answering(reading, name, role)
    named = [(getattr(options, kind.value), ColumnRole(kind)) for kind in NAMED_BY_OPTION]
    named += [(typed, ColumnRole(Kind.LABEL, question)) for question, typed in options.labels]
    if table.holds == PREDICTIONS and options.role != PREDICTIONS:
        named = [(typed, role) for typed, role in named if typed in table.columns]
    labels = []
    for typed, role in named:
        if typed:
            name = _find(reading, typed)
            # A role can say how to read the cells of a column that `--label` names.
            if role.kind is Kind.LABEL and name in options.columns and roles[name].kind in ANSWER_KINDS:
                continue
            if name in roles:
                raise user_error("The column “{name}” is given two roles.", name=name)
            roles[name] = role
            labels += [name] if role.kind is Kind.LABEL else []
    found = [reading.adding(roles)]
    for name in labels:
        found = [each for earlier in found[:2] for each in _with_label(earlier, name)]
    return found


def _with_label(reading: Candidate, name: str) -> list[Candidate]:
    """`--label` names a column of answers, whatever their layout."""
    typed, profile = reading.roles[name].question, reading.sample[name]
    kind = reading.table.roles.get(name, ColumnRole.ignored()).kind
    if kind not in (Kind.CHOICES, Kind.SPANS):
        if profile.is_structured or joins_votes(profile.cells):
            return list_readings(reading, name, typed and reading.question(name, (), typed))
        several = typed and [question for question, _ in reading.options.labels].count(typed) > 1
        kind = Kind.VOTER_LABELS if several else Kind.LABEL
    return [reading.adding({name: answering(reading, name, ColumnRole(kind, typed))})]


def _with_turns(reading: Candidate) -> Candidate:
    # A sample's, even once votes have been added to it.
    own = [REPLIED_TO] if reading.table.columns.keys() >= {REPLIED_TO, "rule", "terms"} else []
    for typed in reading.options.context or (*reading.scheme.context, *own):
        name = find_turn(typed, [*reading.table.columns])
        if name and name == reading.has(Kind.TEXT) and reading.options.context:
            raise user_error("The column “{name}” is given two roles.", name=name)
        if name and name not in reading.roles:
            reading = reading.giving(Kind.TURN, name)
    return reading


def _of_format(reading: Candidate) -> Candidate:
    for name, role in reading.table.roles.items():
        if name not in reading.roles and (role.kind not in NAMED_BY_OPTION or reading.lacks(role.kind)):
            unwanted = reading.options.labels and role.kind in ANSWER_KINDS
            reading = reading.adding(
                {name: ColumnRole.ignored() if unwanted else answering(reading, name, role)}
            )
    return reading


def _find(reading: Candidate, typed: str) -> str:
    names = list(reading.table.columns)
    found = headers.find_column(typed, names)
    if found is None:
        raise user_error(
            "“{name}” has no column “{typed}”. Its columns are {names}.",
            name=reading.table.name,
            typed=typed,
            names=listed(names),
        )
    return found
