"""What every command shares. A command's module has `register(commands)`, which calls `commands.add`."""

import argparse
import json
import logging
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import NoReturn, TypeVar

from odio_desktop.cli.streams import writing_to
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr


@dataclass(frozen=True)
class Output:
    """A command's result, for programs and for people."""

    data: object  # printed with --json
    text: str  # printed without
    warnings: Sequence[str] = ()


Handler = Callable[[argparse.Namespace], Output]
T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are a user's errors."""

    def error(self, message: str) -> NoReturn:
        raise user_error(
            "{fault}. See “{command} --help”.", fault=message[0].upper() + message[1:], command=self.prog
        )


class Commands:
    """Where each command registers itself."""

    def __init__(self, parser: Parser) -> None:
        self._subparsers = parser.add_subparsers(metavar="COMMAND", required=True)

    def __contains__(self, name: str) -> bool:
        return name in self._subparsers.choices

    def add(self, name: str, handler: Handler, summary: str, *, project: bool = True) -> Parser:
        """A command with --json and, unless it needs none, the argument PROJECT."""
        # An abbreviation that works today would break when a later flag begins the same way.
        parser = self._subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if project:
            parser.add_argument("project", metavar="PROJECT", type=Path, help=tr("the project file, *.odio"))
        parser.add_argument("--json", action="store_true", help=tr("print one JSON value"))
        parser.set_defaults(handler=_printing_warnings()(handler))
        return parser


def later(module: str, name: str) -> Handler:
    """A handler that is imported on use, since every start of the window passes through the commands."""
    return lambda options: getattr(import_module(f"odio_desktop.cli.{module}"), name)(options)


def filled_in(kind: type[T], options: argparse.Namespace, **others: object) -> T:
    """A dataclass whose fields come from `others`, or else from the arguments of the same names."""
    typed = {name: getattr(options, name) for name in signature(kind).parameters if name in options}
    return kind(**typed | others)


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(tr("“{text}” is not a whole number of 0 or more", text=text))
    return int(text)


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        count = tr("{done:,} of {total:,}", done=done, total=total)
        print(f"\r{count}", end="\n" if done == total else "", file=sys.stderr, flush=True)


@contextmanager
def _printing_warnings() -> Iterator[None]:
    """Of those that belong to no command, such as a failed backup."""

    class Printer(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if (warning := record.getMessage()) not in said:
                said.add(warning)
                print_warnings([warning])

    said: set[str] = set()
    logger, printer = logging.getLogger("odio_desktop"), Printer()
    logger.addHandler(printer)
    try:
        yield
    finally:
        logger.removeHandler(printer)


def complain(message: str) -> None:
    with writing_to(sys.stderr):
        print("odio:", message, file=sys.stderr)


def print_warnings(warnings: Sequence[str]) -> None:
    for warning in warnings:
        complain(tr("warning: {warning}", warning=printable(warning)))


def print_output(output: Output, as_json: bool) -> None:
    print_warnings(output.warnings)
    # Either stream may have lost its reader while the other has not.
    with writing_to(sys.stdout):
        if as_json:
            print(json.dumps(output.data, allow_nan=False))
        elif output.text:
            print(printable(output.text))


_CONTROLS = {code: "�" for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}


def printable(text: str) -> str:
    """A tweet must not be able to steer the terminal."""
    return text.translate(_CONTROLS)


def fraction(text: str) -> float:
    try:
        return float(text.strip().removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
    except ValueError:
        raise argparse.ArgumentTypeError(
            tr("“{text}” is not a share, such as 0.1 or 10%", text=text)
        ) from None


def add_overwrite(*parsers: Parser) -> None:
    meaning = tr("replace even an imported file, or one beside OUT that Odio did not write")
    for parser in parsers:
        parser.add_argument("--overwrite", action="store_true", help=meaning)
