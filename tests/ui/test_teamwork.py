from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from odio_desktop import Project
from tests.support import gold, import_text
from tests.teamwork.ballots import answer_file, ballot_study, votes_in
from tests.teamwork.test_packets import answer_all, packets


def cards(user):
    return [pane.toPlainText() for pane in user.screen.conflicts.panes if pane.isVisible()]


def test_share_out_decide_merge_and_settle(user, small, tmp_path, monkeypatch):
    def share_out(dialog):
        assert not dialog.write.isEnabled()
        user.type("A, B")
        dialog.overlap.setValue(25)
        assert "4 tweets, of which 1 go to everybody" in dialog.outcome.counts.text()
        user.press("Return")

    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda _, __, start: start)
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
        user.press(*key * len(user.state.cursor.rows))
        assert user.state.row is None, user.status_line
        assert "Send this file back" in user.screen.empty.text.text()

    def merge(dialog):
        assert "conflicts 0 → 1" in dialog.outcome.counts.text()
        user.press("Return")

    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([*map(str, paths)], ""))
    user.open(small.path).expect_dialog(merge)
    user.press("Ctrl+M")
    assert user.item == shared and user.screen.conflicts.isVisible()
    assert cards(user) == ["● Hate  key 1\nA: <b>A's reason", "■ Not hate  key 2\nB: <b>B's reason"]
    user.press("1")
    assert gold(user.project, shared) == ("1", "expert") and user.state.row is None
    user.choose(user.screen.queue.filter, "overruling")
    assert user.state.row is None  # B took A's side
    user.press("Ctrl+Z", "2")
    assert user.state.count("overruling") == 1


def test_write_voting_pages_and_drop_their_answer_files(user, tmp_path, monkeypatch):
    def write(dialog):
        assert "One page for everybody" in dialog.outcome.counts.text() and not dialog.overlap.isVisible()
        user.type("Ana, Bo")
        dialog.checks.setValue(2)
        assert "too few" in dialog.outcome.warning.text() and not dialog.write.isEnabled()
        dialog.checks.setValue(1)
        user.choose(dialog.question, "hate")
        assert "Each tweet gets 2 votes" in dialog.outcome.counts.text()
        user.press("Return")

    def take_in(dialog):
        user.wait(dialog.accept_button.isEnabled)
        assert dialog.overview.sentence.text() == "1 tweet (0 new), 2 voters each, 1 question"
        assert not dialog.origin.isVisible()
        user.press("Return")

    ballot_study(tmp_path / "study.odio").close()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "vote"), ""))
    user.open(tmp_path / "study.odio").expect_dialog(write)
    user.window.run_command("ballot")
    given = {"emoji": {"hate": "yes"}, "known": {"hate": "no"}}
    files = [answer_file(tmp_path / f"vote-{name}.html", name, given) for name in ("Ana", "Bo")]
    user.expect_dialog(take_in)
    user.window.take_files(files)
    assert votes_in(user.project) == {(name, "emoji", "hate"): "yes" for name in ("Ana", "Bo")}


def test_the_cards_show_every_expert_in_the_order_of_the_labels(user, small, tmp_path):
    ana, bruno, carla = packets(small, tmp_path, ["Ana", "Bruno", "Carla"], overlap=1)
    small.merge(
        [answer_all(ana, "Ana", {"a": "1", "d": "0"}), answer_all(bruno, "Bruno", {"a": "0", "d": "1"})]
    )
    small.decide("a", {"hate": "0"}, by="Lead")
    small.decide("d", {"hate": "0"}, by="Bruno")
    user.open(small.path).screen.go_to(0)
    assert cards(user) == ["● Hate  key 1\nAna, overruled", "■ Not hate  key 2\nLead\nBruno, agreed"]
    user.screen.go_to(3)
    assert cards(user) == ["● Hate  key 1\nBruno, changed later", "■ Not hate  key 2\nBruno\nAna, agreed"]
    small.merge([answer_all(carla, "Carla", {"a": "1"})])
    user.open(small.path).window.run_command("conflicts")
    assert cards(user) == ["● Hate  key 1\nCarla\nAna, overruled", "■ Not hate  key 2\nLead\nBruno, agreed"]


def test_a_long_note_gets_room(user, small):
    small.decide("a", {"hate": "1"}, by="A", note="Una razón bastante larga. " * 11)
    small.decide("a", {"hate": "0"}, by="B")
    user.window.resize(1366, 740)
    pane = user.open(small.path).screen.conflicts.panes[0]
    user.screen.go_to(0)
    user.wait(lambda: user.screen.conflicts.height() > 120 and not pane.verticalScrollBar().maximum())


def test_a_merge_names_its_backup_and_says_that_blind_went_off(user, small, tmp_path):
    paths = [*map(answer_all, packets(small, tmp_path, overlap=1), "AB", [{"a": "1"}, {"a": "0"}])]
    named = []
    user.open(small.path).press("B")
    user.expect_dialog(lambda dialog: (named.append(dialog.about.text()), user.press("Return")))
    user.window.workspace.merge(paths)
    backup = Path(user.status_line.split("Backup: ")[1])
    assert user.status_line.startswith("Saved Blind is off") and named[0].endswith(str(backup.parent))
    with Project.open(backup) as before:
        assert gold(before, "a") == (None, "ambiguous")
    user.press("B")
    assert user.status_line.startswith("Blind is on")
    user.window.run_command("conflicts")
    assert not user.state.view.blind and user.status_line == "Blind is off, to show the experts’ answers."


def test_a_packet_made_for_another_name_says_so_until_that_is_settled(user, small, tmp_path):
    assert not user.open(small.path).window.workspace.name_banner.isVisible()
    ana, bruno = packets(small, tmp_path, ["Ana", "Bruno"])
    banner = user.open(ana).window.workspace.name_banner
    user.press("1")
    assert (
        banner.isVisible() and "for Ana, but your answers are saved as Adjudicator 1" in banner.warning.text()
    )
    user.expect_to_type("ana")
    user.click(banner.change)
    assert not banner.isVisible()
    banner = user.open(bruno).window.workspace.name_banner
    assert banner.isVisible()
    user.click(banner.keep)
    assert not banner.isVisible()


def test_a_packet_counts_its_own_tweets_and_hides_the_alphas_in_the_overlap(user, small, tmp_path):
    card = user.open(packets(small, tmp_path, overlap=0.5)[0]).screen.agreement
    moving, counted, seen = card.figures["adjudicated"], user.screen.progress.done, []
    for _ in range(3):
        seen.append((counted.text(), moving.value.text(), moving.change.text()))
        user.press("1")
    assert seen == [(f"{done} of 3 dealt with", "hidden", "") for done in range(3)]
    assert counted.text() == "3 of 3 dealt with" and moving.change.text()


def test_the_filter_box_shows_its_title_and_count(user, empty, tmp_path):
    import_text(empty, "id,text\n" + "".join(f"{n},texto {n}\n" for n in range(699)))
    user.window.resize(1366, 740)
    box = user.open(packets(empty, tmp_path, ["A"])[0]).screen.queue.filter
    user.wait(lambda: box.shown_text == "My packet  699")
    user.screen.batches.show_rows(range(29), "Answered blind by several", "hate")
    user.wait(lambda: box.shown_text == "Answered blind by several  29")
    user.screen.batches.show_rows(range(29), "A very long title " * 4, "hate")
    assert "…" in box.shown_text and box.shown_text.endswith("  29")
