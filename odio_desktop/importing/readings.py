"""The ways in which files can be read, as choices for the user and as a record in the log."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import PurePath
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.formats.table import Table
from odio_desktop.importing.options import DECISIONS, ColumnRole, ImportOptions, ImportProblem, Kind, ValueMap

_NOTHING = ImportOptions()


@dataclass(frozen=True)
class Reading:
    """One way to read the files."""

    title: str
    options: ImportOptions  # what the user has said so far, with what selects this reading
    flags: str = ""  # to add to the user's command
    asks_number: str = ""  # a prompt, if the reading is complete only `with_number`
    least: int = 0  # the smallest number that fits the file

    def with_number(self, number: int) -> ImportOptions:
        return replace(self.options, out_of=number)


class ImportQuestion(ImportProblem):
    """The files alone do not settle how to read them. The likeliest reading comes first."""

    def __init__(self, cause: str, readings: Sequence[Reading]) -> None:
        lines = "".join(
            f"\n  {each.title}: {each.asks_number}".rstrip() + f"\n    {each.flags}" for each in readings
        )
        super().__init__(cause, flag=tr("Add the flags of the right reading:") + lines, window="")
        self.in_window, self.readings = cause, readings


def offer(title: str, given: ImportOptions, least: int = 0, **choices: Any) -> Reading:
    """The reading that adds these choices to the user's. With `least`, it asks how many voted."""
    for name, choice in choices.items():
        if isinstance(choice, dict):
            choices[name] = {**getattr(given, name), **choice}
        elif name == "maps":
            choices[name] = (*given.maps, *choice)
    options, said = replace(given, **choices, out_of=least or given.out_of), set(_flags(given))
    flags = " ".join(_quoted(word) for flag in _flags(options) if flag not in said for word in flag)
    return Reading(title, options, flags, tr("How many voted on each item?") if least else "", least)


def as_decisions(title: str, given: ImportOptions, table: Table, **choices: Any) -> Reading:
    """Until the user names their adjudicator, they are credited to the file and not to whoever imports it."""
    by = given.by.strip() or PurePath(table.name).stem
    title = tr("{decisions}, credited to “{name}”", decisions=title, name=by)
    return offer(title, given, role=DECISIONS, by=by, **choices)


def _quoted(word: str) -> str:
    """Double quotes serve every system's shell, unless the word has something that they let through."""
    if re.fullmatch(r"[\w.:=/+-]+", word):
        return word
    return "'" + word.replace("'", "'\\''") + "'" if re.search(r'["$`\\!]', word) else f'"{word}"'


def _flags(options: ImportOptions) -> Iterator[tuple[str, ...]]:
    """Those of `odio import` that a reading may set."""

    def valued(flag: str, value: str) -> tuple[str, ...]:
        return (f"{flag}={value}",) if value.startswith("-") else (flag, value)

    if options.role:
        yield "--as", options.role
    for name in ("id", "text", "annotator", "count"):
        if (column := getattr(options, name)) is not None:
            yield valued(f"--{name}", column)
    if options.by:
        yield valued("--by", options.by)
    for column, role in options.columns.items():
        if role.kind is Kind.LABEL_COUNTS and role.question:
            yield valued("--counts", f"{role.question}={column}")
        else:
            yield valued("--column", f"{column}={role.kind}" + (f":{role.question}" if role.question else ""))
    for flag, chosen in (("--kind", options.kinds), ("--level", options.levels)):
        yield from (valued(flag, f"{key}={choice}" if key else choice) for key, choice in chosen.items())
    yield from (valued("--map", f"{each.value}={each.label}") for each in options.maps)
    yield from (valued("--skip-voter", name) for name in options.skip_voters)
    if options.out_of:
        yield "--out-of", str(options.out_of)
    for name in ("empty_is_answer", "voter_per_file", "header"):
        if (switch := getattr(options, name)) is not None:
            yield (("--" if switch else "--no-") + name.replace("_", "-"),)


def options_to_json(options: ImportOptions) -> str:
    """Those that are not at their default. A scheme file's questions are in the project by then."""
    data, default = asdict(replace(options, scheme=None, author="")), asdict(_NOTHING)
    said = {name: value for name, value in data.items() if value != default[name] and value not in ([], ())}
    return json.dumps(said, ensure_ascii=False)


def options_from_json(text: str) -> ImportOptions:
    """Of `Import.options`, which is empty in an import from before format 3."""
    try:
        data = json.loads(text or "{}")
        columns = data.get("columns", {}).items()
        data["columns"] = {name: ColumnRole(Kind(role["kind"]), role["question"]) for name, role in columns}
        data["maps"] = tuple(ValueMap(**each) for each in data.get("maps", ()))
        data["labels"] = tuple(map(tuple, data.get("labels", ())))
        data["skip_voters"] = tuple(data.get("skip_voters", ()))
        return ImportOptions(**data)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise user_error("The record of how this file was read is damaged.") from error
