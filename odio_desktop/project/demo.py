"""The demo: a project made from the invented corpus in the resources."""

from pathlib import Path

from odio_desktop.common.errors import StorageError
from odio_desktop.common.folders import data_folder, resource
from odio_desktop.common.language import tr
from odio_desktop.common.wording import os_reason
from odio_desktop.corpus.entries import DEMO_AUTHOR
from odio_desktop.corpus.state import Corpus
from odio_desktop.store.project_file import create_file


def demo_project(fresh: bool = False) -> Path:
    """The user's latest copy of the demo, made if need be. A fresh copy never takes an old one's place."""
    folder = data_folder() / "demos"
    paths = [folder / "demo.odio"]
    while paths[-1].exists():
        paths.append(folder / f"demo-{len(paths) + 1}.odio")
    if len(paths) > 1 and not fresh:
        return paths[-2]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(
            tr("The demo cannot be saved in “{folder}”: {cause}.", folder=folder, cause=os_reason(error))
        ) from error
    _build(paths[-1])
    return paths[-1]


def _build(path: Path) -> None:
    from odio_desktop.importing import ImportOptions, plan_import

    corpus = Corpus()
    for role in ("votes", "decisions"):
        options = ImportOptions(role=role, by=DEMO_AUTHOR)
        corpus.apply(plan_import(corpus, [resource("demo", f"{role}.csv")], options).entries)
    create_file(path, entries=list(corpus.log))
