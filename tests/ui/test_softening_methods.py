import pytest
from PySide6.QtWidgets import QFileDialog, QPushButton

from odio_desktop.ui.softening.methods import MethodsPane
from tests.chat_server import rewriting, softened, stand_in
from tests.softening.tiny_writers import PAIRS, make_tiny_writer
from tests.support import write_table


@pytest.fixture
def pane(user, small):
    user.open(small.path)
    made = MethodsPane(user.window.workspace.session)
    made.setParent(user.window)
    made.resize(1100, 560)
    made.show()
    return made


def press(user, pane, tab, title):
    pane.tabs.setCurrentWidget(tab)
    user.click(next(each for each in tab.findChildren(QPushButton) if each.text() == title))
    user.wait(lambda: not pane.tasks.busy)
    assert not pane.tasks.failure.text()


def test_typed_text_and_a_file_are_softened_and_the_original_is_safe(user, pane, tmp_path, monkeypatch):
    tab, file, out = pane.soften, tmp_path / "in.txt", tmp_path / "out.txt"
    user.choose(tab.method, "delete")
    tab.typed.setPlainText("<b>qué</b> mierda 😭")
    press(user, pane, tab, "Soften")
    assert tab.page.blocks[0].text == "<b>qué</b> m***** 😭"
    file.write_text("una mierda\n\nhola\n", "utf-8")
    targets = [file, out]
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(targets.pop(0)), ""))
    user.expect_message()
    press(user, pane, tab, "Soften a file…")
    assert "another name" in user.messages[-1]
    press(user, pane, tab, "Soften a file…")
    assert out.read_text("utf-8") == "una m*****\n\nhola\n"


def test_scores_come_with_the_warning_about_their_judge(user, pane, tmp_path):
    user.expect_message()
    press(user, pane, pane.score, "Score")
    assert user.messages == ["Choose a test file first."]
    pane.score.file.line.setText(str(write_table(tmp_path / "test.csv", ["vulgar", "softened"], PAIRS)))
    press(user, pane, pane.score, "Score")
    table, warning, *_ = pane.score.page.blocks
    assert [row[:2] for row in table.rows] == [["duplicate", "0"], ["delete", "2"], ["substitute", "2"]]
    assert "their own lexicon" in warning.text


def test_prompt_asks_the_chosen_server_and_counts_its_fallbacks(user, pane, tmp_path):
    def fill(dialog):
        dialog.url.setText(server.url)
        dialog.model.setText("m")
        dialog.accept()

    with stand_in() as server:
        server.script, server.otherwise = [softened("")], rewriting("mierda", "calamidad")
        user.choose(pane.soften.method, "prompt")
        pane.soften.typed.setPlainText("vaya mierda\nes una mierda")
        user.expect_dialog(lambda dialog: dialog.reject())
        press(user, pane, pane.soften, "Soften")
        assert not server.requests
        user.expect_dialog(fill)
        press(user, pane, pane.soften, "Soften")
        result, *_, counts = pane.soften.page.blocks
        assert result.text.endswith("\nes una calamidad") and "mierda" not in result.text
        assert "by the model: 1." in counts.text and "1 (empty answers: 1)" in counts.text
        (tmp_path / "test.txt").write_text("una mierda", "utf-8")
        pane.score.file.line.setText(str(tmp_path / "test.txt"))
        pane.score.ticks["prompt"].setChecked(True)
        user.expect_dialog(lambda dialog: dialog.accept())  # the server is remembered
        press(user, pane, pane.score, "Score")
    assert pane.score.page.blocks[0].rows[-1][:3] == ["prompt (m)", "1", "0"]


def test_a_fine_tuned_model_is_offered_to_the_other_tabs(user, pane, tmp_path, monkeypatch):
    tab = pane.finetune
    tab.base.names.setCurrentText(make_tiny_writer("t5", tmp_path / "base"))
    user.expect_message()
    press(user, pane, tab, "Fine-tune…")
    assert "no pairs" in user.messages[-1]
    tab.pairs.line.setText(str(write_table(tmp_path / "pairs.csv", ["vulgar", "softened"], PAIRS)))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    press(user, pane, tab, "Fine-tune…")
    assert (pane.soften.model.path / "model.safetensors").is_file()
    assert pane.score.model.path == pane.soften.model.path
    assert pane.score.ticks["model"].isChecked()
