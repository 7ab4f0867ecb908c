import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from odio_desktop import Project
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets
from tests.support import import_text


@pytest.fixture
def bare(empty):
    import_text(empty, "id,text,rule\na,<b>uno</b>,hateful\nb,<b>dos</b>,hateful\n", by="Importer")
    return empty


def open_vote(user, project):
    user.open(project.path).press("Ctrl+4")
    return user.window.workspace.current


def votes(user):
    return [int(answers.counts.sum()) for answers in user.project.corpus.answers.values()]


def counters(screen):
    return [figure.text() for figure in screen.ballot.figures.values()]


def on_show(screen):
    widgets = [*screen.findChildren(QLabel), *screen.findChildren(QAbstractButton)]
    return "\n".join(widget.text() for widget in widgets if widget.isVisible())


def test_the_guide_comes_before_the_first_vote_and_is_one_key_away(user, bare):
    screen = open_vote(user, bare)
    user.press("1", "S")
    assert screen.shows_guide and screen.guide.reader.toPlainText()
    assert votes(user) == [0, 0, 0] and not user.project.corpus.skips.any()
    user.press("Return", "1", "G")
    assert screen.shows_guide and votes(user) == [1, 0, 0]
    user.press("G")
    assert not screen.shows_guide and screen.voting.question.key == "offensive"
    user.window.settings.set("name", "Somebody new")
    assert open_vote(user, bare).shows_guide
    user.window.settings.set("name", "Adjudicator 1")
    assert not open_vote(user, bare).shows_guide


def test_vote_skip_undo_and_redo_by_key(user, bare):
    screen = open_vote(user, bare)
    user.press("Return")
    assert screen.ballot.text.toPlainText().startswith("<b>") and "rule" not in on_show(screen)
    user.press("1", "2")
    user.expect_to_type("edad")
    user.press("5", "S")
    assert votes(user) == [1, 1, 1] and counters(screen) == ["1", "1", "0", "0"]
    assert "Nothing left to vote on" in on_show(screen)
    user.press("Ctrl+1", "Ctrl+Z", "Ctrl+Z")
    assert screen.isVisible() and screen.voting.question.key == "hate_type"
    assert "edad" in user.status_line and votes(user) == [1, 1, 0]
    user.press("Ctrl+Y")
    assert votes(user) == [1, 1, 1] and counters(screen) == ["1", "0", "1", "0"]


def test_the_screen_looks_the_same_whatever_the_crowd_said(user, empty):
    import_text(empty, "id,text\na,uno\n", by="Importer")

    def picture():
        screen = open_vote(user, empty)
        user.press("Return")
        user.wait(lambda: screen.ballot.questions["hate"].isVisible())
        user.wait_for_model()
        return screen.grab().toImage()

    without = picture()
    import_text(empty, "id,voter,hate\na,v1,1\na,v2,1\na,v3,1\n", "votes.csv", by="Importer")
    empty.decide("a", {"hate": "1"}, by="Expert", note="clear")
    assert picture() == without and votes(user) == [3, 0, 0]


def test_the_cap_is_set_beside_the_guide_and_remembered(user, small):
    screen = open_vote(user, small)
    screen.guide.cap.setValue(3)
    user.press("Return")
    assert counters(screen) == ["0", "0", "2", "4"]
    assert open_vote(user, small).voting.cap == 3


def test_the_adjudicate_screen_catches_up_with_votes(user, small):
    open_vote(user, small)
    before = user.state.count("open")
    user.press("Return", *"111111", "Ctrl+1")
    assert (before, len(user.state.cursor.rows)) == (4, user.project.status()["questions"]["hate"]["open"])
    assert user.state.count("open") == 2


def test_a_packet_for_voting_opens_on_the_vote_screen(user, bare, tmp_path):
    split = plan_split(bare.corpus, to_share(bare, "", "voting"), SplitOptions("AB", 1, "voting"))
    paths = write_packets(bare, split, tmp_path / "packets")
    for path, name in zip(paths, "AB", strict=True):
        user.window.settings.set("name", name)
        screen = user.open(path).window.workspace.current
        assert screen.shows_guide
        user.press("Return", *"2222")
        assert "Send this file back" in on_show(screen)
    bare.merge(paths)
    assert bare.status()["questions"]["hate"]["gold"] == 2


def test_an_empty_project_asks_for_tweets(user, empty):
    screen = open_vote(user, empty)
    user.press("1", "S")
    assert "Bring in your tweets" in on_show(screen)


def test_no_suggestion_is_hinted_at_while_the_evidence_is_hidden(user, demo):
    user.open(demo.path).wait(user.screen.enter_hint.isVisible)
    user.press("B", "1")
    assert user.state.hidden and not user.screen.enter_hint.isVisible()


def test_cancelling_the_free_text_casts_no_vote_and_an_empty_one_does(user, bare):
    screen = open_vote(user, bare)
    assert "When voting, skip the tweet" in screen.guide.reader.toPlainText()
    user.press("Return", "1", "2")
    user.expect_dialog(lambda _: user.press("Esc"))
    user.press("5")
    assert votes(user) == [1, 1, 0]
    user.expect_to_type("edad")
    user.press("5", "1", "2")
    user.expect_to_type("")
    user.press("5")
    assert votes(user) == [2, 2, 2] and "Other" in user.status_line and "edad" not in user.status_line


def test_a_packet_for_voting_has_no_screen_that_shows_votes_even_after_a_merge(user, small, tmp_path):
    split = plan_split(small.corpus, to_share(small, "open", "voting"), SplitOptions("A", 1, "voting"))
    (path,) = write_packets(small, split, tmp_path / "packets")
    with Project.open(path) as packet:
        packet.merge([small.path])
    workspace = user.open(path).window.workspace
    for key in (f"Ctrl+{number}" for number in range(1, 7)):
        user.press(key)
        assert workspace.screen_name == "vote" and not user.screen.isVisible()
    assert workspace.tabs.shown == ["vote"] and not workspace.tabs.more.isVisible()
    assert "conflicts" not in workspace.commands()


def test_a_tweet_whose_votes_were_looked_up_is_no_longer_asked(user, small):
    screen = open_vote(user, small)
    user.press("Return", "Ctrl+1")
    user.screen.go_to(looked_up := screen.voting.row)
    user.press("Ctrl+4")
    assert "other people’s answers have been on screen" in on_show(screen)
    while screen.voting.row is not None:
        assert screen.voting.row != looked_up
        user.press("S")
