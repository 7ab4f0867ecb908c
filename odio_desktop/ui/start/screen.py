from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QWidget

from odio_desktop.common.language import tr
from odio_desktop.ui.look import sized
from odio_desktop.ui.widgets import STRETCH, Card, button, column, label, named, row


class StartScreen(QWidget):
    """What shows while no project is open."""

    command_wanted = Signal(str)
    project_chosen = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {
            name: button(title, lambda name=name: self.command_wanted.emit(name), kind)  # type: ignore[misc]
            for name, title, kind in (
                ("new", tr("New project…"), "primary"),
                ("open", tr("Open…"), ""),
                ("sample", tr("Sample a dump…"), ""),
                ("demo", tr("Try the demo"), ""),
            )
        }
        for each in self.buttons.values():
            each.setAutoDefault(True)
        self.recent = named(QListWidget(), tr("Recent projects"), "bare")
        self.recent.setObjectName("recent")
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.itemClicked.connect(self._choose)
        self.recent.itemActivated.connect(self._choose)
        self._recent_title = label(tr("Recent"), "heading")
        about = tr("Each decision is saved at once, in one file on this computer. Nothing goes online.")
        card = Card(
            column(
                label("Odio", "display"),
                label(tr("From noisy crowd votes to a gold corpus."), "title"),
                label(about, "muted", wrap=True),
                row(*self.buttons.values(), STRETCH, margins=(0, 10, 0, 10)),
                self._recent_title,
                self.recent,
                margins=36,
            )
        )
        sized(card, minimumWidth=600)
        card.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setLayout(row(STRETCH, column(STRETCH, card, STRETCH), STRETCH))

    def show_recent(self, paths: Sequence[Path]) -> None:
        self.recent.clear()
        for path in paths:
            item = QListWidgetItem(f"{path.name}      {path.parent if path.is_file() else tr('not found')}")
            item.setData(Qt.ItemDataRole.UserRole, str(path))
            self.recent.addItem(item)
        self.recent.setFixedHeight(max(self.recent.sizeHintForRow(0), 0) * len(paths) + 4)
        for part in (self._recent_title, self.recent):
            part.setVisible(bool(paths))

    def _choose(self, item: QListWidgetItem) -> None:
        # Where one click also activates, both signals arrive, and the first has opened the project.
        if self.isVisible():
            self.project_chosen.emit(Path(item.data(Qt.ItemDataRole.UserRole)))
