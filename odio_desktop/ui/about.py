from importlib.metadata import requires, version

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from odio_desktop.common.folders import resource
from odio_desktop.common.language import tr
from odio_desktop.ui.messages import show_notice
from odio_desktop.ui.widgets import STRETCH, Dialog, button, label, named, row

_NAME = "odio-desktop"


def show_about(parent: QWidget) -> None:
    show_notice(
        parent,
        tr(
            "Odio {version}\n\nFree software under the GNU GPL, version 3 or later.\n"
            "It follows the method of Kunc and Saravia (2020).",
            version=version(_NAME),
        ),
    )


def _licences() -> str:
    """An installer carries other people's programs, and so their licences. Under pip each has its own."""
    bundled = [resource(name) for name in ("LICENSE.txt", "THIRD-PARTY-LICENCES.txt")]
    if all(path.exists() for path in bundled):
        return "\n\n".join(path.read_text("utf-8") for path in bundled)
    needed = [line.partition(";")[0] for line in requires(_NAME) or () if "extra ==" not in line]
    intro = tr("Odio uses these packages. Each was installed with its own licence:")
    return "\n".join([intro, "", *needed])


class LicencesDialog(Dialog):
    """What Odio is, and under which licences."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Licences"), 760, 560)
        own = label(
            tr("Odio is free software under the GNU GPL, version 3 or later, and has no warranty."), wrap=True
        )
        self.text = named(QPlainTextEdit(_licences(), readOnly=True, tabChangesFocus=True), tr("Licences"))
        self.lay_out("", own, self.text, row(STRETCH, button(tr("Close"), self.accept, "primary")))
