"""The system's file dialogs, starting in the folder that was used last."""

from collections.abc import Callable, Collection
from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from odio_desktop.common.language import tr
from odio_desktop.common.wording import quote
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting.overwriting import at_risk
from odio_desktop.formats.containers import endings
from odio_desktop.ui.messages import confirm
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.tasks import attempt

PROJECT_FILES = tr("Odio projects (*.odio);;All files (*)")
TABLES = " ".join(f"*{ending}" for ending in endings())
DATA_FILES = tr("Votes, decisions or texts ({endings});;All files (*)", endings=TABLES)


def dropped_files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def _folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(Settings().get("folder", documents))
    return folder if folder.is_dir() else Path.home()


def _chosen(names: list[str]) -> list[Path]:
    paths = [Path(name) for name in names if name]
    if paths:
        Settings().set("folder", str(paths[0].parent))
    return paths


def choose_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    return next(iter(_chosen([QFileDialog.getOpenFileName(parent, title, str(_folder()), kinds)[0]])), None)


def choose_files(parent: QWidget, title: str, kinds: str) -> list[Path]:
    return _chosen(QFileDialog.getOpenFileNames(parent, title, str(_folder()), kinds)[0])


def choose_target(
    parent: QWidget,
    title: str,
    name: str,
    kinds: str,
    *,
    may_replace: bool = True,
    corpus: Corpus | None = None,
    files: Callable[[Path], Collection[Path]] = lambda path: [path],
) -> Path | None:
    """A place to save, with the ending of the proposed name, and with consent to replace what is there.

    `files` gives all that will be written for a path. Without `may_replace`, the writer refuses any file.
    """
    system_asks = may_replace and Path(name) in files(Path(name))
    options = QFileDialog.Option(0) if system_asks else QFileDialog.Option.DontConfirmOverwrite
    typed = _chosen(
        [QFileDialog.getSaveFileName(parent, title, str(_folder() / name), kinds, options=options)[0]]
    )
    if not typed:
        return None
    ending = Path(name).suffix
    path = typed[0] if typed[0].suffix.lower() == ending else typed[0].with_name(typed[0].name + ending)
    if not may_replace:
        return path
    reasons = attempt(parent, tr("Reading the file…"), lambda _: at_risk(corpus, path, files(path)))
    if reasons is None:
        return None
    # The system's dialog asks only about the name as it was typed.
    asked = system_asks and path == typed[0]
    taken = [*reasons] if asked else [file for file in files(path) if file.exists()]
    question = tr("Replace {taken}?", taken=", ".join(quote(file.name) for file in taken))
    may_write = not taken or confirm(parent, "\n".join([*reasons.values(), question]), tr("Replace"))
    return path if may_write else None


def choose_folder(parent: QWidget, title: str, name: str, start: Path | None = None) -> Path | None:
    """A path that does not exist yet, in a folder that the user picks."""
    if not (picked := QFileDialog.getExistingDirectory(parent, title, str(start or _folder()))):
        return None
    Settings().set("folder", picked)
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(path for each in names if not (path := Path(picked, each)).exists())
