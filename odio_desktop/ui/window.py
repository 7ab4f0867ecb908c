from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import tidy_name
from odio_desktop.project.demo import demo_project
from odio_desktop.project.project import Project
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.files import PROJECT_FILES, choose_file, choose_target, dropped_files
from odio_desktop.ui.keymap import load_keys
from odio_desktop.ui.look import apply_look, restyle_all
from odio_desktop.ui.menus import Menus
from odio_desktop.ui.messages import ask_text, confirm, run_dialog, show_error, showing_errors
from odio_desktop.ui.preferences.commands import preference_commands
from odio_desktop.ui.preferences.welcome import WELCOMED, WelcomeDialog
from odio_desktop.ui.safety.restore_dialog import restore_backup
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.start.screen import StartScreen
from odio_desktop.ui.tasks import run_task
from odio_desktop.ui.widgets import Overflow, stack
from odio_desktop.ui.workspace import Workspace

_LAST_PROJECT = "last_project"


class MainWindow(QMainWindow):
    """The main window: opening and closing projects."""

    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        load_keys(self.settings)
        apply_look(self.settings)
        self.workspace: Workspace | None = None
        self.start = StartScreen()
        self.start.command_wanted.connect(self.run_command)
        self.start.project_chosen.connect(self.open_project)
        self._pages = stack(self.start)
        self.setCentralWidget(Overflow(self._pages))
        self.setMinimumSize(640, 400)
        self._menus = Menus(self.menuBar())
        self.wants_restart = False
        self.setAcceptDrops(True)
        self.resize(1366, 768)
        self._show_start()

    def appear(self) -> None:
        """Where it was, or at first as large as it is designed for."""
        was_placed = self.restoreGeometry(QByteArray.fromHex(self.settings.get("geometry", "").encode()))
        room = self.screen().availableGeometry()
        if not was_placed and (room.width() <= self.width() or room.height() <= self.height()):
            self.showMaximized()
        else:
            self.show()

    def begin(self, project: Project | None = None, refusal: OdioError | None = None) -> None:
        """With the project that was asked for, or else the one that was open last."""
        if not self.settings.get(WELCOMED, False) and not run_dialog(
            welcome := WelcomeDialog(self, self.settings)
        ):
            if project:
                project.close()
                self.settings.set(_LAST_PROJECT, str(project.path.resolve()))
            self.wants_restart = welcome.wants_other_language
            self.close()
        elif refusal:
            show_error(self, refusal)
        elif project:
            self.adopt(project)
        elif (last := Path(self.settings.get(_LAST_PROJECT, ""))).is_file():
            # A file that brings Odio down as it opens must not do so at every start.
            self.settings.set(_LAST_PROJECT, "")
            self.settings.flush()
            self.open_project(last)

    def run_command(self, name: str) -> None:
        self._menus.handlers[name]()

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
        self.workspace.current.setFocus()
        self.setWindowTitle(f"{project.path.name} – Odio")
        self.settings.set(_LAST_PROJECT, str(project.path.resolve()))
        self.settings.remember(project.path)
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        last = self.settings.get(_LAST_PROJECT, "")
        event.setAccepted(self._close_project())
        self.settings.set(_LAST_PROJECT, last)
        self.settings.set("geometry", bytes(self.saveGeometry().data()).hex())
        self.settings.flush()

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

        if path := sample_dump(self, self.workspace.session.project.corpus if self.workspace else None):
            self._import([path])

    def _load(self, opener: Callable[[], Project]) -> bool:
        with showing_errors(self):
            return self.adopt(run_task(self, tr("Opening…"), lambda _: opener(), can_cancel=False))
        return False

    def _new_project(self, files: list[Path]) -> None:
        name = f"{files[0].stem if files else 'corpus'}.odio"
        path = choose_target(
            self, tr("Where to keep the new project"), name, PROJECT_FILES, may_replace=False
        )
        if path and self._load(lambda: Project.create(path)) and self.workspace and files:
            self.workspace.import_files(files)

    def _choose_project(self) -> None:
        if path := choose_file(self, tr("Open a project"), PROJECT_FILES):
            self.open_project(path)

    def _open_demo(self, fresh: bool = False) -> None:
        self._load(lambda: Project.open(demo_project(fresh)))

    def _close_project(self) -> bool:
        if self.workspace is None:
            return True
        if not self.workspace.may_close():
            return False
        closing, self.workspace = self.workspace, None
        self.settings.set(_LAST_PROJECT, "")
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
        prompt = tr("It is saved with each of your decisions, so that colleagues can tell whose they are.")
        known = self.settings.get("name", "")
        name = tidy_name(
            ask_text(self, tr("What is your name?"), prompt, tr("Continue"), [known] if known else []) or ""
        )
        if name:
            self.settings.set("name", name)
            if self.workspace:
                self.workspace.adjudicate.remarks.flush()
                self.workspace.session.author = name
                self.workspace.session.renamed.emit()
        return name

    def _restore(self) -> None:
        if path := restore_backup(self, self.workspace.session.project.path if self.workspace else None):
            self.open_project(path)

    def _save_copy(self) -> None:
        assert self.workspace
        session = self.workspace.session
        self.workspace.adjudicate.remarks.flush()
        name = f"{session.project.path.stem}-2.odio"
        path = choose_target(self, tr("Save a copy"), name, PROJECT_FILES, may_replace=False)
        if path is None:
            return
        with showing_errors(self):
            session.behind_dialog(tr("Saving the copy…"), lambda: session.project.save_copy(path))
            question = tr("“{name}” is saved. Go on working in that copy?", name=path.name)
            if confirm(self, question, tr("Open the copy")):
                self.open_project(path)

    def _restart(self) -> None:
        self.wants_restart = self.close()

    def _keys_changed(self) -> None:
        self._build_menus()
        restyle_all()

    def _build_menus(self) -> None:
        workspace = self.workspace
        screen = workspace.screen_name if workspace else ""
        own: Handlers = {
            "new": lambda: self._new_project([]),
            "open": self._choose_project,
            "demo": self._open_demo,
            "fresh_demo": lambda: self._open_demo(True),
            "sample": self._sample,
            "restore": self._restore,
            "name": self._ask_name,
            "quit": self.close,
            **preference_commands(self, self.settings, screen, self._keys_changed, self._restart),
        }
        groups: list[tuple[Handlers, QWidget]] = [(own, self)]
        if workspace:
            own.update(close=self._close_project, save_copy=self._save_copy)
            groups += [(workspace.commands(), workspace), (workspace.current.commands(), workspace.current)]
        self._menus.show(groups)
