import shutil
import sys
import threading

import pytest
from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication, QFileDialog

from odio_desktop import Project
from odio_desktop.common.fault_log import log_file
from odio_desktop.common.folders import data_folder
from odio_desktop.store import auto_backup
from odio_desktop.store.backups import RESCUE, all_backups
from odio_desktop.store.checking import check_project
from odio_desktop.ui.safety.faults import FaultReporter
from tests.support import gold


def lock_of(project):
    return project.path.with_name(f".{project.path.name}.lock")


def save_as(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(path), ""))


def decided(path):
    with Project.open(path) as project:
        return project.status()["questions"]["hate"]["decided"]


def test_a_second_window_is_read_only_until_the_first_closes(user, small):
    first = QLockFile(str(lock_of(small)))
    assert first.tryLock(0)
    item, before = user.open(small.path).item, small.path.read_bytes()
    banner = user.window.workspace.safety_banner
    assert banner.isVisible() and "open in another window" in banner.warning.text()
    assert not banner.take_over.isVisible()
    for key in ("1", "Ctrl+I"):
        user.expect_message()
        user.press(key)
    assert user.messages == [banner.warning.text()] * 2
    assert (user.item, small.path.read_bytes()) == (item, before)
    small.decide("f", {"hate": "1"}, by="The first window")
    first.unlock()
    user.wait(lambda: not banner.isVisible())
    assert gold(user.project, "f") == ("1", "expert")
    user.press("1")
    assert user.status_line.startswith("Saved") and not first.tryLock(0)
    user.window.run_command("close")
    assert not lock_of(small).exists()


def test_a_lock_from_another_computer_can_be_taken_over(user, small):
    lock_of(small).write_text("4321\nodio\nother-laptop\nanother-machine-id\n\n")
    banner = user.open(small.path).window.workspace.safety_banner
    assert "another computer, other-laptop" in banner.warning.text()
    user.expect_message()
    user.click(banner.take_over)
    user.press("1")
    assert user.status_line.startswith("Saved") and not banner.isVisible()


def test_work_is_backed_up_unasked_and_restored_after_the_file_is_lost(user, small, monkeypatch, tmp_path):
    monkeypatch.setattr(auto_backup, "FIRST_SECONDS", 0)
    user.open(small.path).wait(all_backups)
    user.press("1", "2")
    user.window.run_command("close")
    assert [backup.decisions for backup in all_backups()] == [2, 0]
    user.open(small.path).window.run_command("close")
    assert len(all_backups()) == 2  # nothing was new
    small.close()
    small.path.unlink()
    save_as(monkeypatch, tmp_path / "again.odio")
    user.expect_dialog(lambda _: user.press("Return"))
    user.window.run_command("restore")
    assert (user.project.path.name, decided(user.project.path)) == ("again.odio", 2)


def test_restoring_never_overwrites(user, small, monkeypatch):
    user.open(small.path).window.run_command("close")
    user.open(small.path).press("1")
    save_as(monkeypatch, small.path)
    user.expect_dialog(lambda _: user.press("Return"))
    user.expect_message()
    user.window.run_command("restore")
    assert "already exists" in user.messages[0] and decided(small.path) == 1


def test_a_failed_backup_is_said(user, small, monkeypatch):
    monkeypatch.setattr(auto_backup, "FIRST_SECONDS", 0)
    shutil.rmtree(data_folder())
    data_folder().write_text("a file where the folder should be")
    banner = user.open(small.path).window.workspace.safety_banner
    user.wait(banner.isVisible)
    assert banner.warning.text().startswith("The backup failed.")


