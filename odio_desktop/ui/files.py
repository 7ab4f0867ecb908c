"""The system's file dialogs, starting in the folder that was used last."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from odio_desktop.corpus.language import tr
from odio_desktop.ui.messages import confirm
from odio_desktop.ui.settings import Settings

PROJECT_FILES = tr("Odio projects (*.odio);;All files (*)")
DATA_FILES = tr(
    "Votes, decisions or texts (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.json *.jsonl *.zip);;All files (*)"
)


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
    parent: QWidget, title: str, name: str, kinds: str, *, may_replace: bool = True
) -> Path | None:
    """A place to save, with the ending of the proposed name."""
    options = QFileDialog.Option(0) if may_replace else QFileDialog.Option.DontConfirmOverwrite
    typed = _chosen(
        [QFileDialog.getSaveFileName(parent, title, str(_folder() / name), kinds, options=options)[0]]
    )
    ending = Path(name).suffix
    if not typed or typed[0].suffix.lower() == ending:
        return next(iter(typed), None)
    path = typed[0].with_name(typed[0].name + ending)
    # The dialog asked about the name as typed, not about this one.
    if (
        may_replace
        and path.exists()
        and not confirm(parent, tr("“{name}” exists. Replace it?", name=path.name), tr("Replace"))
    ):
        return None
    return path


def choose_folder(parent: QWidget, title: str, name: str, start: Path | None = None) -> Path | None:
    """A path that does not exist yet, in a folder that the user picks."""
    if not (picked := QFileDialog.getExistingDirectory(parent, title, str(start or _folder()))):
        return None
    Settings().set("folder", picked)
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(path for each in names if not (path := Path(picked, each)).exists())
