"""fastText's training format: a label, then the text, on one line."""

import re
from collections.abc import Sequence
from pathlib import Path

from odio_desktop.formats.writers.cells import Rows

_LABEL_PREFIX = re.compile(r"(?<!_)_{2,}label_{2,}")


def class_name(label: str) -> str:
    return "__label__" + "_".join(_words(label))


def one_line(text: str) -> str:
    """The text without what fastText would read as a class or as the end of the example."""
    return " ".join(_words(_LABEL_PREFIX.sub("_label_", text).replace("</s>", "< /s>")))


def write_fasttext(path: Path, _: Sequence[str], rows: Rows) -> None:
    """Each row holds a label and a text. The format has no header."""
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.writelines(f"{class_name(str(label))} {one_line(str(text))}\n" for label, text in rows)


def _words(text: str) -> list[str]:
    return text.replace("\0", " ").split()
