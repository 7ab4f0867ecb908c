"""`odio [PROJECT]` and `odio demo`."""

from argparse import Namespace
from pathlib import Path

from odio_desktop.cli.command import Commands, Output
from odio_desktop.cli.opening import has_screen
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.project.demo import demo_project
from odio_desktop.project.project import Project


def register(commands: Commands) -> None:
    parser = commands.add("open", _open, tr("Open the window."), project=False)
    parser.add_argument(
        "project", metavar="PROJECT", type=Path, nargs="?", help=tr("the project file, *.odio")
    )
    parser = commands.add(
        "demo", _demo, tr("Open the window on your copy of the demo corpus."), project=False
    )
    parser.add_argument("--fresh", action="store_true", help=tr("start a new copy; the old one is kept"))


def _open(options: Namespace) -> Output:
    return _show(options.project)


def _demo(options: Namespace) -> Output:
    return _show(demo_project(options.fresh))


def _show(path: Path | None) -> Output:
    if not has_screen():
        if path:
            Project.open(path).close()
        raise user_error("There is no screen to open the window on. See “odio --help” for the commands.")
    from odio_desktop.ui.application import run

    run(path)
    return Output({"project": path and str(path)}, "")