def test_a_full_disk_leaves_the_tweet_and_its_note_on_screen(user, small):
    item = user.open(small.path).item
    user.screen.remarks.note.insert("x" * 100_000)
    user.project._saved_log.file._connection.exec_driver_sql("PRAGMA max_page_count=1")
    user.expect_message()
    user.press("1")
    assert "the disk is full" in user.messages[0] and user.status_line.startswith("Not saved")
    assert (user.item, gold(user.project, item)[1]) == (item, "ambiguous")
    user.press("1")  # the limit went with the old connection
    assert (
        len(
            user.project.corpus.answers["hate"]
            .own_decision(small.corpus.items.rows[item], "Adjudicator 1")
            .body.note
        )
        == 100_000
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go.")
class TestAPulledDrive:
    @pytest.fixture
    def drive(self, user, small, tmp_path):
        folder = tmp_path / "drive"
        folder.mkdir()
        user.open(shutil.copy(small.path, folder / "work.odio")).press("1")
        shutil.copytree(folder, tmp_path / "pocket")
        shutil.rmtree(folder)
        item = user.item
        user.expect_message()
        user.press("1")
        assert "disconnected" in user.messages[0] and "Save a copy" in user.messages[0]
        assert user.status_line.startswith("Not saved") and user.item == item
        return folder

    def test_work_goes_on_when_it_is_back(self, user, drive, tmp_path):
        shutil.copytree(tmp_path / "pocket", drive)
        user.press("1")
        assert user.status_line.startswith("Saved") and decided(drive / "work.odio") == 2

    def test_an_older_file_in_its_place_is_not_written_to(self, user, drive, small):
        drive.mkdir()
        shutil.copy(small.path, drive / "work.odio")
        user.expect_message()
        user.press("1")
        assert "was replaced while open" in user.messages[1] and decided(drive / "work.odio") == 0

    def test_a_copy_can_still_be_saved(self, user, drive, monkeypatch, tmp_path):
        save_as(monkeypatch, tmp_path / "elsewhere.odio")
        user.expect_message()
        user.expect_message()
        user.window.run_command("save_copy")
        user.press("1")
        assert decided(tmp_path / "elsewhere.odio") == 2

    def test_the_work_is_rescued_without_waiting_for_the_close(self, user, drive):
        user.wait(all_backups)
        assert decided(all_backups()[0].path) == 1 and user.window.workspace.safety_banner.isVisible()
        assert user.status_line.startswith("Not saved") or "disconnected" in user.status_line

    def test_closing_rescues_the_work(self, user, drive):
        user.expect_message()
        user.window.run_command("close")
        assert "Restore a backup" in user.messages[1] and decided(all_backups()[0].path) == 1


def test_an_older_copy_dropped_on_the_open_file_loses_nothing(user, small, monkeypatch):
    monkeypatch.setattr(auto_backup, "FIRST_SECONDS", 0)
    older = small.path.read_bytes()
    user.open(small.path).press("1", "2")
    small.path.write_bytes(older)
    banner = user.window.workspace.safety_banner
    user.wait(lambda: "is in a backup" in banner.warning.text())
    assert [(backup.decisions, decided(backup.path)) for backup in all_backups()] == [(2, 2)]
    user.expect_message()
    user.window.run_command("close")
    banner = user.open(small.path).window.workspace.safety_banner
    assert "has work that this file lacks" in banner.warning.text()
    user.expect_dialog(lambda _: user.press("Return"))
    user.click(banner.bring_back)
    assert decided(small.path) == 2 and not banner.isVisible()


@pytest.mark.parametrize("by_key", [True, False])
def test_a_colleagues_copy_dropped_on_the_open_file_is_joined_in_one_step(user, small, tmp_path, by_key):
    with Project.open(shutil.copy(small.path, tmp_path / "theirs.odio")) as theirs:
        theirs.decide("c", {"hate": "0"}, by="Colleague")
    user.open(small.path).press("1", "Down")
    item = user.item
    shutil.copyfile(theirs.path, small.path)
    banner = user.window.workspace.safety_banner
    if by_key:
        user.expect_message()
        user.press("1")
    else:
        user.wait(banner.join.isVisible)
        assert "moved" not in banner.warning.text()
        user.click(banner.join)
    user.wait(lambda: "the work of both" in user.status_line)
    assert (user.item, banner.isVisible(), decided(small.path)) == (item, False, 2)
    user.press("1")
    assert decided(small.path) == 3 and check_project(small.path).problems == []


def test_a_note_saved_while_its_file_is_reopened_is_not_taken_for_lost_work(user, small):
    user.open(small.path).press("1", "Left", "N")
    user.type("a last note")
    user.open(small.path)
    assert not user.window.workspace.safety_banner.isVisible()
    assert [backup.occasion for backup in all_backups()] == ["auto"]


def test_work_that_the_file_lost_is_kept_even_if_the_offer_is_dismissed(user, small):
    older = small.path.read_bytes()
    user.open(small.path).press("1")
    user.window.run_command("close")
    small.path.write_bytes(older)
    user.click(user.open(small.path).window.workspace.safety_banner.dismiss)
    assert not user.open(small.path).window.workspace.safety_banner.isVisible()
    assert [backup.decisions for backup in all_backups() if backup.occasion == RESCUE] == [1]


@pytest.mark.parametrize("size", [0, 9000])
def test_a_file_that_will_not_open_points_to_its_backup(user, small, size):
    user.open(small.path).window.run_command("close")
    small.path.write_bytes(small.path.read_bytes()[:size])
    user.expect_message()
    user.open(small.path)
    assert "Restore a backup" in user.messages[0] and check_project(small.path).problems


def test_the_file_can_be_checked_from_the_menu(user, small):
    user.open(small.path).expect_message()
    user.window.run_command("check")
    assert user.messages[0].startswith("“small.odio” is sound. Tweets: 6.")


def test_a_bug_goes_to_a_dialog_and_to_a_log_without_the_tweet(user, small, monkeypatch):
    for module, hook in ((sys, "excepthook"), (sys, "__excepthook__"), (threading, "excepthook")):
        monkeypatch.setattr(module, hook, lambda *_: None)
    FaultReporter(user.window).install()
    state = user.open(small.path).state
    monkeypatch.setattr(state, "answer", lambda _: {}[state.text(state.row).text])
    user.expect_message()
    user.press("1", "1")
    user.wait(lambda: user.messages and not QApplication.activeModalWidget())
    user.expect_message()
    threading.Thread(target=lambda: int(state.text(state.row).text)).start()
    user.wait(lambda: len(user.messages) == 2)
    assert "(KeyError)" in user.messages[0] and str(log_file()) in user.messages[1]
    logged = log_file().read_text()
    assert logged.count("builtins.KeyError") == 1 and "AdjudicationScreen.answer" in logged
    assert "builtins.ValueError" in logged and state.text(state.row).text not in logged
