"""The files that an export writes."""

from pathlib import Path

from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.language import tr
from odio_desktop.project.exporting.options import FORMATS, ExportOptions, settle


def target_files(path: Path, options: ExportOptions) -> dict[str, Path]:
    """A file for each split, such as gold.train.txt, or the path itself under an empty name."""
    options = settle(options, path)
    if not (options.splits and FORMATS[options.format].for_training) or path.is_dir():
        return {"": path}
    return {split: path.with_name(f"{path.stem}.{split}{path.suffix}") for split in options.split_shares}


def refuse_project_file(path: Path) -> None:
    if path.suffix.lower() == ".odio" or _is_database(path):
        raise OdioError(tr("“{name}” names a project file. Export under another name.", name=path.name))


def _is_database(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return stream.read(15) == b"SQLite format 3"
    except OSError:
        return False
