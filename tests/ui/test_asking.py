import threading

import pytest
from PySide6.QtWidgets import QLabel

from odio_desktop.adjudication.question_view import question_view
from odio_desktop.common.folders import settings_file
from odio_desktop.corpus.entries import Decision
from odio_desktop.learning.asking.run import AskingRun
from tests.chat_server import HANG, answer, stand_in
from tests.support import small_project


@pytest.fixture
def server(user, tmp_path, monkeypatch):
    monkeypatch.setattr("odio_desktop.ui.asking.bar.SECONDS_BETWEEN_SAVES", 0.02)
    small_project(tmp_path).close()
    user.open(tmp_path / "small.odio").wait_for_model()
    with stand_in() as running:
        yield running


def start(user, url, then=lambda dialog: dialog.accept()):
    def fill(dialog):
        dialog.url.setText(url)
        dialog.model.setText("m")
        dialog.key.setText("sk-secret")
        then(dialog)

    user.expect_dialog(fill)
    user.window.run_command("ask")
    return user.window.workspace.asking


def test_answers_arrive_behind_the_work_and_can_be_stopped_and_resumed(user, server):
    assert not user.window.workspace.asking.isVisible()
    user.press("B", "1", "Right")
    item, answers = user.item, user.project.corpus.answers["hate"]
    server.script = [answer(), answer(), HANG]
    bar = start(user, server.url)
    user.wait(lambda: "Answers: 2." in bar.counts.text() and len(server.requests) == 3)
    user.wait_for_model()
    assert user.item == item and user.project.corpus.answers["hate"] is answers
    user.press("Ctrl+Z")
    assert not user.project.corpus.log.live(Decision) and (answers.opinions["m"].label >= 0).sum() == 2
    user.click(bar.button)
    assert bar.counts.text() == "m: Answers: 2. Tweets left to ask: 4."
    start(user, server.url)
    user.wait(lambda: bar.counts.text() == "m: Answers: 4. Tweets left to ask: 0.")
    user.window.settings.flush()
    assert server.headers[0]["authorization"] == "Bearer sk-secret"
    assert b"sk-secret" not in settings_file().read_bytes() + user.project.path.read_bytes()


def test_blind_mode_hides_the_answers(user, server):
    def shown():
        texts = [each.text() for each in user.window.findChildren(QLabel) if each.isVisible()]
        return "m" in question_view(user.state, user.state.row, "hate").columns, "insults" in str(texts)

    user.press("B")
    bar = start(user, server.url)
    user.wait(lambda: bar.run is None)
    user.press("Right")
    assert shown() == (False, False)
    user.press("B")
    assert shown() == (True, True)


def test_an_excluded_tweet_is_not_sent_and_a_new_guide_stops_the_run(user, server):
    turn, session = threading.Semaphore(0), user.window.workspace.session
    server.otherwise = lambda _: turn.acquire(timeout=60) and answer()
    bar = start(user, server.url)
    items, rows = user.project.corpus.items, bar.run.rows
    user.wait(lambda: server.requests)
    session.perform(lambda: user.project.exclude(items.ids[rows[1]], by="Ana", reason="private"))
    turn.release()
    user.wait(lambda: len(server.requests) == 2)
    session.perform(lambda: user.project.save_guide("New rules.", by="Ana"))
    user.wait(lambda: bar.run is None)
    turn.release()
    assert server.tweets[1] == items.texts[rows[2]]
    assert "the guide changed" in bar.counts.text() and "Answers: 1." in bar.counts.text()


def test_consent_comes_before_anything_starts(user, server, monkeypatch):
    started = []
    monkeypatch.setattr(AskingRun, "work", lambda run, _: started.append(run.server.needs_consent))

    def refuse_and_agree(dialog):
        for button in (1, 0):
            assert dialog.isVisible() and dialog.run is None
            user.expect_message(button)
            dialog.accept()

    bar = start(user, "https://models.invalid/v1", refuse_and_agree)
    user.wait(lambda: bar.run is None)
    assert started == [False] and "the text of 6 tweets. It would also get your key." in user.messages[0]
