"""A scheme as nested dicts and lists: the shape of its TOML file and of its entry in the log."""

from collections.abc import Mapping
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.wording import all_of
from odio_desktop.corpus.scheme import BY_MARGIN, PICK_ONE, SPANS, Condition, Label, Question, Scheme

_SCHEME_FIELDS = {"guide": str, "context": tuple, "model_reads_context": bool, "questions": list}
_QUESTION_FIELDS = {
    "key": str,
    "caption": str,
    "kind": str,
    "level": str,
    "rule": str,
    "tolerance": int,
    "margin": int,
    "min_votes": int,
    "columns": tuple,
    "when": dict,
    "labels": list,
}
_LABEL_FIELDS = {"key": str, "caption": str, "shortcut": str, "aliases": tuple, "free_text": bool}
_CONDITION_FIELDS = {"question": str, "label": str}

_FIELDS: dict[type, Mapping[str, type]] = {
    Scheme: _SCHEME_FIELDS,
    Question: _QUESTION_FIELDS,
    Label: _LABEL_FIELDS,
    Condition: _CONDITION_FIELDS,
}
# Written only where they differ, so that a plain scheme reads as it always did.
_DEFAULTS = {"kind": PICK_ONE, "rule": BY_MARGIN, "tolerance": 1}
_KIND_NAMES = {
    str: tr_as("kind of value", "text"),
    int: tr("a whole number"),
    bool: tr("true or false"),
    list: tr("a list"),
    tuple: tr("a list of texts"),
    dict: tr("a table"),
}


def scheme_from_data(data: Mapping[str, Any]) -> Scheme:
    fields = _checked(data, _SCHEME_FIELDS, tr("The scheme"), required=("questions",))
    fields["questions"] = tuple(map(_question, fields["questions"]))
    return Scheme(**fields)


def scheme_to_data(scheme: Scheme) -> dict[str, Any]:
    data: dict[str, Any] = _as_data(scheme.declared)
    return data | {"questions": data.get("questions", [])}


def _question(data: object) -> Question:
    if isinstance(data, Mapping) and data.get("kind") == SPANS:
        data = {"labels": [], **data}
    fields = _checked(data, _QUESTION_FIELDS, tr("A question"), required=("key", "labels"))
    fields["labels"] = tuple(_label(label, fields["key"]) for label in fields["labels"])
    if "when" in fields:
        owner = tr("The condition of “{key}”", key=fields["key"])
        fields["when"] = Condition(
            **_checked(fields["when"], _CONDITION_FIELDS, owner, required=("question", "label"))
        )
    return Question(**fields)


def _label(data: object, question: str) -> Label:
    table = data if isinstance(data, Mapping) else {"key": data}
    return Label(
        **_checked(table, _LABEL_FIELDS, tr("A label of “{question}”", question=question), required=("key",))
    )


def _checked(
    data: object, kinds: Mapping[str, type], owner: str, required: tuple[str, ...]
) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise user_error("{owner} must be a table with {settings}.", owner=owner, settings=all_of(required))
    fields = {}
    for name, value in data.items():
        if name not in kinds:
            raise user_error(
                "{owner} has the unknown setting “{name}”. It can have {known}.",
                owner=owner,
                name=name,
                known=", ".join(kinds),
            )
        fields[name] = _as_kind(value, kinds[name])
        if fields[name] is None:
            raise user_error(
                "{owner} needs {kind} for “{name}”.", owner=owner, kind=_KIND_NAMES[kinds[name]], name=name
            )
    for name in required:
        if name not in fields:
            raise user_error("{owner} lacks “{name}”.", owner=owner, name=name)
    return fields


def _as_kind(value: object, kind: type) -> object:
    if kind is tuple and isinstance(value, list):
        texts = tuple(_as_kind(element, str) for element in value)
        return None if None in texts else texts
    # People write `key = 1` without quotes.
    if kind is str and type(value) in (int, float):
        return str(value)
    return value if type(value) is kind else None


def _as_data(value: object) -> Any:
    """Without the settings that are empty."""
    if isinstance(value, tuple | list):
        return [*map(_as_data, value)]
    if names := _FIELDS.get(type(value)):
        settings = {name: getattr(value, name) for name in names}
        return {
            name: _as_data(setting)
            for name, setting in settings.items()
            if (setting != _DEFAULTS[name] if name in _DEFAULTS else setting)
        }
    return value
