"""Lists what programs can rely on, a line for each thing. It runs on every release.

At a release, `python -m tests.compatibility.interface > tests/fixtures/format-N-interface.txt` records it.
"""

import argparse
import contextlib
import csv
import dataclasses
import inspect
import io
import json
import os
import shutil
import sqlite3
import tempfile
from pathlib import Path
from unittest import mock

import odio_desktop
from odio_desktop.cli import main
from tests.compatibility.earlier import FIXTURES, unpack_format_2

COMMANDS = """
import new.odio crowd.csv --by A
import new.odio colleague.csv --as decisions --by B
status p.odio
check p.odio
decide p.odio t1 hate=1 --by A --note n --tag irony
undo p.odio --by A
redo p.odio --by A
train p.odio
queue p.odio
replay p.odio --order corrections --budget 3
evaluate p.odio --model svm --curve
tune p.odio --trials 1
predict p.odio gold.csv out-predictions.csv
export-model p.odio out.joblib
lexicon p.odio --language es --by A
lexicon annotated.odio --export-table out-table.csv
lexicon annotated.odio --export-pairs out-pairs.csv
soften texts.txt --language es --method delete
score-softening texts.txt --language es
scheme p.odio
export p.odio out-gold.csv --private --splits 60/20/20
export p.odio out-votes.csv --what votes
export p.odio out-soft.csv --what soft
export p.odio out-log.csv --what log --private
export p.odio out-thesis.tsv
agreement p.odio
report p.odio out.html
voter p.odio v0 --set-aside why --by A
release p.odio 2.0 out-release --by A
split p.odio out-packets --among A B --filter all
merge p.odio out-packets/p-A.odio
tasks p.odio out-tasks.json --filter all
sample gold.csv out-sample.csv --size 5 --random 1
imports p.odio
find p.odio a*
ballot p.odio out-ballot.html
queries
outlook p.odio
audit p.odio --draw 2 --by A
"""


def functions():
    for name in odio_desktop.__all__:
        kind = getattr(odio_desktop, name)
        yield from _arguments(name, kind.__init__)
        fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
        for member in (*fields, *vars(kind)):
            if not member.startswith("_"):
                yield f"member {name}.{member}"
                yield from _arguments(f"{name}.{member}", getattr(kind, member, None))


def _arguments(name, function):
    if inspect.isfunction(function) or inspect.ismethod(function):
        for place, each in enumerate(inspect.signature(function).parameters.values()):
            default = "required" if each.default is each.empty else repr(each.default)
            yield f"argument {name} {'*' if each.kind == each.KEYWORD_ONLY else place} {each.name} {default}"


def flags():
    with mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True) as parse:
        parse.side_effect = KeyboardInterrupt
        main(["status"])
    (commands,) = parse.call_args.args[0]._subparsers._group_actions
    for command, parser in commands.choices.items():
        for action in parser._actions:
            for flag in action.option_strings or [action.metavar]:
                yield f"flag {command} {flag} {action.nargs} {'required' if action.required else 'optional'}"
                yield from (f"choice {command} {flag} {choice}" for choice in action.choices or ())


def outputs(folder):
    """The commands' JSON keys, the files' columns, and the digests by which a file is known again."""
    (folder / "texts.txt").write_text("Qué mierda de día\n", "utf-8")
    shutil.copy(FIXTURES / "format-2.odio", folder / "annotated.odio")
    with contextlib.chdir(folder):
        for command in COMMANDS.strip().splitlines():
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                assert main([*command.split(), "--json"]) == 0, command
            yield from (f"key {command.split()[0]} {key}" for key in _keys(json.loads(printed.getvalue())))
    for path in folder.glob("out-*.[ct]sv"):
        with path.open(encoding="utf-8-sig", newline="") as stream:
            header = next(csv.reader(stream, delimiter="\t" if path.suffix == ".tsv" else ","))
        yield from (f"column {path.name} {place} {name}" for place, name in enumerate(header))
    with contextlib.closing(sqlite3.connect(folder / "new.odio")) as file:
        for (body,) in file.execute("SELECT body FROM entries WHERE kind = 'import'"):
            yield "digest {file} {digest}".format(**json.loads(body))


def _keys(value, path=""):
    for key, each in value.items() if isinstance(value, dict) else ():
        yield f"{path}.{key}"
        yield from _keys(each, f"{path}.{key}")
    for each in value if isinstance(value, list) else ():
        yield from _keys(each, f"{path}[]")


def entries():
    from odio_desktop.store.bodies import KINDS

    for name, kind in KINDS.items():
        yield f"entry {name}"
        yield from (f"field {name} {field.name}" for field in dataclasses.fields(kind))


def interface(scratch):
    with odio_desktop.Project.create(scratch / "empty.odio") as project:
        attributes = [f"member Project.{name}" for name in vars(project) if not name.startswith("_")]
    return {*functions(), *attributes, *flags(), *entries(), *outputs(unpack_format_2(scratch))}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ["ODIO_HOME"] = name
        print(*sorted(interface(Path(name))), sep="\n")
