"""Takes the manual's screenshots of the demo: `python -m scripts.screenshots`, on a screen of 1366x768."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable

from playwright.sync_api import sync_playwright
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from odio_desktop.cli import main
from odio_desktop.common.folders import resource
from odio_desktop.project.demo import demo_project
from odio_desktop.project.project import Project
from odio_desktop.ui.exporting.dialog import ExportDialog
from odio_desktop.ui.importing.dialog import ImportDialog
from odio_desktop.ui.manual import FOLDER
from odio_desktop.ui.window import MainWindow

AUTHOR = "Demo"


def settle(seconds: float, busy: Callable[[], bool] = lambda: False) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end or busy():
        QApplication.processEvents()
        time.sleep(0.01)


def shoot(widget: QWidget, name: str, seconds: float = 3) -> None:
    widget.show()
    settle(seconds)
    widget.grab().save(str(FOLDER / "images" / f"{name}.png"))


def take_all(window: MainWindow) -> None:
    window.settings.set("name", AUTHOR)
    window.open_project(demo_project())
    window.show()
    workspace = window.workspace
    assert workspace
    session, screen = workspace.session, workspace.adjudicate
    settle(1, lambda: session.trainer.busy)
    shoot(window, "adjudicate", 15)
    window.run_command("note")
    QTest.keyClicks(screen.remarks.note, "Blames a group for the crowded hospital")
    window.run_command("answer_1")
    for _ in range(8):
        window.run_command("answer_2")  # a suggestion might be the label that asks for free text
    for command in ("theme", "guide", *["back"] * 20):
        window.run_command(command)
    shoot(window, "deciding")
    for command in ("theme", "show_agreement"):
        window.run_command(command)
    shoot(window, "agreement")
    shoot(ExportDialog(window, session), "export")
    with Project.create(session.project.path.with_name("new.odio")) as empty:
        shoot(ImportDialog(empty, [resource("demo", "votes.csv")], AUTHOR, window), "import")
    window.close()


def take_voting_page() -> None:
    project = demo_project()
    main(["ballot", str(project), str(path := project.with_suffix(".html"))])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 380, "height": 600}, is_mobile=True, has_touch=True)
        page.goto(path.as_uri())
        page.fill("#name", "Ana")
        page.tap("#accept")
        page.tap("#close-guide")
        while "empanada" not in page.inner_text("#text"):
            page.keyboard.type("22")
        page.keyboard.type("2")
        page.screenshot(path=FOLDER / "images" / "ballot.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ODIO_HOME"] = home
        take_voting_page()
        application = QApplication([])
        take_all(MainWindow())
