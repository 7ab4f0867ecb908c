"""`odio check`."""

from argparse import Namespace

from odio_desktop.cli.command import Commands, Output, print_output
from odio_desktop.common.errors import Damaged
from odio_desktop.common.language import tr
from odio_desktop.store.checking import check_project


def register(commands: Commands) -> None:
    commands.add("check", _check, tr("Read the whole project file, and say whether it is sound."))


def _check(options: Namespace) -> Output:
    checkup = check_project(options.project)
    if checkup.problems:
        print_output(Output(checkup.to_json(), ""), options.json)
        raise Damaged(checkup.to_text())
    return Output(checkup.to_json(), checkup.to_text())
