from PySide6.QtWidgets import QFileDialog

from tests.support import gold


def test_share_out_decide_merge_and_settle(user, small, tmp_path, monkeypatch):
    def share_out(dialog):
        assert not dialog.write.isEnabled()
        user.type("A, B")
        dialog.overlap.setValue(25)
        assert "4 tweets, of which 1 go to everybody" in dialog.outcome.counts.text()
        user.press("Return")

    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    user.open(small.path).expect_dialog(share_out)
    user.window.run_command("split")
    paths = sorted((tmp_path / "small-packets").iterdir())
    for path, name, key in zip(paths, "AB", "12", strict=True):
        user.window.settings.set("name", name)
        shared = user.open(path).item
        user.press("N")
        user.type(f"<b>{name}'s reason")
        user.press("Return", key)
        assert "Crowd" not in user.status_line
        while user.desk.row is not None:
            user.press(key)
        assert "Send this file back" in user.screen.empty_text.text()

    def merge(dialog):
        assert "conflicts 0 → 1" in dialog.outcome.counts.text()
        user.press("Return")

    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([*map(str, paths)], ""))
    user.open(small.path).expect_dialog(merge)
    user.press("Ctrl+M")
    assert user.item == shared and user.screen.rivals.isVisible()
    panes = sorted(pane.toPlainText() for pane in user.screen.rivals.panes[:2])
    assert panes == ["■ Not hate  B\n<b>B's reason", "● Hate  A\n<b>A's reason"]
    user.press("1")
    assert gold(user.project, shared) == ("1", "expert") and user.desk.row is None
    user.choose(user.screen.queue.filter, "overruling")
    assert user.desk.row is None  # B took A's side
    user.press("Ctrl+Z", "2")
    assert user.desk.count("overruling") == 1
