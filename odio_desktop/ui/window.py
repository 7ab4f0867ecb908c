"""The main window: opening and closing projects, and the menus."""

from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.text import tidy_name
from odio_desktop.project.demo import demo_project
from odio_desktop.project.project import Project
from odio_desktop.ui.commands import Command, KeysDialog, make_action
from odio_desktop.ui.files import PROJECT_FILES, choose_file, choose_target, dropped_files
from odio_desktop.ui.messages import ask_text, run_dialog, show_error, show_notice
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.start.screen import StartScreen
from odio_desktop.ui.tasks import run_task
from odio_desktop.ui.workspace import Workspace

_MENUS = ("File", "Edit", "Tweet", "Go", "Team", "View", "Help")


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        self.workspace: Workspace | None = None
        self.start = StartScreen()
        self.start.command_wanted.connect(self.run_command)
        self.start.project_chosen.connect(self.open_project)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start)
        self.setCentralWidget(self._pages)
        self._menus = {name: self.menuBar().addMenu(f"&{name}") for name in _MENUS}
        self._commands: dict[str, Command] = {}
        self._actions: list[QAction] = []
        self.setAcceptDrops(True)
        self.resize(1366, 768)
        self._show_start()

    def run_command(self, name: str) -> None:
        self._commands[name].run()

    def open_project(self, path: Path) -> None:
        self._load(lambda: Project.open(path))

    def adopt(self, project: Project) -> bool:
        """Show a project, and close it when done. False, and closed at once, if the user backs out."""
        author = self.settings.get("name", "") or self._ask_name()
        if not author or not self._close_project():
            project.close()
            return False
        self.workspace = Workspace(project, author, self.settings)
        self.workspace.command_wanted.connect(self.run_command)
        self.workspace.screen_changed.connect(self._build_menus)
        self._pages.addWidget(self.workspace)
        self._pages.setCurrentWidget(self.workspace)
        self._build_menus()
        self.workspace.adjudicate.show_key_hints(self._commands)
        self.workspace.adjudicate.setFocus()
        self.setWindowTitle(f"{project.path.name} – Odio")
        self.settings.remember(project.path)
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._close_project())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.workspace:
            self.workspace.session.refresh()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dropped_files(event)
        # The program that the files came from stays frozen until this returns.
        QTimer.singleShot(0, self, lambda: self.take_files(paths))

    def take_files(self, paths: list[Path]) -> None:
        if paths[0].suffix.lower() == ".odio" and len(paths) > 1 and self.workspace:
            self.workspace.merge(paths)
        elif paths[0].suffix.lower() == ".odio":
            self.open_project(paths[0])
        else:
            self._import(paths)

    def _import(self, paths: list[Path]) -> None:
        if self.workspace:
            self.workspace.import_files(paths)
        else:
            self._new_project(paths)

    def _sample(self) -> None:
        # Loaded on first use, to keep the window's start quick.
        from odio_desktop.ui.sampling.dialog import sample_dump

        if path := sample_dump(self):
            self._import([path])

    def _load(self, opener: Callable[[], Project]) -> bool:
        try:
            return self.adopt(run_task(self, "Opening…", lambda _: opener(), can_cancel=False))
        except OdioError as error:
            show_error(self, error)
            return False

    def _new_project(self, files: list[Path]) -> None:
        name = f"{files[0].stem if files else 'corpus'}.odio"
        path = choose_target(self, "Where to keep the new project", name, PROJECT_FILES, may_replace=False)
        if path and self._load(lambda: Project.create(path)) and self.workspace and files:
            self.workspace.import_files(files)

    def _choose_project(self) -> None:
        if path := choose_file(self, "Open a project", PROJECT_FILES):
            self.open_project(path)

    def _open_demo(self, fresh: bool = False) -> None:
        self._load(lambda: Project.open(demo_project(fresh)))

    def _close_project(self) -> bool:
        if self.workspace is None:
            return True
        if not self.workspace.may_close():
            return False
        closing, self.workspace = self.workspace, None
        self._show_start()
        self._pages.removeWidget(closing)
        closing.session.close()
        closing.deleteLater()
        return True

    def _show_start(self) -> None:
        self.start.show_recent(self.settings.recent)
        self._pages.setCurrentWidget(self.start)
        self.setWindowTitle("Odio")
        self._build_menus()

    def _ask_name(self) -> str:
        prompt = "It is saved with each of your decisions, so that colleagues can tell whose they are."
        known = self.settings.get("name", "")
        name = tidy_name(
            ask_text(self, "What is your name?", prompt, "Continue", [known] if known else []) or ""
        )
        if name:
            self.settings.set("name", name)
            if self.workspace:
                self.workspace.adjudicate.remarks.flush()
                self.workspace.session.author = name
                self.workspace.session.renamed.emit()
        return name

    def _show_keys(self) -> None:
        run_dialog(KeysDialog(self, self._commands.values()))

    def _show_about(self) -> None:
        show_notice(
            self,
            f"Odio {version('odio-desktop')}\n\nFree software under the GNU GPL, version 3 or later.\n"
            "It follows the method of Kunc and Saravia (2020).",
        )

    def _all_commands(self) -> list[tuple[Command, QWidget]]:
        """Each with the widget that must be on show for its key to work."""
        first = [
            Command("new", "File", "New project…", ["Ctrl+N"], lambda: self._new_project([])),
            Command("open", "File", "Open…", ["Ctrl+O"], self._choose_project),
            Command("demo", "File", "Open the demo", [], self._open_demo),
            Command("fresh_demo", "File", "Start a new copy of the demo", [], lambda: self._open_demo(True)),
            Command("sample", "File", "Sample a dump…", [], self._sample),
        ]
        last = [
            Command("name", "File", "Change your name…", [], self._ask_name, starts_group=True),
            *(
                [Command("close", "File", "Close the project", ["Ctrl+W"], self._close_project)]
                if self.workspace
                else []
            ),
            Command("quit", "File", "Quit", ["Ctrl+Q"], self.close),
            Command("keys", "Help", "All keys", ["F1"], self._show_keys),
            Command("about", "Help", "About Odio", [], self._show_about),
        ]
        groups: list[tuple[list[Command], QWidget]] = [(first, self)]
        if self.workspace:
            screen = self.workspace.current
            groups += [(self.workspace.commands(), self.workspace), (screen.commands(), screen)]
        return [(command, owner) for commands, owner in [*groups, (last, self)] for command in commands]

    def _build_menus(self) -> None:
        for action in self._actions:
            action.setShortcuts([])
            action.deleteLater()
        for menu in self._menus.values():
            menu.clear()
        owned = self._all_commands()
        self._commands = {command.id: command for command, _ in owned}
        self._actions = [make_action(command, owner) for command, owner in owned]
        for (command, _), action in zip(owned, self._actions, strict=True):
            if command.menu:
                if command.starts_group:
                    self._menus[command.menu].addSeparator()
                self._menus[command.menu].addAction(action)
        for menu in self._menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())
