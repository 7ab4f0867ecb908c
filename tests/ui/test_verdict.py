from PySide6.QtWidgets import QPushButton

from odio_desktop.corpus.entries import Audit
from tests.agreement.test_verdict import ITEMS, answer
from tests.support import import_text, small_project
from tests.ui.test_plain_window import texts_on


def test_the_first_page_gives_the_verdict_for_the_error_that_is_named(user, tmp_path):
    with small_project(tmp_path, ITEMS, skip_voters=[""]) as project:
        import_text(project, "id,text\nnew,sin votos\n")
    user.open(project.path).expect_dialog(lambda dialog: dialog.accept())
    user.window.run_command("audit")
    (audit,) = user.project.corpus.log.live(Audit)
    assert "new" in audit.body.frame
    answer(user.project, [item for item in audit.body.items if item != "new"])
    user.press("Ctrl+3")
    page = user.window.workspace.current.page
    for caption, percent, said in (
        ("Name the error…", 1, "more decisions"),
        ("Change the error…", 60, "You can stop"),
    ):
        user.wait(lambda caption=caption: caption in texts_on(page))
        user.expect_dialog(
            lambda dialog, percent=percent: (dialog.percent.setValue(percent), dialog.accept())
        )
        user.click(next(b for b in page.findChildren(QPushButton) if b.text() == caption and b.isVisible()))
        user.wait(lambda said=said: said in " ".join(texts_on(page)))
    assert "within the accepted 60.0%" in " ".join(texts_on(page))
    screen = user.window.workspace.current
    screen.show_topic("outlook")
    user.wait(lambda: screen.name_error.isVisible() and screen.name_error.text() == "Change the error…")
    user.expect_dialog(lambda dialog: (dialog.percent.setValue(50), dialog.accept()))
    user.click(screen.name_error)
    user.wait(lambda: "within the accepted 50.0%" in " ".join(texts_on(page)))
