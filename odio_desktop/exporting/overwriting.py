"""The one rule for which files a writer may replace."""

import os
from collections.abc import Collection
from pathlib import Path

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting.imported_files import was_imported
from odio_desktop.exporting.own_files import first_bytes, is_own_side_file


def at_risk(corpus: Corpus | None, named: Path, files: Collection[Path] = ()) -> dict[Path, str]:
    """The files that only the user's consent may replace, each with the reason. A project file is refused.

    `named` is the path that the user gave, and `files` are all that will be written: by default, only that.
    """
    for path in (named, *files):
        refuse_project_file(path)
    reasons = {}
    for path in filter(os.path.isfile, files or [named]):
        if corpus and was_imported(corpus, path):
            reasons[path] = tr("“{name}” was imported into this project.", name=path.name)
        elif f"  {path.name}\n".encode() in first_bytes(path.with_name("SHA256SUMS"), 10_000):
            reasons[path] = tr("“{name}” belongs to a release.", name=path.name)
        elif path != named and not (corpus and is_own_side_file(corpus, path)):
            reasons[path] = tr("“{name}” exists, and is not a file as Odio wrote it.", name=path.name)
    return reasons


def check_overwrite(corpus: Corpus, named: Path, files: Collection[Path] = (), *, overwrite: bool) -> None:
    """To call before any of the files is written. With consent, only a project file is still refused."""
    reasons = at_risk(None if overwrite else corpus, named, files)
    if reasons and not overwrite:
        advice = tr("Nothing was written. Choose another name, or add --overwrite.")
        raise OdioError(" ".join([*reasons.values(), advice]))


def refuse_project_file(path: Path) -> None:
    if path.suffix.lower() == ".odio" or first_bytes(path, 15) == b"SQLite format 3":
        raise user_error("“{name}” names a project file. Export under another name.", name=path.name)
