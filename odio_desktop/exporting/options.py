"""What can be exported, in which formats, and which options go with each."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr

GOLD, VOTES, SOFT, LOG = "gold", "votes", "soft", "log"
CSV, XLSX, JSONL, THESIS, FASTTEXT = "csv", "xlsx", "jsonl", "thesis", "fasttext"


class Content(NamedTuple):
    title: str
    options: frozenset[str]


class Format(NamedTuple):
    title: str
    ending: str
    lacks: frozenset[str]  # the options that it has no use for
    for_training: bool = False  # it holds gold labels only, in fixed columns, so each split is a file


# Each option, as a refusal names it.
_OPTIONS = {
    "all_items": tr("Adding the items without a label"),
    "for_excel": tr("Guarding for Excel"),
    "private": tr("Adding names and notes"),
    "question": tr("Choosing a question"),
    "splits": tr("Splitting"),
    "fresh_splits": tr("Dealing the splits afresh"),
    "no_text": tr("Leaving out the texts"),
    "anonymise": tr("Anonymising"),
    "fill_weak": tr("Filling with the crowd’s narrow lead"),
}
_ALWAYS = frozenset({"for_excel", "no_text", "anonymise"})
CONTENTS = {
    GOLD: Content(tr("Gold labels"), frozenset(_OPTIONS)),
    VOTES: Content(tr("All votes"), _ALWAYS | {"question"}),
    SOFT: Content(tr("Soft labels"), _ALWAYS | {"question", "all_items", "splits", "fresh_splits"}),
    LOG: Content(tr("Decision log"), _ALWAYS | {"private"}),
}
FORMATS = {
    CSV: Format("CSV", ".csv", frozenset()),
    XLSX: Format(tr("Excel workbook"), ".xlsx", frozenset({"for_excel"})),
    JSONL: Format("JSON Lines", ".jsonl", frozenset({"for_excel"})),  # not translated: a name
    THESIS: Format(tr("Thesis TSV"), ".tsv", frozenset({"for_excel", "private", "question"}), True),
    FASTTEXT: Format("fastText", ".txt", frozenset({"for_excel", "private", "all_items", "no_text"}), True),
}
# A CSV under one of these names would not open in the program that the name calls up.
_FOREIGN_ENDING = re.compile(
    r"\.((nd)?json|xls[mb]?|od[st]|numbers|xml|html?|pdf|docx?|rtf|ya?ml|toml|parquet|feather|arrow|pkl|"
    r"pickle|sav|dta|rds|rdata|arff|db|sqlite|zip|gz|7z)"
)


@dataclass(frozen=True)
class ExportOptions:
    all_items: bool = False
    for_excel: bool = False
    private: bool = False  # adjudicators' names, notes and tags
    what: str = GOLD
    format: str = ""  # by default, the one that the file's ending names
    question: str | None = None  # by default all, or the first for fastText
    splits: tuple[int, ...] = ()  # percentages: train, dev and test, or train and test
    seed: int = 0
    no_text: bool = False
    anonymise: bool = False
    fill_weak: bool = False
    fresh_splits: bool = False  # deal every item, wherever a release has placed it

    @property
    def split_shares(self) -> dict[str, int]:
        names = ("train", "test") if len(self.splits) == 2 else ("train", "dev", "test")
        return {name: share for name, share in zip(names, self.splits, strict=False) if share}


def formats_for(what: str) -> list[str]:
    return [key for key, form in FORMATS.items() if what == GOLD or not form.for_training]


def options_for(what: str, form: str) -> frozenset[str]:
    """The fields of ExportOptions that have an effect."""
    return CONTENTS[what].options - FORMATS[form].lacks


def parse_splits(typed: str) -> tuple[int, ...]:
    parts = [part.strip() for part in typed.split("/")]
    if not all(part.isdecimal() and len(part) <= 3 for part in parts):
        raise _bad_splits(typed)
    return tuple(map(int, parts))


def settle(options: ExportOptions, path: Path | None = None) -> ExportOptions:
    """The options with their format filled in. One that would be ignored is refused."""
    ending = path.suffix.lower() if path else ""
    if _FOREIGN_ENDING.fullmatch(ending) and not options.format:
        raise OdioError(
            tr(
                "Odio does not write {ending} files. End the name in one of {endings}, or keep it and add "
                "--format.",
                ending=ending,
                endings=", ".join(form.ending for form in FORMATS.values()),
            )
        )
    key = options.format or next((key for key, form in FORMATS.items() if form.ending == ending), CSV)
    if options.what not in CONTENTS:
        raise OdioError(
            tr(
                "There is no export “{what}”. The exports are {exports}.",
                what=options.what,
                exports=", ".join(CONTENTS),
            )
        )
    if key not in FORMATS:
        raise OdioError(
            tr("There is no format “{key}”. The formats are {formats}.", key=key, formats=", ".join(FORMATS))
        )
    content, form = CONTENTS[options.what], FORMATS[key]
    if key not in formats_for(options.what):
        endings = ", ".join(FORMATS[other].ending for other in formats_for(options.what))
        raise OdioError(
            tr(
                "The format {format} ({ending}) holds only gold labels. Use one of {endings}.",
                format=form.title,
                ending=form.ending,
                endings=endings,
            )
        )
    # These two ask for what the export does anyway.
    options = replace(
        options,
        format=key,
        for_excel=options.for_excel and key != XLSX,
        all_items=options.all_items and options.what != VOTES,
    )
    for name, doing in _OPTIONS.items():
        if getattr(options, name) and name not in options_for(options.what, key):
            if name in content.options:
                raise OdioError(
                    tr("{doing} does not apply to the format {format}.", doing=doing, format=form.title)
                )
            raise OdioError(
                tr("{doing} does not apply to the export “{export}”.", doing=doing, export=content.title)
            )
    shares = options.splits
    if options.fresh_splits and not shares:
        raise OdioError(tr("Dealing afresh needs splits. Add --splits, such as --splits 80/10/10."))
    if shares and (len(shares) not in (2, 3) or sum(shares) != 100 or min(shares) < 0):
        raise _bad_splits("/".join(map(str, shares)))
    return options


def _bad_splits(typed: str) -> OdioError:
    return OdioError(
        tr(
            "The splits “{typed}” must be whole percentages that add up to 100: train, dev and test as in "
            "80/10/10, or train and test as in 80/20.",
            typed=typed,
        )
    )
