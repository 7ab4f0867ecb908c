"""The files that an export writes."""

from pathlib import Path

from odio_desktop.exporting.options import FORMATS, ExportOptions, settle


def target_files(path: Path, options: ExportOptions) -> dict[str, Path]:
    """A file for each split, such as gold.train.txt, or the path itself under an empty name."""
    options = settle(options, path)
    if not (options.splits and FORMATS[options.format].for_training) or path.is_dir():
        return {"": path}
    return {split: path.with_name(f"{path.stem}.{split}{path.suffix}") for split in options.split_shares}
