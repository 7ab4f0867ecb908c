"""Which options go with which format, and the files that an export then writes."""

import re
from dataclasses import replace
from pathlib import Path

from odio_desktop.common.errors import user_error
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.exporting.formats.base import CARD, UNSPLIT
from odio_desktop.exporting.options import (
    CONTENTS,
    CSV,
    GOLD,
    OPTION_NAMES,
    READABLE,
    VOTES,
    XLSX,
    ExportOptions,
    bad_splits,
)

# A CSV under one of these names would not open in the program that the name calls up.
_FOREIGN_ENDING = re.compile(
    r"\.((nd)?json|xls[mb]?|od[st]|numbers|xml|html?|pdf|docx?|rtf|ya?ml|toml|feather|arrow|pkl|"
    r"pickle|sav|dta|rds|rdata|arff|db|sqlite|zip|gz|7z)"
)


def formats_for(what: str) -> list[str]:
    return [key for key, form in FORMATS.items() if what == GOLD or form.table is None]


def options_for(what: str, form: str) -> frozenset[str]:
    """The fields of ExportOptions that have an effect."""
    return CONTENTS[what].options - FORMATS[form].lacks


def settle(options: ExportOptions, path: Path | None = None) -> ExportOptions:
    """The options with their format filled in. One that would be ignored is refused."""
    ending = path.suffix.lower() if path else ""
    if _FOREIGN_ENDING.fullmatch(ending) and not options.format:
        raise user_error(
            "Odio does not write {ending} files. End the name in one of {endings}, or keep it and add "
            "--format.",
            ending=ending,
            endings=", ".join(dict.fromkeys(form.ending for form in FORMATS.values())),
        )
    key = options.format or next((key for key, form in FORMATS.items() if form.ending == ending), CSV)
    if options.what not in CONTENTS:
        raise user_error(
            "There is no export “{what}”. The exports are {exports}.",
            what=options.what,
            exports=", ".join(CONTENTS),
        )
    if key not in FORMATS:
        raise user_error(
            "There is no format “{key}”. The formats are {formats}.", key=key, formats=", ".join(FORMATS)
        )
    content, form = CONTENTS[options.what], FORMATS[key]
    if key not in formats_for(options.what):
        endings = ", ".join(FORMATS[other].ending for other in formats_for(options.what))
        raise user_error(
            "The format {format} ({ending}) holds only gold labels. Use one of {endings}.",
            format=form.title,
            ending=form.ending,
            endings=endings,
        )
    # These ask for what the export does anyway.
    options = replace(
        options,
        format=key,
        for_excel=options.for_excel and key != XLSX,
        all_items=options.all_items and options.what not in (VOTES, READABLE),
        context=options.context and options.what != READABLE,
    )
    for name, doing in OPTION_NAMES.items():
        if getattr(options, name) and name not in options_for(options.what, key):
            if name in content.options:
                raise user_error(
                    "{doing} does not apply to the format {format}.", doing=doing, format=form.title
                )
            raise user_error(
                "{doing} does not apply to the export “{export}”.", doing=doing, export=content.title
            )
    if options.context and options.no_text:
        raise user_error("Context is text too, so it cannot be added when the texts are left out.")
    shares = options.splits
    if options.fresh_splits and not shares:
        raise user_error("Dealing afresh needs splits. Add --splits, such as --splits 80/10/10.")
    if shares and (len(shares) not in (2, 3) or sum(shares) != 100 or min(shares) < 0):
        raise bad_splits("/".join(map(str, shares)))
    return options


def target_files(path: Path, options: ExportOptions) -> dict[str, Path]:
    """A file for each split, such as gold.train.txt, or the path itself under an empty name."""
    options = settle(options, path)
    if FORMATS[options.format].folder:
        return {each: path / f"{each}.parquet" for each in options.split_shares or [UNSPLIT]} | {
            CARD: path / CARD
        }
    if not (options.splits and FORMATS[options.format].for_training) or path.is_dir():
        return {"": path}
    return {split: path.with_name(f"{path.stem}.{split}{path.suffix}") for split in options.split_shares}
